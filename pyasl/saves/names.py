"""What VASL's names for its counters mean in the situation language."""

import re
from collections.abc import Mapping

from pyasl.base.words import ENTRIES
from pyasl.saves.models import class_is_open
from pyasl.saves.pieces import Piece


def _declared(name: str) -> dict[str, str]:
    """Return VASL's names for the words of a class of rules/words, with each word as a player types it."""
    return {vasl: word.replace("_", " ") for word, entry in ENTRIES[name].items() for vasl in entry.get("vasl", ())}


_NATIONS = _declared("nations")
_KINDS = {"sq": "squad", "hs": "half-squad", "cr": "crew"}
_QUALITIES = {"E": "elite", "G": "green", "C": "conscript"}
_LINES = {"1": "first line", "2": "second line"}
_FORMATIONS = {"ss": "ss", "mc": "usmc", "ff": "free french"}
_VEHICLE_LISTS = {"Ta": "tank", "Tt": "tank", "AG": "tank", "ht": "halftrack", "AC": "armored car"}

UNKNOWN_STATUS = "unknown status"
CARRIED_SKIS = "with carried skis"

# Each table maps a pattern for the whole of a name, in any case, to what it means.
WEAPONS = _declared("weapons")
STATUSES = _declared("statuses") | {r"-([12]) Labor": r"labor \1", r"Wall Adv\w*": "with wall advantage"}
COUNTERS = _declared("counters") | {
    r"([0-9]{1,2}) FP Minefield": r"mines \1",
    r"([1-5]) AT Minefield": r"anti-tank mines \1",
    r"(?=.*Resid)[^0-9]*([0-9]{1,2})[^0-9]*": r"residual \1",
}
RUBBLE = {r"Stone Rubble.*": "stone rubble", r"Wood(en)? Rubble.*": "wooden rubble"}
PILLBOXES = {r"([1-9]\+[0-9]\+[0-9]) (Pillbox|PTObox)( ca[1-6])?": r"pillbox \1"}
FLOORS = {
    r"(Building|Fort Bldg) Ground Level": "",
    r"(Building|Fort Bldg) Level ([1-3])": r" level \2",
    r"Building Roof Level": " roof",
}
ACQUISITION = re.compile(r"(?:Area )?-([12]) (?:Area )?(\w\w) Acq")
# Counters that are only a note, or that the language has no word for.
NOTES = {
    r".*\b(Sniper|Acq|perimeter|Turn|Control|Reinf)\b.*|User-Labeled|North|CC": "",
    r"(Red|Blue|Green|Yellow|White|Black) ?[0-9]+-hex": "",
    r"Adv\w* Fire|No Move": "",
}
LASTING_WEATHER = {
    r"Snow: Ground Snow.*": "ground snow",
    r"Snow: Deep Snow.*": "deep snow",
    r"Weather: .*Mud.*": "mud",
    r"XWinter": "extreme winter",
    r"NVR.*": "night",
}
PASSING_WEATHER = {
    r".*Falling Snow.*": "falling snow",
    r"(Weather: )?(Heavy )?Rain.*": "rain",
    r"(Weather: )?(Fog|Mist)\b.*": r"\2",
    r"Mild Breeze": "wind",
    r"(Heavy Winds|Gusts)": r"\1",
}

_PERSONNEL_STATES = {"broken": "broken", "berserk": "berserk", "fanatic": "fanatic", "wnd": "wounded"}
_SHOWN_STATES = {
    r"skison": "skis",
    r"skisoff": CARRIED_SKIS,
    r"\bge[0-9]{3}[SH](44)?s": "ss",
    r"\bru[0-9]{3}[SH]N": "nkvd",
    r"mimmo": "immobilized",
    r"mBogged": "bogged",
    r"^mired": "mired",
    r"bicycle": UNKNOWN_STATUS,
}


def meaning(table: Mapping[str, str], name: str) -> str | None:
    """Return what a table says that a name means, or None if it is not there."""
    matches = ((re.fullmatch(pattern, name, re.IGNORECASE | re.ASCII), words) for pattern, words in table.items())
    return next((match.expand(words).lower() for match, words in matches if match), None)


def nation(piece: Piece) -> str | None:
    """Return the nation whose counter this is, if it has one."""
    return _NATIONS.get(piece.nation)


def named_nation(code: str) -> str | None:
    """Return the nation that VASL's two letters stand for."""
    return _NATIONS.get(code.lower())


def formation(piece: Piece) -> str | None:
    """Return the word that a unit's line begins with: its nation, or a part of it such as `ss`."""
    return _FORMATIONS.get(piece.nation) or nation(piece)


def weapon(piece: Piece) -> tuple[str, str] | None:
    """Return what a support weapon is, and whether it is `malf` or `dm`; or None for any other counter."""
    found = re.match(r"((?:malf |dm )*)(.*)", piece.name, re.DOTALL)
    assert found
    word = meaning(WEAPONS, found[2]) if piece.turn is None else None
    return (word, found[1].strip()) if word else None


def unit(piece: Piece) -> tuple[str, str, list[str]] | None:
    """Return the kind, figures and states of a unit, or None for any other counter."""
    found = (_vehicle(piece) or _gun(piece)) if piece.turn is not None else _personnel(piece)
    if not piece.concealable or found is None:
        return None
    kind, figures, states = found
    shown = (state for pattern, state in _SHOWN_STATES.items() if any(re.search(pattern, art) for art in piece.images))
    return kind, figures, [*states, *shown]


def _personnel(piece: Piece) -> tuple[str, str, list[str]] | None:
    words = piece.name.split()
    states = [_PERSONNEL_STATES[word.lower()] for word in words if word.lower() in _PERSONNEL_STATES]
    states += [UNKNOWN_STATUS] if "Heroic" in words else []
    name = " ".join(word for word in words if word.lower() not in (*_PERSONNEL_STATES, "heroic"))
    if match := re.fullmatch(r"([0-9]{1,2}-[0-9]{1,2}-[0-9]{1,2}) (\w*)(sq|hs|cr)", name, re.ASCII):
        kind, own = _KINDS[match[3]], (nation(piece) or "").replace(" ", "_")
        classes = _QUALITIES | _LINES if class_is_open(kind, match[1], own) else _QUALITIES
        return kind, match[1], states + ([classes[match[2]]] if match[2] in classes else [])
    if re.fullmatch(r"[0-9]{1,2}[-+][0-3]", name):
        return "commissar" if piece.base_name.endswith("COM") else "leader", name, states
    if name.endswith("LDR"):
        return "leader", "", [*states, UNKNOWN_STATUS]
    return ("hero", "", states) if re.fullmatch(r"\w{0,2} ?hero", name, re.IGNORECASE) else None


def _vehicle(piece: Piece) -> tuple[str, str, list[str]] | None:
    if not re.search(r" vca[1-6]\b", piece.name) or "Wreck" in piece.name:
        return None
    words = piece.name.split()
    flags = {
        "ce": "CE" in words,
        "bu": piece.open_topped and "BU" in words and "CE" not in words,
        "open topped": piece.open_topped,
    }
    kind = _VEHICLE_LISTS.get(piece.wreck_list[:2])
    return kind or "unknown vehicle", "mp unknown" if kind else "", [state for state in flags if flags[state]]


def _gun(piece: Piece) -> tuple[str, str, list[str]] | None:
    match = re.fullmatch(r"(.*?)\b([0-9]{2,3}(?:\*|L{0,2})) (MTR|AT|INF|ART|AA|RCL)\b.*", piece.name)
    if match is None:
        return None
    states = ["malfunctioned" if word == "Malf" else UNKNOWN_STATUS for word in match[1].split()]
    return "mortar" if match[3] == "MTR" else "gun", match[2], states
