"""The page's text and the line that it is looking at, with the edits that a click can make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pyasl.language.words import split

CLICKED = "# clicked"  # ends a question that the next click replaces
QUESTIONS = ("ask", "do")
_OPENERS = ("case", "expect", *QUESTIONS)


@dataclass(frozen=True)
class Draft:
    """Lines of text, which count from 1, and the one that has the caret."""

    lines: tuple[str, ...]
    caret: int
    side: str | None = None  # the nation that is looking. Only the questions of its own clicks count

    @classmethod
    def of(cls, text: str, caret: int | None = None, side: str | None = None) -> "Draft":
        """Return a draft of this text. With no caret, it looks at the first question."""
        lines = tuple(text.removesuffix("\n").split("\n")) if text else ()
        if caret is None:
            kinds = cls(lines, 1, side).kinds
            caret = next((number for number, kind in kinds.items() if kind in QUESTIONS), len(lines))
        return cls(lines, max(1, min(caret, len(lines))), side)

    @cached_property
    def mark(self) -> str:
        """What ends a question that a click asked."""
        return f"{CLICKED} as {self.side}" if self.side else CLICKED

    @cached_property
    def text(self) -> str:
        """The lines, joined."""
        return "".join(f"{line}\n" for line in self.lines)

    @cached_property
    def kinds(self) -> dict[int, str]:
        """The lines that say something, by number: case, ask, do, expect or statement."""
        found = {}
        for number, line in enumerate(self.lines, 1):
            if kind := _kind(line):
                found[number] = kind
                if self.side and kind == "ask" and not line.endswith(self.mark):
                    found[number] = "expect"  # so that it is passed over
        return found

    @cached_property
    def headings(self) -> list[int]:
        """The `case` lines."""
        return [number for number, kind in self.kinds.items() if kind == "case"]

    @cached_property
    def section(self) -> range:
        """The lines of the case that has the caret, or else the opening lines."""
        first = max((number for number in self.headings if number <= self.caret), default=1)
        return range(first, min((each for each in self.headings if each > self.caret), default=len(self.lines) + 1))

    @cached_property
    def question(self) -> int | None:
        """The question that the caret is on, or else the next one in its case."""
        said = [number for number in self.section if self.kinds.get(number, "expect") != "expect"]
        start = max((number for number in said if number <= self.caret), default=0)
        return next((number for number in said if number >= start and self.kinds[number] in QUESTIONS), None)

    @cached_property
    def shown(self) -> list[int]:
        """That question, with any that the same click asked."""
        if self.question is None or not self.clicked(self.question):
            return [self.question] if self.question else []
        first = last = self.question
        while self.clicked(first - 1):
            first -= 1
        while self.clicked(last + 1):
            last += 1
        return list(range(first, last + 1))

    def clicked(self, number: int) -> bool:
        """Return whether a line is a question that a click asked."""
        return self.kinds.get(number) == "ask" and self.lines[number - 1].endswith(self.mark)

    def sets_map(self, number: int) -> bool:
        """Return whether a line chooses the map, which it does wherever it stands."""
        opening = self.lines[number - 1].lower().split()[:1]
        return opening in (["map"], ["board"], ["boards"]) and self.kinds.get(number) == "statement"

    def statement(self, number: int) -> str:
        """Return a line without its comment."""
        words = split(self.lines[number - 1])
        return self.lines[number - 1][words[0].column - 1 : words[-1].end_column - 1] if words else ""

    def this_case(self) -> str:
        """Return the text with the other cases left blank, so that each line keeps its number."""
        opening = self.headings[0] if self.headings else len(self.lines) + 1
        kept = (line * (at < opening or at in self.section) for at, line in enumerate(self.lines, 1))
        return "".join(f"{line}\n" for line in kept)

    def stating(self, *lines: str) -> "Draft":
        """Return the draft with these lines where they bear on the map in view, and on its question."""
        if self.question and self.kinds[self.question] == "ask":
            at = self._last_said(self.shown[0])
            return self._spliced(at, at, lines, self.question + len(lines))
        at = self._end_of_view()
        return self._spliced(at, at, lines, at + len(lines))

    def asking(self, *questions: str) -> "Draft":
        """Return the draft with these questions below the one in view, in place of the last click's."""
        lines, at = [f"ask {question}  {self.mark}" for question in questions], self._end_of_view()
        first = self.shown[0] - 1 if self.shown and self.clicked(self.shown[0]) and at == self.shown[-1] else at
        while self.clicked(at + 1) and self.kinds.get(at + 2) != "expect":
            at += 1
        return self._spliced(first, at, lines, first + 1)

    def unasked(self) -> "Draft":
        """Return the draft without the last click's questions."""
        return self.without(number for number in self.shown if self.clicked(number))

    def doing(self, action: str) -> "Draft":
        """Return the draft with this action carried out, in place of the click's question."""
        asked = self.asking(action)
        return asked.rewriting(asked.caret, f"do {action}")

    def rewriting(self, number: int, *statements: str) -> "Draft":
        """Return the draft with these statements in place of one line's. With none, its comment goes too."""
        line, own = self.lines[number - 1], self.statement(number)
        comment = line[line.index(own) + len(own) :].replace(f"  {self.mark}", "")
        lines = [statement + comment * (index == 0) for index, statement in enumerate(statements)]
        moves = number < self.caret or (number == self.caret and not lines and number > self.section.start)
        return self._spliced(number - 1, number, lines, self.caret + (len(lines) - 1) * moves)

    def without(self, numbers: Iterable[int]) -> "Draft":
        """Return the draft without these lines, or the `expect` lines of the questions among them."""
        gone, going = set(numbers), False
        for number, kind in self.kinds.items():
            if kind != "expect":
                going = kind in QUESTIONS and number in gone if kind != "statement" else going
            elif going:
                gone.add(number)
        draft = self
        for number in sorted(gone, reverse=True):
            draft = draft.rewriting(number)
        return draft

    def _last_said(self, before: int) -> int:
        """Return the last statement of this case above a line; with none, the line just above."""
        return max((number for number in self.section if number < before and number in self.kinds), default=before - 1)

    def _end_of_view(self) -> int:
        """Return the last line of the question in view, with its expectations, or else of the case."""
        if not self.shown:
            return self._last_said(self.section.stop)
        after = (number for number in self.section if number > self.shown[-1])
        return self._last_said(
            next((number for number in after if self.kinds.get(number, "expect") != "expect"), self.section.stop)
        )

    def _spliced(self, first: int, last: int, lines: Iterable[str], caret: int) -> "Draft":
        return replace(self, lines=(*self.lines[:first], *lines, *self.lines[last:]), caret=max(1, caret))


@lru_cache(maxsize=8192)
def _kind(line: str) -> str | None:
    if not (keys := [word.key for word in split(line)[:2]]):
        return None
    return keys[0] if keys[0] in _OPENERS and ":" not in keys else "statement"
