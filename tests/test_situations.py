"""Every .asl file in the repository meets its expectations.

The usual run has B29 and R5 whole, the short examples, and a case for each claim of the ledger. `-m thorough` has the
other cases.
"""

import re
from functools import cache

import pytest
from support import ROOT, failures, rulings, split_cases

from pyasl.model.ledger import ledger

FILES = sorted([*ROOT.glob("tests/rules/**/*.asl"), *ROOT.glob("examples/*.asl")])
CASES = {path: split_cases(path.read_text(encoding="utf-8")) for path in FILES}
HEART = ("b29", "r5")
SHORT = 14  # the cost of an example that is always run
CITING = {"ruled": "clause|overridden", "guarded": "needs|left out"}
COSTS = {"^ask ": 1, "^do ": 4, "^(ask|do) (moves|rout|route|seal|first fire|los from) ": 10, "^boards? ": 3}


def claims(case):
    """Return the rules of the ledger whose standing a case bears out."""
    return {
        number
        for standing, verbs in CITING.items()
        for number in re.findall(rf"^expect (?:{verbs}) (\S+)", case, re.MULTILINE)
        if number in ledger() and ledger()[number].standing == standing
    }


def cost(case):
    return sum(each * len(re.findall(pattern, case, re.MULTILINE)) for pattern, each in COSTS.items())


@cache
def usual():
    """Return the file and place of each case of the usual run. The cheapest that bears out most is taken first."""
    cases = {(path, at): (claims(case), cost(case)) for path in FILES for at, case in enumerate(CASES[path])}
    chosen = {key for key in cases if key[0].name.startswith(HEART)}
    chosen |= {key for key in cases if key[0].parent.name == "examples" and sum(map(cost, CASES[key[0]])) < SHORT}
    wanted = set().union(*(cited for cited, _ in cases.values())).difference(*(cases[key][0] for key in chosen))
    while wanted:
        cases = {key: each for key, each in cases.items() if each[0] & wanted}
        chosen.add(best := max(cases, key=lambda key: len(cases[key][0] & wanted) / cases[key][1]))
        wanted -= cases[best][0]
    return chosen


def parts():
    """Yield each file's usual cases, and then its others, with the rest blanked so that line numbers hold."""
    for path in FILES:
        for is_usual in (True, False):
            kept = [((path, at) in usual()) == is_usual for at in range(len(CASES[path]))]
            texts = [case if keep else re.sub(r".+", "", case) for case, keep in zip(CASES[path], kept, strict=True)]
            if not kept[0]:
                texts[0] = re.sub(r"^(ask|do|expect) .*", "", CASES[path][0], flags=re.MULTILINE)
            if cost(text := "".join(texts)) > cost(re.sub(r"^(ask|do) ", "", text, flags=re.MULTILINE)):
                name = f"{path.parent.name}/{path.name}{'' if is_usual else ', the rest'}"
                yield pytest.param(path, text, id=name, marks=() if is_usual else pytest.mark.thorough)


@pytest.mark.parametrize(("path", "text"), [*parts()])
def test_expectations_are_met(path, text):
    assert "\nexpect " in "".join(CASES[path])
    assert failures(rulings(text, str(path))) == []
