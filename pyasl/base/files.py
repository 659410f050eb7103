"""Finding the texts that come with pyasl, and writing a player's file without ever leaving half of it."""

import errno
import os
import shutil
from importlib.resources import files
from pathlib import Path

_VASSAL_FILES = (".vsav", ".vlog", ".vmod")
_ARCHIVE = b"PK\x03\x04"


def examples() -> dict[str, str]:
    """Return the text of each example that comes with pyasl, by its file's name."""
    return _shipped("examples", "examples", "*.asl")


def cases() -> dict[str, str]:
    """Return the text of each file of the rules' tests, by its name."""
    return _shipped("cases", "tests/rules", "**/*.asl")


def manual() -> dict[str, str]:
    """Return the text of each page of the manual, by its file's name."""
    return _shipped("docs", "docs", "*.md")


def _shipped(in_wheel: str, in_checkout: str, pattern: str) -> dict[str, str]:
    home = Path(str(files("pyasl.rules"))).parent
    folder = home / in_wheel if (home / in_wheel).is_dir() else home / in_checkout
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in sorted(folder.glob(pattern))}


def write_atomically(path: Path, text: str | bytes) -> None:
    """Replace a file with this text, keeping its permissions and any link to it. Raise OSError if that fails."""
    data = text if isinstance(text, bytes) else text.replace("\n", os.linesep).encode()
    if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    _check_replaceable(target)
    draft = target.with_name(f".{target.name[:80]}.{os.getpid()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _check_replaceable(target: Path) -> None:
    """Raise OSError for a file that is write-protected, or that text could only ruin."""
    if target.suffix.lower() in _VASSAL_FILES:
        raise PermissionError(errno.EPERM, "That is the name of a saved game, which text must not replace")
    if target.exists():
        with target.open("r+b") as file:  # renaming over it would not ask for leave to write
            if file.read(len(_ARCHIVE)) == _ARCHIVE:
                raise PermissionError(errno.EPERM, "It is a saved game or another archive, which text must not replace")
