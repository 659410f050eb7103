"""The parts of an answer that read best as a table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from pyasl._ruling import percent
from pyasl.render.shots import shot_sections

Row = tuple[str, str]
Section = tuple[str, list[Row]]


def answer_sections(answer: Mapping[str, Any], paths: bool) -> Iterator[Section]:
    """Yield a heading and rows for each list in an answer. With `paths`, each place in reach has its own row."""
    if "steps" in answer:
        yield "Steps", [_step(step) for step in answer["steps"]]
    if "reach" in answer:
        places = {place: {"cost": cost, "path": answer["paths"][place]} for place, cost in answer["reach"].items()}
        yield f"In reach, by {answer['points']} spent", _by_cost(places, paths)
        yield "In Bypass", _by_cost(answer["bypass"], paths)
        yield "Only by Minimum Move", _by_cost(answer["minimum_moves"], paths)
    if "modifiers" in answer:
        yield from _attempt(answer)
    if "shots" in answer:
        yield from shot_sections(answer["shots"])
    if "ways" in answer:
        yield "Ways, best first", [_way(way) for way in answer["ways"]]
        yield "Not allowed", [(", ".join(each["clauses"][-2:]), each["action"]) for each in answer["refused"]]
        yield "Not covered", [("", action) for action in answer["not_covered"]]
    if "claims" in answer:
        yield "Claims", list(answer["claims"].items())


def _attempt(answer: Mapping[str, Any]) -> Iterator[Section]:
    rolls = defaultdict(list)
    for each in answer["modifiers"]:
        rolls[each["roll"]].append((f"{each['drm']:+d}", f"{each['name']} ({', '.join(each['clauses'])})"))
    for roll, rows in rolls.items():
        yield f"DRM: {roll}", rows
    if "success" not in answer:
        yield "Results", [(result, percent(Fraction(odds))) for result, odds in answer.get("results", {}).items()]


def _way(way: Mapping[str, Any]) -> Row:
    return percent(Fraction(way["odds"])), way["action"] + " (legal, but it can never succeed)" * way["futile"]


def _step(step: Mapping[str, Any]) -> Row:
    notes = ", ".join([*step["clauses"], *(["Bog Check"] if step["bog"] else [])])
    return "no" if step["cost"] is None else str(step["cost"]), f"{step['action']} ({notes})"


def _by_cost(places: Mapping[str, Mapping[str, Any]], paths: bool) -> list[Row]:
    if paths:
        return [(str(each["cost"]), f"{place}: {', '.join(each['path'])}") for place, each in places.items()]
    groups = defaultdict(list)
    for place, each in places.items():
        groups[each["cost"]].append(place)
    return [(str(cost), ", ".join(names)) for cost, names in sorted(groups.items())]
