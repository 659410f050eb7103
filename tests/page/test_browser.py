"""The page in a real browser: its tools, its text and its files."""

import re

import pytest
from browsing import Player, expect
from games import game, unit
from serving import SLOW, STREET, serving
from support import BOARDS, SHARED, needs_shared


@pytest.mark.thorough
def test_the_b29_4_example_is_built_refused_cleared_and_opened_by_clicking(player):
    player.start("Blank sketch")
    player.tool("Road")
    for hex in ("F7", "G8", "H8", "I9"):
        player.click(hex)
    for tool, *where in (("Wood bldg", "H7"), ("Woods", "G9"), ("Roadblock", "G8", "H8"), ("Tank", "G7", "G8", "H7")):
        player.tool(tool)
        player.click(*where)
    assert player.text.splitlines() == [
        "road F7 G8 H8 I9",
        "wooden building H7",
        "woods G9",
        "roadblock G8-H8",
        "Tank: german tank mp 14 in G7 facing G8-H7 with gun 75",
    ]

    # B29.4: a vehicle may Bypass H7 as far as the roadblock's vertex, but cross neither that nor its hexside.
    player.tool("Play")
    player.click("G7")
    expect(player.verdict).to_contain_text("MOVES: Tank")
    player.press("Bypass")
    player.click("H7", "G8")
    expect(player.verdict).to_have_text(re.compile("^LEGAL"))
    player.click("H7", "H8")
    expect(player.verdict).to_have_text(re.compile("^ILLEGAL"))
    player.press("Bypass")
    for hex in ("G7", "G8", "H8"):
        player.click(hex)
    expect(player.verdict).to_have_text(
        "ILLEGAL: Tank cannot enter H8: the roadblock's hexside, G8-H8, is closed to every vehicle (B29.4)."
    )
    for words in ("B29.4", "Legal if"):
        expect(player.ruling).to_contain_text(words)

    # B24.7, B24.76: a Clearance DR of 2 removes it.
    player.tool("Squad")
    player.click("H8")
    player.tool("Clear")
    player.click("H8", "G8")
    player.press("Carry it out")
    player.roll(1, 1)
    assert player.text.endswith("do clear roadblock G8-H8 by Squad rolling 1+1\n")
    expect(player.page.locator('[data-counter="roadblock"]')).to_have_count(0)
    player.tool("Play")
    for where in (("G7",), ("G8",), ("H8", "I9")):
        player.click(*where)
    expect(player.verdict).to_have_text(re.compile("^LEGAL: Tank can move to H8"))


def test_the_blockhouse_goes_through_its_three_states(player):
    player.start("Arnhem bridge")
    player.tool("What is here?")
    player.click("R21")
    blockhouse = player.page.locator('#map [data-counter="blockhouse"]')
    expect(blockhouse).to_have_count(1)

    # R5.2: it leaves stone rubble on the bridge. R5.22: once that is cleared, only an entry cost remains.
    player.press("destroyed")
    expect(player.verdict).to_contain_text("R21 level 1 is stone rubble")
    expect(player.ruling).to_contain_text("R5.2")
    expect(blockhouse).to_have_count(0)
    player.press("cleared")
    expect(player.verdict).not_to_contain_text("stone rubble")
    expect(player.page.get_by_role("button", name="cleared")).to_have_attribute("aria-pressed", "true")
    assert player.text.startswith("map arnhem\nblockhouse cleared\nask ")
    player.press("standing")
    expect(blockhouse).to_have_count(1)


def test_the_first_sight_is_a_ruling_and_a_drag_gives_los_and_tem(player):
    expect(player.verdict).to_have_text(re.compile("^LEGAL"))
    player.press("On in the log")
    expect(player.verdict).to_have_text(re.compile("^ILLEGAL"))

    player.page.mouse.move(*player.point("F7"))
    player.page.mouse.down()
    player.page.mouse.move(*player.point("H8"))
    player.page.mouse.up()

    # B29.2, B9.3: a roadblock is a wall, which a LOS can cross into the hex behind it, for +2.
    expect(player.page.locator("#rulings h2")).to_have_text([re.compile("^CLEAR"), re.compile(r"^TEM \+2")])


def test_a_mistake_is_marked_and_work_survives_a_reload_and_can_be_undone(player):
    example = player.text
    player.type("road C5 E6\n")
    expect(player.page.locator("#marks mark")).to_have_text("E6")
    expect(player.page.locator("#problems")).to_contain_text("C5 and E6 do not touch")
    player.press("Undo")
    assert player.text == example

    player.type(STREET + "ask move Tank to H8")
    player.page.reload()
    expect(player.verdict).to_have_text(re.compile("^ILLEGAL"))
    assert player.text == STREET + "ask move Tank to H8"


def test_a_player_s_words_stay_text(player):
    player.type("case \"<img src=x class=mine>\"\nO'Hara: squad in C3 # <img class=mine>\nask moves O'Hara")

    expect(player.ruling).to_contain_text("<img src=x class=mine>")
    expect(player.page.locator(".mine")).to_have_count(0)


def test_the_keyboard_is_enough(player):
    player.type("A: german squad 4-6-7 in G6\n")
    player.press("Tools")
    player.press("Fit")
    player.page.get_by_role("radio", name="Wall").focus()
    player.keys("Space", "Tab", "Tab")
    expect(player.page.locator("#where")).to_have_text("G6, A")
    player.keys("Enter", "ArrowRight", "Enter")
    assert player.text.endswith("wall G6-H6\n")

    player.page.get_by_role("radio", name="Play", exact=True).focus()
    player.keys("Space", "Tab", "Tab", "ArrowLeft", "Enter", "ArrowRight", "Enter")

    # B9.4: a wall costs Infantry one more MF.
    expect(player.verdict).to_contain_text("A can move to H6 for 2")


def test_a_phone_needs_no_sideways_scrolling_and_taps_do_for_a_drag(visit, server):
    player = visit(server, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    player.tool("LOS and TEM")
    for hex in ("F7", "H8"):
        player.page.touchscreen.tap(*player.point(hex))

    expect(player.verdict).to_have_text(re.compile("^CLEAR"))
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_slow_question_can_be_stopped(player):
    player.page.locator("#text").evaluate(
        "(area, text) => { area.value = text; area.dispatchEvent(new Event('input')) }", SLOW
    )
    player.press("Stop")
    player.start("Tank at a roadblock")

    expect(player.verdict).to_have_text(re.compile("^ILLEGAL"))


@pytest.mark.thorough
def test_a_witness_of_the_checker_opens(player):
    player.type("ssr 5: no bypass\nssr 6: tank may bypass woods\n")
    player.press("Check")
    player.press("Open witness")

    expect(player.verdict).to_have_text(re.compile("^CONFLICT: SSR5 and SSR6"))
    player.page.reload()
    player.press("Back to b29_4_example.asl")
    assert player.text.startswith("ssr 5")


def test_the_served_file_is_saved_and_another_is_downloaded(visit, tmp_path):
    served, other = tmp_path / "served.asl", tmp_path / "other.asl"
    served.write_text(STREET)
    other.write_text("woods C3\n", encoding="utf-16")
    with serving(served) as editing:
        player = visit(editing)
        player.tool("Woods")
        player.click("G9")
        player.press("Save")
        expect(player.page.get_by_role("alert")).to_have_text("Saved served.asl.")

        player.page.locator("#file").set_input_files(other)
        expect(player.page.locator("#text")).to_have_value("woods C3\n")
        with player.page.expect_download() as download:
            player.press("Save")

        assert download.value.path().read_bytes() == other.read_bytes()
        assert served.read_text() == STREET + "woods G9\n"


@pytest.mark.thorough
def test_the_menu_gives_the_served_file_as_it_is_now_and_no_unsaved_work_is_lost(visit, tmp_path):
    served = tmp_path / "mine.asl"
    served.write_text("woods C3\n")
    with serving(served) as editing:
        player = visit(editing)
        page, notice = player.page, player.page.get_by_role("alert")
        player.type("woods C3 C4\n")
        player.press("Save")
        expect(notice).to_have_text("Saved mine.asl.")
        player.start("Blank sketch")
        player.start("mine.asl")
        assert player.text == "woods C3 C4\n"

        player.type("woods C3 C4 C5\n")
        player.start("Blank sketch")
        player.type("brush D4\n")
        page.locator("#file").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"grain E5\n"})
        expect(page.locator("#text")).to_have_value("grain E5\n")
        page.reload()
        player.press("Back to sketch.asl")
        assert player.text == "brush D4\n"
        player.press("Back to mine.asl")
        assert player.text == "woods C3 C4 C5\n"

        # A second tab takes the work further, and each tab's text is kept.
        second = Player(page.context.new_page())
        second.page.goto(editing.address)
        second.wait()
        assert second.text == player.text
        second.type("woods H8\n")
        second.page.close()
        player.press("Save")
        expect(notice).to_have_text("Saved mine.asl.")
        assert served.read_text() == "woods C3 C4 C5\n"
        player.press("Back to mine.asl")
        assert player.text == "woods H8\n"

        # It was made from the file as it stood before that Save, so saving it asks first.
        page.once("dialog", lambda dialog: dialog.dismiss())
        player.press("Save")
        expect(notice).to_have_text("mine.asl was not saved.")
        assert served.read_text() == "woods C3 C4 C5\n"


@needs_shared
@pytest.mark.thorough
def test_a_saved_game_that_was_replaced_is_shown_as_it_is_now(visit, tmp_path):
    served = tmp_path / "game.vsav"
    served.write_bytes(game(("C3", unit("4-6-7 1sq"))))
    with serving(served, "--boards", BOARDS) as playing:
        player = visit(playing)
        player.type(player.text + "woods D4\n")
        served.write_bytes(game(("C5", unit("4-6-7 1sq"))))
        player.page.reload()
        player.wait()

        assert "in C5" in player.text
        expect(player.page.get_by_role("alert")).to_contain_text("game.vsav has changed")
        player.press("Back to game.asl")
        assert player.text.endswith("woods D4\n")


@needs_shared
@pytest.mark.thorough
def test_a_board_and_a_saved_game_open(player):
    player.start("Board 1")
    player.click("H7")
    expect(player.verdict).to_contain_text("wooden building")

    player.page.locator("#file").set_input_files(SHARED / "vasl" / "saves" / "midgame.vsav")
    player.press("Open the game")
    expect(player.page.locator("#text")).to_have_value(re.compile("A VASL game as an onlooker sees it"))
