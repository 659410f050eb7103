"""What a question is answered with."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

Status = Literal["ruled", "depends", "not covered", "conflict"]
Kind = Literal[
    "clause", "interpretation", "assumption", "condition", "event", "missing", "left out", "conflict", "saying",
    "absence",  # why a clause does not apply, which therefore is not among a ruling's clauses
]  # fmt: skip
# How much a step tells. The verdict cites one that decides. Only `--why` shows one that restates its premises, and an
# aside with whatever it alone rests on.
Weight = Literal["decides", "tells", "restates", "aside"]


@dataclass(frozen=True, eq=False)
class Reason:
    """One step of a proof, with the steps that it rests on and those that it overrode."""

    kind: Kind
    source: str | None  # a clause's number or an interpretation's name
    text: str
    because: tuple["Reason", ...] = ()
    overrides: tuple["Reason", ...] = ()
    weight: Weight = "tells"
    opens_with_name: bool = False  # so its first letter stays as it is in the middle of a sentence


@dataclass(frozen=True)
class Stage:
    """A step of a move, a roll, or a line of an attack's working, with the part of the proof that is about it."""

    heading: str  # of its table. The working has none
    label: str
    text: str
    reasons: tuple[Reason, ...] = ()
    said: tuple[Reason, ...] = ()  # those that the text has put in its own words
    field: str | None = None  # the field of the answer that it shows


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """An answer and its proof."""

    status: Status
    verdict: str
    answer: Mapping[str, Any] = field(default_factory=dict)
    proof: tuple[Reason, ...] = ()
    condition: str | None = None  # in one of a ruling's outcomes: when it applies
    stages: tuple[Stage, ...] = field(default=(), repr=False, compare=False)
    background: tuple[Reason, ...] = field(default=(), repr=False, compare=False)  # of the proof: what did not decide

    @property
    def clauses(self) -> tuple[str, ...]:
        """The clauses that the proof uses."""
        return _sources(walk(self.proof), "clause")

    @property
    def overridden(self) -> tuple[str, ...]:
        """The clauses that said otherwise, and gave way."""
        return _sources((lost for reason in walk(self.proof) for lost in reason.overrides), "clause")

    @property
    def interpretations(self) -> tuple[str, ...]:
        """The names of the readings that the proof relies on."""
        return _sources(walk(self.proof), "interpretation")

    @property
    def assumptions(self) -> tuple[str, ...]:
        """What was taken for granted because the situation does not say."""
        return tuple(dict.fromkeys(reason.text for reason in walk(self.proof) if reason.kind == "assumption"))

    @property
    def needs(self) -> tuple[str, ...]:
        """The rules that a question which is not covered would take."""
        return _sources(walk(self.proof), "missing")

    @property
    def left_out(self) -> tuple[str, ...]:
        """The rules that were not applied. Only a special rule in free text could change this answer."""
        return _sources(walk(self.proof), "left out")


@dataclass(frozen=True)
class Remedy:
    """Changes that together make an illegal action legal, and the ruling once they are made."""

    changes: tuple[str, ...]
    verdict: str
    clauses: tuple[str, ...]


def percent(chance: Fraction) -> str:
    """Return a chance as a fraction and a percentage."""
    return f"{chance} ({share(chance)})"


def share(chance: Fraction) -> str:
    """Return a chance as a percentage."""
    return f"{float(chance):.{1 if chance >= Fraction(1, 100) or not chance else 2}%}"


def leading(proof: Iterable[Reason]) -> list[Reason]:
    """Return the last steps of a proof that tell, where one that only restates gives way to its premises."""
    found: list[Reason] = []
    for step in proof:
        if step.kind == "saying" or step.weight == "restates":
            found += leading(step.because)
        elif step.weight != "aside":
            found.append(step)
    return found


def walk(proof: Iterable[Reason]) -> Iterator[Reason]:
    """Yield each step of a proof once, premises before what rests on them."""
    seen: set[Reason] = set()

    def visit(reasons: Iterable[Reason]) -> Iterator[Reason]:
        for reason in reasons:
            if reason not in seen:
                seen.add(reason)
                yield from visit(reason.because)
                yield reason

    return visit(proof)


def spoken(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    """Return reasons for a proof, where a sentence that is only for the verdict gives way to what it rests on."""
    return tuple(step for each in reasons for step in (spoken(each.because) if each.kind == "saying" else [each]))


def _sources(reasons: Iterable[Reason], kind: Kind) -> tuple[str, ...]:
    return tuple(dict.fromkeys(reason.source for reason in reasons if reason.kind == kind and reason.source))
