"""`pyasl boards`: list the VASL boards that are found, and where they were looked for."""

import argparse
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from pyasl.language.errors import printable
from pyasl.map import archive
from pyasl.map.errors import BoardError

_ARCHIVE = re.compile(r"bd([A-Za-z0-9]{1,16})(?:\.zip)?")


def main(options: argparse.Namespace) -> int:
    """Return the exit status."""
    folders = archive.board_folders(None if options.boards is None else Path(options.boards))
    for folder in folders:
        print(printable(str(folder)))
        for line in _report(folder, folders):
            print(textwrap.fill(printable(line), 120, initial_indent="  ", subsequent_indent="    "))
    print(f"\n{archive.HOW_TO_GET}.")
    return 0


def _report(folder: Path, folders: Sequence[Path]) -> list[str]:
    try:
        found = {match[1].lstrip("0") or "0" for path in folder.iterdir() if (match := _ARCHIVE.fullmatch(path.name))}
    except FileNotFoundError:
        return ["no such folder"]
    except (OSError, ValueError):
        return ["not a folder that can be read"]
    ready, faults = [], []
    for name in sorted(found, key=lambda name: (not name.isdigit(), name.zfill(16) if name.isdigit() else name)):
        try:
            path = archive.locate(name, [folder])
            if (first := archive.locate(name, folders)) != path:
                faults.append(f"board {name} is taken from {first.parent} instead")
            else:
                archive.unpack(Path(path.name), archive.read(path))
                ready.append(name)
        except BoardError as error:
            faults.append(f"board {name} cannot be used: {error.message}")
    return [f"boards {' '.join(ready)}" if ready else "no boards to use", *faults]
