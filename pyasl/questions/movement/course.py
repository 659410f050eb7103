"""Measure a path against the cheapest ways to the goals that the rules name. See rules/schema/course.lp."""

from collections.abc import Iterator, Sequence
from math import inf

from pyasl.game.decision import doubted
from pyasl.game.facts.movers import Movers, hex_of
from pyasl.game.paths import spent, spread
from pyasl.game.scene import Scene
from pyasl.game.survey import Survey
from pyasl.map.lattice import distance
from pyasl.model.questions import Who
from pyasl.model.situation import Location
from pyasl.model.terms import Fact, Term, encode, ranked
from pyasl.questions.movement.network import Network

_BOUND = "berserk"  # only a unit with this status has goals, and any other is spared the solve
_DETOUR = 8  # half MF for each hex of range: a way that is dearer than this is not looked for

Weights = dict[int, int]  # of each state that the path can be in


def course_facts(scene: Scene, named: Sequence[Who], places: Sequence[Term]) -> list[Fact]:
    """Return the facts for a path through these Places, or none if its movers may go where they like."""
    movers = Movers(scene, named)
    if not any(_BOUND in unit.states for unit in movers.units):
        return []
    facts: list[Fact] = [("course", number, place) for number, place in enumerate(places)]
    asked: list[Fact] = [("course_asked",), *(("mover", scene.term(unit)) for unit in movers.units)]
    survey = Survey(Scene(scene.situation, scene.rules, "deed"), [*map(scene.term, movers.units), *places])
    worlds = survey.solve([*facts, *asked], (), ("views_from/2", "bound_for/1"))
    views = {(frozenset(each.rows("views_from")), frozenset(each.rows("bound_for"))) for each in worlds}
    if len(views) != 1 or any("all" in doubted(each) for each in worlds):
        return [*facts, ("course_in_doubt",)]
    facts += (("in_view_from", *row) for row in worlds[0].rows("views_from"))
    network = Network(scene, named, roaming=False).set_out()
    walked = {hopeful: list(_walk(network, places, hopeful)) for hopeful in (True, False)}
    for (goal,) in sorted(worlds[0].rows("bound_for"), key=ranked):
        most = _DETOUR * (len(places) + distance(hex_of(places[0]), goal.hex))
        least, sure = ([_by(network, at, goal, most, hopeful) for at in walked[hopeful]] for hopeful in (True, False))
        for number in range(1, len(places)):
            kept, lost = sure[number] <= least[number - 1] < inf, least[number] > sure[number - 1]
            facts.append(("on_course", number, goal, "yes" if kept else "no" if lost else "unsure"))
    return facts


def _walk(network: Network, places: Sequence[Term], hopeful: bool) -> Iterator[Weights]:
    """Yield what the path has cost at each of its Places."""
    weights = dict.fromkeys(network.starts, 0)
    yield weights
    for place in map(encode, places[1:]):
        arcs = [(total + arc.weight, arc) for state, total in weights.items() for arc in network.out(state)]
        onward = [(total, arc.to) for total, arc in arcs if network.place(arc.to) == place and hopeful >= arc.risky]
        yield (weights := {state: total for total, state in sorted(onward, reverse=True)})


def _by(network: Network, weights: Weights, goal: Location, most: int, hopeful: bool) -> float:
    """Return the least whole cost of reaching a goal by way of these states."""
    there = encode(goal)
    tree = spread(network.out, weights, "", most, hopeful, lambda state: network.place(state) == there)
    return inf if tree.found is None else spent(tree.weights[tree.found])
