"""Reading VASL's archives, sound and unsound."""

import csv
import gzip
import io
import os
import random
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import BOARDS, SHARED, needs_shared

from pyasl.map.errors import BoardError, MapError
from pyasl.map.features import Ground
from pyasl.map.lattice import hexside, neighbors, sides
from pyasl.map.model import Map, board_folders


def boards(*rows):
    return Map.of_boards([row.split() for row in rows], [BOARDS])


def los_data(size=(33, 10, 1800, 645), pixels=2 * 1800 * 645 + 346):
    body = struct.pack(">4i", *size) + bytes(pixels)
    return gzip.compress(b"\xac\xed\x00\x05\x7a" + struct.pack(">i", len(body)) + body)


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path / "cache"))

    def loaded(data, name="1"):
        (tmp_path / f"bd{name:0>2}").write_bytes(data)
        return Map.of_boards([[name]], [tmp_path])

    return loaded


def test_a_blank_board_needs_no_other_file(load):
    board = load(zipped({"LOSData": los_data()}))

    assert {board.ground(place) for place in board.hexes()} == {Ground()}


ENTITIES = '<!DOCTYPE a [<!ENTITY b "c">]><boardMetadata>&b;</boardMetadata>'
UNSOUND = {
    "empty": (lambda: b"", "not a VASL board"),
    "foreign": (lambda: b"GIF89a", "not a VASL board"),
    "truncated": (lambda: zipped({"LOSData": los_data()})[:-30], "damaged"),
    "no LOS data": (lambda: zipped({"bd01.gif": "picture"}), "no LOS data"),
    "not gzip": (lambda: zipped({"LOSData": "words"}), "damaged"),
    "short": (lambda: zipped({"LOSData": los_data(pixels=100)}), "stops short"),
    "odd size": (lambda: zipped({"LOSData": los_data(size=(17, 20, 900, 1290))}), "not a standard board"),
    "huge member": (lambda: zipped({"LOSData": bytes(9 << 20)}), "limit of 8 MB"),
    "huge inside": (lambda: zipped({"LOSData": los_data(pixels=9 << 20)}), "limit of 8 MB"),
    "huge file": (lambda: bytes(33 << 20), "limit of 32 MB"),
    "entities": (lambda: zipped({"LOSData": los_data(), "BoardMetadata.xml": ENTITIES}), "damaged"),
}


@pytest.mark.parametrize("fault", UNSOUND)
def test_an_unsound_archive_is_refused(load, fault):
    make, words = UNSOUND[fault]

    with pytest.raises(BoardError, match=words):
        load(make())


def test_random_damage_is_refused_or_harmless(load):
    sound = zipped({"LOSData": los_data(pixels=100), "BoardMetadata.xml": "<boardMetadata/>"})
    chance = random.Random(1)
    for number in range(200):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        with pytest.raises(BoardError):
            load(bytes(data), str(number + 1))


def test_a_missing_board_says_where_it_looked(tmp_path):
    with pytest.raises(BoardError) as caught:
        Map.of_boards([["7r"]], [tmp_path])

    assert f"bd07 in {tmp_path}" in caught.value.message
    assert "--boards" in caught.value.hint


def test_the_chosen_folder_comes_before_the_environment(monkeypatch):
    monkeypatch.setenv("PYASL_BOARDS", os.pathsep.join(["a", "b"]))

    assert board_folders(None) == [Path("a"), Path("b")]
    assert board_folders(Path("c")) == [Path("c")]


def test_a_sketch_does_not_import_numpy():
    code = "import sys, pyasl; pyasl.run('woods A2\\nask los A1 to A3'); sys.exit('numpy' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@needs_shared
@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        ("1H7", {"wooden_building"}),  # the B29.4 example
        ("2I9", {"wooden_building", "woods"}),  # B.1
        ("2M4", {"woods"}),  # B.1
        ("4X8", {"wooden_building"}),  # B.1
        ("2U6", {"shellholes"}),  # B2.1
        ("6F5", {"orchard"}),  # B14.1
        ("3Z4", {"grain"}),  # B15.1
        ("5Z8", {"woods", "gully"}),  # B19.21
    ],
)
def test_a_hex_is_what_the_rulebook_calls_it(name, terrain):
    board = boards(name[0])

    assert set(board.ground(board.find(name)).terrain) == terrain


@needs_shared
def test_a_wall_with_a_road_through_it_has_a_gap():
    board = boards("6")

    edge = board.edge(hexside(board.find("W9"), board.find("X9")))  # B9.1

    assert (edge.features, edge.road, edge.gap) == (("wall",), "dirt", True)


@needs_shared
@pytest.mark.parametrize("name", ["01", "02", "03", "04"])
def test_levels_roads_and_hexsides_match_vasl(name):
    board = boards(name)
    with (SHARED / "vasl" / "reference" / f"bd{name}-hexes.csv").open() as file:
        for row in csv.DictReader(file):
            place = board.find(row["hex"])
            ground = board.ground(place)
            assert (ground.level, ground.floors) == (int(row["base_level"]), int(row["levels"][-1]))
            for way, side, other in zip(
                ["N", "NE", "SE", "S", "SW", "NW"], sides(place), neighbors(place), strict=True
            ):
                if other in board:
                    assert bool(board.edge(side).road) == (row[f"road_{way}"] == "1")
                    assert "".join(board.edge(side).features) == row[f"side_{way}"].lower()


@needs_shared
def test_boards_butt_together_with_their_half_hexes_joined():
    layout = boards("1 2r", "3 4")

    assert len(layout.hexes()) == 65 * 20 + 32
    assert layout.find("1GG1") == layout.find("2GG10")
    assert layout.find("1B10") == layout.find("3B0")
    assert layout.name(layout.find("2i9")) == "2I9"
    assert layout.find("5G8") is None
    with pytest.raises(MapError, match="more than one board"):
        layout.find("G8")


@needs_shared
def test_turning_a_board_keeps_its_hexes_hexsides_and_clearances():
    def described(board):
        place = board.find("H7")
        return board.ground(place), {
            board.name(other): (board.edge(side), board.clearance(place, side))
            for side, other in zip(sides(place), neighbors(place), strict=True)
        }

    assert described(boards("1r")) == described(boards("1"))
