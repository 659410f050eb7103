"""Why not: the smallest changes that make an illegal action legal."""

from itertools import combinations, product

import pytest
from support import rule

import pyasl

TANK = "road F7 G8 H8 I9\nroadblock G8-H8\nTank: german tank mp 14 in G8 facing H7-H8\n"


@pytest.mark.parametrize(
    ("script", "change"),
    [
        (f"{TANK}ask move Tank to H8", "the roadblock on G8-H8 is cleared"),
        ("A: german squad 4-6-7 in D2\nask move A to D3, D4, D5, D6, D7", "Double Time is declared"),
        ("A: german squad 4-6-7 in D2 carrying 5 pp\nask move A to D3, D4, D5", "A drops 1 PP"),
        ("woods D4\nA: german squad 4-6-7 in D2\nask move A to D3, D4, D5, D6", "D4 is Bypassed along"),
        ("T: german tank mp 4 in D2 facing D1-E2\nask move T to D3, D4, D5", "T has already turned to face"),
        ("A: german squad 4-6-7 in D2 pinned\nask advance A to D3", "A is not pinned"),
        ("road F7 G8 H8\nask setup roadblock G8-H8 during play", "it is set up before play"),
        ("road F7 G8 H8\nask setup roadblock G8-G9", "it points at"),
        (f"{TANK}A: german squad 4-6-7 in H8\nask place dc A at roadblock G8-H8", "A has a DC"),
    ],
)
def test_one_change_is_found(script, change):
    assert any(len(each.changes) == 1 and change in each.changes[0] for each in rule(script).remedies)


@pytest.mark.parametrize(("pinned", "hexes"), list(product([False, True], [4, 5, 7])))
def test_no_smaller_set_of_changes_would_do(pinned, hexes):
    def ruled(changes):
        states = " pinned" * (pinned and "unpin" not in changes) + " double time" * ("hurry" in changes)
        path = ", ".join(f"D{row}" for row in range(3, 3 + hexes))
        return rule(f"A: german squad 4-6-7 in D2{states}\nask move A to {path}")

    sets = [each for size in range(3) for each in combinations(["unpin", "hurry"], size)]
    least = next((len(each) for each in sets if ruled(each).answer["legal"]), 0)

    assert {len(each.changes) for each in ruled(()).remedies} == ({least} if least else set())


def test_a_remedy_gives_nothing_hidden_away():
    script = "A: german squad 4-6-7 in D2\nB: british squad 4-5-7 in D3 hidden\ndo move A to D3"

    assert pyasl.run(script, side="german")[-1].remedies == ()
