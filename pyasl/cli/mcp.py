"""`pyasl mcp`: serve rulings to an assistant."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from pyasl.base.errors import refusal


def main(options: argparse.Namespace) -> int:
    """Serve until standard input ends, and return the exit status."""
    if find_spec("mcp") is None:
        raise refusal("pyasl", "this needs the `mcp` extra", 'in pyasl\'s folder, run: pip install ".[mcp]"')
    from pyasl.assistant.server import serve

    serve(Path(options.boards) if options.boards else None)
    return 0
