"""The counters of Chapter E that have no rules come in as words that name their clause."""

import pytest
from games import game, piece

from pyasl.saves.convert import import_save


@pytest.mark.parametrize(
    ("name", "statement"),
    [
        ("Large Raft", "boat counter"),
        ("FB44", "aircraft counter"),
        ("Glider", "glider counter"),
        ("Parachute", "parachute counter"),
        ("Ammo Dump", "ammo dump"),
        ("Convoy", "convoy counter"),
        ("Barrage FFE:1", "barrage"),
        ("Creeping Barrage", "creeping barrage"),
    ],
)
def test_a_counter_of_chapter_e_keeps_its_name(name, statement):
    assert f"\n{statement} in E5" in import_save(game(("E5", piece(name))))
