"""heart.csv names rules and tests that exist, and the rulings in those tests cite its clauses."""

import csv
import re
from functools import cache

import pytest
from support import ROOT, split_cases

import pyasl
from pyasl.asp.rulebase import rule_base

_, *ROWS = csv.reader((ROOT / "tests" / "heart.csv").read_text("utf-8").splitlines())


@cache
def rulings(file, title):
    opening, *cases = split_cases((ROOT / "tests" / "rules" / file).read_text("utf-8"))
    return pyasl.run(opening + "".join(each for each in cases if each.startswith(f'case "{title}"')))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[0]} {row[1][:40]}")
def test_a_row_names_a_rule_and_a_case_that_cites_the_clause(row):
    clause, _, rule_file, predicate, test_file, title = row
    heads = {
        rule.head[0].partition("/")[0].rpartition("__")[2]
        for rule in rule_base().compiled.rules
        if rule.file.endswith(f"/{rule_file}") and rule.head
    }
    asked = [ruling for ruling in rulings(test_file, title) if ruling.case == title]
    cited = {each.partition(".")[0] for ruling in asked for each in ruling.clauses}

    assert predicate in heads
    assert clause.partition(".")[0] in cited
    assert not any(ruling.failures for ruling in asked)


def test_every_clause_of_both_rules_has_a_row():
    clauses = {clause for clause in rule_base().clauses if re.fullmatch(r"(B29|R5)\.\d+", clause)}

    assert {row[0] for row in ROWS} == clauses
