"""The shared acceptance cases, through their own checker."""

import re
import shlex
import subprocess
import sys

import pytest
from support import SHARED, needs_shared, split_cases

FILES = [
    pytest.param(path, marks=() if number in (1, 3) else pytest.mark.thorough)
    for number in (1, 2, 3, 4, 5, 6, 7, 8, 10)
    for path in sorted((SHARED / "cases").glob(f"{number}-*/*.asl"))
]
NO_LOS_DATA = re.compile(r"^board 25$", re.MULTILINE)


def cases(path):
    """Return the text of a file without the cases whose board has no LOS data, and the text of those."""
    parts = split_cases(path.read_text())
    return ["".join(part for part in parts if bool(NO_LOS_DATA.search(part)) == wanted) for wanted in (False, True)]


def conform(text, path):
    path.write_text(text)
    command = [sys.executable, SHARED / "conform", "--pyasl", shlex.join([sys.executable, "-m", "pyasl"]), path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@needs_shared
@pytest.mark.parametrize("path", FILES or [None], ids=lambda path: path and f"{path.parent.name}/{path.name}")
def test_cases_conform(path, tmp_path):
    conform(cases(path)[0], tmp_path / path.name)


@needs_shared
@pytest.mark.xfail(reason="the B9.61 example is on board 25, whose archive has no LOS data and is refused", strict=True)
def test_the_case_on_board_25(tmp_path):
    conform(cases(SHARED / "cases" / "5-boards" / "walls.asl")[1], tmp_path / "walls.asl")
