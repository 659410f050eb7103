"""Find a short situation whose ruling cites a clause, among the examples and the rules' tests."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pyasl.api import Ruling, run_source
from pyasl.base.errors import InputError
from pyasl.base.files import cases, examples
from pyasl.language.source import from_text

_MOST_TRIED = 3
_CITING = re.compile(r"expect (clause|interpretation|overridden|needs|left out) (\S+)")
_NEEDS_FILES = re.compile(r"(boards?|overlay|rules) ")
_SLOW = re.compile(r"ask (route|seal|los from) ")


class Example(NamedTuple):
    """A situation with one question, and what pyasl says to it."""

    lines: list[str]
    verdict: str


def example(name: str) -> Example | None:
    """Return the shortest that cites a clause or an interpretation. One on a board is given if there is no other."""
    for _, lines in sorted(_scripts().get(name, ()))[:_MOST_TRIED]:
        if ruling := _ruling(lines):
            short = _without_bystanders(lines)
            other = _ruling(short) if short != lines else None
            same = other and (other.verdict, other.clauses) == (ruling.verdict, ruling.clauses)
            return Example(short if same else lines, ruling.verdict)
        if any(map(_NEEDS_FILES.match, lines)):
            return Example(lines, "To run this, you need its board.")
    return None


def _ruling(lines: list[str]) -> Ruling | None:
    try:
        return run_source(from_text("example", "\n".join(lines)), None, house_rules=False)[-1]
    except InputError:
        return None


def _without_bystanders(lines: list[str]) -> list[str]:
    """Return the lines, less those of the units that no other line names."""
    said = Counter(word for line in lines for word in set(re.findall(r"\w+", line)))
    return [line for line in lines if not (unit := re.match(r"(\w+):", line)) or said[unit[1]] > 1]


@cache
def _scripts() -> dict[str, list[tuple[tuple[bool, bool, int], list[str]]]]:
    """Return, for each name, the scripts that cite it, each with how poor an example it makes."""
    found = defaultdict(list)
    for text in (*examples().values(), *cases().values()):
        for how, name, lines in _citations(text):
            if not _SLOW.match(lines[-1]) and not any(line.startswith("rules ") for line in lines):
                indirect = how in ("overridden", "needs", "left out")
                found[name].append(((any(map(_NEEDS_FILES.match, lines)), indirect, sum(map(len, lines))), lines))
    return found


def _citations(text: str) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each citation that a file expects, with the lines that lead to its question and no other question."""
    opening: list[str] | None = None
    above: list[str] = []
    asked: list[str] = []
    for line in (each.partition("#")[0].strip() for each in text.split("\n")):
        if line.startswith("case "):
            opening = [each for each in above if not each.startswith("do ")] if opening is None else opening
            above = [*opening]
        elif cited := _CITING.match(line):
            yield cited[1], cited[2], asked
        elif line.startswith(("ask ", "do ")):
            asked = [*above, line]
            above += [line] * line.startswith("do ")
        elif line and not line.startswith("expect "):
            above.append(line)
