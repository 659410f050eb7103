"""The rulings in view as a post, pictures or a page. They are ruled afresh for an onlooker, so hold no secret."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pyasl.api import final_situation, run_source
from pyasl.asp.rulebase import rule_base
from pyasl.base.errors import InputError, Source
from pyasl.language.veil import hidden_lines
from pyasl.model.situation import Unit
from pyasl.page.draft import Draft
from pyasl.page.pointing import Refusal
from pyasl.page.reading import Reading
from pyasl.referee.face_down import FACE_DOWN
from pyasl.referee.ruling import Ruling
from pyasl.referee.secrets import ONLOOKER, Secrets
from pyasl.render.html import to_html
from pyasl.render.markdown import to_markdown
from pyasl.render.picture import picture
from pyasl.render.picture.illustration import illustrate
from pyasl.render.sharing import Report

_MAP_LINES = ("map", "board", "boards", "overlay")  # which hold wherever they stand
_CHANGES = ("do", "now")  # after which the statements in plain view may not give the position
_HIDDEN = re.compile(r"\b(hidden[ _-]by[ _-]purchase|hidden|hip)\b(?!.*:)", re.IGNORECASE)
_SECRET = "This ruling cannot be shared: its question, or an action before it, names something that is secret."


def shared(reading: Reading, form: str) -> dict[str, Any]:
    """Return the `parts` of a post, a page or the pictures, and whether their verdicts `differ` from those in view."""
    if not reading.rulings:
        raise Refusal("There is no ruling in view to share.")
    source = Source("ruling.asl", "".join(f"{line}\n" for line in _bearing(reading.draft, reading.last_line)))
    boards = reading.folders[0] if len(reading.folders) == 1 else None  # several come only from the environment
    try:
        every = _for_an_onlooker(source, boards)
    except InputError:
        raise Refusal(_SECRET) from None
    rulings = every[-len(reading.rulings) :]
    if any(map(_proposes_a_secret, rulings)):
        raise Refusal(_SECRET)
    report = _report(source, rulings)
    if form == "picture":
        parts = [picture(each._asked.situation, each, caption=True) for each in rulings if each._asked]
    else:
        parts = [(to_markdown if form == "post" else to_html)([report])]
    return {"parts": parts, "differ": [each.verdict for each in rulings] != [each.verdict for each in reading.rulings]}


def _for_an_onlooker(source: Source, boards: Path | None) -> Sequence[Ruling]:
    """Return the rulings. Raise InputError if a line names a unit that is still hidden."""
    try:
        return run_source(source, boards, ONLOOKER, house_rules=False)
    except InputError:
        # An onlooker cannot name a hidden unit, even in the action by which it comes out. It can name a "?".
        # So a unit that has come out starts as one, provided that the game then comes to the very same position.
        true = final_situation(source, boards, house_rules=False)
        withheld = Secrets(ONLOOKER, rule_base()).withheld(true)
        still = {None, *(each.name.casefold() for each in withheld if isinstance(each, Unit))}
        out = {line.number for line in hidden_lines(source) if line.name not in still}
        lines = enumerate(source.text.split("\n"), 1)
        told = Source(
            source.name, "\n".join(_HIDDEN.sub("concealed", line) if at in out else line for at, line in lines)
        )
        other = final_situation(told, boards, house_rules=False)
        if (other.pieces, other.store, other.conditions) != (true.pieces, true.store, true.conditions):
            raise
        return run_source(told, boards, ONLOOKER, house_rules=False)


def _bearing(draft: Draft, last: int) -> Iterator[str]:
    """Yield each line, blank unless the rulings rest on it. Comments, titles and other questions can betray a plan."""
    case = replace(draft, lines=tuple(draft.this_case().split("\n")))
    for number in range(1, len(case.lines) + 1):
        kind = case.kinds.get(number)
        stated = kind in ("statement", "do") and (number <= last or _opening(case.statement(number)) in _MAP_LINES)
        yield case.statement(number) if stated or number in draft.shown else ""


def _report(source: Source, rulings: Sequence[Ruling]) -> Report:
    """Return the rulings with the statements in plain view, if those are enough for others to run.

    That must not turn on whether anything is hidden, which is itself a secret.
    """
    secret = {line.number for line in hidden_lines(source)}
    every = source.text.split("\n")
    units = (unit for ruling in rulings if ruling._asked for unit in ruling._asked.situation.units)
    if any(_opening(line) in _CHANGES for line in every) or any(FACE_DOWN in unit.states for unit in units):
        return Report(source, rulings, ONLOOKER)
    plain = {number: line for number, line in enumerate(every, 1) if line and number not in secret}
    renumbered = [replace(ruling, line=list(plain).index(ruling.line) + 1) for ruling in rulings]
    return Report(Source(source.name, "".join(f"{line}\n" for line in plain.values())), renumbered)


def _opening(line: str) -> str:
    return line.lower().partition(" ")[0]


def _proposes_a_secret(ruling: Ruling) -> bool:
    assert ruling._asked
    states = (state for piece in illustrate(ruling, ruling._asked).proposed for state in piece.states)
    return any(state.startswith(("hidden", "concealed", "dummy")) for state in states)
