"""What a worker does for each tool. No job reads a file but the boards."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pyasl.api import Ruling, final_situation, run_source
from pyasl.base.errors import InputError
from pyasl.checker import checking, report
from pyasl.language.source import from_text
from pyasl.lookup import look_up
from pyasl.map.archive import board_folders
from pyasl.page.jobs import warm_up
from pyasl.page.workers import CHECK_SECONDS
from pyasl.render.picture import picture
from pyasl.render.text import to_text

__all__ = ["run", "warm_up"]

_NAME = "situation"


def run(job: str, chosen: Sequence[Path], arguments: dict[str, Any]) -> dict[str, str]:
    """Return a job's `text`, or the `error` in what it was given. `chosen` has the boards' folder, if one was named."""
    try:
        return {"text": _JOBS[job](next(iter(chosen), None), **arguments)}
    except InputError as error:
        return {"error": str(error)}


def _rulings(boards: Path | None, situation: str, side: str | None) -> list[Ruling]:
    return run_source(from_text(_NAME, situation), boards, side, house_rules=False)


def _rule(boards: Path | None, situation: str, side: str | None, why: bool) -> str:
    texts = [to_text(ruling, why=why) for ruling in _rulings(boards, situation, side)]
    return "\n\n\n".join(texts) or "No mistakes, and no questions. Add one, such as: ask los F7 to I9"


def _look_up(_: Path | None, query: str) -> str:
    return look_up(query)


def _check(boards: Path | None, situation: str) -> str:
    return report.to_text(
        checking.check(situation, boards=board_folders(boards), seconds=CHECK_SECONDS, house_rules=False)
    )


def _draw(boards: Path | None, situation: str, side: str | None) -> str:
    ruling = next(reversed(_rulings(boards, situation, side)), None)
    if ruling and ruling._asked:
        return picture(ruling._asked.situation, ruling, caption=True)
    return picture(final_situation(from_text(_NAME, situation), boards, side, house_rules=False))


_JOBS: dict[str, Callable[..., str]] = {"rule": _rule, "look_up": _look_up, "check": _check, "draw": _draw}
