"""To Kill odds agree with an enumeration of the dice that shares nothing with the rules."""

from fractions import Fraction
from itertools import product
from random import Random
from typing import NamedTuple

import pytest
from support import rule

FACES = range(1, 7)
THROWS = list(product(FACES, FACES))  # the coloured die, then the white
FACTORS = (1, 2, 3, 4, 6, 8, 11)


class Shot(NamedTuple):
    """A German Gun's shot at a Russian tank's front. The figures are read from the charts."""

    gun: str
    basic: int  # its Basic TK#
    hits_on: int  # the Modified TH# less every DRM
    row: int = 6  # the target's, four hexes away
    by_range: int = 0  # Case D
    using: str = ""
    terrain: str = ""
    target: str = "size average"
    hull_down: bool = False
    multiple: bool = False


WALL = "wall K5-K6"
HARD = {"terrain": "stone building K6\nsmoke K6", "target": "size very small"}  # +3, +3 and +2
SHOTS = {
    "ordinary": Shot("50L", 13, 10),
    "at long range": Shot("75L", 17, 8, row=22, by_range=-1),
    "hull down": Shot("50L", 13, 10, terrain=WALL, hull_down=True),
    "Multiple Hits": Shot("37L", 9, 10, multiple=True),
    "Multiple Hits, hull down": Shot("37L", 9, 10, terrain=WALL, hull_down=True, multiple=True),
    "only a 2 hits": Shot("37L", 9, 2, multiple=True, **HARD),
    "Improbable": Shot("50L", 13, 0, terrain=HARD["terrain"], target="size very small, concealed"),
    "HE": Shot("105", 10, 10, using=" using he"),
}


def expected(shot, hull, turret):
    """Return the chances that the tank is destroyed, and that it burns."""

    def number(on_turret, critical=False):
        return shot.basic * (1 + critical) + shot.by_range - (turret if on_turret else hull)

    def chance(tells):
        def single(on_turret, critical=False):
            return Fraction(sum(tells(sum(dice), number(on_turret, critical)) for dice in THROWS), 36)

        def normal(on_turret, doubles=False):
            if shot.hull_down and not on_turret:
                return 0
            if not (doubles and shot.multiple):
                return single(on_turret)
            return sum(1 if tells(a + b, number(False)) else single(a < b) for a, b in THROWS) / Fraction(36)

        def after(coloured, white):
            critical = single(shot.hull_down, critical=True)
            if coloured + white > 2:
                return normal(coloured < white, coloured == white) if coloured + white <= shot.hits_on else 0
            if shot.hits_on > 2:
                return critical
            if shot.hits_on == 2:
                return (critical + 5 * normal(shot.hull_down, doubles=True)) / 6
            return (critical + normal(True) + normal(False)) / 6

        return sum(after(*dice) for dice in THROWS) / 36

    return chance(lambda roll, tk: roll < min(tk, 12)), chance(lambda roll, tk: roll < 12 and 2 * roll <= tk)


@pytest.mark.parametrize("name", SHOTS)
def test_the_odds_are_those_of_the_dice(name):
    shot, seeded = SHOTS[name], Random(name)
    hull, turret = seeded.sample([each for each in FACTORS if each < shot.basic - 2], 2)
    answer = rule(
        f"{shot.terrain}\nGun: german gun {shot.gun} in K2 facing K3-L2\n"
        f"Foe: russian tank mp 12 in K{shot.row} facing K{shot.row - 1}-L{shot.row - 1}, "
        f"armor {hull}/1, turret armor {turret}/1, {shot.target}\nask fire Gun at Foe{shot.using}"
    ).answer
    destroyed, burnt = expected(shot, hull, turret)

    assert answer["to_hit_number"] - answer["drm"] == shot.hits_on
    assert Fraction(answer["odds"]) == destroyed > 0
    assert Fraction(answer["results"].get("burning wreck", 0)) == burnt
    assert sum(map(Fraction, answer["results"].values())) == 1
