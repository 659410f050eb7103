"""Every sample in the README and the docs runs, and gives what it shows."""

import doctest
import re
import shlex
import textwrap

import coverage_page
import pytest
from support import ROOT, failures, rulings

from pyasl.cli.main import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def samples(language, pages=PAGES):
    return [
        pytest.param(textwrap.dedent(block), id=f"{page.name}-{number}")
        for page in pages
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)^ *```", page.read_text("utf-8"), re.M | re.S))
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("script", samples("asl"))
def test_situation_runs(script):
    found = rulings(script)

    assert found
    assert failures(found) == []


@pytest.mark.parametrize("session", samples("pycon"))
def test_python_session_is_true(session):
    test = doctest.DocTestParser().get_doctest(session, {}, "sample", None, 0)

    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)

    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("session", samples("console"))
def test_command_prints_what_is_shown(session, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, _, shown = session.partition("\n")

    main(shlex.split(command.removeprefix("$ pyasl")))

    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("sample", samples("prolog", [ROOT / "docs" / "writing-rules.md"]))
def test_quoted_rules_are_in_the_rule_base(sample):
    lines = {line for path in (ROOT / "rules").rglob("*.lp") for line in path.read_text("utf-8").splitlines()}

    assert set(sample.splitlines()) <= lines


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8"))
    targets = [(page.parent / (name or page.name), anchor) for name, anchor in links]

    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors(path)] == []


def test_the_coverage_page_is_up_to_date():
    assert coverage_page.PAGE.read_text("utf-8") == coverage_page.page(), "run scripts/coverage_page.py"
