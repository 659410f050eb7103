"""Write docs/coverage.md from the ledger and the interpretations. tests/test_docs.py checks that it is up to date."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from pyasl.asp.rulebase import rule_base
from pyasl.model.ledger import STANDINGS, Entry, ledger, section

PAGE = Path(__file__).resolve().parent.parent / "docs" / "coverage.md"
_OPENING = """\
# What is covered

`python scripts/coverage_page.py` writes this page from the ledger, `rules/ledger/`, which has a row for each
numbered rule of the sections below. The rows are model-labelled, and `tests/test_ledger.py` holds the first two kinds
to their tests.

| Standing | Meaning |
|---|---|
| ruled | It is encoded, and a test's ruling cites it. Any part of it that is not encoded is guarded |
| guarded | It is not encoded. A ruling is `not covered` if it could change the answer, or else lists it as left out |
| no bearing | A heading, a definition or an optional rule, or one that no situation here can raise |

Of the rest of Chapter E and the later chapters, pyasl knows the words, and a question that one bears on is
`not covered`. It lacks the notes of Chapter H, and says so for each vehicle or Gun that has one. `pyasl rule A4.61`
looks up any rule.
"""
_READINGS = """\
## Interpretations

Where the rulebook is unclear or contradicts itself, pyasl takes a named reading, and lists it in each ruling that it
decides. Each has a file, with its reason, in `rules/interpretations/`. A printed example always wins. The
publisher flags B29.2 and B29.3 for Q&A, and an official answer that we lack may differ from a reading below.

| Name | Reading |
|---|---|"""


def page() -> str:
    """Return the page's text."""
    return "\n".join(_lines()) + "\n"


def _lines() -> Iterator[str]:
    entries, rules = list(ledger().values()), rule_base()
    yield _OPENING
    yield "| Chapter | Sections | Ruled | Guarded | No bearing | Ruled, of those that bear |\n|---|---|---|---|---|---|"
    for chapter, group in groupby(entries, lambda entry: entry.number[0]):
        own = list(group)
        ruled, guarded, idle = _counts(own)
        sections = " ".join(dict.fromkeys(section(entry.number) for entry in own))
        yield f"| {chapter} | {sections} | {ruled} | {guarded} | {idle} | {ruled / (ruled + guarded):.0%} |"
    yield "\n## By section\n\n| Section | Ruled | No bearing | Guarded |\n|---|---|---|---|"
    for name, group in groupby(entries, lambda entry: section(entry.number)):
        own = list(group)
        ruled, _, idle = _counts(own)
        guards = "; ".join(f"{entry.number} ({entry.reason})" for entry in own if entry.standing == "guarded")
        yield f"| {name} | {ruled} | {idle} | {guards} |"
    listed = {section(number) for number in ledger()}
    others = sorted({section(number) for number in rules.clauses} - listed, key=lambda name: (name[0], len(name), name))
    yield f"\nSome clauses are also encoded from {', '.join(others)}.\n" if others else ""
    yield _READINGS
    yield from (f"| `{name}` | {each.reading} |" for name, each in sorted(rules.interpretations.items()))


def _counts(entries: list[Entry]) -> list[int]:
    return [sum(entry.standing == standing for entry in entries) for standing in STANDINGS]


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
