"""Find the rows of the Terrain Chart and of the counter tables that some words name."""

import re
from collections.abc import Iterator

from pyasl.asp.rulebase import rule_base
from pyasl.asp.solver import solve
from pyasl.base.words import ENTRIES, typed_as
from pyasl.language.scope import spoken
from pyasl.lookup.entries import Section
from pyasl.model import counters
from pyasl.model.models import name_key
from pyasl.model.terms import Compound, Term

_MOST_COUNTERS = 4
_SHORTEST_NAME = 3
_CELLS = {
    "barred": "cannot enter",
    "minimum": "Minimum Move",
    "all": "all its allotment",
    "half": "half its allotment",
    "third": "a third of its allotment",
    "quarter": "a quarter of its allotment",
    "half_plus": "half its allotment, and the other terrain",
}
_UNSHOWN = ("nation", "name", "images", "notes", "qualified")


def found(query: str) -> Iterator[Section]:
    """Yield a section for each terrain and each counter that a query names."""
    yield from _terrain(query.casefold())
    yield from _counters(name_key(query))


def _terrain(query: str) -> Iterator[Section]:
    words = {**ENTRIES["terrain"], **ENTRIES["hexside_terrain"], **ENTRIES["counters"]}
    named = [
        word
        for word, entry in words.items()
        if any(re.search(rf"\b{re.escape(each)}(s|es)?\b(?! advantage)", query) for each in typed_as(word, entry))
    ]
    if not named:
        return
    (chart,) = solve(rule_base(), [], ("chart_cost/3", "chart_tem/3"), ())
    for word in named:
        costs = [f"{spoken(kind)}: {_cost(cell)}" for kind, cell in chart.rows_about("chart_cost", word)]
        tems = [
            f"TEM {direct:+}, or {other:+} against Indirect Fire"
            for direct, other in chart.rows_about("chart_tem", word)
        ]
        yield f"Terrain Chart: {spoken(word)}", [*tems, *([f"MF or MP to enter. {'; '.join(costs)}"] if costs else [])]


def _cost(cell: Term) -> str:
    if isinstance(cell, Compound):
        return f"{_cost(cell.arguments[0])} and the other terrain"
    return f"{cell / 2:g}" if isinstance(cell, int) else _CELLS.get(cell, spoken(cell))


def _counters(query: str) -> Iterator[Section]:
    if len(query) < _SHORTEST_NAME:
        return
    rows = [row for name in ("vehicles", "guns") for row in counters.table(name)]
    exact = [row for row in rows if name_key(row["name"]) == query]
    near = exact or [row for row in rows if query in name_key(row["name"]) and any(map(str.isdigit, query))]
    for row in near if len(near) <= _MOST_COUNTERS else ():
        cells = (f"{spoken(column)} {cell}" for column, cell in row.items() if cell and column not in _UNSHOWN)
        yield f"Counter: {spoken(row['nation']).title()} {row['name']}", ["; ".join(cells)]
