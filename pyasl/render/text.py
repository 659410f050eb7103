"""Rulings as text: the verdict, then why."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from pyasl.base.errors import printable
from pyasl.model.ruling import Outcome, Reason, walk
from pyasl.referee.ruling import Ruling
from pyasl.render.tables import Row, Section, answer_sections, changed_rows

_WIDTH = 100
_BOLD, _DIM, _RED, _GREEN, _YELLOW = 1, 2, 31, 32, 33
_COLOURS = {"yes": _GREEN, "no": _RED, "open": _YELLOW}
_NOTHING = re.compile(r"(:| by| gives| adds) \+?0\.$")
_LABELS = {"assumption": "assumed", "condition": "if", "conflict": "conflict", "event": "event", "missing": "missing"}


def to_text(ruling: Ruling, *, why: bool = False, color: bool = False) -> str:
    """Return a ruling as `pyasl run` prints it. `why` gives the proof as a tree."""

    def paint(text: str, *codes: int) -> str:
        return f"\x1b[{';'.join(map(str, codes))}m{text}\x1b[0m" if color else text

    case = f" ({ruling.case})" if ruling.case else ""
    blocks = [paint(printable(ruling.verdict), _BOLD, _COLOURS[tone(ruling)])]
    for heading, rows in sections(ruling, why):
        if rows:
            blocks.append("\n".join([paint(printable(heading), _BOLD), *_table(rows)]))
    for heading, proof in proofs(ruling) if why else ():
        blocks.append("\n".join([paint(printable(heading), _BOLD), *_tree(proof, 1, set())]))
    blocks += [paint(printable(f"FAILED: {failure}"), _BOLD, _RED) for failure in ruling.failures]
    blocks.append(paint(printable(f"-- {ruling.file}:{ruling.line}: {ruling.question}{case}"), _DIM))
    return "\n\n".join(blocks)


def tone(outcome: Outcome) -> str:
    """Return how a verdict is coloured: as a yes, as a no, or as open."""
    if outcome.status != "ruled":
        return "open"
    return "no" if outcome.answer.get("legal") is False or outcome.answer.get("los") == "blocked" else "yes"


def proofs(ruling: Ruling) -> Iterator[tuple[str, tuple[Reason, ...]]]:
    """Yield a heading and the proof for each outcome that has one."""
    for outcome in ruling.outcomes or (ruling,):
        if outcome.proof:
            yield f"Proof, if {outcome.condition}" if outcome.condition else "Proof", outcome.proof


def source_of(reason: Reason) -> str:
    """Return what a step of a proof is labelled with."""
    return reason.source or _LABELS[reason.kind]


def sections(ruling: Ruling, why: bool) -> Iterator[Section]:
    """Yield a heading and rows for each table under a verdict. With `why`, the proof stands in for its clauses."""
    steps = list(walk(ruling.proof))
    yield "Left out", _rows(step for step in steps if step.kind == "left out")
    for outcome in (*ruling.outcomes, *filter(None, [ruling.other_edition])):
        cited = f" ({', '.join(outcome.clauses)})" if outcome.clauses else ""
        listing = outcome is ruling.other_edition and "ways" in outcome.answer and "ways" in ruling.answer
        said = [] if listing and outcome.verdict == ruling.verdict else [("", outcome.verdict + cited * (not listing))]
        yield f"If {outcome.condition}", said + (changed_rows(ruling.answer, outcome.answer) if listing else [])
    yield from answer_sections(ruling.answer, paths=why)
    if not why and not ruling.outcomes:
        yield "Because", _rows(step for step in steps if step.kind == "clause" and not _is_trivial(step))
        yield "Overridden", _overridden(ruling)
        yield "Not covered", _rows(step for step in steps if step.kind == "missing")
    yield "History", _rows(step for step in steps if step.kind == "event")
    yield "Interpretations", _rows({step.source: step for step in steps if step.kind == "interpretation"}.values())
    yield "Assumptions", [("", text) for text in ruling.assumptions]
    yield "It would be legal if", [("", f"{', and '.join(each.changes)}. {each.verdict}") for each in ruling.remedies]


def _is_trivial(step: Reason) -> bool:
    """Return whether a step only says that a modifier is 0, and so can wait for `--why`."""
    return bool(_NOTHING.search(step.text)) and not step.overrides


def _rows(steps: Iterable[Reason]) -> list[Row]:
    return list(dict.fromkeys((step.source or "", step.text) for step in steps))


def _overridden(outcome: Outcome) -> list[Row]:
    rows = []
    for winner in walk(outcome.proof):
        for lost in winner.overrides:
            through = [step.source for step in lost.because if step.source not in (None, lost.source, winner.source)]
            reached = f" Reached through {', '.join(dict.fromkeys(map(str, through)))}." if through else ""
            rows.append((lost.source or "", f"{lost.text}{reached} Overridden by {winner.source}."))
    return list(dict.fromkeys(rows))


def _table(rows: list[Row]) -> Iterator[str]:
    width = max(len(printable(label)) for label, _ in rows)
    for label, text in rows:
        yield _wrapped(f"  {printable(label):{width}}  " if width else "  ", text)


def _tree(reasons: Iterable[Reason], depth: int, seen: set[Reason], prefix: str = "") -> Iterator[str]:
    for reason in reasons:
        again = reason in seen and (reason.because or reason.overrides)
        label = f"{'  ' * depth}{prefix}{source_of(reason)}  "
        yield _wrapped(label, reason.text + (" (as above)" if again else ""))
        if not again:
            seen.add(reason)
            yield from _tree(reason.because, depth + 1, seen)
            yield from _tree(reason.overrides, depth + 1, seen, "overrides ")


def _wrapped(label: str, text: str) -> str:
    return textwrap.fill(
        printable(text),
        max(_WIDTH, len(label) + 40),
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )
