"""The cache only ever saves time."""

from pyasl._cache import cached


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
