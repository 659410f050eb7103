"""What fired when each of the shipped questions was last asked, and the facts of a few solves in which it all fires.

It only says where to look. The search grounds today's rules on those facts, and replays whatever it finds.
"""

import json
import lzma
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from pyasl.asp.rulebase import RuleBase
from pyasl.checker.claims import parts_of
from pyasl.checker.corpus import Lines, key_of
from pyasl.checker.search import Event
from pyasl.checker.watching import is_watched
from pyasl.model.terms import Fact, decode

FILE = Path(str(files("pyasl.checker") / "index.json.xz"))
RULE, CLAUSE, CONTEST = "rule ", "clause ", "contest "  # what each kind of mark begins with

_PREFIX = re.compile(r"\b\w+__")  # of a private predicate, which has one only while another file uses its name


class Entry(NamedTuple):
    """One question."""

    seconds: float
    marks: frozenset[str]  # the rules and clauses that fired, and the overrides that took effect


class Record(NamedTuple):
    """One of the solves of a question."""

    seconds: float
    marks: frozenset[str]
    lines: Lines
    goals: tuple[str, ...]
    atoms: tuple[str, ...]

    @property
    def facts(self) -> frozenset[Fact]:
        """Its atoms, as terms."""
        return frozenset((name, *map(decode, arguments)) for name, *arguments in map(parts_of, self.atoms))


@dataclass(frozen=True)
class Index:
    """The entries by their questions' keys, the records, and the marks of all the rules that there were."""

    entries: Mapping[str, Entry]
    records: Sequence[Record]
    known: frozenset[str]

    @classmethod
    def read(cls) -> "Index":
        """Return the one that ships."""
        data = json.loads(lzma.decompress(FILE.read_bytes()))
        marks, texts = data["marks"], data["texts"]

        def entry(thousandths: int, *numbers: int) -> Entry:
            return Entry(thousandths / 1000, frozenset(map(marks.__getitem__, numbers)))

        records = [
            Record(*entry(*numbers), *(tuple(map(texts.__getitem__, each)) for each in rest))
            for numbers, *rest in data["records"]
        ]
        entries = {key: entry(*numbers) for key, numbers in data["entries"].items()}
        return cls(entries, records, frozenset(mark for mark in marks if mark.startswith(RULE)))

    def write(self) -> None:
        """Make it the one that ships."""
        seen = (*(each.marks for each in self.entries.values()), *(each.marks for each in self.records))
        marks = _numbered(self.known.union(*seen))
        texts = _numbered({text for each in self.records for text in (*each.lines, *each.goals, *each.atoms)})

        def numbers(entry: Entry | Record) -> list[int]:
            return [round(entry.seconds * 1000), *sorted(map(marks.__getitem__, entry.marks))]

        data = {
            "marks": [*marks],
            "texts": [*texts],
            "entries": {key: numbers(entry) for key, entry in sorted(self.entries.items())},
            "records": [
                [numbers(each), *([*map(texts.__getitem__, part)] for part in (each.lines, each.goals, each.atoms))]
                for each in self.records
            ],
        }
        FILE.write_bytes(lzma.compress(json.dumps(data, separators=(",", ":")).encode()))


def _numbered(texts: Iterable[str]) -> dict[str, int]:
    return {text: number for number, text in enumerate(sorted(texts))}


def rule_marks(rules: RuleBase) -> dict[int, str]:
    """Return a mark for each watched rule, by its id. It changes with the rule, or with what it reads in its file."""
    helpers: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
    shared = {*rules.compiled.shared}
    for rule in rules.compiled.rules:
        if rule.head and rule.role == "helper" and rule.head[0] not in shared:
            helpers[rule.file, rule.head[0]].append(rule.text)
    marks = {}
    for rule in filter(is_watched, rules.compiled.rules):
        read = (text for name in dict.fromkeys(each[0] for each in rule.reads) for text in helpers[rule.file, name])
        marks[rule.id] = RULE + key_of(_PREFIX.sub("", "".join([rule.text, *read])))
    return marks


def marks_of(fired: Iterable[int], events: Collection[Event], rules: Mapping[int, str]) -> frozenset[str]:
    """Return the marks of these rules, and of the clauses and overrides in these events."""
    clauses = (CLAUSE + event[1] for event in events if event[0] == "applies")
    contests = (CONTEST + " ".join(event[1:]) for event in events if event[0] == "beats")
    return frozenset((*map(rules.__getitem__, fired), *clauses, *contests))
