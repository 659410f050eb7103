"""Reads units and the other counters, with their names and details."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from lark import Token

from pyasl.base.errors import LineError
from pyasl.base.limits import NAME_LENGTH
from pyasl.language import figures, places, values
from pyasl.language.models import with_model
from pyasl.language.scope import Scope, number, span, spoken
from pyasl.language.syntax import Node, Spelt, branch, branches, leaves, says, tokens
from pyasl.language.words import ANTI_TANK, RESERVED, could_be_name
from pyasl.map.errors import MapError
from pyasl.map.lattice import Hex, Hexside, distance, hexside
from pyasl.model import vocabulary as v
from pyasl.model.situation import SEWER_LEVEL, Counter, Entries, Location, Unit
from pyasl.model.terms import Term, compound

_DETAILS = {  # the grammar's rule for each, and what a message calls it
    "figures": "the figure",
    "model": "the model",
    "mp": "'mp'",
    "facing": "'facing'",
    "bypassing": "'bypassing'",
    "inside": "'inside'",
    "advantage": "Wall Advantage",
    "gun": "'with gun'",
    "portage": "'carrying'",
    "labor": "'labor'",
}
_STATUSES = v.ENTRIES["statuses"]
_LONGEST_MODEL = 60


def check_name(scope: Scope, token: Token) -> None:
    """Raise unless a new unit can take this name."""
    if not could_be_name(token):
        raise LineError(
            span(token), f"{token} cannot be a name", "use one word of letters and digits, such as A or T34."
        )
    if len(token) > NAME_LENGTH:
        raise LineError(span(token), f"a name can have at most {NAME_LENGTH} characters", "choose a shorter one.")
    if token.lower() in RESERVED and token != ANTI_TANK:
        raise LineError(span(token), f"'{token}' as a name would make questions ambiguous", "choose another name.")
    if earlier := scope.names.get(token.casefold()):
        message = f"there is already a unit called {earlier}, on line {earlier.line}"
        raise LineError(span(token), message, "give each unit its own name, or start afresh with a 'case' line.")
    check_not_a_hex(scope, token)


def check_not_a_hex(scope: Scope, token: Token) -> None:
    """Raise if a unit's name is also a hex of the map."""
    try:
        is_hex = scope.map is not None and scope.map.find(token.value) is not None
    except MapError:
        is_hex = True
    if is_hex:
        message = f"{token} is a hex on this map, so it cannot be a unit's name"
        raise LineError(span(token), message, f"choose a name that is not a hex, such as {token}a.")


def read_unit(scope: Scope, node: Node, name: str) -> Unit:
    """Return the unit that a node describes."""
    kind_token = leaves(node, "UNIT_KIND")[0]
    kind = kind_token.value
    location = places.read_location(scope, branches(node, "location")[0])
    details = _details(node)
    states = _states(node)
    _check_unit_details(kind, details, states)
    rating = _own_rating(node, kind, details)
    if kind in v.VEHICLES.values() and not {"mp", "model"} & details.keys() and "mp_unknown" not in states:
        hint = f"add its Movement Points, such as '{spoken(kind)} mp 14'."
        raise LineError(span(kind_token), f"the {spoken(kind)} has no MP allotment", hint)
    if bridge := states.pop("on_bridge", None):
        location = places.on_bridge(scope, location, bridge)
    if "sewer" in states and location == Location(location.hex):
        location = Location(location.hex, SEWER_LEVEL)
    if "inside" in details and location.part != "blockhouse":
        if location.part or "bypassing" in details:
            message = "a unit inside a pillbox cannot also be " + (
                f"placed by '{location.part}'" if location.part else "in Bypass"
            )
            raise LineError(span(details["inside"]), message, "remove one of the two.")
        location = places.inside(scope, location)
    unit = Unit(
        name,
        kind,
        location,
        _nation(node),
        mp=_amount(details.get("mp"), "an MP allotment", 1, 99) or None,
        wall_advantage=not says(details["advantage"], "without") if "advantage" in details else None,
        states=frozenset(states.keys() - v.having("statuses", "default") | _formations(node, kind)),
        weapons=tuple(map(_carried, branches(node, "weapon"))),
        portage=_amount(details.get("portage"), "the PP carried", 0, 99),
        labor=abs(_amount(details.get("labor"), "Labor status", -2, 2)),
        details=_entries(scope, node, kind, location.hex, rating),
        model=_model(details.get("model")),
    )
    unit = _with_figures(unit, details, rating)
    if "portage" in details and not unit.portage:
        unit = replace(unit, details=(*unit.details, ("carrying", 0)))
    if unit.model and v.ENTRIES["kinds"][kind].get("group"):
        unit = with_model(unit, details["model"])
    return _with_position(scope, unit, details)


def read_counters(scope: Scope, node: Node) -> list[Counter]:
    """Return a counter for each place that a node names."""
    kind = leaves(node, "COUNTER")[0].value
    details, states = _details(node), _states(node)
    entry = v.ENTRIES["counters"][kind]
    allowed = {"figures"} if entry.get("loose") or "figures" in entry else set()
    allowed |= {"facing"} if entry.get("loose") or entry.get("faces") else set()
    for detail in branches(node, *_DETAILS, "weapon"):
        if detail.data not in allowed:
            raise _not_for(detail, _DETAILS.get(detail.data, "a weapon"), kind)
    for state, token in states.items():
        if not _applies(_STATUSES[state], "counter", kind):
            raise _not_for(token, f"'{spoken(state)}'", kind)
    if kind == "pillbox" and not {"figures", "facing"} <= details.keys():
        missing = "facing" if "figures" in details else "rating"
        hint = "write, for example, 'pillbox 1+5+7 in D4 facing D3-E4'."
        raise LineError(span(node), f"the pillbox has no {missing}", hint)
    printed = _counter_figures(_last(details["figures"]), entry) if "figures" in details else ()
    spots = branches(node, "location", "on_side")
    if len(spots) > 1 and (short := next((each for each in tokens(node) if each.type == "SHORT_LEVEL"), None)):
        raise places.level_or_hex(short)
    facing = _last(details["facing"]) if "facing" in details else None
    bridge = states.pop("on_bridge", None)
    counters = []
    for spot in spots:
        location, side = _spot(scope, spot, kind, entry)
        if bridge:
            location = places.on_bridge(scope, location, bridge)
        elif kind == "roadblock":
            location = places.on_its_road(scope, location)
        counter = Counter(kind, location, _nation(node), side, values=printed, states=frozenset(states))
        counter = replace(counter, details=_entries(scope, node, kind, location.hex))
        if kind == "roadblock":
            counter = replace(counter, side=_roadblock_side(scope, counter, spot, facing))
        elif facing:
            counter = replace(counter, facing=places.read_facing(scope, facing, location.hex))
        counters.append(counter)
    return counters


def _counter_figures(token: Token, entry: v.Entry) -> tuple[int, ...]:
    readers = {"pillbox": figures.pillbox, "mines": figures.mines, "number": figures.single, "calibre": figures.calibre}
    with suppress(*[LineError] * entry.get("loose", False)):
        return readers[entry["figures"]](token) if "figures" in entry else ()
    return ()


def _carried(weapon: Node) -> str:
    token = leaves(weapon, "WEAPON")[0]
    if v.ENTRIES["weapons"][token.value].get("mounted"):
        raise LineError(span(token), f"a {token.upper()} is part of a vehicle", "give its FP like this: 'mg 3/5'.")
    return str(token.value)


def _model(node: Node | None) -> str | None:
    if node is None:
        return None
    model = " ".join(_last(node)[1:-1].split())
    if not 0 < len(model) <= _LONGEST_MODEL or not model.isprintable():
        hint = 'write it as the counter does, such as "PzKw IVH".'
        raise LineError(span(node), f"a model's name has 1 to {_LONGEST_MODEL} printable characters", hint)
    return model


def _own_rating(node: Node, kind: str, details: dict[str, Node]) -> Token | None:
    """Return the 9-1 of `leader with lmg 9-1 in G8`, which is the leader's and not the weapon's."""
    if "figures" in details or v.ENTRIES["kinds"][kind].get("figures") != "leadership":
        return None
    placed = span(branches(node, "location")[0]).column
    ratings = (token for weapon in branches(node, "weapon") for token in leaves(weapon, "RATING"))
    return next((token for token in ratings if span(token).column < placed), None)


def _entries(scope: Scope, node: Node, kind: str, own: Hex, own_rating: Token | None = None) -> Entries:
    """Return a piece's details. One that can be a weapon's is that of the weapon which it follows with no comma."""
    found: dict[Term, Term] = {}
    weapon, held = -1, False
    for child in node.children:
        if isinstance(child, Token) or child.data not in ("weapon", "detail"):
            held = False
        elif child.data == "weapon":
            weapon, held = weapon + 1, True
            for token in leaves(child, "RATING"):
                printed = () if token is own_rating else map(int, token.split("-"))
                found.update(
                    zip((compound("weapon", weapon, each) for each in ("firepower", "range")), printed, strict=False)
                )
        else:
            word, value = values.read_detail(scope, child, own)
            entry = v.ENTRIES["details"][word]
            held = held and "weapon" in entry.get("on", ())
            if entry.get("on") == ["weapon"] and not held:
                hint = "put it straight after the weapon, as in 'with mmg 5-12 pp 3 breakdown 12 rof 2'."
                raise LineError(span(child), f"'{spoken(word)}' is a weapon's figure", hint)
            if not held and not _applies(entry, node.data, kind):
                raise _not_for(child, f"'{spoken(word)}'", kind)
            key = compound("weapon", weapon, word) if held else word
            if key in found:
                raise LineError(span(child), f"'{spoken(word)}' is given twice", "remove one of the two.")
            found[key] = value
    return tuple((key, value) for key, value in found.items() if value is not None)


def _applies(entry: v.Entry, piece: str, kind: str) -> bool:
    """Return whether a status or detail can be on a unit or counter of this kind. A loose unit takes any unit's."""
    on = set(entry.get("on", ["unit"]))
    if piece == "counter":
        return bool(on & {"counter", kind})
    own = v.ENTRIES["kinds"][kind]
    return bool(
        on & {"unit", kind, *(("personnel", "ordnance", "vehicle") if own.get("loose") else [own.get("group")])}
    )


def _details(node: Node) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for detail in branches(node, *_DETAILS):
        if detail.data in found:
            what = "the counter's figures are" if detail.data == "figures" else f"{_DETAILS[detail.data]} is"
            raise LineError(span(detail), f"{what} given twice", "remove one of the two.")
        found[detail.data] = detail
    return found


def _states(node: Node) -> dict[str, Token]:
    found: dict[str, Token] = {}
    for token in leaves(node, "STATE"):
        if token.value in found:
            raise LineError(span(token), f"'{spoken(token)}' is given twice", "remove one of the two.")
        found[token.value] = token
    for token in (next(tokens(detail)) for detail in branches(node, "detail")):
        if state := v.ENTRIES["details"].get(token.value, {}).get("sets"):
            found.setdefault(state, token)
    for first, second in combinations(found, 2):
        if second in _STATUSES[first].get("excludes", ()) or first in _STATUSES[second].get("excludes", ()):
            message = f"'{spoken(second)}' contradicts '{spoken(first)}'"
            raise LineError(span(found[second]), message, "remove one of the two.")
    return found


def _nation(node: Node) -> str | None:
    nations = leaves(node, "NATION")
    if any(nation.value != nations[0].value for nation in nations):
        raise LineError(span(nations[0], nations[-1]), "a counter has only one nation", "remove the others.")
    return nations[0].value if nations else None


def _formations(node: Node, kind: str) -> set[str]:
    """Return the statuses that were typed as a unit's nation, such as `ss`."""
    typed = (v.UNIT_STATES.get(token.typed) for token in leaves(node, "NATION") if isinstance(token, Spelt))
    return {state for state in typed if state and _applies(_STATUSES[state], "unit", kind)}


def _check_unit_details(kind: str, details: dict[str, Node], states: dict[str, Token]) -> None:
    """Raise for a detail that belongs to another kind of counter."""
    entry = v.ENTRIES["kinds"][kind]
    group = None if entry.get("loose") else entry.get("group")
    barred = {"personnel": ("mp", "gun", "facing", "model"), "ordnance": ("mp", "gun")}.get(group or "", ())
    for rule, detail in details.items():
        if rule in barred:
            raise _not_for(detail, _DETAILS[rule], kind)
    for state, token in states.items():
        if not _applies(_STATUSES[state], "unit", kind):
            raise _not_for(token, f"'{spoken(state)}'", kind)


def _not_for(where: Node | Token, what: str, kind: str) -> LineError:
    noun = (
        spoken(kind) if kind in (*v.having("counters", "mass"), *v.having("kinds", "mass")) else f"this {spoken(kind)}"
    )
    return LineError(span(where), f"{what} does not apply to {noun}", "remove it, or check the kind of counter.")


def _amount(detail: Node | None, what: str, least: int, most: int) -> int:
    return number(leaves(detail, "NUMBER")[0], what, least, most) if detail else 0


def _last(node: Node) -> Token:
    return list(tokens(node))[-1]


def _with_figures(unit: Unit, details: dict[str, Node], rating: Token | None) -> Unit:
    if "gun" in details:
        unit = replace(unit, gun=figures.gun(_last(details["gun"])))
    entry = v.ENTRIES["kinds"][unit.kind]
    token = _last(details["figures"]) if "figures" in details else rating
    if token is None or "figures" not in entry:
        return unit
    if entry["figures"] != "calibre":
        read = figures.leadership if entry["figures"] == "leadership" else figures.strength
        with suppress(*[LineError] * entry.get("loose", False)):
            return replace(unit, values=read(token))
        return unit
    if unit.gun:
        raise LineError(span(details["gun"]), "the calibre is given twice", "remove one of the two.")
    return replace(unit, gun=figures.gun(token))


def _with_position(scope: Scope, unit: Unit, details: dict[str, Node]) -> Unit:
    own = unit.location.hex
    if "facing" in details:
        unit = replace(unit, facing=places.read_facing(scope, _last(details["facing"]), own))
    if bypass := details.get("bypassing"):
        if unit.location != Location(own):
            raise LineError(span(bypass), "a unit in Bypass is on the ground", f"write 'in {places.name(scope, own)}'.")
        side = places.read_own_side(scope, leaves(bypass, "SIDE")[0], own)
        unit = replace(unit, bypassing=side)
        for token in leaves(bypass, "VERTEX"):
            corner = places.read_vertex(scope, token)
            if not set(side) <= set(corner):
                message = f"{token.upper()} is not a vertex of hexside {places.side_name(scope, own, side)}"
                raise LineError(span(token), message, places.ends_hint(scope, side))
            unit = replace(unit, vertex=corner)
    return unit


def _spot(scope: Scope, spot: Node, kind: str, entry: v.Entry) -> tuple[Location, Hexside | None]:
    if spot.data == "location":
        if kind == "trail_break":
            hint = "name each with the hex that holds it first, such as 'trail break G8-G7 G8-G9'."
            raise LineError(span(spot), "a trail break lies across hexsides", hint)
        return places.read_location(scope, spot), None
    own, side = places.read_side(scope, leaves(spot, "SIDE")[0])
    if not entry.get("hexside") and not entry.get("loose"):
        message = f"a {spoken(kind)} counter goes in a hex, not on a hexside"
        raise LineError(span(spot), message, f"name one hex, such as {places.name(scope, own)}.")
    return Location(own, places.read_level(branch(spot, "level"))), side


def _roadblock_side(scope: Scope, counter: Counter, spot: Node, facing: Token | None) -> Hexside:
    own = counter.location.hex
    if counter.side and facing:
        raise LineError(span(facing), "the roadblock's hexside is given twice", "leave out 'facing'.")
    if counter.side:
        return counter.side
    if facing and facing.type == "SIDE":
        return places.read_own_side(scope, facing, own)
    ahead = places.read_hex(scope, facing) if facing and facing.type == "HEX" else None
    if facing and ahead:
        if distance(own, ahead) == 1:
            return hexside(own, ahead)
        message = f"{places.name(scope, own)} and {places.name(scope, ahead)} do not share a hexside"
        raise LineError(span(facing), message, places.touching(scope, own))
    example = places.name(scope, own, places.around(scope, own)[-1])
    hint = f"name both hexes with a dash, such as 'roadblock {example}'. {places.touching(scope, own)}"
    raise LineError(span(facing or spot), "a roadblock lies across one hexside", hint)
