"""The `shots` of `ask first fire`. Expected values are from the clauses named."""

import json
from functools import partial

import pytest
from support import ROOT, rule

import pyasl
from pyasl.questions.fire import first_fire

A = "A: british squad 4-5-7 in "
B = "B: german squad 4-6-7 in "


def ruled(*lines):
    return rule("\n".join(lines))


def shots(*lines):
    return ruled(*lines).answer["shots"]


def pick(shot, *fields):
    return tuple(shot[field] for field in fields)


def test_a_squad_runs_up_to_a_roadblock_and_over_it():
    ruling = rule((ROOT / "examples" / "first_fire.asl").read_text())
    found = [pick(shot, "step", "drm", "shots_allowed", "residual_fp") for shot in ruling.answer["shots"][1:]]
    # B29.3 and A8.26 in G8; A4.6, and B29.4 with A8.14, in H8.
    assert found == [("G8", 1, 1, 0), ("H8", -2, 2, 2)]
    assert ruling.answer["shots"][0]["legal"] is False  # B29.2
    assert ruling.verdict.startswith("BEST SHOT: 4 FP -2 by Guard at H8")
    json.loads(pyasl.to_json([ruling]))


def test_a8_15_example_assault_movement_into_a_building():
    (shot,) = shots(
        "board 1",
        "A: german squad 4-6-7 in I7 assault moving",
        "B: russian squad 5-2-7 in H5",
        "ask first fire B at A moving to H7",
    )
    assert pick(shot, "column", "drm") == (4, 2)
    assert pick(shot["snap_shot"], "firepower", "drm") == (2.5, 0)


@pytest.mark.parametrize(("wall", "drm"), [("", 0), ("wall H7-H6", 2), ("wall G7-H6", 2)])
def test_a8_15_example_only_the_hexside_is_seen(wall, drm):
    (shot,) = shots(
        "board 1",
        wall,
        "A: german squad 4-6-7 in H7",
        "B: russian squad 4-4-7 in K2",
        "ask first fire B at A moving to G7",
    )
    assert shot["legal"] is False
    assert pick(shot["snap_shot"], "firepower", "drm") == (1, drm)


@pytest.mark.parametrize(
    ("firer", "drm"),
    [("O5", 1), ("P3", 1), ("P5", 1), ("Q3", 1), ("Q4", 1), ("Q5", 1), ("N3", 0), ("N4", 0), ("O3", 0), ("P2", 0)],
)
def test_b9_42_example_snap_shot_at_a_hedge(firer, drm):
    (shot,) = shots("hedge O4-P4", A + "P4", B + firer, "ask first fire B at A moving to O4")
    assert shot["snap_shot"]["drm"] == drm


def test_a_snap_shot_needs_the_whole_hexside():
    # A8.15: the woods hide the line to one end of G8-H8, and not the line to H8.
    (shot,) = shots("woods G6", A + "G8", B + "G3", "ask first fire B at A moving to H8")
    assert pick(shot, "legal", "snap_shot") == (True, None)


def test_height_advantage_applies_to_a_snap_shot():
    (shot,) = shots("hill 1 G7 H7", A + "G7", B + "J4", "ask first fire B at A moving to H7")
    assert shot["snap_shot"]["drm"] == 1  # the A8.15 example
    assert shot["residual_fp"] == 2  # A8.26 leaves it out


def test_the_far_edge_of_a_blind_hex_can_be_seen():
    (shot,) = shots(
        "stone building G2 levels 2", "woods G4", A + "G6", B + "G2 level 2", "ask first fire B at A moving to G5"
    )
    assert shot["legal"] is False  # A6.4
    assert shot["snap_shot"]["drm"] == 0  # A8.15


@pytest.mark.parametrize(("firer", "residual"), [("R6", 2), ("T9", 1)])
def test_a8_26_example_1_hindrance_counts_and_woods_do_not(firer, residual):
    (shot,) = shots("woods T7", "grain T8", A + "T6", B + firer, "ask first fire B at A moving to T7")
    assert shot["residual_fp"] == residual


def test_a8_26_example_2_a_hedge_counts_and_leadership_does_not():
    (shot,) = shots(
        "hedge Y2-Z2", A + "Z3", B + "X1", "Lt: german leader 9-2 in X1", "ask first fire B, Lt at A moving to Z2"
    )
    assert pick(shot, "firers", "drm", "residual_fp") == (["B", "Lt"], -2, 1)


@pytest.mark.parametrize(("terrain", "residual"), [("", 2), ("woods G7", 4), ("hedge G7-G6", 2), ("wall G7-G6", 1)])
def test_a8_26_example_a_mortar(terrain, residual):
    (shot,) = shots(terrain, A + "G8", "M: german mortar 60 in G2", "ask first fire M at A moving to G7")
    assert pick(shot, "column", "residual_fp", "snap_shot") == (4, residual, None)


@pytest.mark.parametrize("terrain", ["", "stone building G7"])
def test_a_wall_takes_two_columns_even_if_it_is_not_claimed(terrain):
    (shot,) = shots("wall G7-G6", terrain, A + "G8", B + "G3", "ask first fire B at A moving to G7")
    assert shot["residual_fp"] == 0  # the A8.26 example, and B9.31


def test_a_cx_firer_leaves_less():
    assert shots(A + "G8", B + "G3 cx", "ask first fire B at A moving to G7")[0]["residual_fp"] == 1


def test_residual_fp_is_at_most_12():
    squads = [f"{name}: german squad 8-3-8 in G6" for name in "BCD"]
    (shot,) = shots(A + "G8", *squads, "ask first fire B, C, D at A moving to G7")
    assert pick(shot, "column", "residual_fp") == (36, 12)


def test_the_firer_at_the_wall_has_wall_advantage():
    (shot,) = shots("wall G7-G6", A + "G8", B + "G6", "ask first fire B at A moving to G7")
    # The B9.321 example: FFMO, and no wall TEM.
    assert pick(shot, "column", "drm", "residual_fp", "fpf") == (8, -2, 4, True)


def test_wall_advantage_passes_when_its_holder_moves():
    (shot,) = shots(
        "wall G7-G6 H6-G6",
        A + "G7 with wall advantage",
        B + "G6 without wall advantage",
        "ask first fire B at A moving to H6",
    )
    assert (shot["drm"], shot["snap_shot"]["drm"]) == (-2, 0)  # the B9.41 example


@pytest.mark.parametrize(("rate", "drm", "allowed"), [("", -2, 1), (" at terrain cost", 0, 2)])
def test_the_rate_paid_decides_the_tem_on_a_woods_road(rate, drm, allowed):
    (shot,) = shots("woods G7", "road G8 G7 G6 G5 G4", A + "G8", B + "G4", f"ask first fire B at A moving to G7{rate}")
    assert pick(shot, "drm", "shots_allowed") == (drm, allowed)  # A4.132


@pytest.mark.parametrize(("firer", "drm"), [("G11", -2), ("G3", 0)])
def test_no_height_advantage_over_the_crest_just_crossed(firer, drm):
    (shot,) = shots("hill 1 G7", A + "G8", B + firer, "ask first fire B at A moving to G7")
    assert shot["drm"] == drm  # B10.31


def test_mf_add_up_within_a_location():
    bypass, inside = shots(
        "stone building H7", A + "G8", B + "H10", "ask first fire B at A moving to H7 bypassing H7-H8, H7"
    )
    assert pick(bypass, "drm", "shots_allowed") == (-2, 1)
    assert bypass["point"].count("-") == 2  # A4.34
    assert pick(inside, "point", "drm", "shots_allowed", "snap_shot") == ("H7", 2, 3, None)


def test_groups_are_by_location_and_ordnance_fires_alone():
    found = shots(
        A + "G8",
        B + "G4",
        "Gun: german gun 75L in G4",
        "C: german squad 4-6-7 in G4 broken",
        "D: german squad 4-6-7 in K7",
        "Lt: german leader 9-1 in G4",
        "ask first fire B, Gun, C, D, Lt at A moving to G7, G6",
    )
    groups = [(["B", "Lt"], True), (["Gun"], True), (["C"], False), (["D"], True)]
    assert [pick(shot, "step", "firers", "legal") for shot in found] == [
        (step, *group) for step in ("G7", "G6") for group in groups
    ]


def test_a_unit_out_of_range_does_not_spoil_its_group():
    (shot,) = shots(A + "G8", B + "G2", "C: german squad 5-2-7 in G2", "ask first fire B, C at A moving to G7")
    assert pick(shot, "firers", "column") == (["B"], 4)  # A7.22


def test_no_subsequent_first_fire_at_long_range():
    far, near = shots(A + "G9", B + "G1", "ask first fire B at A moving to G8, G7")
    assert (far["subsequent_first_fire"], near["subsequent_first_fire"], near["fpf"]) == (False, True, False)  # A8.3


def test_a_panzerfaust_fires_apart_and_leaves_no_residual_fp():
    _, shot = shots("stone building G7", A + "G8", B + "G6 with panzerfaust", "ask first fire B at A moving to G7")
    assert pick(shot, "using", "legal", "residual_fp", "snap_shot") == ("panzerfaust", True, 0, None)  # A8.25


def test_a_step_that_is_not_covered_stays_in_the_list():
    ruling = ruled(
        "kunai G5", A + "G8", B + "G3", "C: german squad 4-6-7 in K7", "ask first fire B, C at A moving to G7"
    )
    assert ruling.status == "not covered"
    assert [shot["status"] for shot in ruling.answer["shots"]] == ["not covered", "ruled"]


def test_the_table_has_a_row_for_each_shot():
    text = pyasl.to_text(rule((ROOT / "examples" / "first_fire.asl").read_text()))
    assert "4 FP +1 (FFNAM -1, TEM +2)" in text
    assert "2 MF: up to 2 shots" in text


def test_a_step_that_depends_gives_each_outcome():
    ruling = ruled(
        "A: german squad 4-6-7 in G9", "Gun: american gun 75 in G1", "ask first fire Gun at A moving to G8, G7"
    )
    far, near = ruling.answer["shots"]
    assert (ruling.status, far["status"], near["status"]) == ("depends", "depends", "ruled")
    assert len(far["outcomes"]) == 2  # C3.3: red until 1944, and then black


@pytest.mark.parametrize(
    "lines",
    [
        ("hill 1 G7\ngrain H7", A + "G9 cx", B + "G4 with lmg", "C: german squad 4-3-6 in I7"),
        ("wall G6-G7\nwoods G6", A + "G9", B + "G6", "C: german squad 4-6-7 in G6"),
    ],
    ids=["apart", "contesting a wall"],
)
def test_shots_solved_together_are_those_solved_one_at_a_time(lines, monkeypatch):
    lines = (*lines, "ask first fire B, C at A moving to G8, G7")
    together = ruled(*lines)
    monkeypatch.setattr(first_fire, "rule", partial(first_fire.rule, together=False))
    singly = ruled(*lines)

    assert any(shot["legal"] for shot in together.answer["shots"])
    assert (together.verdict, together.answer) == (singly.verdict, singly.answer)
    assert (set(together.clauses), set(together.assumptions)) == (set(singly.clauses), set(singly.assumptions))


TANK = "Tank: german tank mp 14 in I4 facing I5-J4, armor 6/3, size average"


def test_a_gun_at_each_mp_of_a_tank_that_passes_behind_a_building():
    ruling = ruled(
        "stone building J4 J5",
        TANK,
        "Gun: russian gun 76L in M4 facing L4-M5",
        "ask first fire Gun at Tank moving to I5, I6, J6, K7, L7, M8",
    )
    found = [pick(shot, "step", "action", "seen", "drm") for shot in ruling.answer["shots"]]
    assert found == [
        ("I4", "start", "throughout", 3),  # Case A, and no moving target yet (C.8)
        ("I5", "enter", None, None),
        ("I6", "enter", None, None),
        ("J6", "enter", 1, 4),  # Case J2 (C6.12)
        ("K7", "enter", 2, 3),  # Case J1 (C6.11)
        ("L7", "enter", 3, 3),
        ("M8", "enter", 4, 2),  # Case J (C6.1)
    ]
    assert ruling.answer["most_exposed"] == "M8"  # its rear, at the lowest DRM
    assert ruling.answer["shots"][-1]["facing"] == "rear"  # D3.2: it is driving away
    json.loads(pyasl.to_json([ruling]))


def test_a_turn_is_an_expenditure_of_its_own_and_shows_another_facing():
    found = shots(
        f"{TANK}, moving", "Gun: russian gun 76L in I8 facing I7-J7", "ask first fire Gun at Tank moving to J3"
    )
    # D2.11; and by D2.4 a vehicle that begins in Motion is a moving target at once.
    assert [pick(shot, "action", "facing", "drm") for shot in found] == [("turn", "side", 2), ("enter", "side", 2)]
