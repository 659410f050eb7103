"""From a script's text to its cases, with every mistake in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pyasl.base import limits
from pyasl.base.errors import AlreadyReportedError, LineError, Problem, Source
from pyasl.language import pieces, setting, special
from pyasl.language.asking import read_ask
from pyasl.language.expecting import read_expectation
from pyasl.language.outline import Line, Section, outline
from pyasl.language.restating import read_restatement
from pyasl.language.scope import Scope, span, text_at
from pyasl.language.setting import Rows
from pyasl.language.syntax import Node, branches, leaves
from pyasl.language.words import shapes
from pyasl.map.arnhem import arnhem
from pyasl.map.errors import MapError
from pyasl.map.model import Map
from pyasl.model.script import Ask, Case, Expectation, Place, Script, Statement
from pyasl.model.situation import Unit
from pyasl.model.veil import Veil

_SKETCH: Rows = ()
_QUESTIONS = ("ask", "do")


def parse(source: Source, board_folders: Sequence[Path], veil: Veil | None = None) -> Script:
    """Return the script's cases, and one problem for each faulty line."""
    problems: list[Problem] = []
    veil = veil or Veil()
    try:
        cases = _Reader(board_folders, problems, veil).cases(outline(source, problems, veil))
    except LineError as beyond_a_limit:
        return Script(source, (), (beyond_a_limit.problem,))
    by_line: dict[int, Problem] = {}
    for problem in problems:
        by_line.setdefault(problem.span.line if problem.span else 0, problem)
    return Script(source, tuple(cases), tuple(by_line[line] for line in sorted(by_line)), veil)


class _Reader:
    """Reads each case on its own map. The opening lines are read once for each map that a case uses."""

    def __init__(self, folders: Sequence[Path], problems: list[Problem], veil: Veil) -> None:
        self._veil = veil
        self._folders = folders
        self._problems = problems
        self._first_problem = len(problems)
        self._maps: dict[Rows, Map] = {_SKETCH: Map.sketch()}

    def cases(self, sections: list[Section]) -> list[Case]:
        """Return the cases that have a map."""
        opening, *others = sections
        shared = self._choose_map(opening.lines, (_SKETCH, None))
        cases = []
        if not others or any(line.kind in (*_QUESTIONS, "expect") for line in opening.lines):
            scope = self._scope(shared[0])
            cases.append((None, scope, _start(*shared) + self._statements(scope, opening.lines, opening.veiled)))
        setup = [line for line in opening.lines if line.kind not in (*_QUESTIONS, "expect")]
        openings: dict[Rows | None, tuple[Scope, list[Statement]]] = {}
        titled: list[tuple[str | None, Scope, list[Statement]]] = []
        for section in others:
            assert section.heading
            rows, map_line = self._choose_map(section.lines, shared)
            if rows not in openings:
                if len(openings) >= limits.MAPS:
                    message = f"there can be at most {limits.MAPS} different maps in a file"
                    raise LineError(section.heading.span, message, "split the file into several.")
                scope = self._scope(rows)
                openings[rows] = scope, self._statements(scope, setup, opening.veiled)
            scope, above = openings[rows][0].copy(), _start(rows, map_line) + openings[rows][1]
            title = self._title(section.heading)
            titled.append((title, scope, above + self._statements(scope, section.lines, section.veiled)))
        return [Case(title, scope.map, _distinct(read)) for title, scope, read in (*cases, *titled) if scope.map]

    def _scope(self, rows: Rows | None) -> Scope:
        return Scope(None if rows is None else self._maps[rows])

    def _choose_map(
        self, lines: Iterable[Line], chosen: tuple[Rows | None, Line | None]
    ) -> tuple[Rows | None, Line | None]:
        """Return the boards that these lines are read on (None if they are faulty), and the line that names them."""
        for line in lines:
            if line.kind in ("boards", "built_in"):
                rows, (earlier_rows, earlier) = self._load(line), chosen
                if earlier is None or rows is None:
                    chosen = rows, line
                elif earlier_rows not in (rows, None):
                    hint = "put several boards on one line, such as 'boards 1 2', or give each its own case."
                    self._problems.append(Problem(line.span, f"line {earlier.number} has already set the map", hint))
                    chosen = None, earlier
        return chosen

    def _load(self, line: Line) -> Rows | None:
        if line.tree is None:
            return None
        try:
            rows = (setting.read_boards if line.kind == "boards" else setting.read_built_in)(line.tree)
            if rows not in self._maps:
                self._maps[rows] = arnhem() if rows == setting.ARNHEM else Map.of_boards(rows, self._folders)
        except LineError as error:
            self._problems.append(error.problem)
        except MapError as error:
            self._problems.append(Problem(span(line.tree.children[1], line.tree), error.message, error.hint or None))
        else:
            return rows
        return None

    def _title(self, line: Line) -> str:
        words = leaves(line.tree, "ANY") if line.tree else []
        title = text_at(line.text, span(words[0], words[-1])) if words else ""
        if len(title) > 1 and title[0] == title[-1] and title[0] in "\"'":
            title = title[1:-1].strip()
        elif title.startswith('"') and title.count('"') % 2:
            self._problems.append(Problem(span(words[0]), "this quote is never closed", 'end the title with ".'))
        if not title:
            self._problems.append(Problem(line.span, "the case has no title", 'write, for example, case "a tank".'))
        return title

    def _statements(self, scope: Scope, lines: list[Line], veiled: list[Line]) -> list[Statement]:
        """Return what these lines state, adding their units to the scope."""
        scope.below = {line.words[0].text.casefold(): line.number for line in reversed(lines) if line.kind == "named"}
        scope.spelled = {line.words[0].text.casefold(): line.words[0].text for line in lines if line.kind == "named"}
        statements: list[Statement] = []
        expected: dict[int, list[Expectation]] = {}  # by the index of the question
        above: list[Expectation] | None = None  # those of the last question, which may have been left out
        for line in sorted([*lines, *veiled[: limits.COUNTERS]], key=lambda line: line.number):
            if line.number in self._veil.lines:
                statements += _read_veiled(scope, line)
                continue
            if line.kind in _QUESTIONS or line.kind is None:
                above = []
            scope.suggest = len(self._problems) - self._first_problem < limits.PROBLEMS_SHOWN
            map_before = scope.map
            try:
                if line.tree is None:
                    raise AlreadyReportedError
                if line.kind in _QUESTIONS:
                    statements.append(read_ask(scope, line.tree, line.text))
                    expected[len(statements) - 1] = above = []
                    scope.unveil(self._veil.lifted.get(line.number, ()))
                elif line.kind != "expect":
                    statements += _read(scope, line.tree)
                elif above is None:
                    hint = "put it below the 'ask' or 'do' that it checks, in the same case."
                    raise LineError(line.span, "there is no question for this 'expect' to check", hint)
                else:
                    above.append(read_expectation(scope, line.tree, line.text))
            except (LineError, AlreadyReportedError) as error:
                if isinstance(error, LineError):
                    self._problems.append(replace(error.problem, span=line.typed_at or error.problem.span))
                scope.map = map_before
                scope.faulty.update(_names_in(line))
        self._check_names(scope)
        return [
            replace(each, expectations=tuple(expected[index])) if isinstance(each, Ask) else each
            for index, each in enumerate(statements)
        ]

    def _check_names(self, scope: Scope) -> None:
        """Report the names that a sketch has grown to cover since they were given."""
        if scope.map and scope.map.is_sketch and scope.map is not self._maps[_SKETCH]:
            for token in scope.names.values():
                try:
                    if "HEX" in shapes(token.value):
                        pieces.check_not_a_hex(scope, token)
                except LineError as error:
                    self._problems.append(error.problem)


def _start(rows: Rows | None, map_line: Line | None) -> list[Statement]:
    """Return the statements that come with a map."""
    return [*setting.arnhem_opening(map_line.span)] if map_line and rows == setting.ARNHEM else []


def _read(scope: Scope, node: Node) -> list[Statement]:
    """Return the statements of a line that is neither a question nor an expectation."""
    if node.data in setting.DRAWINGS:
        return [setting.read_drawing(scope, node)]
    if node.data in setting.DECLARATIONS:
        return [setting.read_declaration(node)]
    if node.data == "amend":
        return [setting.read_amendment(scope, node)]
    if node.data == "restate":
        return read_restatement(scope, node)
    if node.data == "counter":
        return [Place(counter, span(node)) for counter in pieces.read_counters(scope, node)]
    if node.data == "named":
        name = leaves(node, "NAME")[0]
        pieces.check_name(scope, name)
        unit = pieces.read_unit(scope, branches(node, "unit")[0], name.value)
        scope.units[name.casefold()], scope.names[name.casefold()] = unit, name
        return [Place(unit, span(node))]
    if node.data == "unit":
        raise LineError(span(node), "the unit has no name", "start the line with a name and a colon, such as 'A:'.")
    if node.data == "ssr":
        return [*special.read_ssr(scope, node)]
    if node.data == "rank":
        return [special.read_rank(node)]
    if node.data == "house_rules":
        return [special.read_house_rules(node)]
    return []


def _read_veiled(scope: Scope, line: Line) -> list[Statement]:
    """Return what a secret line places, if it can be read. It changes nothing that another line could notice."""
    apart = Scope(scope.map, relief=scope.relief)
    try:
        read = _read(apart, line.tree) if line.tree and line.kind in ("named", "counter") else []
    except (LineError, AlreadyReportedError):
        return []
    scope.veiled = {**{name: (unit, apart.names[name]) for name, unit in apart.units.items()}, **scope.veiled}
    return [replace(each, veiled=True) for each in read if isinstance(each, Place)]


def _distinct(statements: list[Statement]) -> tuple[Statement, ...]:
    """Return a case's statements, with a name that cannot be typed for each veiled unit whose own is taken."""
    places = [each for each in statements if isinstance(each, Place)]
    taken: set[str] = set()
    renamed: dict[int, Statement] = {}
    for place in sorted(places, key=lambda each: each.veiled):
        if isinstance(unit := place.counter, Unit):
            if place.veiled and unit.name.casefold() in taken:
                renamed[id(place)] = replace(place, counter=replace(unit, name=f"{unit.name} (line {place.span.line})"))
            taken.add(unit.name.casefold())
    return tuple(renamed.get(id(each), each) for each in statements)


def _names_in(line: Line) -> list[str]:
    """Return the words of a faulty line that may have been meant as a unit's name."""
    if line.kind in (*_QUESTIONS, "expect"):
        return []
    texts = [word.text.casefold() for word in line.words]
    return texts[: texts.index(":")] if ":" in texts else texts[:1]
