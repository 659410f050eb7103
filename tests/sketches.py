"""Generated sketches for the property tests. A line is a form and the hexes that fill it, so it can be turned."""

from support import rulings

from pyasl.map.lattice import Hex, centre, hex_at, neighbors
from pyasl.map.names import hex_name

MIDDLE = Hex(10, 8)
TERRAIN = ["woods {}", "brush {}", "grain {}", "orchard {}", "stone rubble {}", "hill 1 {}", "hill 2 {}"]
TERRAIN += ["wooden building {}", "stone building {} levels 1", "road {}"]
FENCES = ["wall {}-{}", "hedge {}-{}"]


def turned(place, sixths, mirrored):
    """Return a hex turned about the middle of the sketch, and perhaps mirrored."""
    x, y = (mine - middle for mine, middle in zip(centre(place), centre(MIDDLE), strict=True))
    for _ in range(sixths):
        x, y = (x - 3 * y) // 2, (x + y) // 2
    return hex_at((centre(MIDDLE)[0] + (-x if mirrored else x), centre(MIDDLE)[1] + y))


def scattered(chance, forms, hexes):
    """Return a line for each form, on two hexes that touch. Later lines may draw over earlier ones."""
    lines = []
    for form in forms:
        first = chance.choice(hexes)
        lines.append((form if "-" in form else form.replace("{}", "{} {}"), [first, chance.choice(neighbors(first))]))
    return lines


def village(chance, hexes):
    """Return lines that mean the same in any order: a road from the middle with a roadblock, and terrain round it."""
    road = [MIDDLE]
    while len(road) < 4:
        road.append(chance.choice([near for near in neighbors(road[-1]) if near not in road]))
    at = chance.randrange(2)
    block = chance.sample(road[at : at + 2], 2)
    ends = sorted(set(neighbors(block[0])) & set(neighbors(block[1])) - set(road))
    lines = [("road {} {} {} {}", road), ("roadblock {}-{}", block)]
    lines += [(chance.choice(["woods {}", "stone building {}"]), [end]) for end in ends if chance.random() < 0.8]
    free = [place for place in hexes if place not in (*road, *ends)]
    grounds = [form for form in TERRAIN if not form.startswith(("hill", "road"))]
    lines += [(chance.choice(grounds), [place]) for place in chance.sample(free, 5)]
    lines += [("woods {}", [road[3]])] * chance.randrange(2)
    lines += [(f"hill {chance.choice([1, 1, 2])} {{}}", [place]) for place in chance.sample(hexes, 3)]
    fenced = {frozenset(places): (form, places) for form, places in scattered(chance, FENCES * 2, free)}
    return [*lines, *fenced.values()]


def script(lines, sixths=0, mirrored=False):
    """Return the text of these lines, turned and perhaps mirrored."""
    return "\n".join(
        form.format(*(hex_name(turned(place, sixths, mirrored)) for place in places)) for form, places in lines
    )


def answers(lines, sixths=0, mirrored=False):
    """Return the status and answer of each question in these lines."""
    return [(ruling.status, ruling.answer) for ruling in rulings(script(lines, sixths, mirrored))]
