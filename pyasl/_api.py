"""From a script to its rulings."""

from os import PathLike
from pathlib import Path

from pyasl._ruling import Ruling
from pyasl.engine.referee import rule_on
from pyasl.engine.rulebase import rule_base
from pyasl.language.parser import parse
from pyasl.language.source import Source, from_text, read
from pyasl.map.model import board_folders

StrPath = str | PathLike[str]


def run(text: str, *, name: str = "<text>", boards: StrPath | None = None) -> list[Ruling]:
    """Return a ruling for each question in a script. Raise InputError, with all its mistakes, if it has any."""
    return run_source(from_text(name, text), boards)


def run_file(path: StrPath, *, boards: StrPath | None = None) -> list[Ruling]:
    """Return a ruling for each question in a `.asl` file. `boards` is a folder of VASL boards."""
    return run_source(read(path), boards)


def run_source(source: Source, boards: StrPath | None) -> list[Ruling]:
    """Return a ruling for each question in a script that has been read."""
    return rule_on(parse(source, board_folders(None if boards is None else Path(boards))), rule_base())
