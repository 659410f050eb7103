"""A counter that could not be where it is put is an error, and `ask setup` cites the same clause."""

import pytest
from support import rule

import pyasl

ROAD = "road D3 D4 D5"
HOUSE = "stone building D4 levels 1"
WALL = "wall D4-D5"
SQUAD = "british squad 4-5-7 in D4"
TANK = "british tank mp 14 in D4"
HOLDER = "B: german squad 4-6-7 in D5 with wall advantage"
PILLBOX = "pillbox 1+3+5 in D4 facing D3-E4"
ARNHEM = "map arnhem"
GARRISON = "british squad 4-5-7 in blockhouse"

IMPOSSIBLE = [
    ([], "roadblock D4-D5", "B29.1"),
    ([ROAD], "roadblock D4-E4", "B29.1"),
    ([ROAD, HOUSE], "roadblock D4-D5 level 1", "B29.1"),
    ([ROAD, HOUSE], "roadblock D4-D5", "B23.5"),
    ([ROAD, "stone rubble D4"], "roadblock D4-D5", "B24.5"),
    ([], f"{SQUAD} level 1", "A2.8"),
    ([HOUSE], "british truck mp 28 in D4", "B23.41"),
    (["stone rubble D4", ROAD], "british halftrack mp 16 in D4", "B24.4"),
    ([ROAD, HOUSE], "british truck mp 28 in D4", "B23.41"),
    ([HOUSE], "german mortar 81 in D4 level 1", "B23.423"),
    ([HOUSE], "british cavalry 4-5-7 in D4", "A13.3"),
    ([HOUSE], "british gun 75L in D4 level 1", "B23.423"),
    ([HOUSE], f"{TANK} level 1", "B23.4"),
    ([], f"{SQUAD} bypassing D4-D5", "A4.3"),
    (["woods D4 D5"], f"{SQUAD} bypassing D4-D5", "A4.3"),
    ([], f"{TANK} bypassing D4-D5 at D4-D5-E5", "D2.31"),
    ([ROAD, "woods D4", "roadblock D5-D4"], f"{TANK} bypassing D4-D5 at D4-D5-E5", "B29.4"),
    ([], f"{SQUAD} with wall advantage", "B9.32"),
    ([WALL, HOUSE], f"{SQUAD} level 1 with wall advantage", "B9.32"),
    ([WALL, "hill 1 D5"], f"{SQUAD} with wall advantage", "B9.32"),
    ([WALL, "woods D4"], f"{TANK} with wall advantage", "B9.32"),
    ([WALL], f"{SQUAD} broken, with wall advantage", "B9.32"),
    ([WALL, "woods D4", f"B: {SQUAD} without wall advantage"], f"{SQUAD} broken, with wall advantage", "B9.32"),
    ([WALL, "B: german squad 4-6-7 in D4"], f"{SQUAD} with wall advantage", "B9.32"),
    ([WALL, HOLDER], f"{SQUAD} with wall advantage", "B9.321"),
    ([WALL, HOLDER, "ask terrain D4"], f"{SQUAD} with wall advantage", "B9.321"),
    ([PILLBOX, f"B: {SQUAD} inside"], f"{SQUAD} inside", "B30.111"),
    ([PILLBOX], f"{TANK} inside", "B30.111"),
    ([PILLBOX, "B: german leader 9-1 in D4 inside"], f"{SQUAD} inside", "B30.44"),
    ([ARNHEM, f"B: {GARRISON}", f"C: {GARRISON}"], GARRISON, "B30.111"),
    ([ARNHEM], "british tank mp 14 in blockhouse", "B30.111"),
    ([ARNHEM, "blockhouse destroyed"], GARRISON, "R5.2"),
    ([ARNHEM, "blockhouse cleared"], GARRISON, "R5.2"),
    ([ARNHEM], "mines 6 in R21 level 1 hidden", "B6.6"),
    ([ARNHEM, "blockhouse cleared"], "mines 6 in R21 level 1 hidden", "B6.6"),
    ([ARNHEM, "blockhouse destroyed"], "mines 6 in R20 level 1 hidden", "B6.6"),
    ([ARNHEM, "blockhouse destroyed"], "mines 6 in R21 hidden", "B28.1"),
    ([ARNHEM, "blockhouse destroyed"], "dummy mines in R21 level 1", "R5.22"),
    ([ARNHEM], "british squad 4-5-7 in R20 level 1 entrenched", "B6.6"),
]

POSSIBLE = [
    (["runway D3 D4 D5"], "roadblock D4-D5"),
    ([ROAD, "woods D4"], "roadblock D4-D5"),
    ([ROAD, HOUSE], "roadblock D5-D4"),
    ([HOUSE], "british mortar 51 in D4 level 1"),
    (["woods D4"], "british truck mp 28 in D4"),
    ([HOUSE], TANK),
    ([HOUSE], "british cavalry 4-5-7 in D4 bypassing D4-D5"),
    (["road E4 E5", "roadblock E4-E5", HOUSE], f"{TANK} bypassing D4-E4 at D4-E4-E5"),
    ([WALL, "woods D4"], f"{TANK} bypassing D4-E5 at D4-D5-E5, with wall advantage"),
    ([WALL, f"B: {SQUAD}"], f"{SQUAD} broken, with wall advantage"),
    ([WALL, HOLDER], "german squad 4-6-7 in D4 with wall advantage"),
    ([ROAD, "roadblock D5-D4"], f"{SQUAD} with wall advantage"),
]


def placing(lines, counter):
    return "\n".join([*lines, counter if counter.startswith(("roadblock", "mines", "dummy")) else f"A: {counter}"])


@pytest.mark.parametrize(("lines", "counter", "clause"), IMPOSSIBLE)
def test_an_impossible_counter_is_an_error_that_cites_the_clause(lines, counter, clause):
    with pytest.raises(pyasl.InputError) as raised:
        pyasl.run(placing(lines, counter))

    assert f"({clause})" in str(raised.value)


@pytest.mark.parametrize(("lines", "counter", "clause"), IMPOSSIBLE)
def test_setup_refuses_it_by_the_same_clause(lines, counter, clause):
    ruling = rule("\n".join([*lines, f"ask setup {counter}"]))

    assert ruling.answer == {"legal": False}
    assert clause in ruling.clauses


@pytest.mark.parametrize(("lines", "counter"), POSSIBLE)
def test_a_possible_counter_is_accepted(lines, counter):
    assert rule(f"{placing(lines, counter)}\nask terrain D4").status == "ruled"


@pytest.mark.parametrize("line", ["blockhouse destroyed", f"A: {GARRISON}", "ask fire oba 150 at blockhouse"])
def test_the_blockhouse_is_on_no_other_map(line):
    with pytest.raises(pyasl.InputError, match=r"R5\.1"):
        pyasl.run(line)


def test_the_blockhouse_cannot_be_declared_destroyed_around_its_occupants():
    with pytest.raises(pyasl.InputError, match=r"\(R5\.2\)"):
        pyasl.run(f"{ARNHEM}\nA: {GARRISON}\nblockhouse destroyed")


def test_a_gun_sets_up_indoors_only_if_it_is_small_enough():
    ruling = rule(f"{HOUSE}\nask setup german gun 75L in D4")

    assert ruling.answer == {"legal": True}
    assert any("small target" in assumption for assumption in ruling.assumptions)
