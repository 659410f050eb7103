"""Lines as players type them, put into the language's own form. Only a line that does not parse is looked at."""

import re
from collections.abc import Callable, Collection, Iterator

from pyasl.language.scope import spoken
from pyasl.language.syntax import Stuck, grammar
from pyasl.language.words import split
from pyasl.model import counters, models
from pyasl.model import vocabulary as v

_MOST_FORMS = 40
_MOST_UNITS = 9
_HEX = r"\d*[a-z]{1,2}\d+"
_ONE = rf"(?:{_HEX} (?:level|lvl) \d|\S+)"  # a unit or a Location
_NEVER_DONE = "los|range|tem|terrain|moves|route|hull down|wall advantage|ways to|first fire|options|can|may|does|is"
_VERBS = "fire|move|advance|rout"

# What was typed, in any case, and its plain form.
_REWRITES = tuple(
    (re.compile(typed, re.IGNORECASE), plain)
    for typed, plain in (
        (r'"((?:ask|do) [^"]*)"', r"\1"),  # as cmd's echo leaves it
        (rf"((?:{_NEVER_DONE}) .*)", r"ask \1"),
        (rf"ask (?:can|does) ({_ONE}) (?:see|have (?:a )?los to) ({_ONE})", r"ask los \1 to \2"),
        (r"ask (?:is there (?:a )?los|range) (.*)", r"ask los \1"),
        (rf"ask los between ({_ONE}) and ({_ONE})", r"ask los \1 to \2"),
        (rf"ask los ({_HEX}) ?[-/] ?({_HEX})", r"ask los \1 to \2"),
        (rf"ask los (?!from |to )({_ONE}),? (?!to$)({_ONE})", r"ask los \1 to \2"),
        (r"ask (tem|terrain|moves|options) (?:of|for|in|at) (.*)", r"ask \1 \2"),
        (r"ask (?:can|may) (.+?) (fire|shoot) (?:at|on) (.*)", r"ask fire \1 at \3"),
        (rf"ask (?:can|may) (.+?) ({_VERBS}|rally|deploy|dash)( .*)?", r"ask \2 \1\3"),
        (rf"(ask|do) (?!can |may )(.+?) ({_VERBS})s? ((?:at|to|from) .*)", r"\1 \3 \2 \4"),
        (rf"(?!ask |do |ssr )(.*?) (?:on |across )?between ({_HEX}) and ({_HEX})(.*)", r"\1 \2-\3\4"),
        (rf"(?!ask |do |ssr )(.*?) (?:on|across|at) (?:hexside )?({_HEX} ?[-/] ?\w+)(?![\w/-])(.*)", r"\1 \2\3"),
        (rf"(?!ask |do |ssr )(.*?) (?:at|on) ({_HEX})(?![\w/-])(.*)", r"\1 in \2\3"),
        (rf"((?:{_HEX}(?:,? | and ))+)(?:is|are) (?:an? )?(.*?)( levels \d)?", r"\2 \1\3"),
    )
)
_UNIT = re.compile(rf"(?:(?P<name>\S+?) ?: ?)?(?P<what>.+?) in (?P<hex>{_HEX})\b(?P<rest>.*)", re.IGNORECASE)
_LEADER = re.compile(r"(?:[6-9]|10)[-+][0-3]")


def plain_form(typed: str, names: Collection[str]) -> str | None:
    """Return the one statement that a line could mean, or None if there is none, or more than one."""
    seen, level = {typed}, [typed]
    while level and len(seen) < _MOST_FORMS:
        level = [*dict.fromkeys(each for line in level for each in _rewritten(line) if each not in seen)]
        seen.update(level)
        if parsed := [each for each in level if _parses(each, names)]:
            return parsed[0] if len(parsed) == 1 else None
    return None


def with_names(line: str, is_free: Callable[[str], bool]) -> list[str]:
    """Return a line for each of the units that one without a name places, such as `2 squads in F7`."""
    if not (match := _UNIT.fullmatch(line)) or match["name"]:
        return []
    count, what = _counted(match["what"])
    kind = _kind_in(what)
    if kind is None or not 1 <= count <= _MOST_UNITS:
        return []
    kind = "unit" if re.search("conceal|hid|hip", line, re.IGNORECASE) else kind  # which the name must not give away
    stem = f"{kind.title().replace('_', '')}_{match['hex'].upper()}"
    names = (name for number in range(1, 100) if is_free(name := stem + f"_{number}" * (number > 1)))
    return [f"{name}: {what} in {match['hex']}{match['rest']}" for _, name in zip(range(count), names, strict=False)]


def _parses(line: str, names: Collection[str]) -> bool:
    first, *_ = with_names(line, lambda _: True) or [line]
    return not isinstance(grammar().parse(split(first), 0, names), Stuck)


def _rewritten(line: str) -> Iterator[str]:
    for typed, plain in _REWRITES:
        if match := typed.fullmatch(line):
            yield " ".join(match.expand(plain).split())
    if (match := _UNIT.fullmatch(line)) and (what := _with_kind(match["what"])):
        yield f"{line[: match.start('what')]}{what}{line[match.end('what') :]}"


def _counted(what: str) -> tuple[int, str]:
    """Return how many units some words speak of, and the words for one."""
    if match := re.fullmatch(r"(\d)x? (.*\b(?:squad|crew|leader|tank|halftrack|truck))s\b(.*)", what, re.IGNORECASE):
        return int(match[1]), match[2] + match[3]
    return 1, what


def _kind_in(what: str) -> str | None:
    keys = [word.key for word in split(what)]
    phrases = (" ".join(keys[at : at + size]) for size in (2, 1) for at in range(len(keys)))
    return next((v.UNIT_KINDS[each] for each in phrases if each in v.UNIT_KINDS), None)


def _with_kind(what: str) -> str | None:
    """Return a unit's words with its kind, where its nation and figures or its model leave only one."""
    first, _, rest = what.partition(" ")
    if (nation := v.NATIONS.get(first.lower())) is None or not rest:
        return None
    figures, _, details = rest.partition(" ")
    if kind := _kind_in(figures):
        return f'{first} {figures} "{details}"' if _kinds_of_model(details, nation) == {kind} else None
    if _kind_in(rest):
        return None
    if len(kinds := _kinds_of_figures(figures, nation)) == 1:
        return f"{first} {spoken(kinds.pop())} {rest}"
    model = rest.strip('"')
    return f'{first} {spoken(kinds.pop())} "{model}"' if len(kinds := _kinds_of_model(model, nation)) == 1 else None


def _kinds_of_figures(figures: str, nation: str) -> set[str]:
    if _LEADER.fullmatch(figures):
        return {"leader", *["commissar"] * (nation == "russian" and figures in ("9-0", "10-0", "8+1"))}
    rows = counters.used_by(nation, counters.table("mmc"))
    return {row["kind"] for row in rows if row["front"] == figures.replace("-", "/")}


def _kinds_of_model(name: str, nation: str) -> set[str]:
    rows = (row for kind in ("tank", "gun") for row in models.named(name, kind, nation, loosely=False))
    return {row["kind"] for row in counters.used_by(nation, [*rows])}
