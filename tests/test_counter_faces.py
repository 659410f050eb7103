"""A counter in a picture shows its figures, its weapons, its facing and every marker."""

import re
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest
from support import rule

from pyasl.model.vocabulary import ENTRIES, having
from pyasl.render.picture import picture
from pyasl.render.picture.colours import colour


def situation(text):
    return rule(f"{text}\nask terrain A1")._asked.situation


def drawn(text, **changes):
    stated = situation(text)
    return fromstring(picture(replace(stated, units=tuple(replace(each, **changes) for each in stated.units))))


def texts(root, name, attribute="data-unit"):
    return [each.text for each in root.find(f".//*[@{attribute}='{name}']").findall(".//{*}text")]


def marks(root):
    return [each.get("data-marker") for each in root.findall(".//*[@data-unit]//*[@data-marker]")]


def turn(element):
    return float((re.search(r"rotate\((.*?)\)", element.get("transform")) or [0, 0])[1])


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("german squad 4-6-7 in C3, with lmg", {"4-6-7", "LMG", "3-8"}),
        ("russian squad 4-4-7 in C3, with lmg 1-5", {"4-4-7", "LMG", "1-5"}),
        ("german leader 9-1 in C3", {"9-1"}),
        ("german leader 6+1 in C3", {"6+1"}),
        ("russian gun 76L in C3 facing C2-D2", {"76L"}),
        ('german tank "PzKpfw IVH" in C3 facing D2-D3', {"75L", "13", "8", "3"}),
        ("german squad 4-6-7 in C3, broken, dm", {"4-6-7", "Broken", "DM"}),
        ("german squad 4-6-7 in C3, with mmg jammed yes, fire marker first", {"MMG Malf", "First"}),
    ],
)
def test_a_counter_shows_what_is_printed_on_it_and_what_marks_it(line, shown):
    assert shown <= set(texts(drawn(f"A: {line}"), "A"))


def test_a_load_that_is_no_weapon_gets_no_fire_marker():
    after = situation(
        "attacker german\nphase prep fire\nB: russian squad 4-4-7 in C5\n"
        "A: german squad 4-6-7 in C3 with lmg, with carried skis, with ahkio, with radio, with phone\n"
        "do fire A at B rolling 6+5"
    )

    assert [each for each in texts(fromstring(picture(after)), "A") if "Prep" in each] == ["Prep", "LMG Prep"]


def test_every_marker_of_the_rules_shows_and_so_does_a_new_one(monkeypatch):
    monkeypatch.setitem(ENTRIES["statuses"], "frostbitten", {"marker": True})
    words = {*having("statuses", "marker"), "broken", "moving", "ce"}
    root = drawn("A: german squad 4-6-7 in C3", states=frozenset(words))

    assert len(set(marks(root))) == len(words)
    assert "frostbitten" in marks(root)
    assert root.find(".//*[@data-key='frostbitten']") is not None  # its tag is cut short, so the key explains it


def test_every_nation_has_a_colour_of_its_own():
    nations = [*ENTRIES["nations"], "swedish", None]

    assert len({colour(nation) for nation in nations}) == len(nations)


def test_hull_and_turret_each_point_their_way_above_any_squad():
    root = drawn("T: german tank mp 14 in E5 facing F4-F5, turret facing D4-E4\nA: german squad 4-6-7 in E5")
    order = list(root.iter())
    arrows = {each.get("data-arrow"): each for each in root.findall(".//*[@data-arrow]")}

    assert {name: round(turn(each)) for name, each in arrows.items()} == {"facing": 0, "turret facing": -120}
    assert round(turn(root.find(".//*[@data-turret]"))) == -120
    assert min(map(order.index, arrows.values())) > order.index(root.find(".//*[@data-unit='A']"))


@pytest.mark.parametrize("count", [2, 3, 9])
def test_each_unit_of_a_stack_can_be_read_closed_or_fanned(count):
    root = drawn("".join(f"Unit{n}: german squad 4-6-7 in C3, pinned, with lmg\n" for n in range(count)))

    for name in (f"Unit{n}" for n in range(count)):
        assert {name, "4-6-7", "Pin", "LMG"} <= set(texts(root, name)) & set(texts(root, name, "data-face"))
