"""A rule base as bytes, of which only the parts that a question uses are ever unpacked."""

import marshal
import zlib
from functools import cached_property
from typing import Any

from pyasl.asp.compiled import Clause, Compiled, Interpretation, Rule
from pyasl.asp.slicing import Index, indexed
from pyasl.asp.staging import Statement
from pyasl.base.cache import digest
from pyasl.base.garbage import collector_paused

_VERSION = 2  # of marshal's format: the last in which equal values give equal bytes
_PORTABLE = 4  # a wheel's rules may be read by a later Python than the one that built it
_BLOCK = 32  # rules that are compressed together. Every run reads and checks all the bytes, so they must be few


class Packed:
    """Rules by their places, with their index and what their files declare."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.digest: bytes
        self._count: int
        self._blocks: list[bytes]
        self._places: dict[int, int]  # by id, for those whose id is not their place
        self.digest, self._count, self._blocks, self._places, self._index, self._declared = marshal.loads(data)
        self._opened: dict[int, list[bytes]] = {}
        self._rules: dict[int, Rule] = {}
        self._statements: dict[int, Statement] = {}

    @classmethod
    def of(cls, compiled: Compiled) -> "Packed":
        """Return a rule base, packed."""
        rules = [marshal.dumps(tuple(rule), _VERSION) for rule in compiled.rules]
        blocks = [_squeezed(rules[at : at + _BLOCK]) for at in range(0, len(rules), _BLOCK)]
        places = {rule.id: at for at, rule in enumerate(compiled.rules) if rule.id != at}
        index = _squeezed(tuple(indexed(compiled.rules)))
        declared = pack(compiled._replace(rules=[]))
        return cls(marshal.dumps((digest(b"".join(rules)), len(rules), blocks, places, index, declared), _PORTABLE))

    def __reduce__(self) -> tuple[type["Packed"], tuple[bytes]]:
        return Packed, (self.data,)

    def __len__(self) -> int:
        return self._count

    @cached_property
    def index(self) -> Index:
        """What slicing needs."""
        with collector_paused():
            return Index(*marshal.loads(zlib.decompress(self._index)))

    @cached_property
    def declared(self) -> Compiled:
        """All but the rules."""
        return unpack(self._declared)

    def place(self, number: int) -> int:
        """Return the place of the rule with this id."""
        return self._places.get(number, number)

    def rule(self, place: int) -> Rule:
        """Return the rule at a place."""
        if place not in self._rules:
            block, at = divmod(place, _BLOCK)
            if block not in self._opened:
                self._opened[block] = marshal.loads(zlib.decompress(self._blocks[block]))
            self._rules[place] = Rule(*marshal.loads(self._opened[block][at]))
        return self._rules[place]

    def statement(self, place: int) -> Statement:
        """Return the rule at a place, as it is grounded."""
        if place not in self._statements:
            self._statements[place] = Statement.of(self.rule(place))
        return self._statements[place]


def _squeezed(data: list[bytes] | tuple[Any, ...]) -> bytes:
    return zlib.compress(marshal.dumps(data, _PORTABLE), 1)


def pack(compiled: Compiled) -> bytes:
    """Return compiled files as bytes."""
    records = ([*map(tuple, each)] for each in (compiled.rules, compiled.clauses, compiled.interpretations))
    return marshal.dumps((*records, *compiled[3:]), _PORTABLE)


def unpack(data: bytes) -> Compiled:
    """Return the compiled files that `pack` made these bytes of."""
    rules, clauses, readings, *rest = marshal.loads(data)
    return Compiled(
        [*map(Rule._make, rules)], [*map(Clause._make, clauses)], [*map(Interpretation._make, readings)], *rest
    )
