"""ask first fire at a vehicle: the MP that it spends in each group's LOS, and where it is most exposed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from pyasl.asp.wording import points
from pyasl.game.decision import Decision
from pyasl.game.scene import Scene
from pyasl.model.ruling import percent
from pyasl.model.terms import Term
from pyasl.questions.fire.shots import Group, Shot, Stop, Views
from pyasl.questions.movement.travel import position_name

Entry = Mapping[str, Any]
Attacks = Callable[[Scene, list[Shot], Views], dict[Shot, tuple[Group, Decision]]]


class Passing(NamedTuple):
    """One group's attack after one expenditure of MP."""

    stop: Stop
    group: Group
    ruling: Decision
    seen: "_Count | None"  # None with no LOS


class _Count(NamedTuple):
    """The half MP that a vehicle has spent in a LOS."""

    key: str  # the detail that tells the rules: seen, seen_at_least or seen_throughout
    halves: int


def shots(
    scene: Scene, stops: Sequence[Stop], groups: Sequence[Group], at_first: tuple[str, int], attacks: Attacks
) -> list[Passing]:
    """Return each group's attack at each stop but the first, which is where the vehicle stands before it moves."""
    views: Views = {}
    attacks(scene, [Shot(_timed(stops[0], _Count("seen_throughout", 0)), group, False) for group in groups], views)
    sight = {shot.group: view for shot, view in views.items()}
    seen = {group: _after(sight.get(group), _Count(*at_first)) for group in groups}
    found = []
    for stop in stops[1:]:
        seen = {group: before._replace(halves=before.halves + stop.cost) for group, before in seen.items()}
        tried = [Shot(_timed(stop, seen[group]), group, False) for group in groups]
        ruled = attacks(scene, tried, views)
        for shot in tried:
            found.append(Passing(stop, *ruled[shot], seen[shot.group] if shot in views else None))
            seen[shot.group] = _after(views.get(shot), seen[shot.group])
    return found


def _after(view: Term | None, seen: _Count) -> _Count:
    """Return the count that goes on from a stop. It starts again where there is no LOS."""
    return seen if view == "yes" else _Count("seen" if view is None else "seen_at_least", 0)


def _timed(stop: Stop, seen: _Count) -> Stop:
    """Return the stop, with its vehicle having been in sight so long."""
    unit = stop.movers[0]
    others = (each for each in unit.details if each[0] != "seen")
    return stop._replace(movers=(replace(unit, details=(*others, (seen.key, seen.halves))),))


def position(scene: Scene, passing: Passing) -> dict[str, Any]:
    """Return the fields that say where the vehicle is in its move."""
    unit, seen = passing.stop.movers[0], passing.seen
    details = dict(unit.details)
    return {
        "action": passing.stop.action,
        "position": position_name(scene, unit),
        "mp": points(details["spent"]),
        "spent": points(details["spent_here"]),
        "seen": seen and {"seen": points(seen.halves), "seen_throughout": "throughout"}.get(seen.key),
    }


def where(shot: Entry) -> str:
    """Return the words for the moment of a shot."""
    return f"at {shot['position']}, after {shot['mp']} MP"


def most_exposed(entries: Sequence[Entry]) -> Entry | None:
    """Return the earliest of the shots that are likeliest to eliminate the vehicle, or else to hurt its crew."""
    worst = max(entries, key=_danger, default=None)
    return worst if worst and any(_danger(worst)) else None


def _danger(shot: Entry) -> tuple[Fraction, Fraction]:
    return Fraction(shot["odds"] or 0), Fraction(shot["break_odds"] or 0)


def prospects(shot: Entry, target: str) -> str:
    """Return the words for a shot's moment and its chance."""
    kill, hurt = _danger(shot)
    facing = f" against its {shot['facing']}" if shot["facing"] else ""
    roll = f"{shot['drm']:+d}{' To Hit' * (shot['hit_odds'] is not None)}{facing}"
    aim = f"eliminate {target}" if kill else f"harm those aboard {target}"
    return f"{where(shot)}: {roll}, a {percent(kill or hurt)} chance to {aim}"
