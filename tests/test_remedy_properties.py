"""Every remedy, written out as a player would, parses and is ruled legal."""

import re
from copy import deepcopy

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import rule

STATUSES = [[], ["assault moving"], ["double time"], ["cx"], ["pinned"], ["broken"], ["ti"], ["assault moving", "cx"]]
GROUND = [[], ["woods D4"], ["roadblock D3-D4"], ["wall D2-D3", "brush D3"], ["Foe: russian squad 4-4-7 in D4"]]
ASKS = ["move", "advance", "place dc"]


def text(game):
    unit = ", ".join([f"A: german {game['kind']} in D2", *game["details"]])
    lines = ["road D1 D2 D3 D4 D5", *game["ground"], unit, "Sgt: german leader 8-1 in D2"]
    if game["ask"] == "move":
        return "\n".join([*lines, f"ask move {', '.join(game['who'])} to {', '.join(game['path'])}"])
    return "\n".join(
        [*lines, f"ask {game['ask']} {', '.join(game['who'])} {'to' if game['ask'] == 'advance' else 'at'} D3"]
    )


def change(game, words):
    """Make the change that a remedy's words describe."""
    details = game["details"]
    if match := re.fullmatch(r"A (?:is|does) not (.+)", words):
        details.remove(match[1].lower())
    elif match := re.fullmatch(r"A drops (\d+) PP", words):
        old = next(each for each in details if each.startswith("carrying"))
        details[details.index(old)] = f"carrying {int(old.split()[1]) - int(match[1])} pp"
    elif match := re.fullmatch(r"A has already turned to face (\S+)", words):
        details[0] = f"facing {match[1]}"
    elif match := re.fullmatch(r"(\w+) is Bypassed along (.+)", words):
        game["path"][game["path"].index(match[1])] += " bypassing " + match[2].replace(",", "")
    elif match := re.fullmatch(r"the DC is (\w+) instead", words):
        game["ask"] = {"thrown": "throw dc", "set": "set dc"}[match[1]]
    elif re.fullmatch(r"the roadblock on \S+ is cleared|Foe is not in D4", words):
        game["ground"] = []
    elif words == "Sgt goes too":
        game["who"].append("Sgt")
    else:
        added = {"Double Time is declared": "double time", "A is CE": "ce", "A is already in Motion": "moving"}
        details.append((added | {"A has a DC": "with dc"})[words])


@st.composite
def games(draw):
    game = {"ground": draw(st.sampled_from(GROUND)), "who": ["A"], "ask": "move"}
    game["path"] = [f"D{row}" for row in range(3, draw(st.integers(4, 10)))]
    if draw(st.integers(0, 3)) == 0:
        return game | {"kind": f"tank mp {draw(st.integers(3, 9))}", "details": ["facing C2-D1"]}
    load = [f"carrying {draw(st.integers(0, 6))} pp"]
    return game | {
        "kind": "squad 4-6-7",
        "details": draw(st.sampled_from(STATUSES)) + load,
        "ask": draw(st.sampled_from(ASKS)),
    }


# A4.61: Double Time would pay for this step, but an Assault Mover cannot use it.
ASSAULT = {
    "ground": ["wall D2-D3", "brush D3"],
    "kind": "squad 4-6-7",
    "who": ["A"],
    "ask": "move",
    "path": ["D3 at terrain cost"],
}


@pytest.mark.thorough
@settings(max_examples=10)
@given(games())
@example(ASSAULT | {"details": ["assault moving", "carrying 4 pp"]})
def test_a_remedy_is_legal_once_written_out(game):
    refusal = rule(text(game))

    assert refusal.status == "ruled"
    for remedy in refusal.remedies:
        mended = deepcopy(game)
        for words in remedy.changes:
            change(mended, words)
        assert rule(text(mended)).answer["legal"], (text(mended), remedy)
