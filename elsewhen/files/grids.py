"""Finds the table in a CSV file or a workbook, below whatever title stands above it."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache
from pathlib import Path

from elsewhen import limits
from elsewhen.errors import InputError, Problem, listed, shown, suggest
from elsewhen.files.text import missing, read_text, require_small
from elsewhen.progress import warn_once
from elsewhen.scenarios.ids import fold

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
HEADER_WITHIN_LINES = 30

_CELL = re.compile(rb"""<(?:\w+:)?c [^<>]*?r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""")

csv.field_size_limit(2**31 - 1)  # By default a long reply would be refused.


@dataclass(frozen=True)
class Grid:
    header: list[str]
    records: list[list[str]]
    lines: list[int]
    delimiter: str | None = None


def of_csv(path: Path, likely: Sequence[str]) -> Grid:
    text = read_text(path)
    top = text.split("\n", HEADER_WITHIN_LINES)[:HEADER_WITHIN_LINES]
    found = {mark: _header([_cells(line, mark) for line in top], likely) for mark in ",;\t|"}
    delimiter = max(found, key=lambda mark: (found[mark][0], -found[mark][1]))
    skipped = found[delimiter][1]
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
    return Grid(header, records, lines, delimiter)


def of_workbook(path: Path, likely: Sequence[str], tab: str | None) -> Grid:
    """The named tab, or else the first of those that have the most of the likely columns."""
    from python_calamine import CalamineError, CalamineWorkbook

    if not path.is_file():
        raise InputError(missing(path))
    try:
        _require_bounded(path)
        with CalamineWorkbook.from_path(path) as book:
            if tab is not None and tab not in book.sheet_names:
                raise InputError(Problem(shown(path), f"has no sheet {tab}. {suggest(tab, book.sheet_names)}"))
            tabs = {
                name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                for name in ([tab] if tab else book.sheet_names)
            }
    except (CalamineError, OSError, zipfile.BadZipFile) as error:
        raise InputError(Problem(shown(path), f"cannot be read as a workbook: {error}. Save it again.")) from None
    found = {
        name: _header([list(map(_text, row)) for row in rows[:HEADER_WITHIN_LINES]], likely)
        for name, rows in tabs.items()
    }
    best = max(found, key=lambda name: found[name][0])
    if others := [name for name in found if name != best and found[name][0][0] == found[best][0][0] > 0]:
        warn_once(f"{shown(path)}: only the sheet {best} is read, and not {listed(others)}.")
    skipped = found[best][1]
    header, *records = [list(map(_text, row)) for row in tabs[best][skipped:]] or [[]]
    return Grid(header, records, list(range(skipped + 2, skipped + 2 + len(records))))


def _require_bounded(path: Path) -> None:
    """A small workbook may unpack to gigabytes, or have one cell so far out that the grid up to it does."""
    require_small(path, path.stat().st_size)
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as book:
        require_small(path, sum(member.file_size for member in book.infolist()))
        for name in (name for name in book.namelist() if name.endswith(".xml")):
            rows = columns = 0
            for letters, row in (cell.groups() for cell in _CELL.finditer(book.read(name))):
                rows, columns = max(rows, int(row)), max(columns, _column_number(letters))
            if rows * columns > limits.SHEET_CELLS:
                found = (
                    f"a sheet reaches to row {rows:,} and column {columns:,}, which is over {limits.SHEET_CELLS:,}"
                    " cells"
                )
                raise InputError(Problem(shown(path), f"{found}. Delete what lies beyond the table."))


@cache
def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _header(top: Sequence[Sequence[str]], likely: Sequence[str]) -> tuple[tuple[int, int], int]:
    """How well the best line fits, and its number: it has the most of the likely columns, or is first to be full."""
    filled = {number: row for number, row in enumerate(top) if any(cell.strip() for cell in row)}
    fits = {}
    for (number, row), below in zip(filled.items(), [*filled.values()][1:] + [*filled.values()][-1:], strict=True):
        names = [name for cell in row if (name := fold(cell))]
        width = min(len(names) + 1, len(row), len(below)) if len(names) > 1 else 1  # The corner may be empty.
        fits[number] = len(set(names) & set(likely)), width
    best = max(fits, key=lambda n: (fits[n][0], min(fits[n][1], 2)) if fits[n][0] else fits[n], default=0)
    return fits.get(best, (0, 0)), best


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # A workbook shows no more digits than these, and has no whole numbers of its own.
    if isinstance(cell, datetime) and cell.time() == time():
        return cell.date().isoformat()
    return str(cell)
