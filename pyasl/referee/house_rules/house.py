"""Turn a file of house rules into provisions, as an SSR has. Its text is only ever solved in a capped child process."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from pyasl.base.errors import InputError, Problem, Source, Span, printable
from pyasl.language.scope import closest
from pyasl.language.special import HIGHEST_NUMBER, RANGES, fault
from pyasl.map.errors import MapError
from pyasl.map.lattice import Hex, neighbors
from pyasl.model import vocabulary
from pyasl.model.situation import Provision, Situation
from pyasl.model.terms import Quoted, atom

SECONDS = 5
MEGABYTES = 512

# The public predicates: see docs/language.md.
GIVEN = ("hex/1", "terrain/2", "level/2", "adjacent/2", "month/1")
STATED = (
    "rule/2",
    "overrides/2",
    "tem/4",
    "hindrance/4",
    "blocks_los/4",
    "counts_as/4",
    "cost/5",
    "may/5",
    "may_not/5",
)

_LONGEST_WORDING = 300

Ranks = tuple[tuple[str, str], ...]


class _WrongValue(Exception):
    """A house rule states something that has no meaning."""


def house_rules(source: Source, situation: Situation) -> tuple[tuple[Provision, ...], Ranks]:
    """Return what a file provides on this map, and which of its rules override which. Raise InputError if faulty."""
    reply = _solved(source, "".join(f"{fact}." for fact in _facts(situation)))
    wordings: dict[str, str] = {}
    ranks = []
    places: defaultdict[Provision, set[Hex | None]] = defaultdict(set)
    for predicate, *values in sorted(reply["atoms"], key=lambda row: row[0] != "rule"):
        try:
            name = f"HR{_number(values[0], 0, HIGHEST_NUMBER)}"
            if predicate == "rule":
                if name in wordings or not 0 < len(text := str(values[1]).strip()) <= _LONGEST_WORDING:
                    raise _WrongValue(f"a rule has one wording, of up to {_LONGEST_WORDING} characters")
                wordings[name] = printable(text if text[-1] in ".!?" else f"{text}.")
                continue
            names = [name, f"HR{values[1]}"] if predicate == "overrides" else [name]
            if missing := [each[2:] for each in names if each not in wordings]:
                raise _WrongValue(f'there is no rule {missing[0]}: add rule({missing[0]}, "Its wording.")')
            if predicate == "overrides":
                ranks.append((name, names[1]))
                continue
            provision = _provision(Provision(name, "", wording=wordings[name]), predicate, values[1:-1])
            if trouble := fault(provision):
                raise _WrongValue(trouble)
            places[provision].add(_place(situation, values[-1]))
        except _WrongValue as wrong:
            shown = f"{predicate}({', '.join(map(str, values))})"
            raise _refusal(source, reply["lines"][f"{predicate}/{len(values)}"], 1, f"{shown}: {wrong}") from None
    if not wordings:
        raise _refusal(source, 0, 0, "this file states no house rule", 'start one with rule(1, "Its wording.").')
    provisions = (
        provision if None in hexes else replace(provision, hexes=frozenset(filter(None, hexes)))
        for provision, hexes in places.items()
    )
    slips = (Provision("HR", "note", value=each) for each in _slips(source, situation, reply["constants"]))
    return (*provisions, *slips), tuple(ranks)


def _slips(source: Source, situation: Situation, constants: list[tuple[int, str, int, str]]) -> Iterator[str]:
    """Yield a warning for each condition that can never hold. It is no error, since such files have always opened."""
    terrain = sorted(vocabulary.ENTRIES["terrain"])
    hexes = [f'"{situation.map.name(place)}"' for place in situation.map.hexes()]
    for line, predicate, place, text in constants:
        if (predicate, place) in (("month", 0), ("level", 1)):
            wrong, close = not text.lstrip("-").isdigit(), "a number"
        else:
            choices = terrain if (predicate, place) == ("terrain", 1) else hexes
            wrong, close = text not in choices, closest(text[:40], choices) or "another word"
        if wrong:
            where = f"{Path(source.name).name}, line {line}"
            yield printable(f"{where}: {predicate} is never {text[:40]}; did you mean {close}?")


def _facts(situation: Situation) -> Iterator[str]:
    board = situation.map
    names = {place: Quoted(board.name(place)) for place in board.hexes()}
    if situation.month:
        yield atom("month", situation.month)
    for place, name in names.items():
        ground = board.ground(place)
        yield from (atom("hex", name), atom("level", name, ground.level))
        yield from (atom("terrain", name, terrain) for terrain in ground.terrain)
        yield from (atom("adjacent", name, names[near]) for near in neighbors(place) if near in names)


@lru_cache(maxsize=16)
def _solved(source: Source, facts: str) -> dict[str, Any]:
    request: dict[str, object] = {"text": source.text, "facts": facts, "given": GIVEN, "stated": STATED}
    request |= {"memory": MEGABYTES << 20, "seconds": SECONDS}
    command = [sys.executable, "-P", str(Path(__file__).with_name("house_child.py"))]
    hint = "look for a rule that never stops, such as p(X+1) :- p(X)."
    try:
        done = subprocess.run(command, input=json.dumps(request).encode(), capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise _refusal(source, 0, 0, f"these rules were stopped at the time limit of {SECONDS} seconds", hint) from None
    if done.returncode:
        cause = f"these rules were stopped: they pass the memory limit of {MEGABYTES} MB, or are nested too deeply"
        raise _refusal(source, 0, 0, cause, hint)
    reply: dict[str, Any] = json.loads(done.stdout)
    if "errors" in reply:
        raise InputError(source, [_problem(source, *error) for error in reply["errors"]])
    return reply


def _provision(base: Provision, predicate: str, values: list[int | str]) -> Provision:
    features = {*vocabulary.FEATURES.values(), "any"}
    if predicate in ("cost", "may", "may_not"):
        base = replace(base, kind=_word(values[0], {*vocabulary.PARTIES.values(), "any"}))
        if predicate != "cost":
            form = _word(values[1], {"cross", "enter", "bypass", *(["set_up"] if predicate == "may_not" else [])})
            verdict = "allowed" if predicate == "may" else "barred"
            return replace(base, form=form, feature=_word(values[2], features), value=verdict)
        if not re.fullmatch(r"[0-9]{1,2}(\.5)?", str(values[2])):
            raise _WrongValue('a cost is a number up to 99, or a half such as "1.5"')
        return replace(base, form="cost", feature=_word(values[1], features), value=int(2 * float(values[2])))
    base = replace(base, feature=_word(values[0], features))
    if predicate == "counts_as":
        return replace(base, form="becomes", value=_word(values[1], features))
    if predicate == "blocks_los":
        return replace(base, form="obstacle", value=_word(values[1], {"yes", "no"}))
    return replace(base, form=predicate, value=_number(values[1], *RANGES[predicate]))


def _word(value: int | str, choices: set[str]) -> str:
    if value not in choices:
        close = closest(str(value)[:40], sorted(choices))
        raise _WrongValue(f"{value} cannot stand here" + (f"; did you mean {close}?" if close else ""))
    return str(value)


def _number(value: int | str, least: int, most: int) -> int:
    if not isinstance(value, int) or not least <= value <= most:
        raise _WrongValue(f"{value} is not a number from {least} to {most}")
    return value


def _place(situation: Situation, value: int | str) -> Hex | None:
    if value == "everywhere":
        return None
    try:
        place = situation.map.find(str(value)[:40])
    except MapError:
        place = None
    if place is None or place not in situation.map:
        raise _WrongValue(f'{value} is not a place: write everywhere, or a hex of the map such as "G8"')
    return place


def _problem(source: Source, line: int, column: int, cause: str, hint: str | None) -> Problem:
    if line > (last := len(lines := source.text.rstrip().split("\n"))):
        line, column = last, len(lines[-1]) + 1
    return Problem(Span(line, column, column + 1) if line else None, cause, hint)


def _refusal(source: Source, line: int, column: int, cause: str, hint: str | None = None) -> InputError:
    return InputError(source, [_problem(source, line, column, cause, hint)])
