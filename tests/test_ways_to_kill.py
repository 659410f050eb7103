"""ask ways to kill."""

from fractions import Fraction

import pytest
from support import rule

import pyasl

FIELD = """\
year 1941
woods N5
Tank: russian tank mp 17 in K6 facing K5-L5, armor 11/6, size average, mg 2/4
Gun: german gun 37L in K2 facing K3-L2
A: german squad 4-6-7 in K6
Pal: russian squad 4-4-7 in K5 with atr
"""


def test_the_other_sides_attacks_are_ranked_by_their_odds():
    ruling = rule(FIELD + "ask ways to kill Tank")
    odds = {way["action"]: way["odds"] for way in ruling.answer["ways"]}

    # C7.23: only a Critical Hit gets through, and then 15 rolls in 36 kill.
    assert odds["fire Gun at Tank using ap"] == "5/432"
    # A11.5: under a CCV of 5 is 6 rolls in 36.
    assert odds["cc A at Tank"] == "1/6"
    assert [*map(Fraction, odds.values())] == sorted(map(Fraction, odds.values()), reverse=True)
    assert "'cc A at Tank'" in ruling.verdict
    # C8.3: the Germans have no HEAT in 1941.
    assert {"action": "fire Gun at Tank using heat"}.items() <= ruling.answer["refused"][0].items()
    assert "Pal" not in pyasl.to_text(ruling)


def test_a_side_is_not_told_what_a_concealed_enemy_could_do():
    text = "Tank: russian tank mp 17 in K6 facing K5-L5, armor 11/6, size average\nX: german {} in K4, concealed\n"
    one, other = (
        pyasl.run(text.format(unit) + "ask ways to kill Tank", side="russian")[0]
        for unit in ("squad 4-6-7", "half squad 2-4-7 with psk")
    )

    assert (one.verdict, one.answer) == (other.verdict, other.answer)
    assert one.verdict.startswith("NO SURE WAY")


@pytest.mark.thorough
def test_weapons_with_no_counter_and_declared_attempts_are_tried():
    answer = rule("""\
year 1944
german molotovs
Tank: russian tank mp 17 in K6 facing K5-L5, armor 2/1, size average, ce
A: german squad 4-6-7 in K5 with lmg
B: german half squad 2-4-7 in K6
Mg: german tank mp 13 in K3 facing K4-L3, mg 0/5, main armament cmg
Flak: german gun 20L in K2 facing K3-L2, ife 4
ask ways to kill Tank""").answer
    futile = {way["action"]: way["futile"] for way in answer["ways"]}

    assert not futile["fire A at Tank using mol"]
    # A9.61: with the crew exposed, only a declared attempt can harm the tank. A7.307: IFE cannot.
    assert not futile["fire A at Tank using lmg to kill"]
    assert futile["fire Flak at Tank using ife"]
    # Neither has odds of a kill here, so neither is ranked.
    assert {"atmm B at Tank", "fire Mg at Tank using cmg to kill"} <= {*answer["not_covered"]}


def test_the_pfk_is_tried_before_there_is_a_panzerfaust():
    text = "year 1943\nmonth august\nT: russian tank mp 17 in K6 facing K5-L5, armor 6/4, size average\n"
    answer = rule(text + "A: german squad 4-6-7 in K5\nask ways to kill T").answer

    assert [way["action"] for way in answer["ways"]] == ["fire A at T using pfk"]
