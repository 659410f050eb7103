"""What holds for every LOS and TEM, on generated sketches and on a real board."""

import csv
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sketches import FENCES, MIDDLE, TERRAIN, answers, scattered, village
from support import BOARDS, SHARED, needs_shared

from pyasl.engine.rulebase import rule_base
from pyasl.engine.scene import Scene
from pyasl.engine.sight import Sight
from pyasl.language.situation import Location, Situation
from pyasl.map.lattice import within
from pyasl.map.model import Map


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


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_los_is_ruled_and_mutual(seed):
    found = answers(sketch(seed))

    assert {status for status, _ in found} == {"ruled"}
    assert found[::2] == found[1::2]  # A6.5


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(0, 5), st.booleans())
def test_turning_or_mirroring_a_sketch_changes_no_los(seed, sixths, mirrored):
    lines = sketch(seed)[:-4]

    assert answers(lines, sixths, mirrored) == answers(lines)


@settings(max_examples=10)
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


@needs_shared
@pytest.mark.parametrize("board", ["01", "03", "04", "06"])
def test_a_batch_of_lines_nearly_always_agrees_with_vasl(board):
    with (SHARED / "vasl" / "reference" / f"bd{board}-los.csv").open() as file:
        pairs = [row for row in csv.DictReader(file) if row["blocked"] == row["blocked_in_reverse"]][:100]
    scene = Scene(Situation(Map.of_boards([[board]], [BOARDS])), rule_base(), "los")
    sight = Sight(scene)

    def unit(row, end):
        return scene.who(Location(scene.map.find(row[end]), int(row[f"{end}_level"])))[1]

    lines = [sight.between(unit(row, "from"), unit(row, "to"))[0] for row in pairs]
    (world,) = scene.solve(sight.facts(), (), ("sight/2",))

    views = dict(world.rows("sight"))
    agreed = Counter(
        (views[line.term] == "blocked") == (row["blocked"] == "1") for line, row in zip(lines, pairs, strict=True)
    )
    assert agreed[True] >= 97
