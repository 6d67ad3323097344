"""Melts a long or a wide table into one cell a row: unit, time, variable and value, as they were written."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import polars as pl

from elsewhen.errors import InputError, Problem, listed, shown, suggest
from elsewhen.files.sheets import LINE, Sheet
from elsewhen.scenarios import units
from elsewhen.scenarios.ids import fold
from elsewhen.scenarios.periods import is_time

GAPS = ("na", "n/a", "n.a.", "nan", "null", "none", "#n/a", "-", "–", "—", ".", "..", "...", ":", "?")
FEWEST_PERIODS_ACROSS = 3


def melted(sheet: Sheet, time: str, outcomes: Sequence[str], unit: str | None, treated: str | None) -> pl.DataFrame:
    """Without `unit` the table is of one place, and without `outcomes` every numeric column is one."""
    # A row with one cell is a note, such as the source below a table, or a period that has no figures yet.
    cells = pl.sum_horizontal(sheet.rows[column].is_not_null() for column in sheet.columns)
    sheet = replace(sheet, rows=sheet.rows.filter(cells > 1))
    if sheet.rows.is_empty():
        raise InputError(Problem(shown(sheet.path), "this table has no figures."))
    periods = [column for column in sheet.columns if is_time(sheet.headers[column])]
    if fold(time) not in sheet.columns and len(periods) >= FEWEST_PERIODS_ACROSS:
        sheet = _down(sheet, periods, fold(time))
    elif unit and fold(unit) not in sheet.columns and fold(treated) in sheet.columns:
        sheet = _down(sheet, [c for c in sheet.columns if c != fold(time) and _is_numeric(sheet.rows[c])], fold(unit))
    keys = {"time": fold(time)} | ({"unit": fold(unit)} if unit else {})
    sheet.require_filled(*keys.values())
    rest = [column for column in sheet.columns if column not in keys.values()]
    numeric = [column for column in rest if _is_numeric(sheet.rows[column])]
    start = sheet.rows.select(LINE, unit=pl.lit(""), time=pl.lit("")).with_columns(
        sheet.rows[column].alias(key) for key, column in keys.items()
    )
    if outcomes and all(fold(outcome) in rest for outcome in outcomes):
        return _of_columns(start, sheet, {outcome: fold(outcome) for outcome in outcomes})
    values = [column for column in numeric if column in ("#value", "value")] or numeric
    names = _naming_column(sheet, [column for column in rest if column not in numeric], outcomes, list(keys.values()))
    if names and len(values) == 1:
        sheet.require_filled(names)
        wanted = {fold(name): name for name in outcomes or sheet.rows[names].unique(maintain_order=True)}
        variable = sheet.rows[names].replace_strict({n: wanted.get(fold(n)) for n in sheet.rows[names].unique()})
        return start.with_columns(variable=variable, value=sheet.rows[values[0]]).drop_nulls("variable")
    if values == ["#value"] and len(outcomes) <= 1:
        return _of_columns(start, sheet, {outcomes[0] if outcomes else "value": "#value"})
    if unknown := next((outcome for outcome in outcomes if fold(outcome) not in rest), None):
        known = [sheet.headers.get(column, column) for column in numeric]
        raise InputError(Problem(shown(sheet.path), f"there is no outcome {unknown}. {suggest(unknown, known)}"))
    if not numeric:
        raise InputError(Problem(shown(sheet.path), f"no column holds numbers. It has: {listed(sheet.columns)}."))
    return _of_columns(start, sheet, {sheet.headers[column]: column for column in numeric})


def _down(sheet: Sheet, across: Sequence[str], name: str) -> Sheet:
    """Turns the columns that stand across the table into rows, with their headers in the column `name`."""
    kept = [column for column in sheet.rows.columns if column not in across]
    rows = sheet.rows.unpivot(across, index=kept, variable_name=name, value_name="#value")
    return replace(sheet, rows=rows.with_columns(rows[name].replace(dict(sheet.headers))))


def _of_columns(start: pl.DataFrame, sheet: Sheet, columns: dict[str, str]) -> pl.DataFrame:
    return pl.concat(start.with_columns(variable=pl.lit(name), value=sheet.rows[c]) for name, c in columns.items())


def _naming_column(sheet: Sheet, texts: Sequence[str], outcomes: Sequence[str], keys: Sequence[str]) -> str | None:
    """In a long table, the column that says which variable a row holds."""
    for column in texts:
        names = {fold(name) for name in sheet.rows[column].drop_nulls().unique()}
        if outcomes and names >= set(map(fold, outcomes)):
            return column
        tells_apart = sheet.rows.n_unique([*keys, column]) > 1.5 * sheet.rows.n_unique(keys)
        if not outcomes and (tells_apart or (len(names) == 1 and {"#value", "value"} & set(sheet.columns))):
            return column
    return None


def _is_numeric(column: pl.Series) -> bool:
    written = [cell for cell in column.drop_nulls().unique(maintain_order=True).head(200) if cell.lower() not in GAPS]
    numbers = 0
    for cell in written:
        with suppress(ValueError):
            numbers += len(units.split(cell)[1]) < 12
    return 2 * numbers > len(written)
