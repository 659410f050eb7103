"""House rules, their guards, and the `rule` command."""

import pytest

import pyasl
from pyasl.api import run_source
from pyasl.cli.main import main
from pyasl.language.source import from_text
from pyasl.referee.house_rules import house

RULE = 'rule(1, "Thick {trees}").\n'


def ruled(folder, rules, script="orchard D4\nask tem D4 from D2"):
    (folder / "house.lp").write_text(rules, "utf-8")
    (folder / "game.asl").write_text(f'rules "house.lp"\n{script}', "utf-8")
    return pyasl.run_file(folder / "game.asl")[-1]


def test_a_house_rule_is_cited_in_its_own_words(tmp_path):
    ruling = ruled(tmp_path, RULE + 'tem(1, orchard, 2, Hex) :- adjacent("D3", Hex). % #include')

    assert (ruling.answer["tem"], ruling.overridden) == (2, ("B14.3",))
    assert "Thick {trees}." in pyasl.to_text(ruling)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('#include "other.lp".', "house.lp:2:1: error: #include is not allowed"),
        ("#script (python)\n#end.", "#script is not allowed"),
        ("tem(1, woods, @f(1), everywhere).", "@ calls"),
        ("#external a.", "directives"),
        ("tem(1, woods", "house.lp:2:.*syntax error"),
        ("tem(1, woods, 1, Hex).", "house.lp:2:.*nothing gives Hex a value"),
        ("tem(1, woods, 1, Hex) :- terain(Hex, woods).", "did you mean terrain/2"),
        ("tem(1, woods, 1).", "did you mean tem/4"),
        ("tem(1, wods, 1, everywhere).", "did you mean woods"),
        ("tem(2, woods, 1, everywhere).", "there is no rule 2"),
        ('tem(1, woods, 1, "nowhere").', "not a place"),
        ("{ tem(1, woods, 1, everywhere) }.", "choice open"),
    ],
)
def test_a_faulty_file_is_explained(tmp_path, text, message):
    with pytest.raises(pyasl.InputError, match=message):
        ruled(tmp_path, RULE + text)


def test_a_rule_that_never_stops_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(house, "SECONDS", 1)

    with pytest.raises(pyasl.InputError, match="were stopped"):
        ruled(tmp_path, "p(0). p(X+1) :- p(X).")


def test_the_referee_can_refuse_files():
    with pytest.raises(pyasl.InputError, match="cannot be used here"):
        run_source(from_text("page", 'rules "house.lp"'), None, house_rules=False)


@pytest.mark.parametrize(("line", "message"), [("ssr 1 overrides ssr 9", "no SSR9"), ("ssr 1 overrides ssr 1", "loop")])
def test_a_faulty_override_is_an_error(line, message):
    with pytest.raises(pyasl.InputError, match=message):
        pyasl.run(f"ssr 1: no bypass\n{line}")


def test_without_interpretations_the_rulebook_clashes(tmp_path, capsys):
    (tmp_path / "a.asl").write_text("map arnhem\nask los blockhouse to R21")

    main(["run", "--no-interpretations", str(tmp_path / "a.asl")])

    assert capsys.readouterr().out.startswith("CONFLICT")


def test_a_condition_that_can_never_hold_is_shown_with_each_ruling(tmp_path):
    house = 'rule(1, "The \u201cold\u201d orchards are +2.").\ntem(1, orchard, 2, H) :- terrain(H, orchards).'
    (tmp_path / "house.lp").write_text(house, encoding="utf-8")
    (tmp_path / "a.asl").write_text('rules "house.lp"\norchard G8\nask tem G8 from G6')

    (ruling,) = pyasl.run_file(tmp_path / "a.asl")

    assert "house.lp, line 2: terrain is never orchards; did you mean orchard?" in pyasl.to_text(ruling)
