"""What a line meets."""

from hypothesis import given
from hypothesis import strategies as st
from support import BOARDS, needs_shared

from pyasl.map.features import Area
from pyasl.map.lattice import Hex, corners, distance, hexside, vertex, within
from pyasl.map.line import Spoke
from pyasl.map.measure import measure
from pyasl.map.model import Map, parse_hex

F7, G7, G8, G9, H7, H8, I8, I9, J8 = map(parse_hex, ["F7", "G7", "G8", "G9", "H7", "H8", "I8", "I9", "J8"])
OPEN = Map.sketch()
HEXES = st.sampled_from(within(Hex(10, 5), 4))
SPOTS = HEXES | HEXES.flatmap(lambda place: st.sampled_from(corners(place)))


def test_a_line_down_a_row_of_hexes():
    seen = measure(OPEN, F7, I9)

    assert seen.entered == {F7, G8, H8, I9}
    assert seen.sides_crossed == {hexside(F7, G8), hexside(G8, H8), hexside(H8, I9)}
    assert seen.dots_passed == {G8, H8}
    assert not seen.skirted | seen.touched | seen.vertices_passed | seen.spokes_crossed


def test_a_line_along_a_hexside():
    seen = measure(OPEN, G9, H7)

    assert (seen.entered, seen.skirted) == ({G9, H7}, {G8, H8})
    assert seen.sides_followed == {hexside(G8, H8)}
    assert seen.vertices_passed == {vertex(G8, G9, H8), vertex(G8, H7, H8)}
    assert seen.spokes_followed == {Spoke(G9, vertex(G8, G9, H8)), Spoke(H7, vertex(G8, H7, H8))}


def test_a_line_between_a_vertex_and_a_centre_dot_crosses_the_spoke():
    assert Spoke(H7, vertex(G8, H7, H8)) in measure(OPEN, F7, J8).spokes_crossed


def test_a_line_to_a_vertex_enters_each_of_its_hexes_at_its_own_place():
    corner = vertex(G8, H7, H8)

    seen = measure(OPEN, F7, corner)

    assert (corner, G8) in seen.approaches
    assert {(corner, G8, hexside(F7, G8)), (corner, H7, corner), (F7, F7, hexside(F7, G8))} <= seen.gates
    assert seen.touched == {H7, H8}


def test_three_joined_hexes_leave_no_hole_at_their_vertex():
    sketch = OPEN.draw(Area("woods", (G8, H7, H8)))

    assert (vertex(G8, H7, H8), "woods") in measure(sketch, G9, H7).art_at


@given(HEXES, HEXES)
def test_every_hex_on_a_line_is_on_a_shortest_path(origin, goal):
    seen = measure(OPEN, origin, goal)

    met = seen.entered | seen.skirted | seen.touched
    assert {distance(origin, place) + distance(place, goal) for place in met} == {distance(origin, goal)}
    assert {distance(origin, place) for place in met} == set(range(distance(origin, goal) + 1))


@needs_shared
@given(SPOTS, SPOTS)
def test_the_two_ends_are_interchangeable(one, other):
    board = Map.of_boards([["3"]], [BOARDS])

    assert measure(board, one, other) == measure(board, other, one)
