"""The ledger of the rulebook's numbered rules: rules/ledger has a file for each section, and a row for each rule.

rules/answers/ledger does the same for the entries of the publisher's Q&A.
"""

import csv
import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

STANDINGS = ("ruled", "guarded", "no bearing")
ANSWER_STANDINGS = ("confirms", "encoded", "guarded", "superseded", "left", "outside")


class Entry(NamedTuple):
    """How pyasl stands to one rule."""

    number: str
    standing: str
    reason: str  # a few words; for one that is ruled, any part of it that is guarded


@cache
def ledger() -> dict[str, Entry]:
    """Return every entry, in the rulebook's order."""
    texts = (each.read_text("utf-8") for each in (files("pyasl.rules") / "ledger").iterdir())
    entries = [
        Entry(row[0], row[1], ",".join(row[2:])) for text in texts for row in csv.reader(text.splitlines()) if row
    ]
    return {entry.number: entry for entry in sorted(entries, key=lambda entry: order(entry.number))}


class Answer(NamedTuple):
    """How pyasl stands to one entry of the publisher's Q&A."""

    numbers: tuple[str, ...]  # the rules that head it
    standing: str
    gist: str  # the answer in our own words; for one that is left, why


@cache
def answers() -> list[Answer]:
    """Return a row for every entry of the Q&A that was read."""
    tables = sorted((files("pyasl.rules") / "answers" / "ledger").iterdir(), key=lambda each: each.name)
    rows = (row for each in tables for row in csv.reader(each.read_text("utf-8").splitlines()) if row)
    return [Answer(tuple(row[0].split()), row[1], ",".join(row[2:])) for row in rows]


def section(number: str) -> str:
    """Return the section that a rule is in: A4 for A4.61, and B for B.2."""
    return number.partition(".")[0]


def order(number: str) -> tuple[str, int, str]:
    """Return a key that sorts rules as the rulebook does."""
    match = re.fullmatch(r"([A-Z]+)(\d*)\.?(.*)", number)
    return (match[1], int(match[2] or 0), match[3]) if match else (number, 0, "")
