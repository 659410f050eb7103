"""Measure what the rules ask for: hexes, lines and attempts. See rules/schema/action.lp."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pyasl.asp.solver import World
from pyasl.game.facts import attempts
from pyasl.game.facts.cover import wall_neighbors
from pyasl.game.facts.sight import Sight
from pyasl.game.scene import Scene
from pyasl.game.stating import clearance_facts
from pyasl.map.lattice import Hex, Hexside, Vertex
from pyasl.model.situation import Location, Piece, Unit, hexes_of
from pyasl.model.terms import Compound, Fact, Term, ranked

_REQUESTS = ("survey/1", "look/2", "stage/3", "stage_with/3", "measure/2")

# What higher layers can measure: from all the subjects that the rules have named so far, to the facts about them.
INSTRUMENTS: dict[str, Callable[[Scene, Sequence[Compound]], list[Fact]]] = {}


class Survey:
    """The facts for one act or question, which grow until the rules ask for no more."""

    def __init__(self, scene: Scene, subjects: Iterable[Term], everyone: bool = False) -> None:
        self.scene = scene
        self._sight = Sight(scene)
        self._hexes = {place for subject in subjects for place in self._hexes_in(subject)}
        self._mustered = everyone
        self._measured: list[Fact] = []
        self._readings: dict[str, list[Fact]] = {}
        self._met: set[tuple[Term, ...]] = set()
        self._markers: dict[Location, Piece] = {}

    def solve(self, facts: Sequence[Fact], proved: tuple[str, ...], read: tuple[str, ...] = ()) -> list[World]:
        """Return the possible worlds, once everything that they ask for has been measured."""
        while True:
            worlds = self.scene.solve([*facts, *self._facts()], proved, (*read, *_REQUESTS))
            if not self._take(worlds):
                return worlds

    def attempt(self, name: Compound, attempt: attempts.Attempt) -> None:
        """Measure an attempt's lines, and add its facts under this name."""
        self._measured += attempts.own_facts(self.scene, self._sight, name, attempt)
        self._hexes.update(place for piece in (*attempt.actors, attempt.target) for place in hexes_of(piece))

    def _facts(self) -> Iterator[Fact]:
        scene = self.scene
        hexes = {place for place in self._hexes if place in scene.map}
        yield from self._measured
        yield from (fact for facts in self._readings.values() for fact in facts)
        yield from self._sight.facts(wall_neighbors(scene, hexes))
        yield from clearance_facts(scene.map, hexes)
        yield from (("present", word) for piece in scene.situation.pieces for word in (piece.kind, *piece.states))
        for piece in scene.situation.pieces if self._mustered else ():
            yield from scene.piece_facts(piece)

    def _take(self, worlds: list[World]) -> bool:
        """Measure whatever these worlds newly ask for, and return whether there was anything."""

        def rows(name: str) -> list[tuple[Term, ...]]:
            return sorted({(name, *row) for world in worlds for row in world.rows(name)} - self._met, key=ranked)

        surveys, looks, stages, parts = map(rows, ("survey", "look", "stage", "stage_with"))
        measures = rows("measure")
        self._met.update(surveys, looks, stages, measures)
        for tool in {row[1] for row in measures}:
            subjects = sorted((row[2] for row in self._met if row[:2] == ("measure", tool)), key=ranked)
            self._readings[tool] = INSTRUMENTS[tool](self.scene, subjects)
        known = self._mustered, len(self._hexes)
        for _, subject in surveys:
            self._mustered |= subject == "everyone"
            self._hexes.update(self._hexes_in(subject))
        for _, viewer, target in looks:
            lines = self._sight.between(self._piece(viewer), self._piece(target))
            self._measured += (("sightline", viewer, target, line.term) for line in lines)
        for _, name, method, target in stages:
            self._stage(name, method, target, [part[2:] for part in parts if part[1] == name])
        return bool(looks or stages or measures) or known != (self._mustered, len(self._hexes))

    def _stage(self, name: Compound, method: str, target: Term, parts: list[tuple[Term, ...]]) -> None:
        def values(role: str) -> list[Term]:
            return [value for key, value in parts if getattr(key, "name", key) == role]

        attempt = attempts.Attempt(
            method,
            tuple(unit for unit in map(self._piece, values("actor")) if isinstance(unit, Unit)),
            self.scene.who(target)[1] if method == "oba" and isinstance(target, Location) else self._piece(target),
            using=next(iter(values("using")), None),
            calibre=next(iter(values("shell")), None),
            origin=next(iter(values("origin")), None),
            points=tuple(values("point")),
            across=tuple(values("across")),
        )
        self.attempt(name, attempt)

    def _piece(self, term: Term) -> Piece:
        if isinstance(term, Location):
            if term not in self._markers:
                self._markers[term] = self.scene.marker(term)
            return self._markers[term]
        return self.scene.piece(term)

    def _hexes_in(self, term: Term) -> Iterator[Hex]:
        """Yield the hexes of every place and piece that a term mentions."""
        if isinstance(term, Hex):
            yield term
        elif isinstance(term, Location):
            yield term.hex
        elif isinstance(term, Compound) and (piece := self.scene.find(term)):
            yield from hexes_of(piece)
        elif isinstance(term, Compound | Hexside | Vertex | tuple):
            for part in term.arguments if isinstance(term, Compound) else term:
                yield from self._hexes_in(part)
