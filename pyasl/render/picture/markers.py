"""What marks a piece. Every status of rules/words/ is a marker, but for those that are printed on a counter."""

from collections.abc import Iterator
from typing import NamedTuple

from pyasl.model.situation import Piece, Unit
from pyasl.model.terms import compound
from pyasl.model.vocabulary import ENTRIES
from pyasl.referee.face_down import FACE_DOWN
from pyasl.render.picture.key import in_words
from pyasl.render.picture.svg import INK, PAPER


class Marker(NamedTuple):
    """A tag beside a counter."""

    text: str
    meaning: str
    fill: str = PAPER
    ink: str = INK


CLASSES = {"elite": "E", "first_line": "1", "second_line": "2", "green": "G", "conscript": "C"}
_PRINTED = {
    FACE_DOWN,
    "open_topped",
    "slow_turret",
    "no_turret",
    "gunshield",
    "circled_breakdown",
    "fixed_bmg",
    *CLASSES,
}
_HARM, _HELD, _FIRED, _MOVING = ("#b3261e", PAPER), ("#ffd84d", INK), ("#5b3a94", PAPER), ("#0065a3", PAPER)
_COLOURS = {
    **dict.fromkeys(("broken", "dm", "disrupted", "berserk", "melee", "wounded", "encircled", "stunned"), _HARM),
    **dict.fromkeys(("shocked", "unconfirmed_kill", "immobilized", "abandoned", "malfunctioned", "recalled"), _HARM),
    **dict.fromkeys(("concealed", "hidden", "hidden_by_purchase"), (INK, PAPER)),
    **dict.fromkeys(("pinned", "cx", "ti", "bogged", "mired", "hazardous", "no_move", "stun_plus_one"), _HELD),
    **dict.fromkeys(("prep_fired", "first_fired", "final_fired", "opportunity_fire", "bounding_fired"), _FIRED),
    "intensive_fired": _FIRED,
    **dict.fromkeys(("moving", "moved", "assault_moving", "double_time", "dashing", "gallop", "charging"), _MOVING),
}
_RANKS = {word: rank for rank, word in enumerate(_COLOURS)}
# As players shorten them. Any other word is cut by `short`.
_SHORT = {
    "concealed": "?", "hidden": "HIP", "hidden_by_purchase": "HIP", "pinned": "Pin", "prep_fired": "Prep",
    "first_fired": "First", "final_fired": "Final", "opportunity_fire": "Opp", "bounding_fired": "Bound",
    "intensive_fired": "Intens", "immobilized": "Immob", "malfunctioned": "Malf", "wounded": "Wound",
    "disrupted": "Disrupt", "encircled": "Encirc", "stunned": "Stun", "shocked": "Shock", "bogged": "Bog",
    "entrenched": "Dug in", "emplaced": "Empl", "double_time": "DT", "assault_moving": "Assault", "ce": "CE",
    "bu": "BU", "ss": "SS", "usmc": "USMC", "nkvd": "NKVD", "acquired_once": "Acq -1", "acquired_twice": "Acq -2",
    "unknown_status": "Status?", "unknown_position": "Where?", "mp_unknown": "MP?", "stun_plus_one": "Stun+1",
    "carried_skis": "Ski off", "flamethrower": "FT", "panzerfaust": "PF", "light_mortar": "MTR", "atr": "ATR",
    "mol": "MOL", "bazooka": "BAZ", "bazooka_43": "BAZ43", "bazooka_44": "BAZ44", "bazooka_45": "BAZ45",
}  # fmt: skip
_LONGEST = 7
_FIRE_MARKERS = {"prep": "prep_fired", "first": "first_fired", "final": "final_fired"}
_CARRIED_BY = {"aboard": "passengers", "riding_on": "riders"}


def markers(piece: Piece) -> list[Marker]:
    """Return a piece's markers, the gravest first."""
    details, states = dict(piece.details), set(piece.states - _PRINTED)
    states |= {_FIRE_MARKERS[details["fire_marker"]]} if details.get("fire_marker") in _FIRE_MARKERS else set()
    states |= {status for detail, status in _CARRIED_BY.items() if detail in details}
    found = [_status(word) for word in sorted(states, key=lambda word: (_RANKS.get(word, len(_RANKS)), word))]
    return [*found, *_others(piece)] if isinstance(piece, Unit) else found


def _status(word: str) -> Marker:
    return Marker(short("statuses", word), spelled("statuses", word), *_COLOURS.get(word, (PAPER, INK)))


def _others(unit: Unit) -> Iterator[Marker]:
    """Yield the markers on a unit's weapons, and those that are no status."""
    details = dict(unit.details)
    for number, weapon in enumerate(unit.weapons):
        fired = _FIRE_MARKERS.get(details.get(compound("weapon", number, "fire_marker"), ""))
        jammed = "malfunctioned" if details.get(compound("weapon", number, "jammed")) == "yes" else None
        for marker in map(_status, filter(None, (fired, jammed) if weapon else ())):
            text, meaning = (
                f"{short('weapons', weapon)} {marker.text}",
                f"{spelled('weapons', weapon)} {marker.meaning}",
            )
            yield marker._replace(text=text, meaning=meaning)
    if unit.wall_advantage:
        yield Marker("WA", "Wall Advantage")
    if unit.labor:
        yield Marker(f"Labor {abs(unit.labor)}", f"Labor -{abs(unit.labor)}")


def spelled(table: str, word: str) -> str:
    """Return a word of one of the tables in full."""
    return str(ENTRIES[table].get(word, {}).get("name") or " ".join(map(_with_capitals, in_words(word).split())))


def _with_capitals(word: str) -> str:
    initials = word.upper() in (_SHORT.get(word), ENTRIES["weapons"].get(word, {}).get("name"))
    return word.upper() if initials else word


def short(table: str, word: str) -> str:
    """Return a word of one of the tables in the few letters that a tag has room for."""
    if word in _SHORT:
        return _SHORT[word]
    full = spelled(table, word)
    full = full[:1].upper() + full[1:] if full.islower() else full
    first, *rest = full.split()
    if len(full) <= _LONGEST:
        return full
    return f"{first[:4]} {rest[-1][:3]}" if rest else f"{first[: _LONGEST - 1]}."
