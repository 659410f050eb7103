"""From a file or bytes to clean text, however an editor or a forum saved it."""

import codecs
import re
import sys
import unicodedata
from os import PathLike
from pathlib import Path

from pyasl.base.errors import InputError, Source, cause, refusal
from pyasl.base.limits import FILE_BYTES, LINES

__all__ = ["Source", "decode", "from_text", "read", "read_argument"]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN = {
    " ": "\t\v\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "": "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",
    "\n": "\r\x85\u2028\u2029",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    '"': "\u201c\u201d\u201e\u201f\xab\xbb",
    "'": "\u2018\u2019\u201a\u201b",
}
_CLEANING = {ord(char): plain for plain, chars in _PLAIN.items() for char in chars}
_CLEANING |= {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}  # full-width letters and punctuation
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_NESTED_QUOTES = re.compile(  # curly ones within a quoted text, which must not end it
    r'(?<![^ (,])(["\u201c])((?:X\u201cX\u201d)++X)(["\u201d])(?![^\s),])'.replace("X", r'[^"\u201c\u201d\n]*+')
)
_APPENDED_UTF16 = re.compile(rb"([^\0]*\n)((?:\xff\xfe)?(?:[^\0]\0|[\x10-\x1f]\x20)++)")  # by PowerShell 5's >>
_SAMPLE = 4096
_SAVE_AS_TEXT = "a situation is plain text, one statement a line. Save it from your editor as text (UTF-8)."


def read(path: str | PathLike[str]) -> Source:
    """Return the cleaned text of a file or pipe, reading no more than the size limit."""
    name = str(path)
    try:
        if Path(path).is_dir():
            raise refusal(name, "this is a folder, not a file", "name the .asl files in it.")
        with Path(path).open("rb") as file:
            data = file.read(FILE_BYTES + 1)
    except FileNotFoundError:
        raise refusal(name, "there is no such file", _similar_file(Path(path))) from None
    except (OSError, ValueError) as error:
        raise refusal(name, f"the file cannot be read: {cause(error)}") from None
    return decode(name, data)


def read_argument(name: str) -> Source:
    """Return the cleaned text of a file named on the command line, where `-` is standard input."""
    return decode("<stdin>", sys.stdin.buffer.read(FILE_BYTES + 1)) if name == "-" else read(name)


def decode(name: str, data: bytes) -> Source:
    """Return the cleaned text of UTF-8, UTF-16, UTF-32 or Windows-1252 bytes."""
    if len(data) > FILE_BYTES:
        raise _too_large(name)
    if data.startswith((b"PK\x03\x04", b"%PDF-", b"{\\rtf")):
        raise refusal(name, "this is an archive or a formatted document, not plain text", _SAVE_AS_TEXT)
    if appended := _APPENDED_UTF16.fullmatch(data):
        data = appended[1] + appended[2].decode("utf-16-le", errors="replace").encode()
    if encoding := _wide_encoding(data):
        try:
            return from_text(name, data.decode(encoding))
        except UnicodeDecodeError:
            raise refusal(name, "this is a binary file, or text that was cut short", _SAVE_AS_TEXT) from None
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return from_text(name, "".join(map(_decode_line, lines)))


def from_text(name: str, text: str) -> Source:
    """Return the text with plain spaces, dashes, quotes and line ends."""
    if len(text) > FILE_BYTES:
        raise _too_large(name)
    text = text.removesuffix("\x1a")  # the end-of-file mark that `copy` leaves on Windows
    if "\0" in text or len(_CONTROL.findall(text, 0, _SAMPLE)) > 4 + min(len(text), _SAMPLE) // 50:
        raise refusal(name, "this is a binary file, not text", _SAVE_AS_TEXT)
    if "\u201c" in text:
        text = _NESTED_QUOTES.sub(lambda text: text[1] + re.sub("[\u201c\u201d]", "'", text[2]) + text[3], text)
    text = unicodedata.normalize("NFC", re.sub("\r\r?\n", "\n", text).translate(_CLEANING))
    if text and not text.endswith("\n"):
        text += "\n"
    if text.count("\n") > LINES:
        raise refusal(name, f"the file has more than {LINES:,} lines", "split it into several files.")
    return Source(name, text)


def _wide_encoding(data: bytes) -> str | None:
    """Return the UTF-16 or UTF-32 encoding that a mark, or the pattern of zero bytes, shows."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_line(line: bytes) -> str:
    # Line by line, since a file that two editors have added to may hold both encodings.
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _similar_file(path: Path) -> str | None:
    import difflib

    try:
        names = [other.name for other in path.parent.glob("*.asl*")]
    except OSError:
        return None
    close = difflib.get_close_matches(path.name, names, n=1, cutoff=0.7)
    return f"did you mean {path.parent / close[0]}?" if close else None


def _too_large(name: str) -> InputError:
    return refusal(name, f"the file is larger than {FILE_BYTES:,} bytes", "split it into several files.")
