"""What a situation file adds to a check: its special rules, carried to the frames that they bear on, and its set-up."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from pyasl.asp.rulebase import RuleBase
from pyasl.base.errors import Source
from pyasl.checker.report import Finding, Kind
from pyasl.checker.spaces import Frame
from pyasl.language.parser import parse
from pyasl.map.lattice import Hex, centre, hex_at, hexside, neighbors
from pyasl.map.model import Map
from pyasl.model.questions import Setup
from pyasl.model.script import Ask, Case, HouseRules, Place, Rank, Script, Special, Statement
from pyasl.model.situation import Provision, Unit
from pyasl.model.vocabulary import ENTRIES
from pyasl.referee.house_rules.special import rank_problems, with_house_rules
from pyasl.referee.referee import rule_on

_CENTRE, _ENTRANCE = Hex(7, 8), Hex(6, 8)  # H8 and G8: see spaces/common.lp
_TURNS = range(6)
_MOVING = ("movement", "setup")
_BEARS_ON = {  # any other form is searched in every topic
    "tem": ("tem",), "hindrance": ("los",), "obstacle": ("los",), "cost": ("movement",), "cross": ("movement",),
    "enter": _MOVING, "bypass": _MOVING, "area": ("setup",), "set_up": ("setup",), "hip": ("setup",),
}  # fmt: skip
_UNSEARCHED = ("setting", "redrawing", "fanatic", "note")  # they state the situation, and contest no clause
_SOME_NATION = {"any": None, "axis": "italian", "allied": "polish"}
# Special rules are searched on these words and on their own, with a kind that shows each class that they name.
_ORDINARY = ("squad", "tank", "woods", "stone_building", "orchard", "roadblock", "wall", "road", "hidden", "concealed")
_SOME_KIND = {"personnel": "cavalry", "vehicle": "truck"}
_TABLES = ("kinds", "terrain", "hexside_terrain", "roads", "counters", "statuses")
_BLOCKHOUSE_SPACE = "blockhouse"


@dataclass(frozen=True)
class Scenario:
    """A situation file, read and free of mistakes."""

    script: Script
    faults: tuple[Finding, ...]  # overrides that were left out, as they loop or name no rule
    folders: Sequence[Path]  # of boards

    def names(self) -> list[str]:
        """Return the names of its special rules."""
        return sorted({each.name for case in self.script.cases for each in _provisions(case)})

    def frames(self, frames: Sequence[Frame]) -> Iterator[Frame]:
        """Yield the frames that its special rules bear on, with those rules, at each kind of place that they name."""
        cases = {(self._opening(case), case.map): case for case in reversed(self.script.cases) if _provisions(case)}
        for (opening, board), case in reversed(cases.items()):
            provisions = [each for each in _provisions(case) if each.form not in _UNSEARCHED]
            house = _house_rules(case)
            nations = {_SOME_NATION.get(each.nation, each.nation) for each in provisions}
            group = tuple({"nation": nation} for nation in sorted(filter(None, nations)))
            sites = {topic: _sites(provisions, topic, board) for topic in {frame.topic for frame in frames}}
            unwanted = _unwanted(provisions)
            for frame in (frame.without(unwanted) for frame in frames if frame.special and sites[frame.topic]):
                if unwanted.search(frame.usual.get("unit", "").partition(" in ")[0]):
                    continue
                frame = replace(frame, opening=opening, house=house, groups=(*frame.groups, group))
                if frame.space != _BLOCKHOUSE_SPACE:
                    yield from (_carried(frame, site, board, self._board_line(case)) for site in sites[frame.topic])
                elif board.title:
                    yield frame

    def setup_faults(self, rules: RuleBase) -> Iterator[tuple[Finding, list[str]]]:
        """Yield each counter that may not set up where it is, with the lines of a script that asks."""
        seen = set()
        for case in self.script.cases:
            stated = _before_play(case)
            places = [each for each in stated if isinstance(each, Place) and self._line(each) != self._board_line(case)]
            places.sort(key=lambda each: isinstance(each.counter, Unit))
            ground = [each for each in stated if not any(each is place for place in places)]
            asks = (each for place in places for each in (Ask(Setup(place.counter), "", (), None, place.span), place))
            rulings = rule_on(replace(self.script, cases=(replace(case, statements=(*ground, *asks)),)), rules)
            for index, (place, ruling) in enumerate(zip(places, rulings, strict=True)):
                key = (place.span, ruling.verdict)
                if (ruling.status == "conflict" or ruling.answer.get("legal") is False) and key not in seen:
                    seen.add(key)
                    others = (each for each in (*ground, *places[:index]) if each.span.line != place.span.line)
                    lines = dict.fromkeys([self._board_line(case), *map(self._line, others)])
                    question = f"ask setup {self._line(place).rpartition(':')[2].strip()}"
                    summary = f"Line {place.span.line}: {ruling.verdict}"
                    readings = tuple(f"{reason.source}: {reason.text}" for reason in ruling.proof if reason.source)
                    yield Finding("setup", ruling.clauses, summary, None, readings), [*filter(None, lines), question]

    def _line(self, statement: Statement) -> str:
        if isinstance(statement, HouseRules):
            return f'rules "{(Path(self.script.source.name).parent / statement.path).resolve()}"'
        return self.script.source.text.split("\n")[statement.span.line - 1].partition("#")[0].strip()

    def _opening(self, case: Case) -> tuple[str, ...]:
        lines = {
            each.span.line: each for each in reversed(case.statements) if isinstance(each, Special | Rank | HouseRules)
        }
        return tuple(self._portable(each, case.map) for _, each in sorted(lines.items()))

    def _portable(self, statement: Statement, board: Map) -> str:
        """Return a special rule's line as it can stand above a frame, which has terrain and settings of its own."""
        if not isinstance(statement, Special):
            return self._line(statement)
        first = statement.provisions[0]
        if first.form in _UNSEARCHED:
            return f'ssr {first.name.removeprefix("SSR")}: "not searched"'
        hexes = " ".join(map(board.name, sorted(first.hexes)))
        return re.sub(r"(?i)\bin +buildings? +\w*\d\b(?!.*\bin\b).*", f"in {hexes}", self._line(statement))

    def _board_line(self, case: Case) -> str:
        """Return the line that names a case's map, or nothing for a sketch."""
        if case.map.title or case.map.is_sketch:
            return f"map {case.map.title}" if case.map.title else ""
        lines = (line.partition("#")[0].strip() for line in self.script.source.text.split("\n"))
        named = (line for line in lines if line.lower().startswith("board"))
        return next(line for line in named if parse(Source("", line), self.folders).cases[0].map == case.map)


def read(source: Source, folders: Sequence[Path], rules: RuleBase, house_rules: bool) -> Scenario:
    """Return a file as a scenario. Raise InputError if it has mistakes."""
    script = with_house_rules(parse(source, folders), house_rules)
    faults, cases = {}, []
    for case in script.cases:
        problems = {problem.span: problem.message for problem in rank_problems(case)}
        for rank in (each for each in case.statements if isinstance(each, Rank) and each.span in problems):
            kind: Kind = "cycle" if "loop" in problems[rank.span] else "reference"
            summary = f"Line {rank.span.line}: {problems[rank.span]}."
            faults[rank.span] = Finding(kind, tuple(sorted({rank.winner, rank.loser})), summary)
        kept = (each for each in case.statements if not (isinstance(each, Rank) and each.span in problems))
        cases.append(replace(case, statements=tuple(kept)))
    rule_on(replace(script, cases=tuple(replace(case, statements=_before_play(case)) for case in cases)), rules)
    return Scenario(replace(script, cases=tuple(cases)), tuple(faults.values()), folders)


def _before_play(case: Case) -> tuple[Statement, ...]:
    """Return what a case states above its first `do`."""
    above = takewhile(lambda each: not (isinstance(each, Ask) and each.roll), case.statements)
    return tuple(each for each in above if not isinstance(each, Ask))


def _provisions(case: Case) -> tuple[Provision, ...]:
    stated = (each.provisions for each in case.statements if isinstance(each, Special))
    house = (each.provisions or () for each in _house_rules(case)[-1:] if isinstance(each, HouseRules))
    return tuple(provision for provisions in (*stated, *house) for provision in provisions)


def _house_rules(case: Case) -> tuple[Statement, ...]:
    """Return the overrides of a case's house rules, and last what those provide at its end."""
    files = [each for each in case.statements if isinstance(each, HouseRules)]
    spans = {each.span for each in files}
    return (
        *dict.fromkeys(each for each in case.statements if isinstance(each, Rank) and each.span in spans),
        *files[-1:],
    )


def _unwanted(provisions: Iterable[Provision]) -> re.Pattern[str]:
    """Return a pattern for the words that are not ordinary, and that no provision is about."""
    named = {str(word) for each in provisions for word in (each.feature, each.value, each.kind)}
    named.update(_SOME_KIND[word] for word in named & _SOME_KIND.keys())
    words = {word for table in _TABLES for word in ENTRIES[table]}
    wanted = {*_ORDINARY, "blockhouse"}.union(word for word in words for each in named if each in word or word in each)
    spelled = (word.replace("_", "[ -]") for word in sorted(words - wanted))
    return re.compile(rf"\b(?:{'|'.join(spelled)})\b")


def _sites(provisions: Iterable[Provision], topic: str, board: Map) -> list[tuple[Hex, tuple[int, ...]] | None]:
    """Return a hex, and the turns that will do there, for each combination of the places that bear on a topic.

    None stands for the patch's own place, and an empty list means that no provision bears on it.
    """
    bearing = [each for each in provisions if topic in _BEARS_ON.get(each.form, (topic,))]
    placed = [each for each in bearing if not each.everywhere]
    if not placed:
        return [None] if bearing else []
    sites: dict[object, tuple[int, Hex, list[int]]] = {}
    for place in board.hexes():
        here = tuple(each.names(place) for each in placed)
        room = sum(far in board for near in neighbors(place) for far in neighbors(near))
        for turns in _TURNS:
            side = hexside(place, entrance := _moved(_ENTRANCE, place, turns))
            key = (here, tuple(side in each.sides for each in placed))
            if entrance in board and (key not in sites or room > sites[key][0]):
                sites[key] = (room, place, [])
            if entrance in board and sites[key][1] == place:
                sites[key][2].append(turns)
    return [(place, tuple(turns)) for _, place, turns in sites.values()]


def _moved(place: Hex, target: Hex, turns: int) -> Hex:
    """Return where a hex of the patch goes when that is turned clockwise and centred on another hex."""
    x, y = (one - other for one, other in zip(centre(place), centre(_CENTRE), strict=True))
    for _ in range(turns):
        x, y = (x - 3 * y) // 2, (x + y) // 2
    return hex_at((x + centre(target)[0], y + centre(target)[1]))


def _carried(frame: Frame, site: tuple[Hex, tuple[int, ...]] | None, board: Map, board_line: str) -> Frame:
    """Return a frame at a site, turned to fit the map. On a board it starts from open ground, as on a sketch."""
    if site is None:
        return frame
    (target, options), hexes = site, sorted(frame.hexes())
    turns = max(options, key=lambda turns: sum(_moved(place, target, turns) in board for place in hexes))
    move = partial(_moved, target=target, turns=turns)
    frame = frame.renamed(lambda place: board.name(move(place)) if move(place) in board else "?")
    if board.is_sketch:
        return frame
    cleared = " ".join(board.name(move(place)) for place in hexes if move(place) in board)
    return replace(frame, board=(board_line, f"open ground {cleared}"))
