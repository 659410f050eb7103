"""What a worker can be asked to do. Each job takes what the page sent, and returns what the page is sent."""

import base64
from collections.abc import Callable
from typing import Any

from pyasl.base.errors import InputError, printable
from pyasl.language.source import decode, from_text
from pyasl.map.errors import MapError
from pyasl.page.clicks import Click, set_blockhouse
from pyasl.page.draft import Draft
from pyasl.page.pointing import Refusal, Spot
from pyasl.page.reading import Folders, Reading, read
from pyasl.page.tools import TOOLS
from pyasl.page.view import view
from pyasl.page.workers import CHECK_SECONDS

Reply = dict[str, Any]
_WARMING = "roadblock G8-H8\nA: german squad in G8\nask move A to H8\n"


def run(job: str, folders: Folders, arguments: dict[str, Any]) -> Reply:
    """Return a job's reply, or the `error` that the player should see."""
    try:
        return _JOBS[job](folders, **arguments)
    except InputError as error:
        first = error.problems[0]
        return {"error": (f"Line {first.span.line}: " if first.span else "") + _said(first.message, first.hint)}
    except (Refusal, MapError) as error:
        return {"error": printable(str(error))}


def warm_up() -> None:
    """Load the grammar and the rules."""
    run("show", (), {"text": _WARMING, "caret": None})


def _said(message: str, hint: str | None) -> str:
    return printable(f"{message[:1].upper()}{message[1:]}." + (f" {hint[:1].upper()}{hint[1:]}" if hint else ""))


def _reading(folders: Folders, text: str, caret: int | None) -> Reading:
    return read(Draft.of(from_text("the text", text).text, caret), folders)


def _show(folders: Folders, text: str, caret: int | None) -> Reply:
    return view(_reading(folders, text, caret))


def _outline(folders: Folders, text: str, caret: int | None) -> Reply:
    return view(Reading(_reading(folders, text, caret).draft, folders, solving=False))


def _edited(before: Reading, draft: Draft) -> Reply:
    """Return the view after an edit, unless the edit is itself a mistake."""
    from_text("the text", draft.text)
    after = before.of(draft)
    if after.problems and len(after.problems) > len(before.problems):
        known = {each.message for each in before.problems}
        new = next((each for each in after.problems if each.message not in known), after.problems[0])
        raise Refusal(_said(new.message, new.hint))
    return view(after)


def _spot(reading: Reading, hex: str, unit: str | None, offset: list[float]) -> Spot:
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
    return Spot(chosen.location.hex if chosen else place, chosen, (offset[0], offset[1]))


def _click(
    folders: Folders,
    text: str,
    caret: int | None,
    tool: str,
    start: Reply,
    end: Reply | None,
    nation: str,
    level: str | None,
) -> Reply:
    reading = _reading(folders, text, caret)
    first, second = _spot(reading, **start), _spot(reading, **end) if end else None
    second = None if second and (second.hex, second.unit) == (first.hex, first.unit) else second
    return _edited(reading, Click(reading, TOOLS[tool], first, second, nation, level).edit())


def _blockhouse(folders: Folders, text: str, caret: int | None, state: str) -> Reply:
    reading = _reading(folders, text, caret)
    return _edited(reading, set_blockhouse(reading, state))


def _do(folders: Folders, text: str, caret: int | None, roll: str) -> Reply:
    reading = _reading(folders, text, caret)
    if reading.ask is None:
        raise Refusal("There is no question in view to carry out.")
    rolling = f" rolling {' '.join(roll.split())}" if roll.strip() else ""
    return _edited(reading, reading.draft.doing(reading.ask.text + rolling))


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
    "do": _do,
    "open": _open,
    "share": _share,
    "check": _check,
}
