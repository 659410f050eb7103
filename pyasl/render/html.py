"""Rulings as HTML that needs no script and no network."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from pyasl.base.errors import printable
from pyasl.model.ruling import Reason
from pyasl.referee.ruling import Ruling
from pyasl.render.layout import further, proofs, sections, source_of, tone
from pyasl.render.picture import picture
from pyasl.render.picture.svg import TONES
from pyasl.render.sharing import CREDIT, WITHHELD, Report, asked
from pyasl.render.tables import WHY, Section

_MORE = "More detail"
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_ART = re.compile(r"<image ([^>]*?) ?/>")
_STYLE = """
.pyasl { font: 16px/1.45 system-ui, sans-serif; color: #1d1d1b; background: #fff; max-width: 50em; padding: 1em 1.2em;
  margin: 0 0 1.2em; border: 1px solid #d8d6cc; border-radius: 8px; overflow-wrap: anywhere; box-sizing: border-box }
.pyasl h2 { font-size: 1.2em; line-height: 1.3; margin: 0 }
.pyasl h3 { font-size: 1em; margin: 1em 0 .25em }
.pyasl .asked { color: #55554f; margin: .3em 0 .8em }
.pyasl > svg { display: block; width: 100%; height: auto; border: 1px solid #d8d6cc; box-sizing: border-box }
.pyasl dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: .25em .9em; margin: 0 }
.pyasl dl.bare { margin-top: 1em }
.pyasl dt { font-weight: 600; float: none; width: auto; padding: 0 }
.pyasl dd { margin: 0; float: none; width: auto; padding: 0 }
.pyasl .wide { grid-column: 1 / -1 }
.pyasl ul { list-style: none; margin: .2em 0 .2em .3em; padding: 0 0 0 .7em; border-left: 2px solid #e4e2d8 }
.pyasl li { margin: .25em 0 }
.pyasl summary { cursor: pointer; display: list-item }
.pyasl > details { margin-top: 1em }
.pyasl > details > summary { font-weight: 700 }
.pyasl ol { font: .85em/1.5 ui-monospace, monospace; white-space: pre-wrap; padding-left: 3.5em; margin: .6em 0 0 }
.pyasl ol li { margin: 0; min-height: 1.5em }
.pyasl ol li::marker { color: #6d6d66 }
.pyasl li:target { background: #fdf6c3 }
.pyasl a { color: #0065a3 }
@media (max-width: 30em) { .pyasl { padding: .7em } .pyasl dl { column-gap: .6em } }
"""
_PAGE_STYLE = """
body { font: 16px system-ui, sans-serif; background: #f3f2ec; color: #1d1d1b; max-width: 50em;
  margin: auto; padding: .5em }
h1 { font-size: 1.4em; overflow-wrap: anywhere }
footer { color: #55554f; font-size: .85em; margin-bottom: 1em }
"""


def to_html(reports: Sequence[Report], *, why: bool = False) -> str:
    """Return one page with each ruling and the text of its situation. `why` starts with the proofs unfolded."""
    parts = []
    for number, report in enumerate(reports, 1):
        anchor = f"file{number}-line" if report.lines else None
        parts += [f"<h1>{_text(report.title)}</h1>", *(_article(each, why, anchor) for each in report.rulings)]
        lines = "".join(f'<li id="{anchor}{at}">{_text(line)}</li>' for at, line in enumerate(report.lines or (), 1))
        text = f"<ol>{lines}</ol>" if report.lines else f"<p>{WITHHELD}</p>"
        parts.append(f'<section class="pyasl"><h2>The situation</h2>{text}</section>')
    page = f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{_text(", ".join(report.title for report in reports))}</title>
<style>{_PAGE_STYLE}{_STYLE}</style>
<main>{_with_art_once("".join(parts))}</main>
<footer>{CREDIT}</footer>
</html>"""
    # A console that is not UTF-8 must not garble it on the way to a file.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def fragment(ruling: Ruling, *, pictured: bool = True) -> str:
    """Return one ruling, styled, to go in another page."""
    return f"<style>{_STYLE}</style>{_article(ruling, False, None, pictured)}"


def _article(ruling: Ruling, why: bool, anchor: str | None, pictured: bool = True) -> str:
    line = f'<a href="#{anchor}{ruling.line}">Line {ruling.line}</a>' if anchor else f"Line {ruling.line}"
    parts = [
        f'<h2 style="color:{TONES[tone(ruling)]}">{_text(ruling.verdict)}</h2>',
        f'<p class="asked">{line}: {_text(asked(ruling))}</p>',
        *(f"<p><b>FAILED:</b> {_text(failure)}</p>" for failure in ruling.failures),
        picture(ruling._asked.situation, ruling) if ruling._asked and pictured else "",
    ]
    parts += map(_section, sections(ruling, False))
    if more := "".join(map(_section, further(ruling))):
        parts.append(f"<details{' open' * why}><summary>{_MORE}</summary>{more}</details>")
    for heading, proof in proofs(ruling):
        parts.append(_folded(_text(heading), "".join(_tree(proof, set(), why)), why))
    return f'<article class="pyasl">{"".join(parts)}</article>\n'


def _section(section: Section) -> str:
    heading, rows = section
    opening = f"<h3>{_text(heading)}</h3><dl>" if heading else '<dl class="bare">'
    return f"{opening}{''.join(_row(label, _in_a_page(text)) for label, text in rows)}</dl>"


def _in_a_page(text: str) -> str:
    """Return a row's text with the fold named in place of the flag."""
    return text.replace(f"{WHY} ", f'"{_MORE}" ')


def _row(label: str, text: str) -> str:
    return f"<dt>{_text(label)}</dt><dd>{_text(text)}</dd>" if label else f'<dd class="wide">{_text(text)}</dd>'


def _tree(reasons: Iterable[Reason], seen: set[Reason], unfolded: bool, prefix: str = "") -> Iterator[str]:
    for reason in reasons:
        step = f"<b>{_text(prefix + source_of(reason))}</b> {_text(reason.text)}"
        if (reason.because or reason.overrides) and reason in seen:
            step += " (as above)"
        elif reason.because or reason.overrides:
            seen.add(reason)
            inner = [*_tree(reason.because, seen, unfolded), *_tree(reason.overrides, seen, unfolded, "overrides ")]
            step = _folded(step, "".join(inner), unfolded)
        yield f"<li>{step}</li>"


def _folded(summary: str, items: str, unfolded: bool) -> str:
    return f"<details{' open' * unfolded}><summary>{summary}</summary><ul>{items}</ul></details>"


def _with_art_once(body: str) -> str:
    """Return the markup with each board's art given once, however many pictures use it."""
    numbers: dict[str, int] = {}
    body = _ART.sub(lambda image: f'<use href="#art{numbers.setdefault(image[1], len(numbers))}"/>', body)
    images = "".join(f'<image id="art{number}" {attributes}/>' for attributes, number in numbers.items())
    return f'<svg width="0" height="0" style="position:absolute"><defs>{images}</defs></svg>{body}' if images else body


def _text(text: str) -> str:
    return escape(printable(text))
