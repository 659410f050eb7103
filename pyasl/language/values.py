"""Reads the details and settings of rules/words, each by the shape that is declared for its value."""

import re

from lark import Token

from pyasl.base.errors import LineError
from pyasl.language import figures, places
from pyasl.language.scope import Scope, number, span, spoken
from pyasl.language.syntax import Node, branches, leaves
from pyasl.language.words import listing
from pyasl.map.lattice import Hex, distance
from pyasl.model import vocabulary as v
from pyasl.model.situation import Entries, Named
from pyasl.model.terms import Quoted, Term, compound

_ANY_NUMBER = (0, 99)
_TEXT = re.compile(r"[A-Za-z0-9][A-Za-z0-9 .'/()-]{0,59}")


def read_detail(scope: Scope, node: Node, own: Hex) -> tuple[str, Term | None]:
    """Return a detail of a piece in this hex, and its value. That is None for a unit which no line places."""
    first, token, *_ = (child for child in node.children if isinstance(child, Token))
    if first.type == "NUMBER":
        first, token = token, first
    word, entry = first.value, v.ENTRIES["details"][first.value]
    match entry["shape"]:
        case "hex":
            place = places.read_hex(scope, token)
            if entry.get("adjacent") and distance(own, place) != 1:
                message = f"{places.name(scope, place)} is not next to {places.name(scope, own)}"
                raise LineError(span(token), message, places.touching(scope, own))
            return word, place
        case "hexside":
            return word, places.read_side(scope, token)[1]
        case "facing":
            return word, places.read_facing(scope, token, own)
        case "unit":
            placed = scope.names.get(token.casefold()) or scope.spelled.get(token.casefold())
            return word, Named(str(placed)) if placed else None
    return word, _value(token, word, entry)


def read_setting(node: Node) -> Entries:
    """Return the key and value of a line such as `turn 3` or `german elr 3`."""
    word = leaves(node, "SETTING")[0].value
    entry = v.ENTRIES["settings"][word]
    nations, given = leaves(node, "NATION"), leaves(node, "NUMBER", "CHOICE")
    shape, by_nation = entry["shape"], entry.get("by_nation", False)
    wanted = {"number": ["NUMBER"], "choice": ["CHOICE"]}.get(shape, [])
    if len(nations) != by_nation + (shape == "nation") or [token.type for token in given] != wanted:
        hint = f"write, for example, '{entry['example']}'." if "example" in entry else None
        raise LineError(span(node), f"this is not how '{spoken(word)}' is stated", hint)
    value = _value(given[0], word, entry) if given else nations[-1].value if shape == "nation" else "yes"
    return ((compound(word, nations[0].value) if by_nation else word, value),)


def read_qualifiers(node: Node, conditions: frozenset[str]) -> Entries:
    """Return the settings on a line of conditions. Anything else there is a remark, and leaves its setting unstated."""
    found = {}
    for qualifier in branches(node, "qualifier"):
        name, token = leaves(qualifier, "QUALIFIER", "NUMBER")
        entry = v.ENTRIES["settings"][name.value]
        least, most = entry.get("range", _ANY_NUMBER)
        if entry["follows"] in conditions and len(token) < 9 and least <= int(token) <= most:
            found[name.value] = int(token)
    return tuple(found.items())


def _value(token: Token, word: str, entry: v.Entry) -> Term:
    what = f"'{spoken(word)}'"
    least, most = entry.get("range", _ANY_NUMBER)
    match entry["shape"]:
        case "points":
            plain = token.replace("\xbd", ".5")
            if not re.fullmatch(r"[0-9]{1,2}(\.[05])?|\.5", plain):
                hint = "give whole or half points up to 99, such as 1.5."
                raise LineError(span(token), f"{what} cannot be {token}", hint)
            return int(2 * float(plain))
        case "strength":
            return figures.strength(token)
        case "rating":
            return figures.leadership(token)
        case "pair" | "list":
            return _numbers(token, what, entry)
        case "choice":
            choices = v.choices(entry)
            if token.value not in choices:
                hint = f"write {listing([spoken(each) for each in dict.fromkeys(choices.values())], 'or')}."
                raise LineError(span(token), f"{what} cannot be '{token}'", hint)
            return choices[token.value]
        case "text":
            if not _TEXT.fullmatch(token[1:-1]):
                raise LineError(span(token), f"{what} cannot be {token}", "use up to 60 letters, digits and spaces.")
            return Quoted(token[1:-1])
    return number(token, what, least, most)


def _numbers(token: Token, what: str, entry: v.Entry) -> tuple[int, ...]:
    """Return the numbers of 8/3 or 2/4/2. A list is padded with 0, which can also be written as a dash."""
    least, most = entry.get("range", _ANY_NUMBER)
    length, padded = entry.get("length", 2), entry["shape"] == "list"
    parts = ["0" if part == "-" else part for part in token.split("/")]
    parts += ["0"] * (length - len(parts)) * padded
    if len(parts) != length or not all(len(part) < 9 and least <= int(part) <= most for part in parts):
        hint = f"give {'up to ' * padded}{length} numbers from {least} to {most}, with / between them."
        raise LineError(span(token), f"{what} cannot be {token}", hint)
    return tuple(map(int, parts))
