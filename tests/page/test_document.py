"""The served file is watched as it is written, and saved with no needless change."""

import pytest

from pyasl.base.errors import refusal
from pyasl.page.document import Document, digest

TYPED = "# \u201cMine\u201d\r\nroadblock\tG8\u2013H8\r\nwoods C3"


def test_a_save_is_news_only_once_it_is_whole(tmp_path):
    path, now, imports = tmp_path / "game.vsav", [0.0], []

    def imported():
        imports.append(text := path.read_text() if path.exists() else "")
        if not text.endswith("\n"):
            raise refusal("game.vsav", "the file is damaged")
        return text

    def after(seconds):
        now[0] += seconds
        return document.news()

    path.write_text("woods C3\n")
    document = Document(path, imported, lambda: now[0])
    assert after(1) == {"version": digest("woods C3\n")}

    path.write_text("woo")
    assert [after(1), after(1), after(1)] == [{}, {}, {}]
    assert after(10) == {"fault": "the file is damaged"}
    assert document.text() == "woods C3\n"

    path.unlink()
    assert after(1) == {}
    path.write_text("woods C3 C4\n")
    assert [after(1), after(1), after(1)] == [{}, *[{"version": digest("woods C3 C4\n")}] * 2]
    assert imports == ["woods C3\n", "woo", "woods C3 C4\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_changes_only_the_lines_that_were_changed(tmp_path, encoding):
    path = tmp_path / "mine.asl"
    path.write_bytes(TYPED.encode(encoding))
    document = Document(path)

    document.save(document.text())
    assert path.read_bytes() == TYPED.encode(encoding)
    document.save(document.text().replace("C3", "C4") + "brush D4\n")
    assert path.read_bytes() == (TYPED.replace("C3", "C4") + "\r\nbrush D4\r\n").encode(encoding)
