"""`pyasl run`: rule on the questions in situation files."""

import argparse
import glob
import os
import sys

from pyasl.api import run_source
from pyasl.base import progress
from pyasl.base.errors import InputError
from pyasl.cli import BAD_INPUT
from pyasl.cli.opening import is_saved_game, situation
from pyasl.cli.terminal import wants_color
from pyasl.referee.ruling import Ruling
from pyasl.render.data import to_json
from pyasl.render.sharing import Report
from pyasl.render.text import to_text

_FAILED_EXPECTATION = 1


def main(options: argparse.Namespace) -> int:
    """Return the exit status."""
    with progress.shown():
        reports, errors = _ruled(options)
        rulings = [ruling for report in reports for ruling in report.rulings]
        progress.note("writing the rulings")
        text = _written(options, reports, rulings) if rulings or (options.json and not errors) else None
    if text is not None:
        print(text)
    elif not errors and all(map(is_saved_game, options.files)):
        print('pyasl: imported, with no questions. Ask one: pyasl ask GAME.vsav "los F7 to I9"', file=sys.stderr)
    elif not errors:
        print("pyasl: no mistakes, and no questions. Add one, such as: ask los F7 to I9", file=sys.stderr)
    if errors:
        print("\n\n".join(errors), file=sys.stderr)
        return BAD_INPUT
    return _FAILED_EXPECTATION if any(ruling.failures for ruling in rulings) else 0


def _ruled(options: argparse.Namespace) -> tuple[list[Report], list[str]]:
    reports, errors = [], []
    for name in (each for typed in options.files for each in _expanded(typed)):
        try:
            source = situation(name, options.boards, options.side)
            found = run_source(
                source, options.boards, options.side, interpretations=not options.no_interpretations, seed=options.roll
            )
            reports.append(Report(source, found, options.side))
        except InputError as error:
            errors.append(str(error))
    return reports, errors


def _expanded(name: str) -> list[str]:
    """Return the files that a name with wildcards means, since Windows leaves that to the program."""
    wild = ("*" in name or "?" in name) and not os.path.lexists(name)
    return (wild and sorted(glob.glob(name.replace("[", "[[]")))) or [name]  # noqa: PTH207 (the pattern may be absolute)


def _written(options: argparse.Namespace, reports: list[Report], rulings: list[Ruling]) -> str:
    if options.json:
        return to_json(rulings)
    if options.html:
        from pyasl.render.html import to_html

        return to_html(reports, why=options.why)
    if options.markdown:
        from pyasl.render.markdown import to_markdown

        return to_markdown(reports, why=options.why)
    return "\n\n\n".join(to_text(ruling, why=options.why, color=wants_color()) for ruling in rulings)
