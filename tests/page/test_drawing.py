"""The tools, the text and the checker's findings, in a real browser."""

import re

from browsing import expect
from serving import STREET

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
PILLBOX = "german pillbox 1+3+5 in E5 facing E6-F5\n"


def drag(player, *hexes):
    first, *rest = [player.point(hex) for hex in hexes * 2][len(hexes) :]  # measured once all are in view
    if player.touch:
        screen = player.page.context.new_cdp_session(player.page)
        for kind, points in (("touchStart", [first]), *(("touchMove", [each]) for each in rest), ("touchEnd", [])):
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
            )
    else:
        player.page.mouse.move(*first)
        player.page.mouse.down()
        for each in rest:
            player.page.mouse.move(*each, steps=3)
        player.page.mouse.up()
    player.wait()


def held(player, job):
    """Hold back the next request for a job. Return a function that lets it go."""
    routes = []
    player.page.route(f"**/private/{job}", lambda route: routes.append(route), times=1)

    def release():
        while not routes:
            player.page.evaluate("new Promise(requestAnimationFrame)")
        routes[0].continue_()

    return release


def test_a_drag_draws_its_bends_once_and_undo_steps_back_along_a_road(player):
    player.start("Blank sketch")
    player.tool("Woods")
    player.click("F4")
    release = held(player, "click")
    player.page.mouse.click(*player.point("H4"))
    player.page.locator("#undo").click()  # before the reply
    release()
    player.wait()
    assert player.text == "woods F4\n"

    player.click("F4")
    expect(player.page.locator("#notice")).to_contain_text("there already")
    drag(player, "E5", "E7", "G8")
    player.tool("Road")
    drag(player, "H4", "H6", "H7", "H6", "J7")
    for hex in ("G3", "G4", "G5"):
        player.click(hex)
    player.press("Undo")
    for hex in ("G5", "G6", "G6"):
        player.click(hex)
    for tool in ("Wall", "Roadblock"):
        player.tool(tool)
        player.click("G4", "G5")
        player.click("G5", "G4")

    assert player.text.splitlines() == [
        "woods F4",
        "woods E5 E6 E7 F7 G8",
        "road H4 H5 H6 I7 J7",
        "road G3 G4 G5 G6",
        "wall G4-G5",
        "roadblock G4-G5",
    ]


def test_a_click_means_the_pillbox_that_it_hits_and_each_end_has_its_level(player):
    player.type(PILLBOX + "stone building H5 levels 2\n")
    player.tool("What is here?")
    player.click("E5")
    expect(player.verdict).to_contain_text("pillbox E5 is pillbox")
    player.click("E5", "E4")
    expect(player.verdict).to_contain_text("E5 is Open Ground")

    player.tool("LOS and TEM")
    player.page.locator("#level").select_option("level 1")
    drag(player, "H5", "H7")
    assert "ask los H5 level 1 to H7 " in player.text
    player.page.locator("#level").select_option("")
    drag(player, "E7", "E5")
    assert "ask tem pillbox E5 from E7 " in player.text

    player.tool("Squad")
    player.click("E5")
    assert "Squad: german squad 4-6-7 in pillbox E5\n" in player.text

    # B30.4: it costs 1 MF to go in, beyond the 1 MF for the hex.
    player.type(PILLBOX + "A: german squad 4-6-7 in E4\n")
    player.tool("Play")
    player.counter("A")
    player.press("Move", "#menu")
    player.click("E5")
    player.click("E5")
    expect(player.verdict).to_contain_text("A can move to pillbox E5 for 2")


def test_the_blockhouse_s_buttons_and_erase_leave_the_past_alone(player):
    past = "map arnhem\nblockhouse destroyed\nA: german squad 4-6-7 in R20 level 1\ndo move A to R21 level 1\n"
    player.type(past)
    player.press("standing")
    expect(player.page.locator("#notice")).to_contain_text("Play has gone on")
    player.tool("Erase")
    player.counter("A")
    assert player.text == past + "now A is eliminated\n"

    player.type("map arnhem\n")
    player.tool("Squad")
    player.click("R21")
    player.press("destroyed")
    expect(player.page.locator("#notice")).to_contain_text("Squad would be left inside")
    assert player.text == "map arnhem\nSquad: german squad 4-6-7 in blockhouse\n"


def test_clear_leaves_out_the_broken_and_a_key_aims_at_a_roadblock(player):
    setup = "ask setup squad 4-6-7 in H7\n"
    player.type(STREET + "Squad: german squad 4-6-7 in H8\nB: german squad 4-6-7 in H8 broken\n" + setup)
    player.tool("Clear")
    player.click("H8", "G8")
    assert "ask clear roadblock G8-H8 by Squad  #" in player.text

    player.tool("Erase")
    player.counter("Squad")
    assert player.text == STREET + "B: german squad 4-6-7 in H8 broken\n" + setup

    player.tool("Play")
    player.counter("Tank")
    player.press("Fire", "#menu")
    player.page.locator("#map").focus()
    player.keys("3")  # the third hexside of G8 is its south-east one
    assert "ask fire Tank at roadblock G8-H8" in player.text


def test_tab_keeps_the_ruling_and_quick_typing_can_be_undone(player):
    player.unfold("writing")
    player.press("On in the log")
    player.page.locator("#writing > summary").focus()
    player.keys("Tab", "End")
    expect(player.page.locator("#text")).to_be_focused()
    expect(player.verdict).to_have_text(re.compile("^ILLEGAL"))

    # With its timers stopped, the page sees no pause in the typing.
    before = player.text
    player.page.evaluate("() => { window.setTimeout = () => 1 }")
    for letter in "xy":
        player.page.keyboard.press(letter)
        expect(player.page.locator("#undo")).to_be_enabled()
        player.page.keyboard.press("Control+z")
        expect(player.page.locator("#text")).to_have_value(before)


def test_findings_are_marked_old_once_the_text_changes(player):
    old = player.page.get_by_text("Out of date")
    player.type("woods C3\nroadblock C3-C4\n")
    player.type("woods C3\n")
    release = held(player, "check")
    player.press("Check")
    player.press("Undo")
    release()
    expect(player.page.locator("#findings")).to_contain_text("No findings")
    expect(old).to_be_visible()
    player.press("Redo")
    expect(old).to_be_hidden()
    player.start("Blank sketch")
    expect(player.page.locator("#findings")).to_be_hidden()


def test_on_a_phone_a_finger_draws_and_hints_and_mistakes_are_in_sight(visit, server):
    player = visit(server, **PHONE)
    player.start("Blank sketch")
    player.tool("Woods")
    drag(player, "F4", "F6", "H7")
    expect(player.page.locator("#text")).to_have_value("woods F4 F5 F6 G7 H7\n")

    for tool in ("Tank", "Wall", "LOS and TEM"):
        player.tool(tool)
        assert player.page.locator("#guide").evaluate(
            "bar => bar.scrollHeight <= bar.clientHeight && bar.scrollWidth <= bar.clientWidth"
        )

    player.type("road C5 E6\n")
    player.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(player.page.locator("#mistake")).to_contain_text("Line 1: The road is broken")
    expect(player.page.locator("#mistake")).to_be_in_viewport(ratio=1)
    player.keys("Control+s")
    expect(player.page.locator("#notice")).not_to_be_empty()
    expect(player.page.locator("#notice")).to_be_in_viewport(ratio=1)
