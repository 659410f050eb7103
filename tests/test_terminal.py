"""The command line's streams, as Windows and a full disk treat them."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pyasl.cli.main import main

GAME = "Müller: german squad 4-6-7 in F7\nask unit Müller\n"


def command(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "pyasl", *arguments], stderr=subprocess.PIPE, **options)


def test_wildcards_are_expanded_and_a_pipe_gets_utf8(tmp_path, monkeypatch):
    for name in ("a.asl", "b[1].asl"):
        (tmp_path / name).write_text(GAME, encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), encoding="cp1252"))

    assert main(["run", str(tmp_path / "*.asl")]) == 0
    assert written.getvalue().decode().count("unit Müller") == 2


def test_the_prompt_reads_piped_utf16(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(GAME.replace("\n", "\r\n").encode("utf-16"))))

    assert main(["repl"]) == 0
    assert "Müller" in capsys.readouterr().out


def test_a_pipe_that_windows_has_closed_ends_quietly(tmp_path, monkeypatch, capsys):
    class Closed(io.TextIOWrapper):
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "out").open("wb")) as closed:
        monkeypatch.setattr(sys, "stdout", closed)
        assert main(["rule", "G9.2"]) == 141
    assert capsys.readouterr().err == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
def test_a_full_disk_is_an_error_with_no_traceback():
    with Path("/dev/full").open("wb") as full:
        done = command("rule", "G9.2", stdout=full)

    assert done.returncode == 2
    assert done.stderr.decode() == f"pyasl: error: the output cannot be written: {os.strerror(errno.ENOSPC)}\n"


def test_ctrl_c_in_a_destructor_is_not_lost():
    program = (
        "import time; from pyasl.cli import terminal; terminal.prepare()\n"
        "class Control:\n"
        "    def __del__(self): raise KeyboardInterrupt\n"
        "try:\n"
        "    Control()\n"
        "    for _ in range(3000): time.sleep(0.01)\n"
        "except KeyboardInterrupt: print('stopped')"
    )

    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "stopped\n"
