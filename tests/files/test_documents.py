import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from elsewhen.errors import IncompleteError, InputError
from elsewhen.files.atomic import replacing
from elsewhen.files.documents import read_documents
from elsewhen.files.syntax import dump_yaml, parse_yaml


def test_scalars_read_as_people_mean_them():
    [(value, _)] = parse_yaml("[no, 1e-3, 007, 2026-05-01, '12', 12, true, ~, 1_000]")
    assert value == ["no", 0.001, "007", "2026-05-01", "12", 12, True, None, "1_000"]


def test_a_merge_key_merges_only_without_quotes():
    [(value, _)] = parse_yaml("a: &a {x: 1, y: 1}\nb: {<<: *a, y: 2}\nc: {'<<': *a}")
    assert (value["b"], value["c"]) == ({"x": 1, "y": 2}, {"<<": {"x": 1, "y": 1}})


def test_a_tag_names_no_class():
    assert parse_yaml("a: !!python/object/apply:os.getcwd []")[0][0] == {"a": []}


_LEAVES = st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text("ab1.: #-夜\n'", max_size=6)


@example({"a": [": 1", "?? what", ":)", "tRue", "-.5e3", "next\x85line"], "b": {":c": "?", "<<": "<<"}})
@given(st.dictionaries(st.text("abc", min_size=1), _LEAVES | st.lists(_LEAVES)))
def test_what_is_dumped_is_read_back(value):
    assert parse_yaml(dump_yaml(value))[0][0] == value


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("s.yaml", "a: 1\nb: [1, 2\nc: 3\n", r"s.yaml:3: this is not valid YAML.*starts on line 2"),
        ("s.yaml", "a:\n\tb: 1\n", r"s.yaml:2: .*Indent with spaces"),
        ("s.yaml", "a:\xa01\nb: 2\n", r"s.yaml:2: .*Line 1 has a no-break space"),
        ("s.yaml", "a: 1\nb: 2\na: 3\n", r"s.yaml:3: the key a stands twice, here and on line 1"),
        ("s.json", '{"a": 1,\n"a": 2}', r"s.json:2: the key a stands twice, here and on line 1"),
        ("s.json", '{"a": 1,\n}', r"s.json:[12]: this is not valid JSON"),
        ("s.jsonl", '{"a": 1}\n\n{"a"}\n', r"s.jsonl:3: this is not valid JSON"),
        ("s.yaml", "a: " + "[" * 60 + "]" * 60, r"nested more than"),
        (
            "s.yaml",
            "a0: &a0 [x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 30)),
            "aliases expand",
        ),
    ],
)
def test_a_broken_file_names_its_line(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read_documents(tmp_path / name)


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    def write_half():
        with replacing(tmp_path / "table") as partial:
            partial.write_text("ha")
            raise OSError(28, "No space left on device")

    (tmp_path / "table").write_text("whole")
    with pytest.raises(IncompleteError, match="No space left"):
        write_half()
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"table": "whole"}
