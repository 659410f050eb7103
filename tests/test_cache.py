"""The cache only ever saves time."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import BOARDS, damaged, needs_shared

from pyasl.asp.rulebase import rule_base
from pyasl.base.cache import Shelf, _folder, cached, digest


def test_it_is_used_until_its_source_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))

    assert cached("thing", b"one", lambda: b"first") == b"first"
    assert cached("thing", b"one", lambda: b"second") == b"first"
    assert cached("thing", b"two", lambda: b"third") == b"third"
    assert len(list(tmp_path.iterdir())) == 1


def test_a_damaged_entry_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    cached("thing", b"one", lambda: b"first")
    [entry] = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])

    assert cached("thing", b"one", lambda: b"again") == b"again"


def test_a_folder_that_cannot_be_made_is_bypassed(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path / "file" / "cache"))

    assert cached("thing", b"one", lambda: b"built") == b"built"


def test_random_damage_never_changes_what_comes_back(tmp_path, monkeypatch):
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    chance = random.Random(1)
    for _ in range(200):
        assert cached("thing", b"one", lambda: b"sound" * 20) == b"sound" * 20
        [entry] = tmp_path.iterdir()
        entry.write_bytes(damaged(entry.read_bytes(), chance))


def test_a_stale_entry_under_the_new_name_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    cached("thing", b"one", lambda: b"old")
    stale = next(tmp_path.iterdir()).read_bytes()
    cached("thing", b"two", lambda: b"new")
    next(tmp_path.iterdir()).write_bytes(stale)

    assert cached("thing", b"two", lambda: b"new") == b"new"


@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_an_entry_that_is_no_file_is_bypassed(tmp_path, monkeypatch, make):
    if not hasattr(os, make):
        pytest.skip("this system has no named pipes")
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    cached("thing", b"one", lambda: b"first")
    [entry] = tmp_path.iterdir()
    entry.unlink()
    getattr(os, make)(entry)

    assert cached("thing", b"one", lambda: b"again") == b"again"


def test_a_read_only_cache_is_read_and_otherwise_bypassed(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    cached("thing", b"one", lambda: b"first")
    monkeypatch.setattr(Path, "write_bytes", refuse)  # file modes do not bind root

    assert cached("thing", b"two", lambda: b"second") == b"second"
    assert cached("thing", b"one", lambda: b"again") == b"first"


def test_a_shelf_keeps_to_its_bound_by_dropping_what_was_least_lately_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path))
    shelf, names = Shelf("things", in_memory=0, on_disk=35_000), [digest(bytes([each])) for each in range(4)]
    for age, name in enumerate(names[:3]):
        shelf.put({name: bytes(10_000)})
        os.utime(tmp_path / "things" / name.hex(), (age, age))
    (tmp_path / "things" / "notes.txt").touch()
    shelf.get(names[0])

    shelf.put({names[3]: bytes(10_000)})

    assert [shelf.get(name) is not None for name in names] == [True, False, True, True]
    assert (tmp_path / "things" / "notes.txt").exists()


def test_a_shelf_with_no_disk_keeps_what_fits_in_memory(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PYASL_CACHE", str(tmp_path / "file"))
    shelf = Shelf("things", in_memory=8, on_disk=1 << 20)

    shelf.put({digest(data): data for data in (b"one", b"two", b"six")})

    assert [shelf.get(digest(data)) for data in (b"one", b"two", b"six")] == [None, b"two", b"six"]


RACER = """
from pyasl.base.cache import cached
for turn in range(300):
    source = bytes([turn % 2])
    assert cached("thing", source, lambda: source * 50_000) == source * 50_000
"""


def test_runs_at_once_do_not_corrupt_it(tmp_path):
    env = {**os.environ, "PYASL_CACHE": str(tmp_path)}
    runs = [subprocess.Popen([sys.executable, "-c", RACER], env=env) for _ in range(3)]

    assert [run.wait() for run in runs] == [0, 0, 0]
    assert len(list(tmp_path.iterdir())) <= 2


@pytest.mark.thorough
@needs_shared
def test_damaged_rules_and_boards_are_rebuilt(tmp_path):
    def ruling():
        command = [sys.executable, "-m", "pyasl", "run", "-", "--boards", BOARDS]
        env = {**os.environ, "PYASL_CACHE": str(tmp_path)}
        return subprocess.run(command, input=b"board 1\nask los F7 to I9", env=env, capture_output=True, check=True)

    rule_base()
    for part in _folder().glob("part-*"):  # left whole below, or each rule file would be compiled twice more
        shutil.copy(part, tmp_path)
    first = ruling().stdout
    assert {entry.name.split("-")[0] for entry in tmp_path.iterdir()} >= {"board", "rules"}
    for entry in (each for each in tmp_path.rglob("*") if each.is_file() and not each.name.startswith("part-")):
        entry.write_bytes(entry.read_bytes()[:-100])

    assert ruling().stdout == first
