"""`pyasl repl`: build a situation and ask about it, a line at a time."""

import argparse
import sys
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from pyasl.base.errors import Source, printable
from pyasl.base.limits import FILE_BYTES
from pyasl.cli import BAD_INPUT
from pyasl.cli.opening import is_saved_game, situation
from pyasl.cli.terminal import wants_color
from pyasl.language.source import decode, read
from pyasl.map.archive import board_folders
from pyasl.prompt.completion import Words
from pyasl.prompt.dialogue import Dialogue
from pyasl.prompt.draft import Draft


def main(options: argparse.Namespace) -> int:
    """Return the exit status."""
    path = Path(options.file) if options.file else None
    if path and is_saved_game(options.file):
        draft, path = Draft(situation(options.file, options.boards), options.boards), None
    else:
        draft = Draft(read(path) if path else Source("<prompt>", ""), options.boards)
    Draft(draft.source, options.boards).enter("")
    dialogue = Dialogue(draft, path, wants_color())
    if not sys.stdin.isatty():
        return _replay(dialogue)
    print(f"pyasl{f', with {printable(str(path))}' if path else ''}. Type help to begin, and quit to leave.")
    folders = board_folders(Path(options.boards) if options.boards else None)
    words = Words(lambda: draft.source, folders, dialogue.commands)
    session = PromptSession[str]("asl> ", history=_history(), completer=words, complete_while_typing=False)
    converse(dialogue, lambda retry: session.prompt(default=retry))
    return 0


def converse(dialogue: Dialogue, prompt: Callable[[str], str]) -> None:
    """Reply to lines until the player leaves. Ctrl-C drops the line, or stops its ruling."""
    while not dialogue.finished:
        try:
            try:
                line = prompt(dialogue.retry)
            except EOFError:
                line = "quit"
            if reply := dialogue.reply(line):
                print(reply, end="\n\n")
        except KeyboardInterrupt:
            dialogue.retry = ""


def _replay(dialogue: Dialogue) -> int:
    """Reply to piped lines, and return the exit status."""
    status = 0
    for line in _piped_lines():
        if reply := dialogue.reply(line):
            print(reply, end="\n\n", file=sys.stderr if dialogue.retry else sys.stdout)
        status = BAD_INPUT if dialogue.retry else status
        if dialogue.finished:
            break
    return status


def _piped_lines() -> Iterator[str]:
    """Yield each line as it comes. UTF-16 is a saved file, so it is read whole."""
    first = sys.stdin.buffer.readline()
    if b"\0" in first:
        yield from decode("<stdin>", first + sys.stdin.buffer.read(FILE_BYTES + 1)).text.splitlines()
    elif first:
        yield from (line.decode(errors="replace").rstrip("\r\n") for line in chain([first], sys.stdin.buffer))


def _history() -> History:
    try:
        path = user_state_path("pyasl", ensure_exists=True) / "history"
        path.touch()
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)
