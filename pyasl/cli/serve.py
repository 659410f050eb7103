"""`pyasl serve`: start the page, and print its address."""

import argparse
import socket
import sys
from contextlib import suppress
from pathlib import Path

from pyasl.base.errors import Source
from pyasl.cli import BAD_INPUT
from pyasl.cli.opening import imported, is_saved_game, viewer
from pyasl.map.archive import board_folders
from pyasl.page.app import serve
from pyasl.page.boards import folder_warning
from pyasl.page.document import Document
from pyasl.referee.secrets import nation

_HOST, _USUAL_PORT = "127.0.0.1", 8294


def main(options: argparse.Namespace) -> int:
    """Return the exit status."""
    folders = board_folders(None if options.boards is None else Path(options.boards))
    # An imported game holds only what its side knows, and all of that counts.
    side = viewer(options.file or "", options.side and nation(Source("--as", ""), options.side))
    if warning := folder_warning(folders):
        print(f"pyasl: warning: {warning}", file=sys.stderr)
    document = None if options.file is None else _document(options.file, options.boards, options.side)
    try:
        listener = _listen(options.port)
    except (OSError, OverflowError):
        print(f"pyasl: port {options.port} cannot be used. Leave out --port, and a free one is found.", file=sys.stderr)
        return BAD_INPUT
    print(f"Open http://{_HOST}:{listener.getsockname()[1]}/ in your browser. Ctrl+C stops pyasl.", flush=True)
    with suppress(KeyboardInterrupt):
        serve(listener, folders, document, side=side)
    return 0


def _document(name: str, boards: str | None, side: str | None) -> Document:
    def importer() -> str:
        return imported(name, boards, side or document.side)

    path = Path(name).absolute()
    document: Document = Document(path, importer if is_saved_game(name) else None)
    if not document.text() and not path.exists():
        print(f"{name} does not exist yet. Save will create it.", file=sys.stderr)
    return document


def _listen(port: int | None) -> socket.socket:
    """Return a socket on this port; or else on the usual one, where the browser keeps its work; or else on any."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((_HOST, _USUAL_PORT))
    return socket.create_server((_HOST, port or 0))
