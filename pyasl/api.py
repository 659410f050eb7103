"""From a script to its rulings."""

from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

from pyasl.asp.rulebase import RuleBase, rule_base
from pyasl.base.errors import Span
from pyasl.language.parser import parse
from pyasl.language.source import Source, from_text, read
from pyasl.map.model import board_folders
from pyasl.model.questions import Unruled
from pyasl.model.script import Ask, Script, Statement
from pyasl.model.situation import Situation
from pyasl.model.veil import Veil
from pyasl.referee import ruling, secrets
from pyasl.referee.house_rules.special import with_house_rules
from pyasl.referee.referee import revelations, rule_on

StrPath = str | PathLike[str]


class Ruling(ruling.Ruling):
    """The answer to one question of a script."""

    def _repr_html_(self) -> str:
        """Return the ruling with its picture, as Jupyter shows it."""
        from pyasl.render.html import fragment

        return fragment(self)


def run(text: str, *, name: str = "<text>", boards: StrPath | None = None, side: str | None = None) -> list[Ruling]:
    """Return a ruling for each question in a script. Raise InputError, with all its mistakes, if it has any."""
    return run_source(from_text(name, text), boards, side)


def run_file(path: StrPath, *, boards: StrPath | None = None, side: str | None = None) -> list[Ruling]:
    """Return a ruling for each question in a `.asl` file. `boards` is a folder; `side` is a nation."""
    return run_source(read(path), boards, side)


def run_source(
    source: Source,
    boards: StrPath | None,
    side: str | None = None,
    *,
    interpretations: bool = True,
    house_rules: bool = True,
    seed: str | None = None,
) -> list[Ruling]:
    """Return a ruling for each question in a script that has been read."""
    rules = rule_base() if interpretations else rule_base(False)
    with secrets.discretion(source, side, rules):
        script, side = _script(source, boards, side, rules, house_rules, seed)
        return [Ruling(**vars(each)) for each in rule_on(script, rules, side, house_rules=house_rules)]


def final_situation(
    source: Source, boards: StrPath | None, side: str | None = None, *, house_rules: bool = True
) -> Situation:
    """Return the situation that a script's last case leaves, as the side knows it."""
    # The referee shows a situation only to a question, so one is put at the very end.
    closing = Ask(Unruled("draw"), "", (), None, Span(source.text.count("\n") + 1, 1, 1))
    with secrets.discretion(source, side, rule_base()):
        script, side = _script(source, boards, side, rule_base(), house_rules)
        last = [replace(case, statements=(*case.statements, closing)) for case in script.cases[-1:]]
        asked = rule_on(replace(script, cases=(*script.cases[:-1], *last)), rule_base(), side, house_rules=house_rules)[
            -1
        ]._asked
    assert asked
    return asked.situation


def _script(
    source: Source,
    boards: StrPath | None,
    side: str | None,
    rules: RuleBase,
    house_rules: bool,
    seed: str | None = None,
) -> tuple[Script, str | None]:
    """Return a script as a side may read it, and that side's nation."""
    folders = board_folders(None if boards is None else Path(boards))
    if side is None:
        return _seeded(parse(source, folders), seed), None
    side = secrets.nation(source, side)
    secret = secrets.secret_lines(source, side, rules)
    veil = Veil(frozenset(line.number for line in secret))
    script, in_view = _seeded(parse(source, folders, veil), seed), veil.over(source).casefold()
    # A line may name a hidden unit once a `do` has revealed it, so each revelation means reading the script again.
    if any(line.name and line.name in in_view for line in secret):
        ready = partial(with_house_rules, allowed=house_rules)
        while (lifted := {**revelations(ready(script), rules, side), **veil.lifted}) != veil.lifted:
            veil = Veil(veil.lines, lifted)
            script = _seeded(parse(source, folders, veil), seed)
    return script, side


def _seeded(script: Script, seed: str | None) -> Script:
    """Return the script with any roll that a `do` lacks to be made from this seed."""

    def seeded(each: Statement) -> Statement:
        return replace(each, roll=replace(each.roll, seed=seed)) if isinstance(each, Ask) and each.roll else each

    cases = (replace(case, statements=tuple(map(seeded, case.statements))) for case in script.cases)
    return script if seed is None else replace(script, cases=tuple(cases))
