"""Counters, the unit list, the key, Share, Save and following a file, in a real Chromium."""

import io

import pytest
from browsing import expect
from games import game, hidden, unit
from PIL import Image
from serving import serving
from support import BOARDS, SHARED, needs_shared

STACKED = """woods C4
Tank: german tank mp 14 in C3 facing D2-D3
A: german squad 4-6-7 in C3, pinned
Far: finnish squad 6-4-8 in EE9, concealed
Lurker: russian squad 6-2-8 in D4 hidden
ask los C3 to C6
"""


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return download.value.path().read_bytes()


def test_a_stack_fans_out_its_arrow_shows_and_the_key_stays_in_sight(player):
    page = player.page
    player.type(STACKED)
    page.locator('#map [data-unit="A"]').hover()
    expect(page.locator("#fan [data-face]")).to_have_count(2)
    assert page.locator('#fan [data-face="A"] > rect').bounding_box()["width"] > 50
    page.locator("h1").hover()
    expect(page.locator("#fan")).to_have_count(0)

    arrow, squad = (page.locator(f"#map {each}").bounding_box() for each in ("[data-arrow]", '[data-unit="A"] > rect'))
    assert arrow["x"] + arrow["width"] / 2 > squad["x"] + squad["width"]

    for _ in range(4):
        player.press("Zoom in")
    for meaning in ("woods", "pinned", "concealed"):
        expect(page.locator("#key li", has_text=meaning)).to_be_in_viewport()


def test_each_way_to_share_takes_one_click_and_tells_no_secret(visit, server):
    player = visit(server, permissions=["clipboard-read", "clipboard-write"])
    player.type(STACKED)
    player.press("Copy post")
    post, page = player.page.evaluate("navigator.clipboard.readText()"), downloaded(player, "Page").decode()
    first = Image.open(io.BytesIO(downloaded(player, "PNG")))

    assert all(player.verdict.inner_text() in each and "Lurker" not in each for each in (post, page))
    assert first.width > 1000
    assert len(first.getcolors(1 << 24)) > 100

    player.type(STACKED.replace("6-2-8 in D4", "4-4-7 in B5"))
    assert Image.open(io.BytesIO(downloaded(player, "PNG"))).tobytes() == first.tobytes()


@needs_shared
@pytest.mark.parametrize("width", [1366, 390])
def test_a_saved_game_can_be_read_and_the_list_finds_a_counter(visit, server, width):
    player = visit(server, viewport={"width": width, "height": 900})
    page = player.page
    page.locator("#file").set_input_files(SHARED / "vasl" / "saves" / "midgame.vsav")
    page.get_by_label("The side", exact=True).select_option(label="the Finnish side's")
    player.press("Open the game")
    pinned = page.locator('#map [data-stack] > [data-unit]:has([data-marker="pinned"])')
    expect(pinned).to_have_count(1)
    expect(page.locator('#map [data-unit] [data-marker="concealed"]').first).to_be_attached()
    assert pinned.locator("> rect").bounding_box()["width"] > 24
    if width > 390:
        expect(page.locator("#roster summary")).not_to_contain_text("out of view")

    player.unfold("roster")
    page.get_by_label("Find a unit").fill("russian 37L")
    page.locator("#units button").click()
    found = page.locator('#map [data-stack] > [data-unit="Gun1"] > rect').first
    expect(found).to_be_in_viewport(ratio=1)
    assert found.bounding_box()["width"] >= 34
    assert page.evaluate("document.documentElement.scrollWidth") == width


@needs_shared
def test_only_boards_that_load_are_offered(player):
    offered = player.page.locator("#choose option").all_inner_texts()

    assert "Board 24" in offered
    assert not {"Board 25", "Board ABTF"} & set(offered)  # neither has LOS data


@needs_shared
def test_a_new_save_is_offered_once_it_is_whole_and_no_work_is_lost(visit, tmp_path):
    served, moved = tmp_path / "game.vsav", game(("C5", unit("4-6-7 1sq")))
    served.write_bytes(game(("C3", unit("4-6-7 1sq"))))
    with serving(served, "--boards", BOARDS) as playing:
        player = visit(playing)
        player.type(player.text + "woods D4\n")
        served.write_bytes(moved[: len(moved) // 2])
        player.page.reload()
        player.wait()
        assert player.text.endswith("woods D4\n")

        served.write_bytes(moved)
        expect(player.page.locator("#offer-follow")).to_contain_text("saved again")
        assert "in C3" in player.text
        player.press("Show the new position")
        assert "in C5" in player.text
        player.press("Back to game.asl")
        assert player.text.endswith("woods D4\n")


def test_a_new_file_is_made_once_by_a_double_click_and_a_mistyped_folder_is_named(visit, tmp_path):
    served = tmp_path / "new.asl"
    with serving(served, "--boards", tmp_path / "baords") as editing:
        player = visit(editing)
        page, saves = player.page, []
        expect(page.locator("#offers")).to_contain_text("baords is not a folder")
        page.on("request", lambda request: request.url.endswith("/save") and saves.append(request))
        player.start("Arnhem bridge")
        page.get_by_role("button", name="Save", exact=True).dblclick(delay=60)

        expect(page.get_by_role("alert")).to_have_text("Saved new.asl.")
        assert (served.read_text(), len(saves)) == ("map arnhem\n", 1)


def test_an_opened_file_is_saved_with_its_own_bytes_and_the_page_says_where(player):
    typed = "# \u201cMine\u201d\r\nroadblock\tG8\u2013H8\r\n".encode()
    player.page.locator("#file").set_input_files({"name": "mine.asl", "mimeType": "text/plain", "buffer": typed})
    expect(player.page.locator("#name")).to_have_text("mine.asl")
    player.wait()
    assert downloaded(player, "Save") == typed

    player.type("woods C3\n")
    assert downloaded(player, "Save") == b"woods C3\n"
    expect(player.page.get_by_role("alert")).to_contain_text("downloads, and the file that you opened is unchanged")


@needs_shared
def test_a_save_is_read_again_for_the_side_that_is_chosen(visit, tmp_path):
    served = tmp_path / "game.vsav"
    lurking = (("D4", unit("5-2-7 sq", "ru", hidden("red"))), ("F4", unit("8-3-8 Esq", "ge", hidden("blue"))))
    served.write_bytes(game(("C3", unit("4-6-7 1sq")), ("C8", unit("4-4-7 1sq", "ru")), *lurking))
    with serving(served, "--boards", BOARDS) as playing:
        player = visit(playing)
        assert "D4" not in player.text

        player.page.locator("#viewing").select_option("russian")
        player.press("Read it again")

        assert "5-2-7 in D4" in player.text
        assert "8-3-8" not in player.text
