"""Find the counters that could not be where they are put, and the Locations that do not exist."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace

from pyasl.asp.rulebase import RuleBase
from pyasl.base.errors import Problem
from pyasl.game.scene import Mistake, Scene
from pyasl.game.stating import clearance_facts
from pyasl.map.features import Fence, Redrawing
from pyasl.map.lattice import Hex, neighbors
from pyasl.model.questions import Question, Setup
from pyasl.model.ruling import Reason
from pyasl.model.script import Amend, Draw, Place
from pyasl.model.situation import Location, Situation, Unit, hexes_of
from pyasl.model.terms import Fact, atom

_NO_FLOOR = "give a building its upper floors like this: stone building H7 levels 2"
_NO_PILLBOX = "for the ground or deck where it would stand, name the hex and level, as in: R21 level 1"


class Unchecked:
    """The counters of a case, and the hexes in which something has changed since they were last checked."""

    def __init__(self) -> None:
        self._placed: defaultdict[Hex, list[Place]] = defaultdict(list)
        self._changed: set[Hex] = set()

    def note(self, statement: Place | Draw, after: Situation) -> None:
        """Record a statement that bears on where counters may be, and has led to this situation."""
        if isinstance(statement, Place):
            statement = replace(
                statement, counter=(after.units if isinstance(statement.counter, Unit) else after.counters)[-1]
            )
            self._placed[statement.counter.location.hex].append(statement)
            self._changed.update(hexes_of(statement.counter))
        elif isinstance(statement.drawing, Redrawing):
            self._changed.update(self._placed)
        else:
            drawing = statement.drawing
            hexes = [place for side in drawing.sides for place in side] if isinstance(drawing, Fence) else drawing.hexes
            self._changed.update(near for place in hexes for near in (place, *neighbors(place)))

    def amended(self, situation: Situation, change: Amend) -> None:
        """Record a change to a counter, after which the units with it are checked again."""
        self.settle()
        self._changed.update(counter.location.hex for counter in situation.counters if counter.kind == change.kind)

    def settle(self) -> None:
        """Let what has been laid on the map so far stay, whatever play has since done to its ground."""
        for placed in self._placed.values():
            placed[:] = [each for each in placed if isinstance(each.counter, Unit)]

    def trust(self) -> None:
        """Take all that has been noted so far as checked."""
        self._changed.clear()

    def problems(self, situation: Situation, rules: RuleBase) -> Iterator[Problem]:
        """Yield a problem for each impossible counter in the changed hexes."""
        hexes = sorted(self._changed & self._placed.keys())
        self._changed.clear()
        if not hexes:
            return
        scene = Scene(situation, rules, "placement")
        present = {piece.id: piece for piece in situation.pieces}  # a `do` may have changed some
        placed = {
            scene.term(each.counter): each
            for place in hexes
            for each in self._placed[place]
            if present.get(each.counter.id) == each.counter
        }
        facts: list[Fact] = [*scene.facts(hexes), *clearance_facts(scene.map, hexes)]
        facts += (("placement_asked", term) for term in placed)
        if not any(each.atoms("placement_barred") for each in scene.solve(facts, (), ("placement_barred/1",))):
            return  # as is usual, and then no proof is needed
        world = scene.solve(facts, ("placement_barred/1",))[0]
        for (term,) in world.rows("placement_barred"):
            if term in placed:
                reasons = scene.prover(world).reasons([atom("placement_barred", term)])
                hint = f"{reasons[0].source}: {rules.clauses[str(reasons[0].source)].text}"
                yield Problem(placed[term].span, _cited(reasons), hint)


def check_locations(scene: Scene, question: Question) -> None:
    """Raise Mistake if a question names a Location that is not there. Whether one may set up there is a question."""
    named = [place for place in _locations(question) if place.level or place.part]
    if named and not isinstance(question, Setup):
        facts = [*scene.facts(place.hex for place in named), *(("named", place) for place in named)]
        world = scene.solve(facts, ("no_location/1",))[0]
        if reasons := scene.prover(world).reasons(world.atoms("no_location")):
            enclosed = any(place.part in ("pillbox", "blockhouse") for (place,) in world.rows("no_location"))
            raise Mistake(_cited(reasons), _NO_PILLBOX if enclosed else _NO_FLOOR)


def _cited(reasons: tuple[Reason, ...]) -> str:
    return "; ".join(f"{reason.text.removesuffix('.')} ({reason.source})" for reason in reasons)


def _locations(value: object) -> Iterator[Location]:
    if isinstance(value, Location):
        yield Location(value.hex) if value.part == "wreck" else value
    elif isinstance(value, tuple):
        for item in value:
            yield from _locations(item)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _locations(getattr(value, field.name))
