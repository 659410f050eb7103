from dataclasses import replace
from fractions import Fraction

import pytest
from language.reading import at, corner, hexes, last, needs_shared, script, side, statements

from pyasl.language.syntax import CLASSES, grammar
from pyasl.language.words import RESERVED
from pyasl.map.features import Area, Fence, Hill, Road
from pyasl.map.model import Map, parse_hex
from pyasl.model import questions as q
from pyasl.model import vocabulary as v
from pyasl.model.script import Ask, Dice, Roll, apply, location_name
from pyasl.model.situation import Counter, Gun, Named, Situation, Unit

UNITS = "A: squad in G8\nB: squad in H8\n"
ROADBLOCK = q.Roadblock(parse_hex("H8"), side("G8 H8"))


@pytest.mark.parametrize(
    ("text", "drawing"),
    [
        ("woods G9, G10 and g9", Area("woods", hexes("G9 G10"))),
        ("Open-Ground AA5", Area("open_ground", hexes("AA5"))),
        ("woods K1 L1", Area("woods", hexes("K1 L1"))),
        ("stone building H7 I7 levels 2", Area("stone_building", hexes("H7 I7"), floors=2)),
        ("stone rubble T2 level 1", Area("stone_rubble", hexes("T2"), from_floor=1)),
        ("road F7 G8", Road("paved", hexes("F7 G8"))),
        ("dirt road F7 G8", Road("dirt", hexes("F7 G8"))),
        ("hill 1 D3 D4", Hill(1, hexes("D3 D4"))),
        ("wall G8/H8, G8 - G9 G14/15", Fence("wall", (side("G8 H8"), side("G8 G9"), side("G14 G15")))),
    ],
)
def test_map_statements_draw(text, drawing):
    assert last(text).drawing == drawing


@pytest.mark.parametrize("text", ["G8 level 1", "g8 lvl 1", "G8 1st level", "G8 L1"])
def test_a_level_has_several_spellings(text):
    assert last(f"ask terrain {text}").question.location == at("G8", 1)


@pytest.mark.parametrize(
    ("text", "kind", "fields"),
    [
        ("soviet hs 237 in G8", "half_squad", {"nation": "russian", "values": (2, 3, 7)}),
        ("broken 4 - 6 - 7 squad in G8", "squad", {"values": (4, 6, 7), "states": {"broken"}}),
        ("leader 9-1 in G8", "leader", {"values": (9, -1)}),
        ("leader 6+1 in G8", "leader", {"values": (6, 1)}),
        ("gun 88LL in G8", "gun", {"gun": Gun(88, "very_long")}),
        ("armoured car 30 mp in G8 with gun 75*", "armored_car", {"mp": 30, "gun": Gun(75, "short")}),
        ("half track mp 16 in G8 facing H8-H7, stopped", "halftrack", {"mp": 16, "facing": corner("G8 H7 H8")}),
        (
            "squad in G8 bypassing H8-G8 at H7/G8/H8",
            "squad",
            {"bypassing": side("G8 H8"), "vertex": corner("G8 H7 H8")},
        ),
        ("squad in G8 with bazooka 44, with lmg and lmg", "squad", {"weapons": ("bazooka_44", "lmg", "lmg")}),
        ("squad in G8 without wall advantage", "squad", {"wall_advantage": False}),
        ("squad in G8 carrying 4 pp, labor 1", "squad", {"portage": 4, "labor": 1}),
        ("squad in G8 inside", "squad", {"location": at("G8", part="pillbox")}),
        ("squad in G8 hidden by purchase", "squad", {"states": {"hidden_by_purchase"}}),
        ("truck mp 28 in G8 towing Gun", "truck", {"mp": 28, "states": {"towing"}}),
    ],
)
def test_a_unit_keeps_its_details(text, kind, fields):
    assert last(f"X: {text}").counter == replace(Unit("X", kind, at("G8")), **fields)


@pytest.mark.parametrize(
    ("text", "counter"),
    [
        ("roadblock H8-G8", Counter("roadblock", at("H8"), side=side("G8 H8"))),
        ("roadblock in G8 facing H8", Counter("roadblock", at("G8"), side=side("G8 H8"))),
        (
            "german roadblock G8-H8 level 1 hidden",
            Counter("roadblock", at("G8", 1), "german", side("G8 H8"), states={"hidden"}),
        ),
        ("pillbox 1+5+7 in D4 facing D3-E4", Counter("pillbox", at("D4"), facing=corner("D4 D3 E4"), values=(1, 5, 7))),
        ("anti-tank mines 2 in G8 known", Counter("anti_tank_mines", at("G8"), values=(2,), states={"known"})),
        ("foxholes G4 G5", Counter("foxhole", at("G5"))),
    ],
)
def test_counters_are_placed(text, counter):
    assert last(text).counter == counter


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("setup smoke G4 during play", q.Setup(Counter("smoke", at("G4")), True)),
        ("setup british squad in G4", q.Setup(Unit("", "squad", at("G4"), "british"))),
        ("los from a to Q20 roof", q.Los("A", at("Q20", part="roof"))),
        ("los from A", q.LosFrom("A")),
        ("tem A indirect", q.Tem("A", None)),
        ("tem pillbox D4 from B using flamethrower", q.Tem(at("D4", part="pillbox"), "B", "flamethrower")),
        ("tem roadblock H8-G8 from A", q.RoadblockTem(ROADBLOCK, "A")),
        ("wall advantage H8-G8", q.WallAdvantage(side("G8 H8"))),
        ("hull-down A from F7", q.HullDown("A", at("F7"))),
        ("moves A and B", q.Moves(("A", "B"))),
        ("advance A B to H7", q.Advance(("A", "B"), at("H7"))),
        ("fire A, B at F7 using area target type", q.Fire(("A", "B"), at("F7"), "area_target_type")),
        ("fire oba 150 at A", q.FireOba(150, "A")),
        ("throw dc A at roadblock H8-G8", q.Demolition("throw", "A", ROADBLOCK)),
        ("clear roadblock H8-G8 by A, B", q.Clear(ROADBLOCK, ("A", "B"))),
        ("ways to remove roadblock H8-G8", q.WaysToRemove(ROADBLOCK)),
        ("route A to north edge", q.Route("A", "north")),
        ("seal F7 to I9 for tank with 2 roadblocks", q.Seal(at("F7"), at("I9"), "tank", 2)),
        ("cc A at B", q.Act("cc", ("A",), (("at", Named("B")),))),
    ],
)
def test_questions_are_typed(text, question):
    assert last(f"{UNITS}ask {text}").question == question


def test_a_path_keeps_each_step():
    move = last(UNITS + "ask move A to H7 bypassing H7-G8 H7-H8, I8 in reverse I9 L1 at terrain cost, pillbox").question
    assert [(step.location, step.bypassing, step.reverse, step.terrain_cost) for step in move.steps] == [
        (at("H7"), (side("H7 G8"), side("H7 H8")), False, False),
        (at("I8"), (), True, False),
        (at("I9", 1), (), False, True),
        (at("I9", 1, "pillbox"), (), False, False),
    ]


def test_a_first_step_into_a_pillbox_is_in_the_movers_hex():
    question = last(UNITS + "ask first fire B at A moving to pillbox").question
    assert question.move.steps[0].location == at("G8", part="pillbox")


def test_only_do_has_a_roll():
    assert last(UNITS + "ask  move   A to H8  # why not").text == "move A to H8"
    assert last(UNITS + "ask move A to H8").roll is None
    assert last(UNITS + "do move A to H8").roll == Roll()
    assert last(UNITS + "do fire A at B rolling 3+2 then 12").roll == Roll((Dice(5, 3), Dice(12)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cost 1.5", ("cost", Fraction(3, 2), None, False)),
        ("odds 5/432", ("odds", Fraction(5, 432), None, False)),
        ("drm -1", ("drm", -1, None, False)),
        ("kill none", ("kill", None, None, False)),
        ("hull_down YES", ("hull_down", True, None, False)),
        ("clause 29.4", ("clause", "B29.4", None, False)),
        ("no clause c.5a", ("clause", "C.5A", None, True)),
        ("overridden ssr 5", ("overridden", "SSR5", None, False)),
        ("interpretation no_road_gap", ("interpretation", "no_road_gap", None, False)),
        ("status not covered", ("status", "not covered", None, False)),
        ("reach r21 L1 4", ("reach", 4, "R21 level 1", False)),
        ("terrain Wooden Building", ("terrain", "wooden building", None, False)),
        ("holder a", ("holder", "A", None, False)),
    ],
)
def test_an_expectation_joins_the_question_above(text, expected):
    (found,) = last(f"{UNITS}ask moves A\nexpect {text}").expectations
    assert (found.field, found.value, found.key, found.negated) == expected


def test_every_word_of_the_language_can_be_a_name():
    spellings = {word for table in grammar().spellings.values() for spelling in table for word in spelling.split()}
    for word in [*sorted(spellings - RESERVED - {",", ":"}), "T34", "M4A1", "T-34/85", "M\xfcller", "9-1"]:
        name = word.title()
        asks = f"ask los {name} to {name}\nask move X, {name} to H8\nask fire {name} at {name}\nask tem {name} from X"
        los, move, fire, tem = (ask.question for ask in statements(f"X: squad in G8\n{name}: squad in G8\n{asks}")[2:])
        assert (los, move.units) == (q.Los(name, name), ("X", name))
        assert (fire, tem) == (q.Fire((name,), name), q.Tem(name, "X"))


PLAIN_STATUSES = v.spellings("statuses", lambda entry: not entry.keys() & {"on", "default"})
CARRIED = v.spellings("weapons", lambda entry: not entry.get("mounted"))


def test_no_keyword_takes_the_terminal_of_a_class_of_words():
    assert not CLASSES.keys() & grammar().keywords.keys()


@pytest.mark.parametrize(
    ("table", "form", "found"),
    [
        (v.CONDITIONS, "{}", lambda each: each.conditions),
        (v.spellings("counters", lambda entry: entry.get("loose")), "{} G8", lambda each: {each.counter.kind}),
        (v.TERRAIN, "{} G8", lambda each: {each.drawing.terrain}),
        (v.FENCES, "{} G8-G9", lambda each: {each.drawing.feature}),
        (v.UNIT_KINDS, "A: {} in G8 mp unknown", lambda each: {each.counter.kind}),
        (PLAIN_STATUSES, "A: squad in G8 {}", lambda each: each.counter.states),
        (CARRIED, "A: squad in G8 with {}", lambda each: set(each.counter.weapons)),
        (CLASSES["LENIENT_VERB"], "ask {} A to H8", lambda each: {each.question.action}),
    ],
)
def test_every_spelling_is_accepted_and_kept(table, form, found):
    for spelling, word in table.items():
        assert found(last(form.format(spelling))) == {word}


def test_statements_build_a_situation():
    situation = Situation(Map.sketch())
    for statement in statements("month nov\nyear 1944\nedition current\nnight nvr 3, mud\nwoods G9\nwire G9\n" + UNITS):
        situation = apply(situation, statement)
    assert (situation.month, situation.year, situation.edition) == (11, 1944, "current")
    assert situation.conditions == {"night", "mud"}
    assert situation.map.ground(parse_hex("G9")).terrain == ("woods",)
    assert (len(situation.units), len(situation.counters)) == (2, 1)


@pytest.mark.parametrize("name", ["H8", "R21 level 1", "Q20 roof", "pillbox D4"])
def test_a_locations_name_reads_back(name):
    assert location_name(Map.sketch(), last(f"ask terrain {name}").question.location) == name


def test_each_case_starts_from_the_opening_lines_without_their_questions():
    cases = script('woods G9\nask terrain G9\ncase "# one"\nA: squad in G8\ncase two\nA: squad in G7').cases
    assert [case.title for case in cases] == [None, "# one", "two"]
    assert [[isinstance(each, Ask) for each in case.statements] for case in cases] == [
        [False, True],
        [False, False],
        [False, False],
    ]


def test_a_sketch_grows_only_for_the_case_that_needs_it():
    grown, plain = script("case a\nwoods T34\ncase b\nT34: squad in G8\nask moves T34").cases
    assert parse_hex("T34") in grown.map
    assert parse_hex("T34") not in plain.map


@needs_shared
def test_a_board_line_holds_for_its_whole_case():
    read = script("roadblock 1G8-H8\ncase a\nwoods 2A5\nboards 2 / 1")
    (case,) = read.cases
    assert read.problems == ()
    assert [case.map.name(place) for place in case.statements[0].counter.side] == ["1G8", "1H8"]
