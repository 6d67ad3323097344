import pytest

from elsewhen.models.parsing import Unreadable, json_object


@pytest.mark.parametrize(
    "text",
    [
        '{"verdict": "yes"}',
        'Here you are:\n```json\n{"verdict": "yes"}\n```\nHope that {helps}.',
        '<think>maybe {"verdict": "no"}</think>{"verdict": "yes"}',
        'maybe {"verdict": "no"}</think>{"verdict": "yes"}',
        'Reasons: [] {"verdict": "yes"}',
        'It wrote {"verdict": "no"}, but I say {"verdict": "yes"}',
        '{"verdict": "yes"} as in {"example": 1}',
    ],
)
def test_the_object_that_a_reply_ends_on_is_read(text):
    assert json_object(text, ["verdict"]) == {"verdict": "yes"}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "yes",
        '{"day_1": {"a": 1}, "day_7": {"a"',
        '<think>{"verdict": "no"}',
        '{"a": 1, "a": 2}',
        '{"a": ' * 5000 + "1" + "}" * 5000,
    ],
)
def test_nothing_is_repaired_and_no_part_is_taken_for_the_whole(text):
    with pytest.raises(Unreadable):
        json_object(text)
