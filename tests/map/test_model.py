"""Sketches, names and drawings."""

from itertools import permutations

import pytest

from pyasl.map.features import Area, Edge, Fence, Ground, Hill, Road
from pyasl.map.lattice import Hex, hexside
from pyasl.map.model import Map, parse_hex

G8, H8, H7 = Hex(6, 8), Hex(7, 8), Hex(7, 7)


@pytest.mark.parametrize(
    ("text", "place"),
    [("g8", G8), ("AA5", Hex(26, 5)), ("zz99", Hex(51, 99)), ("AB5", None), ("1G8", None), ("G", None), ("", None)],
)
def test_hex_names(text, place):
    assert parse_hex(text) == place


def test_a_sketch_is_one_board_until_it_has_to_grow():
    sketch = Map.sketch()

    assert len(sketch.hexes()) == 346
    assert [sketch.find(name) is not None for name in ("B0", "A0", "GG10", "HH1", "A11")] == [1, 0, 1, 0, 0]
    assert Map.sketch([Hex(40, 14)]).find("OO14") == Hex(40, 14)


def test_drawing_leaves_the_old_map_alone():
    before = Map.sketch()

    after = before.draw(Area("woods", (G8,)))

    assert (before.ground(G8), after.ground(G8)) == (Ground(), Ground(("woods",)))


def test_the_order_of_a_road_a_hill_a_wall_and_terrain_does_not_matter():
    drawings = [Road("dirt", (G8, H8)), Hill(2, (G8,)), Area("woods", (G8,)), Fence("wall", (hexside(G8, H8),))]
    for order in permutations(drawings):
        sketch = Map.sketch()
        for drawing in order:
            sketch = sketch.draw(drawing)

        assert sketch.ground(G8) == Ground(("woods",), 2)
        assert sketch.edge(hexside(G8, H8)) == Edge(("wall",), "dirt", gap=True)


def test_one_statement_joins_its_hexes_until_one_is_drawn_over():
    sketch = Map.sketch().draw(Area("stone_building", (G8, H8), floors=2))

    assert sketch.ground(G8) == Ground(("stone_building",), floors=2, stairwell=True)
    assert sketch.edge(hexside(G8, H8)).joined
    assert sketch.clearance(G8, hexside(G8, H8)) == 0
    assert sketch.clearance(G8, hexside(G8, H7)) == 21  # a quarter of the way to the centre dot
    assert not sketch.draw(Area("stone_rubble", (H8,))).edge(hexside(G8, H8)).joined


def test_rubble_on_a_floor_takes_away_the_floors_above():
    sketch = Map.sketch().draw(Area("stone_building", (G8,), floors=2)).draw(Area("stone_rubble", (G8,), from_floor=1))

    assert sketch.ground(G8) == Ground(("stone_building",), floors=1, stairwell=True, rubbled_from=1)
