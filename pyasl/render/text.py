"""Rulings as text: the verdict, then why."""

import textwrap
from collections.abc import Iterable, Iterator

from pyasl.base.errors import printable
from pyasl.model.ruling import Reason
from pyasl.referee.ruling import Ruling
from pyasl.render.layout import proofs, sections, source_of, tone
from pyasl.render.tables import Row

_WIDTH = 100
_BOLD, _DIM, _RED, _GREEN, _YELLOW = 1, 2, 31, 32, 33
_COLOURS = {"yes": _GREEN, "no": _RED, "open": _YELLOW}


def to_text(ruling: Ruling, *, why: bool = False, color: bool = False) -> str:
    """Return a ruling as `pyasl run` prints it. `why` gives the proof as a tree."""

    def paint(text: str, *codes: int) -> str:
        return f"\x1b[{';'.join(map(str, codes))}m{text}\x1b[0m" if color else text

    case = f" ({ruling.case})" if ruling.case else ""
    blocks = [paint(printable(ruling.verdict), _BOLD, _COLOURS[tone(ruling)])]
    for heading, rows in sections(ruling, why):
        blocks.append("\n".join([*[paint(printable(heading), _BOLD)] * bool(heading), *_table(rows)]))
    for heading, proof in proofs(ruling) if why else ():
        blocks.append("\n".join([paint(printable(heading), _BOLD), *_tree(proof, 1, set())]))
    blocks += [paint(printable(f"FAILED: {failure}"), _BOLD, _RED) for failure in ruling.failures]
    blocks.append(paint(printable(f"-- {ruling.file}:{ruling.line}: {ruling.question}{case}"), _DIM))
    return "\n\n".join(blocks)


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
    # A hard space keeps the name of a clause such as "Q&A on A4.3" on one line.
    return textwrap.fill(
        printable(text).replace("Q&A on ", "Q&A\N{NO-BREAK SPACE}on\N{NO-BREAK SPACE}"),
        max(_WIDTH, len(label) + 40),
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    ).replace("\N{NO-BREAK SPACE}", " ")
