"""Measure a click on the page against the API. Usage: python benchmarks/clicks.py [--boards DIR]"""

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import count
from typing import Any

from speed import BOARD, REPEATS, SKETCH, SQUAD, TANK

import pyasl

TARGET = 2


def spot(place: str, unit: str | None = None) -> dict[str, Any]:
    """Return a hex's centre, as the page sends it."""
    return {"hex": place, "unit": unit, "offset": [0, 0]}


CLICKS = {  # the lines in view, and where the Move tool is used
    "a squad, for its moves": (SQUAD, spot("G7", "A"), None),
    "a tank, for its moves": (TANK, spot("G8", "Tank"), None),
    "a hex, for a legal move": (SQUAD + "ask moves A\n", spot("G8"), None),
    "a hex, for why not": (TANK + "ask move Tank to H7\n", spot("H8"), None),
    "a drag, for LOS and TEM": ("", spot("F7"), spot("H8")),
}


def post(server: HTTPConnection, job: str, **sent: object) -> dict[str, Any]:
    """Return the server's reply."""
    server.request("POST", f"/private/{job}", json.dumps(sent), {"Origin": f"http://{server.host}:{server.port}"})
    reply: dict[str, Any] = json.load(server.getresponse())
    return reply


def timed(action: Callable[[], Any]) -> tuple[float, Any]:
    """Return how long an action takes, and its result."""
    start = time.perf_counter()
    result = action()
    return time.perf_counter() - start, result


def through_the_api(text: str, boards: str | None) -> list[str]:
    """Return the rulings as text, with the remedies that the page shows too."""
    return [pyasl.to_text(ruling) for ruling in pyasl.run(text, boards=boards)]


def rows(server: HTTPConnection, boards: str | None) -> Iterator[tuple[str, float, float]]:
    """Yield each click's best time and the API's. Each try has a new text, so no ruling comes from a cache."""
    tries = count()
    for where, street in [("sketch", SKETCH), *([("board 1", BOARD)] if boards else [])]:
        for name, (lines, start, end) in CLICKS.items():
            clicks, calls = [], []
            for _ in range(REPEATS):
                view = post(server, "show", text=f"# {next(tries)}\n{street}{lines}", caret=None)
                pointed = {"tool": "Move", "start": start, "end": end, "nation": "german", "level": None}
                seconds, view = timed(partial(post, server, "click", text=view["text"], caret=view["caret"], **pointed))
                clicks.append(seconds)
                asked = re.sub(r"(?m)^ask [^#\n]*$", "", view["text"])
                calls.append(timed(partial(through_the_api, asked, boards))[0])
            yield f"{name}, {where}", min(clicks), min(calls)


def main() -> None:
    """Print a Markdown table of the results."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", help="a folder of VASL boards, to measure on those too")
    boards = parser.parse_args().boards
    command = [sys.executable, "-m", "pyasl", "serve", "--port", "0", *(["--boards", boards] if boards else [])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            with closing(HTTPConnection(re.findall(r"//(.*?)/", process.stdout.readline())[0])) as server:
                print("| Click | ms | API, ms | Ratio | Target |\n|---|---|---|---|---|")
                for name, click, call in rows(server, boards):
                    goal = f"{TARGET}{', missed' * (click / call > TARGET)}"
                    print(
                        f"| {name} | {1000 * click:.0f} | {1000 * call:.0f} | {click / call:.2f} | {goal} |", flush=True
                    )
        finally:
            process.terminate()


if __name__ == "__main__":
    main()
