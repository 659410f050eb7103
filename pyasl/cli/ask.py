"""`pyasl ask`: answer one question about a situation file."""

import argparse
import re

from pyasl.base import progress
from pyasl.cli.opening import situation, viewer
from pyasl.cli.terminal import wants_color
from pyasl.prompt.draft import Draft
from pyasl.render.data import to_json
from pyasl.render.text import to_text


def main(options: argparse.Namespace) -> int:
    """Return the exit status."""
    question = " ".join(" ".join(options.question).split())
    line = question if re.match(r"(?i)(ask|do) ", question) else f"ask {question}"
    source = situation(options.file, options.boards, options.side)
    with progress.shown():
        rulings = Draft(source, options.boards, viewer(options.file, options.side)).enter(line)
    print(to_json(rulings) if options.json else to_text(rulings[-1], why=options.why, color=wants_color()))
    return 0
