"""Whether a new line would only say again what is on the map."""

from dataclasses import replace
from itertools import zip_longest

from pyasl.map.features import Area, Fence, Hill
from pyasl.model.script import Draw, Place, Statement
from pyasl.model.situation import Counter, Situation
from pyasl.page.draft import Draft
from pyasl.page.pointing import Refusal
from pyasl.page.reading import Reading


def stating_once(reading: Reading, words: str) -> Draft:
    """Return the draft with this statement. Raise Refusal if it adds nothing."""
    draft = reading.draft.stating(words)
    pairs = enumerate(zip_longest(reading.draft.lines, draft.lines), 1)
    added = next(number for number, (old, new) in pairs if old != new)
    for statement in Reading(draft, reading.folders, solving=False).statements:
        if statement.span.line == added and _is_there(reading.situation, statement):
            raise Refusal("That is there already. Erase takes it away.")
    return draft


def on_the_map(situation: Situation, counter: Counter) -> bool:
    """Return whether a counter of this kind lies on the same hexside, or in the same Location."""
    where = counter.side or counter.location
    return any(each.kind == counter.kind and (each.side or each.location) == where for each in situation.counters)


def _is_there(situation: Situation, statement: Statement) -> bool:
    map = situation.map.original or situation.map
    match statement:
        case Place(counter=Counter() as counter):
            return on_the_map(situation, counter)
        case Draw(drawing=Area() as area):  # hexes that were drawn apart are joined by a line that names them all
            old, *others = {map.areas.get(place) for place in area.hexes}
            return old is not None and not others and replace(old, hexes=area.hexes) == area
        case Draw(drawing=Hill(level, hexes)):
            return all(map.hills.get(place) == level for place in hexes)
        case Draw(drawing=Fence(feature, sides)):
            return all(map.fences.get(side) == feature for side in sides)
    return False
