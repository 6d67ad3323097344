"""Whatever is in a file or a reply, the readers give it back or name a cause. They never crash."""

import csv
import io
import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from elsewhen.errors import InputError
from elsewhen.files.documents import Document, read_documents
from elsewhen.files.sheets import LINE, read_sheet
from elsewhen.files.syntax import dump_yaml
from elsewhen.models.parsing import Unreadable, json_object
from elsewhen.models.verdicts import read_verdict
from elsewhen.suites.reactions.replies import comments_in
from elsewhen.suites.registry import read_scenario
from tests.project import ROOT, example

TEXT = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from(" \n\"',;:#{}[]"), max_size=30)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.floats(-1e9, 1e9).map(lambda x: round(x, 9)) | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=12,
)
JUNK = st.lists(
    st.sampled_from(
        [*'{}[]",:\\\n ', "<think>", "</think>", "verdict", "comments", "yes", "no", "```", "1e999", "\\ud800"]
    ),
    max_size=30,
).map("".join)
SCENARIOS = [
    *map(example, ("night_market", "norms", "motives", "reactions")),
    read_documents(ROOT / "data/scenarios/timelines/ferry_dispute.yaml")[0].data,
]


@given(VALUES, st.sampled_from(["yaml", "json", "jsonl"]), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_a_document_comes_back_as_it_was_written(tmp_path_factory, value, suffix, encoding):
    path = tmp_path_factory.getbasetemp() / f"document.{suffix}"
    path.write_text(dump_yaml({"key": value}) if suffix == "yaml" else json.dumps({"key": value}), encoding=encoding)
    assert read_documents(path)[0].data == {"key": value}


@given(
    st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from(["", "A title\n\n"]),
)
def test_a_tables_text_comes_back_as_it_was_written(tmp_path_factory, rows, delimiter, title):
    path, text = tmp_path_factory.getbasetemp() / "table.csv", io.StringIO(title)
    text.seek(0, io.SEEK_END)
    csv.writer(text, delimiter=delimiter).writerows([("Case", "Reply"), *rows])
    path.write_text(text.getvalue(), encoding="utf-8", newline="")
    expected = [tuple(cell.strip() or None for cell in row) for row in rows if "".join(row).strip()]
    assert read_sheet(path, ["case", "reply"], prose=True).rows.drop(LINE).rows() == expected


@given(
    st.binary(max_size=60) | JUNK.map(str.encode), st.sampled_from(["yaml", "json", "jsonl", "csv", "parquet", "xlsx"])
)
def test_any_bytes_are_read_or_refused_with_the_files_name(tmp_path_factory, content, suffix):
    path = tmp_path_factory.getbasetemp() / f"junk.{suffix}"
    path.write_bytes(content)
    message = path.name
    try:
        read_documents(path) if suffix in ("yaml", "json", "jsonl") else read_sheet(path, ["yes"])
    except InputError as error:
        message = str(error)
    assert path.name in message


@settings(max_examples=300)
@given(st.sampled_from(SCENARIOS), st.data())
def test_a_scenario_with_any_value_anywhere_is_read_or_has_a_problem(scenario, data):
    def spoiled(part):
        if not (part and isinstance(part, dict | list)) or (part is not scenario and data.draw(st.integers(0, 3)) == 0):
            return data.draw(VALUES)
        copy, key = part.copy(), data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        copy[key] = spoiled(part[key])
        return copy

    document = Document(ROOT / "examples/spoiled.yaml", spoiled(scenario))
    assert (read_scenario(document) is None) == bool(document.errors)


@given(
    st.dictionaries(TEXT, VALUES, max_size=3), st.text("abc .\n[]`", max_size=20), st.text("abc .\n[]`", max_size=20)
)
def test_an_object_is_found_among_any_prose_and_never_in_the_reasoning(value, before, after):
    assert json_object(f'<think>{{"a": 1}}</think>{before}{json.dumps(value)}{after}') == value


@given(JUNK)
def test_any_reply_is_read_or_unreadable(text):
    assert all(comment.encode() for comment in comments_in(text))
    with suppress(Unreadable):
        assert isinstance(json_object(text), dict)
    with suppress(Unreadable):
        assert read_verdict(text, ["yes", "no"]).verdict in text
