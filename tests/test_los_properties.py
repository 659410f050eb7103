"""What holds for every LOS and TEM, on generated sketches and on a real board."""

import random

import pytest
import vasl_los
from hypothesis import given, settings
from hypothesis import strategies as st
from sketches import FENCES, MIDDLE, TERRAIN, answers, scattered, village
from support import BOARDS, SHARED, needs_shared, rule, rulings, thorough

from pyasl.asp.rulebase import rule_base
from pyasl.game.facts.views import views
from pyasl.map.lattice import within
from pyasl.map.model import Map
from pyasl.model.situation import Location, Situation


def sketch(seed):
    """Return the lines of a script, each as a form and its hexes, that asks each LOS both ways."""
    chance = random.Random(seed)
    hexes = within(MIDDLE, 3)
    lines = [(chance.choice(["month july", "month january"]), [])]
    lines += scattered(chance, [*chance.choices(TERRAIN, k=9), *chance.choices(FENCES, k=5)], hexes)
    tower, house, lane = chance.sample(hexes, 3)
    lines += [("stone building {} levels 3", [tower]), ("wooden building {}", [house])]
    lines += [("open ground {}", [lane]), ("wreck {}", [lane])]
    for _ in range(4):
        viewer, target = chance.sample(hexes, 2)
        floor = chance.choice([0, 0, 1, 2, 3])
        ends = [(f"{{}} level {floor}", tower) if floor else ("{}", viewer), ("{}", target)]
        for (origin, here), (goal, there) in (ends, ends[::-1]):
            lines.append((f"ask los {origin} to {goal}", [here, there]))
    return lines


@settings(max_examples=6)
@given(st.integers(0, 10**6))
def test_los_is_ruled_and_mutual(seed):
    found = answers(sketch(seed))

    assert {status for status, _ in found} == {"ruled"}
    assert found[::2] == found[1::2]  # A6.5


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.integers(0, 5), st.booleans())
def test_turning_or_mirroring_a_sketch_changes_no_los(seed, sixths, mirrored):
    lines = sketch(seed)[:-4]

    assert answers(lines, sixths, mirrored) == answers(lines)


@settings(max_examples=5)
@given(st.integers(0, 10**6), st.integers(0, 5), st.booleans())
def test_turning_mirroring_or_reordering_changes_no_los_or_tem_at_a_roadblock(seed, sixths, mirrored):
    chance = random.Random(seed)
    lines = village(chance, within(MIDDLE, 2))
    block = next(places for form, places in lines if form.startswith("roadblock"))
    questions = []
    for form in ("ask los {} to {}", "ask tem {} from {}") * 2:
        near = chance.choice([*block, *within(block[0], 1)] if "los" in form else block)
        questions.append((form, [near, chance.choice([place for place in within(MIDDLE, 3) if place != near])]))

    shuffled = chance.sample(lines, len(lines))

    assert answers(shuffled + questions, sixths, mirrored) == answers(lines + questions)


def seeded_pairs(board, count):
    """Return pairs of ground Locations no more than six hexes apart, half of them with an end in unusual terrain."""
    chance, hexes = random.Random(1), board.hexes()
    odd = [place for place in hexes if board.ground(place).level or len(board.ground(place).terrain) > 1] or hexes
    starts = [chance.choice(odd if number % 2 else hexes) for number in range(count)]
    return [(start, chance.choice([near for near in within(start, 6) if near in board])) for start in starts]


def seen(board, pairs):
    return [view[:2] for view in views(Situation(board), rule_base(), [tuple(map(Location, pair)) for pair in pairs])]


@needs_shared
@pytest.mark.parametrize("board", ["01", "02", "03", "04", "05", "06", "12", "20"])
def test_a_seeded_sample_nearly_always_agrees_with_vasl(board):
    found = vasl_los.compare(board, BOARDS, SHARED / "vasl" / "reference", sample=100)

    assert found.one_way == 0  # A6.5
    assert len(found.differences) <= 3, found.differences
    assert "not covered" not in dict(found.differences)


@needs_shared
@pytest.mark.parametrize("name", ["13", *thorough("15", "23", "24", "41")])
def test_los_is_ruled_and_the_same_on_a_board_that_is_turned_and_butted(name):
    alone, butted = Map.of_boards([[name]], [BOARDS]), Map.of_boards([["4 a-q", f"{name}r"]], [BOARDS])
    pairs = [pair for pair in seeded_pairs(alone, 60) if all(place.column < 31 for place in pair)]

    found = seen(alone, pairs)

    assert None not in dict(found)
    assert found == seen(butted, [[butted.find(name + alone.name(place)) for place in pair[::-1]] for pair in pairs])


def test_los_from_lists_what_is_seen():
    ruling = rule("woods E4\nbrush E2\nstone building G3 levels 1\nask los from E3")

    assert ruling.status == "ruled"
    assert {name: ruling.answer["seen"].get(name) for name in ("E1", "E3", "E4", "E5", "G3 level 1")} == {
        "E1": 1,
        "E3": None,
        "E4": 0,
        "E5": None,
        "G3 level 1": 0,
    }
    assert "A6.2" in ruling.clauses


def test_los_from_says_what_it_cannot_settle():
    ruling = rule("kunai E2\nask los from E3")

    assert ruling.status == "not covered"
    assert "E1" in ruling.answer["unsettled"]
    assert "E4" in ruling.answer["seen"]


def test_a_line_that_grazes_artwork_is_a_close_call():
    grazing, square = rulings("board 1\nask los S8 to Q6\nask los K2 to H7")

    assert "close call" in grazing.verdict
    assert "stone building in R7" in grazing.verdict
    assert grazing.answer["close_call"]
    assert "close call" not in square.verdict


def test_a_los_that_hindrances_block_names_their_hexes():
    assert "E2 and E4" in rule("smoke E2\nsmoke E4\nask los E1 to E6").verdict
