"""A rule's literals as plain data. They are read from clingo's own text, since walking its syntax tree is slow."""

import re
from functools import lru_cache
from typing import NamedTuple

from clingo.ast import AST

_ATOM = re.compile(r"((?:not )*)([a-z_]\w*)(\(.*\))?")
_PUNCTUATION = re.compile(r'"(?:[^"\\]|\\.)*"|[(),]')


class Atom(NamedTuple):
    """A predicate, such as "terrain/2", and its arguments."""

    predicate: str
    arguments: tuple[str, ...]


class Literal(NamedTuple):
    """One literal. A comparison, an aggregate or a conditional literal has no atom."""

    text: str
    atom: Atom | None = None
    is_premise: bool = False  # it is an atom with no `not`


def literal(node: AST) -> Literal:
    """Return what a literal with no pools says."""
    return _read(str(node))


@lru_cache(maxsize=1 << 14)
def _read(text: str) -> Literal:
    match = _ATOM.fullmatch(text)
    arguments = _arguments(match[3] or "") if match else None
    if match is None or arguments is None:
        return Literal(text)
    return Literal(text, Atom(f"{match[2]}/{len(arguments)}", arguments), not match[1])


def _arguments(text: str) -> tuple[str, ...] | None:
    """Return the terms within a pair of brackets, or None if the first bracket closes before the end."""
    found, depth, start = [], 0, 1
    for mark in _PUNCTUATION.finditer(text):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if depth == 0 and mark.end() < len(text):
            return None
        if depth == 0 or (depth == 1 and mark[0] == ","):
            found.append(text[start : mark.start()])
            start = mark.end()
    return tuple(found)
