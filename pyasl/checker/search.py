"""Ground the rules once over all the choices of a frame, and let the solver find everything that can happen in it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import islice
from math import prod
from pathlib import Path

import clingo

from pyasl.asp.compiled import Pattern
from pyasl.asp.rulebase import RuleBase
from pyasl.checker.measuring import Gauge
from pyasl.checker.spaces import Choice, Frame
from pyasl.model.terms import Fact, atom

Event = tuple[str, ...]  # see probes/: its name, then its arguments

UNSETTLED = ("conflict", "gap")

_FEWEST = "#heuristic _pick(Choice). [1, false]"  # so that no model has a choice to spare
_SUM = "kernel/additive.lp"  # probes/additive.lp takes its place
_TOPIC = re.compile(r"\btopic(?=\b|_)")
_GOALS = ("doubt/1", "placement_barred/1", "no_location/1")
_PROBES = {
    "single": ("single",),
    "additive": ("keyed",),
    "best": ("keyed",),
    "prohibitive": ("keyed", "prohibitive"),
}


class Search:
    """The ground program of one frame."""

    def __init__(self, frame: Frame, rules: RuleBase, boards: Sequence[Path] = ()) -> None:
        self._choices: list[Choice] = []
        self._control: clingo.Control | None = None
        self.situations = 0
        gauge = Gauge(frame, rules, boards)
        usual = gauge.measure()
        if usual is None:
            return
        added: defaultdict[Fact, list[int]] = defaultdict(list)
        removed: defaultdict[Fact, list[int]] = defaultdict(list)
        lines, sizes = [], []
        for group in frame.groups:
            first = len(self._choices)
            for choice in group:
                if (measured := gauge.measure([choice])) and measured.facts != usual.facts:
                    for fact in measured.facts ^ usual.facts:
                        (removed if fact in usual.facts else added)[fact].append(len(self._choices))
                    self._choices.append(choice)
            lines.append(f"{{ _pick({first}..{len(self._choices) - 1}) }} 1.")
            sizes.append(len(self._choices) - first + 1)
        self.situations = prod(sizes)
        for fact in usual.facts:
            lines.append(f"{_atom(fact)} :- {', '.join(f'not _pick({each})' for each in removed[fact]) or '#true'}.")
        lines += (f"{_atom(fact)} :- _pick({each})." for fact, picks in added.items() for each in picks)
        given = frozenset(map(_pattern, (*usual.facts, *added))) | {("placement_asked/1", None)}
        self._control = clingo.Control(["--models=0", "--warn=none", "--heuristic=Domain"])
        self._control.add(_program(usual.rules, given, frame.space) + "\n".join(sorted(lines)))
        self._control.ground()

    def events(self) -> list[Event]:
        """Return every event that some situation brings about."""
        wanted = self._literals
        found: list[Event] = []
        if self._control and wanted:
            with self._control.solve(yield_=True) as models:
                for model in models:
                    found += [event for event, literal in wanted.items() if model.is_true(literal)]
                    wanted = {event: wanted[event] for event in wanted.keys() - found}
                    model.context.add_clause(sorted(wanted.values()))
        return sorted(found)

    def examples(self, event: Event, most: int) -> list[list[Choice]]:
        """Return some least ways to bring an event about: if possible, with no other conflict or gap to mask it."""
        literals = self._literals
        quiet = [-literal for other, literal in literals.items() if other != event and other[0] in UNSETTLED]
        found = self._least([literals[event], *quiet], most) or self._least([literals[event]], most)
        return [[self._choices[number] for number in numbers] for numbers in sorted(found, key=len)]

    def _least(self, assumptions: list[int], most: int) -> list[list[int]]:
        assert self._control
        picks, found = self._picks(), []
        with self._control.solve(assumptions=assumptions, yield_=True) as models:
            for model in islice(models, most):
                found.append([number for number, literal in picks.items() if model.is_true(literal)])
                model.context.add_clause([-picks[number] for number in found[-1]])
        return found

    def _picks(self) -> dict[int, int]:
        atoms = self._control.symbolic_atoms.by_signature("_pick", 1) if self._control else ()
        return {each.symbol.arguments[0].number: each.literal for each in atoms}

    @cached_property
    def _literals(self) -> dict[Event, int]:
        atoms = self._control.symbolic_atoms.by_signature("_event", 1) if self._control else ()
        return {_event(each.symbol.arguments[0]): each.literal for each in atoms if each.literal}


def _event(symbol: clingo.Symbol) -> Event:
    return (symbol.name, *(str(argument).strip('"') for argument in symbol.arguments))


@lru_cache(maxsize=1 << 14)
def _atom(fact: Fact) -> str:
    return atom(*fact)


def _pattern(fact: Fact) -> Pattern:
    return (f"{fact[0]}/{len(fact) - 1}", *(each if type(each) is str else None for each in fact[1:]))


@cache
def probe(name: str) -> str:
    """Return the text of a file of probes/."""
    return (files("pyasl.checker") / "probes" / f"{name}.lp").read_text("utf-8")


def _program(rules: RuleBase, given: frozenset[Pattern], space: str) -> str:
    """Return the rules that these facts can lead to a doubt by, and the probes that watch them."""
    goals = (*_GOALS, *(("reading/5", "attack/1") if space == "odds" else ()))
    chosen = sorted(rule for layer in rules.layers(given, goals) for rule in layer)
    lines = [rule.text for rule in chosen if rule.file != _SUM]
    for rule in chosen:
        if rule.clause:
            lines.append(f'_event(prevails("{rule.clause}")) :- {rule.text.partition(" :- ")[2] or "#true."}')
    speaking = {rule.text.partition("(")[0] for rule in chosen}
    summed = {rule.text.partition("(")[0] for rule in chosen if rule.file == _SUM}
    for topic, kind in rules.topics.items():
        probes = (*_PROBES[kind] * (f"{topic}_says" in speaking), *("additive",) * (topic in summed))
        lines += (_TOPIC.sub(topic, probe(name)) for name in probes)
    return "\n".join([*lines, probe("common"), probe("odds") * (space == "odds"), _FEWEST, "#show.\n"])
