"""What is shared is the same whatever either side's secrets are."""

import pytest

from pyasl.page.jobs import run

PUBLIC = "woods E4\nA: german squad 4-6-7 in C3\nB: russian squad 4-4-7 in E4\n"
SECRETS = """# {plan}
Lurker: russian squad {russian} in {hex} hidden
Sniper: german leader {leader} in {hex} hidden  # {plan}
russian mines {mines} in {hex} hidden
Masked: russian squad {russian} in D4, concealed{gear}
Veiled: german squad {german} in C4, {cover}
ask los {hex} to C3
case "{plan}"
"""
ONE = {"plan": "ambush", "russian": "6-2-8", "hex": "D2", "leader": "9-2", "mines": 6, "gear": ", with hmg"}
ONE |= {"german": "8-3-8", "cover": "concealed"}
OTHER = {"plan": "feint", "russian": "4-2-6", "hex": "Z9", "leader": "7-0", "mines": 12, "gear": ""}
OTHER |= {"german": "4-3-6", "cover": "dummy"}


def share(text, form="post"):
    return run("share", (), {"text": text, "caret": text.count("\n"), "form": form})


@pytest.mark.parametrize("form", ["post", "picture", "page"])
@pytest.mark.parametrize("question", ["los A to B", "move A to D2"])
def test_no_secret_of_either_side_changes_what_is_shared(form, question):
    one, other = (share(f"{PUBLIC}{SECRETS.format(**each)}ask {question}\n", form)["parts"] for each in (ONE, OTHER))

    assert one == other
    assert question in one[0]
    assert not [word for word in ("Lurker", "Sniper", "6-2-8", "8-3-8", "HMG", "ambush") if word in one[0]]


def test_the_player_is_told_if_a_secret_changed_the_ruling():
    assert share(PUBLIC + "Veiled: german squad 8-3-8 in C4, concealed\nask fire Veiled at B\n")["differ"]
    assert not share(PUBLIC + "ask fire A at B\n")["differ"]


@pytest.mark.parametrize("question", ["los Lurker to A", "setup russian mines 6 in D2 hidden"])
def test_a_question_that_is_itself_a_secret_is_not_shared(question):
    reply = share(f"{PUBLIC}Lurker: russian squad 6-2-8 in D2 hidden\nask {question}\n")

    assert list(reply) == ["error"]
    assert "cannot be shared" in reply["error"]


@pytest.mark.parametrize("form", ["post", "picture"])
@pytest.mark.parametrize("later", ["", "ask los Lurker to A\n"])
def test_a_shot_from_hiding_can_be_shared_and_so_can_what_follows(form, later):
    hidden = "Lurker: russian squad 6-2-8 in D2 hidden\nOther: russian squad 5-2-7 in D3 hidden\n"
    (part,) = share(f"{PUBLIC}{hidden}do fire Lurker at A rolling 11\n{later}", form)["parts"]

    assert ("los Lurker to A" if later else "fire Lurker at A") in part
    assert "NOT COVERED" not in part
    assert "5-2-7" not in part


@pytest.mark.parametrize("action", ["", "do move A to C4\n"])
def test_nothing_tells_whether_anything_is_hidden(action):
    lines = ("Lurker: russian squad 6-2-8 in Z9 hidden", "")
    one, other = (share(f"{PUBLIC}{line}\n{action}ask los A to B\n", "page")["parts"] for line in lines)

    assert one == other


def test_a_post_holds_the_statements_in_plain_view_for_others_to_run():
    (post,) = share(
        f"# my plan\n{PUBLIC}russian mines 6 in D2 hidden\nask los C3 to Z9\nask los A to B  # then rush\n"
    )["parts"]

    assert f"```\n{PUBLIC}ask los A to B\n```" in post
    assert "Line 4: los A to B" in post
