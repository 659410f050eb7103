"""From a saved game to the text of a situation."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from pyasl.asp.rulebase import rule_base
from pyasl.base import limits
from pyasl.base.errors import InputError, Problem, Source
from pyasl.language.parser import parse
from pyasl.referee import secrets
from pyasl.referee.referee import rule_on
from pyasl.saves import names
from pyasl.saves.boards import board_lines, find_boards
from pyasl.saves.counters import StackReader
from pyasl.saves.lines import Line, quoted
from pyasl.saves.pieces import Piece, stacks
from pyasl.saves.secrecy import seen_by
from pyasl.saves.table import Table
from pyasl.saves.terrain import terrain_lines
from pyasl.saves.turn import turn_lines
from pyasl.saves.unpacking import SaveError, commands

_GAP = Line()
_BY_HAND = "write down the part of the game that matters by hand."


def import_save(data: bytes, side: str | None = None, *, name: str = "<save>", folders: Sequence[Path] = ()) -> str:
    """Return a saved game as a situation, as one side or an onlooker sees it. Raise InputError for a bad save."""
    source = Source(name, "")
    nation = None if side is None else secrets.nation(source, side)
    try:
        return _situation(commands(data), nation, folders)
    except SaveError as error:
        raise InputError(source, [Problem(None, error.message, error.hint)]) from error


def _situation(stored: list[str], side: str | None, folders: Sequence[Path]) -> str:
    table = Table(stored)
    boards = find_boards(table, folders)
    seen = seen_by(side, stacks(stored))
    if sum(len(stack.pieces) for stack in seen) > 2 * limits.COUNTERS:
        raise SaveError(f"the map holds more than {2 * limits.COUNTERS:,} counters", "save a smaller game.")
    placed: list[Line] = []
    aside: list[Piece] = []
    numbers: Counter[str] = Counter()
    markers: defaultdict[str, list[str]] = defaultdict(list)
    for stack in seen:
        if cell := table.cell(stack.spot):
            reader = StackReader(table, stack, cell, numbers, side and side.replace("_", " "))
            placed += reader.lines()
            for name, place in reader.markers:
                markers[name].append(place)
        else:
            aside += stack.pieces
    terrain = list(terrain_lines(table, boards, folders))
    weather = [line for line in _weather(aside) if line.statement not in {each.statement for each in terrain} - {""}]
    viewer = f"the {side.replace('_', ' ')} side" if side else "an onlooker"
    lines = [
        Line(comment=f"A VASL game as {viewer} sees it: what is hidden or concealed from that view is left out."),
        Line(comment='A question that touches anything "uncharted" or "unknown" is not covered until you replace it.'),
        *(_GAP, *board_lines(table, boards), *terrain, *weather),
        *turn_lines(aside, [piece for stack in seen for piece in stack.pieces]),
        *(_GAP, *placed),
        _GAP,
        *(Line(comment=f"Only a marker: {name} in {' '.join(dict.fromkeys(at))}.") for name, at in markers.items()),
        *_off_board(aside),
    ]
    return _checked(lines, folders) if len(boards) == len(table.slots) else _text(lines)


def _weather(pieces: Sequence[Piece]) -> Iterator[Line]:
    stated = set()
    for name in sorted({piece.name for piece in pieces}):
        if (lasting := names.meaning(names.LASTING_WEATHER, name)) and lasting not in stated:
            stated.add(lasting)
            yield Line(lasting, f"{quoted(name)} lies beside the map")
        if passing := names.meaning(names.PASSING_WEATHER, name):
            yield Line(comment=f'{quoted(name)} lies beside the map. If it is in effect now, add the line "{passing}".')


def _off_board(pieces: Sequence[Piece]) -> Iterator[Line]:
    counts = sorted(Counter(quoted(piece.name) for piece in pieces).items())
    if counts:
        listed = ", ".join(f"{count} x {name}" if count > 1 else name for name, count in counts)
        yield Line(comment=f"Beside the map, in no hex: {listed}.")


def _text(lines: Sequence[Line]) -> str:
    return "\n".join(map(str, lines)).rstrip() + "\n"


def _checked(lines: list[Line], folders: Sequence[Path]) -> str:
    """Return the text, with each counter that the language or the rules refuse turned into an unknown one."""
    while True:
        try:
            rule_on(parse(Source("", _text(lines)), folders), rule_base())
        except InputError as error:
            owners = [index for index, line in enumerate(lines) for _ in str(line).split("\n")]
            faults = {owners[each.span.line - 1]: each.message for each in error.problems if each.span}
            if not faults or not all(lines[index].fallback for index in faults):
                raise SaveError(f"the game cannot be stated: {error.problems[0].message}", _BY_HAND) from error
            for index, message in faults.items():
                lines[index] = Line(lines[index].fallback, f'"{lines[index].statement}" is refused: {message}')
        else:
            return _text(lines)
