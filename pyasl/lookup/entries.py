"""What the rule base says of one clause or interpretation, and of all that it covers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from pyasl.asp.compiled import ANSWER
from pyasl.asp.proof import cited_name
from pyasl.asp.rulebase import RuleBase
from pyasl.asp.wording import TAG
from pyasl.base.words import ENTRIES
from pyasl.language.scope import spoken
from pyasl.lookup.worked import example
from pyasl.model.ledger import Entry, answers, ledger, section

VERBATIM = "  "  # a line that starts so is not wrapped
_CURRENT = " (current)"
_MOST_ANSWERS = 3
_STANDS = {
    "confirms": "",
    "encoded": "",
    "guarded": " (Not covered here.)",
    "left": " (Not tested here.)",
    "superseded": " (Superseded.)",
}
_RANK = re.compile(r'(?:overrides\(\w+,|\w+_overrides\()"([^"]+)","([^"]+)"')
_PLACEHOLDER = re.compile(r"\{(\w+)(?::[^}]*)?\}")

Section = tuple[str, list[str]]


def names(rules: RuleBase) -> list[str]:
    """Return every clause's number, and every interpretation's name."""
    return [*_numbers(rules), *rules.interpretations]


def _numbers(rules: RuleBase) -> list[str]:
    return [name for name in rules.clauses if not name.endswith(_CURRENT) and not name.startswith(ANSWER)]


def entry(rules: RuleBase, name: str) -> Iterator[Section]:
    """Yield all that there is on a clause or an interpretation."""
    yield name, [text(rules, name)]
    if name in rules.interpretations:
        yield "Reason", [rules.interpretations[name].reason]
        yield "Settles", sorted({f"{won} overrides {lost}" for won, lost, reading in _ranks(rules) if reading == name})
    elif name in rules.clauses:
        yield "Limits", _limits(name)
        yield "Overrides", _rivals(rules, name, winning=True) or ["No clause here."]
        yield "Overridden by", _rivals(rules, name, winning=False) or ["No clause here."]
        current = rules.clauses.get(name + _CURRENT)
        yield "Editions", [current.text if current else "No difference is recorded."]
        about = re.compile(rf"\b{re.escape(name)}(?![0-9])")
        named = [each.name for each in rules.interpretations.values() if about.search(each.reason)]
        yield "Interpretations", [line(rules, each) for each in named]
    yield "The publisher's Q&A", answered().get(name, [])
    yield "Example", _example(name)


def summary(rules: RuleBase, name: str) -> Iterator[Section]:
    """Yield a clause with its exceptions, its Q&A and an example, as one section."""
    shown, said = _example(name), answered().get(name, [])
    more = [f"Q&A: 'pyasl rule {name}' has {len(said) - _MOST_ANSWERS} more."] * (len(said) > _MOST_ANSWERS)
    yield (
        name,
        [
            text(rules, name),
            *(f"Limit: {each}" for each in _limits(name) if name in rules.clauses),
            *(f"Exception: {each}" for each in _rivals(rules, name, winning=False)),
            *(f"Q&A: {each}" for each in said[:_MOST_ANSWERS]),
            *more,
            *(["Example:", *shown] if shown else []),
        ],
    )


@cache
def wordings(rules: RuleBase) -> dict[str, list[str]]:
    """Return, for each clause, the sentences that rulings quote under its number."""
    found: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for rule in rules.compiled.rules:
        speaker = rule.clause or (rule.variables[0].strip('"') if rule.role == "clause" and rule.variables else None)
        if speaker and rule.wording:
            found[speaker][_PLACEHOLDER.sub(lambda match: f"[{match[1].lower()}]", TAG.sub("", rule.wording))] = None
    return {name: [*each] for name, each in found.items()}


@cache
def answered() -> dict[str, list[str]]:
    """Return, for each rule, the gist of the publisher's answers on it. Those that add to the rulebook come first."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for each in sorted(answers(), key=lambda each: each.standing != "encoded"):
        for number in each.numbers if each.standing in _STANDS else ():
            found[number].append(each.gist.partition(" Left: ")[0] + _STANDS[each.standing])
    return dict(found)


def _limits(name: str) -> list[str]:
    return [row.reason] if (row := ledger().get(name)) and row.reason else []


def _rivals(rules: RuleBase, name: str, winning: bool) -> list[str]:
    """Return a line for each clause that this one overrides, or for each that overrides it."""
    found = [(lost if winning else won, by) for won, lost, by in _ranks(rules) if name == (won if winning else lost)]
    return in_order({line(rules, each) + (f" (By the reading {by}.)" if by else "") for each, by in found})


@cache
def _ranks(rules: RuleBase) -> set[tuple[str, str, str | None]]:
    """Return each override between two named clauses, with the interpretation that states it, if one does."""
    matches = ((_RANK.match(rule.text), rule) for rule in rules.compiled.rules)
    return {(match[1], match[2], rule.interpretation) for match, rule in matches if match}


def _example(name: str) -> list[str]:
    found = example(name)
    return [*(VERBATIM + each for each in found.lines), found.verdict] if found else []


def coverage(rules: RuleBase) -> Iterator[Section]:
    """Yield each rule under its standing."""

    def by_section(numbers: Iterable[str]) -> list[str]:
        return [" ".join(group) for _, group in groupby(in_order(numbers), section)]

    entries = ledger().values()
    yield "Ruled", by_section(each.number for each in entries if each.standing == "ruled")
    others = (name for name in _numbers(rules) if name not in ledger())
    yield "Encoded in whole or in part, from sections that are not in the ledger", by_section(others)
    yield "Interpretations", [", ".join(sorted(rules.interpretations))]
    yield (
        "Guarded: not covered, or left out",
        [f"{each.number}  {each.reason}" for each in entries if each.standing == "guarded"],
    )
    yield "Of no bearing", by_section(each.number for each in entries if each.standing == "no bearing")
    words = (each for table in ENTRIES.values() for each in table.items())
    missing = {
        f"{entry['clause']}  {spoken(word)}" for word, entry in words if _unknown(rules, entry.get("clause", ""))
    }
    yield "Words with no rule", [*in_order(missing), "Any rule that is not listed above is not covered."]


def _unknown(rules: RuleBase, clause: str) -> bool:
    """Return whether a word's clause is in a section of which nothing is encoded."""
    return clause[:1].isupper() and not any(section(each) == section(clause) for each in rules.clauses)


def _standing(entry: Entry) -> str:
    if entry.standing == "guarded":
        return f"Not encoded ({entry.reason}). A ruling that it bears on is not covered, or lists it as left out."
    return f"Of no bearing on a ruling: {entry.reason}."


def text(rules: RuleBase, name: str) -> str:
    """Return our words for a clause or an interpretation, or else how pyasl stands to that rule."""
    if name in rules.interpretations:
        return rules.interpretations[name].reading
    return rules.clauses[name].text if name in rules.clauses else _standing(ledger()[name])


def line(rules: RuleBase, name: str) -> str:
    """Return a clause's number and its text."""
    return f"{cited_name(name) if name.startswith(ANSWER) else name}  {text(rules, name)}"


def in_order(names: Iterable[str]) -> list[str]:
    """Return texts that start with clause numbers in the rulebook's order, where A4.132 comes before A4.2."""
    return sorted(names, key=lambda name: re.sub(r"^([A-Z])([0-9]*)", lambda part: part[1] + part[2].zfill(2), name))
