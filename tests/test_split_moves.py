"""A path that is split over two `do move` lines costs, allows and leaves what the whole path does."""

import random

import pytest
from sketches import MIDDLE, script, village
from support import rulings, thorough

from pyasl.map.lattice import neighbors, within
from pyasl.map.names import hex_name

MOVERS = {
    "squad": "german squad 4-6-7 in {}",
    "hurried": "german squad 4-6-7 in {}, double time, carrying 3 pp",
    "truck": "german truck mp 28 in {} facing {}-{}",
    "tank": "german tank mp 18 in {} facing {}-{}, moving",
}
GAME = "\nattacker german\nphase movement\n"


def walk(chance, length):
    path = [MIDDLE]
    while len(path) <= length:
        path.append(chance.choice([near for near in neighbors(path[-1]) if near in within(MIDDLE, 2)]))
    return [hex_name(place) for place in path[1:]]


@pytest.mark.parametrize("kind", [*[*MOVERS][:2], *thorough(*[*MOVERS][2:])])
def test_a_split_path_ends_as_the_whole_one_does(kind):
    chance, around, compared = random.Random(kind), neighbors(MIDDLE), 0
    for _ in range(30):
        lines = [*village(chance, within(MIDDLE, 2)), (f"A: {MOVERS[kind]}", [MIDDLE, around[1], around[0]])]
        start, path, pause = script(lines) + GAME, walk(chance, chance.randint(2, 3)), chance.randint(1, 2)
        before, after = (", ".join(part) for part in (path[:pause], path[pause:]))
        if not after:
            continue
        first = rulings(f"{start}ask move A to {before}")[0]
        # A vehicle that knows its whole path may turn before it enters an obstacle, for less than it costs inside.
        if first.status != "ruled" or not first.answer["legal"] or first.answer["bog"]:
            continue
        whole = rulings(f"{start}do move A to {before}, {after}")[0]
        second = rulings(f"{start}do move A to {before}\ndo move A to {after}")[1]

        assert (second.status, second.answer.get("legal")) == (whole.status, whole.answer.get("legal")), start
        if whole.answer.get("legal"):
            assert first.answer["cost"] + second.answer["cost"] == whole.answer["cost"], start
            assert second.answer["ends"] == whole.answer["ends"], start
            compared += 1
        if compared == 2:
            break

    assert compared == 2
