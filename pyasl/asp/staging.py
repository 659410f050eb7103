"""Ground a slice of the rules in stages, leaving out what an empty predicate keeps from firing."""

from typing import NamedTuple

import clingo

from pyasl.asp.compiled import Rule
from pyasl.asp.given import Given

# To start a stage, clingo goes over all that came before. So only early ones pay for themselves.
_LARGE = 800  # statements in a slice
_EARLY_STAGES = {False: (2, 100), True: (4, 180)}  # by whether it is large: how many, and their least size
# A solve that derives this only names a roll, and is then made again. Nothing else of it needs a proof.
_PROVISIONAL, _NAMING = "provisional", "called/1"


class Statement(NamedTuple):
    """A rule, with the predicates that it touches, such as "terrain/2"."""

    text: str
    traces: str
    head: str  # empty for a constraint
    needs: frozenset[str]  # it cannot fire if one of these is empty
    names_read: frozenset[str]

    @classmethod
    def of(cls, rule: Rule) -> "Statement":
        """Return a rule's statement."""
        needs = frozenset(str(each[0]) for each in rule.needs)
        read = frozenset(str(each[0]).partition("/")[0] for each in rule.reads)
        return cls(rule.text, rule.traces, str(rule.head[0]) if rule.head else "", needs, read)


class Stages:
    """Some rules in layers, none of which reads what a later one derives, and then their traces."""

    def __init__(self, layers: list[list[Statement]], traced: list[Statement], goals: tuple[str, ...]) -> None:
        self._layers = layers
        self._traced = [each for each in traced if each.head != _NAMING]
        self._naming = [each for each in traced if each.head == _NAMING]
        self._names_read = {goal.partition("/")[0] for goal in goals}.union(
            *(each.names_read for layer in layers for each in layer)
        )
        self._shows = ["#show.", *(f"#show {goal}." for goal in goals)]

    def ground(self, control: clingo.Control, facts: Given) -> None:
        """Ground the facts, and every rule and trace that might fire."""
        given, dead, unseen = {str(pattern[0]) for pattern in facts.patterns}, set[str](), set[str]()
        texts, stage = [*self._shows, facts.program(self._names_read)], 0
        most, least_size = _EARLY_STAGES[sum(map(len, self._layers)) > _LARGE]
        for layer in self._layers:
            kept = [each for each in layer if dead.isdisjoint(each.needs)]
            texts += [each.text for each in kept]
            unseen.update(each.head for each in kept)
            if len(kept) < len(layer):
                dead |= {each.head for each in layer} - unseen - given
            if stage < most and len(texts) >= least_size:
                _ground(control, stage, texts, facts)
                dead |= _empty(control, unseen)
                texts, unseen, stage = [], set(), stage + 1
        _ground(control, stage, [*texts, *(each.traces for each in self._naming if dead.isdisjoint(each.needs))], facts)
        if self._traced and not _is_provisional(control):
            dead |= _empty(control, unseen)
            traces = [each.traces for each in self._traced if each.head not in dead and dead.isdisjoint(each.needs)]
            _ground(control, stage + 1, traces, facts)


def _ground(control: clingo.Control, stage: int, texts: list[str], facts: Given) -> None:
    if texts:
        control.add(f"stage{stage}", [], "\n".join(texts))
        control.ground([(f"stage{stage}", [])], facts)


def _is_provisional(control: clingo.Control) -> bool:
    found = control.symbolic_atoms[clingo.Function(_PROVISIONAL)]
    return found is not None and found.is_fact


def _empty(control: clingo.Control, predicates: set[str]) -> set[str]:
    """Return those of the predicates that have no atom so far, in any world."""
    atoms = control.symbolic_atoms
    parts = (predicate.partition("/") for predicate in predicates if predicate)
    return {f"{name}/{arity}" for name, _, arity in parts if next(atoms.by_signature(name, int(arity)), None) is None}
