"""What holds for every LOS, on generated sketches and on a real board."""

import csv
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import BOARDS, SHARED, needs_shared, rulings

from pyasl.engine.rulebase import rule_base
from pyasl.engine.scene import Scene
from pyasl.engine.sight import Sight
from pyasl.language.situation import Location, Situation
from pyasl.map.lattice import Hex, centre, hex_at, neighbors, within
from pyasl.map.model import Map
from pyasl.map.names import hex_name

MIDDLE = Hex(10, 8)
TERRAIN = ["woods {}", "brush {}", "grain {}", "orchard {}", "stone rubble {}", "hill 1 {}", "hill 2 {}"]
TERRAIN += ["wooden building {}", "stone building {} levels 1", "road {}"]


def turned(place, sixths, mirrored):
    """Return a hex turned about the middle of the sketch, and perhaps mirrored."""
    x, y = (mine - middle for mine, middle in zip(centre(place), centre(MIDDLE), strict=True))
    for _ in range(sixths):
        x, y = (x - 3 * y) // 2, (x + y) // 2
    return hex_at((centre(MIDDLE)[0] + (-x if mirrored else x), centre(MIDDLE)[1] + y))


def sketch(seed):
    """Return the lines of a script, each as a form and its hexes, that asks each LOS both ways."""
    chance = random.Random(seed)
    hexes = within(MIDDLE, 3)
    lines = [(chance.choice(["month july", "month january"]), [])]
    for form in [*chance.choices(TERRAIN, k=9), *chance.choices(["wall {}-{}", "hedge {}-{}"], k=5)]:
        first = chance.choice(hexes)
        form = form if "-" in form else form.replace("{}", "{} {}")
        lines.append((form, [first, chance.choice(neighbors(first))]))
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


def answers(lines, sixths=0, mirrored=False):
    text = "\n".join(
        form.format(*(hex_name(turned(place, sixths, mirrored)) for place in places)) for form, places in lines
    )
    return [(ruling.status, ruling.answer) for ruling in rulings(text)]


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
    (world,) = scene.solve(sight.facts(), ("sight/2",), traced=False)

    views = dict(world.rows("sight"))
    agreed = Counter(
        (views[line.term] == "blocked") == (row["blocked"] == "1") for line, row in zip(lines, pairs, strict=True)
    )
    assert agreed[True] >= 97
