"""Reads the numbers printed on counters, and dice."""

import re

from lark import Token

from pyasl.base.errors import LineError
from pyasl.language.scope import span
from pyasl.model.script import Dice
from pyasl.model.situation import Gun

_BARRELS = {"*": "short", "": "normal", "l": "long", "ll": "very_long"}


def strength(token: Token) -> tuple[int, ...]:
    """Return the firepower, range and morale of 4-6-7 or 467."""
    match = _match(r"(\d\d?)-(\d\d?)-(\d\d?)", token) or _match(r"(\d)(\d)(\d)", token)
    values = tuple(map(int, match.groups())) if match else ()
    if not values or max(values) > 12 or values[2] == 0:
        hint = "write firepower, range and morale, such as 4-6-7."
        raise LineError(span(token), f"{token} is not a unit's strength", hint)
    return values


def leadership(token: Token) -> tuple[int, ...]:
    """Return the morale and modifier of 9-1, 8-0 or 6+1."""
    match = _match(r"([5-9]|1[01])([-+][0-3])", token)
    if not match:
        hint = "write morale and modifier, such as 9-1, 8-0 or 6+1."
        raise LineError(span(token), f"{token} is not a leader's rating", hint)
    return int(match[1]), int(match[2])


def gun(token: Token) -> Gun:
    """Return the calibre and barrel of 75, 75*, 75L or 88LL."""
    match = _match(r"(\d{1,3})(?:mm)?(\*|l{0,2})", token)
    if not match or not 12 <= int(match[1]) <= 800:
        hint = "write millimetres, from 12 to 800, and any barrel length: 75, 75*, 75L or 88LL."
        raise LineError(span(token), f"{token} is not a calibre", hint)
    return Gun(int(match[1]), _BARRELS[match[2]])


def pillbox(token: Token) -> tuple[int, ...]:
    """Return the capacity and the two TEMs of 1+5+7."""
    match = _match(r"([1-9])[-+](\d)[-+](\d)", token) or _match(r"([1-9])(\d)(\d)", token)
    if not match:
        hint = "write its capacity and its two TEMs, such as 1+5+7."
        raise LineError(span(token), f"{token} is not a pillbox's rating", hint)
    return tuple(map(int, match.groups()))


def mines(token: Token) -> tuple[int, ...]:
    """Return the factors of a minefield."""
    if not _match(r"[1-9]|1[0-2]", token):
        raise LineError(span(token), f"{token} is not a minefield's strength", "give a number from 1 to 12.")
    return (int(token),)


def single(token: Token) -> tuple[int, ...]:
    """Return the one number on a counter such as Residual FP."""
    if not _match(r"[1-9][0-9]?", token):
        raise LineError(span(token), f"{token} is not this counter's figure", "give a number from 1 to 99.")
    return (int(token),)


def calibre(token: Token) -> tuple[int, ...]:
    """Return the calibre on a counter such as an FFE."""
    if not _match(r"[1-9][0-9]{1,2}", token):
        raise LineError(span(token), f"{token} is not a calibre", "give it in millimetres, such as 100.")
    return (int(token),)


def dice(token: Token) -> Dice:
    """Return the DR of 5, or of 3+2 with the coloured die first."""
    if match := _match(r"([1-6])\+([1-6])", token):
        return Dice(int(match[1]) + int(match[2]), int(match[1]))
    if _match(r"[2-9]|1[0-2]", token):
        return Dice(int(token))
    hint = "give the Original DR, from 2 to 12, or the coloured and white dice, such as 3+2."
    raise LineError(span(token), f"two dice cannot roll {token}", hint)


def _match(pattern: str, token: Token) -> re.Match[str] | None:
    return re.fullmatch(pattern, token.lower().replace(" ", ""))
