"""A picture shows what the rules and the ruling say, and a player's text stays text."""

import re
import zipfile
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree.ElementTree import fromstring

import pytest
from markdown_it import MarkdownIt
from support import BOARDS, ROOT, needs_shared, rule, rulings, split_cases

import pyasl
from pyasl.cli.main import main
from pyasl.render.picture import picture

STREET = "road F7 G8 H8 I9\nwooden building H7\nwoods G9\nroadblock G8-H8\n"
HOSTILE = "<script>alert(1)</script> ]]> &amp; [a](http://b.example) *c* `d` ![e](f) <img src=x> \x1b \uffff é"


class Picture:
    def __init__(self, svg):
        self.root = fromstring(svg)
        self.texts = [each.text for each in self.root.findall(".//{*}text")]
        self.dots = {
            each.get("data-hex"): complex(float(each.get("data-cx")), float(each.get("data-cy")))
            for each in self.root.findall(".//*[@data-hex]")
        }

    def values(self, attribute):
        return sorted(each.get(attribute) for each in self.root.findall(f".//*[@{attribute}]"))

    def crosses(self):
        """Return where the crosses are, those in the key aside."""
        found = (
            re.match(r"translate\((\S+) (\S+?)\)", each.get("transform"))
            for each in self.root.findall(".//*[@data-mark]")
        )
        return [spot for match in found if (spot := complex(*map(float, match.groups())))]

    def between(self, *names):
        return sum(self.dots[name] for name in names) / len(names)

    def text_at(self, name):
        spots = (
            (complex(float(each.get("x")), float(each.get("y"))), each.text) for each in self.root.findall(".//{*}text")
        )
        return [text for spot, text in spots if abs(spot - self.dots[name]) < 6]


def drawn(text, **options):
    ruling = rule(text)
    return Picture(picture(ruling._asked.situation, ruling, **options))


def last_cases(text):
    opening, *cases = split_cases(text)
    return opening + "".join(cases[-2:])


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.asl")), ids=lambda path: path.stem)
@pytest.mark.thorough
def test_every_example_is_drawn_under_its_verdict(path):
    for ruling in rulings(last_cases(path.read_text("utf-8")), str(path))[-3:]:
        shown = Picture(picture(ruling._asked.situation, ruling, caption=True))

        assert ruling.verdict in " ".join(filter(None, shown.texts))


def test_the_manuals_picture_is_current(capsys):
    # To renew it: pyasl draw examples/b29_4_example.asl --line 12 -o docs/images/b29_4.svg
    assert main(["draw", str(ROOT / "examples" / "b29_4_example.asl"), "--line", "12"]) == 0
    assert capsys.readouterr().out == (ROOT / "docs" / "images" / "b29_4.svg").read_text("utf-8")


def test_hexes_and_units_are_marked_and_the_crop_keeps_to_the_question():
    text = STREET + "A: squad 4-6-7 in F7\nFar: squad 4-6-7 in Z2\nask los A to I9"
    cropped, whole = drawn(text), drawn(text, crop=False)

    assert (cropped.values("data-unit"), whole.values("data-unit")) == (["A"], ["A", "Far"])
    assert {"F7", "I9", "H7", "G9"} <= cropped.dots.keys()
    assert len(cropped.dots) < 60 < len(whole.dots) == 346


@pytest.mark.parametrize(
    ("change", "reached"),
    [("", ["G9", "H7"]), ("brush G9", ["H7"]), ("cliff G8-H7 H8-H7", ["G9"]), ("ssr 1: woods are brush", ["H7"])],
)
def test_an_extension_runs_only_into_accessible_woods_or_a_building(change, reached):
    # B29.2
    assert drawn(f"{STREET}{change}\nask terrain G8").values("data-extension") == reached


@pytest.mark.parametrize(("month", "key"), [("july", ["grain"]), ("april", ["plowed field"]), ("december", [])])
def test_grain_is_drawn_as_the_season_has_it(month, key):
    # B15.6
    texts = drawn(f"grain G8\nmonth {month}\nask terrain G7").texts

    assert [text for text in texts if text in ("grain", "plowed field")] == key


@pytest.mark.parametrize(
    ("line", "shown"),
    [("", "Blockhouse"), ("blockhouse destroyed", "stone rubble"), ("blockhouse cleared", "cleared rubble")],
)
def test_the_blockhouse_has_three_states(line, shown):
    texts = drawn(f"map arnhem\n{line}\nask terrain R21").texts

    assert {"Blockhouse", "stone rubble", "cleared rubble"} & set(texts) == {shown}


def test_clearance_reveals_the_mines_in_the_blockhouses_rubble():
    # R5.22
    mined = "map arnhem\nblockhouse destroyed\nmines 6 in R21 level 1 hidden\nA: squad 4-5-7 in R21 level 1\n"

    assert "hidden" in drawn(mined + "ask terrain R21").texts
    assert "hidden" not in drawn(mined + "do clear R21 level 1 by A rolling 3\nask terrain R21").texts


@pytest.mark.parametrize(
    ("asked", "where"),
    [
        ("T: tank mp 14 in F7 facing G7-G8\nask move T to G8, H8, I9", "G8 H8"),
        ("T: tank mp 14 in G7 facing G8-H7\nask move T to H7 bypassing H7-G8 H7-H8", "G8 H7 H8"),
        ("S: squad 4-6-7 in C3\nask move S to C4, C5, C4, C3, C4", "C3 C4"),  # A4.11: the fifth MF
        ("ask los F7 to I9", "G8 H8"),
        ("ask los G8 to I9", None),
    ],
)
def test_the_cross_is_where_the_ruling_fails(asked, where):
    shown = drawn(STREET + asked)

    assert [abs(cross - shown.between(*where.split())) < 5 for cross in shown.crosses()] == [True] * bool(where)


def test_a_path_shows_its_running_cost_and_reach_the_cheapest():
    # B1.1, B13.4, B15.4: 1 MF for Open Ground, 2 for woods and 1½ for grain.
    start = "woods C5\ngrain D3\nS: squad 4-6-7 in C3\n"
    path, reach = drawn(start + "ask move S to C4, C5"), drawn(start + "ask moves S")

    assert [path.text_at(name) for name in ("C4", "C5")] == [["1"], ["3"]]
    assert [reach.text_at(name) for name in ("C4", "C5", "D3", "H3")] == [["1"], ["3"], ["1½"], []]


@pytest.mark.parametrize("asked", ["ask los F7 to I9", "T: tank mp 14 in G8 facing H7-H8\nask move T to H8"])
def test_what_is_not_covered_is_shown_as_neither_allowed_nor_refused(asked):
    shown = drawn(f"{STREET}pto\n{asked}")

    assert not shown.crosses()
    assert not any(text.endswith(("LOS", "so far")) for text in shown.texts)
    assert any(text.endswith("asked about") for text in shown.texts)


def test_a_rulings_handle_on_its_situation_is_private():
    ruling = rule(STREET + "ask terrain G8")

    assert replace(ruling, _asked=None) == ruling
    assert "Situation" not in repr(ruling) + pyasl.to_json([ruling])
    assert "<svg" in ruling._repr_html_()


@needs_shared
def test_a_board_is_drawn_over_its_art_or_else_sketched(tmp_path):
    with zipfile.ZipFile(BOARDS / "bd01") as whole, zipfile.ZipFile(tmp_path / "bd01", "w") as bare:
        bare.writestr("LOSData", whole.read("LOSData"))
        bare.writestr("bd01.gif", "<svg onload='alert(1)'/>")
    text = "board 1\nask terrain H7"
    [without] = pyasl.run(text, boards=tmp_path)
    printed, sketched = drawn(text), Picture(picture(without._asked.situation, without))

    assert [address[:22] for address in printed.values("href")] == ["data:image/gif;base64,"]
    assert (sketched.values("href"), "wooden building" in sketched.texts) == ([], True)


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(text, line):
        (tmp_path / "game.asl").write_text(text, "utf-8")
        return main(line.split()), *capsys.readouterr()

    return call


def test_draw_takes_the_last_question_unless_told_otherwise(command):
    text = STREET + "ask los F7 to I9\nask terrain G9\n"
    _, last, note = command(text, "draw game.asl")

    assert "TERRAIN" in last
    assert "--line with 5" in note
    assert "BLOCKED" in command(text, "draw game.asl --line 5")[1]
    assert command(text, "draw game.asl --line 2") == (
        2,
        "",
        "game.asl: error: there is no question on line 2\n  hint: choose 5 or 6.\n",
    )


def test_draw_needs_no_question(command):
    cleared = STREET + "A: squad 4-6-7 in G8\ndo clear roadblock G8-H8 by A rolling 2\n"

    assert len(Picture(command("", "draw game.asl")[1]).dots) == 346
    assert Picture(command(STREET, "draw game.asl")[1]).values("data-counter") == ["roadblock"]
    assert Picture(command(cleared, "draw game.asl")[1]).values("data-counter") == ["roadblock"]
    assert Picture(command(cleared, "draw game.asl --final")[1]).values("data-counter") == []


def test_draw_replaces_only_a_picture(command, tmp_path):
    (tmp_path / "odd.svg").write_text(STREET)
    (tmp_path / "folder.svg").mkdir()
    for target in ("game.asl", "odd.svg", "folder.svg", "absent/map.svg"):
        assert command(STREET, f"draw game.asl -o {target}")[0] == 2
        assert (tmp_path / "game.asl").read_text() == (tmp_path / "odd.svg").read_text() == STREET

    assert [command(text, "draw game.asl -o map.svg")[0] for text in ("", STREET, "wods G8")] == [0, 0, 2]
    assert "roadblock" in (tmp_path / "map.svg").read_text()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["folder.svg", "game.asl", "map.svg", "odd.svg"]


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("line", ["draw game.asl", "run game.asl --html", "run game.asl --markdown --why"])
def test_titles_and_comments_stay_text(command, line):
    def markup(words):
        status, out, _ = command(f'# {words}\n# ```\ncase "{words}"\nA: squad 4-6-7 in G8\nask terrain G8\n', line)
        assert status == 0
        return Markup(MarkdownIt("commonmark").enable("strikethrough").render(out) if "markdown" in line else out)

    hostile, plain = markup(HOSTILE), markup("plain")

    assert {str(tag) for tag in hostile.tags} == {str(tag) for tag in plain.tags}
    assert all(word in hostile.text for word in HOSTILE.split() if word.isprintable())
    assert "\x1b" not in hostile.text


def test_a_units_name_stays_text():
    situation = rule("A: squad 4-6-7 in G8\nask terrain G8")._asked.situation
    name = '"><b onload="x">&'

    assert Picture(picture(replace(situation, units=(replace(situation.units[0], name=name),)))).values(
        "data-unit"
    ) == [name]


def test_the_page_is_whole_in_itself(command):
    _, page, _ = command(STREET + "ask los F7 to I9  # over the top?", "run game.asl --html")
    tags = {tag for tag, _ in Markup(page).tags}

    assert {"svg", "details"} <= tags
    assert not tags & {"script", "link", "img"}
    assert re.findall(r'(?:src|href)="[^#]', page) == []
    assert "# over the top?" in page


@needs_shared
def test_the_page_holds_a_boards_art_once(command):
    page = command("board 1\nask terrain H7\nask terrain G9", f"run game.asl --html --boards {BOARDS}")[1]

    assert (page.count("base64,"), page.count("<use ")) == (1, 2)


@needs_shared
def test_a_changed_terrain_is_painted_within_its_printed_outline():
    shown = drawn("board 4\nssr 1: grain is brush\nask terrain W6")
    [brush] = [each for each in shown.root.findall(".//{*}path[@shape-rendering]") if each.get("fill") == "#c3d69a"]
    runs = [tuple(map(int, run)) for run in re.findall(r"M(\d+) (\d+)h1v(\d+)", brush.get("d"))]
    board = rule("board 4\nask terrain W6")._asked.situation.map.layout.placed[0].board

    painted = {board.codes[x * 645 + y] for x, top, length in runs for y in range(top, top + length)}

    assert painted == {24}  # VASL's code for grain
    assert "brush" in shown.texts


@needs_shared
def test_an_overlay_is_drawn_with_its_own_art():
    shown = drawn("board 4r\noverlay X13 on Q6-R6\nask terrain Q6")

    assert [address[:22] for address in shown.values("href")] == ["data:image/gif;base64,"] * 2
    assert shown.texts.count("2 floors") == 2
