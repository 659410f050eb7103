"""The facts of rules/schema/printed.lp: what is printed on the counters that a unit could be."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pyasl.model.counters import Row, figures, index, spans, table, used_by, value
from pyasl.model.models import model
from pyasl.model.situation import Unit
from pyasl.model.terms import Compound, Fact, Term, compound

_Figure = tuple[Term, ...]  # a fact without its unit
_MAKERS = {  # the letter in the name of a counter that another nation built
    "a": "american",
    "b": "british",
    "f": "french",
    "g": "german",
    "i": "italian",
    "r": "russian",
    "t": "czech",
}


def printed_facts(term: Compound, unit: Unit) -> Iterator[Fact]:
    """Yield the figures of a unit's counter and of its weapons."""
    found: list[_Figure] = []
    if unit.model:
        found += _model(unit.model, unit.kind, unit.nation)
    elif len(unit.values) == 3:
        found += _mmc(unit.kind, unit.values, unit.nation, unit.states)
    details = dict(unit.details)
    for number, weapon in enumerate(unit.weapons):
        stated = tuple((key, details.get(compound("weapon", number, key))) for key in ("firepower", "range"))
        maker = details.get(compound("weapon", number, "made_by"), unit.nation)
        for predicate, key, *rest in _weapon(weapon, maker, stated):
            found.append((predicate, compound("weapon", number, key), *rest))
    return ((predicate, term, *rest) for predicate, *rest in found)


@lru_cache(maxsize=256)
def _model(name: str, kind: str, nation: str | None) -> tuple[_Figure, ...]:
    row = model(name, kind, nation)
    if not row:
        return ()
    makers = [("printed", "maker", maker) for mark, maker in _MAKERS.items() if f"({mark})" in row["name"]]
    duplex = [("printed", "duplex_drive", "yes")] if " DD" in row["name"] else []
    return (*_compared([row], row), *makers[:1], *duplex)


@lru_cache(maxsize=256)
def _mmc(kind: str, front: tuple[int, ...], nation: str | None, states: frozenset[str]) -> tuple[_Figure, ...]:
    # Cavalry is a MMC of any size on horseback.
    rows = [
        row for row in index("mmc", "front").get(("/".join(map(str, front)),), ()) if kind in (row["kind"], "cavalry")
    ]
    own = used_by(nation, rows)
    if nation and nation not in ("axis", "allied"):
        rows = own
    for column in ("variant", "class"):
        rows = [row for row in rows if row[column] in states] or rows
    return tuple(_compared(rows, rows[0] if own else None))


@lru_cache(maxsize=256)
def _weapon(weapon: str, nation: str | None, stated: tuple[tuple[str, Term], ...]) -> tuple[_Figure, ...]:
    rows = [row for row in table("weapons") if weapon in (row["weapon"], row["weapon"].rstrip("_0123456789"))]
    rows = [row for row in rows if all(figure is None or row[key] == str(figure) for key, figure in stated)] or rows
    own = used_by(nation, rows)
    if not own:
        # With no counter of its own nation's, what every nation's usual one agrees on.
        own = list({(row["nation"], row["weapon"]): row for row in reversed(rows)}.values())
        return tuple(_compared(own, None))
    return tuple(_compared(own, own[0] if own[0]["weapon"] == weapon else None))


def _compared(rows: Sequence[Row], usual: Row | None) -> Iterator[_Figure]:
    """Yield the figures that these counters agree on, and for the rest those of the usual one, if there is one."""
    others = [dict(figures(row)) for row in rows]
    for key, cell in figures(usual or rows[0]) if rows else ():
        agreed = all(other.get(key) == cell for other in others)
        if "@" in cell and (agreed or usual):
            yield from (("printed_during", key, *span) for span in spans(cell))
        elif agreed or usual:
            yield "printed" if agreed else "usually", key, value(cell)
