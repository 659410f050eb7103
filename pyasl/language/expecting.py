"""Reads `expect` lines."""

import re
from fractions import Fraction

from lark import Token

from pyasl.base.errors import LineError, Span
from pyasl.language import places
from pyasl.language.naming import unit_name
from pyasl.language.scope import Scope, closest, span, spoken, text_at
from pyasl.language.syntax import Node, branches, leaves, says
from pyasl.language.words import key, listing
from pyasl.model import vocabulary as v
from pyasl.model.script import Expectation, Value, location_name

_CONSTANTS = {"yes": True, "true": True, "no": False, "false": False, "none": None}
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,12}(?:\.[0-9]{1,6}|/[1-9][0-9]{0,11})?|\.[0-9]{1,6})")
_CLAUSE = re.compile(r"(SSR|HR) ?([0-9]+)|([A-Z]?)([0-9]{0,2}\.[0-9]{1,5}[A-Z]?|[0-9]{1,2})")
_ANSWER = re.compile(r"Q ?& ?A (?:on )?(\S+)", re.IGNORECASE)
_BETWEEN_ITEMS = re.compile(r",|\band\b|(?<=[0-9]) (?=[0-9]*[a-z]{1,3}[0-9])")  # hexes need no comma
_DEFAULT_CHAPTER = "B"
_NOTES = "H"  # the chapter of notes on vehicles and Guns, which is cited whole


def read_expectation(scope: Scope, node: Node, line: str) -> Expectation:
    """Return what an `expect` line says."""
    (body,) = branches(node, "cited", "reach", "field")
    words = leaves(body, "ANY")
    where = span(words[0], words[-1])
    typed, text = text_at(line, where), text_at(line, span(body))
    if body.data == "reach":
        location = places.read_location(scope, branches(body, "location")[0])
        name = location_name(places.known_map(scope), location)
        return Expectation(span(node), text, "reach", _number(typed, where, "reach"), key=name)
    field = leaves(body, "CITATION", "FIELD")[0].value
    if body.data == "cited":
        named = field == "interpretation" or (
            field == "needs" and not _CLAUSE.fullmatch(typed.upper()) and " " in typed
        )
        cited = typed.strip('"').lower() if named else _clause(typed, where)
        return Expectation(span(node), text, field, cited, negated=says(body, "no"))
    entry = v.ENTRIES["fields"][field]
    if entry["shape"] == "list":
        test, items = _items(words, line)
        return Expectation(span(node), text, field, None, items=items, test=test)
    value = _unit(scope, field, words, typed) if entry["shape"] == "unit" else _value(field, entry, typed, where)
    return Expectation(span(node), text, field, value)


def _items(words: list[Token], line: str) -> tuple[str, tuple[str, ...]]:
    """Return how a list is tested (is, has or lacks), and the items named."""
    test = words[0].lower() if words[0].lower() in ("has", "lacks") else "is"
    rest = words[test != "is" :]
    typed = text_at(line, span(rest[0], rest[-1])).lower() if rest else ""
    items = tuple(item.strip() for item in _BETWEEN_ITEMS.split(typed) if item.strip())
    if not items or (items == ("none",) and test != "is"):
        hint = "name its items with commas between them, or write none for an empty list."
        raise LineError(span(words[0], words[-1]), "no item of the list is named", hint)
    return test, () if items == ("none",) else items


def _value(field: str, entry: v.Entry, typed: str, where: Span) -> Value:
    word = key(typed)
    match entry["shape"]:
        case "number":
            return _number(typed, where, field)
        case "yes_no" if _CONSTANTS.get(word) is None:
            raise _wrong(field, typed, where, ("yes", "no"))
        case "choice":
            choices = v.choices(entry)
            if word not in choices:
                raise _wrong(field, typed, where, tuple(map(spoken, dict.fromkeys(choices.values()))))
            word = spoken(choices[word])
        case "word":
            return spoken(v.spellings(entry["of"]).get(word, word))
        case "text" if _NUMBER.fullmatch(typed):
            return Fraction(typed)
    return _CONSTANTS.get(word, word)


def _unit(scope: Scope, field: str, words: list[Token], typed: str) -> Value:
    if typed.casefold() not in scope.names:
        if key(typed) == "none":
            return None
        if key(typed) in v.NATIONS:
            return spoken(v.NATIONS[key(typed)])
    if len(words) > 1:
        raise LineError(span(words[0], words[-1]), f"'{spoken(field)}' is one unit's name, or none")
    return unit_name(scope, words[0])


def _number(typed: str, where: Span, field: str) -> Fraction | None:
    if typed.lower() == "none":
        return None
    plain = re.sub(r"(?<=\d) ?\xbd|^\xbd", ".5", typed)
    if not _NUMBER.fullmatch(plain):
        hint = "write a number such as 2, -1, 1.5 or 5/36, or none."
        raise LineError(where, f"'{spoken(field)}' is a number, not '{typed}'", hint)
    return Fraction(plain)


def _clause(typed: str, where: Span) -> str:
    if typed.upper() == _NOTES:
        return _NOTES
    if answer := _ANSWER.fullmatch(typed):
        return f"Q&A on {_clause(answer[1], where)}"
    match = _CLAUSE.fullmatch(typed.upper())
    if not match:
        raise LineError(where, f"'{typed}' is not a clause number", "write one clause to a line, such as B29.4.")
    return match[1] + match[2] if match[1] else (match[3] or _DEFAULT_CHAPTER) + match[4]


def _wrong(field: str, typed: str, where: Span, choices: tuple[str, ...]) -> LineError:
    near = closest(typed[:40], choices)
    hint = f"did you mean '{near}'?" if near else f"write {listing(list(choices), 'or')}."
    return LineError(where, f"'{spoken(field)}' cannot be '{typed}'", hint)
