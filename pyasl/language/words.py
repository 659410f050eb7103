"""Splits a line into words, and tells what each could be from its shape."""

import re
from functools import lru_cache
from typing import NamedTuple

RESERVED = frozenset({"to", "from", "at", "by", "and", "blockhouse"})  # as names, they would make questions ambiguous
ANTI_TANK = "AT"  # but this, in capitals among small letters, is a name

_HEX = r"[a-z0-9]{0,12}[a-z][0-9]+"
_NEXT_HEX = rf"(?: *[-/] *{_HEX}|[-/][0-9]+)"
_END = r'(?![^\s,:"#])'
_WORD = re.compile(
    rf'#.*|"[^"]*"|[,:"]|{_HEX}{_NEXT_HEX}+{_END}|[0-9]+(?: +[-+] +[0-9]+)+{_END}|[^\s,:"#]+', re.IGNORECASE
)
_SHAPES = {
    shape: re.compile(pattern, re.IGNORECASE | re.ASCII)
    for shape, pattern in {
        "SHORT_LEVEL": r"l[0-4]",
        "HEX": _HEX,
        "SIDE": _HEX + _NEXT_HEX,
        "VERTEX": _HEX + _NEXT_HEX * 2,
        "NUMBER": r"[-+]?[0-9]+",
        "RATING": r"[0-9]{1,2}-[0-9]{1,2}",
        "FIGURES": r"[0-9]+(?:(?: *[-+] *[0-9]+)+|(?:mm)?(?:\*|ll?)?)",
        "ORDINAL": r"[0-9](?:st|nd|rd|th)",
        "FRACTION": r"[0-9]*(?:\.[0-9]+|\xbd)",
        "NUMBERS": r"(?:[0-9]+|-)(?:/(?:[0-9]+|-))+",
        "QUOTED": r'"[^"]*"',
    }.items()
}
_NAME = re.compile(r"\w[\w'./+*-]*")


class Word(NamedTuple):
    """A word as typed, its column, and its spelling for look-ups."""

    text: str
    column: int
    key: str

    @property
    def end_column(self) -> int:
        """The column just past the word."""
        return self.column + len(self.text)


def split(line: str) -> list[Word]:
    """Return the words of a line, without its comment. A hexside, a vertex or a quoted text is one word."""
    return [Word(text, match.start() + 1, key(text)) for match in _WORD.finditer(line) if (text := match[0])[0] != "#"]


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Return a word in lower case, with spaces for its hyphens and underscores."""
    return text.lower().replace("-", " ").replace("_", " ")


@lru_cache(maxsize=4096)
def shapes(text: str) -> tuple[str, ...]:
    """Return the grammar's terminals that a word has the shape of."""
    return tuple(shape for shape, pattern in _SHAPES.items() if pattern.fullmatch(text))


def could_be_name(text: str) -> bool:
    """Return whether a word is made of what a name may hold."""
    return _NAME.fullmatch(text) is not None


def listing(items: list[str], last: str = "and") -> str:
    """Return the items as a phrase: a, b and c."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
