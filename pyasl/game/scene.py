"""A situation as one question sees it: terms for its counters, facts for part of its map, and the way to decide."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from pyasl.asp.proof import Prover
from pyasl.asp.rulebase import RuleBase
from pyasl.asp.solver import World, solve
from pyasl.asp.wording import Wording
from pyasl.base.errors import Span
from pyasl.game.decision import DOUBT, LEFT_OUT, SUPPOSING, Decision, Reader, decide, doubted
from pyasl.game.stating import counter_facts, map_facts, scenario_facts, special_facts, unit_facts
from pyasl.map.lattice import Hex, neighbors
from pyasl.model import store
from pyasl.model.questions import Who
from pyasl.model.situation import Counter, Event, Location, Named, Piece, Situation, Unit
from pyasl.model.terms import Compound, Fact, Term, compound
from pyasl.model.vocabulary import having

IMAGINED = 100_000  # the ids of pieces that are there for one question only start here
_REVISED = "revised/1"
_FAR = frozenset(having("counters", "far"))


class Mistake(Exception):
    """A question cannot be asked as it stands."""

    def __init__(self, message: str, hint: str | None = None, span: Span | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.span = message, hint, span


class RollsWanting(Mistake):
    """The rolls of a `do` are too few, or do not say how the dice lay."""


class _Names(dict[Compound, str]):
    """The words for terms. A piece's are found when they are first wanted."""

    def __init__(self, scene: "Scene") -> None:
        self._scene = scene

    def get(self, term: Compound, default: Any = None) -> Any:
        if term not in self and (piece := self._scene.find(term)):
            self[term] = (isinstance(piece, Unit) and piece.name) or f"the {self._scene.say(piece.kind)}"
        return super().get(term, default)


class Scene:
    """What a question module works with."""

    def __init__(self, situation: Situation, rules: RuleBase, asks: str) -> None:
        self.situation = situation
        self.map = situation.map
        self.rules = rules
        self.asks = asks
        self.revised = False  # whether a rule was met on which the editions may differ
        self._terms: dict[int, Compound] = {}
        self._pieces: dict[Compound, Piece] = {}
        self._names = _Names(self)
        self._events: dict[tuple[int, str], Compound] = {}
        self._imagined: list[Piece] = []
        self._asked: list[Fact] = [("asks", asks)]
        self.wording = Wording(self.map, self._names)

    def say(self, term: Term, style: str | None = None) -> str:
        """Return a term in the player's words."""
        return self.wording.say(term, style)

    def name(self, who: Who) -> str:
        """Return a unit's name, or a Location's."""
        return who if isinstance(who, str) else self.say(who)

    def term(self, piece: Piece) -> Compound:
        """Return the term for a unit or counter."""
        if piece.id is not None:
            self._pieces.setdefault(term := store.term_of(piece), piece)
            return term
        if id(piece) not in self._terms:
            term = compound("unit" if isinstance(piece, Unit) else "counter", self._first_free + len(self._terms))
            self._terms[id(piece)], self._pieces[term] = term, piece
        return self._terms[id(piece)]

    @cached_property
    def _first_free(self) -> int:
        return max([IMAGINED, *(piece.id + 1 for piece in self.situation.pieces if piece.id)])

    @cached_property
    def _by_id(self) -> dict[int | None, Piece]:
        return {piece.id: piece for piece in (*(piece for piece, _ in self.situation.gone), *self.situation.pieces)}

    def imagine(self, piece: Piece) -> Compound:
        """Put a piece on the map for this question only, and return its term."""
        self._imagined.append(piece)
        return self.term(piece)

    def who(self, who: Who) -> tuple[Compound, Unit]:
        """Return a named unit and its term, or for a Location those of a new stand-in squad there."""
        if isinstance(who, Location):
            unit = Unit(f"a squad in {self.say(who)}", "squad", who, values=(4, 6, 7))
            self._asked.append(("stand_in", self.imagine(unit)))
        else:
            unit = self._named(who)
        self._asked.append(("involved", self.term(unit)))
        return self.term(unit), unit

    def piece(self, term: Compound) -> Piece:
        """Return the unit or counter that a term stands for."""
        return self._pieces.get(term) or self._by_id[term.arguments[0]]

    def find(self, term: Term) -> Piece | None:
        """Return the piece that a term stands for, on the map or gone from it, if it stands for one."""
        if isinstance(term, Compound) and term.name in ("unit", "counter"):
            return self._pieces.get(term) or self._by_id.get(term.arguments[0])
        return None

    def fallen(self, name: str) -> tuple[Unit, Event]:
        """Return a unit that has left the map, and the `do` that removed it."""
        for piece, event in self.situation.gone:
            if isinstance(piece, Unit) and piece.name.casefold() == name.casefold():
                return piece, event
        raise Mistake(f"there is no unit called {name}", "no earlier line has placed or created it.")

    def marker(self, place: Location) -> Counter:
        """Return something to draw a line to, in a Location that need hold nothing."""
        marker = Counter("marker", place)
        self.imagine(marker)
        return marker

    def _named(self, name: str) -> Unit:
        if unit := next((each for each in self.situation.units if each.name.casefold() == name.casefold()), None):
            return unit
        event = self.fallen(name)[1]
        raise Mistake(f"{name} is no longer on the map", f"it was eliminated on line {event.line}: {event.text}.")

    def around(self, hexes: Iterable[Hex]) -> list[Hex]:
        """Return these hexes and their neighbours, so far as they are on the map."""
        return sorted(
            near for near in {near for place in hexes for near in (place, *neighbors(place))} if near in self.map
        )

    def facts(self, hexes: Iterable[Hex]) -> Iterator[Fact]:
        """Yield the situation's facts for these hexes and their neighbours."""
        area = dict.fromkeys(self.around(hexes))
        yield from scenario_facts(self.situation)
        yield from special_facts(self.situation, area)
        yield from map_facts(self.map, area)
        yield from self._asked
        yield from (("since", key, self.event(event)) for key, event in self.situation.since)
        near = (piece for piece in self.situation.pieces if piece.location.hex in area or piece.kind in _FAR)
        for piece in [*near, *self._imagined]:
            yield from self.piece_facts(piece)
        for piece, event in self.situation.gone:
            if isinstance(piece, Counter) and piece.location.hex in area:
                yield "gone", piece.kind, piece.side or piece.location, self.event(event)

    def piece_facts(self, piece: Piece) -> Iterator[Fact]:
        """Yield a piece's facts, with the events that made them so."""
        term = self.term(piece)
        for fact in unit_facts(term, piece) if isinstance(piece, Unit) else counter_facts(term, piece):
            if not isinstance(fact[-1], Named):
                yield fact
            elif other := next((each for each in self.situation.units if each.name == fact[-1].name), None):
                yield *fact[:-1], self.term(other)
        yield from (("since", key, self.event(event)) for key, event in piece.since)
        if isinstance(piece, Unit) and (piece.id or 0) >= IMAGINED:
            yield "stand_in", term

    def event(self, event: Event) -> Compound:
        """Return the term for a `do` that changed something."""
        term = self._events.setdefault((event.line, event.text), compound("event", event.line, len(self._events)))
        self._names[term] = f"line {event.line}: {event.text}"
        return term

    def solve(self, facts: Iterable[Fact], proved: tuple[str, ...], read: tuple[str, ...] = ()) -> list[World]:
        """Return the possible worlds. Goals, such as "answer/2", are either to be proved or only to be read."""
        proved = (*proved, LEFT_OUT) if proved else ()
        facts, every = list(facts), tuple(dict.fromkeys((*proved, *read, DOUBT, SUPPOSING, _REVISED)))
        worlds = solve(self.rules, facts, every, (*proved, SUPPOSING) if proved else ())
        self.revised |= any(world.atoms("revised") for world in worlds)
        # Doubt is rare and its traces are many, so they are added only when there is some.
        if proved and any(map(doubted, worlds)):
            return solve(self.rules, facts, every, (*proved, SUPPOSING, DOUBT))
        return worlds

    def prover(self, world: World) -> Prover:
        """Return the means to explain a world's atoms."""
        house = {each.name: each.wording for each in self.situation.provisions if each.wording}
        return Prover(self.rules, world, self.wording, house)

    def decide(
        self, facts: Iterable[Fact], proved: tuple[str, ...], reader: Reader, read: tuple[str, ...] = ()
    ) -> Decision:
        """Return the decision on a question. The reader gives one world's finding, unless all of it is in doubt."""
        return decide(self.solve(facts, proved or (DOUBT,), read), self.prover, reader)
