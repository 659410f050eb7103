"""Check and solve one file of house rules, which is untrusted text. Runs as a process of its own: see house.py.

Reads a JSON request from standard input, and prints either its "errors" or the "atoms" that the file derives.
"""

import contextlib
import difflib
import json
import re
import sys
from collections.abc import Iterator
from typing import Any

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

Error = tuple[int, int, str, str | None]  # line (0 for the whole file), column, cause, hint

_MOST_ATOMS = 20_000
_MESSAGE = re.compile(r"<string>:(\d+):(\d+)\S* (\w+): (.*)")
_TOKEN = re.compile(r'%\*.*?\*%|%[^\n]*|"(?:[^"\\\n]|\\.)*"|(#include|#script|[^\x00-\x7f])', re.DOTALL)
_ONLY_RULES = "a file of house rules holds only facts, rules and comments."


def evaluate(text: str, facts: str, given: list[str], stated: list[str]) -> dict[str, Any]:
    """Return the file's mistakes, or else the atoms of the `stated` predicates."""
    messages: list[str] = []
    parsed: list[AST] = []
    if errors := list(_refused_text(text)):
        return {"errors": errors}
    control = clingo.Control(["--models=2", "--warn=none"], logger=lambda _, message: messages.append(message))
    try:
        # The parser itself opens an included file, so it never sees the word, even in what looks like a comment.
        harmless = re.sub("#(?=include|script)", "?", text)
        ast.parse_string(harmless, parsed.append, logger=lambda _, message: messages.append(message))
        statements = [each for each in parsed[1:] if each.ast_type != ASTType.Comment]
        if errors := list(_refused(statements)) or list(_unknown(statements, given, stated)):
            return {"errors": errors}
        with ast.ProgramBuilder(control) as builder:
            for statement in (parsed[0], *statements):
                builder.add(statement)
        control.add(facts)
        control.ground()
    except RuntimeError:
        if not messages:
            raise
        return {"errors": [_explained(message) for message in messages]}
    with control.solve(yield_=True) as handle:
        models = [
            sorted(atom for atom in model.symbols(atoms=True) if f"{atom.name}/{len(atom.arguments)}" in stated)
            for model in handle
        ]
    if len(models) != 1:
        cause = "leave a choice open" if models else "contradict themselves"
        return {"errors": [(0, 0, f"these rules {cause}", "they must have exactly one outcome.")]}
    if len(models[0]) > _MOST_ATOMS:
        return {"errors": [(0, 0, f"these rules make more than {_MOST_ATOMS:,} statements", None)]}
    if errors := list(_unused(statements, stated)):
        return {"errors": errors}
    lines = {signature: node.location.begin.line for signature, node in reversed(_atoms(statements, "head"))}
    atoms = [[atom.name, *map(_plain, atom.arguments)] for atom in models[0]]
    return {"atoms": atoms, "lines": lines, "constants": [*_constants(statements, given)]}


def _constants(statements: list[AST], given: list[str]) -> Iterator[tuple[int, str, int, str]]:
    """Yield the line, predicate, place and text of each constant that a condition on the map has."""
    for signature, node in _atoms(statements, "body"):
        for place, argument in enumerate(node.arguments if signature in given else ()):
            if argument.ast_type == ASTType.SymbolicTerm:
                yield node.location.begin.line, node.name, place, str(argument)


def _refused_text(text: str) -> Iterator[Error]:
    for match in _TOKEN.finditer(text):
        if word := match[1]:
            line, column = text.count("\n", 0, match.start()) + 1, match.start() - text.rfind("\n", 0, match.start())
            yield line, column, f"{word} is not allowed here", _ONLY_RULES if word[0] == "#" else None
            return


def _refused(statements: list[AST]) -> Iterator[Error]:
    for statement in statements:
        if statement.ast_type != ASTType.Rule:
            yield _at(statement, "directives are not allowed here", _ONLY_RULES)
            continue
        for node in _nodes(statement):
            if node.ast_type == ASTType.Function and node.external:
                yield _at(node, "@ calls are not allowed here", _ONLY_RULES)
            elif node.ast_type == ASTType.TheoryAtom:
                yield _at(node, "theory atoms are not allowed here", _ONLY_RULES)
            elif node.ast_type == ASTType.SymbolicAtom and str(node).startswith("-"):
                yield _at(node.symbol, "a predicate cannot start with a minus sign", "write 'not' in a rule's body.")


def _unknown(statements: list[AST], given: list[str], stated: list[str]) -> Iterator[Error]:
    heads = _atoms(statements, "head")
    known = {*given, *stated, *(signature for signature, _ in heads)}
    for signature, node in heads:
        if signature in given:
            yield _at(node, f"{signature} describes the map, so a house rule cannot state it", None)
    for signature, node in _atoms(statements, "body"):
        if signature not in known:
            yield _at(node, f"unknown predicate {signature}", _suggestion(signature, sorted(known), given))


def _unused(statements: list[AST], stated: list[str]) -> Iterator[Error]:
    read = {*stated, *(signature for signature, _ in _atoms(statements, "body"))}
    for signature, node in _atoms(statements, "head"):
        if signature not in read:
            yield _at(node, f"unknown predicate {signature}: nothing reads it", _suggestion(signature, stated, stated))


def _suggestion(signature: str, known: list[str], listed: list[str]) -> str:
    close = difflib.get_close_matches(signature, known, 1, 0.7)
    return f"did you mean {close[0]}?" if close else f"these can stand here: {', '.join(listed)}."


def _atoms(statements: list[AST], part: str) -> list[tuple[str, AST]]:
    """Return each atom that the rules derive ("head") or read ("body"), with its predicate."""
    found = []
    for rule in (rule for statement in statements for rule in statement.unpool(condition=True)):
        elements = getattr(rule.head, "elements", None)
        conditional = [node for node in _nodes(rule.head) if node.ast_type == ASTType.ConditionalLiteral]
        if part == "head":
            roots = [rule.head] if elements is None else [node.literal for node in conditional]
        else:
            roots = [*rule.body, *(literal for node in conditional for literal in node.condition)]
        symbols = [node.symbol for root in roots for node in _nodes(root) if node.ast_type == ASTType.SymbolicAtom]
        found += [(f"{symbol.name}/{len(symbol.arguments)}", symbol) for symbol in symbols]
    return found


def _nodes(node: AST) -> Iterator[AST]:
    yield node
    for key in node.child_keys:
        child = getattr(node, key)
        for each in [child] if isinstance(child, AST) else child or ():
            yield from _nodes(each)


def _at(node: AST, cause: str, hint: str | None) -> Error:
    return node.location.begin.line, node.location.begin.column, cause, hint


def _explained(message: str) -> Error:
    """Return one of clingo's messages in plain words."""
    if not (found := _MESSAGE.search(message)):
        return 0, 0, "these rules cannot be read", None
    line, column = int(found[1]), int(found[2])
    if unsafe := re.findall(r"'([A-Z_]\w*)' is unsafe", message):
        hint = "a variable must also appear in a condition with no 'not', such as hex(Hex)."
        return line, column, f"unsafe variable: nothing gives {', '.join(unsafe)} a value", hint
    cause = found[4].partition(", expecting")[0].replace("lexer error", "syntax error").replace("EOF", "end of file")
    return line, column, cause, "check the brackets, and that each rule above ends with a full stop."


def _plain(symbol: clingo.Symbol) -> int | str:
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    return symbol.string if symbol.type == clingo.SymbolType.String else str(symbol)


def _main() -> None:
    request = json.load(sys.stdin)
    memory, seconds = request.pop("memory"), request.pop("seconds")
    if sys.platform != "win32":
        import resource

        for limit, most in (
            (resource.RLIMIT_AS, memory),
            (resource.RLIMIT_CPU, seconds + 1),
            (resource.RLIMIT_CORE, 0),
        ):
            with contextlib.suppress(ValueError, OSError):  # a lower limit is in force already
                resource.setrlimit(limit, (most, most))
    json.dump(evaluate(**request), sys.stdout)


if __name__ == "__main__":
    _main()
