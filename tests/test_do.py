"""What `do` and the lists of attempts say, where an `expect` line cannot check it."""

import pytest
from support import rule

import pyasl

DUEL = "A: german squad 4-6-7 in Q2\nFoe: russian squad 4-4-7 in Q5{}\n"
ROAD = "road Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9\nroadblock Q8-Q7\n"


@pytest.mark.parametrize(
    ("state", "rolls"),
    [
        (" broken", "5 then 12"),  # A10.31
        (" broken", "2 then 9"),  # A7.302, then A10.3
        ("", "2 then 12"),  # A7.302, then A10.31
    ],
)
def test_a_squad_that_is_reduced_twice_is_gone(state, rolls):
    with pytest.raises(pyasl.InputError, match="Foe is no longer on the map"):
        rule(DUEL.format(state) + f"do fire A at Foe rolling {rolls}\nask fire A at Foe")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (DUEL.format("") + "do fire A at Foe rolling 6 then 9", "doubles"),
        (ROAD + "Gun: german gun 150 in Q2\ndo fire Gun at roadblock Q8-Q7 rolling 4", "another roll, for its effect"),
        (DUEL.format("") + "do fire A at Foe rolling 13", "13"),
    ],
)
def test_rolls_that_do_not_settle_it_are_an_error(script, message):
    with pytest.raises(pyasl.InputError, match=message):
        rule(script)


def test_doubles_that_change_only_the_result_give_both():
    assert rule(DUEL.format("") + "do fire A at Foe rolling 6").answer["result"] == "NMC (PTC on doubles)"


def test_doubles_can_matter_to_another_unit_alone():
    # A7.301: on the 16 column a Final 2 is a 2KIA, which cowers to a 1KIA and spares the second squad.
    script = (
        "A: german squad 8-3-8 in Q4\nFoe: russian squad 4-4-7 in Q5 moving\nPal: russian squad 4-4-7 in Q5 moving\n"
    )
    with pytest.raises(pyasl.InputError, match="whether this roll is doubles"):
        rule(script + "do fire A at Foe rolling 4")


def test_a_thrown_dc_gives_the_odds_against_its_thrower():
    # A23.6: it goes off on 35 rolls of 36, and at +3 a 2 is then a KIA.
    ruling = rule("A: german squad 8-3-8 in Q4 with dc\nask throw dc A at Q5")

    assert ruling.answer["thrower"]["drm"] == 3
    assert ruling.answer["thrower"]["odds"] == "35/1296"


def test_ways_are_ranked_and_each_refusal_has_its_reason():
    units = "A: german squad 8-3-8 in Q7 with dc, with lmg\nHurt: german leader 9-1 in Q6 with piat, wading\n"
    ruling = rule(ROAD + units + "ask ways to remove roadblock Q8-Q7")
    refused = {each["action"].removesuffix(" at roadblock Q8-Q7"): each for each in ruling.answer["refused"]}

    assert [(way["action"].split()[0], way["odds"]) for way in ruling.answer["ways"]] == [
        ("place", "5/18"),
        ("clear", "1/12"),
        ("throw", "0"),
    ]
    assert refused["fire A"]["clauses"] == ["B29.5"]
    assert "Only HE" in refused["fire A"]["reason"]
    assert "fire A using lmg" not in refused
    assert ruling.answer["not_covered"] == ["fire Hurt at roadblock Q8-Q7 using piat"]
    assert pyasl.to_text(ruling).count(ruling.verdict[:30]) == 1


@pytest.mark.parametrize("action", ["rally Br", "mc A", "fire Gun at Pak rolling 4"])
def test_what_took_no_rolls_in_format_1_names_the_roll_and_still_opens(action):
    units = (
        "A: german squad 4-6-7 in K2\nBr: german squad 4-6-7 in K2 broken\nGun: german gun 75L in H3 facing H4-I4\n"
        "Pak: russian gun 45L in I7 facing I8-J7, size small\n"
    )

    ruling = rule(f"{units}do {action}")

    assert ruling.status == "not covered"
    assert "This action needs" in ruling.verdict


def test_in_a_game_a_missing_roll_is_a_mistake():
    with pytest.raises(pyasl.InputError, match="needs its DR, for the Rally DR"):
        rule("attacker german\nphase rally\nBr: german squad 4-6-7 in K2 broken\ndo rally Br")
