"""The facts of rules/schema/situation.lp, for hexes, units and counters."""

from collections.abc import Collection, Iterable, Iterator

from pyasl.game.printed import printed_facts
from pyasl.map.codes import BUILDINGS, DEPRESSIONS, OBSTACLES, WOODS
from pyasl.map.features import redrawing_of
from pyasl.map.lattice import Hex, Hexside, sides
from pyasl.map.marshes import shores
from pyasl.map.model import Map
from pyasl.model.situation import Counter, Situation, Unit
from pyasl.model.terms import Compound, Fact, Quoted


def scenario_facts(situation: Situation) -> Iterator[Fact]:
    """Yield what holds everywhere."""
    yield "edition", situation.edition
    yield from (("condition", condition) for condition in sorted(situation.conditions))
    yield from _stated(("month", situation.month), ("year", situation.year))
    yield from (("now", *entry) for entry in situation.store)
    if situation.map.is_sketch:
        yield ("sketch",)


def special_facts(situation: Situation, area: Collection[Hex]) -> Iterator[Fact]:
    """Yield the facts of rules/special/special_rules.lp, with each provision's place cropped to these hexes."""
    for index, each in enumerate(situation.provisions):
        yield from (("decreed", Quoted(each.name), *entry) for entry in each.decreed)
        if each.form in ("setting", "redrawing", "note"):
            continue
        yield "special", each.form, index, Quoted(each.name), each.feature, each.value
        yield "special_for", index, each.nation, each.kind
        if each.everywhere:
            yield "special_everywhere", index
        else:
            yield from (("special_in", index, place) for place in area if each.names(place))
            yield from (("special_on", index, side) for side in sorted(each.sides))
            yield from (("special_half", index, *half) for half in sorted(each.halves) if half[0] in area)
        if each.form == "hip":
            for number, unit in enumerate(situation.units):
                if (
                    "hidden" in unit.states
                    and not unit.location.part
                    and (each.everywhere or each.names(unit.location.hex))
                ):
                    yield "hidden_before", index, number, unit.kind, unit.nation or "any"
    yield from (("special_overrides", Quoted(winner), Quoted(loser)) for winner, loser in situation.ranks)


def _ends_meeting(board: Map, place: Hex) -> Iterator[Hexside]:
    """Yield the sides of a hex across which the end of its Depression faces the end of one on another board."""

    def is_end(each: Hex) -> bool:
        sunken = each in board and not set(board.ground(each).terrain).isdisjoint(DEPRESSIONS)
        return sunken and sum(board.edge(side).depression for side in sides(each)) < 2

    if (layout := board.layout) and is_end(place):
        for side in sides(place):
            apart = not any(each in layout.boards_at(side.second) for each in layout.boards_at(side.first))
            if apart and all(map(is_end, side)) and not board.edge(side).depression:
                yield side


def map_facts(board: Map, area: Collection[Hex]) -> Iterator[Fact]:
    """Yield what is drawn in these hexes and on their sides."""
    for place in area:
        ground = board.ground(place)
        yield "area", place
        yield "base_level", place, ground.level
        yield from (("drawn", place, terrain) for terrain in ground.terrain)
        yield from _stated(("floors", place, ground.floors or None), ("rubbled_from", place, ground.rubbled_from))
        if ground.deck:
            yield "deck", place, ground.deck
        yield from (("buried", place, terrain) for terrain in board.buried(place))
        if "marsh" in ground.terrain:
            yield from (("marsh_meets", place, word) for word in sorted(shores(board, place)))
        if ground.stray_trees:
            yield "stray_trees", place
        yield from _stated(("dot_symbol", place, ground.symbol or None), ("factory", place, ground.factory or None))
        if ground.stairwell:
            yield "stairwell", place
        if "uncharted" in ground.terrain:
            why = board.areas[place].why if place in board.areas else "it lies beyond the built-in map"
            yield "why_uncharted", place, Quoted(why)
        if place in board.overlaid and len(bed := [side for side in sides(place) if board.edge(side).depression]) < 2:
            yield "overlay_end", place
            yield from (("bed_drawn", place, side) for side in bed)
        yield from (("ends_meet", side) for side in _ends_meeting(board, place))
    yield from _redrawing_facts(board, area)
    for side in dict.fromkeys(side for place in area for side in sides(place)):
        edge = board.edge(side)
        for feature in edge.features:
            yield "side_drawn", side, feature
        if edge.road:
            yield "road", side, edge.road
        if edge.deck:
            yield "deck_side", side
        if edge.depression:
            yield "depression_side", side
        if edge.path:
            yield "path_side", side
        if edge.track:
            yield "track_side", side
        if edge.water:
            yield "wet_side", side, edge.water
        if edge.level is not None:
            yield "side_level", side, edge.level
        if edge.gap:
            yield "fence_gap", side
        if edge.joined:
            yield "joined", side
        if edge.low_ground_shows:
            yield "low_ground_shows", side


def _redrawing_facts(board: Map, area: Collection[Hex]) -> Iterator[Fact]:
    if (before := board.original) is None:
        return
    for place in area:
        ground = before.ground(place)
        for word in (*ground.terrain, *["upper_floors"] * (ground.floors > board.ground(place).floors)):
            if change := redrawing_of(board.redrawings, word, place):
                yield "redrawn_hex", Quoted(change.name), place, word, change.new
    for side in dict.fromkeys(side for place in area for side in sides(place)):
        for word in filter(None, (*before.edge(side).features, before.edge(side).road)):
            if (change := redrawing_of(board.redrawings, word, side)) and change.new != word:
                yield "redrawn_side", Quoted(change.name), side, word, change.new


def clearance_facts(board: Map, hexes: Iterable[Hex]) -> Iterator[Fact]:
    """Yield how far each on-map side of these hexes is from the woods or building drawn in them."""
    for place in hexes:
        obstacles = set(board.ground(place).terrain) & set(OBSTACLES)
        for side in sides(place) if obstacles else ():
            if not all(each in board for each in side):
                continue
            yield "clearance", place, side, board.clearance(place, side)
            if obstacles & set(WOODS) and len(obstacles) > 1:
                yield "building_clearance", place, side, board.clearance(place, side, BUILDINGS)


def unit_facts(term: Compound, unit: Unit) -> Iterator[Fact]:
    """Yield what a unit is, where, and in what state."""
    yield "unit", term, unit.kind
    yield "at", term, unit.location
    yield from (("detail", term, *entry) for entry in unit.details)
    yield from (("state", term, state) for state in sorted(unit.states))
    yield from (("weapon", term, number, weapon) for number, weapon in enumerate(unit.weapons) if weapon)
    yield from _stated(
        ("nation", term, unit.nation),
        ("mp", term, unit.mp),
        ("portage", term, unit.portage or None),
        ("labor", term, unit.labor or None),
        ("labor_at", term, unit.labor_at),
        ("facing", term, unit.facing),
        ("bypassing", term, unit.bypassing),
        ("at_vertex", term, unit.vertex),
        ("stated_advantage", term, unit.wall_advantage),
    )
    if unit.values:
        yield "morale", term, unit.values[0 if len(unit.values) == 2 else -1]
    if len(unit.values) == 3:
        yield "strength", term, *unit.values
    elif len(unit.values) == 2:
        yield "leadership", term, unit.values[1]
    yield from printed_facts(term, unit)
    if unit.gun:
        yield "gun", term, unit.gun.calibre, unit.gun.barrel


def counter_facts(term: Compound, counter: Counter) -> Iterator[Fact]:
    """Yield what a counter is, and where."""
    yield "counter", term, counter.kind, counter.location
    yield from (("detail", term, *entry) for entry in counter.details)
    yield from (("counter_state", term, state) for state in sorted(counter.states))
    yield from (("counter_value", term, position, value) for position, value in enumerate(counter.values, 1))
    yield from _stated(
        ("counter_side", term, counter.side),
        ("counter_facing", term, counter.facing),
        ("counter_nation", term, counter.nation),
    )


def _stated(*facts: Fact) -> Iterator[Fact]:
    return (fact for fact in facts if fact[-1] is not None)
