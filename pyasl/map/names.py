"""The printed names of hexes, such as G8 and AA5."""

import re

from pyasl.map.lattice import Hex

_NAME = re.compile(r"([a-z])(\1?)([0-9]{1,2})", re.ASCII)
_LETTERS = 26


def parse_hex(text: str) -> Hex | None:
    """Return the hex that a name without a board stands for, or None if it is not such a name."""
    match = _NAME.fullmatch(text.lower())
    return match and Hex(ord(match[1]) - ord("a") + _LETTERS * len(match[2]), int(match[3]))


def hex_name(place: Hex) -> str:
    """Return the name of a hex, without a board."""
    repeats, letter = divmod(place.column, _LETTERS)
    return f"{chr(ord('A') + letter) * (repeats + 1) or '?'}{place.row}"
