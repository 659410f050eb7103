"""Compile a rule file: read its declarations and wording, and add a trace to every rule."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from clingo import ast
from clingo.ast import AST, ASTType

from pyasl.asp.compiled import Clause, Compiled, Interpretation, Rule, RuleError
from pyasl.asp.linking import link
from pyasl.asp.tracing import Shape, inlined, shape_of, traces

_DECLARATIONS = {"clause/2", "topic/2", "interpretation/3", "word/1", "shared/1"}
_TABLE_ROWS = 12  # a longer list of facts stays one rule: slicing it row by row costs more than it saves
_ROLES = {
    "not_covered": "missing",
    "left_out": "omission",
    "unknown": "condition",
    "conflict": "conflict",
    "gap": "gap",
}
_TAGGED = {"assume": "assumption", "event": "event", "say": "saying"}
_TAG = re.compile(r"(assume|event|say|[A-Z]\d*\.?\d+[A-Z]?|Q&A on [^:]+): ")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::[^}]*)?\}")


def compile_rules(files: Mapping[str, str]) -> Compiled:
    """Return the rule base that these files, by name, make up."""
    return link(files, compile_file)


def compile_file(file: str, text: str, renamed: frozenset[str]) -> Compiled:
    """Return what one file declares. The predicates in `renamed` take its name as a prefix."""
    compiled = Compiled.empty()
    interpretation = None
    mention = re.compile("|".join(rf"\b{each.partition('/')[0]}\b" for each in renamed))
    for statement, comment in _statements(file, text):
        if statement.ast_type == ASTType.Defined:
            compiled.inputs.append(f"{statement.name}/{statement.arity}")
            continue
        if renamed and mention.search(str(statement)):
            statement = _Renamer(file, renamed)(statement)
        rules = [inlined(rule) for rule in statement.unpool(condition=True)]
        shapes = [shape_of(rule) for rule in rules]
        if len(rules) > _TABLE_ROWS and not (statement.body or comment or interpretation) and _is_table(shapes):
            name, *arguments = shapes[0].head or ()
            table = _rule(file, rules[0], shapes[0], "", None)
            columns = [sorted(set(each)) for each in zip(*(shape.flow[0] for shape in shapes), strict=True)]
            flow = (tuple("_" if "_" in each else ";".join(each) for each in columns),)
            compiled.rules.append(table._replace(text=str(statement), head=(name, *[None] * len(arguments)), flow=flow))
            continue
        for rule, shape in zip(rules, shapes, strict=True):
            if shape.head and shape.head[0] in _DECLARATIONS:
                interpretation = _declare(compiled, file, shape) or interpretation
            else:
                compiled.rules.append(_rule(file, rule, shape, comment, interpretation))
    return compiled


class _Renamer(ast.Transformer):
    """Gives some predicates their file's name as a prefix."""

    def __init__(self, file: str, renamed: frozenset[str]) -> None:
        self._prefix, self._renamed = re.sub(r"\W", "_", file.removesuffix(".lp")), renamed

    def visit_SymbolicAtom(self, atom: AST) -> AST:
        return atom.update(symbol=self._symbol(atom.symbol))

    def _symbol(self, symbol: AST) -> AST:
        if symbol.ast_type == ASTType.Pool:
            return symbol.update(arguments=[self._symbol(each) for each in symbol.arguments])
        if f"{symbol.name}/{len(symbol.arguments)}" in self._renamed:
            return symbol.update(name=f"{self._prefix}__{symbol.name}")
        return symbol


def _is_table(shapes: list[Shape]) -> bool:
    predicates = {shape.head and shape.head[0] for shape in shapes}
    return len(predicates) == 1 and not predicates & _DECLARATIONS


def _statements(file: str, text: str) -> Iterator[tuple[AST, str]]:
    """Yield each statement with the `%!` wording above it."""
    parsed: list[AST] = []
    messages: list[str] = []
    try:
        ast.parse_string(text, parsed.append, logger=lambda _, message: messages.append(message))
    except RuntimeError as error:
        raise RuleError("".join(messages).replace("<string>", file)) from error
    wording: list[str] = []
    for statement in parsed:
        if statement.ast_type == ASTType.Comment:
            if statement.value.startswith("%!"):
                wording.append(statement.value[2:].strip())
        elif statement.ast_type in (ASTType.Rule, ASTType.Defined):
            yield statement, " ".join(wording)
            wording.clear()
        elif statement.ast_type != ASTType.Program:
            raise RuleError(f"{file}:{statement.location.begin.line}: only rules and #defined belong in a rule file")


def _declare(compiled: Compiled, file: str, shape: Shape) -> str | None:
    """Record a declaration, and return its name if it opens an interpretation."""
    assert shape.head
    values: list[Any] = [text[1:-1].replace('\\"', '"') if text[0] == '"' else text for text in shape.arguments]
    match shape.head[0]:
        case "clause/2":
            compiled.clauses.append(Clause(values[0], values[1], file))
        case "topic/2":
            compiled.topics[values[0]] = values[1]
        case "shared/1":
            compiled.shared.append(values[0].strip("()"))
        case "word/1":
            compiled.words.append(values[0])
        case _:
            compiled.interpretations.append(Interpretation(*values))
            return str(values[0])
    return None


def _rule(file: str, rule: AST, shape: Shape, comment: str, interpretation: str | None) -> Rule:
    predicate = str(shape.head[0]).partition("/")[0] if shape.head else ""
    tag = _TAG.match(comment)
    wording = comment[tag.end() :] if tag else comment
    variables = tuple(dict.fromkeys(_PLACEHOLDER.findall(wording)))
    role, clause = _ROLES.get(predicate, "helper"), None
    if predicate.endswith("_beats"):
        role = "override"
    elif predicate.endswith("_says"):
        role, variables = "clause", (shape.arguments[0], *variables)
    elif role in ("missing", "omission"):
        variables = (shape.arguments[1], *variables)
    elif role in ("conflict", "gap"):
        variables = shape.arguments
    elif tag:
        role, clause = (_TAGGED[tag[1]], None) if tag[1] in _TAGGED else ("clause", tag[1])
    elif role == "helper" and interpretation:
        role, clause = "clause", interpretation
    line = rule.location.begin.line
    if tag and (predicate.endswith("_says") or predicate in _ROLES):
        raise RuleError(f"{file}:{line}: {predicate} takes plain wording, with no '{tag[1]}:'")
    if wording and role == "helper":
        raise RuleError(f"{file}:{line}: this wording needs a clause number, as in '%! B9.3: ...'")
    return Rule(
        0, file, line, str(rule), traces(rule, shape, variables), shape.head,
        shape.needs, shape.premises, shape.reads, role, clause, wording or None, variables, interpretation,
        shape.flow, shape.probes,
    )  # fmt: skip
