"""Change a line that is already in the text, and leave the rest of it as the player wrote it."""

import re
from collections import defaultdict
from functools import lru_cache

from pyasl.base.errors import Source, Span
from pyasl.language.outline import Line, outline
from pyasl.language.syntax import Node
from pyasl.language.words import split
from pyasl.model.script import Ask
from pyasl.model.veil import Veil
from pyasl.page.draft import Draft
from pyasl.page.pointing import Refusal
from pyasl.page.reading import Reading

_SEPARATORS = re.compile(r"^(?: |,|and\b)*", re.IGNORECASE)


def last_act(reading: Reading) -> int:
    """Return the line of the last `do` that leads to the map in view, or 0. What lies above it is the past."""
    return max((each.span.line for each in reading.statements if isinstance(each, Ask) and each.roll), default=0)


def refuse_the_past(reading: Reading, number: int, instead: str) -> None:
    """Raise Refusal if a `do` has been carried out since this line."""
    if number < last_act(reading):
        raise Refusal(f"To change line {number} would change what has been done since. {instead}")


@lru_cache(maxsize=4)
def statements_by_line(text: str) -> dict[int, list[Line]]:
    """Return what each line says, in the language's own form. A line such as `2 squads in F7` says several things."""
    found = defaultdict(list)
    for section in outline(Source("the text", text), [], Veil()):
        for line in section.lines:
            found[line.number].append(line)
    return dict(found)


def spelt_out(draft: Draft, number: int) -> Draft:
    """Return the draft with a line in the language's own form, as `tree_of` needs it."""
    lines = statements_by_line(draft.text)[number]
    forms = [each.text[each.words[0].column - 1 : each.words[-1].end_column - 1] for each in lines]
    return draft if forms == [draft.statement(number)] else draft.rewriting(number, *forms)


def tree_of(draft: Draft, number: int) -> Node:
    """Return the tree of a line that has been read without a mistake."""
    tree = statements_by_line(draft.text)[number][0].tree
    assert tree
    return tree


def replaced(draft: Draft, where: Span, words: str) -> Draft:
    """Return the draft with these words in place of a stretch of one statement."""
    line = draft.lines[where.line - 1]
    before, after = line[: where.column - 1].rstrip(" ,"), line[where.end_column - 1 : split(line)[-1].end_column - 1]
    if not words:
        after = _SEPARATORS.sub("", after, count=1)
        before = before if after else re.sub(r"(?i)[ ,]+and$", "", before)
    return draft.rewriting(where.line, " ".join(filter(None, (before.strip(), words, after.strip()))))
