"""A user's figures, checked: every unit has every variable in every period, once."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from elsewhen import limits
from elsewhen.errors import InputError, Problem, counted, listed, shown, suggest
from elsewhen.files.sheets import LINE, Sheet, open_sheet
from elsewhen.scenarios import units
from elsewhen.scenarios.dates import BadDate
from elsewhen.scenarios.ids import fold
from elsewhen.scenarios.periods import Clock, read_clock
from elsewhen.stats.terms import Floats
from elsewhen.suites.worlds.importing.layouts import GAPS, melted

MOST_VARIABLES = 12


@dataclass(frozen=True)
class Source:
    """What the user said of the table."""

    path: Path
    time: str
    start: str
    outcomes: Sequence[str] = ()
    unit: str | None = None
    treated: str | None = None
    exclude: Sequence[str] = ()
    tab: str | None = None
    history: int | None = None
    """At most this many periods before the start are used, and `horizon` from it on."""
    horizon: int | None = None


@dataclass(frozen=True)
class Figures:
    clock: Clock
    first: int
    """The clock's number for the first period that is used."""
    before: int
    """How many periods lie before the start."""
    places: list[str]
    """The treated unit first."""
    measures: dict[str, str]
    """Each variable, as the user named it, with its unit."""
    values: Floats
    """(variable, place, period)"""

    @property
    def after(self) -> int:
        return int(self.values.shape[-1]) - self.before

    def name(self, period: int) -> str:
        return self.clock.name(self.first + period)


def read_figures(source: Source, fewest_before: int) -> Figures:
    sheet = open_sheet(
        source.path, [fold(c) for c in (source.time, source.unit) if c], prose=[fold(source.time)], tab=source.tab
    )
    cells = melted(sheet, source.time, source.outcomes, source.unit, source.treated)
    places = _places(source, cells["unit"].unique(maintain_order=True).to_list())
    numbers = {fold(place): i for i, place in enumerate(places)}
    place = {written: numbers.get(fold(written)) for written in cells["unit"].unique()}
    cells = cells.with_columns(place=pl.col("unit").replace_strict(place, return_dtype=pl.Int64)).drop_nulls("place")
    try:
        clock, periods = read_clock(cells["time"])
    except BadDate as error:
        raise InputError(sheet.problem(cells.filter(time=error.written)[LINE][0], f"{source.time}: {error}")) from None
    first, start, end = _stretch(source, clock, max(periods.values()) + 1, fewest_before)
    period = pl.col("time").replace_strict(periods, return_dtype=pl.Int64) - first
    cells = cells.with_columns(period=period).filter(pl.col("period").is_between(0, end - first - 1)).sort(LINE)
    _require_once(sheet, cells)
    names = list(source.outcomes) or cells["variable"].unique(maintain_order=True).to_list()
    if len(names) > MOST_VARIABLES:
        raise InputError(f"{shown(source.path)} has {len(names)} variables. Name up to {MOST_VARIABLES} in --outcome.")
    values = np.full((len(names), len(places), end - first), np.nan)
    measures = {name: _fill(values[i], sheet, cells.filter(variable=name)) for i, name in enumerate(names)}
    figures = Figures(clock, first, start - first, places, measures, values)
    _require_no_gap(source, figures)
    return figures


def _places(source: Source, written: Sequence[str]) -> list[str]:
    known = {fold(name): name for name in reversed(written)}
    if source.treated is None:
        return [""]
    for option, name in (("--treated", source.treated), *(("--exclude", name) for name in source.exclude)):
        if fold(name) not in known:
            found = f"there is no unit {name} in {shown(source.path)}."
            raise InputError(Problem(option, f"{found} {suggest(name, sorted(known.values()))}"))
    others = sorted(known.keys() - {fold(name) for name in (source.treated, *source.exclude)})
    if not others:
        raise InputError(
            f"{shown(source.path)} has no unit to compare {source.treated} with. For one place, use `import series`."
        )
    return [known[name] for name in (fold(source.treated), *others)]


def _stretch(source: Source, clock: Clock, periods: int, fewest_before: int) -> tuple[int, int, int]:
    """The first period that is used, the start, and the period after the last."""
    try:
        start = clock.number(source.start)
    except ValueError as error:
        raise InputError(Problem("--start", str(error))) from None
    if not 0 <= start < periods:
        runs = f"{shown(source.path)} runs from {clock.name(0)} to {clock.name(periods - 1)}"
        raise InputError(Problem("--start", f"{source.start} lies outside the table: {runs}."))
    most = limits.DAYS // (clock.days + 2)
    first = max(0, start - min(source.history or most, most))
    if start - first < fewest_before:
        found = f"the history is too short: it has {counted(start - first, clock.period)} before {clock.name(start)}"
        raise InputError(Problem(shown(source.path), f"{found}, and needs at least {fewest_before}."))
    return first, start, min(periods, start + min(source.horizon or most, most))


def _require_once(sheet: Sheet, cells: pl.DataFrame) -> None:
    key = ["place", "period", "variable"]
    repeats = cells.with_columns(earlier=pl.col(LINE).first().over(key)).filter(~pl.struct(key).is_first_distinct())
    for unit, time, line, earlier in repeats.select("unit", "time", LINE, "earlier").head(1).rows():
        which = f"{unit} in {time}" if unit else time
        remedy = "Keep one row." if unit else "Keep one row, or use `import panel` if the rows are of several places."
        raise InputError(sheet.problem(line, f"{which} stands twice, here and on line {earlier}. {remedy}"))


def _fill(values: Floats, sheet: Sheet, cells: pl.DataFrame) -> str:
    """Gives the unit that the cells are written in, such as % or $."""
    unit = None
    for place, period, name, written, line in cells.select("place", "period", "variable", "value", LINE).iter_rows():
        if written is not None and written.lower() not in GAPS:
            try:
                _, own = units.split(written)
                if unit is None:
                    units.check_unit(unit := own)
                if bool(own) != bool(unit) and "%" in (unit, own):
                    raise ValueError("some of its figures have a % sign and some do not. Use one form.")
                values[place, period] = units.in_unit(written, unit)
            except ValueError as error:
                raise InputError(sheet.problem(line, f"{name}: {error}")) from None
    return unit or ""


def _require_no_gap(source: Source, figures: Figures) -> None:
    problems = []
    for name, values in zip(figures.measures, figures.values, strict=True):
        for place in np.flatnonzero(np.isnan(values).any(axis=1)).tolist():
            periods = listed(map(figures.name, np.flatnonzero(np.isnan(values[place])).tolist()), 6)
            where = f" of {figures.places[place]}" if source.unit else ""
            problems.append(Problem(shown(source.path), f"there is a gap: {name}{where} is missing for {periods}."))
    if problems:
        more = f"There are {len(problems) - 10} more. " * (len(problems) > 10)
        leave_out = "leave a unit out with --exclude, " * bool(source.unit)
        raise InputError(
            *problems[:10], f"{more}Fill the gaps, {leave_out}or stop short of them with --history or --horizon."
        )
