"""ask moves: everywhere that a unit or stack can go in one Movement Phase."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from math import ceil
from typing import Any, NamedTuple

from pyasl.asp.solver import World
from pyasl.asp.wording import points
from pyasl.base.garbage import collector_paused
from pyasl.game.decision import Decision, Doubt, Finding
from pyasl.game.facts.movers import Movers, path_steps, place_name
from pyasl.game.paths import Arc, Link, Tree, spent, spread
from pyasl.game.scene import Mistake, Scene
from pyasl.map.codes import DEPRESSIONS
from pyasl.map.lattice import Hex, distance, hexside, within
from pyasl.model.questions import Moves
from pyasl.model.situation import Location
from pyasl.model.terms import atom, decode
from pyasl.questions.movement import doubts
from pyasl.questions.movement.network import Network, lacks_facing
from pyasl.questions.movement.tiles import home

_PROVED = ("plan/2", "edge/6", "last_resort/6", "refused/5")
_FURTHEST_GUESS = 8  # hexes taken in beyond a loose end


class _End(NamedTuple):
    """The cheapest way to a Place."""

    cost: int
    plan: str
    state: int
    tree: Tree


def check(scene: Scene, question: Moves) -> None:
    """Raise Mistake for a vehicle with no facing: each facing would have its own long answer."""
    for unit in Movers(scene, question.units).units:
        if lacks_facing(unit):
            detail = "its front vertex, as in: at H7-G8-H8" if unit.bypassing else "a facing, as in: facing H7-H8"
            raise Mistake(f"{unit.name} has no facing, and where it can go depends on that", f"give it {detail}")


@collector_paused()
def rule(scene: Scene, question: Moves) -> Decision:
    """Return the cheapest cost and path to each Location and Bypass position in reach, and those that are in doubt."""
    network = Network(scene, question.units, roaming=False)
    decision, borne_out = _decide(network.set_out())
    if borne_out:
        return decision
    # The proof has the movers in their place, and differs. So some rule looks further than tiles allow for.
    network = Network(scene, question.units, roaming=False)
    network.placed = True
    return _decide(network.set_out())[0]


def _decide(network: Network) -> tuple[Decision, bool]:
    """Return the decision, and whether its proof has every edge that it was meant to."""
    scene = network.scene
    if network.doubted:
        return scene.decide(network.movers.facts(network.near()), _PROVED, lambda _: Doubt(["all"])), True
    trees = _explore(network)
    hoped = best = _ends(network, trees, hopeful=True)
    if network.risky:
        trees = _search(network, hopeful=False)
        best = _ends(network, trees, hopeful=False)
    unsure = {
        place: next((arc for arc in end.tree.arcs_to(end.state) if arc.risky), None) or _way_out(network, end)
        for place, end in hoped.items()
        if place not in best or end.cost < best[place].cost
    }
    sure = {place: end for place, end in best.items() if place not in unsure}
    risky = {network.link(arc): arc for start in network.starts for arc in network.out(start) if arc.risky}
    resorts = {link.next: link for link in sorted(network.last_resorts, key=lambda link: -network.last_resorts[link])}
    unsure |= {place: risky[link] for place, link in resorts.items() if link in risky and place not in hoped}
    resorts = {place: link for place, link in resorts.items() if place not in best and place not in unsure}
    names = _Names(network)
    answer = _answer(network, names, sure, resorts.values())
    causes = doubts.causes(network, [network.link(arc) for arc in unsure.values()])
    for place in sorted(unsure, key=lambda place: (home(place), place)):
        known = best.get(place)
        way = {"cost": points(known.cost), "path": names.path(known)} if known else {"cost": None, "path": None}
        answer["doubtful"][names.place(place)] = causes[network.link(unsure[place])] | way
    used = _unlike(scene, ((network.link(arc), arc.cost) for arc in _arcs_used(sure.values())))
    refused = _unlike(scene, ((link, None) for link in _refusals(network, trees.values(), best)))
    edges = [link.atom("edge", cost) for link, cost in used.items()]
    grounds = [
        *(atom("plan", plan, network.plans[plan]) for plan in sorted({end.plan for end in sure.values()})),
        *edges,
        *(link.atom("last_resort", network.last_resorts[link]) for link in resorts.values()),
        *(link.atom("refused") for link in refused),
    ]
    finding, unproved = Finding(_verdict(network, answer), answer, grounds, deciding=grounds[:1]), set()

    def read(world: World) -> Finding:
        unproved.update(set(edges).difference(world.atoms("edge")))
        return finding

    links = (*used, *resorts.values(), *refused, *_unlike(scene, _descents(network, trees)))
    facts = network.tried((link.place, link.next) for link in links)
    return scene.decide(facts, _PROVED, read), not unproved


def _explore(network: Network) -> dict[str, Tree]:
    """Return what each plan might reach. The map is taken in as it is needed, in as few solves as may be."""
    start = network.unit.location.hex
    while True:
        trees = _search(network, hopeful=True)
        ends: dict[Hex, tuple[int, int]] = {}
        for plan, tree in trees.items():
            for state in tree.weights.keys() - network.arcs.keys():
                place, cost = network.place(state), spent(tree.weights[state])
                left = network.plans[plan] - cost
                if left > 0 or not (isinstance(decode(place), Location) or place in network.no_stop):
                    ends[home(place)] = max(ends.get(home(place), (0, 0)), (left, cost))
        if not ends:
            return trees
        # Guess how much further each loose end leads, from its pace so far. A short guess only costs another round.
        radii = {place: ceil(left * distance(start, place) / max(cost, 1)) for place, (left, cost) in ends.items()}
        network.take_in(
            {near for place, far in radii.items() for near in within(place, min(max(far - 1, 0), _FURTHEST_GUESS))}
        )


def _search(network: Network, hopeful: bool) -> dict[str, Tree]:
    starts = dict.fromkeys(network.starts, 0)
    return {plan: spread(network.at_hand, starts, plan, most, hopeful) for plan, most in network.plans.items()}


def _ends(network: Network, trees: dict[str, Tree], hopeful: bool) -> dict[str, _End]:
    """Return the cheapest way to each Place but the start, where a move can end or can go on to an end."""
    best: dict[str, _End] = {}
    for plan in sorted(trees, key=network.plans.__getitem__):
        tree = trees[plan]
        for state in tree.order:
            place, cost = network.place(state), spent(tree.weights[state])
            if place not in best or cost < best[place].cost:
                end = _End(cost, plan, state, tree)
                if place not in network.no_stop or _onward(network, end, hopeful).found is not None:
                    best[place] = end
    for state in network.starts:
        best.pop(network.place(state), None)
    return best


def _onward(network: Network, end: _End, hopeful: bool) -> Tree:
    """Return the search from a Place where a move cannot end, for one where it can."""
    start, most = {end.state: end.tree.weights[end.state]}, network.plans[end.plan]
    return spread(network.at_hand, start, end.plan, most, hopeful, lambda to: network.place(to) not in network.no_stop)


def _way_out(network: Network, end: _End) -> Arc:
    """Return the arc in doubt that a mover needs to go on from a Place where it cannot stop."""
    tree = _onward(network, end, hopeful=True)
    assert tree.found is not None
    return next(arc for arc in tree.arcs_to(tree.found) if arc.risky)


def _arcs_used(ends: Iterable[_End]) -> Iterator[Arc]:
    seen: set[tuple[str, int]] = set()
    for _, plan, state, tree in ends:
        arcs = []
        while state in tree.last and (plan, state) not in seen:
            seen.add((plan, state))
            arcs.append(tree.last[state])
            state = arcs[-1].source
        yield from reversed(arcs)


def _refusals(network: Network, trees: Iterable[Tree], best: dict[str, _End]) -> Iterator[Link]:
    """Yield the refusals that help to explain the answer: not so if the mover gets there as cheaply another way."""
    names, seen = network.states.listed, set()
    for state in (state for tree in trees for state in tree.order):
        place = names[state][0]
        for following, how in network.refused(state):
            there = names[following][0]
            if (place, there, how) not in seen:
                seen.add((place, there, how))
                if there not in best or place not in best or best[there].cost > best[place].cost:
                    yield Link(*names[state], *names[following], how)


def _descents(network: Network, trees: dict[str, Tree]) -> Iterator[tuple[Link, None]]:
    """Yield the steps into Depressions from where points are left, paid for or not, for the rules to remark on."""
    sunk = cache(lambda place: not {*network.scene.map.ground(home(place)).terrain}.isdisjoint(DEPRESSIONS))
    for plan, tree in trees.items():
        for state in tree.order:
            if spent(tree.weights[state]) < network.plans[plan] and state in network.arcs:
                yield from ((network.link(arc), None) for arc in network.out(state) if sunk(network.place(arc.to)))


def _unlike(scene: Scene, links: Iterable[tuple[Link, int | None]]) -> dict[Link, int | None]:
    """Return one link of each kind. Links are alike if they cost the same, and cross and enter what looks the same."""
    contents: defaultdict[Hex, set[object]] = defaultdict(set)
    for unit in scene.situation.units:
        contents[unit.location.hex].add((unit.kind, unit.nation, unit.states))
    for counter in scene.situation.counters:
        contents[counter.location.hex].add(counter.kind)
    sides = {counter.side for counter in scene.situation.counters if counter.side}

    @cache
    def look(here: Hex, there: Hex) -> object:
        side = hexside(here, there) if here != there else None
        ground = scene.map.ground(there)
        entered = ground.terrain, ground.level - scene.map.ground(here).level, frozenset(contents.get(there, ()))
        crossed = side and (scene.map.edge(side).features, side in sides)
        special = tuple((one.names(here), one.names(there), side in one.sides) for one in scene.situation.provisions)
        return entered, crossed, special

    kinds: dict[object, tuple[Link, int | None]] = {}
    for link, cost in links:
        kind = link.how, cost, type(decode(link.next)), look(home(link.place), home(link.next))
        kinds.setdefault(kind, (link, cost))
    return dict(kinds.values())


class _Names:
    """The words for Places and paths. Paths that start alike are worded once."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._paths: dict[tuple[str, int], tuple[list[str], list[Link]]] = {}  # with the links of the last step

    def place(self, printed: str) -> str:
        return place_name(self._network.scene, decode(printed))

    def path(self, end: _End) -> list[str]:
        arcs, state = [], end.state
        while state in end.tree.last and (end.plan, state) not in self._paths:
            arcs.append(end.tree.last[state])
            state = arcs[-1].source
        steps, run = self._paths.get((end.plan, state), ([], []))
        for arc in reversed(arcs):
            link = self._network.link(arc)
            if added := path_steps(self._network.scene, [link]):
                joined = (
                    path_steps(self._network.scene, [*run, link]) if run and home(link.place) == home(link.next) else ()
                )
                steps, run = ([*steps[:-1], *joined], [*run, link]) if len(joined) == 1 else ([*steps, *added], [link])
            self._paths[end.plan, arc.to] = steps, run
        return [*steps]


def _answer(network: Network, names: _Names, best: dict[str, _End], resorts: Iterable[Link]) -> dict[str, Any]:
    answer: dict[str, Any] = {"points": network.movers.points}
    answer |= {field: {} for field in ("reach", "paths", "bypass", "minimum_moves", "doubtful")}
    for place, end in sorted(best.items(), key=lambda each: (each[1].cost, home(each[0]), each[0])):
        name, cost, path = names.place(place), points(end.cost), names.path(end)
        if isinstance(decode(place), Location):
            answer["reach"][name], answer["paths"][name] = cost, path
        else:
            answer["bypass"][name] = {"cost": cost, "path": path, "may_stop": place not in network.no_stop}
    for link in resorts:
        entry = {"cost": points(network.last_resorts[link]), "path": path_steps(network.scene, [link])}
        answer["minimum_moves"][names.place(link.next)] = entry
    return answer


def _verdict(network: Network, answer: dict[str, Any]) -> str:
    count, skirts, unsure = len(answer["reach"]), len(answer["bypass"]), len(answer["doubtful"])
    found = f"{count or 'no'} Location{'s' * (count != 1)}"
    if skirts:
        found += f" and {skirts} Bypass position{'s' * (skirts != 1)}"
    more = f" for sure, and {unsure} more place{'s are' if unsure > 1 else ' is'} in doubt" if unsure else ""
    return f"MOVES: {network.movers.name} can reach {found} from {network.scene.say(network.movers.location)}{more}."
