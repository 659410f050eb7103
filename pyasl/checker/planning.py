"""Choose the shipped questions to ask, and which rules to set against their rivals in each."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import pairwise, product
from typing import NamedTuple

from pyasl.asp.compiled import Pattern, Rule
from pyasl.asp.proof import cited_name
from pyasl.asp.rulebase import RuleBase
from pyasl.checker import claims, corpus
from pyasl.checker.claims import Rivalry
from pyasl.checker.corpus import Lines
from pyasl.checker.index import CLAUSE, Index, Record, rule_marks
from pyasl.checker.shadow import Producers
from pyasl.model.vocabulary import VERBS

# Each budget is in the index's seconds, so that a search is the same on any machine.
_FOR_NEW_RULES = (60.0, 20.0)  # by tier
_FOR_SEQUELS = 12.0
_UNTIMED = 0.3  # a question that is not in the index
_ROUNDS = (1, 2, 4, 8)  # questions for each new rule
_RECORDS = 4  # for a new rule, at most
_MANY = 30  # new rules. Beyond that, each gets less
_LOOKS = 2  # at a known rule's rivals
_LIKE = 0.3  # a rival that is less like a rule than this share of the likest does not guide the choice
_SHORTLIST = 200
_VERB = "verb "
_WORD = re.compile(r"[a-z][a-z_]+")
_DOER = re.compile(r"do [a-z ]+? ([A-Z]\w*)")


class Job(NamedTuple):
    """One script to go through, or one recorded solve of its last line."""

    lines: Lines
    open: bool = False  # its case expects no ruling, so a gap there is no news
    record: Record | None = None
    known: frozenset[int] = frozenset()  # rules that fire here, to be set against their rivals
    new: frozenset[int] = frozenset()  # rules that the index has never seen, to be made to fire here


class Planner:
    """The shipped questions, with what the index says of them."""

    def __init__(self, rules: RuleBase, index: Index) -> None:
        self._rules, self._index, self._rivalry = rules, index, Rivalry(rules)
        self._seeds = {key: seed for key, seed in corpus.seeds().items() if seed.usable}
        self._costs: dict[str, float] = {}
        self._producers, self._needed = Producers(rules), dict[tuple[int, int], list[Pattern]]()
        self.marks = rule_marks(rules)
        self.new_rules = [rules.rule(number) for number, mark in self.marks.items() if mark not in index.known]
        self._where: defaultdict[str, list[str]] = defaultdict(list)
        for key in filter(index.entries.__contains__, self._seeds):
            for mark in index.entries[key].marks:
                self._where[mark].append(key)

    def cost(self, key: str) -> float:
        """Return how long a question takes, with the actions above it."""
        if key not in self._costs:
            lines, entries = self._seeds[key].lines, self._index.entries
            ends = [at for at, line in enumerate(lines[:-1], 1) if line.startswith("do ")]
            steps = (corpus.key_of("\n".join(lines[:end])) for end in (*ends, len(lines)))
            self._costs[key] = sum(entries[step].seconds if step in entries else _UNTIMED for step in steps)
        return self._costs[key]

    def recorded(self) -> list[Job]:
        """Return every recorded solve, with the rules to set against their rivals there."""
        records, numbers = self._index.records, {mark: number for number, mark in self.marks.items()}
        fired = [{numbers[mark] for mark in each.marks if mark in numbers} for each in records]
        new: defaultdict[int, set[int]] = defaultdict(set)
        for rule, share in (
            (rule, max(1, _RECORDS * _MANY // max(_MANY, len(tier)))) for tier in self._tiers for rule in tier
        ):
            likeness = self._likeness(rule)
            alike = {
                at: max(map(likeness.__getitem__, met))
                for at, each in enumerate(fired)
                if (met := each & likeness.keys())
            }
            for at in heapq.nlargest(share, alike, key=alike.__getitem__):
                new[at].add(rule.id)
        looks: Counter[int] = Counter()
        jobs = []
        for at, record in enumerate(records):
            looks.update(known := frozenset(number for number in fired[at] if looks[number] < _LOOKS))
            seed = self._seeds.get(corpus.key_of("\n".join(record.lines)))
            jobs.append(Job(record.lines, not seed or seed.open, record, known, frozenset(new[at])))
        return jobs

    def citing(self, clauses: Collection[str], most: int = 2) -> list[Job]:
        """Return the cheapest questions whose cases cite each of these clauses. This needs no index."""
        found: defaultdict[str, list[str]] = defaultdict(list)
        for key, seed in self._seeds.items():
            for clause in seed.cites:
                found[clause].append(key)
        keys = {key for clause in clauses for key in sorted(found[cited_name(clause)], key=self.cost)[:most]}
        return [self._job(key) for key in self._seeds if key in keys]

    @cached_property
    def _tiers(self) -> tuple[list[Rule], list[Rule]]:
        """The new rules whose clauses no case cites, which come first; and the rest."""
        tested = {clause for seed in corpus.seeds().values() for clause in seed.cites} | {claims.MAP}
        first = [rule for rule in self.new_rules if cited_name(claims.speaker(rule)) not in tested]
        return first, [rule for rule in self.new_rules if rule not in first]

    def for_new_rules(self, settled: Callable[[Rule], bool]) -> Iterator[list[Job]]:
        """Yield rounds of the questions nearest to each new rule that is not yet settled, until the budget is spent."""
        for rules, budget in zip(self._tiers, _FOR_NEW_RULES, strict=True):
            queues = {rule: self.nearest(rule) for rule in rules}
            for size in _ROUNDS:
                chosen: defaultdict[str, set[int]] = defaultdict(set)
                for _, rule in product(range(size), [rule for rule in queues if not settled(rule)]):
                    if budget > 0 and (key := next(queues[rule], None)):
                        budget -= 0 if key in chosen else self.cost(key)
                        chosen[key].add(rule.id)
                yield [self._job(key)._replace(new=frozenset(chosen[key])) for key in self._seeds if key in chosen]

    def _needs(self, rule: Rule, depth: int = 2) -> list[Pattern]:
        """Return what a rule cannot fire without, and what all the rules for each of those need in turn."""
        if (rule.id, depth) not in self._needed:
            found = dict.fromkeys(rule.needs)
            for first, *others in filter(None, map(self._producers.of, rule.needs if depth else ())):
                shared = (each for each in self._needs(first, depth - 1) if all(each in it.needs for it in others))
                found.update(dict.fromkeys(shared))
            self._needed[rule.id, depth] = [*found]
        return self._needed[rule.id, depth]

    def _likeness(self, rule: Rule) -> dict[int, float]:
        """Return, for each rival of a rule, how much of what they read and claim they have in common."""

        def traits(each: Rule) -> set[object]:
            return {*self._needs(each), *(claim.subject for claim in claims.claims_of(each))}

        own, rivals = traits(rule), ((each, traits(self._rules.rule(each))) for each in self._rivalry.rivals(rule))
        return {number: (len(own & theirs) + 0.3) / (len(own | theirs) + 0.3) for number, theirs in rivals}

    @cached_property
    def _reading(self) -> dict[Pattern, set[str]]:
        """For each pattern, the questions in which some rule fired that needs it or derives it."""
        found: defaultdict[Pattern, set[str]] = defaultdict(set)
        for rule in map(self._rules.rule, self.marks):
            for pattern in (*self._needs(rule), rule.head or ()):
                found[pattern].update(self._where[self.marks[rule.id]])
        return found

    @cached_property
    def _saying(self) -> dict[str, set[str]]:
        """For each word of the language, verb that is asked about, and clause, the questions whose cases have it."""
        found = defaultdict(set)
        for key, seed in self._seeds.items():
            words = _WORD.findall(" ".join(seed.lines))
            said = seed.lines[-1].split()[1:4]
            verbs = (_VERB + verb for end in (1, 2, 3) if (verb := VERBS.get(" ".join(said[:end]))))
            for word in (*words, *map("_".join, pairwise(words)), *verbs, *seed.cites):
                found[word].add(key)
        return found

    def nearest(self, rule: Rule) -> Iterator[str]:
        """Yield questions by how much they have of what a rule needs. What one has counts for less in the next."""
        likeness, words = self._likeness(rule), {*_WORD.findall(rule.text)}
        words.update(word for each in self._needs(rule) for word in each[1:] if word)
        met: defaultdict[str, list[int]] = defaultdict(list)
        least = _LIKE * max(likeness.values(), default=0)
        for number in likeness:
            for key in self._where[self.marks[number]] if likeness[number] >= least else ():
                met[key].append(number)
        signs = [(self._reading.get(each, set()), 1.0) for each in (*self._needs(rule), rule.head or ())]
        signs += ((self._saying.get(word, set()), 0.5) for word in sorted(words))
        signs += ((self._saying.get(_VERB + word, set()), 2) for word in sorted(words))
        for each in (rule.id, *heapq.nlargest(1, likeness, key=likeness.__getitem__)):
            clause = claims.speaker(self._rules.rule(each))
            signs.append((self._saying.get(cited_name(clause), set()).union(self._where[CLAUSE + clause]), 2))
        scores = defaultdict(float, dict.fromkeys(met, 0.0))
        for keys, weight in signs:
            weight *= math.log(len(self._seeds) / (1 + len(keys))) ** 2
            for key in keys:
                scores[key] += weight
        top = max(scores.values(), default=0) or 1
        taken: Counter[object] = Counter()

        def worth(key: str) -> tuple[float, str]:
            lines, rival = self._seeds[key].lines, max(map(likeness.__getitem__, met.get(key, ())), default=0)
            merit = scores[key] / top + 1.5 * rival**2 - 0.1 * self.cost(key)
            return merit - 0.03 * taken[lines[-1][:8]] - 0.2 * taken[lines[:-1]], key

        shortlist = heapq.nlargest(_SHORTLIST, scores, key=worth)
        while shortlist:
            shortlist.remove(key := max(shortlist, key=worth))
            taken.update((self._seeds[key].lines[-1][:8], self._seeds[key].lines[:-1]))
            likeness.update((number, likeness[number] * 0.85) for number in met.get(key, ()))
            yield key

    def sequels(self) -> Iterator[Job]:
        """Yield the cheapest action of each verb that changes something, followed by itself and by all the options."""
        changing = (
            mark for number, mark in self.marks.items() if claims.predicate(self._rules.rule(number)) == "next_says"
        )
        keys = {key for mark in changing for key in self._where[mark]}
        verbs, budget = set(), _FOR_SEQUELS
        for key in sorted(keys, key=lambda key: (self.cost(key), key)):
            lines = self._seeds[key].lines
            if budget > 0 and (match := _DOER.match(lines[-1])) and (verb := lines[-1][: match.start(1)]) not in verbs:
                verbs.add(verb)
                budget -= self.cost(key)
                yield from (Job((*lines, second)) for second in (lines[-1], f"ask options {match[1]}"))

    def _job(self, key: str) -> Job:
        return Job(self._seeds[key].lines, self._seeds[key].open)
