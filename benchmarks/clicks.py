"""Measure a click on the page against the API. Usage: python benchmarks/clicks.py [--boards DIR] [--save GAME.vsav]

Both are timed in this process, by its CPU time: a click from its job to the JSON of its reply, with the picture.
"""

import argparse
import json
import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from speed import BOARD, REPEATS, SKETCH, SQUAD, TANK

import pyasl
from pyasl.cli.opening import imported
from pyasl.page import jobs

TARGET = 1.5
Click = tuple[str, str, dict[str, Any], str | None]  # the lines in view, a job, its details, and the API's question


def spot(place: str) -> dict[str, Any]:
    """Return a hex's centre, as the page sends it."""
    return {"hex": place, "unit": None, "offset": [0, 0]}


def order(verb: str, unit: str, place: str | None = None, **parts: list[str]) -> dict[str, Any]:
    """Return an order, and a click on a hex for it."""
    given = {"verb": verb, "units": [unit], "parts": parts, "role": None, "level": None, "traced": True}
    return {"order": given, "spot": place and spot(place)}


def doing(action: str, *rolls: str) -> dict[str, Any]:
    """Return an action to carry out."""
    return {"action": action, "rolls": list(rolls), "rest": False, "cut": False}


FOE = "Foe: russian squad 4-4-7 in F7\n"
GAME = f"attacker german\nphase prep fire\n{SQUAD}{FOE}"
DRAG = {"tool": "Play", "start": spot("F7"), "end": spot("H8"), "nation": "german", "level": None}
CLICKS: dict[str, Click] = {
    "a squad, for its menu": (SQUAD, "menu", {"units": ["A"]}, "ask options A"),
    "a squad, for its moves": (SQUAD, "order", order("move", "A"), None),
    "a tank, for its moves": (TANK, "order", order("move", "Tank"), None),
    "a hex, for a legal move": (SQUAD, "order", order("move", "A", "G8"), None),
    "a hex, for why not": (TANK, "order", order("move", "Tank", "H8"), None),
    "a target": (SQUAD + FOE, "order", order("fire", "A", "F7"), None),
    "a drag, for LOS and TEM": ("", "click", DRAG, None),
    "an attack's last roll": (GAME, "do", doing("fire A at Foe", "6+5"), None),
    "Next phase": (GAME, "do", doing("next phase"), None),
}
TURN = "attacker russian\nphase rally\n" + "do next phase\n" * 9  # for midgame.vsav
SAVED: dict[str, Click] = {
    "a squad, for its menu": (TURN, "menu", {"units": ["Squad7"]}, "ask options Squad7"),
    "a target": (TURN, "order", order("fire", "Squad7", "57H8"), None),
    "Next phase": (TURN, "do", doing("next phase"), None),
}


def timed(action: Callable[[], Any]) -> tuple[float, Any]:
    """Return how long an action takes, and its result."""
    start = time.process_time()
    result = action()
    return time.process_time() - start, result


def through_the_page(job: str, boards: str | None, **sent: Any) -> dict[str, Any]:
    """Return a job's reply."""
    reply = jobs.run(job, (Path(boards),) if boards else (), sent)
    assert "error" not in reply, reply
    json.dumps(reply)
    return reply


def through_the_api(text: str, boards: str | None) -> list[str]:
    """Return the last rulings as text, with the remedies that the page shows too."""
    return [pyasl.to_text(ruling) for ruling in pyasl.run(text, boards=boards)[-max(1, text.count("# clicked")) :]]


def rows(maps: list[tuple[str, str, dict[str, Click]]], boards: str | None) -> Iterator[tuple[str, float, float]]:
    """Yield each click's best time and the API's. Each try has a new text, so the page has kept no ruling."""
    tries = count(1)
    for where, ground, clicks in maps:
        for name, (lines, job, details, question) in clicks.items():
            pages, calls = [], []
            for _ in range(REPEATS):
                view = through_the_page("show", boards, text="\n" * next(tries) + ground + lines, caret=10**6)
                sent = {"text": view["text"], "caret": view["caret"], **details}
                seconds, reply = timed(partial(through_the_page, job, boards, **sent))
                pages.append(seconds)
                asked = re.sub(r"(?m)^ask [^#\n]*$", "", reply.get("text", view["text"])) + (question or "")
                calls.append(timed(partial(through_the_api, asked, boards))[0])
            yield f"{name}, {where}", min(pages), min(calls)


def main() -> None:
    """Print a Markdown table of the results."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", help="a folder of VASL boards, to measure on those too")
    parser.add_argument("--save", help="midgame.vsav of VASL's tests, to measure nine phases into that game too")
    options = parser.parse_args()
    maps = [("sketch", SKETCH, CLICKS), *([("board 1", BOARD, CLICKS)] if options.boards else [])]
    maps += [("saved game", imported(options.save, options.boards), SAVED)] if options.save else []
    print("| Click | ms | API, ms | Ratio | Target |\n|---|---|---|---|---|")
    for name, click, call in rows(maps, options.boards):
        goal = f"{TARGET}{', missed' * (click / call > TARGET)}"
        print(f"| {name} | {1000 * click:.0f} | {1000 * call:.0f} | {click / call:.2f} | {goal} |", flush=True)


if __name__ == "__main__":
    main()
