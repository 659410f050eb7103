"""The ledger of the publisher's Q&A is held to the rules and the tests."""

import re
from collections import Counter

import pytest
from support import ROOT

from pyasl.asp.compiled import ANSWER
from pyasl.asp.compiler import compile_rules
from pyasl.asp.rulebase import RuleBase, rule_base
from pyasl.asp.solver import solve
from pyasl.lookup import look_up
from pyasl.model.ledger import ANSWER_STANDINGS, answers, section

TESTS = "\n".join(
    path.read_text("utf-8") for folder in ("tests/rules", "examples") for path in (ROOT / folder).rglob("*.asl")
)
MARKED = Counter(re.findall(rf"^# {ANSWER}(\S+?):?(?: |$)", TESTS, re.MULTILINE))
CITED = set(re.findall(rf"^expect (?:clause|overridden) {ANSWER}(\S+)", TESTS, re.MULTILINE))
DECLARED = {name: clause for name, clause in rule_base().clauses.items() if name.startswith(ANSWER)}
RULED = {name.removeprefix(ANSWER).partition(" (")[0] for name in DECLARED}


@pytest.mark.parametrize("name", list(dict.fromkeys(section(each.numbers[0]) for each in answers())))
def test_each_entry_has_its_test(name):
    entries = [each for each in answers() if section(each.numbers[0]) == name]
    tested = Counter(each.numbers[0] for each in entries if each.standing in ("confirms", "encoded", "guarded"))

    assert [each for each in entries if each.standing not in ANSWER_STANDINGS or not each.gist] == []
    assert [number for number, count in tested.items() if MARKED[number] < count] == []
    assert [each for each in entries if each.standing == "encoded" and not RULED & set(each.numbers)] == []


def test_each_answer_that_is_a_rule_is_entered_and_cited():
    entered = {number for each in answers() if each.standing == "encoded" for number in each.numbers}

    assert RULED - (entered & CITED) == set()
    assert [name for name, clause in DECLARED.items() if not clause.file.startswith("answers/")] == []


@pytest.mark.parametrize("query", ["A4.15", "Q&A on A4.15"])
def test_a_look_up_gives_the_answers_on_a_rule(query):
    _, _, said = look_up(query).partition("The publisher's Q&A")

    assert "Dashing" in said.partition("Example")[0]


def test_an_answer_overrides_an_interpretation_on_the_same_subject():
    files = {f"kernel/{path.name}": path.read_text("utf-8") for path in (ROOT / "rules" / "kernel").glob("*.lp")}
    files["answer.lp"] = 'topic(t, single). clause("Q&A on A1.1 (x)", "One."). t_says("Q&A on A1.1 (x)", a, 1).'
    files["reading.lp"] = 'interpretation("two", "Two.", "Why."). t_says("two", (a; b), 2).'

    (world,) = solve(RuleBase(compile_rules(files)), [], ("t/2", "conflict/4", "t_beats/3"), ())

    assert sorted(world.rows("t")) == [("a", 1), ("b", 2)]
    assert [tuple(map(str, row)) for row in world.rows("t_beats")] == [("Q&A on A1.1 (x)", "two", "a")]
    assert not world.rows("conflict")
