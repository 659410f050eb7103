"""The `pyasl` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from pyasl import __version__

_FAILED_EXPECTATION, _BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    options = _parser().parse_args(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return _BROKEN_PIPE
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pyasl", description="An unofficial rules referee for Advanced Squad Leader.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"pyasl {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    run = commands.add_parser(
        "run",
        help="rule on the questions in .asl files",
        description="Rule on the questions in .asl files.",
        epilog="Exit status: 0, or 1 if an expectation failed, or 2 for bad input.",
        allow_abbrev=False,
    )
    run.add_argument("files", nargs="+", metavar="FILE", help="a situation, or - for standard input")
    run.add_argument("--json", action="store_true", help="print the rulings as JSON")
    run.add_argument("--why", action="store_true", help="print each proof as a tree")
    run.add_argument("--boards", metavar="DIR", help="a folder of VASL boards (default: PYASL_BOARDS, or VASL's own)")
    run.add_argument("--as", dest="side", metavar="NATION", help="rule only on what this nation's side may know")
    run.set_defaults(command=_run)
    return parser


def _run(options: argparse.Namespace) -> int:
    from pyasl import InputError, to_json, to_text
    from pyasl._api import run_source
    from pyasl.language.limits import FILE_BYTES
    from pyasl.language.source import decode, read

    rulings, errors = [], []
    for name in options.files:
        try:
            source = decode("<stdin>", sys.stdin.buffer.read(FILE_BYTES + 1)) if name == "-" else read(name)
            rulings += run_source(source, options.boards, options.side)
        except InputError as error:
            errors.append(str(error))
    if options.json and (rulings or not errors):
        print(to_json(rulings))
    elif rulings:
        color = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        print("\n\n\n".join(to_text(ruling, why=options.why, color=color) for ruling in rulings))
    elif not errors:
        print("pyasl: no mistakes, and no questions. Add one, such as: ask los F7 to I9", file=sys.stderr)
    if errors:
        print("\n\n".join(errors), file=sys.stderr)
        return _BAD_INPUT
    return _FAILED_EXPECTATION if any(ruling.failures for ruling in rulings) else 0
