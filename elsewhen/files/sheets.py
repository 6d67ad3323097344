"""Users' tables, in CSV, JSON Lines or Parquet, as columns of text with the line of each row."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from elsewhen.errors import InputError, Problem, listed, shown
from elsewhen.files.text import missing, read_text
from elsewhen.scenarios.ids import fold

LINE = "#line"
HEADER_WITHIN_LINES = 30

_COMMA_DECIMAL = r"^[-+]?([0-9]{1,3}(\.[0-9]{3})+|[0-9]+)(,[0-9]+)?([eE][-+]?[0-9]+)?\s*%?$"
_THOUSANDS_OR_DECIMAL = r"^[-+]?[1-9][0-9]{0,2}[,.][0-9]{3}\s*%?$"
_POINT_DECIMAL = r"^[-+]?[0-9,]*\.[0-9]+\s*%?$"


@dataclass(frozen=True)
class Sheet:
    path: Path
    rows: pl.DataFrame

    def problem(self, line: int, message: str) -> Problem:
        return Problem(f"{shown(self.path)}{' row ' if self.path.suffix == '.parquet' else ':'}{line}", message)

    def refuse(self, condition: pl.Expr, message: str) -> None:
        """Stops at the first row that meets the condition. The message may name its cells in braces."""
        for row in self.rows.filter(condition).head(1).iter_rows(named=True):
            raise InputError(self.problem(row[LINE], message.format_map(row)))

    def require(self, columns: Sequence[str]) -> None:
        if lacking := [column for column in columns if column not in self.rows.columns]:
            found = listed(column for column in self.rows.columns if column != LINE) or "none"
            raise InputError(Problem(shown(self.path), f"needs the columns {listed(lacking)}. It has: {found}."))


def read_sheet(path: Path, columns: Sequence[str]) -> Sheet:
    """Reads a table that has at least the given columns. Headers are folded like ids, and blank cells are null."""
    readers = {".parquet": _parquet, ".jsonl": _json_lines, ".ndjson": _json_lines}
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise InputError(Problem(shown(path), "workbooks cannot be read. Save the sheet as CSV."))
    sheet = readers[path.suffix.lower()](path) if path.suffix.lower() in readers else _csv(path, columns)
    sheet.require(columns)
    return sheet


def _sheet(path: Path, header: Sequence[str], rows: pl.DataFrame, lines: Sequence[int]) -> Sheet:
    names = [fold(name) for name in header]
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise InputError(Problem(shown(path), f"the column {twice} stands twice. Keep one."))
    cells = [
        pl.col(old).cast(pl.String).str.strip_chars().replace("", None).alias(name)
        for old, name in zip(rows.columns, names, strict=True)
        if name
    ]
    if not cells:
        raise InputError(Problem(shown(path), "this table is empty."))
    table = rows.select(cells).with_columns(pl.Series(LINE, lines, pl.Int64))
    return Sheet(path, table.filter(pl.any_horizontal(pl.exclude(LINE).is_not_null())))


def _parquet(path: Path) -> Sheet:
    if not path.is_file():
        raise InputError(missing(path))
    try:
        rows = pl.read_parquet(path, glob=False)
        return _sheet(path, rows.columns, rows, range(1, rows.height + 1))
    except pl.exceptions.PolarsError as error:
        raise InputError(Problem(shown(path), f"this is not a flat Parquet table: {error}")) from None


def _json_lines(path: Path) -> Sheet:
    records, lines = [], []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise InputError(Problem(f"{shown(path)}:{number}", "expected one JSON object on each line."))
        records.append({k: v if v is None or isinstance(v, str) else json.dumps(v) for k, v in record.items()})
        lines.append(number)
    header = list(dict.fromkeys(key for record in records for key in record))
    return _sheet(path, header, pl.DataFrame(records, schema=dict.fromkeys(header, pl.String)), lines)


def _csv(path: Path, columns: Sequence[str]) -> Sheet:
    text = read_text(path)
    top = text.split("\n", HEADER_WITHIN_LINES)[:HEADER_WITHIN_LINES]
    # The header is the line that has the most of the columns that we need, whatever stands above it.
    skipped, delimiter = max(
        ((number, mark) for number in range(len(top)) for mark in ",;\t|"),
        key=lambda at: len({fold(cell.strip('" ')) for cell in top[at[0]].split(at[1])} & set(columns)),
    )
    reader = csv.reader(
        io.StringIO(text.split("\n", skipped)[-1]), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    records, lines, line = [], [], skipped + 1
    try:
        header = next(reader, [])
        line = skipped + reader.line_num + 1
        for record in reader:
            if any(cell.strip() for cell in record[len(header) :]):
                raise csv.Error(f"{len(record)} cells stand under {len(header)} headers")
            records.append((record + [""] * len(header))[: len(header)])
            lines.append(line)
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        remedy = f"Put a cell that holds a {delimiter!r} in quotes, and close every quote."
        raise InputError(Problem(f"{shown(path)}:{line}", f"{error}. {remedy}")) from None
    rows = pl.DataFrame(records, schema={str(i): pl.String for i in range(len(header))}, orient="row")
    return _with_decimal_points(_sheet(path, header, rows, lines), delimiter)


def _with_decimal_points(sheet: Sheet, delimiter: str) -> Sheet:
    """Rewrites 1.234,5 as 1234.5 where the file shows that it is written that way."""
    cells = sheet.rows.unpivot(index=LINE, variable_name="#column", value_name="cell")
    cell = pl.col("cell")
    unclear = cell.str.contains(_THOUSANDS_OR_DECIMAL)
    with_comma = cell.str.contains(_COMMA_DECIMAL) & cell.str.contains(",", literal=True)
    commas, points = (cells.filter(form & ~unclear) for form in (with_comma, cell.str.contains(_POINT_DECIMAL)))
    if commas.height and points.height:
        other = f"line {points[LINE][0]} has {points['cell'][0]}"
        Sheet(sheet.path, commas).refuse(pl.lit(True), f"{{cell}} has a decimal comma, but {other}. Use one form.")
    if not commas.height:
        if delimiter == ";" and not points.height:
            Sheet(sheet.path, cells).refuse(unclear, "{cell} may be thousands or a decimal. Write 1234 or 1.2340.")
        return sheet
    text = pl.exclude(LINE)
    pointed = text.str.replace_all(".", "", literal=True).str.replace(",", ".", literal=True)
    rewritten = pl.when(text.str.contains(_COMMA_DECIMAL)).then(pointed).otherwise(text)
    return Sheet(sheet.path, sheet.rows.with_columns(rewritten))
