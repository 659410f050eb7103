"""ask ways to kill."""

from fractions import Fraction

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
