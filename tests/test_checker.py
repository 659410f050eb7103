"""The consistency checker finds what is planted, replays what it finds, and is honest about the rest."""

import json
import random
import re

import pytest
from planted import with_rules
from support import ROOT

import pyasl
from pyasl.asp.rulebase import rule_base
from pyasl.checker import declarations, spaces
from pyasl.checker.checking import check
from pyasl.checker.measuring import Gauge
from pyasl.checker.witness import replay
from pyasl.cli.main import main

FINDINGS = (ROOT / "docs" / "findings.md").read_text("utf-8")


def planted(text):
    """Return the rule base with some more rules, and the clause X1."""
    return with_rules(rule_base(), f'clause("X1", "Planted.").\n{text}')


def asking(*texts):
    """Return a filter for the frames whose usual script has all these texts."""
    return lambda frame: all(text in spaces.text_of(frame.script()) for text in texts)


def found(report):
    return [(finding.kind, *finding.clauses) for finding in report.findings]


TANK_STEP = asking("tank mp 14 in G8 facing H7-H8\nask move A to H8\n")
SQUAD_STEP = asking("squad 4-6-7 in G8\nask move A to H8\n")
SQUAD_TEM = asking("F: german squad 4-6-7 in F7\nA: british squad 4-6-7 in H8\nask tem A from F")
ROW_LOS = asking("ask los F7 to I9")


@pytest.mark.parametrize(
    ("rule", "frames", "rival", "needed"),
    [
        pytest.param(
            'obstacle_says("X1", Line, (Hex, woods), allowed) :- between(Line, Hex), terrain(Hex, woods), month(1).',
            ROW_LOS, "A6.2", ["woods", "january"], marks=pytest.mark.thorough,
        ),
        pytest.param(
            'fence_worth_says("X1", Side, 4) :- side_drawn(Side, hedge), shot(_, Unit), state(Unit, pinned).',
            SQUAD_TEM, "B9.3", ["hedge", "pinned"], marks=pytest.mark.thorough,
        ),
        (
            'cot_says("X1", (loc(Hex, 0), terrain), brush, 5) :- driving, terrain(Hex, brush), base_level(Hex, 1).',
            TANK_STEP, "B12.4", ["brush H8", "hill 1 H8"],
        ),
        pytest.param(
            'setup_says("X1", Counter, timing, allowed) :- setup_asked(Counter), road(_, runway).',
            asking("ask setup british roadblock"), "B29.1", ["runway", "during play"], marks=pytest.mark.thorough,
        ),
        pytest.param(
            'permit_says("X1", Attempt, weapon, allowed) :- with(Attempt, ap), edition(current).',
            asking("gun 75L", "at roadblock"), "B29.5", ["using ap", "edition current"],
            marks=pytest.mark.thorough,
        ),
    ],
    ids=["los", "tem", "movement", "setup", "fire"],
)  # fmt: skip
def test_a_planted_conflict_is_found_with_a_least_witness(rule, frames, rival, needed):
    rules = planted(rule)

    finding = next(each for each in check(rules=rules, only=frames).findings if each.clauses == (rival, "X1"))

    assert finding.kind == "conflict"
    assert all(text in finding.witness for text in needed)
    assert replay(finding.witness, rules).status == "conflict"
    lines = finding.witness.splitlines(True)
    for index in range(len(lines) - 1):
        shorter = replay("".join(lines[:index] + lines[index + 1 :]), rules)
        assert shorter is None or shorter.status != "conflict"


def test_a_planted_gap_is_found():
    rules = planted("cost_needs(Step, toll) :- cost_asked(Step), crosses(Step, _, Side, _), side_drawn(Side, hedge).")

    (finding,) = check(rules=rules, only=SQUAD_STEP).findings

    assert finding.kind == "gap"
    assert "hedge" in finding.witness
    assert replay(finding.witness, rules).status == "not covered"


@pytest.mark.parametrize(
    ("fact", "frames", "clauses"),
    [
        ('overrides(cot,"D2.16","B3.41").', TANK_STEP, ("B3.41", "D2.16")),
        ('overrides(cost,"B9.4","B.2").', SQUAD_STEP, ("B.2", "B9.4")),
        ('overrides(fence_tem,"B9.33","B9.3").', SQUAD_TEM, ("B9.3", "B9.33")),
        ('overrides(ground,"B15.6",map).', ROW_LOS, ("B15.6",)),
    ],
)
@pytest.mark.thorough
def test_deleting_an_override_brings_its_conflict_back(fact, frames, clauses):
    rules = rule_base().without(lambda rule: rule.text == fact)

    assert ("conflict", *clauses) in found(check(rules=rules, only=frames))


def test_undeclared_clauses_loops_and_unused_clauses_are_found():
    rules = planted('overrides(cot, "B3.41", "D2.16"). overrides(entry, "B29.4", "Z9.9").')

    assert [each.clauses for each in declarations.references(rules)] == [("Z9.9",)]
    assert [each.clauses for each in declarations.cycles(rules)] == [("B3.41", "D2.16")]
    assert ("X1",) in [each.clauses for each in declarations.unused(rules)]


@pytest.mark.parametrize(
    "heading",
    [
        "Conflict: B29.3 and B9.3", "Conflict: B29.4 and B9.4", "Conflict: B29.4 and D2.31",
        "Conflict: B29.3 and B9.42", "Conflict: B.2 and B9.4", "Conflict: B6.4 and R5.21", "Conflict: B6.2 and R5.1",
        "Gap: R5.21", "Conflict: B29.5 and C8.31", "Dead: B29.5",
    ],
)  # fmt: skip
def test_the_search_turned_up_a_known_tension(heading):
    assert f"\n## {heading}\n" in FINDINGS


@pytest.mark.parametrize(
    "section",
    re.findall(r"^## (?:Conflict|Gap|Dead).*?(?=^## )", FINDINGS, re.M | re.S),
    ids=lambda text: text.partition("\n")[0],
)
def test_a_published_witness_replays_and_is_settled(section):
    witness = re.search(r"```asl\n(.*?)```", section, re.S)[1]
    status = {"Conflict": "conflict", "Gap": "not covered", "Dead": "not covered"}[section[3 : section.index(":")]]

    assert replay(witness, rule_base(interpretations=False)).status == status
    assert replay(witness, rule_base()).status == "ruled"
    assert "We take `" in section


def test_choices_from_different_groups_add_up_to_the_referees_own_facts():
    rules, chance = rule_base(), random.Random(5)
    differing = set()
    for frame in spaces.frames(rules)[::7]:
        gauge = Gauge(frame, rules, ())
        usual = gauge.measure().facts
        for _ in range(3):
            choices = [chance.choice(group) for group in frame.groups if chance.random() < 0.5]
            if not frame.until and not any("other C" in each for each in choices) and (whole := gauge.measure(choices)):
                each = [measured.facts for choice in choices if (measured := gauge.measure([choice]))]
                composed = usual.intersection(*each).union(*(facts - usual for facts in each))
                differing |= {(frame.topic, fact[0]) for fact in composed ^ whole.facts if fact[0] != "present"}

    artwork, cropping = {"opposite", "art_at", "ground_under", "uneven"}, {"area", "base_level", "drawn"}
    assert {name for _, name in differing} <= artwork | cropping
    assert {topic for topic, _ in differing} <= {"los", "tem", "fire"}


BYPASS = "ssr 5: no bypass\nssr 6: tank may bypass woods\n"


@pytest.mark.thorough
def test_special_rules_that_clash_only_in_some_situations_are_caught(tmp_path, capsys):
    (tmp_path / "scenario.asl").write_text(BYPASS)

    status = main(["check", str(tmp_path / "scenario.asl"), "--json", "--witnesses", str(tmp_path / "out")])

    report = json.loads(capsys.readouterr().out)
    finding = report["findings"][0]
    assert (status, report["format"], report["searched"]["complete"]) == (1, 1, True)
    assert (finding["kind"], finding["clauses"]) == ("conflict", ["SSR5", "SSR6"])
    assert pyasl.run(finding["witness"])[-1].status == "conflict"
    assert pyasl.run_file(tmp_path / "out" / "01-conflict-SSR5-SSR6.asl")[-1].status == "conflict"


@pytest.mark.thorough
def test_a_deliberate_exception_is_not_flagged():
    report = check(f"{BYPASS}ssr 6 overrides ssr 5\n", only=lambda frame: "tank" in frame.units)

    assert report.findings == ()
    assert report.searched.complete
    assert report.searched.unfired == ()


@pytest.mark.thorough
def test_rules_with_places_clash_only_where_those_meet():
    rules = "ssr 1: orchard tem is 1 in C4 C5\nssr 2: orchard tem is 2 in {}\n"
    direct = asking("ask tem A from")

    (finding,) = check(rules.format("C5 C6"), only=direct).findings

    assert "orchard C5" in finding.witness
    assert check(rules.format("C6"), only=direct).findings == ()


@pytest.mark.thorough
def test_a_rule_that_is_always_overridden_is_dead():
    report = check("ssr 1: orchard tem is 1\nssr 2: orchard tem is 2\nssr 2 overrides ssr 1\n")

    assert found(report) == [("dead", "SSR1")]


def test_faulty_overrides_are_findings():
    rules = "ssr 1: orchard tem is 1\nssr 2: woods tem is 2\nssr 2 overrides ssr 1\n"

    report = check(f"{rules}ssr 1 overrides ssr 2\nssr 1 overrides ssr 9\n", only=lambda frame: False)

    assert found(report) == [("reference", "SSR1", "SSR9"), ("cycle", "SSR1", "SSR2")]


def test_house_rules_are_searched_only_if_allowed(tmp_path, capsys):
    (tmp_path / "house.lp").write_text('rule(1, "Dense.").\ntem(1, orchard, 2, everywhere).\n')
    (tmp_path / "scenario.asl").write_text(text := 'ssr 1: orchard tem is 1\nrules "house.lp"\n')

    assert main(["check", str(tmp_path / "scenario.asl")]) == 1
    assert "CONFLICT: HR1 and SSR1" in capsys.readouterr().out
    with pytest.raises(pyasl.InputError, match="cannot be used here"):
        check(text)


@pytest.mark.thorough
def test_a_set_up_is_checked():
    text = "woods B2\nssr 7: german sets up within 1 of H5\nA: german squad in H6\nB: german squad in H8\n"

    (finding,) = check(text).findings

    assert (finding.kind, finding.clauses) == ("setup", ("SSR7",))
    assert finding.witness == "ssr 7: german sets up within 1 of H5\nask setup german squad in H8\n"


def test_running_out_of_time_is_no_all_clear(capsys):
    assert main(["check", "--time-limit", "0.1"]) == 3
    assert "INCOMPLETE" in capsys.readouterr().out


def test_bad_input_exits_with_2(tmp_path, capsys):
    (tmp_path / "bad.asl").write_text("wods G8\n")

    assert main(["check", str(tmp_path / "bad.asl")]) == 2
    assert main(["check", str(tmp_path / "absent.asl")]) == 2
    assert main(["check", "--witnesses", str(tmp_path / "bad.asl")]) == 2
    assert "bad.asl:1" in capsys.readouterr().err


def test_a_runway_is_buried_by_rubble_and_leads_into_no_building():
    squad = pyasl.run("wooden rubble H8\nrunway G8 H8\nA: british squad in G8\nask move A to H8")[0]
    truck = pyasl.run("wooden building H8\nrunway G8 H8\nA: british truck mp 20 in G8 facing H7-H8\nask move A to H8")[
        0
    ]

    assert (squad.status, squad.answer["cost"]) == ("ruled", 3)
    assert "B24.4" in squad.clauses
    assert (truck.status, truck.answer["legal"]) == ("ruled", False)
