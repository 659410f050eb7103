"""Turn the rules that fired into a proof. Nothing here knows any one rule."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import cast

from pyasl.asp.compiled import Rule
from pyasl.asp.rulebase import RuleBase
from pyasl.asp.solver import World
from pyasl.asp.wording import TAG, Wording, with_article
from pyasl.model.ruling import Kind, Reason, Weight
from pyasl.model.terms import Compound, Quoted, Term, decode

_PLACEHOLDER = re.compile(r"(?:\b([Aa]) )?\{(\w+)(?::([^}]*))?\}")
_LAST_MODIFIER = re.compile(r"\{(\w+):\+\}\.$")


def cited_name(clause: str) -> str:
    """Return a name such as "B29.5 (current)" or "Q&A on A4.3 (water)" as a ruling cites it: without the bracket."""
    return clause.partition(" (")[0]


class Prover:
    """The reasons for the atoms of one world. An atom derived in several ways rests on all of them."""

    def __init__(self, rules: RuleBase, world: World, wording: Wording, house: Mapping[str, str] | None = None) -> None:
        self._rules = rules
        self._firings = world.firings
        self._wording = wording
        self._house = house or {}  # each house rule's own wording, by its name
        self._known: dict[str, tuple[Reason, ...]] = {}
        self._subjects: Sequence[Compound] = ()
        self._opening = ""  # how an atom about any such subject goes on from its name

    def about(self, subjects: Sequence[Compound]) -> "Prover":
        """Return a prover for one question of many in a world. It ignores what the others' subjects have fired.

        The subjects are terms of one name, such as line(3) and line(4).
        """
        prover = copy(self)
        prover._known, prover._subjects, prover._opening = {}, subjects, f"({subjects[0].name}("
        return prover

    def reasons(self, atoms: Iterable[str]) -> tuple[Reason, ...]:
        """Return the nearest worded steps behind these atoms. A rule with no wording passes on its premises'."""
        return _merged([reason for atom in atoms for reason in self._reasons(atom)])

    def _reasons(self, atom: str) -> tuple[Reason, ...]:
        if atom not in self._firings:
            return ()
        if atom not in self._known:
            self._known[atom] = ()  # a cycle adds nothing
            premises: dict[tuple[Rule, tuple[str, ...]], list[str]] = {}
            found: list[Reason] = []
            for rule, fields in self._fired(atom):
                split = len(rule.variables)
                if rule.role == "override":
                    found += self._override(*fields)
                else:
                    premises.setdefault((rule, tuple(fields[:split])), []).extend(fields[split:])
            for (rule, values), atoms in premises.items():
                found += self._step(rule, values, self.reasons(atoms))
            self._known[atom] = _merged(found)
        return self._known[atom]

    def _fired(self, atom: str) -> Sequence[tuple[Rule, list[str]]]:
        firings = self._firings[atom]
        if self._opening in atom:
            return firings
        texts = ("".join(fields) for _, fields in firings)
        return [
            firing
            for firing, text in zip(firings, texts, strict=True)
            if self._opening not in text or any(f"({each.text}" in text for each in self._subjects)
        ]

    def _override(self, rank: str, winner: str, loser: str) -> list[Reason]:
        if loser.partition("(")[2].startswith("map,"):
            return []
        lost, grounds = self._reasons(loser), self._reasons(rank)
        return [
            replace(won, because=won.because + grounds, overrides=lost, weight=_as_winner(won))
            for won in self._reasons(winner)
        ]

    def _step(self, rule: Rule, values: tuple[str, ...], because: tuple[Reason, ...]) -> tuple[Reason, ...]:
        if rule.role == "helper":
            return because
        terms = [decode(value) for value in values]
        named = dict(zip(rule.variables, terms, strict=True))
        tag = TAG.match(wording := rule.wording or "")
        wording = wording[tag.end() :] if tag else wording
        text = _PLACEHOLDER.sub(lambda match: self._said(match, named), wording)
        by_name = wording.startswith("{")
        if rule.role != "condition" and text.startswith(("the ", "a squad in ")):
            text, by_name = text[0].upper() + text[1:], False
        if rule.role == "conflict":
            return (Reason("conflict", None, f"These clauses disagree on {self._wording.say(terms[0])}.", because),)
        if rule.role == "gap":
            what = " and ".join(dict.fromkeys(map(self._wording.say, (terms[0], terms[2]))))
            return (Reason("missing", None, f"No clause here decides {what} for {self._wording.say(terms[1])}."),)
        if rule.role == "missing":
            return (Reason("missing", str(terms[0]), text),)
        if rule.role == "omission":
            return (Reason("left out", str(terms[0]), text, weight="aside"),)
        if rule.role == "event":
            return (Reason("event", None, text, because),)
        if rule.role == "saying":
            return (Reason("saying", None, text, because, opens_with_name=by_name),)
        if rule.role != "clause":
            kind: Kind = "assumption" if rule.role == "assumption" else "condition"
            return (Reason(kind, None, text, because),)
        if rule.clause is None and not isinstance(terms[0], Quoted):
            return because  # the map is speaking
        plain = "restates" if not tag and _adds_nothing(wording, named) else "tells"
        weight = cast(Weight, (tag and tag[2]) or plain)
        step = self._cited(rule, Reason("clause", rule.clause or str(terms[0]), text, because, (), weight, by_name))
        return (replace(step, kind="absence", because=()) if tag and tag[1] else step,)

    def _said(self, placeholder: re.Match[str], named: Mapping[str, Term]) -> str:
        article, variable, style = placeholder.groups()
        words = self._wording.say(named[variable], style)
        return with_article(article, words) if article else words

    def _cited(self, rule: Rule, step: Reason) -> Reason:
        readings, source, text, because = self._rules.interpretations, str(step.source), step.text, step.because
        if source in readings:
            return replace(step, kind="interpretation", text=text or readings[source].reading)
        if source in self._house:
            text, step = f"{self._house[source]} {text}", replace(step, weight="tells", opens_with_name=True)
        if rule.interpretation:
            because += (Reason("interpretation", rule.interpretation, readings[rule.interpretation].reading),)
        name, text = cited_name(source), text or self._rules.clauses[source].text
        return Reason("clause", name, text, because, (), step.weight, step.opens_with_name)


def _as_winner(step: Reason) -> Weight:
    """Return the weight of a step that overrides another: even a modifier of 0 then tells."""
    return "tells" if step.weight == "restates" else step.weight


def _adds_nothing(wording: str, named: Mapping[str, Term]) -> bool:
    """Return whether a sentence ends in a modifier, and that is 0."""
    modifier = _LAST_MODIFIER.search(wording) if wording.endswith(":+}.") else None
    return modifier is not None and named[modifier[1]] == 0


def _merged(reasons: Sequence[Reason]) -> tuple[Reason, ...]:
    """Return the reasons, with those that say the same thing made one."""
    if len(reasons) < 2:
        return tuple(reasons)
    merged: dict[tuple[str | None, str], Reason] = {}
    for reason in reasons:
        first = merged.setdefault((reason.source, reason.text), reason)
        if first is not reason and (reason.because or reason.overrides):
            merged[reason.source, reason.text] = replace(
                first,
                because=_merged(first.because + reason.because),
                overrides=_merged(first.overrides + reason.overrides),
                weight=reason.weight if reason.overrides else first.weight,
            )
    return tuple(merged.values())
