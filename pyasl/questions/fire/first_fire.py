"""ask first fire: each group's shot at each step of a move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any

from pyasl.asp.wording import listed, points
from pyasl.game.decision import Decision
from pyasl.game.facts.movers import Route, action_name, hex_of, place_name
from pyasl.game.scene import Scene
from pyasl.game.verdict import with_clauses
from pyasl.map.lattice import hexside
from pyasl.model import store
from pyasl.model.questions import FirstFire
from pyasl.model.ruling import Outcome, Stage, percent
from pyasl.model.situation import Location, Unit
from pyasl.model.terms import Fact, Term, decode
from pyasl.questions.fire import moving_vehicle
from pyasl.questions.fire.shots import Group, Shot, Stop, Views, rulings
from pyasl.questions.movement import move

_SHOT_FIELDS = ("legal", "point", "column", "drm", "hit", "kill", "odds", "break_odds", "modifiers")
_LIMIT_FIELDS = ("shots_allowed", "subsequent_first_fire", "fpf", "residual_fp")
_SNAP_FIELDS = ("firepower", "column", "drm", "kill", "odds", "break_odds", "modifiers")
_ARMOR_FIELDS = ("hit_odds", "facing", "turret_facing", "hull_tk", "turret_tk", "hull_down")
_UNSURE = ("conflict", "not covered", "depends")
_Best = tuple[str, str]  # a shot's name among the parts, and the words for it


def check(scene: Scene, question: FirstFire) -> None:
    """Raise Mistake if the path skips a hex, or stays where it is."""
    move.check(scene, question.move)


def rule(scene: Scene, question: FirstFire, together: bool = True) -> Decision:
    """Return every shot along a legal path, or else the ruling on the move."""
    mover = Scene(scene.situation, scene.rules, "move")
    moved = move.follow(mover, question.move, must_stop=False)
    scene.revised |= mover.revised
    if not isinstance(moved.result, Route):
        return replace(moved, answer={**moved.answer, "shots": []}) if moved.status == "ruled" else moved
    stops, groups, seen = _plan(scene, question, moved.result)
    if stops[0].action:
        return _at_vehicle(scene, question, moved, moving_vehicle.shots(scene, stops, groups, seen, _attacks))
    tried = [
        Shot(stop, group, snap)
        for stop in stops
        for group in groups
        for snap in (False, True)[: 1 + bool(stop.crossed)]
    ]
    found = _attacks(scene, tried, together=together)
    shots: list[dict[str, Any]] = []
    parts: list[tuple[str, Decision]] = []
    for stop, named in product(stops, groups):
        step, spent = place_name(scene, stop.place), dict(stop.movers[0].details)["spent_here"]
        group, shot = found[Shot(stop, named, False)]
        snap = found[Shot(stop, named, True)][1] if stop.crossed else None
        entry: dict[str, Any] = {"step": step, "firers": [*map(scene.name, group.firers)], "using": group.using}
        entry |= {"spent": points(spent), **_fields(shot, (*_SHOT_FIELDS, *_LIMIT_FIELDS))}
        shots.append(entry | {"snap_shot": _snap_fields(scene, stop, snap)})
        parts.append((_shot_name(entry), shot))
        parts += [(_snap_name(entry), snap)] if snap else []
    target = scene.name(question.move.units[0])
    return _summed_up(moved, {"shots": shots}, target, parts, _best(shots, target))


def _at_vehicle(scene: Scene, question: FirstFire, moved: Decision, found: list[moving_vehicle.Passing]) -> Decision:
    """Return every shot at a vehicle, and where it is most exposed."""
    shots: list[Mapping[str, Any]] = [
        {"step": place_name(scene, each.stop.place), "firers": [*map(scene.name, each.group.firers)]}
        | {"using": each.group.using, **moving_vehicle.position(scene, each), "snap_shot": None}
        | _fields(each.ruling, (*_SHOT_FIELDS, *_LIMIT_FIELDS, *_ARMOR_FIELDS))
        for each in found
    ]
    names = [f"the shot by {firers_name(shot)} {moving_vehicle.where(shot)}" for shot in shots]
    parts = [(name, each.ruling) for name, each in zip(names, found, strict=True)]
    target, worst = scene.name(question.move.units[0]), moving_vehicle.most_exposed(shots)
    answer = {"shots": shots, "most_exposed": worst and worst["step"]}
    best = worst and (names[shots.index(worst)], f"by {firers_name(worst)} {moving_vehicle.prospects(worst, target)}")
    decision = _summed_up(moved, answer, target, parts, best or None)
    if decision.status != "ruled":
        return decision
    if worst:
        return replace(decision, verdict=f"{decision.verdict} {target} is most exposed in {worst['step']}.")
    if any(shot["legal"] for shot in shots):
        return replace(decision, verdict=f"NO EFFECT: none of the shots that these units have can harm {target}.")
    return decision


def firers_name(shot: Mapping[str, Any]) -> str:
    """Return who makes a shot, and with what."""
    return listed(shot["firers"]) + (f" using {shot['using'].replace('_', ' ')}" if shot["using"] else "")


def _plan(scene: Scene, question: FirstFire, route: Route) -> tuple[list[Stop], list[Group], tuple[str, int]]:
    """Return the movers at each step, the attacks that the firers make, and how long a vehicle has been in sight."""
    planning = Scene(scene.situation, scene.rules, "arrival")
    firers = {who: planning.who(who) for who in dict.fromkeys(question.firers)}
    order = {term: position for position, (term, _) in enumerate(firers.values())}
    movers = [replace(unit, id=term.arguments[0]) for term, unit in map(planning.who, question.move.units)]
    links = [(decode(link.place), decode(link.next), cost, by_road) for link, cost, by_road in route.legs]
    hexes = [unit.location.hex for unit in (*movers, *(unit for _, unit in firers.values()))]
    driving = movers[0].mp is not None
    facts: list[Fact] = [*planning.facts([*hexes, *(hex_of(here) for _, here, _, _ in links if driving)])]
    facts += (("walks_as", number, decode(leg.link.next_pose)) for number, leg in enumerate(route.legs) if driving)
    facts += (("defender", *each) for each in order.items())
    facts += (("set_off", store.term_of(unit)) for unit in movers)
    for number, (_, here, cost, _) in enumerate(links):
        facts.append(("walks", number, _location(here), "none" if here == _location(here) else here.arguments[1], cost))
        for step in (step for step in question.move.steps if step.location == here):
            facts += (("walks_with", number, word) for word in (*step.manners, *["terrain_cost"] * step.terrain_cost))
    world = planning.solve(facts, (), ("fires_with/3", "on_arrival/4", "seen_at_first/2"))[0]

    def arrived(unit: Unit, number: int) -> Unit:
        rows = world.rows_about("on_arrival", number)
        piece = store.revised(unit, [(key, value) for term, key, value in rows if term == store.term_of(unit)])
        assert isinstance(piece, Unit)
        return piece

    stops, entered_by = [], None
    for number, (last, here, cost, by_road) in enumerate(links):
        crossed = hexside(hex_of(last), hex_of(here)) if hex_of(last) != hex_of(here) else None
        entered_by = crossed or entered_by
        there = tuple(arrived(unit, number) for unit in movers)
        if driving and (cost or here != last):
            action = "enter" if here != last else action_name(scene, route.legs[number].link)
            stops.append(Stop(here, None, entered_by, by_road, there, movers[0].location.hex, action, cost))
        elif here != last:
            stops.append(Stop(here, crossed, entered_by, by_road, there, movers[0].location.hex))
    rows = world.rows("fires_with")
    keys = sorted({row[1:] for row in rows}, key=lambda key: (order[key[0]], key[1] != "none", key[1]))
    groups = [
        Group(
            tuple(who for who, (term, _) in firers.items() if (term, first, weapon) in rows),
            None if weapon == "none" else weapon,
        )
        for first, weapon in keys
    ]
    if driving:
        stops.insert(0, Stop(links[0][0], None, None, False, tuple(movers), movers[0].location.hex, "wait"))
    return stops, groups, next(((key, halves) for key, halves in world.rows("seen_at_first")), ("seen", 0))


def _location(place: Term) -> Location:
    return place if isinstance(place, Location) else Location(hex_of(place))


def _attacks(
    scene: Scene, shots: list[Shot], views: Views | None = None, together: bool = True
) -> dict[Shot, tuple[Group, Decision]]:
    """Return each attack, without any members that the target is too far for."""
    found = rulings(scene, shots, together, views)
    fewer = {shot: shot._replace(group=each.result) for shot, each in found.items() if isinstance(each.result, Group)}
    again = rulings(scene, list(fewer.values()), together)
    return {shot: (shot.group, each) for shot, each in found.items()} | {
        shot: (rest.group, again[rest]) for shot, rest in fewer.items() if again[rest].answer.get("legal") is not False
    }


def _fields(outcome: Outcome, names: Sequence[str]) -> dict[str, Any]:
    """Return an attack's status and these fields of its answer. One that is not a sure shot also says why."""
    fields = {"status": outcome.status, **{name: outcome.answer.get(name) for name in names}}
    if isinstance(outcome, Decision) and outcome.outcomes:
        fields["outcomes"] = [{"condition": each.condition, **_fields(each, names)} for each in outcome.outcomes]
    if outcome.status != "ruled":
        return fields | {"why": outcome.verdict}
    if outcome.answer["legal"]:
        return fields
    reasons = (each for ban in outcome.proof for each in (ban, *ban.because))
    return fields | {"why": " ".join(dict.fromkeys(each.text for each in reasons))}


def _snap_fields(scene: Scene, stop: Stop, snap: Decision | None) -> dict[str, Any] | None:
    if snap is None or snap.answer.get("legal") is False:
        return None
    return {"hexside": scene.say(stop.crossed), **_fields(snap, _SNAP_FIELDS)}


def _summed_up(
    moved: Decision, answer: Mapping[str, Any], target: str, parts: list[tuple[str, Decision]], best: _Best | None
) -> Decision:
    """Return the decision on all the shots. It is only as sure as the least sure, and explains only the best."""
    proof = (*moved.proof, *(reason for _, part in parts for reason in part.proof))
    decision = Decision(status="ruled", verdict="", answer={"legal": True, **answer}, proof=proof)
    if best:
        shot = next(part for name, part in parts if name == best[0])
        decision = replace(decision, stages=(Stage("The best shot", "", "", shot.proof),), background=proof)
    for status in _UNSURE:
        if unsure := [(name, part) for name, part in parts if part.status == status]:
            name, first = unsure[0]
            outcomes = tuple(
                replace(each, condition=f"{each.condition} ({name})") for name, part in unsure for each in part.outcomes
            )
            rest = f" Of the sure shots, the best is {best[1]}." if best else ""
            verdict = f"{first.verdict} That is for {name}.{rest}"
            return replace(decision, status=first.status, verdict=verdict, outcomes=outcomes)
    if best:
        return replace(decision, verdict=with_clauses(f"BEST SHOT: {best[1]}.", shot.deciding, shot.proof))
    none = f"NO SHOT: the move is legal, and none of these units can fire at {target} on the way."
    return replace(decision, verdict=with_clauses(none, proof[len(moved.proof) :]), background=proof)


def _best(shots: Sequence[Mapping[str, Any]], target: str) -> _Best | None:
    """Return the earliest of the shots that are likeliest to break or kill."""
    options = []
    for shot in shots:
        if snap := shot["snap_shot"]:
            options.append((snap, _snap_name(shot), f"by {firers_name(shot)}, as a Snap Shot at {snap['hexside']}"))
        options.append((shot, _shot_name(shot), f"by {firers_name(shot)} at {shot['step']}"))
    sure = [option for option in options if option[0]["break_odds"]]
    if not sure:
        return None
    attack, name, words = max(sure, key=lambda option: Fraction(option[0]["break_odds"]))
    roll = " To Hit" if any(each["roll"] == "to hit" for each in attack["modifiers"]) else ""
    chance = f"a chance of {percent(Fraction(attack['break_odds']))} to break or kill {target}"
    return name, f"{attack['column']} FP {attack['drm']:+d}{roll} {words}, with {chance}"


def _shot_name(shot: Mapping[str, Any]) -> str:
    return f"the shot by {firers_name(shot)} at {shot['step']}"


def _snap_name(shot: Mapping[str, Any]) -> str:
    return f"the Snap Shot by {firers_name(shot)} on the way into {shot['step']}"
