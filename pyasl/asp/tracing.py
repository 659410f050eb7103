"""Take a rule apart, and write the statements that make clingo report each time it fires."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from clingo.ast import AST, AggregateFunction, ASTType, Sign, parse_string

from pyasl.asp.compiled import NUMBER, RECORD, SEPARATOR, Pattern
from pyasl.asp.literals import Atom, Literal, literal

_VARIABLE = re.compile(r'"(?:[^"\\]|\\.)*"|\b([A-Z]\w*|_)(?!\w)')
_NAMED_PATTERN = re.compile(r"([A-Z]\w*) = ([a-z]\w*\([\w,()]*\))")
_WORD = re.compile(r"[a-z]\w*")
_CLAUSE = re.compile(r'"[A-Z]\d*\.\d+"')
_EQUATION = re.compile(r"\(?([\w,]+)\)? = \(?([\w,-]+)\)?")
_NO_WORD = re.compile(r'-?\d+|".*"|[a-z]\w*\(.+\)|\(.*,.*\)')


class _Part(NamedTuple):
    """An aggregate's element or a conditional literal, whose instances are premises too."""

    premises: tuple[str, ...]
    others: tuple[str, ...]


class Shape(NamedTuple):
    """What a rule derives and what it reads."""

    head: Pattern | None
    arguments: tuple[str, ...]  # the head's
    needs: tuple[Pattern, ...]
    premises: tuple[Pattern, ...]
    reads: tuple[Pattern, ...]
    plain: _Part  # the body, less its aggregates and conditional literals
    nested: tuple[str, ...]  # those, whole
    parts: tuple[_Part, ...]
    flow: tuple[tuple[str, ...], ...]  # as a Rule's
    probes: tuple[tuple[str, ...], ...]


def inlined(rule: AST) -> AST:
    """Return the rule with each `Name = pattern(...)` also written out where its premises use that name.

    The meaning is the same, but the grounder can then look premises up by the pattern's parts. Otherwise it tends
    to try every pair of them.
    """
    literals = [*map(literal, rule.body)]
    body = [each.text for each in literals]
    fresh = count()
    changed = False
    for index, text in enumerate(body):
        if match := _NAMED_PATTERN.fullmatch(text):
            name, pattern = match[1], re.sub(r"\b_\b", lambda _: f"Part{next(fresh)}", match[2])
            body[index], changed = f"{name} = {pattern}", True
            for other, each in enumerate(literals):
                if each.is_premise:
                    body[other] = re.sub(rf'(?<![\w"]){name}(?![\w".])', pattern, body[other])
    if not changed:
        return rule
    parsed: list[AST] = []
    parse_string(f"{rule.head} :- {'; '.join(body)}.", parsed.append)
    return parsed[-1].update(location=rule.location)


def shape_of(rule: AST) -> Shape:
    """Return the shape of a rule that has no pools."""
    plain, nested, inner, parts = [], [], [], []
    for node in rule.body:
        each = literal(node)
        conditions = [] if each.atom else list(_conditions(node))
        if conditions:
            nested.append(each.text)
        else:
            plain.append(each)
        for nodes, extra in conditions:
            inner += (literals := [*map(literal, nodes)])
            if node.ast_type == ASTType.ConditionalLiteral or node.sign == Sign.NoSign:
                parts.append(_part(literals, extra))
    head = rule.head
    if head.ast_type == ASTType.Aggregate:
        inner += [literal(node) for element in head.elements for node in element.condition]
        head = head.elements[0].literal
    atom = literal(head).atom
    needed = [each.atom for each in plain if each.is_premise]
    probed = [each.atom for each in (*(each for each in plain if not each.is_premise), *inner) if each.atom]
    atoms = _flow([atom, *needed, *probed], _part(plain).others)
    return Shape(
        head=_pattern(atom) if atom else None,
        arguments=atom.arguments if atom else (),
        needs=_patterns(each for each in plain if each.is_premise),
        premises=_patterns(each for each in plain + inner if each.is_premise),
        reads=_patterns(plain + inner),
        plain=_part(plain),
        nested=tuple(nested),
        parts=tuple(part for part in parts if part.premises),
        flow=atoms[: len(needed) + 1],
        probes=atoms[len(needed) + 1 :],
    )


def traces(rule: AST, shape: Shape, variables: tuple[str, ...]) -> str:
    """Return #show statements for rows of: the rule's number, its head, those variables, and its premises."""
    if shape.head is None or rule.head.ast_type != ASTType.Literal:
        return ""
    fresh = count()
    head = str(rule.head)
    outer = {name for text in (head, *shape.plain.premises, *shape.plain.others) for name in _VARIABLE.findall(text)}

    def named(text: str, anonymous: bool) -> str:
        """Name each `_`, and keep a part's own variables apart from those in the aggregate that it came from."""

        def rename(match: re.Match[str]) -> str:
            if match[1] == "_":
                return f"Any{next(fresh)}" if anonymous else "_"
            return match[0] if match[1] is None or match[1] in outer else f"{match[1]}Local"

        return _VARIABLE.sub(rename, text)

    premises = [named(text, True) for text in shape.plain.premises]
    body = [*premises, *shape.plain.others, *shape.nested]

    def show(shown: list[str], conditions: list[str]) -> str:
        row = f",{SEPARATOR},".join([NUMBER, head, *variables, *shown])
        return f"#show {RECORD}({row}) : {'; '.join(conditions) or '#true'}."

    statements = [show(premises, body)]
    for part in shape.parts:
        shown = [named(text, True) for text in part.premises]
        statements.append(show(shown, [*shown, *(named(text, False) for text in part.others), *body]))
    return "\n".join(statements)


def _conditions(node: AST) -> Iterator[tuple[list[AST], tuple[str, ...]]]:
    """Yield the literals of each element of an aggregate or conditional literal, with any further test on it."""
    if node.ast_type == ASTType.ConditionalLiteral:
        yield [*node.condition, node.literal], ()
    elif node.atom.ast_type == ASTType.BodyAggregate:
        aggregate = node.atom
        extreme = aggregate.function in (AggregateFunction.Min, AggregateFunction.Max)
        guard = aggregate.left_guard
        assigned = extreme and guard is not None and str(guard).strip().startswith("=")
        for element in aggregate.elements:
            yield list(element.condition), (f"{element.terms[0]} = {guard.term}",) if assigned else ()
    elif node.atom.ast_type == ASTType.Aggregate:
        for element in node.atom.elements:
            yield [*element.condition, element.literal], ()


def _part(literals: list[Literal], extra: tuple[str, ...] = ()) -> _Part:
    return _Part(
        tuple(each.text for each in literals if each.is_premise),
        (*(each.text for each in literals if not each.is_premise), *extra),
    )


def _patterns(literals: Iterable[Literal]) -> tuple[Pattern, ...]:
    return tuple(dict.fromkeys(_pattern(each.atom) for each in literals if each.atom))


def _pattern(atom: Atom) -> Pattern:
    return (atom.predicate, *(text if _WORD.fullmatch(text) else None for text in atom.arguments))


def _flow(atoms: list[Atom | None], tests: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """Return a rule's atoms by their words and variables. A variable that is said to be a word becomes it."""
    known: dict[str, str] = {}
    for match in filter(None, map(_EQUATION.fullmatch, tests)):
        names, values = match[1].split(","), match[2].split(",")
        if len(names) == len(values):
            known |= {name: value for name, value in zip(names, values, strict=True) if _WORD.fullmatch(value)}

    def term(text: str) -> str:
        return known.get(text, text) if text[0].isupper() and text.isalnum() else _plain_term(text)

    return tuple((each.predicate, *map(term, each.arguments)) if each else () for each in atoms)


def _plain_term(text: str) -> str:
    if _WORD.fullmatch(text) or _CLAUSE.fullmatch(text):
        return text
    return "" if _NO_WORD.fullmatch(text) else "_"
