"""Numbers as people write them, in the unit that a variable declares."""

import math
import re
import unicodedata
from functools import cache
from typing import Any

FRACTION = "fraction"

_NUMBER = r"[-+]?(?:[1-9][0-9]{0,2}(?:[,' _][0-9]{3})+(?![0-9])|[0-9]+|(?=\.[0-9]))(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?"
_QUANTITY = re.compile(rf"(-?)([$€£¥]?)\s*({_NUMBER})\s*([^0-9,.].{{0,60}})?")
_WORD = re.compile(r"([^\W\d]+|[%‰$€£¥]|°[CF]|[0-9]{1,9})(?:\^?([23]))?")
_ALIASES = {
    **dict.fromkeys(["fraction", "share", "ratio", "probability", "proportion", "1"], "dimensionless"),
    **dict.fromkeys(["%", "pct", "pp", "percentage"], "percent"),
    **{"‰": "permille", "people": "person", "k": "thousand", "bn": "billion", "°c": "degC", "°f": "degF"},
    **{"$": "usd", "dollar": "usd", "dollars": "usd", "€": "eur", "euro": "eur", "euros": "eur", "£": "gbp"},
    **{"元": "cny", "yuan": "cny", "人": "person", "天": "day", "日": "day", "周": "week", "小时": "hour"},
    **{"分钟": "minute", "公里": "km"},
}
_MULTIPLES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "万": 1e4, "亿": 1e8}
_SHARES = {"dimensionless": 1.0, "percent": 0.01, "permille": 0.001}
_DAYS = {"day": 1, "days": 1, "week": 7, "weeks": 7, "h": 1 / 24, "hour": 1 / 24, "hours": 1 / 24}
_DAYS |= dict.fromkeys(["min", "minute", "minutes"], 1 / 1440)


def split(written: object) -> tuple[float, str]:
    """The number and the unit in `12,000`, `20 %` or `$4.50`. The unit is empty if none is written."""
    if isinstance(written, int | float) and not isinstance(written, bool):
        number, unit = (float(written) if abs(written) < 1e100 else math.inf), ""
    elif isinstance(written, str) and (match := _QUANTITY.fullmatch(_plain(written))):
        sign, currency, digits, rest = match.groups(default="")
        number = float(re.sub("[,' _]", "", digits)) * (-1 if sign else 1)
        unit = f"{currency} {rest}".strip()
    else:
        hint = " Write decimals with a point." if re.fullmatch(r"-?[0-9.]+,[0-9]+ ?%?", str(written)) else ""
        raise ValueError(f"expected a number, found {'nothing' if written is None else repr(written)[:60]}.{hint}")
    if not abs(number) < 1e100:
        raise ValueError(f"expected a finite number, found {str(written)[:60]}.")
    return number, unit


def in_unit(written: object, unit: str, *, difference: bool = False) -> float:
    """A written number in `unit`. A bare number is taken to be in it already."""
    number, own = split(written)
    if not own or own.casefold() == unit.casefold():
        return number
    conversion = _conversion(own, unit)
    if conversion is None:
        wanted = f"converted to {unit}. Write it in {unit}" if unit else "used for a plain number. Declare the unit"
        raise ValueError(f"{written} is in {own}, which cannot be {wanted}, or as a bare number.")
    factor, offset = conversion
    return float(f"{number * factor + (0 if difference else offset):.12g}")


def plain_factor(unit: str) -> float | None:
    """What 1 in this unit is as a plain number. None for a unit that counts or measures something."""
    scale, rest = _reduced(unit)
    return scale if rest == [] else None


def check_unit(unit: str) -> None:
    if unit and _words(unit) is None:
        raise ValueError(f"{unit!r} is not a unit. Write words joined by /, such as people/day, USD or 1/week.")


def percent_suspicion(number: float, unit: str, low: float, high: float) -> str:
    """For a number outside its range: the question to ask if it looks like a percentage without its sign."""
    if _ALIASES.get(unit.casefold(), unit) in ("dimensionless", "") and high <= 2 and low <= number / 100 <= high:
        return f" Did you mean {plain(number)}%?"
    return ""


def plain(number: float) -> str:
    """A number without a needless `.0` or the noise of binary fractions."""
    return f"{number + 0.0:.12g}"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("’", "'").strip()


def _words(unit: str) -> list[tuple[str, int]] | None:
    """Each word of a unit with its power, or None if this is no unit."""
    spelled = re.sub(r"(?i)\b(percentage points?|per cent)\b", "percent", _plain(unit))
    words = []
    for position, part in enumerate(re.split(r"/|\bper\b|\ban?\b(?= )|每", spelled)):
        if position and not part.strip():
            return None
        for word in re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", part).replace("*", " ").replace("-", " ").split():
            if not (match := _WORD.fullmatch(word)):
                return None
            words.append((match[1], int(match[2] or 1) * (-1 if position else 1)))
    return words


@cache
def _conversion(source: str, target: str) -> tuple[float, float] | None:
    """The factor and the offset that lead from one unit to another."""
    (source_scale, source_rest), (target_scale, target_rest) = _reduced(source), _reduced(target)
    if source_rest is not None and source_rest == target_rest:
        return source_scale / target_scale, 0.0  # The usual cases need no registry, which takes a second to load.
    import pint

    try:
        (source_scale, source_unit), (target_scale, target_unit) = _parse(source), _parse(target)
        zero, one = (_registry().Quantity(x, source_unit).to(target_unit).magnitude for x in (0.0, 1.0))
        return (one - zero) * source_scale / target_scale, zero
    except (pint.PintError, ValueError, ArithmeticError):
        return None


def _reduced(unit: str) -> tuple[float, list[tuple[str, int]] | None]:
    """A factor, and the words that are left with multiples and shares taken out, and with times in days."""
    if (words := _words(unit)) is None:
        return 1.0, None
    scale, rest = 1.0, []
    for word, power in words:
        name = _ALIASES.get(word.casefold(), word)
        if name in _DAYS:
            scale, name = scale * _DAYS[name] ** power, "day"
        if factor := (_MULTIPLES | _SHARES).get(name):
            scale *= factor**power
        else:
            rest.append((name, power))
    return scale, sorted(rest)


def _parse(unit: str) -> tuple[float, Any]:
    if (words := _words(unit)) is None:
        raise ValueError(unit)
    scale, product = 1.0, _registry().Unit("")
    for word, power in words:
        name = _ALIASES.get(word.casefold(), word)
        if name.isdigit() or name in _MULTIPLES:
            scale *= (_MULTIPLES.get(name) or float(name)) ** power
        else:
            product *= _named(name) ** power
    return scale, product


def _named(name: str) -> Any:
    """A physical unit, or else a thing that is counted, which converts to nothing but itself."""
    for spelling in (name, name.casefold()):
        if spelling == "dimensionless" or (spelling.isascii() and _registry().parse_unit_name(spelling)):
            return _registry().Unit(spelling)
    thing = "counted_" + name.casefold().removesuffix("s").encode().hex()
    if thing not in _registry():
        _registry().define(f"{thing} = [{thing}]")
    return _registry().Unit(thing)


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()
