"""What a click writes in the text. It only chooses words: whether they are allowed is for the rules to say."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from pyasl.language.scope import span
from pyasl.language.syntax import branch, branches
from pyasl.map.features import Road
from pyasl.map.lattice import Hex, corners, distance
from pyasl.model import vocabulary
from pyasl.model.script import Amend, Draw, location_name
from pyasl.model.situation import Location, Unit
from pyasl.page import pointing
from pyasl.page.draft import Draft
from pyasl.page.erasing import erase, replaced, tree_of
from pyasl.page.pointing import Refusal, Spot, beeline
from pyasl.page.reading import Reading
from pyasl.page.tools import Tool


@dataclass(frozen=True)
class Click:
    """A tool used at a spot, or from one spot to another, on the map in view."""

    reading: Reading
    tool: Tool
    start: Spot
    end: Spot | None
    nation: str
    level: str | None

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

    def who(self, spot: Spot) -> str:
        """Return the unit that was hit, or the only one in the hex, or else the Location."""
        here = [unit for unit in self.reading.situation.units if unit.location.hex == spot.hex]
        unit = spot.unit or (here[0] if len(here) == 1 and not self.level else None)
        return unit.name if unit else self.name(self.place(spot.hex))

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


def set_blockhouse(reading: Reading, state: str) -> Draft:
    """Return the draft with the Blockhouse in this state. It is standing when no line says otherwise."""
    draft = reading.draft
    stated = [each.span.line for each in reading.statements if isinstance(each, Amend) and each.state]
    if state == "standing":
        if any(counter.kind == "blockhouse" and counter.since for counter in reading.situation.counters):
            raise Refusal("A 'do' line has changed the Blockhouse. Take that line out, or look above it.")
        return draft.without(stated)
    last_act = max(
        (number for number in draft.section if number <= reading.last_line and draft.kinds.get(number) == "do"),
        default=0,
    )
    if stated and stated[-1] in draft.section and stated[-1] > last_act:
        return draft.rewriting(stated[-1], f"blockhouse {state}")
    return draft.stating(f"blockhouse {state}")


def _area(click: Click) -> Draft:
    more = beeline(click.reading.situation.map, click.start.hex, click.end.hex) if click.end else []
    return click.reading.draft.stating(
        click.tool.words.format(hexes=" ".join(map(click.name, [click.start.hex, *more])))
    )


def _road(click: Click) -> Draft:
    reading, start = click.reading, click.start.hex
    onward = " ".join(map(click.name, beeline(reading.situation.map, start, click.other_end().hex)))
    match reading.statements[-1:]:
        case [Draw(drawing=Road("paved", (*_, last)), span=where)] if (
            last == start and where.line in reading.draft.section
        ):
            return reading.draft.rewriting(where.line, f"{reading.draft.statement(where.line)} {onward}")
    return reading.draft.stating(f"{click.tool.words} {click.name(start)} {onward}")


def _on_side(click: Click) -> Draft:
    level = click.place(click.start.hex).level if click.tool.group == "Counters" else 0
    return click.reading.draft.stating(f"{click.tool.words} {click.side()}" + f" level {level}" * bool(level))


def _described(click: Click) -> str:
    map, own = click.reading.situation.map, click.start.hex
    facing = pointing.facing_name(map, own, pointing.facing(map, click.start, click.end.hex if click.end else None))
    return f"{click.nation} {click.tool.words.format(place=click.name(click.place(own)), facing=facing)}"


def _counter(click: Click) -> Draft:
    return click.reading.draft.stating(_described(click))


def _unit(click: Click) -> Draft:
    draft = click.reading.draft
    taken = {line.partition(":")[0].strip().casefold() for line in draft.lines if ":" in line}
    names = (click.tool.label + f"_{number}" * (number > 1) for number in count(1))
    return draft.stating(f"{next(name for name in names if name.casefold() not in taken)}: {_described(click)}")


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
    draft, line = click.reading.draft, click.reading.line_of(unit)
    if click.reading.placed(unit).location != unit.location:
        raise Refusal(f"{unit.name} has moved since line {line}. Change it in the text.")
    if earlier := branch(branches(tree_of(draft, line), "unit")[0], rule):
        return replaced(draft, span(earlier), words)
    return draft.rewriting(line, f"{draft.statement(line)} {words}")


def _look(click: Click) -> Draft:
    return click.reading.draft.asking(f"terrain {click.name(click.place(click.start.hex))}")


def _sight(click: Click) -> Draft:
    firer, seen = click.who(click.start), click.who(click.other_end())
    return click.reading.draft.asking(f"los {firer} to {seen}", f"tem {seen} from {firer}")


def target(click: Click, spot: Spot) -> tuple[str, tuple[Hex, ...]]:
    """Return the roadblock or fortification at a spot, or else the Location, with the hexes that it lies in."""
    counters = click.reading.situation.counters
    blocks = [each for each in counters if each.kind == "roadblock" and each.side and spot.hex in each.side]
    block = next((each for each in blocks if each.side == spot.side), None)
    if block and block.side:
        own = block.location.hex
        return f"roadblock {'-'.join(map(click.name, sorted(block.side, key=own.__ne__)))}", block.side
    for counter in counters:
        standing = counter.kind in ("pillbox", "blockhouse") and not counter.states & {"destroyed", "cleared"}
        if standing and counter.location == click.place(spot.hex):
            return click.name(Location(spot.hex, part=counter.kind)), (spot.hex,)
    return click.name(click.place(spot.hex)), (spot.hex,)


def _obstacle(click: Click) -> tuple[str, tuple[Hex, ...]]:
    """Return the target, where a click anywhere in a hex with one roadblock means that roadblock."""
    spot = click.start
    sides = [each.side for each in click.reading.situation.counters if each.kind == "roadblock" and each.side]
    beyond = [place for side in sides if spot.hex in side for place in side if place != spot.hex]
    bare = target(click, spot)[0] == click.name(click.place(spot.hex))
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
    crew = ", ".join(unit.name for unit in there if unit.nation == first.nation)
    return click.reading.draft.asking(f"clear {obstacle} by {crew}")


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
