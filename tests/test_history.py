"""After a `do`, a ruling cites the event that it rests on."""

import pyasl

SHELLED = "map arnhem\nA: british squad 4-5-7 in blockhouse\ndo fire oba 150 at blockhouse rolling 2\n"
CLEARED = """road G7 G8 H8 I9
roadblock G8-H8
A: squad in G8
do clear roadblock G8-H8 by A rolling 2
"""


def history(text):
    return " ".join(pyasl.to_text(pyasl.run(text)[-1], why=True).partition("History")[2].partition("\n\n")[0].split())


def test_the_rubble_cites_the_shell():
    told = history(SHELLED + "ask tem R21 level 1 from R18 level 1")

    assert "destroyed since line 3" in told
    assert "Critical Hit by 150mm" in told
    assert "B30.92" in told


def test_an_open_road_cites_the_clearance():
    assert "gone since line 4" in history(CLEARED + "ask move A to H8")


def test_a_ruling_that_does_not_rest_on_the_event_leaves_it_out():
    assert history(SHELLED + "ask los R15 level 1 to R18 level 1") == ""
    assert history(CLEARED + "ask move A to G7") == ""


def test_a_stated_state_has_no_history():
    assert history(SHELLED + "blockhouse cleared\nask terrain R21 level 1") == ""
