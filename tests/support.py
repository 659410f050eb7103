"""Paths and helpers that the tests share."""

import re
from pathlib import Path

import pytest

import pyasl

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
BOARDS = SHARED / "vasl" / "boards"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the acceptance cases and VASL boards are not in ../shared"
)


def thorough(*values):
    """Return parameters that are tried only with `-m thorough`."""
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]


def rule(text):
    """Return the ruling on a script's last question."""
    return rulings(text)[-1]


def rulings(text, name="<text>"):
    """Return a script's rulings, or skip the test if it needs boards that are not here."""
    if re.search(r"^\s*boards? ", text, re.MULTILINE) and not BOARDS.is_dir():
        pytest.skip("the VASL boards are not in ../shared")
    return pyasl.run(text, name=name, boards=BOARDS)


def split_cases(text):
    """Return a script's opening lines, and then the text of each case."""
    return re.split(r"^(?=case )", text, flags=re.MULTILINE)


def failures(found):
    """Return a line for each expectation that these rulings do not meet."""
    return [f"{ruling.question}: {failure}: {ruling.verdict}" for ruling in found for failure in ruling.failures]


def damaged(data, chance):
    """Return the bytes with a stretch of them changed, dropped or repeated, or cut short."""
    start = chance.randrange(len(data))
    end = start + chance.choice([1, 1, 4, 40])
    middle = chance.choice([chance.randbytes(end - start), b"", data[start:end] * 2, None])
    return data[:start] if middle is None else data[:start] + middle + data[end:]
