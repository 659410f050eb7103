"""Rulings as Markdown, for a forum post."""

import re
from collections.abc import Iterable, Iterator

from pyasl.base.errors import printable
from pyasl.model.ruling import Reason
from pyasl.referee.ruling import Ruling
from pyasl.render.layout import proofs, sections, source_of
from pyasl.render.sharing import CREDIT, WITHHELD, Report, asked

# What a forum could take for markup, a link or a mention.
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$#@^]|:(?=//|\w+:)|(?<=www)\.|^[-+=](?![0-9])|(?<=^\d)[.)](?= |$)", re.IGNORECASE)


def to_markdown(reports: Iterable[Report], *, why: bool = False) -> str:
    """Return each ruling, and then the situation's text. `why` gives each proof as a nested list."""
    blocks: list[str] = []
    for report in reports:
        blocks += (block for ruling in report.rulings for block in _ruling(ruling, why))
        blocks += [f"### The situation: {_text(report.title)}", _fenced(report.lines) if report.lines else WITHHELD]
    return "\n\n".join([*blocks, f"*{CREDIT}*"])


def _ruling(ruling: Ruling, why: bool) -> Iterator[str]:
    yield f"### {_text(ruling.verdict)}"
    yield f"Line {ruling.line}: {_text(asked(ruling))}"
    first = True
    for heading, rows in sections(ruling, why):
        if heading or not first:  # two lists in a row would read as one
            yield f"**{_text(heading or 'Notes')}**"
        yield "\n".join(_item(label, text) for label, text in rows)
        first = False
    for heading, proof in proofs(ruling) if why else ():
        yield f"**{_text(heading)}**"
        yield "\n".join(_tree(proof, 0, set()))
    yield from (f"**FAILED:** {_text(failure)}" for failure in ruling.failures)


def _tree(reasons: Iterable[Reason], depth: int, seen: set[Reason], prefix: str = "") -> Iterator[str]:
    for reason in reasons:
        again = reason in seen and bool(reason.because or reason.overrides)
        yield "  " * depth + _item(prefix + source_of(reason), reason.text + " (as above)" * again)
        if not again:
            seen.add(reason)
            yield from _tree(reason.because, depth + 1, seen)
            yield from _tree(reason.overrides, depth + 1, seen, "overrides ")


def _item(label: str, text: str) -> str:
    return f"- **{_text(label)}** {_text(text)}" if label else f"- {_text(text)}"


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text).strip())


def _fenced(lines: list[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"
