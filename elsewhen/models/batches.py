"""Asks many questions in one call. Answers are matched by id, never by position."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from elsewhen.models.calls import Ask, CallFailed, Cause, Request
from elsewhen.models.parsing import Unreadable, json_object
from elsewhen.scenarios import units
from elsewhen.scenarios.ids import fold

T = TypeVar("T")


@dataclass(frozen=True)
class Answers(Generic[T]):
    given: dict[str, T]
    lacking: dict[str, str]
    """For each other id, why it has no answer."""


async def ask_batch(
    ask: Ask, ids: Sequence[str], request: Callable[[Sequence[str]], Request], read: Callable[[Any], T]
) -> Answers[T]:
    """The reply's form is `{"answers": [{"id": …, "value": …}]}`. What it lacks is asked for once more."""
    first = _match(await ask(request(ids)), ids, read)
    if not first.lacking or not first.given:  # The same request again would only be replayed.
        return first
    try:
        second = _match(await ask(request(list(first.lacking))), list(first.lacking), read)
    except CallFailed as failure:
        if failure.cause not in (Cause.TRUNCATED, Cause.EMPTY, Cause.REFUSAL, Cause.FILTER):
            raise
        return first
    return Answers(first.given | second.given, second.lacking)


def probability(written: Any) -> float:
    """`0.7`, `"0.7"` or `"70%"`. Anything else is an anomaly, and is never clipped or rescaled."""
    number = units.in_unit(written, units.FRACTION)
    if not 0 <= number <= 1:
        raise ValueError(f"{units.plain(number)} is no probability.")
    return number


def _match(text: str, ids: Sequence[str], read: Callable[[Any], T]) -> Answers[T]:
    rows = None
    with suppress(Unreadable):
        rows = json_object(text, ["answers"]).get("answers")
    written: dict[str, list[Any]] = {}
    for row in rows if isinstance(rows, list) else ():
        if isinstance(row, dict):
            written.setdefault(fold(row.get("id")), []).append(row.get("value"))
    given, lacking = {}, {}
    for name in ids:
        try:
            values = [read(value) for value in written.get(fold(name), ())]
            if not values or any(value != values[0] for value in values):
                raise ValueError("it is answered twice, differently." if values else "it is not answered.")
            given[name] = values[0]
        except ValueError as error:
            lacking[name] = str(error)
    return Answers(given, lacking)
