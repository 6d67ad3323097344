"""Merges dated records into a timeline, a day at a time, so that no entry can know of a later one."""

from dataclasses import dataclass
from datetime import date

from elsewhen.errors import InputError
from elsewhen.files.sheets import LINE
from elsewhen.frozen import Frozen
from elsewhen.models.calls import Ask
from elsewhen.models.forms import ask_form
from elsewhen.scenarios.dates import BadDate, read_dates
from elsewhen.suites.authoring import Brief, together

CHARACTERS_A_CALL = 12_000


class Digest(Frozen):
    fact: str
    opinion: str
    names: list[str]


@dataclass(frozen=True)
class Record:
    kind: str | None
    text: str
    line: int


@dataclass(frozen=True)
class Day:
    date: date
    fact: str
    opinion: str
    names: list[str]
    lines: list[int]

    @property
    def text(self) -> str:
        return f"{self.fact} {self.opinion}".strip()


def read_records(brief: Brief) -> dict[date, list[Record]]:
    sheet = brief.table(brief.source, "dated records", ["date", "text"], ["kind"])
    sheet.require_filled("date", "text")
    try:
        dates, _ = read_dates(sheet.rows["date"])
    except BadDate as error:
        raise InputError(sheet.problem(sheet.rows.filter(date=error.written)[LINE][0], f"date: {error}")) from None
    days: dict[date, dict[str, Record]] = {}
    for written, kind, text, line in sheet.rows.select("date", "kind", "text", LINE).rows():
        days.setdefault(dates[written], {}).setdefault(text, Record(kind, text, line))
    return {day: list(days[day].values()) for day in sorted(days)}


async def digest(day: date, records: list[Record], brief: Brief, ask: Ask) -> Day:
    """A long day is merged in parts, and then those are."""
    parts: list[list[Record]] = [[]]
    for record in records:
        if len(parts[-1]) > 1 and sum(len(own.text) for own in (*parts[-1], record)) > CHARACTERS_A_CALL:
            parts.append([])
        parts[-1].append(record)
    digests = await together(
        ask_form(ask, brief.prompts.render("merge", date=day, records=part), Digest) for part in parts
    )
    names, lines = [name for own in digests for name in own.names], [record.line for record in records]
    if len(digests) == 1:
        return Day(day, digests[0].fact.strip(), digests[0].opinion.strip(), names, lines)
    shorter = [Record(None, f"{own.fact}\n{own.opinion}", 0) for own in digests]
    whole = await digest(day, shorter, brief, ask)
    return Day(day, whole.fact, whole.opinion, names + whole.names, lines)
