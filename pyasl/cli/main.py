"""The `pyasl` command: its arguments, and the way to each subcommand's module."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pyasl import __version__
from pyasl.base.garbage import collect_seldom, collector_paused
from pyasl.cli import BAD_INPUT, terminal

_INTERRUPTED, _BROKEN_PIPE = 130, 141
_SITUATION = "a situation, a VASL saved game, or - for standard input"
_KNOWN_ONLY = "rule only on what this nation's side may know"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    options = _parser().parse_args(arguments)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that nothing here uses
    terminal.prepare()
    try:
        status = _dispatch(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        closed = isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL  # as Windows reports it
        if error.filename or not (closed or error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        if not closed:
            print(f"pyasl: error: the output cannot be written: {error.strerror}", file=sys.stderr)
        return _BROKEN_PIPE if closed else BAD_INPUT
    return status


def _dispatch(options: argparse.Namespace) -> int:
    from pyasl.base.errors import InputError

    try:
        with collector_paused():
            command = import_module(f"pyasl.cli.{options.module}")
            collect_seldom()
        status: int = command.main(options)
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pyasl", description="An unofficial rules referee for Advanced Squad Leader.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"pyasl {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module, add_arguments, about in (
        ("run", "run", _run, "rule on the questions in .asl files"),
        ("ask", "ask", _ask, "answer one question, as if it were a file's last line"),
        ("repl", "repl", _repl, "build a situation and ask about it, a line at a time"),
        ("serve", "serve", _serve, "start a page where you click on a map for rulings"),
        ("draw", "draw", _draw, "draw a situation and the answer to its last question, as SVG"),
        ("rule", "rule", _rule, "look up a rule by its number or in words, or list what is covered"),
        ("check", "check", _check, "search small situations for one where the rules disagree or say nothing"),
        ("import", "import_game", _import, "print a VASL saved game as a situation"),
        ("boards", "boards", _boards, "list the VASL boards that are found, and where"),
        ("mcp", "mcp", _boards, "let an assistant ask for rulings, by the Model Context Protocol on standard input"),
    ):
        command = commands.add_parser(
            name, help=about, description=f"{about[0].upper()}{about[1:]}.", allow_abbrev=False
        )
        command.set_defaults(module=module)
        add_arguments(command)
    return parser


def _boards(command: argparse.ArgumentParser) -> None:
    command.add_argument("--boards", metavar="DIR", help="a folder of boards (default: PYASL_BOARDS, or VASL's own)")


def _side(command: argparse.ArgumentParser, effect: str) -> None:
    command.add_argument("--as", dest="side", metavar="NATION", help=effect)


def _run(run: argparse.ArgumentParser) -> None:
    run.epilog = "Exit status: 0, or 1 if an expectation failed, or 2 for bad input."
    run.add_argument("files", nargs="+", metavar="FILE", help=_SITUATION)
    form = run.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the rulings as JSON")
    form.add_argument("--html", action="store_true", help="print a web page, with a picture for each ruling")
    form.add_argument("--markdown", action="store_true", help="print Markdown, for a forum post")
    run.add_argument("--why", action="store_true", help="print each proof as a tree")
    run.add_argument("--roll", metavar="SEED", help="roll the dice that a `do` lacks; a seed gives the same each time")
    run.add_argument("--no-interpretations", action="store_true", help="take no reading where the rulebook is unclear")
    _side(run, _KNOWN_ONLY)
    _boards(run)


def _ask(ask: argparse.ArgumentParser) -> None:
    ask.add_argument("file", metavar="FILE", help=_SITUATION)
    ask.add_argument("question", nargs="+", metavar="QUESTION", help='such as "los F7 to I9"')
    ask.add_argument("--json", action="store_true", help="print the ruling as JSON")
    ask.add_argument("--why", action="store_true", help="print the proof as a tree")
    _side(ask, _KNOWN_ONLY)
    _boards(ask)


def _repl(repl: argparse.ArgumentParser) -> None:
    repl.add_argument("file", nargs="?", metavar="FILE", help="a situation to start from")
    _boards(repl)


def _serve(serve: argparse.ArgumentParser) -> None:
    serve.add_argument("file", nargs="?", metavar="FILE", help="a situation to open and save, or a .vsav to open")
    serve.add_argument("--port", type=int, metavar="N", help="a port on 127.0.0.1 (default: 8294, or a free one)")
    _side(serve, "show only what this side may know, its own hidden and concealed counters included")
    _boards(serve)


def _draw(draw: argparse.ArgumentParser) -> None:
    draw.add_argument("file", metavar="FILE", help=_SITUATION)
    draw.add_argument("-o", "--output", metavar="MAP.svg", help="write the picture to this file")
    moment = draw.add_mutually_exclusive_group()
    moment.add_argument("--line", type=int, metavar="N", help="draw the question on this line")
    moment.add_argument("--final", action="store_true", help="draw the situation as the file leaves it, with no answer")
    draw.add_argument("--whole", action="store_true", help="draw the whole map")
    _side(draw, "draw only what this nation's side may know")
    _boards(draw)


def _rule(rule: argparse.ArgumentParser) -> None:
    rule.add_argument("words", nargs="*", metavar="WORDS", help="such as B29.4, B29, final-kia or wall advantage")


def _check(check: argparse.ArgumentParser) -> None:
    check.epilog = "Exit status: 0, or 1 if there are findings, 2 for bad input, or 3 if the search did not finish."
    check.add_argument("file", nargs="?", metavar="FILE", help="check this situation's special rules and set-up")
    check.add_argument("--json", action="store_true", help="print the report as JSON")
    check.add_argument("--witnesses", metavar="DIR", help="save each finding's witness in this folder")
    check.add_argument(
        "--no-interpretations", dest="interpretations", action="store_false", help="check the literal clauses alone"
    )
    check.add_argument("--time-limit", type=_seconds, metavar="SECONDS", help="stop after this long (default: 300)")
    _boards(check)


def _seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and 0 < float(text) < 1e6):
        raise argparse.ArgumentTypeError("give a number of seconds, such as 60")
    return float(text)


def _import(game: argparse.ArgumentParser) -> None:
    game.add_argument("save", metavar="GAME.vsav", help="a game saved by VASL")
    game.add_argument("-o", "--output", metavar="FILE", help="write it to this file")
    game.add_argument("--force", action="store_true", help="replace that file if it exists")
    _side(game, "include this side's hidden and concealed counters")
    _boards(game)
