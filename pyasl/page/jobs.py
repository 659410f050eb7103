"""What a worker can be asked to do. Each job takes what the page sent, and returns what the page is sent."""

import base64
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from pyasl.base.errors import InputError, printable
from pyasl.language.source import decode, from_text
from pyasl.map.errors import MapError
from pyasl.page import play
from pyasl.page.blockhouse import set_blockhouse
from pyasl.page.clicks import Click
from pyasl.page.draft import CLICKED, Draft
from pyasl.page.pointing import Refusal, Spot
from pyasl.page.reading import Folders, Reading, read
from pyasl.page.tools import TOOLS
from pyasl.page.view import edited, sentence, view
from pyasl.page.workers import CHECK_SECONDS

Reply = dict[str, Any]
_viewer: ContextVar[str | None] = ContextVar("viewer", default=None)  # the side that a job is done for
_WARMING = "roadblock G8-H8\nA: german squad in G8\nask move A to H8\n"


def run(job: str, folders: Folders, arguments: dict[str, Any]) -> Reply:
    """Return a job's reply, or the `error` that the player should see.

    With a `viewer`, a reply that has a `text` also has it `veiled`, and only that may be sent on.
    """
    arguments = dict(arguments)
    _viewer.set(arguments.pop("viewer", None))
    try:
        reply = _JOBS[job](folders, **arguments)
        if _viewer.get() and "text" in reply:
            reading = _reading(folders, reply["text"], reply.get("caret"))
            lines = replace(reading, solving=False).lines if job == "outline" else reading.lines
            reply["veiled"] = "".join(f"{line}\n" for line in lines)
    except InputError as error:
        first = error.problems[0]
        said = (f"Line {first.span.line}: " if first.span else "") + sentence(first.message, first.hint)
        return {"error": "That cannot be read. The umpire's view says why." if _viewer.get() else said}
    except (Refusal, MapError) as error:
        return {"error": printable(str(error))}
    return reply


def warm_up() -> None:
    """Load the grammar and the rules."""
    run("show", (), {"text": _WARMING, "caret": None})


def _reading(folders: Folders, text: str, caret: int | None) -> Reading:
    return read(Draft.of(from_text("the text", text).text, caret, _viewer.get()), folders)


def _as_umpire() -> None:
    if _viewer.get():
        raise Refusal("That takes the whole text. View as the umpire first.")


def _at_the_table(job: Callable[..., Reply]) -> Callable[..., Reply]:
    """Return a job of play.py, which is given the reading, and any spot as it lies on the map."""

    def run(folders: Folders, text: str, caret: int | None, **more: Any) -> Reply:
        reading = _reading(folders, text, caret)
        if more.get("spot"):
            more["spot"] = _spot(reading, **more["spot"])
        return job(reading, **more)

    return run


def _unclicked(folders: Folders, text: str, caret: int | None) -> Reply:
    """Return the view for a side that has just been chosen, without the questions of any other's clicks."""
    draft = Draft.of(from_text("the text", text).text, caret)
    asked = [at for at, kind in draft.kinds.items() if kind == "ask" and CLICKED in draft.lines[at - 1]]
    draft = draft.without(at for at in asked if draft.kinds.get(at + 1) != "expect")
    return _show(folders, draft.text, draft.caret)


def _show(folders: Folders, text: str, caret: int | None) -> Reply:
    return view(_reading(folders, text, caret))


def _outline(folders: Folders, text: str, caret: int | None) -> Reply:
    return view(Reading(_reading(folders, text, caret).draft, folders, solving=False))


def _spot(reading: Reading, hex: str, unit: str | None, offset: list[float], counter: str | None = None) -> Spot:
    """Return a spot on the map in view. The unit "*" is whichever one in the hex comes after the one in view."""
    place = reading.situation.map.find(hex)
    if place is None:
        raise Refusal(f"{hex} is not on the map.")
    units = [
        each for each in reading.situation.units if unit in (printable(each.name), "*" * (each.location.hex == place))
    ]
    named = getattr(reading.ask and reading.ask.question, "units", ())
    after = next((at for at, each in enumerate(units, 1) if each.name in named), 0)
    chosen = units[after % len(units)] if units else None
    return Spot(chosen.location.hex if chosen else place, chosen, (offset[0], offset[1]), counter)


def _click(
    folders: Folders,
    text: str,
    caret: int | None,
    tool: str,
    start: Reply,
    end: Reply | None,
    nation: str,
    level: str | None,
    end_level: str | None = None,
    trail: Sequence[str] = (),
) -> Reply:
    reading = _reading(folders, text, caret)
    if TOOLS[tool].group != "Ask":
        _as_umpire()
    first, second = _spot(reading, **start), _spot(reading, **end) if end else None
    second = None if second and replace(second, offset=first.offset) == first and not end_level else second
    passed = tuple(_spot(reading, name, None, [0, 0]).hex for name in trail)
    return edited(reading, Click(reading, TOOLS[tool], first, second, nation, level, end_level, passed).edit())


def _blockhouse(folders: Folders, text: str, caret: int | None, state: str) -> Reply:
    _as_umpire()
    reading = _reading(folders, text, caret)
    return edited(reading, set_blockhouse(reading, state))


def _open(folders: Folders, name: str, data: str, side: str | None) -> Reply:
    from pyasl.saves.convert import import_save

    content = base64.b64decode(data)
    saved_game = name.lower().endswith(".vsav")
    return {
        "text": import_save(content, side, name=name, folders=folders) if saved_game else decode(name, content).text
    }


def _share(folders: Folders, text: str, caret: int | None, form: str) -> Reply:
    from pyasl.page.sharing import shared

    return shared(_reading(folders, text, caret), form)


def _check(folders: Folders, text: str) -> Reply:
    _as_umpire()
    from pyasl.checker.checking import check
    from pyasl.checker.report import verdict

    report = check(text, boards=folders, seconds=CHECK_SECONDS, house_rules=False)
    findings = [
        {
            "text": printable(f"{each.kind.upper()}: {each.summary}"),
            "witness": each.witness and f"# {printable(each.summary)}\n{each.witness}",
        }
        for each in report.findings
    ]
    rules = ", ".join(report.searched.special_rules)
    scope = (
        f"the set-up, and {rules} in small situations" if rules else "the set-up only, as there are no special rules"
    )
    return {"summary": f"{verdict(report)} Checked: {scope}.", "findings": findings}


_JOBS: dict[str, Callable[..., Reply]] = {
    "show": _show,
    "outline": _outline,
    "click": _click,
    "blockhouse": _blockhouse,
    "side": _unclicked,
    **{name: _at_the_table(job) for name, job in play.JOBS.items()},
    "open": _open,
    "share": _share,
    "check": _check,
}
