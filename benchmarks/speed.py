"""Measure speed as ratios within one run. Usage: python benchmarks/speed.py [--boards DIR]"""

import argparse
import os
import platform
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pyasl

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
SKETCH = "road F7 G8 H8 I9\nwooden building H7\nwoods G9\nroadblock G8-H8\n"
BOARD = "board 1\nroadblock G8-H8\n"
SQUAD = "A: british squad 4-5-7 in G7\n"
TANK = "Tank: german tank mp 14 in G8 facing H7-H8\n"
ROAD = "road Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9 Q10\nroadblock Q8-Q7\n"
DUEL = ROAD + "A: german squad 4-6-7 in Q4\nGun: german gun 75 in Q2\nB: british squad 4-5-7 in Q8\n"
AMBUSH = (
    "Gun: german gun 75L in Q2 facing Q3-R2\nB: british squad 4-5-7 in Q8\n"
    "Tank: british tank mp 13 in R7 facing Q7-R6, armor 8/4, turret armor 6/4, size average\n"
)
COMPANY = ROAD + "".join(
    f"Unit_{number}: german {unit}\n"
    for number, unit in enumerate(
        [
            *(f"squad 4-6-7 in {place} with dc" for place in ("Q7", "R6", "O5")),
            *(f"squad 4-6-7 in {place} with lmg" for place in ("Q7", "P7", "S5")),
            *(f"squad 4-6-7 in {place} with psk" for place in ("Q8", "R7", "Q6")),
            *(f"squad 4-6-7 in {place}" for place in ("P6", "O7", "S7")),
            *(f"leader 9-1 in {place}" for place in ("Q7", "Q8", "P6", "R6")),
            *("gun 150 in Q2", "gun 75L in K8", "mortar 81 in M3", "tank mp 14 in Q10 facing Q9-R9 with gun 75"),
        ]
    )
)
REPEATS = 7


class Row(NamedTuple):
    """One measurement, against the time that it is compared with."""

    name: str
    seconds: float
    base: float
    target: float | None = None


def best(action: Callable[[], object]) -> float:
    """Return the shortest wall time of several runs, after one to warm up."""
    times = []
    for _ in range(REPEATS + 1):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times[1:])


def cold(*arguments: str) -> float:
    """Return the time of a new Python process."""
    return best(lambda: subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL))


def warm(script: str, boards: str | None = None) -> float:
    """Return the time to parse, check and rule on a script in this process."""
    return best(lambda: pyasl.run(script, boards=boards))


def peak_megabytes(script: str, boards: str | None) -> int:
    """Return the peak memory of `pyasl run` on a script."""
    command = [sys.executable, "-m", "pyasl", "run", "-", *(["--boards", boards] if boards else [])]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        process.stdin.write(script.encode())
        process.stdin.close()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)


def rulings(floor: float, boards: str | None) -> Iterator[Row]:
    """Yield the times of the basic questions, against the floor."""
    for name in ("tank_at_a_roadblock", "b29_4_example"):
        yield Row(f"cold run of {name}.asl", cold("-m", "pyasl", "run", str(EXAMPLES / f"{name}.asl")), floor, 4)
    for where, street in [("sketch", SKETCH), *([("board 1", BOARD)] if boards else [])]:
        yield Row(f"los, {where}", warm(street + "ask los F7 to I9", boards), floor, 0.5)
        yield Row(f"tem, {where}", warm(street + "ask tem H8 from F7", boards), floor, 0.5)
        yield Row(f"move, {where}", warm(street + TANK + "ask move Tank to H8", boards), floor, 0.5)
        yield Row(f"moves for a squad, {where}", warm(street + SQUAD + "ask moves A", boards), floor, 1)
        yield Row(f"moves for a tank, {where}", warm(street + TANK + "ask moves Tank", boards), floor, 4)


def attempts() -> Iterator[Row]:
    """Yield the times of fire rulings against tem and each other, and of `ways to remove` against a second."""
    for firer in ("A", "Gun"):
        tem, fire = warm(DUEL + f"ask tem B from {firer}"), warm(DUEL + f"ask fire {firer} at B")
        yield Row(f"fire with its odds, {'a squad' if firer == 'A' else 'a Gun'}, against tem", fire, tem, 3)
    squad, tank = (warm(AMBUSH + f"ask fire Gun at {target}") for target in ("B", "Tank"))
    yield Row("a Gun's shot at a tank, against one at a squad", tank, squad, 2)
    yield Row(
        "ways to remove for 20 units, against a second", warm(COMPANY + "ask ways to remove roadblock Q8-Q7"), 1, 1
    )


def scaling(boards: str) -> Iterator[Row]:
    """Yield what a board, a batch, a larger map and a longer file each cost, against the small case."""
    question = "ask los F7 to I9"
    with TemporaryDirectory() as folder:
        times = []
        for name, street in (("board", BOARD), ("sketch", SKETCH)):
            (path := Path(folder) / f"{name}.asl").write_text(street + question)
            times.append(cold("-m", "pyasl", "run", str(path), "--boards", boards))
    yield Row("cold run on a cached board, against a sketch", times[0], times[1], 1.75)
    survey = BOARD + "ask los from Q5"
    lines = int(re.findall(r"of the (\d+)", pyasl.run(survey, boards=boards)[0].verdict)[0])
    yield Row("a LOS in a batch, against one alone", warm(survey, boards) / lines, warm(BOARD + question, boards), 0.05)
    few, many = (warm(layout(rows, columns), boards) for rows, columns in ((3, 2), (10, 4)))
    yield Row("moves for a tank on 40 boards, against 6", many, few, 1.5)
    few, many = (warm(BOARD + f"{question}\n" * count, boards) for count in (4, 40))
    yield Row("ten times the questions", many, few, 12)
    few, many = (warm(BOARD + crowd(count) + question, boards) for count in (30, 300))
    yield Row("ten times the counters", many, few, 12)


def layout(rows: int, columns: int) -> str:
    """Return a script that asks for a tank's moves on board 1, with so many rows and columns of boards."""
    names = [["246"[(row + column) % 3] if row or column else "1" for column in range(columns)] for row in range(rows)]
    grid = " / ".join(map(" ".join, names))
    return f"boards {grid}\nTank: german tank mp 14 in 1G8 facing 1H7-1H8\nask moves Tank"


def crowd(count: int) -> str:
    """Return the lines for so many squads, spread over a board."""
    return "".join(f"U_{n}: squad in {ascii_uppercase[n % 26]}{1 + n // 26 % 9}\n" for n in range(count))


def main() -> None:
    """Print a Markdown table of the results."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", help="a folder of VASL boards, to measure on those too")
    boards = parser.parse_args().boards
    floor = cold("-c", "import clingo, lark")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores; floor {floor:.3f} s\n")
    # Before any ruling here, since a child's peak starts from the size of this process.
    peak = peak_megabytes((BOARD if boards else SKETCH) + TANK + "ask moves Tank", boards)
    print(f"Peak memory, moves for a tank: {peak} MB")
    if boards:
        print(f"Peak memory, the same on 40 boards: {peak_megabytes(layout(10, 4), boards)} MB")
    print("\n| Measure | ms | Ratio | Target |\n|---|---|---|---|")
    for name, seconds, base, target in chain(rulings(floor, boards), attempts(), scaling(boards) if boards else ()):
        goal = "" if target is None else f"{target:g}{', missed' * (seconds / base > target)}"
        print(f"| {name} | {1000 * seconds:.0f} | {seconds / base:.2f} | {goal} |", flush=True)


if __name__ == "__main__":
    main()
