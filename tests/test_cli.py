"""The command line, as a user meets it."""

import io
import json
import os
import subprocess
import sys

import pytest
from support import ROOT

import pyasl
from pyasl.cli.main import main

TANK = str(ROOT / "examples" / "tank_at_a_roadblock.asl")


@pytest.fixture
def run(capsys, monkeypatch):
    def call(*arguments, typed="", terminal=False):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        return main(["run", *arguments]), *capsys.readouterr()

    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    return call


def test_the_verdict_is_the_first_line(run):
    status, out, err = run(TANK)

    assert (status, err) == (0, "")
    assert out.splitlines()[0] == (
        "ILLEGAL: Tank cannot enter H8: the roadblock's hexside, G8-H8, is closed to every vehicle (B29.4)."
    )


def test_json_has_the_documented_fields(run):
    document = json.loads(run(TANK, "--json")[1])

    [ruling] = document["rulings"]
    assert document["format"] == 1
    assert (ruling["line"], ruling["question"], ruling["status"]) == (6, "move Tank to H8", "ruled")
    assert (ruling["answer"]["legal"], ruling["overridden"]) == (False, ["B9.4"])
    assert ruling["proof"]["because"][0]["overrides"][0]["source"] == "B9.4"


def test_why_nests_what_a_clause_rests_on_and_what_it_overrides(run):
    lines = run(TANK, "--why")[1].splitlines()

    proof = lines[lines.index("Proof") + 1 :]
    assert proof[0].startswith("  B29.4  ")
    assert proof[1].startswith("    B29.1  ")
    assert any(line.startswith("    overrides B9.4  ") for line in proof)


def test_a_failed_expectation_gives_status_1(run):
    status, out, _ = run("-", typed="ask los A1 to A3\nexpect range 3")

    assert status == 1
    assert "FAILED: line 2 expects range 3, but it is 2" in out


def test_every_mistake_is_reported_at_once_and_other_files_still_run(run):
    script = "wods G9\nroadblock D4-D5\nA: squad in A1\nask move A to A3\nask los A1 level 2 to A2"

    status, out, err = run("-", "missing.asl", TANK, typed=script)

    assert status == 2
    assert out.startswith("ILLEGAL")
    assert [line.split(":")[1] for line in err.splitlines() if line.startswith("<stdin>")] == ["1", "2", "4", "5"]
    assert "(B29.1)" in err
    assert "missing.asl: error: there is no such file" in err


def test_colour_is_only_for_a_terminal_that_wants_it(run, monkeypatch):
    assert "\x1b[" in run(TANK, terminal=True)[1]
    assert "\x1b[" not in run(TANK)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in run(TANK, terminal=True)[1]


def test_a_title_cannot_send_escape_codes_to_the_terminal(run):
    status, out, err = run("-", typed='case "\x1b[2J gone"\nask terrain A1')

    assert "gone" in out + err
    assert "\x1b" not in out + err
    assert status in (0, 2)


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_import_neither_clingo_nor_lark(flag):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pyasl", flag], capture_output=True, text=True, check=True
    )

    assert "pyasl" in done.stdout
    assert "clingo" not in done.stderr
    assert "lark" not in done.stderr


def test_names_survive_a_terminal_that_cannot_show_them():
    done = subprocess.run(
        [sys.executable, "-m", "pyasl", "run", "-"],
        input="Jäger: german squad in A1\nask move Jäger to A2".encode(),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )

    assert done.stdout.startswith(rb"LEGAL: J\xe4ger can move")


def test_the_public_api_is_what_it_lists():
    assert all(getattr(pyasl, name) for name in pyasl.__all__)
    assert not hasattr(pyasl, "solve")
