"""The `pyasl check` command."""

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from pyasl.asp.rulebase import rule_base
from pyasl.base.errors import printable
from pyasl.base.files import write_atomically
from pyasl.checker.checking import SECONDS, check
from pyasl.checker.report import Finding, to_json, to_text
from pyasl.cli import BAD_INPUT
from pyasl.cli.opening import situation
from pyasl.map.model import board_folders

_FINDINGS, _INCOMPLETE = 1, 3
_STATUS_WIDTH = 70


def main(options: argparse.Namespace) -> int:
    """Check the rules, print the report, and return the exit status."""
    try:
        if options.witnesses:
            Path(options.witnesses).mkdir(parents=True, exist_ok=True)
        try:
            report = check(
                None if options.file is None else situation(options.file, options.boards),
                rules=rule_base() if options.interpretations else rule_base(interpretations=False),
                boards=board_folders(Path(options.boards) if options.boards else None),
                seconds=options.time_limit or SECONDS,
                progress=_show,
                house_rules=True,
            )
        finally:
            _status("")
        if options.witnesses:
            _save(report.findings, Path(options.witnesses))
    except OSError as error:
        place = options.witnesses or error.filename
        print(printable(f"pyasl: error: cannot write to {place}: {error.strerror}"), file=sys.stderr)
        return BAD_INPUT
    print(to_json(report) if options.json else to_text(report))
    if report.findings:
        return _FINDINGS
    return 0 if report.searched.complete else _INCOMPLETE


def _show(stage: str, done: int, total: int) -> None:
    _status(f"{stage}: {done} of {total}")


def _status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:{_STATUS_WIDTH}.{_STATUS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def _save(findings: Iterable[Finding], folder: Path) -> None:
    for number, finding in enumerate(findings, 1):
        if finding.witness:
            name = re.sub(r"[^\w.-]", "_", "-".join([f"{number:02}", finding.kind, *finding.clauses]))
            write_atomically(folder / f"{name}.asl", f"# {finding.summary}\n{finding.witness}")
