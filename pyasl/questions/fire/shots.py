"""The shots of `ask first fire`, solved together wherever the rules say that they do not bear on each other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from pyasl.asp.proof import Prover
from pyasl.asp.solver import World
from pyasl.game import dice
from pyasl.game.decision import Decision, Doubt, Finding, decide, doubted
from pyasl.game.facts import attempts
from pyasl.game.facts.attempts import Attempt
from pyasl.game.scene import IMAGINED, Scene
from pyasl.game.survey import Survey
from pyasl.map.lattice import Hex, Hexside, ends
from pyasl.model import store
from pyasl.model.questions import Who
from pyasl.model.situation import Location, Situation, Unit
from pyasl.model.terms import Compound, Fact, Term, compound
from pyasl.questions.fire.odds import PROVED, Odds

_READ = (*dice.GOALS, "out_of_reach/2", "entangled/0", "left_open/1", "sight_of_mover/2")


class Stop(NamedTuple):
    """The movers at one step."""

    place: Term
    crossed: Hexside | None  # by this step
    entered_by: Hexside | None  # the way into this hex, which an earlier step may have taken
    by_road: bool
    movers: tuple[Unit, ...]  # as they are there
    origin: Hex
    action: str | None = None  # for a vehicle: what it has just spent MP on
    cost: int = 0  # of that, in half points


class Group(NamedTuple):
    """Firers that make one attack."""

    firers: tuple[Who, ...]
    using: str | None


class Shot(NamedTuple):
    """One group's attack at one step."""

    stop: Stop
    group: Group
    snap: bool


Views = dict[Shot, Term]  # for a shot at a vehicle that has a LOS: yes, or unsure


def rulings(
    scene: Scene, shots: Sequence[Shot], together: bool = True, views: Views | None = None
) -> dict[Shot, Decision]:
    """Return the ruling on each shot. If some firers are out of reach, its result is the Group of the rest."""
    views = {} if views is None else views
    found: dict[Shot, Decision] = {}
    for _, alike in groupby(sorted(shots, key=_weapon), _weapon):
        batch = list(alike)
        for each in [batch] if together and not any(map(_imagined, batch)) else [[shot] for shot in batch]:
            found |= _solved(scene, each, views)
    return found


def _weapon(shot: Shot) -> str:
    """Return what a shot is using. One grounding can hold only one such weapon."""
    return shot.group.using or ""


def _imagined(shot: Shot) -> bool:
    return any(isinstance(who, Location) for who in shot.group.firers) or (shot.stop.movers[0].id or 0) >= IMAGINED


def _solved(before: Scene, shots: list[Shot], views: Views) -> dict[Shot, Decision]:
    stops = list(dict.fromkeys(shot.stop for shot in shots))
    situation, movers = _staged(before.situation, stops)
    scene = Scene(situation, before.rules, "attempt")
    survey, tried = Survey(scene, ()), []
    facts: list[Fact] = [fact for number, stop in enumerate(stops) for fact in _arrival(number, stop, movers[stop])]
    for number, (stop, group, snap) in enumerate(shots):
        firers = tuple(scene.who(who)[1] for who in group.firers)
        points = ends(stop.crossed) if snap and stop.crossed else ()
        tried.append(Attempt("fire", firers, movers[stop][0], group.using, points=points))
        survey.attempt(attempts.term(number), tried[-1])
        facts += [("snap", attempts.term(number))] * snap
    worlds = survey.solve([*facts, *[("batched",)] * (len(shots) > 1)], PROVED, _READ)
    before.revised |= scene.revised
    if len(shots) > 1 and len(stops) > 1 and worlds and worlds[0].atoms("entangled"):
        parts = ([shot for shot in shots if shot.stop == stop] for stop in stops)
        return {shot: ruling for part in parts for shot, ruling in _solved(before, part, views).items()}
    for number, shot in enumerate(shots):
        seen = {tuple(world.rows_about("sight_of_mover", attempts.term(number))) for world in worlds}
        if any(seen):
            views[shot] = "yes" if seen == {(("yes",),)} else "unsure"
    unsure = _unsure(worlds, movers) if len(shots) > 1 else set()
    odds = {id(world): Odds(scene, world) for world in worlds}

    def prover(world: World) -> Prover:
        return odds[id(world)].prover

    def read(name: Compound, shot: Shot, attempt: Attempt, world: World) -> Finding | Doubt:
        return _finding(scene, odds[id(world)], world, name, shot, attempt)

    return {
        shot: _solved(before, [shot], views)[shot]
        if shot.stop in unsure
        else decide(worlds, prover, partial(read, attempts.term(number), shot, attempt))
        for number, (shot, attempt) in enumerate(zip(shots, tried, strict=True))
    }


def _staged(situation: Situation, stops: Sequence[Stop]) -> tuple[Situation, dict[Stop, list[Unit]]]:
    """Return the situation with the movers at the first stop, and a copy of them at each other one."""
    first = {unit.id: unit for unit in stops[0].movers}
    kept = {unit.id: unit for unit in situation.units} | first
    situation, movers = replace(situation, units=tuple(kept.values())), {stops[0]: list(stops[0].movers)}
    for stop in stops[1:]:
        for unit in stop.movers:
            situation = store.placed(situation, _copied(unit, situation.serial))
            situation = replace(situation, serial=situation.serial + 1)
        movers[stop] = list(situation.units[-len(stop.movers) :])
    return situation, movers


def _copied(unit: Unit, number: int) -> Unit:
    """Return a unit under another id, with its history."""
    term = compound("unit", number)
    since = tuple((compound(key.name, term, *key.arguments[1:]), event) for key, event in unit.since)
    return replace(unit, id=number, since=since)


def _arrival(number: int, stop: Stop, movers: Iterable[Unit]) -> Iterator[Fact]:
    for term in map(store.term_of, movers):
        yield from (("involved", term), ("arrived", term), ("at_stop", term, number), ("set_out", term, stop.origin))
        yield "entered_at", term, "road" if stop.by_road else "terrain"
        yield "entered_by", term, stop.entered_by or "none"


def _unsure(worlds: list[World], movers: dict[Stop, list[Unit]]) -> set[Stop]:
    """Return the stops whose shots must be solved one at a time, since something about them is unstated."""
    if len(worlds) != 1 or "all" in doubted(worlds[0]):
        return set(movers)
    stop_of: dict[Term, Stop] = {store.term_of(unit): stop for stop, units in movers.items() for unit in units}
    about = [getattr(fact, "arguments", (None,))[0] for (fact,) in worlds[0].rows("left_open")]
    return {stop_of[each] for each in about} if all(each in stop_of for each in about) else set(movers)


def _finding(scene: Scene, odds: Odds, world: World, name: Compound, shot: Shot, attempt: Attempt) -> Finding | Doubt:
    finding = odds.finding(name, attempt)
    if isinstance(finding, Doubt) or (shot.snap and finding.answer["legal"]):
        return finding
    if not finding.answer["legal"]:
        far, firers = world.rows_about("out_of_reach", name), zip(shot.group.firers, attempt.actors, strict=True)
        rest = tuple(who for who, unit in firers if (scene.term(unit),) not in far)
        return replace(finding, result=Group(rest, shot.group.using) if far and rest else None)
    figures = odds.figures(name)
    limits: dict[str, Any] = {
        "point": scene.say(figures["point"]),
        "shots_allowed": figures.get("shots_allowed"),
        "subsequent_first_fire": "subsequent_first_fire" in figures,
        "fpf": "fpf" in figures,
    }
    return replace(finding, answer={**finding.answer, **limits})
