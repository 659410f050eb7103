"""The `pyasl` command."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from pyasl import __version__

_FAILED_EXPECTATION, BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 1, 2, 130, 141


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
    form = run.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the rulings as JSON")
    form.add_argument("--html", action="store_true", help="print a web page, with a picture for each ruling")
    form.add_argument("--markdown", action="store_true", help="print Markdown, for a forum post")
    run.add_argument("--why", action="store_true", help="print each proof as a tree")
    run.add_argument("--boards", metavar="DIR", help="a folder of VASL boards (default: PYASL_BOARDS, or VASL's own)")
    run.add_argument("--as", dest="side", metavar="NATION", help="rule only on what this nation's side may know")
    run.add_argument("--no-interpretations", action="store_true", help="take no reading where the rulebook is unclear")
    run.set_defaults(command=_run)
    _add_draw_command(commands.add_parser)
    about = "look up a clause or an interpretation, or list what is covered"
    rule = commands.add_parser("rule", help=about, description=f"L{about[1:]}.", allow_abbrev=False)
    rule.add_argument("clause", nargs="?", metavar="CLAUSE", help="such as B29.4, B29 or final-kia")
    rule.set_defaults(command=partial(_run_module, "rule"))
    _add_vasl_commands(commands.add_parser)
    _add_prompt_commands(commands.add_parser)
    _add_serve_command(commands.add_parser)
    _add_check(commands.add_parser("check", help="search the rules for conflicts and gaps", allow_abbrev=False))
    return parser


def _add_check(check: argparse.ArgumentParser) -> None:
    check.description = "Search small situations for one where the rules disagree or say nothing."
    check.epilog = "Exit status: 0, or 1 if there are findings, 2 for bad input, or 3 if the search did not finish."
    check.add_argument("file", nargs="?", metavar="FILE", help="check this situation's special rules and set-up")
    check.add_argument("--json", action="store_true", help="print the report as JSON")
    check.add_argument("--witnesses", metavar="DIR", help="save each finding's witness in this folder")
    check.add_argument(
        "--no-interpretations", dest="interpretations", action="store_false", help="check the literal clauses alone"
    )
    check.add_argument("--time-limit", type=_seconds, metavar="SECONDS", help="stop after this long (default: 300)")
    check.add_argument("--boards", metavar="DIR", help="a folder of VASL boards")
    check.set_defaults(command=partial(_run_module, "check"))


def _seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and 0 < float(text) < 1e6):
        raise argparse.ArgumentTypeError("give a number of seconds, such as 60")
    return float(text)


def wants_color() -> bool:
    """Return whether standard output is a terminal that may be coloured."""
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def _add_prompt_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    about = "answer one question, as if it were a file's last line"
    ask = add("ask", help=about, description=f"A{about[1:]}.", allow_abbrev=False)
    ask.add_argument("file", metavar="FILE", help="a situation, or - for standard input")
    ask.add_argument("question", nargs="+", metavar="QUESTION", help='such as "los F7 to I9"')
    ask.add_argument("--json", action="store_true", help="print the ruling as JSON")
    ask.add_argument("--why", action="store_true", help="print the proof as a tree")
    ask.add_argument("--as", dest="side", metavar="NATION", help="rule only on what this nation's side may know")
    about = "build a situation and ask about it, a line at a time"
    repl = add("repl", help=about, description=f"B{about[1:]}.", allow_abbrev=False)
    repl.add_argument("file", nargs="?", metavar="FILE", help="a situation to start from")
    for parser, module in ((ask, "ask"), (repl, "repl")):
        parser.add_argument("--boards", metavar="DIR", help="a folder of boards (default: PYASL_BOARDS, or VASL's own)")
        parser.set_defaults(command=partial(_run_module, module))


def _add_draw_command(add: Callable[..., argparse.ArgumentParser]) -> None:
    about = "draw a situation and the answer to its last question, as SVG"
    draw = add("draw", help=about, description=f"D{about[1:]}.", allow_abbrev=False)
    draw.add_argument("file", metavar="FILE", help="a situation, or - for standard input")
    draw.add_argument("-o", "--output", metavar="MAP.svg", help="write the picture to this file")
    moment = draw.add_mutually_exclusive_group()
    moment.add_argument("--line", type=int, metavar="N", help="draw the question on this line")
    moment.add_argument("--final", action="store_true", help="draw the situation as the file leaves it, with no answer")
    draw.add_argument("--whole", action="store_true", help="draw the whole map")
    draw.add_argument("--boards", metavar="DIR", help="a folder of boards (default: PYASL_BOARDS, or VASL's own)")
    draw.add_argument("--as", dest="side", metavar="NATION", help="draw only what this nation's side may know")
    draw.set_defaults(command=partial(_run_module, "draw"))


def _add_serve_command(add: Callable[..., argparse.ArgumentParser]) -> None:
    about = "start a page where you click on a map for rulings"
    serve = add("serve", help=about, description=f"S{about[1:]}.", allow_abbrev=False)
    serve.add_argument("file", nargs="?", metavar="FILE", help="a situation to open and save, or a .vsav to open")
    serve.add_argument("--port", type=int, metavar="N", help="a port on 127.0.0.1 (default: 8294, or a free one)")
    serve.add_argument("--boards", metavar="DIR", help="a folder of boards (default: PYASL_BOARDS, or VASL's own)")
    serve.set_defaults(command=partial(_run_module, "serve"))


def _add_vasl_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    about = "print a VASL saved game as a situation"
    game = add("import", help=about, description=f"P{about[1:]}.", allow_abbrev=False)
    game.add_argument("save", metavar="GAME.vsav", help="a game saved by VASL")
    game.add_argument("-o", "--output", metavar="FILE", help="write it to this file")
    game.add_argument("--force", action="store_true", help="replace that file if it exists")
    game.add_argument("--as", dest="side", metavar="NATION", help="include this side's hidden and concealed counters")
    about = "list the VASL boards that are found, and where"
    boards = add("boards", help=about, description=f"L{about[1:]}.", allow_abbrev=False)
    for parser, module in ((game, "import_game"), (boards, "boards")):
        parser.add_argument("--boards", metavar="DIR", help="a folder of boards (default: PYASL_BOARDS, or VASL's own)")
        parser.set_defaults(command=partial(_run_module, module))


def _run_module(module: str, options: argparse.Namespace) -> int:
    status: int = import_module(f"pyasl.commands.{module}").main(options)
    return status


def _run(options: argparse.Namespace) -> int:
    from pyasl import InputError, to_json, to_text
    from pyasl._api import run_source
    from pyasl.language.source import read_argument
    from pyasl.render.sharing import Report

    reports, errors = [], []
    for name in options.files:
        try:
            source = read_argument(name)
            found = run_source(source, options.boards, options.side, interpretations=not options.no_interpretations)
            reports.append(Report(source, found, options.side))
        except InputError as error:
            errors.append(str(error))
    rulings = [ruling for report in reports for ruling in report.rulings]
    if options.json and (rulings or not errors):
        print(to_json(rulings))
    elif rulings and options.html:
        from pyasl.render.html import to_html

        print(to_html(reports, why=options.why))
    elif rulings and options.markdown:
        from pyasl.render.markdown import to_markdown

        print(to_markdown(reports, why=options.why))
    elif rulings:
        print("\n\n\n".join(to_text(ruling, why=options.why, color=wants_color()) for ruling in rulings))
    elif not errors:
        print("pyasl: no mistakes, and no questions. Add one, such as: ask los F7 to I9", file=sys.stderr)
    if errors:
        print("\n\n".join(errors), file=sys.stderr)
        return BAD_INPUT
    return _FAILED_EXPECTATION if any(ruling.failures for ruling in rulings) else 0
