"""Keep from one side what it may not know. rules/a_infantry/a12_hidden.lp says what that is."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from pyasl.asp.rulebase import RuleBase
from pyasl.asp.solver import World
from pyasl.base.errors import InputError, Problem, Source, Span
from pyasl.game.decision import Decision, not_covered
from pyasl.game.scene import Mistake, Scene
from pyasl.language.scope import closest
from pyasl.language.veil import HiddenLine, hidden_lines, owners, without_comment
from pyasl.language.words import key
from pyasl.map.lattice import Hex
from pyasl.map.model import Map
from pyasl.model import vocabulary
from pyasl.model.ruling import Outcome, Reason
from pyasl.model.script import Ask
from pyasl.model.situation import Counter, Location, Piece, Situation, Unit
from pyasl.model.terms import Fact
from pyasl.referee import face_down

Decided = tuple[Decision, Outcome | None]  # with the other edition's outcome
Secret = tuple[Piece, Unit | None]  # a piece, and what the side sees in its place

ONLOOKER = "onlooker"  # in place of a nation: one who knows only what both sides know

_UNTOLD = "Something hidden bears on this action, and there is no rule here for what it reveals: ask an umpire."
_UNQUOTED = "this line has a mistake, and is not shown because it may be the other side's"
_UMPIRE = "its owner, or an umpire, sees the mistake by running the file without --as."


def nation(source: Source, typed: str) -> str:
    """Return the nation that a player names as their side. Raise InputError if there is none."""
    if found := {**vocabulary.NATIONS, ONLOOKER: ONLOOKER}.get(key(typed.strip())):
        return found
    near = closest(typed[:40], vocabulary.NATIONS)
    hint = f"did you mean {near}?" if near else "name a nation, such as british or german."
    raise InputError(source, [Problem(None, f"there is no side called '{typed}'", hint)])


def secret_lines(source: Source, side: str, rules: RuleBase) -> list[HiddenLine]:
    """Return the lines that place something which starts as a secret from this side."""
    lines, place, states = list(hidden_lines(source)), Location(Hex(0, 1)), frozenset({"hidden"})
    samples: dict[tuple[bool, str | None], Piece] = {}
    for line in lines:
        unit, counter = Unit("", "squad", place, line.nation), Counter("marker", place, line.nation)
        samples[bool(line.name), line.nation] = (
            replace(unit, states=states) if line.name else replace(counter, states=states)
        )
    kept = Secrets(side, rules).withheld(Situation(Map.sketch()), samples.values())
    return [line for line in lines if samples[bool(line.name), line.nation] in kept]


@contextmanager
def discretion(source: Source, side: str | None, rules: RuleBase) -> Iterator[None]:
    """Let an InputError tell a side no more of a line that may be its enemy's than the line's number."""
    try:
        yield
    except InputError as error:
        if side is None or error.source != source:
            raise
        raise _censored(error, nation(source, side), rules) from None


def _censored(error: InputError, side: str, rules: RuleBase) -> InputError:
    lines, place = error.source.text.split("\n"), Location(Hex(0, 1))
    faulty = {each.span.line for each in error.problems if each.span}
    named = {number: owners(text) for number, text in enumerate(lines, 1) if number in faulty}
    samples = [
        Unit("", "squad", place, each, states=frozenset({"hidden"}))
        for each in {each for nations in named.values() for each in nations}
    ]
    enemies = {each.nation for each in Secrets(side, rules).withheld(Situation(Map.sketch()), samples)}
    quoted = {number for number, nations in named.items() if not nations & enemies}
    problems = [
        Problem(Span(each.span.line, 1, 1), _UNQUOTED, _UMPIRE) if each.span and each.span.line not in quoted else each
        for each in error.problems
    ]
    text = "\n".join(without_comment(text) if number in quoted else "" for number, text in enumerate(lines, 1))
    return InputError(Source(error.source.name, text), problems)


class Secrets:
    """One side's view of the situations of a script, or with no side an umpire's."""

    def __init__(self, side: str | None, rules: RuleBase) -> None:
        self._side, self._rules = side, rules
        self._last: tuple[Situation, Situation] | None = None

    def view(self, situation: Situation) -> Situation:
        """Return the situation as the side knows it."""
        if self._side is None:
            return situation
        if self._last is None or self._last[0] is not situation:
            self._last = situation, _swapped(situation, self._secrets(situation))
        return self._last[1]

    def withheld(self, situation: Situation, others: Iterable[Piece] = ()) -> list[Piece]:
        """Return the pieces, of the situation's and these others, that the side knows nothing of."""
        scene, worlds = self._solved(situation, others)
        return [scene.piece(term) for term in dict.fromkeys(row[0] for each in worlds for row in each.rows("withheld"))]

    def _secrets(self, situation: Situation) -> list[Secret]:
        """Return each piece that the side does not see as it is."""
        scene, worlds = self._solved(situation, ())
        found: dict[object, Secret] = {}
        for world in worlds:
            plain = {word for (word,) in world.rows("in_plain_view")}
            for term, kind in world.rows("face_down"):
                unit = scene.piece(term)
                assert isinstance(unit, Unit)
                found[term] = unit, face_down.turned_over(unit, kind, plain)
            found |= {term: (scene.piece(term), None) for (term,) in world.rows("withheld")}
        return list(found.values())

    def _solved(self, situation: Situation, others: Iterable[Piece]) -> tuple[Scene, list[World]]:
        scene = Scene(situation, self._rules, "secrets")
        present: list[Piece] = [*situation.units, *situation.counters]
        gone = [piece for piece, _ in situation.gone]
        facts: list[Fact] = [("viewed_by", self._side), *(("off_map", scene.term(piece)) for piece in gone)]
        beyond = [piece for piece in present if piece.location.hex not in situation.map]  # a secret grows no sketch
        for piece in (*gone, *others, *beyond):
            facts += scene.piece_facts(piece)
        facts += scene.facts({piece.location.hex for piece in present if piece.states})
        return scene, scene.solve(facts, (), ("withheld/1", "face_down/2", "in_plain_view/1"))

    def check(self, situation: Situation, ask: Ask, check: Callable[[Situation], None]) -> None:
        """Raise Mistake if a question cannot be asked, without telling what a "?" that acts in it is."""
        known = self.view(situation)
        if not face_down.refusal(known, ask.question):
            check(known)
        elif ask.roll:
            try:
                check(situation)
            except Mistake:
                raise Mistake("this action of a concealed unit has a mistake", _UMPIRE) from None

    def act(self, situation: Situation, decide: Callable[[Situation], Decided]) -> Decided:
        """Return what the side is told of a `do`. What it leaves is the true situation."""
        secret = self._secrets(situation) if self._side else []
        true, other = decide(situation)
        if not secret:
            return true, other
        after = true.after or situation
        still = {piece.id for piece, _ in self._secrets(after)}
        shown_in = _swapped(situation, [each for each in secret if each[0].id in still])
        try:
            shown, other = decide(shown_in)
        except Mistake:  # it names what is still secret
            shown = not_covered(Reason("missing", None, _UNTOLD))
        if shown.status != true.status or _pieces(self.view(shown.after or shown_in)) != _pieces(self.view(after)):
            return replace(not_covered(Reason("missing", None, _UNTOLD)), after=after), None
        return replace(shown, after=after), other

    def revealed_names(self, before: Situation, after: Situation) -> frozenset[str]:
        """Return the names, case-folded, of the units that are secret in one situation and not in the next."""
        was, still = ({each.name for each in self.withheld(one) if isinstance(each, Unit)} for one in (before, after))
        return frozenset(name.casefold() for name in was - still)


def _pieces(situation: Situation) -> object:
    return situation.units, situation.counters, situation.conditions, situation.store, situation.map


def _swapped(situation: Situation, secrets: Iterable[Secret]) -> Situation:
    """Return the situation with what the side sees in place of each of these pieces."""
    seen = {piece.id: shown for piece, shown in secrets}
    return replace(
        situation,
        units=tuple(shown for each in situation.units if (shown := seen.get(each.id, each))),
        counters=tuple(each for each in situation.counters if each.id not in seen),
        gone=tuple(each for each in situation.gone if each[0].id not in seen),
    )
