"""An attack or a Clearance attempt, and the facts of rules/schema/attempts.lp for any number of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pyasl.asp.wording import listed
from pyasl.game.facts.cover import wall_neighbors
from pyasl.game.facts.sight import Sight
from pyasl.game.scene import Mistake, Scene
from pyasl.game.stating import clearance_facts
from pyasl.map.lattice import Hex, Hexside, Vertex, arcs, ends
from pyasl.model import questions
from pyasl.model.situation import Counter, Location, Named, Piece, Unit, hexes_of
from pyasl.model.terms import Compound, Fact, Term, compound

Question = questions.Fire | questions.FireOba | questions.Demolition | questions.Clear
SPRAYING = ("manner", "spraying")
_AT_HEXSIDE = {("manner", "snap_shot"), ("manner", "underbelly")}


@dataclass(frozen=True)
class Attempt:
    """Who tries what on whom."""

    method: str  # fire, oba, place, throw, set, blowback or clear
    actors: tuple[Unit, ...]
    target: Piece
    using: str | None = None
    calibre: int | None = None
    volunteers: bool = False
    origin: Location | None = None  # where its lines start, if not at its actors
    points: tuple[Vertex, ...] = ()  # where its lines go, if not to the target's own place
    across: tuple[Hexside, ...] = ()  # where a trail break is to go
    others: tuple[Piece | Location, ...] = ()  # the targets after the first
    words: tuple[tuple[str, Term], ...] = ()  # the weapons after the first, and any manners, with their roles


def from_question(scene: Scene, question: Question) -> Attempt:
    """Return the attempt that a question describes."""

    def units(*named: questions.Who) -> tuple[Unit, ...]:
        return tuple(scene.who(each)[1] for each in named)

    target = find_target(scene, question.target, clearing=isinstance(question, questions.Clear))
    match question:
        case questions.Fire():
            words = tuple(part for part in question.parts if part[0] != "at")
            others = tuple(_other(scene, who, SPRAYING in words) for role, who in question.parts if role == "at")
            crossed = dict(target.details).get("entered_by") if _AT_HEXSIDE.intersection(words) else None
            points = ends(crossed) if isinstance(crossed, Hexside) else ()
            firers = units(*question.firers)
            return Attempt("fire", firers, target, question.using, points=points, others=others, words=words)
        case questions.FireOba():
            return Attempt("oba", (), target, calibre=question.calibre)
        case questions.Demolition():
            return Attempt(question.method, units(question.unit), target)
        case questions.Clear():
            return Attempt("clear", units(*question.units), target, across=question.across)


def _other(scene: Scene, who: Named | Location, attacked: bool) -> Piece | Location:
    """Return a further target. A Location stands for a squad only if it is attacked."""
    if isinstance(who, Named):
        return scene.who(who.name)[1]
    return scene.who(who)[1] if attacked else who


def parts(scene: Scene, attempt: Attempt) -> list[tuple[str, Term]]:
    """Return an attempt's targets, weapons and other words, each with its role."""
    targets = (each if isinstance(each, Location) else scene.term(each) for each in (attempt.target, *attempt.others))
    named = ((role, value) for role, value in (("using", attempt.using), ("shell", attempt.calibre)) if value)
    return [*(("at", each) for each in targets), *(("across", each) for each in attempt.across), *named, *attempt.words]


def find_target(scene: Scene, target: questions.Target, clearing: bool = False) -> Piece:
    """Return the piece that a target names. Raise Mistake if there is none."""
    counters = scene.situation.counters
    if isinstance(target, questions.Roadblock):
        blocks = [each for each in counters if each.kind == "roadblock"]
        if found := [each for each in blocks if each.side == target.side]:
            return min(found, key=lambda each: each.location.hex != target.hex)
        others = f"the map has one on {listed(scene.say(each.side) for each in blocks[:6])}." if blocks else None
        raise Mistake(f"there is no roadblock on {scene.say(target.side)}", others)
    if isinstance(target, Location):
        for counter in counters:
            if counter.location.hex == target.hex and counter.kind == target.part:
                return counter
            if clearing and counter.location == target and counter.side is None:
                return counter
        if target.part == "wreck":
            raise Mistake(f"there is no wreck in {scene.say(target.hex)} that is not burning", None)
        if clearing:
            return scene.marker(target)
    return scene.who(target)[1]


def describe(scene: Scene, attempt: Attempt) -> str:
    """Return an attempt as the question that would ask it."""
    actors, target = ", ".join(unit.name for unit in attempt.actors), target_name(scene, attempt.target)
    if attempt.method == "clear":
        return f"clear {target} by {actors}"
    if attempt.method == "oba":
        return f"fire oba {attempt.calibre} at {target}"
    if attempt.method == "fire":
        others = (
            scene.say(each) if isinstance(each, Location) else target_name(scene, each) for each in attempt.others
        )
        words = [("using", attempt.using)] * bool(attempt.using) + [*attempt.words]
        said = "".join(f"{' using' * (role == 'using')} {word}".replace("_", " ") for role, word in words)
        return f"fire {actors} at {', '.join((target, *others))}{said}"
    return f"{attempt.method} dc {actors} at {target}"


def target_name(scene: Scene, target: Piece) -> str:
    """Return a target as a player would name it."""
    if isinstance(target, Unit):
        return target.name
    if target.kind == "marker":
        return scene.say(target.location)
    if target.kind == "blockhouse":  # a map has only one, and once it has fallen only its Location is left
        return scene.say(target.location if target.states else target.kind)
    hexes = sorted(target.side or [target.location.hex], key=lambda place: place != target.location.hex)
    return f"{scene.say(target.kind)} {'-'.join(map(scene.say, hexes))}"


def term(number: int) -> Compound:
    """Return the term for the attempt at this place in a list."""
    return compound("attempt", number)


def attempt_facts(scene: Scene, attempts: Sequence[Attempt]) -> list[Fact]:
    """Return the facts for these attempts, with their lines and the map under them."""
    sight = Sight(scene)
    facts = [fact for number, each in enumerate(attempts) for fact in own_facts(scene, sight, term(number), each)]
    pieces: list[Piece] = [piece for each in attempts for piece in (*each.actors, each.target)]
    hexes = {place for piece in pieces for place in hexes_of(piece)}
    return [*facts, *sight.facts(wall_neighbors(scene, hexes)), *clearance_facts(scene.map, hexes)]


def own_facts(scene: Scene, sight: Sight, name: Compound, attempt: Attempt) -> Iterator[Fact]:
    """Yield one attempt's facts, and add its lines to those of the sight."""
    yield "attempt", name, attempt.method
    yield "aim", name, scene.term(attempt.target)
    yield from (("across", name, side) for side in attempt.across)
    if attempt.using:
        yield "with", name, attempt.using
    if attempt.calibre:
        yield "shell", name, attempt.calibre
    if attempt.volunteers:
        yield "volunteers", name
    for position, unit in enumerate(attempt.actors):
        yield "actor", name, scene.term(unit)
        yield "named_at", name, scene.term(unit), position
        for origin, goal in _ends(scene, attempt, unit):
            lines = sight.between(origin, goal, attempt.points)
            yield from (("fire_line", name, scene.term(unit), line.term) for line in lines)
            here, there = origin.location.hex, goal.location.hex
            yield from (("in_arc", here, there, corner) for corner in arcs(here, there))


def _ends(scene: Scene, attempt: Attempt, unit: Unit) -> Iterator[tuple[Piece, Piece]]:
    """Yield the two ends of each line that an actor might need."""
    target = attempt.target
    if attempt.origin:
        yield scene.marker(attempt.origin), target
    elif attempt.method in ("fire", "place", "throw"):
        yield unit, target
        here = target.location.hex
        if isinstance(target, Counter) and target.side and (attempt.method != "fire" or unit.gun):
            yield from ((unit, scene.marker(_across(scene, target, far))) for far in target.side if far != here)


def _across(scene: Scene, counter: Piece, place: Hex) -> Location:
    """Return the Location in one hex of a counter's hexside: on the deck, if the counter is on a bridge."""
    return Location(place, (scene.map.ground(place).deck or 0) if counter.location.level else 0)
