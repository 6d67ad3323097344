import polars as pl
import pytest

from elsewhen.errors import InputError
from elsewhen.files.sheets import LINE, read_sheet

CLEAN = "day,name,value\n1,夜市,1234.5\n7,b,0.25\n"
ROWS = [("1", "夜市", "1234.5"), ("7", "b", "0.25")]


def rows(path):
    return read_sheet(path, ["day", "value"]).rows.drop(LINE).rows()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace(",", "\t").encode(),
        "Export of May\n\nDay;Name;Value\n1;夜市;1.234,5\n\n;;\n7;b;0,25\n".encode(),
        ' Day , name,VALUE,\n1, "夜市",1234.5,\n7,b,0.25,\n'.encode(),
    ],
)
def test_a_messy_csv_reads_as_the_clean_one(tmp_path, content):
    (tmp_path / "t.csv").write_bytes(content)
    assert rows(tmp_path / "t.csv") == ROWS


def test_json_lines_and_parquet_read_as_csv_does(tmp_path):
    table = pl.DataFrame({"Day": [1, 7], "name": ["夜市", "b"], "value": [1234.5, 0.25]})
    table.write_ndjson(tmp_path / "t.jsonl")
    table.write_parquet(tmp_path / "t.parquet")
    assert rows(tmp_path / "t.jsonl") == rows(tmp_path / "t.parquet") == ROWS


def test_a_row_keeps_the_line_that_it_stands_on(tmp_path):
    (tmp_path / "t.csv").write_text('title\nday,value\n1,"two\nlines"\n\n7,x\n')
    assert read_sheet(tmp_path / "t.csv", ["day", "value"]).rows[LINE].to_list() == [3, 6]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", b"day,value\n1,2\n7,12,000\n", r"t.csv:3: 3 cells stand under 2 headers"),
        ("t.csv", b"day;value\n1;1.234\n", r"t.csv:2: 1.234 may be thousands or a decimal"),
        ("t.csv", b"day;value\n1;0,5\n7;0.5\n", r"t.csv:2: 0,5 has a decimal comma, but line 3 has 0.5"),
        ("t.csv", b"day,amount\n1,2\n", r"needs the columns value. It has: day, amount"),
        ("t.csv", b"day,value,Value\n1,2,3\n", r"the column value stands twice"),
        ("t.csv", "day,value\n1,夜市\n".encode("gbk"), r"t.csv:2: this is not UTF-8"),
        ("t.csv", b"", r"empty"),
        ("t.jsonl", b'{"day": 1, "value": 2}\n[1]\n', r"t.jsonl:2: expected one JSON object"),
        ("t.parquet", b"PAR1", r"not a flat Parquet table"),
        ("t.xlsx", b"", r"cannot be read as a workbook"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_place_and_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        rows(tmp_path / name)
