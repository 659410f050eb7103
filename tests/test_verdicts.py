"""A ruling can be quoted: line one has the reason and the clause, and only what decides comes under it."""

import functools
import re

import pytest
from support import rule as uncached

import pyasl
from pyasl.game.verdict import with_reason, with_sources
from pyasl.model.ruling import Reason
from pyasl.render.html import fragment

rule = functools.cache(uncached)

FIRE = """\
attacker german
phase prep fire
woods G7
A: german squad 4-6-7 in G4 with lmg
B: german squad 4-6-7 in G4
Foe: russian squad 4-4-7 in G7
"""
GUN = """\
Gun: german gun 75L in K2 facing K3-L2
Foe: russian tank mp 17 in K6 facing K5-L5, armor 11/6, size average
ask fire Gun at Foe"""


def lines(text, why=False):
    return pyasl.to_text(rule(text), why=why).splitlines()


def flat(text, why=False):
    return " ".join(" ".join(lines(text, why)).split())


def test_fire_leads_with_its_fp_and_drm_and_then_shows_the_sum_and_the_rolls():
    text = FIRE + "ask fire A, B at Foe"

    # A7.3: 4 + 3 + 4 is on the 8 column, where a Final 3 is a K/2 and a Final 9 a PTC. B13.3: woods are +1.
    assert re.fullmatch(
        r"LEGAL: 8 FP \+1: A and B can fire at Foe, .*%\) to break or kill it \(A7\.3\)\.", lines(text)[0]
    )
    assert "4 (A) + 3 (A's LMG) + 4 (B) = 11, on the 8 column" in flat(text)
    assert "3-4: 2MC, 5-6: 1MC, 7: NMC, 8: PTC, 9-12: no effect" in flat(text)
    assert "No leader directs A, so doubles move the attack one column left (A7.9). Likewise B." in flat(text)
    assert len(lines(text)) <= 15


def test_what_is_trivial_waits_for_why_and_stays_in_the_clauses():
    text = FIRE + "ask fire A, B at Foe"

    assert "Prep Fire Phase" not in flat(text)
    assert "Prep Fire Phase" in flat(text, why=True)
    assert "A3.2" in rule(text).clauses
    assert "[aside]" not in flat(text, why=True) + pyasl.to_json([rule(text)])


def test_a_gun_leads_with_its_to_hit_number_and_hides_no_assumption():
    # C3.31: the Basic TH# is 10 at four hexes. C7.31, C7.11: 17 less 11.
    assert lines(GUN)[0].startswith("LEGAL: TH# 10 +0: Gun can fire at Foe")
    assert "Final TK# 6 on the hull front" in flat(GUN)
    assert rule(GUN).assumptions
    assert all(each in flat(GUN) for each in rule(GUN).assumptions)
    assert len(lines(GUN)) <= 15


def test_what_a_do_brings_about_is_grouped_by_roll():
    text = FIRE + "do fire B at Foe rolling 3+2 then 9"

    # A7.3: a Final 6 on the 4 column is a NMC.
    assert lines(text)[0].startswith("RESULT: 4 FP +1: the fire of B scores NMC against Foe (A7.3).")
    assert "DR 3+2 An Original 5 is a Final 6: NMC (A7.3)." in flat(text)
    assert re.search(r"DR 9 .*Foe rolls 9 against morale 7 on its Morale Check, and fails \(A10\.1\)", flat(text))
    assert "cower" not in flat(text) and "doubles" not in flat(text)
    assert rule(text).left_out
    assert all(clause in flat(text).partition("Left out")[2] for clause in rule(text).left_out)


def test_text_and_html_have_the_same_rows():
    page = fragment(rule(FIRE + "ask fire A, B at Foe"), pictured=False).partition("<details")[0]

    labels = [line.split()[0] for line in lines(FIRE + "ask fire A, B at Foe") if re.match(r"  \S", line)]
    assert re.findall(r"<dt>(\w+)", page) == labels


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (
            "A: german squad 4-6-7 in G4, broken\nphase rally\nattacker russian\nask rally A",
            "ILLEGAL: A cannot rally: A has no Good Order leader in its Location, and cannot Self-Rally (A10.63).",
        ),
        ("woods G5\nA: squad in G4\nask move A to G5", "LEGAL: A can move to G5 for 2 of 4 MF (B13.4)."),
        ("woods G5\nask tem G5 from G2", "TEM +1: a squad in G5 has a TEM of +1 against fire from G2 (B13.3)."),
        ("ask los G2 to G5", "CLEAR: there is a LOS from G2 to G5, at range 3, with no Hindrance (A6.1)."),
    ],
)
def test_line_one_ends_with_the_deciding_clause(text, verdict):
    assert rule(text).verdict == verdict


def test_a_check_names_the_leader_that_is_not_there():
    assert "A has no leader in its Location" in flat("A: german squad 4-6-7 in G4\nask mc A")


@pytest.mark.parametrize(
    ("ban", "reason"),
    [
        (Reason("clause", "B1", "A DC must be Set there. Try again."), "a DC must be Set there"),
        (Reason("clause", "B1", "A is pinned.", opens_with_name=True), "A is pinned"),
        (Reason("clause", "B1", "Wall Advantage is lost."), "Wall Advantage is lost"),
        (Reason("clause", "B1", "HEAT is not to be had."), "HEAT is not to be had"),
        (Reason("clause", "B1", "Only Infantry may, at 1.5 MF."), "only Infantry may, at 1.5 MF"),
    ],
)
def test_a_reason_goes_on_from_its_colon_and_names_keep_their_capitals(ban, reason):
    assert with_reason("ILLEGAL: A cannot.", [ban]) == f"ILLEGAL: A cannot: {reason} (B1)."


def test_a_clause_shares_the_brackets_of_a_percentage():
    assert with_sources("It takes 7: 7/12 (58.3%). More.", ["A10.1"]) == "It takes 7: 7/12 (58.3%; A10.1). More."


def test_a_check_on_the_attacks_own_dr_is_not_also_left_due():
    # A8.31: the Original 10 is the firer's MC, and a Final 8 does nothing on the 4 column.
    ruling = rule("""\
attacker russian
phase movement
german elr 3
Guard: german squad 4-6-7 in G4, final fired
Runner: russian squad 4-4-7 in G5, moving, spent 2 mf
do fire Guard at Runner rolling 6+4""")

    assert ruling.verdict.endswith("Guard breaks (A10.3).")
    assert "still due" not in ruling.verdict


def test_options_count_what_the_phase_bars_and_why_lists_it():
    text = FIRE + "ask options B"

    assert re.search(r"A3\.2 It bars \d+ actions", flat(text))
    assert "cannot move" not in flat(text)
    assert "cannot move" in flat(text, why=True)


def test_the_name_of_an_answer_lines_up_and_is_never_split():
    long = Reason("clause", "Q&A on A4.3", "Word " * 16 + "see Q&A on A4.3 too.")
    proof = (Reason("clause", "A4.3", "Short."), long)
    ruling = pyasl.Ruling(status="ruled", verdict="LEGAL.", proof=proof, file="f", line=1, question="q")

    short, first, second = pyasl.to_text(ruling).splitlines()[3:6]

    assert short.index("Short") == first.index("Word") == second.index("Q&A on A4.3 too")
