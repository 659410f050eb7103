"""The questions of the cases that ship with pyasl, each as a script of its own."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pyasl.base.files import cases, examples

Lines = tuple[str, ...]  # a script, whose last line is its question

_CITING = re.compile(r"expect (?:clause|overridden) (.+)")
_OPEN = re.compile(r"expect (?:status )?(?:not covered|conflict|needs)")
_NEEDS_FILES = re.compile(r"(?:boards?|overlay|rules) ")
_SEARCHES = re.compile(r"ask (?:route|seal|los from) ")


class Seed(NamedTuple):
    """One question, with all that is stated and done above it."""

    lines: Lines
    cites: frozenset[str]  # the clauses that its case expects of it
    open: bool  # its case expects no ruling

    @property
    def needs_files(self) -> bool:
        """Whether it is on a VASL board or has house rules."""
        return any(map(_NEEDS_FILES.match, self.lines))

    @property
    def usable(self) -> bool:
        """Whether it can be asked anywhere, and is no search of a whole map."""
        return not self.needs_files and not _SEARCHES.match(self.lines[-1])


def key_of(text: str) -> str:
    """Return a short name for a text."""
    return hashlib.blake2s(text.encode(), digest_size=5).hexdigest()


@cache
def seeds() -> dict[str, Seed]:
    """Return every question by its key, in the order of the files."""
    texts = (*cases().values(), *examples().values())
    return {key_of("\n".join(seed.lines)): seed for text in texts for seed in _seeds(text)}


def _seeds(text: str) -> Iterator[Seed]:
    opening: list[str] | None = None
    above: list[str] = []
    asked: list[tuple[Lines, list[str]]] = []
    for line in (each.partition("#")[0].strip() for each in text.split("\n")):
        if line.startswith("case "):
            opening = [each for each in above if not each.startswith("do ")] if opening is None else opening
            above = [*opening]
        elif line.startswith("expect "):
            asked[-1][1].append(line)
        elif line:
            if line.startswith(("ask ", "do ")):
                asked.append(((*above, line), []))
            above += [line] * (not line.startswith("ask "))
    for lines, expected in asked:
        cited = frozenset(match[1] for match in map(_CITING.match, expected) if match)
        yield Seed(lines, cited, any(map(_OPEN.match, expected)))
