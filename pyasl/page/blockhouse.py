"""The buttons that set the state of the Blockhouse, on the Arnhem map."""

from pyasl.map.arnhem import BLOCKHOUSE
from pyasl.model.script import Amend, location_name
from pyasl.model.situation import Location
from pyasl.page.amending import last_act
from pyasl.page.draft import Draft
from pyasl.page.pointing import Refusal, location, refuse_if_occupied
from pyasl.page.reading import Reading


def blockhouse_state(reading: Reading) -> str | None:
    """Return standing, destroyed or cleared, if the map has the Blockhouse."""
    counter = next((each for each in reading.situation.counters if each.kind == "blockhouse"), None)
    if counter is None:
        return None
    return next((state for state in ("cleared", "destroyed") if state in counter.states), "standing")


def set_blockhouse(reading: Reading, state: str) -> Draft:
    """Return the draft with the Blockhouse in this state from now on. Other cases and the past stay as they are."""
    draft = reading.draft
    if state == blockhouse_state(reading):
        return draft
    stated = [each.span.line for each in reading.statements if isinstance(each, Amend) and each.state]
    recent = [number for number in stated if number in draft.section and number > last_act(reading)]
    if state != "standing":
        refuse_if_occupied(reading.situation, Location(BLOCKHOUSE, part="blockhouse"))
        words = f"blockhouse {state}"
        return _asking_of_the_deck(reading, draft.rewriting(recent[-1], words) if recent else draft.stating(words))
    if blockhouse_state(reading.of(restored := draft.without(recent))) == "standing":
        return restored
    if shared := [number for number in stated if number not in draft.section]:
        raise Refusal(f"Line {shared[0]} brings the Blockhouse down in every case. Change it in the text.")
    raise Refusal("Play has gone on from the Blockhouse's fall. Go back in the log to see it standing.")


def _asking_of_the_deck(reading: Reading, fallen: Draft) -> Draft:
    """Return the draft with any question that a click asked of the inside, which is gone, asked of the deck."""
    asked = [fallen.statement(number).removeprefix("ask ") for number in fallen.shown if fallen.clicked(number)]
    if not asked or not reading.of(fallen).problems:
        return fallen
    deck = location_name(reading.situation.map, location(reading.situation, BLOCKHOUSE, None))
    return fallen.asking(*(question.replace(" blockhouse", f" {deck}") for question in asked))
