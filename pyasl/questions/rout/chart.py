"""The steps and notes that the rules search for a rout. See rules/schema/shared/rout.lp."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pyasl.asp.solver import World
from pyasl.base.garbage import collector_paused
from pyasl.game.decision import DOUBT, doubted
from pyasl.game.facts.cover import wall_neighbors
from pyasl.game.facts.sight import Sight
from pyasl.game.paths import POINT, Arc, Tree, spent, spread
from pyasl.game.scene import Scene
from pyasl.map.lattice import distance
from pyasl.model.situation import Location, Unit
from pyasl.model.terms import Compound, Fact, Quoted, Term, atom, compound, decode, ranked
from pyasl.questions.movement import doubts
from pyasl.questions.movement.network import Network

_NOTES = "rout_remark/2"
_UNSTATED = "a fuller statement of the situation"
_KEPT: deque["_Chart"] = deque(maxlen=4)  # a rout is asked about, and then done, in one situation


def facts(scene: Scene, subjects: Sequence[Compound]) -> list[Fact]:
    """Return a unit's chart, with the lines to every Location that is named or has been before."""
    unit = scene.piece(subjects[0].arguments[0])
    assert isinstance(unit, Unit)
    with collector_paused():
        if (chart := next((each for each in _KEPT if each.is_for(scene, unit)), None)) is None:
            _KEPT.append(chart := _Chart(scene, unit))
        chart.view([unit.location, *(each.arguments[1] for each in subjects if each.name == "view")])
    return list(chart.facts)


class _Chart:
    """What has been measured for one unit in one situation."""

    def __init__(self, scene: Scene, unit: Unit) -> None:
        self._situation, self._rules, self._unit = scene.situation, scene.rules, unit
        self._viewed: set[Location] = set()
        gains: dict[tuple[Term, Term], int] = {}
        steps = list(_steps(self._scene(), unit, gains))
        while True:  # the MF that the notes show it to gain take it farther, where it may gain more
            places = sorted({unit.location, *(step[2] for step in steps)}, key=ranked)
            self.facts: list[Fact] = [("rout_charted",), *steps, *(("rout_place", place) for place in places)]
            self._foes = self._note_ground(places)
            if gains == (gains := self._gains()):
                break
            if len(steps) == len(steps := list(_steps(self._scene(), unit, gains))):
                break
        for foe in self._foes:
            far = scene.piece(foe).location.hex
            self.facts += (("rout_range", place, foe, distance(place.hex, far)) for place in places)

    def is_for(self, scene: Scene, unit: Unit) -> bool:
        """Return whether this is the chart of that unit there."""
        same = scene.rules is self._rules and unit.id == self._unit.id and scene.situation == self._situation
        return same and all(a.id == b.id for a, b in zip(scene.situation.units, self._situation.units, strict=True))

    def view(self, places: Iterable[Location]) -> None:
        """Note what the lines from the enemy to these Locations show."""
        new = [place for place in dict.fromkeys(places) if place not in self._viewed]
        if new and self._foes:
            self._note_lines(new)
        self._viewed.update(new)
        self.facts += (("rout_viewed", place) for place in new)

    def _gains(self) -> dict[tuple[Term, Term], int]:
        """Return the half MF that each step is noted to gain."""
        notes = (fact[1:] for fact in self.facts if fact[0] == "rout_note")
        return {
            (place, note.arguments[0]): note.arguments[1]
            for place, note in notes
            if isinstance(note, Compound) and note.name == "downhill"
        }

    def _scene(self) -> Scene:
        return Scene(self._situation, self._rules, "rout")

    def _ghost(self, scene: Scene, place: Location) -> Unit:
        """Return the unit itself if it is there, and otherwise one that stands in for it."""
        if place == self._unit.location:
            return self._unit
        ghost = Unit(self._unit.name, "squad", place, self._unit.nation, states=frozenset({"broken"}))
        scene.imagine(ghost)
        return ghost

    def _cast(self, scene: Scene, ghosts: Iterable[Unit]) -> Iterator[Fact]:
        yield "rout_for", scene.term(self._unit)
        yield from (("rout_ghost", scene.term(ghost)) for ghost in ghosts)
        yield from (fact for unit in self._situation.units for fact in scene.piece_facts(unit))

    def _note_ground(self, places: list[Location]) -> list[Compound]:
        """Note the terrain and the neighbours of these Locations, and return the enemies that the rules heed."""
        scene = self._scene()
        others = {each.location.hex for each in self._situation.units if each.nation != self._unit.nation}
        ghosts = [self._ghost(scene, at) for at in places if any(distance(at.hex, near) <= 1 for near in others)]
        given = [*scene.facts(place.hex for place in places), *self._cast(scene, ghosts)]
        worlds = scene.solve([*given, *(("rout_site", place) for place in places)], (), (_NOTES, "rout_heeds/1"))
        self._keep(worlds, places)
        return [foe for (foe,) in worlds[0].rows("rout_heeds")] if worlds else []

    def _note_lines(self, places: list[Location]) -> None:
        scene = self._scene()
        sight, ghosts = Sight(scene), [self._ghost(scene, place) for place in places]
        pairs = [(scene.piece(foe), ghost) for ghost in ghosts for foe in self._foes]
        sight.foresee(pairs)
        lines = [(foe, ghost, line.term) for foe, ghost in pairs for line in sight.between(foe, ghost)]
        given: list[Fact] = [("sightline", scene.term(foe), scene.term(ghost), line) for foe, ghost, line in lines]
        given += [*sight.facts(wall_neighbors(scene, (place.hex for place in places))), *self._cast(scene, ghosts)]
        worlds = scene.solve(given, (), (_NOTES,))
        parts = {part for world in worlds for part in doubted(world)}
        if len(places) > 1 and ("all" in parts or len(worlds) != 1):  # so that it falls only on those that cause it
            self._note_lines(places[: len(places) // 2])
            self._note_lines(places[len(places) // 2 :])
            return
        self._keep(worlds, places)
        unsure: list[tuple[Location, Term]] = [(ghost.location, line) for _, ghost, line in lines if line in parts]
        unsure += [(places[0], "all")] * ("all" in parts)
        traced = scene.solve(given, (DOUBT,)) if unsure else []
        for place, part in unsure:
            reasons = (each for world in traced for each in scene.prover(world).reasons([atom("doubt", part)]))
            self._doubt(place, next((each.source for each in reasons if each.source), _UNSTATED))

    def _keep(self, worlds: Sequence[World], places: Iterable[Location]) -> None:
        """Keep the notes that all the worlds agree on. A Location on which they differ is unsure."""
        notes = [set(world.rows("rout_remark")) for world in worlds]
        agreed = set.intersection(*notes) if notes else set()
        self.facts += (("rout_note", *row) for row in sorted(agreed, key=ranked))
        for place in sorted({row[0] for each in notes for row in each - agreed} if notes else places, key=ranked):
            self._doubt(place, _UNSTATED)

    def _doubt(self, place: Location, clause: str) -> None:
        self.facts.append(("rout_note", place, compound("unsure", Quoted(clause))))


def _reach(network: Network, most: int, gains: Mapping[tuple[Term, Term], int]) -> Tree:
    """Return the states where some of an allowance is left, if these steps add to it once they are paid for."""
    sources = dict.fromkeys(network.starts, 0)
    while True:
        tree = spread(network.out, sources, "ordinary", most - 1, hopeful=True)
        before = dict(sources)
        for arc in (arc for state in tree.order for arc in network.out(state) if gains):
            gain = gains.get((decode(network.place(arc.source)), decode(network.place(arc.to))))
            if gain and spent(paid := tree.weights[arc.source] + arc.weight) <= most:
                net = max(paid - gain * POINT, -most * POINT)
                if net < min(tree.weights.get(arc.to, paid), sources.get(arc.to, paid)):
                    sources[arc.to] = net
        if sources == before:
            return tree


def _steps(scene: Scene, unit: Unit, gains: Mapping[tuple[Term, Term], int]) -> Iterator[Fact]:
    """Yield the steps that the movement rules give from each Location that the unit's MF might take it beyond."""
    network = Network(scene, [unit.name], roaming=False).set_out()
    (_, most), *_ = scene.solve(network.movers.facts((), ()), (), ("rout_mf/2",))[0].rows("rout_mf")
    tree = _reach(network, most, gains)

    def place(state: int) -> Term:
        return decode(network.place(state))

    arcs: list[Arc] = [arc for state in tree.order for arc in network.out(state)]
    arcs = [arc for arc in arcs if isinstance(place(arc.source), Location) and isinstance(place(arc.to), Location)]
    arcs = [arc for arc in arcs if place(arc.source) != place(arc.to)]  # a change of pose is no step of the chart
    causes = doubts.causes(network, [network.link(arc) for arc in arcs if arc.risky])
    for arc in arcs:
        if arc.risky:
            clause = next(iter(causes[network.link(arc)]["needs"]), _UNSTATED)
            yield "rout_unsure_step", place(arc.source), place(arc.to), max(arc.cost or 0, 1), Quoted(clause)
        else:
            yield "rout_step", place(arc.source), place(arc.to), arc.cost, decode(arc.how).arguments[0]
