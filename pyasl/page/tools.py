"""The page's tools: what each is called, how it is pointed, and the words that it writes."""

from typing import Literal, NamedTuple

from pyasl.model.vocabulary import ENTRIES

# One hex; a hex and the way to face; the hexes dragged over; a hexside, by its edge or its two hexes; one hex and then
# another; or hex after hex.
Aim = Literal["hex", "arrow", "stroke", "side", "pair", "chain"]


class Tool(NamedTuple):
    """A button above the map."""

    label: str
    group: str
    action: str  # its function in clicks.py
    aim: Aim
    hint: str
    words: str = ""


def _area(label: str, words: str) -> Tool:
    return Tool(label, "Terrain", "area", "stroke", "Click a hex, or drag across several.", words)


def _on_side(label: str, group: str) -> Tool:
    hint = "Click just inside a hex, by the hexside. Or choose the hex, and then its neighbour."
    return Tool(label, group, "on_side", "side", hint, label.lower())


def _piece(label: str, action: str, words: str) -> Tool:
    facing = " It faces the nearest corner, or the way that you drag." * ("{facing}" in words)
    inside = ", or a pillbox to go inside" * (action == "unit" and not facing)
    hint = f"Click a hex{inside}.{facing} Its figures are in the text."
    return Tool(label, "Counters", action, "arrow" if facing else "hex", hint, words)


TOOLS = {
    tool.label: tool
    for tool in (
        Tool(
            "Play", "Ask", "play", "hex", "Click a unit for what it may do, or a hex for what is there. Drag for LOS."
        ),
        Tool(
            "LOS and TEM",
            "Ask",
            "sight",
            "pair",
            "Drag from the firer to the target, or choose one and then the other.",
        ),
        Tool(
            "Clear", "Ask", "clear", "hex", "Click a roadblock or rubble, for the Infantry that is there to clear it."
        ),
        Tool("Ways to remove", "Ask", "ways", "hex", "Click a roadblock, a pillbox or rubble."),
        Tool("What is here?", "Ask", "look", "hex", "Click a hex, or a pillbox for its inside."),
        Tool("Road", "Terrain", "road", "chain", "Drag, or click hex after hex and the last one again.", "road"),
        _area("Woods", "woods {hexes}"),
        _area("Wood bldg", "wooden building {hexes}"),
        _area("Stone bldg", "stone building {hexes} levels 1"),
        _area("Grain", "grain {hexes}"),
        _area("Orchard", "orchard {hexes}"),
        _area("Hill", "hill 1 {hexes}"),
        _area("Rubble", "stone rubble {hexes}"),
        _area("Open", "open ground {hexes}"),
        _on_side("Wall", "Terrain"),
        _on_side("Hedge", "Terrain"),
        _on_side("Roadblock", "Counters"),
        _piece("Squad", "unit", "squad 4-6-7 in {place}"),
        _piece("Leader", "unit", "leader 8-1 in {place}"),
        _piece("Tank", "unit", "tank mp 14 in {place} facing {facing} with gun 75"),
        _piece("Truck", "unit", "truck mp 28 in {place} facing {facing}"),
        _piece("Gun", "unit", "gun 75 in {place} facing {facing}"),
        _piece("Pillbox", "counter", "pillbox 1+3+5 in {place} facing {facing}"),
        _piece("Mines", "counter", "mines 6 in {place}"),
        Tool("Bypass", "Counters", "bypass", "side", "Click by a hexside of a unit's hex, to put it in Bypass there."),
        Tool("Turn", "Counters", "turn", "hex", "Click a vehicle or Gun to turn it one hexspine clockwise."),
        Tool("Erase", "Counters", "erase", "hex", "Click a unit, a hexside or a hex to take it out of the text."),
    )
}
_MAJOR = ("german", "british", "american", "russian", "italian", "japanese", "french")
NATIONS = (*_MAJOR, *sorted(ENTRIES["nations"].keys() - set(_MAJOR)))
LEVELS = ("level 0", "level 1", "level 2", "level 3", "roof", "inside")
