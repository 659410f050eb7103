"""What each click writes in the text."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from serving import STREET
from support import BOARDS, needs_shared

import pyasl
from pyasl.base.files import examples
from pyasl.page import jobs
from pyasl.page.tools import TOOLS

NORTH, SOUTH_EAST, SOUTH = [0, -0.7], [0.6, 0.35], [0, 0.7]


def spot(hex, offset=(0, 0), unit=None):
    return {"hex": hex, "unit": unit, "offset": list(offset)}


def show(text, caret=None):
    return jobs.run("show", (BOARDS,), {"text": text, "caret": caret})


def click(view, tool, start, end=None, level=None):
    view = show(view) if isinstance(view, str) else view
    start, end = (spot(each) if isinstance(each, str) else each for each in (start, end))
    pointed = {"tool": tool, "start": start, "end": end, "nation": "german", "level": level}
    return jobs.run("click", (BOARDS,), {"text": view["text"], "caret": view["caret"], **pointed})


def asked(view):
    return [view["text"].split("\n")[line - 1].removesuffix("  # clicked") for line in view["shown"]]


@pytest.mark.parametrize(
    "name", [name for name, text in examples().items() if not re.search("^(rules|ask seal|boards?) ", text, re.M)]
)
@pytest.mark.thorough
def test_the_last_question_of_an_example_has_the_same_verdict_as_in_a_run(name):
    text = examples()[name]
    ruling = pyasl.run(text)[-1]

    (html,) = show(text, ruling.line)["rulings"]

    assert ElementTree.fromstring(f"<a>{html}</a>").findtext(".//h2") == ruling.verdict


def test_terrain_goes_above_the_question_in_view_and_in_its_case():
    view = show('case "a"\nask los C3 to C5\nexpect range 2\ncase "b"\nask los C3 to C5\n')

    view = click(view, "Woods", "C4")

    assert view["text"] == 'case "a"\nwoods C4\nask los C3 to C5\nexpect range 2\ncase "b"\nask los C3 to C5\n'
    assert "BLOCKED" in view["rulings"][0]


def test_a_click_replaces_only_the_last_click_s_questions():
    view = click(click(STREET + "ask terrain C3\nexpect level 0\n", "Play", "F7", "I9"), "What is here?", "G8")

    assert view["text"] == STREET + "ask terrain C3\nexpect level 0\nask terrain G8  # clicked\n"


def test_a_road_grows_on_its_line_and_fills_a_gap():
    assert click(click("", "Road", "F7", "G8"), "Road", "G8", "I9")["text"] == "road F7 G8 H8 I9\n"


def test_units_get_names_of_their_own_and_a_facing_that_turns():
    view = click(click(click("", "Tank", spot("C3", [0.5, 0])), "Tank", "E3", "C3"), "Turn", "C3")

    assert view["text"].splitlines() == [
        "Tank: german tank mp 14 in C3 facing C4-D3 with gun 75",
        "Tank_2: german tank mp 14 in E3 facing D2-D3 with gun 75",
    ]


def test_bypass_is_stated_for_a_unit_in_the_hex():
    placed = click("woods H7\nA: german squad in H7  # scouts\nask moves A\n", "Bypass", spot("H7", SOUTH))

    assert "A: german squad in H7 bypassing H7-H8  # scouts\n" in placed["text"]


def test_a_hex_with_a_bridge_means_its_deck_unless_a_level_is_chosen():
    assert asked(click("map arnhem\n", "What is here?", "R20")) == ["ask terrain R20 level 1"]
    assert asked(click("map arnhem\n", "What is here?", "R20", level="level 0")) == ["ask terrain R20"]
    assert asked(click("map arnhem\n", "Ways to remove", "R21")) == ["ask ways to remove blockhouse"]


@pytest.mark.parametrize(
    ("before", "where", "after"),
    [
        ("Woods c3, C4 and C5  # copse\n", spot("C3"), "Woods C4 and C5  # copse\n"),
        ("woods C3 and C4\n", spot("C4"), "woods C3\n"),
        ("stone building C3 C4 levels 2\n", spot("C4"), "stone building C3 levels 2\n"),
        ("dirt road C1 C2 C3 C4 C5\n", spot("C3"), "dirt road C1 C2\ndirt road C4 C5\n"),
        ("woods C3\nwall C3/4 C2-C3\n", spot("C3", SOUTH), "woods C3\nwall C2-C3\n"),
        ("roadblock C3-C4 C3-C2\n", spot("C3", NORTH), "roadblock C3-C4\n"),
        ("roadblock in C4 facing C3\nwoods C3\n", spot("C3", SOUTH), "woods C3\n"),
        ("woods C3\nA: squad in C3\nask moves A\nexpect reach C4 1\n", spot("C3", unit="A"), "woods C3\n"),
        ("grain C3\nwoods C3\nwoods C3 C4\n", spot("C3"), "grain C3\nwoods C4\n"),
        ("wall C3-C4\nwall C4-C3\n", spot("C3", SOUTH), ""),
        ("C2 is woods\nwoods C3 C4.\n", spot("C2"), "woods C3 C4.\n"),
        ("woods C3 C4.\n", spot("C4"), "woods C3\n"),
        ("A: squad in C3\nnow A: squad in C4\nask can A move to C5\n", spot("C4"), ""),
    ],
)
def test_erasing_takes_out_one_thing(before, where, after):
    assert click(before, "Erase", where)["text"] == after


@pytest.mark.parametrize(
    ("tool", "where", "result"),
    [
        ("Erase", spot("G8", SOUTH_EAST), "now no roadblock G8-H8"),
        ("Erase", spot("E5"), "now no pillbox 1+3+5 in E5 facing E6-F5"),
        ("Erase", spot("F7"), "To change line 1 would change what has been done since."),
        ("Turn", spot("G8"), "To change line 3 would change what has been done since."),
    ],
)
def test_no_tool_changes_a_line_above_a_do(tool, where, result):
    past = STREET + "german pillbox 1+3+5 in E5 facing E6-F5\nA: german squad 4-6-7 in C3\ndo move A to C4\n"

    reply = click(past, tool, where)

    assert reply["error"].startswith(result) if "error" in reply else reply["text"] == f"{past}{result}\n"


def test_the_blockhouse_s_buttons_change_only_the_case_in_view():
    text = 'map arnhem\nblockhouse destroyed\ncase "a"\nask terrain R20\n'

    cleared, standing = (
        jobs.run("blockhouse", (), {"text": text, "caret": 4, "state": state}) for state in ("cleared", "standing")
    )

    assert cleared["text"] == text.replace("ask", "blockhouse cleared\nask")
    assert "every case" in standing["error"]


def test_a_click_that_would_be_a_mistake_changes_nothing():
    reply = click("", "Squad", "C3", level="level 2")

    assert reply.keys() == {"error"}
    assert "C3" in reply["error"]


def test_a_mistake_is_located_and_no_ruling_is_given():
    view = show(STREET + "ask move Tank to H8\nroad C5 E6\n")

    assert [(each["line"], each["from"], each["to"]) for each in view["problems"]] == [(5, 9, 11)]
    assert not view["rulings"]
    assert 'data-unit="Tank"' in view["picture"]


@needs_shared
def test_hexes_are_named_with_their_boards():
    assert click("boards 1 / 2\n", "Wall", spot("2C3", SOUTH_EAST))["text"] == "boards 1 / 2\nwall 2C3-2D3\n"


SPOTS = st.builds(
    spot,
    st.sampled_from(["A1", "G8", "H8", "H7", "GG10"]),
    st.sampled_from([(0, 0), NORTH, SOUTH_EAST]),
    st.sampled_from([None, "*"]),
)


@settings(max_examples=6)
@given(st.lists(st.tuples(st.sampled_from(list(TOOLS)), SPOTS, st.none() | SPOTS), min_size=2, max_size=4))
def test_no_clicks_leave_a_mistake_in_the_text(clicks):
    view = show(STREET + "A: german squad 4-6-7 in H8\nask move A to H7\n")
    for each in clicks:
        reply = click(view, *each)
        view = view if "error" in reply else reply
        assert not view["problems"]
