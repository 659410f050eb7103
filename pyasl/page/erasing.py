"""Take one thing off the map: out of the text, or with a `now` line if play has gone on since it was placed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from lark import Token

from pyasl.language import places
from pyasl.language.outline import Line
from pyasl.language.scope import Scope, span
from pyasl.language.syntax import branches, leaves, tokens
from pyasl.language.words import split
from pyasl.map.features import Bridge, Drawing, Fence, Overlay, Redrawing, Road
from pyasl.model.script import Draw, Place, location_name
from pyasl.model.situation import Counter, Unit
from pyasl.page.amending import last_act, refuse_the_past, replaced, spelt_out, statements_by_line, tree_of
from pyasl.page.draft import Draft
from pyasl.page.pointing import Refusal, Spot, facing_name, refuse_if_occupied
from pyasl.page.reading import Reading
from pyasl.page.repeats import on_the_map


class _Found(NamedTuple):
    """Something at a spot, and the line that put it there. That is 0 for a unit that a `do` made."""

    thing: Unit | Counter | Drawing
    line: int

    @property
    def likeness(self) -> object:
        """What it shares with a copy of itself at the same spot."""
        match self.thing:
            case Counter():
                return self.thing.kind, self.thing.side or self.thing.location
            case Fence():
                return self.thing.feature
            case Unit() | Overlay() | Redrawing():
                return self.thing
        return replace(self.thing, hexes=())


def erase(reading: Reading, spot: Spot) -> Draft:
    """Return the draft without the top thing at a spot, or any copies of it that lie just beneath."""
    if (top := next(_found(reading, spot), None)) is None:
        name = reading.situation.map.name(spot.hex)
        raise Refusal(f"The text puts nothing in {name}. To cover what is printed on the map, lay Open over it.")
    past = not top.line or top.line < last_act(reading)
    if past and isinstance(top.thing, Unit | Counter):
        return _gone_now(reading, top.thing)
    refuse_the_past(reading, top.line, "Draw over it, or go back in the log to erase it.")
    if (plain := spelt_out(reading.draft, top.line)) != reading.draft:
        return erase(reading.of(plain), spot)
    if isinstance(top.thing, Unit):
        return _without_unit(reading.draft, top.thing, top.line)
    rest = reading.of(_without(reading, top, spot))
    below = next(_found(rest, spot), None)
    again = below and below.likeness == top.likeness and below.line > last_act(rest)
    return erase(rest, spot) if again else rest.draft


def _found(reading: Reading, spot: Spot) -> Iterator[_Found]:
    """Yield the unit or counter that was hit, what lies on that hexside, and then what is in the hex, top first."""
    situation = reading.situation
    placed = [(each.counter, each.span.line) for each in reversed(reading.statements) if isinstance(each, Place)]
    lines = {piece.name: line for piece, line in placed if isinstance(piece, Unit)}  # the first of each
    counters = [
        (piece, line)
        for piece, line in placed
        if isinstance(piece, Counter) and piece.kind != "blockhouse" and on_the_map(situation, piece)
    ]
    drawn = [(each.drawing, each.span.line) for each in reversed(reading.statements) if isinstance(each, Draw)]
    fences = [(fence, line) for fence, line in drawn if isinstance(fence, Fence)]
    ground = [(each, line) for each, line in drawn if not isinstance(each, Fence | Overlay | Redrawing)]
    here = [(piece, line) for piece, line in counters if piece.location.hex == spot.hex]
    units = [spot.unit] if spot.unit else []
    yield from (_Found(unit, lines.get(unit.name, 0)) for unit in units)
    yield from (_Found(piece, line) for piece, line in here if piece.kind == spot.counter and not piece.side)
    yield from (_Found(piece, line) for piece, line in counters if piece.side and piece.side == spot.side)
    yield from (_Found(fence, line) for fence, line in fences if spot.side in fence.sides)
    units = [unit for unit in reversed(situation.units) if unit.location.hex == spot.hex]
    yield from (_Found(unit, lines.get(unit.name, 0)) for unit in units)
    yield from (_Found(piece, line) for piece, line in here)
    yield from (_Found(each, line) for each, line in ground if spot.hex in each.hexes)
    yield from (_Found(fence, line) for fence, line in fences if any(spot.hex in side for side in fence.sides))


def _gone_now(reading: Reading, piece: Unit | Counter) -> Draft:
    """Return the draft with a line that takes a piece off from here on."""
    draft, map = reading.draft, reading.situation.map
    if isinstance(piece, Unit):
        later = [number for number in _naming(draft, piece) if number in draft.section and number > last_act(reading)]
        asked = [number for number in later if draft.kinds[number] == "ask"]
        return draft.without(asked).stating(f"now {piece.name} is eliminated")
    refuse_if_occupied(reading.situation, replace(piece.location, part=piece.kind))
    where = f"in {location_name(map, piece.location)}"
    if piece.facing:  # a pillbox is named in full
        rating = "+".join(str(each) for each in piece.values)
        where = f"{rating} {where} facing {facing_name(map, piece.location.hex, piece.facing)}"
    if piece.side:
        where = "-".join(map.name(place) for place in sorted(piece.side, key=piece.location.hex.__ne__))
    return draft.unasked().stating(f"now no {piece.kind.replace('_', ' ')} {where}")


def _without_unit(draft: Draft, unit: Unit, line: int) -> Draft:
    """Return the draft without a unit's line, or the questions and `now` lines that name it."""
    reach = draft.section if line in draft.section and draft.section.start in draft.headings else draft.kinds
    return draft.without([line, *(number for number in _naming(draft, unit) if number in reach)])


def _naming(draft: Draft, unit: Unit) -> list[int]:
    def names(line: Line) -> list[str]:
        if not line.tree or line.kind not in ("ask", "do", "restate") or branches(line.tree, "setup"):
            return []  # `ask setup` describes a counter of its own
        return [token.casefold() for token in tokens(line.tree) if token.type in ("NAME", "ANY")]

    lines = (line for said in statements_by_line(draft.text).values() for line in said)
    return [line.number for line in lines if unit.name.casefold() in names(line)]


def _without(reading: Reading, found: _Found, spot: Spot) -> Draft:
    """Return the draft without a counter, or without what a drawing has at a spot."""
    draft, scope, (thing, line) = reading.draft, Scope(reading.situation.map), found
    if isinstance(thing, Counter):
        mates = [each.counter for each in reading.statements if isinstance(each, Place) and each.span.line == line]
        spots = branches(tree_of(draft, line), "location", "on_side")
        return replaced(draft, span(spots[mates.index(thing)]), "") if spots[1:] else draft.without([line])
    if isinstance(thing, Fence):
        sides = [spot.side] if spot.side in thing.sides else [side for side in thing.sides if spot.hex in side]
        return _without_tokens(draft, line, "SIDE", lambda token: places.read_side(scope, token)[1] in sides)

    def in_hex(token: Token) -> bool:
        return places.read_hex(scope, token) == spot.hex

    return (
        _cut(draft, line, in_hex) if isinstance(thing, Road | Bridge) else _without_tokens(draft, line, "HEX", in_hex)
    )


def _without_tokens(draft: Draft, line: int, terminal: str, test: Callable[[Token], bool]) -> Draft:
    named = leaves(tree_of(draft, line), terminal)
    if all(map(test, named)):
        return draft.without([line])
    for token in filter(test, reversed(named)):
        draft = replaced(draft, span(token), "")
    return draft


def _cut(draft: Draft, line: int, test: Callable[[Token], bool]) -> Draft:
    """Return the draft with a road or bridge cut at a hex, keeping each piece that still joins two hexes."""
    named, text = leaves(tree_of(draft, line), "HEX"), draft.lines[line - 1]
    pieces: list[list[str]] = [[]]
    for token in named:
        if test(token):
            pieces.append([])
        else:
            pieces[-1].append(token)
    whole = span(named[0], named[-1])
    before, after = text[: whole.column - 1].lstrip(), text[whole.end_column - 1 : split(text)[-1].end_column - 1]
    return draft.rewriting(line, *(before + " ".join(piece) + after for piece in pieces if len(piece) > 1))
