"""clingo accepts a mistyped name in silence, so the rules are held to their declarations."""

import re

from pyasl.asp.rulebase import rule_base
from pyasl.model import vocabulary

RULES = rule_base().compiled
OWN = [rule for rule in RULES.rules if not rule.file.startswith("kernel/")]
QUOTED = re.compile(r'"[^"]*"')


def spoken_words():
    entries = [(word, entry) for table in vocabulary.ENTRIES.values() for word, entry in table.items()]
    values = {choice for _, entry in entries for choice in vocabulary.choices(entry).values()}
    tables = [value for name, value in vars(vocabulary).items() if name.isupper() and isinstance(value, dict)]
    others = {word for table in tables for word in table.values() if isinstance(word, str)}
    return {word for word, _ in entries} | values | others | {"number", "manner", "side", "firepower", "range"}


def test_every_predicate_that_is_read_is_derived_or_declared():
    known = {rule.head[0] for rule in RULES.rules if rule.head} | {*RULES.inputs, *RULES.shared}

    assert {(rule.file, read[0]) for rule in OWN for read in rule.reads if read[0] not in known} == set()


def test_every_word_is_declared():
    heads = (rule.text.partition(" :- ")[0] for rule in OWN if rule.text.startswith(("due(", "alongside(")))
    acts = {name for head in heads for name in re.findall(r",([a-z]\w*)\(", head)}
    known = {*RULES.words, *RULES.topics, *spoken_words(), *acts, "not"}
    used = {
        (rule.file, word)
        for rule in OWN
        if not rule.text.startswith("rule_for(")
        for word in re.findall(r"(?<=[(,=]) ?([a-z]\w*)\b(?!\()", QUOTED.sub("", rule.text))
    }

    assert {(file, word) for file, word in used if word not in known} == set()


def test_every_clause_that_is_cited_is_declared_once():
    numbers = [clause.number for clause in RULES.clauses]
    known = {*numbers, *(reading.name for reading in RULES.interpretations)}
    exempt = (
        "done_phrase(",
        "own_phrase(",
        "phrase(",
        "rule_for(",
        "not_covered(",
        "left_out(",
        "missing_rule(",
        "exception_to_enemy(",
    )
    citing = [rule for rule in OWN if not rule.text.startswith(exempt)]
    cited = {(rule.file, text.strip('"')) for rule in citing for text in QUOTED.findall(rule.text)}
    cited |= {(rule.file, rule.clause) for rule in OWN if rule.clause}

    assert {(file, number) for file, number in cited if number not in known} == set()
    assert {number for number in numbers if numbers.count(number) > 1} == set()


def test_wording_names_only_variables_of_its_rule():
    unbound = {
        (rule.file, rule.line, name)
        for rule in OWN
        for name in re.findall(r"\{(\w+)", rule.wording or "")
        if not re.search(rf"\b{name}\b", rule.text)
    }

    assert unbound == set()


def test_a_missing_rule_or_an_unstated_fact_is_always_worded():
    assert [(rule.file, rule.line) for rule in OWN if rule.role in ("missing", "condition") and not rule.wording] == []


def test_only_the_kernel_derives_a_topics_verdict():
    kernel = {rule.head[0] for rule in RULES.rules if rule.head and rule.file.startswith("kernel/")}
    verdicts = {f"{topic}{ending}" for topic in RULES.topics for ending in ("/2", "_part/3", "_barred/1")} & kernel

    assert {(rule.file, rule.head[0]) for rule in OWN if rule.head and rule.head[0] in verdicts} == set()
