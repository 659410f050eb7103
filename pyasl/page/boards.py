"""The boards that the page offers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from pyasl.base.errors import printable
from pyasl.map import archive
from pyasl.map.errors import BoardError
from pyasl.map.folders import vasl_folders


def usable_boards(folders: Sequence[Path]) -> list[str]:
    """Return the boards of these folders that can be loaded."""
    usable = []
    for name in dict.fromkeys(name for folder in folders for name in _names(folder)):
        with suppress(BoardError, OSError):
            path = archive.locate(name, folders)
            usable += [name] * _loads(path, path.stat().st_mtime_ns)
    return usable


def folder_warning(folders: Sequence[Path]) -> str | None:
    """Return a warning if a folder that the player named has no boards. VASL's usual ones need not exist."""
    barren = [] if list(folders) == vasl_folders() else [folder for folder in folders if not _names(folder)]
    if not barren:
        return None
    fault = "holds no VASL boards" if barren[0].is_dir() else "is not a folder"
    return printable(f"{barren[0]} {fault}. Check --boards or PYASL_BOARDS: 'pyasl boards' lists what is found.")


def _names(folder: Path) -> list[str]:
    try:
        return archive.board_names(folder)
    except (OSError, ValueError):
        return []


@cache
def _loads(path: Path, _changed: int) -> bool:
    try:
        archive.unpack(path, archive.read(path))
    except BoardError:
        return False
    return True
