"""The text as one side may read it. Each line keeps its number, and is blank unless it is known to be safe."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache

from pyasl.base.errors import InputError
from pyasl.language.words import split
from pyasl.map.model import Map
from pyasl.model import store
from pyasl.model.questions import Advance, Move
from pyasl.model.script import Ask, Place, Remove
from pyasl.model.situation import Piece, Situation
from pyasl.page.draft import Draft
from pyasl.page.replay import Game, Moment, opposed
from pyasl.referee import face_down
from pyasl.render.picture.pieces import describe


def veiled(draft: Draft, game: Game, map: Map, solving: bool) -> list[str]:
    """Return the lines of a draft that has a side. Comments, titles and typed questions can betray a plan, and go."""
    assert draft.side
    with suppress(InputError):  # the actions from a mistake on have no moment
        if solving:
            game.after(len(game.log))
    placed = [each for each in game.log if isinstance(each, Place)]
    seen = iter(_seen(draft.side, tuple(each.counter for each in placed)))
    said: defaultdict[int, list[str]] = defaultdict(list)
    for length, each in enumerate(game.log, 1):
        line = draft.statement(each.span.line)
        if isinstance(each, Ask):
            line = _action(each, line, draft.side, game.recalled(length))
        elif isinstance(each, Place):
            piece = next(seen)
            if opposed(draft.side, each.counter.nation):
                line = "now " * each.again + describe(map, piece) if piece else ""
        elif isinstance(each, Remove) and not isinstance(each.piece, str):
            line = ""
        said[each.span.line] += [line] * (bool(line) and line not in said[each.span.line])
    for number in draft.kinds:
        if draft.clicked(number) or draft.sets_map(number):
            said[number] = [draft.statement(number) + f"  {draft.mark}" * draft.clicked(number)]
    for count, number in enumerate(draft.headings, 1):
        said[number] = [f'case "{count}"']
    return ["; ".join(said[number]) for number in range(1, len(draft.lines) + 1)]


def _action(ask: Ask, line: str, side: str, after: Moment | None) -> str:
    """Return what a side is told of a `do`: nothing if it names a hidden unit, and of a "?" only where it goes."""
    if after is None:
        return ""
    words = {word.text.casefold() for word in split(line)}
    named = [each for each in after.true.units if each.name.casefold() in words]
    if not any(each.states and opposed(side, each.nation) for each in named):
        return line
    known = after.known(side)
    if {each.id for each in named} - {each.id for each in known.units}:
        return ""
    if not face_down.refusal(known, ask.question):
        return line
    return f"do {ask.text}" if isinstance(ask.question, Move | Advance) else '# A "?" acts.'


@lru_cache(maxsize=16)
def _seen(side: str, pieces: tuple[Piece, ...]) -> list[Piece | None]:
    """Return what a side sees of each piece as it is placed."""
    situation = Situation(Map.sketch())
    for piece in pieces:
        situation = store.placed(situation, piece)
    known = {each.id: each for each in Moment(situation).known(side).pieces}
    return [known.get(each.id) for each in sorted(situation.pieces, key=lambda each: each.id or 0)]
