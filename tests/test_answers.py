"""The ledger of the publisher's Q&A is held to the rules and the tests."""

import re
from collections import Counter

import pytest
from support import ROOT

from pyasl.asp.compiled import ANSWER
from pyasl.asp.rulebase import rule_base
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
