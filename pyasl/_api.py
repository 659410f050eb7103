"""From a script to its rulings."""

from functools import partial
from os import PathLike
from pathlib import Path

from pyasl._ruling import Ruling
from pyasl.engine import secrets
from pyasl.engine.referee import revelations, rule_on
from pyasl.engine.rulebase import rule_base
from pyasl.engine.special import with_house_rules
from pyasl.language.parser import parse
from pyasl.language.source import Source, from_text, read
from pyasl.language.veil import Veil
from pyasl.map.model import board_folders

StrPath = str | PathLike[str]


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
) -> list[Ruling]:
    """Return a ruling for each question in a script that has been read."""
    folders, rules = (
        board_folders(None if boards is None else Path(boards)),
        rule_base() if interpretations else rule_base(False),
    )
    if side is None:
        return rule_on(parse(source, folders), rules, house_rules=house_rules)
    side = secrets.nation(source, side)
    secret = secrets.secret_lines(source, side, rules)
    veil = Veil(frozenset(line.number for line in secret))
    script, in_view = parse(source, folders, veil), veil.over(source).casefold()
    # A line may name a hidden unit once a `do` has revealed it, so each revelation means reading the script again.
    if any(line.name and line.name in in_view for line in secret):
        ready = partial(with_house_rules, allowed=house_rules)
        while (lifted := {**revelations(ready(script), rules, side), **veil.lifted}) != veil.lifted:
            veil = Veil(veil.lines, lifted)
            script = parse(source, folders, veil)
    return rule_on(script, rules, side, house_rules=house_rules)
