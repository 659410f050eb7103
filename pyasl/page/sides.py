"""The side that the page is viewed as, and the whole texts that its browser is not sent.

While a side is chosen, a reply has that side's lines as its `text`, and a random key as `sealed`. A request that
brings the key back is about the whole text. The texts are kept in the cache, so unsaved play outlasts the server.
"""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException

from pyasl.base.cache import Shelf, digest

Message = dict[str, Any]


class Sides:
    """One choice for the whole server, so that a reload or a second tab is told no more than the first."""

    def __init__(self, side: str | None) -> None:
        """A side that is given here cannot be changed."""
        self.side, self.fixed = side, side is not None
        self._chosen = self.fixed
        self._salt = os.urandom(16)
        self._texts = Shelf("sealed", in_memory=1 << 24, on_disk=1 << 25)

    def choose(self, side: str | None) -> None:
        """View as this side from now on, or with none as the umpire."""
        if self.fixed and side != self.side:
            raise HTTPException(409, "The server was started with --as, so its side cannot be changed.")
        self.side, self._chosen = side, True

    def seal(self, reply: Message) -> Message:
        """Return a reply with its whole text held back, if a side is chosen."""
        if self.side is None or "text" not in reply:
            return reply
        held = f"{self.side}\n{reply['text']}".encode()
        key = digest(self._salt + held)
        if self._texts.get(key) is None:
            self._texts.put({key: held})
        rest = {name: value for name, value in reply.items() if name != "veiled"}
        return rest | {"text": reply["veiled"], "sealed": key.hex()}

    def unseal(self, sent: Message) -> Message:
        """Return a request with the whole text that its key stands for."""
        if "sealed" not in sent:
            return sent
        held = None
        with suppress(ValueError):
            key = bytes.fromhex(sent.pop("sealed"))
            held = self._texts.get(key) if len(key) == len(digest(b"")) else None
        if held is None:
            raise HTTPException(409, "The server no longer holds this game. Open its file again.")
        side, _, text = held.decode().partition("\n")
        if not self._chosen:  # it was sealed before this server started
            self.choose(side)
        return sent | {"text": text}


def keep_copy(text: str, beside: Path | None) -> Path:
    """Return a new file that holds the text, beside the served one or else in the working folder."""
    stem = (beside or Path("game").absolute()).with_suffix("")
    for number in count(1):
        path = stem.with_name(f"{stem.name}-{number}.asl")
        with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
            file.write(text)
            return path
    raise AssertionError
