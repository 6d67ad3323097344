import json

import pytest
from jsonschema import Draft202012Validator

from elsewhen.files.documents import read_documents
from elsewhen.suites.registry import scenario_files
from tests.project import EXAMPLES, ROOT, example, shop


def faults(kind, value):
    return [
        error.message
        for error in Draft202012Validator(json.loads((ROOT / f"schemas/{kind}.json").read_bytes())).iter_errors(value)
    ]


@pytest.mark.parametrize("kind", ["scenario", "params"])
def test_the_published_schema_is_this_codes(project, kind):
    printed = project.main("schema", kind).stdout
    Draft202012Validator.check_schema(json.loads(printed))
    assert printed == (ROOT / f"schemas/{kind}.json").read_text(encoding="utf-8"), (
        f"elsewhen schema {kind} > schemas/{kind}.json"
    )


def test_everything_that_ships_fits():
    for file in scenario_files([ROOT / "data/scenarios", EXAMPLES]):
        assert [fault for document in read_documents(file) for fault in faults("scenario", document.data)] == [], file
    for file in (ROOT / "params.yaml", EXAMPLES / "params.yaml", *ROOT.glob("tests/released/*/params.yaml")):
        assert faults("params", read_documents(file)[0].data) == []


@pytest.mark.parametrize(
    ("kind", "value", "word"),
    [
        ("scenario", shop({"afects": []}), "afects"),
        ("scenario", [example("norms", subjet="Wen")], "subjet"),
        ("scenario", example("motives", category="wishes"), "wishes"),
        ("params", {"suites": {"motives": {"rounds": 2}}}, "rounds"),
        ("params", {"models": {"m": {"modle": "x"}}}, "modle"),
    ],
)
def test_a_slip_does_not_fit(kind, value, word):
    assert word in " ".join(faults(kind, value))
