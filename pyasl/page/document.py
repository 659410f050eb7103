"""The one file that the page can read, watch and save: the one that was named on the command line."""

import codecs
import hashlib
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pyasl.base.errors import InputError, printable
from pyasl.base.files import write_atomically
from pyasl.language.source import decode, read

_SETTLED = 0.5  # seconds for which a file must stay the same, to be taken as wholly written
_PATIENCE = 4.0  # and to be called damaged, if it cannot be read


class Document:
    """A situation file, which need not exist yet; or the text of a saved game, which is never written back."""

    def __init__(
        self, path: Path, importer: Callable[[], str] | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.path = path
        self.side: str | None = None  # the page's choice, for an importer that follows it
        self._importer, self._clock = importer, clock
        self._lock = threading.Lock()
        self._imported: tuple[object, str | InputError] | None = None  # with the stamp of the file that it came from
        self._sound: str | None = None  # the last import that worked
        self._watched = self._stamp(), clock()  # and since when the file has had that stamp

    @property
    def writable(self) -> bool:
        """Whether Save writes to the file."""
        return self._importer is None

    def text(self) -> str:
        """Return what it holds now, or what a saved game held when it was last whole. Else raise InputError."""
        try:
            return self._current()
        except InputError:
            if self._sound is None:
                raise
            return self._sound

    def view_as(self, side: str | None) -> None:
        """Have a saved game imported afresh, for this side."""
        with self._lock:
            self.side, self._imported, self._sound = side, None, None

    def news(self) -> dict[str, str]:
        """Return the file's `version`, or else its `fault`; or nothing while it may still be being written."""
        stamp, now = self._stamp(), self._clock()
        if stamp != self._watched[0]:
            self._watched = stamp, now
        still = now - self._watched[1]
        try:
            found = {"version": digest(self._current())} if still >= _SETTLED else {}
        except InputError as error:
            found = {"fault": printable(error.problems[0].message)} if still >= _PATIENCE else {}
        return found if stamp == self._stamp() else {}

    def _current(self) -> str:
        if self._importer is None:
            return read(self.path).text if self.path.exists() else ""
        with self._lock:
            stamp = self._stamp()
            if self._imported is None or self._imported[0] != stamp:
                try:
                    self._sound = self._importer()
                    self._imported = stamp, self._sound
                except InputError as error:
                    self._imported = stamp, error
            found = self._imported[1]
        if isinstance(found, InputError):
            raise found.with_traceback(None)
        return found

    def _stamp(self) -> object:
        try:
            status = self.path.stat()
        except (OSError, ValueError):
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def version(self) -> str:
        """Return a digest that changes when the text does."""
        try:
            return digest(self.text())
        except InputError:
            return ""

    def save(self, text: str) -> None:
        """Replace the file's text, wholly or not at all. Each line that is unchanged keeps its own bytes."""
        version = self.version()
        if not self.path.exists() or not version:
            write_atomically(self.path, text)
        elif version != digest(text):
            write_atomically(self.path, _in_the_manner_of(self.path.read_bytes(), text))


def digest(text: str) -> str:
    """Return the version of a file that holds this text."""
    return hashlib.sha256(text.encode()).hexdigest()


def _in_the_manner_of(old: bytes, text: str) -> bytes | str:
    """Return a text with a file's encoding and line ends, and its tabs, quotes and dashes in the lines that it has."""
    with suppress(InputError, UnicodeError):
        for mark, encoding in ((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")):
            if old.startswith(mark):
                new = _respelled(old.decode(encoding).encode(), text).decode().encode(encoding)
                break
        else:
            new = _respelled(old, text)
        if decode("", new).text == decode("", text.encode()).text:
            return new
    return text


def _respelled(old: bytes, text: str) -> bytes:
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    ending = b"\r\n" if 2 * old.count(b"\r\n") > old.count(b"\n") else b"\n"
    spelled = {decode("", line + b"\n").text[:-1]: line for line in reversed(old.removeprefix(mark).splitlines())}
    return mark + ending.join(spelled.get(line, line.encode()) for line in text.split("\n"))
