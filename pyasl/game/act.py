"""The loop that carries out an action: permit, roll, change, and go on to whatever is due. It knows no rule.

Each act is one solve over the situation as it then stands. See rules/schema/action.lp.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyasl.asp.proof import Prover
from pyasl.asp.solver import MAX_WORLDS, World
from pyasl.game.decision import LEFT_OUT, Choice, Decision, Doubt, choices_of, doubted, outcome_of
from pyasl.game.rolls import Path, Rolls, Taken
from pyasl.game.scene import RollsWanting, Scene
from pyasl.game.survey import Survey
from pyasl.model import store
from pyasl.model.ruling import Reason, spoken
from pyasl.model.situation import Event, Situation
from pyasl.model.terms import Compound, Fact, Term, atom, decode, ranked

_PROVED = (
    "next/2", "due/2", "alongside/2", "news/1", "headline/1", "cites/1", "cause/1", "outcome/2", "called/1",
    "roll_meant/1",
)  # fmt: skip
_READ = ("rolls/2", "dispensable/1", "common/1", "provisional/0")
_MOST_ACTS = 2000
_DOUBTED = ("all", "deed")


class Item(NamedTuple):
    """An act that is due."""

    act: Term
    path: Path = ()
    proof: tuple[Reason, ...] = ()  # why it is due
    basis: Situation | None = None  # if it is simultaneous with the act that made it due: what that act saw
    facts: Sequence[Fact] = ()  # for the first act alone
    asks: str = "deed"


class Reading(NamedTuple):
    """What one roll of an act with several was found to mean."""

    steps: tuple[Reason, ...]
    act_end: int  # how long the proof was once that act was done


@dataclass(frozen=True)
class Branch:
    """One way that an action can go, given what is unstated."""

    opening: Decision  # the ruling on the action before any roll
    situation: Situation
    agenda: tuple[Item, ...]
    rolls: Rolls
    choices: Mapping[str, Choice] = field(default_factory=dict)
    proof: tuple[Reason, ...] = ()
    headline: str | None = None
    deciding: tuple[Reason, ...] = ()  # the reasons for the headline, or else for the first result
    rolled_at: tuple[int, ...] = ()  # for each roll that is taken, how long the proof then was
    readings: Mapping[int, Reading] = field(default_factory=dict)  # by the roll's place in the line
    news: tuple[Reason, ...] = ()
    outcomes: tuple[tuple[Term, Term], ...] = ()
    unsettled: tuple[Term, ...] = ()  # the acts that had no sure result

    @property
    def doubles(self) -> int:
        """How many of its rolls, given only as totals, it takes to be doubles."""
        return sum(fact.startswith("doubles(") and choice.option == "yes" for fact, choice in self.choices.items())


class Loop:
    """The acts of one `do`."""

    def __init__(self, scene: Scene, declared: Sequence[Fact], event: Event) -> None:
        self._scene, self._declared, self._event = scene, declared, event

    def run(self, branches: list[Branch]) -> list[Branch] | None:
        """Return the branches once nothing is due in any, or None if there are too many."""
        for _ in range(_MOST_ACTS):
            branches = _merged(branches) if any(item.path for item in branches[0].agenda) else branches
            if len(branches) > MAX_WORLDS:
                return None
            if not any(branch.agenda for branch in branches):
                return branches
            branches = [after for each in branches for after in (self._perform(each) if each.agenda else [each])]
        return None

    def _perform(self, branch: Branch, survey: Survey | None = None) -> Iterator[Branch]:
        """Yield what may come of a branch's next act."""
        item = branch.agenda[0]
        subjects = [item.act, *(fact[1:] for fact in self._declared if not item.path)]
        survey = survey or Survey(Scene(item.basis or branch.situation, self._scene.rules, item.asks), subjects)
        doing = (item.act.name, *item.act.arguments) if isinstance(item.act, Compound) else (item.act,)
        facts: list[Fact] = [("doing", *doing), ("underway",), *self._declared, *item.facts]
        facts += (("supposed", decode(fact), decode(choice.option)) for fact, choice in branch.choices.items())
        worlds = survey.solve([*facts, *branch.rolls.facts(item.path)], _PROVED, _READ)
        if not worlds or len(worlds) > MAX_WORLDS:
            yield _unsettled(branch, survey.scene, (Reason("missing", None, "Too much is left unstated."),))
            return
        wants = [_wanted(world, branch) for world in worlds]
        if wants[0] and len(set(wants)) == 1:
            yield from self._perform(self._rolled(branch, survey.scene, worlds[0], wants[0]), survey)
            return
        for world, wanted in zip(worlds, wants, strict=True):
            prover = survey.scene.prover(world)
            own = replace(branch, choices={**branch.choices, **choices_of(world, prover)})
            if wanted:
                yield from self._perform(self._rolled(own, survey.scene, world, wanted), survey)
            else:
                yield self._applied(own, survey.scene, world, prover)

    def _rolled(self, branch: Branch, scene: Scene, world: World, wanted: tuple[Term, ...]) -> Branch:
        """Return the branch with a roll taken. Raise RollsWanting if it cannot do without one that is not given."""
        (slot, dice), path = wanted, branch.agenda[0].path
        names = scene.prover(world).reasons([atom("called", slot)])
        holder = path[:-1] if (slot,) in world.rows("common") else path
        entry = Taken(holder, slot, re.sub("^The ", "the ", names[0].text) if names else scene.say(slot))
        if rolls := branch.rolls.take(entry, dice == "one"):
            return replace(branch, rolls=rolls, rolled_at=(*branch.rolled_at, len(branch.proof)))
        if (slot,) in world.rows("dispensable"):
            return replace(branch, rolls=branch.rolls.noting(entry))
        example = "dr 3" if dice == "one" else "4+3"
        if not branch.rolls.given.dice:
            hint = f"end the line with the roll, such as 'rolling {example}', or have it rolled with --roll."
            raise RollsWanting(f"this action needs its {'dr' if dice == 'one' else 'DR'}, for {entry.name}", hint)
        kind = "one die" if dice == "one" else "two dice"
        raise RollsWanting(f"this action needs another roll, for {entry.name}", f"add {kind}, as in 'then {example}'.")

    def _applied(self, branch: Branch, scene: Scene, world: World, prover: Prover) -> Branch:
        """Return the branch with its next act done, as this world has it."""
        item, *rest = branch.agenda
        if parts := [part for part in doubted(world) if part in _DOUBTED]:
            return _unsettled(branch, scene, outcome_of(world, prover, lambda _: Doubt(parts)).proof)
        causes = "".join(f". {each.text.removesuffix('.')} ({each.source})" for each in _why(world, prover, "cause"))
        event = replace(self._event, text=self._event.text + causes)
        due = [
            (row[0], name, row[1], prover.reasons([atom(name, *row)]))
            for name in ("due", "alongside")
            for row in world.rows(name)
        ]
        agenda = [
            Item(act, (*item.path, rank), proof, scene.situation if name == "alongside" else None)
            for rank, (_, name, act, proof) in enumerate(sorted(due, key=lambda each: ranked(each[:3])))
        ]
        news = [prover.reasons([atom("news", *row)])[:1] for row in sorted(world.rows("news"), key=ranked)]
        grounds = ("cites", "outcome", "next", "news", "headline", LEFT_OUT.partition("/")[0])
        proof = spoken(reason for name in grounds for reason in _why(world, prover, name))
        results = [atom("outcome", *row) for row in world.rows("outcome") if row[0] in ("result", "success")]
        whole = (*branch.proof, *item.proof, *proof) if proof or agenda else branch.proof
        readings = {
            each.number: Reading(steps, len(whole))
            for each in branch.rolls.taken
            if each.number not in branch.readings and (steps := prover.reasons([atom("roll_meant", each.slot)]))
        }
        return replace(
            branch,
            readings={**branch.readings, **readings},
            deciding=_why(world, prover, "headline") or branch.deciding or prover.reasons(results),
            situation=store.changed(branch.situation, [(key, value) for key, value in world.rows("next")], event),
            agenda=(*agenda, *rest),
            proof=whole,
            headline=next((each.text for each in _why(world, prover, "headline")), branch.headline),
            news=(*branch.news, *(found[0] for found in news if found)),
            outcomes=(*branch.outcomes, *((name, value) for name, value in world.rows("outcome"))),
        )


def _why(world: World, prover: Prover, name: str) -> tuple[Reason, ...]:
    return prover.reasons(world.atoms(name))


def _wanted(world: World, branch: Branch) -> tuple[Term, ...] | None:
    """Return the first slot that has no roll yet, and its dice. An act in doubt takes no roll."""
    if any(part in _DOUBTED for part in doubted(world)):
        return None
    had = {fact[1] for fact in branch.rolls.facts(branch.agenda[0].path) if fact[0] in ("thrown", "unrolled")}
    return min((row for row in world.rows("rolls") if row[0] not in had), key=ranked, default=None)


def _unsettled(branch: Branch, scene: Scene, reasons: tuple[Reason, ...]) -> Branch:
    """Return the branch with its next act passed over, as one that has no sure result."""
    item, *rest = branch.agenda
    arguments = item.act.arguments if isinstance(item.act, Compound) else ()
    whom = next((scene.say(each) for each in arguments if isinstance(each, Compound) and scene.find(each)), None)
    omitted = [replace(each, kind="left out") if each.kind == "missing" else each for each in reasons]
    doubt = f"What it does to {whom} is not settled." if whom else "Not all that follows is settled."
    return replace(
        branch,
        agenda=tuple(rest),
        proof=(*branch.proof, *omitted),
        news=(*branch.news, Reason("saying", None, doubt)),
        unsettled=(*branch.unsettled, item.act),
    )


def _merged(branches: list[Branch]) -> list[Branch]:
    """Return the branches; or if all have come to the same thing, one that supposes only what they all did."""

    def state(branch: Branch) -> object:
        told = branch.opening.status, branch.opening.answer, branch.outcomes, branch.unsettled
        return told, branch.rolls, [(item.act, item.path, item.basis) for item in branch.agenda], branch.situation

    first, *others = branches
    if any(state(each) != state(first) for each in others):
        return branches
    common = {
        fact: choice
        for fact, choice in first.choices.items()
        if all(each.choices.get(fact) == choice for each in others)
    }
    return [replace(first, choices=common)]
