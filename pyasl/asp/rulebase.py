"""The rule base, and the slice of it that a question needs."""

import marshal
from collections.abc import Callable
from functools import cache, cached_property, lru_cache

from pyasl.asp.compiled import Clause, Compiled, Interpretation, Pattern, Rule
from pyasl.asp.packing import Packed
from pyasl.asp.shipped import shipped
from pyasl.asp.slicing import Slice, sliced
from pyasl.asp.staging import Stages
from pyasl.base.cache import Shelf, digest

_SLICES = Shelf("slices", in_memory=1 << 18, on_disk=1 << 20)
_SHELVED = 32  # a run's first slices are kept on disk. For later ones, that would cost more than it saves


class RuleBase:
    """Compiled rules, indexed so that clingo is given only those that can bear on a question."""

    def __init__(self, source: Compiled | Packed, dropped: frozenset[int] = frozenset()) -> None:
        self._packed = source if isinstance(source, Packed) else Packed.of(source)
        self._dropped = dropped
        self._shelved = 0 if isinstance(source, Packed) and not dropped else _SHELVED
        self.stages = lru_cache(maxsize=256)(self._stages)
        self._slice = lru_cache(maxsize=512)(self._sliced)

    def __reduce__(self) -> tuple[type["RuleBase"], tuple[Packed, frozenset[int]]]:
        return RuleBase, (self._packed, self._dropped)

    @cached_property
    def compiled(self) -> Compiled:
        """Everything in it."""
        rules = [self._packed.rule(at) for at in range(len(self._packed)) if at not in self._dropped]
        return self._packed.declared._replace(rules=rules)

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        """Each clause, by its number."""
        return {clause.number: clause for clause in self._packed.declared.clauses}

    @cached_property
    def interpretations(self) -> dict[str, Interpretation]:
        """Each interpretation, by its name."""
        return {each.name: each for each in self._packed.declared.interpretations}

    @property
    def inputs(self) -> list[str]:
        """The predicates that Python supplies."""
        return self._packed.declared.inputs

    @property
    def topics(self) -> dict[str, str]:
        """The kind of each topic."""
        return self._packed.declared.topics

    @cached_property
    def digest(self) -> bytes:
        """A key that differs between any two rule bases."""
        return digest(self._packed.digest + repr(sorted(self._dropped)).encode())

    def rule(self, number: int) -> Rule:
        """Return the rule with this id."""
        return self._packed.rule(self._packed.place(number))

    def without(self, dropped: Callable[[Rule], bool]) -> "RuleBase":
        """Return the same rule base less some rules."""
        places = (at for at in range(len(self._packed)) if dropped(self._packed.rule(at)))
        return RuleBase(self._packed, self._dropped.union(places))

    def program(self, given: frozenset[Pattern], goals: tuple[str, ...], traced: tuple[str, ...]) -> str:
        """Return a slice as the text of one program."""
        found, rule = self._slice(given, goals, traced), self._packed.rule
        texts = (rule(at).text for layer in found.layers for at in layer)
        shows = (f"#show {goal}." for goal in goals)
        return "\n".join(["#show.", *texts, *shows, *(rule(at).traces for at in found.traced), ""])

    def layers(self, given: frozenset[Pattern], goals: tuple[str, ...]) -> list[list[Rule]]:
        """Return a slice as layers of rules, none of which reads what a later one derives."""
        return [[*map(self._packed.rule, layer)] for layer in self._slice(given, goals, ()).layers]

    def reads(self, given: frozenset[Pattern], goals: tuple[str, ...]) -> set[Pattern]:
        """Return all that the rules can read on the way from facts of these patterns to the goals."""
        layers = self._slice(given, goals, ()).layers
        return {read for layer in layers for at in layer for read in self._packed.rule(at).reads}

    def _stages(self, given: frozenset[Pattern], goals: tuple[str, ...], traced: tuple[str, ...]) -> Stages:
        found, step = self._slice(given, goals, traced), self._packed.statement
        return Stages([[*map(step, layer)] for layer in found.layers], [*map(step, found.traced)], goals)

    def _sliced(self, given: frozenset[Pattern], goals: tuple[str, ...], traced: tuple[str, ...]) -> Slice:
        if self._shelved >= _SHELVED:
            return sliced(self._packed.index, given, goals, traced, self._dropped)
        self._shelved += 1
        key = digest(self.digest + repr((sorted(map(repr, given)), goals, traced)).encode())
        if (stored := _SLICES.get(key)) is not None:
            return Slice(*marshal.loads(stored))
        found = sliced(self._packed.index, given, goals, traced, self._dropped)
        _SLICES.put({key: marshal.dumps(tuple(found))})
        return found


@cache
def rule_base(interpretations: bool = True) -> RuleBase:
    """Return the rule base that ships with the package."""
    if not interpretations:
        return rule_base().without(lambda rule: rule.interpretation is not None)
    return RuleBase(shipped())
