"""Compare terrain and hexsides with VASL's. Usage: python benchmarks/vasl_hexes.py BOARDS REFERENCE [--list]"""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path

from pyasl.map import codes
from pyasl.map.features import Ground
from pyasl.map.lattice import sides
from pyasl.map.model import Map

DIRECTIONS = ("N", "NE", "SE", "S", "SW", "NW")


def differences(board: str, boards: Path, reference: Path) -> Iterator[tuple[str, str]]:
    """Yield the kind and the place of each difference on a board."""
    world = Map.of_boards([[board]], [boards])
    with (reference / f"bd{board}-hexes.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        place = world.find(row["hex"])
        assert place is not None
        yield from ((kind, board.lstrip("0") + row["hex"]) for kind in _in_hex(world.ground(place), row))
        for direction, side in zip(DIRECTIONS, sides(place), strict=True):
            edge, named = world.edge(side), f"{board.lstrip('0')}{world.name(side.first)}-{world.name(side.second)}"
            if side.first == place and side.second in world:
                theirs = row[f"side_{direction}"].lower()
                theirs = "rowhouse_wall" if "rowhouse" in theirs else theirs
                if theirs not in (edge.features or ("",)):
                    yield f"hexside: VASL has {theirs or 'nothing'}, we have {_both(edge.features)}", named
                if (row[f"road_{direction}"] == "1") != bool(edge.road or edge.deck):
                    yield f"road: only {'we have' if edge.road or edge.deck else 'VASL has'} one", named


def _both(words: tuple[str, ...]) -> str:
    return " and ".join(word for word in words if word != "path") or "nothing"


def _in_hex(ground: Ground, row: dict[str, str]) -> Iterator[str]:
    theirs = row["terrain"].lower().partition(",")[0].replace(" ", "_")
    theirs = "open_ground" if theirs in ("dirt_road", "paved_road") else "bridge" if "bridge" in theirs else theirs
    ours = ("bridge",) if ground.deck else tuple(word for word in ground.terrain if word != "path")
    if ours != (theirs,):
        yield f"terrain: VASL has {theirs}, we have {_both(tuple(sorted(ours)))}"
    if ground.level + (ground.deck or 0) != int(row["base_level"]):
        yield "base level"
    if theirs in codes.BUILDINGS and ground.floors != max(map(int, row["levels"].split())):
        yield "upper floors"
    if theirs in codes.BUILDINGS and ground.stairwell != (row["stairwell"] == "1"):
        yield "stairwell"


def main() -> None:
    """Print each kind of difference, commonest first."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=Path, help="the folder of board archives")
    parser.add_argument("reference", type=Path, help="the folder of VASL's answers, such as bd01-hexes.csv")
    parser.add_argument("--list", action="store_true", help="name every place that differs")
    options = parser.parse_args()
    kinds: dict[str, list[str]] = {}
    for path in sorted(options.reference.glob("bd*-hexes.csv")):
        for kind, place in differences(path.name[2:].removesuffix("-hexes.csv"), options.boards, options.reference):
            kinds.setdefault(kind, []).append(place)
    for kind, places in sorted(kinds.items(), key=lambda each: -len(each[1])):
        print(f"{len(places):5} {kind} ({', '.join(places if options.list else places[:3])})")


if __name__ == "__main__":
    main()
