"""Search our paraphrases, with SQLite's full-text index."""

import csv
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from importlib.resources import files

from pyasl.asp.rulebase import RuleBase
from pyasl.base.words import ENTRIES, typed_as
from pyasl.lookup import entries
from pyasl.model.ledger import ledger

# The words of a question that do not say what it is about.
_IDLE = re.compile(
    "an?|and|are|asl|at|be|by|can|do|does|for|from|how|i|if|in|is|it|means?|my|of|on|or|rules?|says?|that|the|there|to"
    "|what|when|where|which|who|why|with|works?|you"
)
_ALSO = {"tank": "vehicle OR afv OR tracked", "squad": "infantry OR mmc", "cost": "mf OR mp"}
_INHERITED = 0.5  # the share of a clause's score that goes to those that it falls under
_WEIGHTS = "0, 12, 4, 1"  # of the name, the words declared for it, its paraphrase, and what rulings and the Q&A say


def ranked(rules: RuleBase, query: str) -> list[str]:
    """Return the clauses that speak of these words: those with the phrase, or else with all, or else with any."""
    words = [word for word in _abbreviated(query).split() if not _IDLE.fullmatch(word)]
    if not words:
        return []
    wider = [f'("{word}" OR {_ALSO[word]})' if word in _ALSO else f'"{word}"' for word in words]
    rows = [(name, *map(_abbreviated, texts)) for name, *texts in _rows(rules)]
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("create virtual table rule using fts5(name unindexed, words, text, said, tokenize = porter)")
        index.executemany("insert into rule values (?, ?, ?, ?)", rows)

        def matching(expression: str) -> list[str]:
            scored = f"select name, -bm25(rule, {_WEIGHTS}) from rule where rule match ?"
            return _best_first(dict(index.execute(scored, [expression])))

        found = matching(f'"{" ".join(words)}"') + matching(" AND ".join(wider))
        return [*dict.fromkeys(found)] or matching(" OR ".join(wider))


def _abbreviated(text: str) -> str:
    """Return a text's words in lower case, with each term that has an abbreviation written as that."""
    short, pattern = _abbreviations()
    return pattern.sub(lambda term: short[term[1]], _plain(text))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


@cache
def _abbreviations() -> tuple[dict[str, str], re.Pattern[str]]:
    rows = csv.reader(files("pyasl.rules").joinpath("charts", "abbreviations.csv").read_text("utf-8").splitlines())
    short = {_plain(term): abbreviation.casefold() for abbreviation, term in rows}
    return short, re.compile(rf"\b({'|'.join(sorted(short, key=len, reverse=True))})s?\b")


def _best_first(scores: dict[str, float]) -> list[str]:
    """Return the clauses by their scores, with B9.32 gaining from B9.321 and B9.322."""

    def total(name: str) -> float:
        under = (score for other, score in scores.items() if other[:-1] == name)
        return scores[name] + _INHERITED * sum(under)

    return sorted(scores, key=total, reverse=True)


def _rows(rules: RuleBase) -> list[tuple[str, str, str, str]]:
    declared: defaultdict[str | None, list[str]] = defaultdict(list)
    for word, entry in (each for table in ENTRIES.values() for each in table.items()):
        declared[entry.get("clause")] += typed_as(word, entry)
    guarded = (each.number for each in ledger().values() if each.standing == "guarded")
    wordings, answered = entries.wordings(rules), entries.answered()

    def row(name: str) -> tuple[str, str, str, str]:
        said = " ".join([*wordings.get(name, ()), *answered.get(name, ())])
        return name, " . ".join(dict.fromkeys(declared[name])), entries.text(rules, name), said

    return [*map(row, dict.fromkeys((*entries.names(rules), *guarded)))]
