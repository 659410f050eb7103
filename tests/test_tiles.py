"""Tiles only ever save time, and `moves` says what it is unsure of."""

import random
from dataclasses import replace

import pytest
from sketches import MIDDLE, script, village
from support import damaged, rule

from pyasl.asp.compiler import compile_rules
from pyasl.asp.rulebase import RuleBase, rule_base
from pyasl.base.cache import Shelf
from pyasl.game import paths
from pyasl.game.facts.movers import Movers
from pyasl.game.scene import Scene
from pyasl.map.lattice import Hex, distance, neighbors, within
from pyasl.model.questions import Moves
from pyasl.questions.movement import keys, moves, network
from pyasl.questions.movement.tiles import Tiles, home
from pyasl.render.picture import picture
from pyasl.render.tables import answer_sections

MOVERS = {
    "infantry": ["german squad 4-6-7 in {}", "german squad 4-6-7 in {}, assault moving"],
    "tracked": ["german tank mp 5 in {} facing {}-{}", "german tank mp 4 in {} facing {}-{}, moving, ce"],
    "wheeled": ["german truck mp 9 in {} facing {}-{}"],
}
EXTRAS = [
    "B: russian squad 4-4-7 in {}",
    "C: russian squad 4-4-7 in {}, hidden",
    "D: german tank mp 14 in {}",
    "mines 6 in {}, hidden",
    "smoke {}",
    "blaze {}",
    "ssr 1: woods costs 3 mf within 2 of {}",
    "edition current",
]
SQUAD = "A: german squad 4-6-7 in K8\n"


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    """Give each test an empty cache, which holds nothing in memory."""
    rule(f"{SQUAD}ask terrain K8")  # the grammar and the rules come from the usual one
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    monkeypatch.setattr(keys, "SHELF", Shelf("tiles", 0, 1 << 24))
    return tmp_path / "tiles"


def crowded(chance, kind):
    """Return the lines of a village with the unit A in its middle, and then those of some things round it."""
    around, corner = neighbors(MIDDLE), chance.randrange(6)
    lines = village(chance, within(MIDDLE, 3))
    lines.append((f"A: {chance.choice(MOVERS[kind])}", [MIDDLE, around[corner], around[corner - 1]]))
    drawn = {place for form, places in lines if not form.startswith("hill") for place in places}
    free = [place for place in within(MIDDLE, 3) if place not in drawn]
    return lines, [(form, [place]) for form, place in zip(EXTRAS, chance.sample(free, len(EXTRAS)), strict=True)]


def scene_of(text, rules=None):
    return Scene(rule(f"{text}\nask terrain A1")._asked.situation, rules or rule_base(), "moves")


def told(ruling):
    return ruling.status, ruling.verdict, ruling.answer, set(ruling.clauses)


@pytest.mark.parametrize("kind", MOVERS)
def test_cached_tiles_give_what_one_solve_of_the_whole_map_does(kind):
    chance = random.Random(f"cached {kind}")
    lines, extras = crowded(chance, kind)
    rule(script([*lines, *extras[-2:], *chance.sample(extras[:-2], 3)]) + "\nask moves A")  # leaves tiles to misuse
    text = script([*lines, *extras]) + "\nask moves A"

    partly, wholly = rule(text), rule(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "NEAR", 5)
        patch.setattr(keys.SHELF, "get", lambda _: None)
        direct = rule(text)

    assert direct.answer["reach"]
    assert told(partly) == told(wholly) == told(direct)


def test_a_route_is_the_same_from_the_cache(monkeypatch):
    text = f"woods K9 L8\nblaze K10\nhedge K11-K12\n{SQUAD}ask route A to K13"
    first = rule(text)
    monkeypatch.setattr(Tiles, "_solved", None)

    assert first.answer["turns"] == 2
    assert told(rule(text)) == told(first)


@pytest.mark.parametrize("kind", MOVERS)
def test_a_step_turns_on_nothing_beyond_the_reach_of_its_key(kind):
    lines, extras = crowded(random.Random(kind), kind)
    scene = scene_of(script([*lines, *extras]))
    movers = Movers(scene, ["A"])
    (world,) = scene.solve(movers.facts(within(MIDDLE, 4)), (), paths.GOALS)
    whole = paths.Graph().add(world)

    for place in random.Random(kind).sample([each for each in within(MIDDLE, 3) if distance(each, MIDDLE) > 1], 5):
        near = set(within(place, keys.REACH))
        facts = keys.Keys(scene, movers, paths.GOALS).adrift(movers.facts([place]))
        assert {fact[1] for fact in facts if fact[0] == "area"} <= near | set(within(MIDDLE, 1))
        alone = paths.Graph().add(scene.solve(facts, (), paths.GOALS)[0])

        def steps(graph, place=place):
            edges = {(link, cost, link in graph.bogs, graph.shut(link)) for link, cost in graph.costs.items()}
            edges |= {(link, "risky") for link in graph.risky}
            edges |= {(link, "refused") for links in graph.refused.values() for link in links}
            return {each for each in edges if home(each[0].place) == place}

        assert steps(alone) == steps(whole) != set()


def key(scene):
    return keys.Keys(scene, Movers(scene, ["A"]), (*paths.GOALS, "doubt/1")).of((Hex(3, 4),), (), placed=False)


@pytest.mark.parametrize("line", ["woods D6", "wall D6-D7", "B: russian squad in D2", "smoke D5", "mud", "month 1"])
def test_a_key_changes_with_what_is_near_or_holds_everywhere(line):
    ground = f"grain D3\n{SQUAD}"

    assert key(scene_of(f"{ground}{line}")) != key(scene_of(ground))


def test_a_key_does_not_change_with_what_is_far_off_or_with_the_start():
    near = "B: russian squad 4-4-7 in D5\n"

    assert key(scene_of(near + SQUAD)) == key(scene_of(f"woods D7\nC: squad in K7\n{near}{SQUAD.replace('K8', 'L7')}"))


def test_a_key_does_not_change_with_the_order_in_which_the_map_is_taken_in():
    scene = scene_of(f"woods A1 B2 C3 D3\nroad B4 C5 D5\nB: russian squad in C2\nC: russian squad in D4\n{SQUAD}")
    places = [place for place in within(Hex(2, 3), 3) if place in scene.map]

    def found(order):
        index = keys.Keys(scene, Movers(scene, ["A"]), paths.GOALS)
        return {place: index.of((place,), (), placed=False) for place in order}

    assert found(places) == found(places[::-1])


def with_rule(text):
    shipped = rule_base().compiled
    (added,) = compile_rules({"x.lp": text}).rules
    added = added._replace(id=10**6, traces=added.traces.replace(f"_r({added.id},", f"_r({10**6},"))
    return RuleBase(shipped._replace(rules=[*shipped.rules, added]))


def test_a_fact_is_in_the_key_just_when_a_rule_reads_it():
    def stated(rules, labor):
        now = scene_of(SQUAD).situation
        return key(Scene(replace(now, units=(replace(now.units[0], labor=labor),)), rules, "moves"))

    heedless = rule_base().without(lambda rule: any(read[0] == "labor/2" for read in rule.reads))

    assert stated(heedless, 1) == stated(heedless, 2)
    assert len({stated(heedless, 1), stated(rule_base(), 1), stated(rule_base(), 2)}) == 3  # C10.3 reads it


def test_a_rule_that_looks_back_to_the_start_from_afar_is_still_obeyed():
    leash = "entry_barred(Step) :- mover(Unit), at(Unit, loc(hex(_, Row), _)), arrives(Step, loc(hex(_, Row + 3), _))."
    scene = scene_of(f"brush {' '.join(f'{column}11' for column in 'HIJKLMN')}\n{SQUAD}", with_rule(leash))

    reach = moves.rule(scene, Moves(("A",))).answer["reach"]

    assert "K10" in reach
    assert "K11" not in reach


def test_a_damaged_or_misplaced_tile_is_never_used(shelf):
    text, chance = f"woods K6\nwall K9-K10\n{SQUAD}ask moves A", random.Random(1)
    sound = told(rule(text))
    entries = sorted(shelf.iterdir())
    contents = [entry.read_bytes() for entry in entries]
    for number, entry in enumerate(entries):
        entry.write_bytes(contents[number - 1] if number % 2 else damaged(contents[number], chance))

    assert len(entries) > 4
    assert told(rule(text)) == sound


def test_places_that_turn_on_a_step_with_no_rule_are_listed_apart():
    # A4.11, B1.1: 4 MF at 1 a hex. K10 is 2 MF through K9, and 3 round it; K12 is in reach only through K9.
    ruling = rule(f"panji K9\n{SQUAD}open ground A15\nask moves A")
    reach, doubtful = ruling.answer["reach"], ruling.answer["doubtful"]

    assert ruling.status == "ruled"
    assert (reach["K7"], reach["J9"], reach["K4"]) == (1, 2, 4)
    assert {place: each["cost"] for place, each in doubtful.items()} == {"K9": None, "K10": 3, "K11": 4, "K12": None}
    assert not doubtful.keys() & reach.keys()
    assert all(each["needs"] == ["G9"] and "K9" in each["reason"] for each in doubtful.values())
    assert "K10 (3 at most)" in dict(answer_sections(ruling.answer, False))["In doubt"][0][1]
    assert "in doubt" in picture(ruling._asked.situation, ruling)


def test_a_doubt_about_a_whole_solve_falls_only_where_it_arises():
    scene = scene_of(
        f"open ground A15\nbrush K13\n{SQUAD}", with_rule('%! No.\nnot_covered(all, "B12") :- drawn(_, brush).')
    )

    answer = moves.rule(scene, Moves(("A",))).answer

    assert answer["reach"]["K4"] == 4
    assert answer["doubtful"]["K12"]["needs"] == ["B12"]
