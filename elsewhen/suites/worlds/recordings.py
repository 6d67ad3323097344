"""A worlds recording has one cell a row. Each sample becomes the reply that a model would have given."""

import json
from collections.abc import Mapping
from datetime import date

import polars as pl

from elsewhen.errors import InputError
from elsewhen.files.sheets import LINE, Sheet
from elsewhen.scenarios.ids import fold
from elsewhen.scenarios.times import Calendar
from elsewhen.suites.worlds.world import World, day_key


def recorded(sheet: Sheet, cases: Mapping[str, World]) -> pl.DataFrame:
    sheet.require(["day", "variable", "value"])
    sheet.require_filled("day", "variable")
    days = {}
    for case, written, line in sheet.rows.unique(["case", "day"], keep="first").select("case", "day", LINE).rows():
        start = cases[case].view.start
        try:
            days[case, written] = day_key(Calendar(date.fromisoformat(start) if start else None).day(written))
        except ValueError as error:
            raise InputError(sheet.problem(line, f"day: {error}")) from None
    names = {written: fold(written) for written in sheet.rows["variable"].unique()}
    replies: dict[tuple[str, str, int], dict[str, dict[str, str | None]]] = {}
    lines: dict[tuple[str, str, int, str, str], int] = {}
    for case, arm, sample, day, variable, value, line in sheet.rows.select(
        "case", "arm", "sample", "day", "variable", "value", LINE
    ).iter_rows():
        key, name = days[case, day], names[variable]
        if (first := lines.setdefault((case, arm, sample, key, name), line)) != line:
            raise InputError(
                sheet.problem(line, f"{name} on day {day} of this sample is also on line {first}. Keep one.")
            )
        cells = replies.setdefault((case, arm, sample), {}).setdefault(key, {})
        if value is not None:
            cells[name] = value
    rows = [(*sample, json.dumps(reply, ensure_ascii=False)) for sample, reply in replies.items()]
    schema = {"case": pl.String, "arm": pl.String, "sample": pl.Int32, "text": pl.String}
    return pl.DataFrame(rows, schema=schema, orient="row")
