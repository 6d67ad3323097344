"""The periods of a user's table, from daily to yearly, numbered so that neighbours are one apart."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from elsewhen.scenarios.dates import date_of, read_dates

Grain = Literal["day", "weekday", "month", "count"]

_COUNT = re.compile(r"(?:[^\W\d]+[ _]?)?(-?\d{1,3})(?:\.0+)?")
_NAMES = {("day", 1): "day", ("day", 7): "week", ("weekday", 1): "weekday"}
_NAMES |= {("month", 1): "month", ("month", 3): "quarter", ("month", 12): "year"}
_SEASONS = {"day": 7, "weekday": 5, "week": 52, "month": 12, "quarter": 4}


@dataclass(frozen=True)
class Clock:
    grain: Grain
    first: int
    """In ticks of the grain, as is `step`."""
    step: int
    day_first: bool = True

    @property
    def period(self) -> str:
        return _NAMES.get((self.grain, self.step), "period")

    @property
    def season(self) -> int:
        """How many periods a pattern takes to repeat. 1 if none is expected."""
        return _SEASONS.get(self.period, 1)

    @property
    def days(self) -> int:
        """A period's length where dates are not shown."""
        return round(self.step * 30.4375) if self.grain == "month" else self.step if self.grain == "day" else 1

    def number(self, written: str) -> int:
        """Counted from the table's first period. A date within a month, quarter or year means that one."""
        if self.grain == "count":
            tick = int(match[1]) if (match := _COUNT.fullmatch(written.strip())) else None
        else:
            tick = _tick(self.grain, day) if (day := date_of(written, day_first=self.day_first)) else None
        if tick is None:
            raise ValueError(f"{written} is not a time like those in the table, such as {self.name(0)}.")
        number, rest = divmod(tick - self.first, self.step)
        if rest and self.grain != "month":
            raise ValueError(f"{written} lies between {self.name(number)} and {self.name(number + 1)}. Name one.")
        return number

    def date(self, number: int) -> date | None:
        tick = self.first + number * self.step
        if self.grain == "month":
            return date(tick // 12, tick % 12 + 1, 1)
        if self.grain == "weekday":
            return date.min + timedelta(tick // 5 * 7 + tick % 5)
        return date.fromordinal(tick) if self.grain == "day" else None

    def name(self, number: int) -> str:
        day = self.date(number)
        return str(self.first + number * self.step) if day is None else period_name(self.period, day)


def period_name(period: str, day: date) -> str:
    names = {"year": f"{day.year}", "quarter": f"{day.year}-Q{(day.month + 2) // 3}", "month": f"{day:%Y-%m}"}
    return names.get(period, day.isoformat())


def read_clock(labels: Iterable[str]) -> tuple[Clock, dict[str, int]]:
    """The clock that these times follow, and the number of each. Raises BadDate."""
    distinct = list(dict.fromkeys(labels))
    counts = {label: int(match[1]) for label in distinct if (match := _COUNT.fullmatch(label))}
    grain: Grain
    if len(counts) == len(distinct):
        grain, ticks, day_first = "count", counts, True
    else:
        dates, day_first = read_dates(distinct, _is_regular)
        grain = _grain(dates.values())
        ticks = {label: _tick(grain, day) for label, day in dates.items()}
    first, step = min(ticks.values()), _step(ticks.values())
    aligned = first - first % step if grain == "month" and step in (3, 12) else first
    return Clock(grain, aligned, step, day_first), {label: (tick - first) // step for label, tick in ticks.items()}


def is_time(label: str) -> bool:
    return date_of(label) is not None or date_of(label, day_first=False) is not None or label.isdecimal()


def _grain(dates: Collection[date]) -> Grain:
    days = sorted(set(dates))
    if len({day.day for day in days}) == 1 or all((day + timedelta(1)).day == 1 for day in days):
        return "month"
    daily = _step([day.toordinal() for day in days]) == 1
    skips_weekends = (days[-1] - days[0]).days > 7 and all(day.weekday() < 5 for day in days)
    return "weekday" if daily and skips_weekends else "day"


def _tick(grain: Grain, day: date) -> int:
    if grain == "weekday":
        return (day - date.min).days // 7 * 5 + min(day.weekday(), 5)
    return 12 * day.year + day.month - 1 if grain == "month" else day.toordinal()


def _step(ticks: Collection[int]) -> int:
    return math.gcd(*(later - earlier for earlier, later in pairwise(sorted(ticks)))) or 1


def _is_regular(dates: Collection[date]) -> bool:
    grain = _grain(dates)
    ticks = {_tick(grain, day) for day in dates}
    return max(ticks) - min(ticks) == (len(ticks) - 1) * _step(ticks)
