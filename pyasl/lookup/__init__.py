"""Looking up a rule, by its number or in words."""

import re
import textwrap
from collections.abc import Iterable

from pyasl.asp.rulebase import rule_base
from pyasl.base.errors import printable, refusal
from pyasl.language.scope import closest
from pyasl.lookup import charts, entries, search
from pyasl.lookup.entries import Section
from pyasl.model.ledger import ledger, section

_WIDTH = 100
_LONGEST = 200
_DEFAULT_CHAPTER = "B"
_IN_FULL, _IN_BRIEF = 3, 7
_LISTING = "'pyasl rule' lists them all."
_ANSWER = re.compile(r"^Q ?& ?A (on )?(?=\S)", re.IGNORECASE)
_NUMBER = re.compile(r"[A-Z]\d{0,2}(\.\d{1,4})?")


def look_up(query: str) -> str:
    """Return what pyasl has on a clause, a section or some words; or with none, all that it covers."""
    typed = printable(" ".join(query.split())[:_LONGEST])
    return _written(_sections(typed) if typed else entries.coverage(rule_base()))


def _sections(typed: str) -> list[Section]:
    rules = rule_base()
    known = {name.casefold(): name for name in (*entries.names(rules), *ledger())}
    typed = _ANSWER.sub("", typed)
    number = (_DEFAULT_CHAPTER * typed[0].isdigit() + typed).upper().removesuffix(".")
    if name := known.get(number.casefold()):
        return [*entries.entry(rules, name)]
    if within := [each for each in entries.in_order(known.values()) if each.startswith(f"{number}.")]:
        return [(f"The clauses of {number}", [entries.line(rules, each) for each in within])]
    if _NUMBER.fullmatch(number) and section(number) in map(section, ledger()):
        close = closest(number, known.values())
        raise refusal("pyasl", f"there is no clause {number}", f"did you mean {close}? " * bool(close) + _LISTING)
    figures = [*charts.found(typed)]
    if _NUMBER.fullmatch(number) and ("." in number or not figures):
        return [(number, ["Not covered: pyasl has no clause with this number, and its section is not in the ledger."])]
    hits = search.ranked(rules, typed)
    if not hits and not figures:
        raise refusal("pyasl", f"no rule here speaks of '{typed}'", f"try other words, or a clause number. {_LISTING}")
    return [
        *figures,
        *(each for name in hits[:_IN_FULL] for each in entries.summary(rules, name)),
        ("See also", [entries.line(rules, name) for name in hits[_IN_FULL : _IN_FULL + _IN_BRIEF]]),
    ]


def _written(sections: Iterable[Section]) -> str:
    def filled(line: str) -> str:
        if line.startswith(entries.VERBATIM):
            return f"  {line}"
        return textwrap.fill(line, _WIDTH, initial_indent="  ", subsequent_indent="    ")

    return "\n\n".join("\n".join([heading, *map(filled, lines)]) for heading, lines in sections if lines)
