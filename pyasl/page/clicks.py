"""What a click writes in the text. It only chooses words: whether they are allowed is for the rules to say."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count, pairwise

from pyasl.language.scope import span
from pyasl.language.syntax import branch
from pyasl.map.features import Road
from pyasl.map.lattice import Hex, corners, distance, hexside
from pyasl.model import vocabulary
from pyasl.model.script import Ask, Draw, location_name
from pyasl.model.situation import Location, Unit
from pyasl.page import pointing
from pyasl.page.amending import refuse_the_past, replaced, spelt_out, tree_of
from pyasl.page.draft import Draft
from pyasl.page.erasing import erase
from pyasl.page.pointing import SHELTERS, Refusal, Spot, beeline
from pyasl.page.reading import Reading
from pyasl.page.repeats import stating_once
from pyasl.page.tools import Tool
from pyasl.page.view import permitted


@dataclass(frozen=True)
class Click:
    """A tool used at a spot, or from one spot to another, on the map in view."""

    reading: Reading
    tool: Tool
    start: Spot
    end: Spot | None
    nation: str
    level: str | None
    end_level: str | None = None
    trail: tuple[Hex, ...] = ()  # the hexes of a drag, after the first

    def edit(self) -> Draft:
        """Return the draft after the click."""
        return _ACTIONS[self.tool.action](self)

    def name(self, place: Hex | Location) -> str:
        """Return a hex or Location as the text spells it."""
        map = self.reading.situation.map
        return map.name(place) if isinstance(place, Hex) else location_name(map, place)

    def place(self, place: Hex, after: Location | None = None) -> Location:
        """Return the Location that is meant in a hex."""
        return pointing.location(self.reading.situation, place, self.level, after)

    def hit(self, spot: Spot) -> Location:
        """Return the chosen level at a spot; or else the Location of the unit that was hit, or inside the pillbox."""
        if spot.unit and not self.level:
            return spot.unit.location
        level = self.level or ("inside" if spot.counter in SHELTERS else None)
        return pointing.location(self.reading.situation, spot.hex, level)

    def who(self, spot: Spot) -> str:
        """Return the unit that was hit, or the only one there, or else the Location."""
        place, exact = self.hit(spot), self.level or spot.counter in SHELTERS
        units = self.reading.situation.units
        here = [unit for unit in units if (unit.location == place if exact else unit.location.hex == spot.hex)]
        unit = spot.unit if spot.unit in here else here[0] if len(here) == 1 else None
        return unit.name if unit else self.name(place)

    def way(self) -> list[Hex]:
        """Return the hexes from the first spot on, each next to the one before."""
        way = [self.start.hex]
        for place in (*self.trail, *([self.end.hex] if self.end else [])):
            way += beeline(self.reading.situation.map, way[-1], place)
        return way

    def other_end(self) -> Spot:
        """Return the second spot of a tool that needs two."""
        if self.end is None:
            raise Refusal(self.tool.hint)
        return self.end

    def side(self) -> str:
        """Return the hexside that is meant, with the hex that was clicked first."""
        across = self.end.hex if self.end else self.start.across
        if across is None or distance(self.start.hex, across) != 1 or across not in self.reading.situation.map:
            raise Refusal(f"That is not a hexside of the map. {self.tool.hint}")
        return f"{self.name(self.start.hex)}-{self.name(across)}"


def _area(click: Click) -> Draft:
    hexes = " ".join(map(click.name, dict.fromkeys(click.way())))
    return stating_once(click.reading, click.tool.words.format(hexes=hexes))


def _road(click: Click) -> Draft:
    reading, way = click.reading, click.way()
    if len(way) == 1:
        raise Refusal(click.tool.hint)
    if all(reading.situation.map.roads.get(hexside(*step)) == "paved" for step in pairwise(way)):
        return reading.draft  # so that a branch can be reached along the road
    onward = " ".join(map(click.name, way[1:]))
    match [each for each in reading.statements if not isinstance(each, Ask) or each.roll][-1:]:
        case [Draw(drawing=Road("paved", (*_, last)), span=at)] if last == way[0] and at.line in reading.draft.section:
            draft = spelt_out(reading.draft, at.line)
            return draft.rewriting(at.line, f"{draft.statement(at.line)} {onward}")
    return reading.draft.stating(f"{click.tool.words} {click.name(way[0])} {onward}")


def _on_side(click: Click) -> Draft:
    level = click.place(click.start.hex).level if click.tool.group == "Counters" else 0
    return stating_once(click.reading, f"{click.tool.words} {click.side()}" + f" level {level}" * bool(level))


def _described(click: Click, place: Location) -> str:
    map, own = click.reading.situation.map, click.start.hex
    facing = pointing.facing_name(map, own, pointing.facing(map, click.start, click.end.hex if click.end else None))
    return f"{click.nation} {click.tool.words.format(place=click.name(place), facing=facing)}"


def _counter(click: Click) -> Draft:
    return stating_once(click.reading, _described(click, click.place(click.start.hex)))


def _unit(click: Click) -> Draft:
    draft = click.reading.draft
    taken = {line.partition(":")[0].strip().casefold() for line in draft.lines if ":" in line}
    taken |= {unit.name.casefold() for unit in click.reading.situation.units}
    names = (click.tool.label + f"_{number}" * (number > 1) for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    return draft.stating(f"{name}: {_described(click, click.hit(click.start))}")


def _turn(click: Click) -> Draft:
    here = [unit for unit in click.reading.situation.units if unit.location.hex == click.start.hex]
    unit = click.start.unit or next((each for each in here if each.facing), None)
    if unit is None or unit.kind in vocabulary.PERSONNEL.values():
        raise Refusal(click.tool.hint)
    map, own = click.reading.situation.map, unit.location.hex
    around = [corner for corner in corners(own) if all(place in map for place in corner)]
    facing = around[(around.index(unit.facing) + 1) % len(around) if unit.facing in around else 0]
    return _detailed(click, unit, "facing", f"facing {pointing.facing_name(map, own, facing)}")


def _detailed(click: Click, unit: Unit, rule: str, words: str) -> Draft:
    """Return the draft with this detail on a unit's line, in place of any of its kind."""
    reading = click.reading
    line = reading.line_of(unit)
    refuse_the_past(reading, line, f"Move {unit.name} with Play, or go back in the log.")
    if (draft := spelt_out(reading.draft, line)) != reading.draft:
        return _detailed(replace(click, reading=reading.of(draft)), unit, rule, words)
    if earlier := branch(next(tree_of(draft, line).find_data("unit")), rule):
        return replaced(draft, span(earlier), words)
    return draft.rewriting(line, f"{draft.statement(line)} {words}")


def _look(click: Click) -> Draft:
    return click.reading.draft.asking(f"terrain {click.name(click.hit(click.start))}")


def _sight(click: Click) -> Draft:
    firer, seen = click.who(click.start), replace(click, level=click.end_level).who(click.other_end())
    return click.reading.draft.asking(f"los {firer} to {seen}", f"tem {seen} from {firer}")


def target(click: Click, spot: Spot) -> tuple[str, tuple[Hex, ...]]:
    """Return the roadblock or fortification at a spot, or else the Location, with the hexes that it lies in."""
    counters = click.reading.situation.counters
    blocks = [each for each in counters if each.kind == "roadblock" and each.side and spot.hex in each.side]
    block = next((each for each in blocks if each.side == spot.side), None)
    if block and block.side:
        own = block.location.hex
        return f"roadblock {'-'.join(map(click.name, sorted(block.side, key=own.__ne__)))}", block.side
    counter = pointing.shelter(click.reading.situation, spot.hex)
    if counter and counter.location == click.place(spot.hex):
        return click.name(Location(spot.hex, part=counter.kind)), (spot.hex,)
    return click.name(click.place(spot.hex)), (spot.hex,)


def _obstacle(click: Click) -> tuple[str, tuple[Hex, ...]]:
    """Return the target, where a click anywhere in a hex with one roadblock means that roadblock."""
    spot = click.start
    sides = [each.side for each in click.reading.situation.counters if each.kind == "roadblock" and each.side]
    beyond = [place for side in sides if spot.hex in side for place in side if place != spot.hex]
    bare = click.level != "inside" and target(click, spot)[0] == click.name(click.place(spot.hex))
    bare &= not any(word.endswith("rubble") for word in click.reading.situation.map.ground(spot.hex).terrain)
    return target(click, pointing.toward(spot.hex, beyond[0]) if bare and len(beyond) == 1 else spot)


def _ways(click: Click) -> Draft:
    return click.reading.draft.asking(f"ways to remove {_obstacle(click)[0]}")


def _clear(click: Click) -> Draft:
    obstacle, hexes = _obstacle(click)
    there = [
        unit
        for unit in click.reading.situation.units
        if unit.location.hex in hexes and unit.kind in vocabulary.PERSONNEL.values()
    ]
    if not there:
        raise Refusal(f"Put a squad in {' or '.join(map(click.name, hexes))} first, to do the work.")
    first = min(there, key=lambda unit: (unit != click.start.unit, unit.location.hex != click.start.hex))
    friends = [unit for unit in there if unit.nation == first.nation]

    def asked(units: list[Unit]) -> Draft:
        return click.reading.draft.asking(f"clear {obstacle} by {', '.join(unit.name for unit in units)}")

    def allowed(units: list[Unit]) -> bool:
        return any(map(permitted, click.reading.of(asked(units)).rulings))

    # Those whom the rules refuse are left out, unless that is all of them. A leader may need a squad to work with.
    able = None if allowed(friends) else next((unit for unit in friends if allowed([unit])), None)
    return asked([unit for unit in friends if not able or unit == able or allowed([able, unit])])


def _bypass(click: Click) -> Draft:
    here = [unit for unit in click.reading.situation.units if unit.location.hex == click.start.hex]
    if not here:
        raise Refusal(click.tool.hint)
    return _detailed(click, click.start.unit or here[-1], "bypassing", f"bypassing {click.side()}")


_ACTIONS: dict[str, Callable[[Click], Draft]] = {
    "area": _area,
    "road": _road,
    "on_side": _on_side,
    "unit": _unit,
    "counter": _counter,
    "turn": _turn,
    "erase": lambda click: erase(click.reading, click.start),
    "look": _look,
    "sight": _sight,
    "clear": _clear,
    "ways": _ways,
    "play": lambda click: _sight(click) if click.end else _look(click),
    "bypass": _bypass,
}
