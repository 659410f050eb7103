"""The rule files once compiled: plain data, which the cache can hold."""

from typing import NamedTuple

# A predicate ("terrain/2"), then for each argument the word that stands there, or None for anything else.
Pattern = tuple[str | None, ...]
ANY_TERM = "_"  # in the pattern of a given fact: any word might stand there

ANSWER = "Q&A on "  # begins the name of a clause that is one of the publisher's answers

RECORD = "_r"  # wraps each row that clingo shows
SEPARATOR = "_s"  # stands between a row's fields, so that they can be split without parsing
NUMBER = "_id"  # stands for a rule's id in its traces, until the files are linked


class RuleError(Exception):
    """A rule file does not compile."""


class Rule(NamedTuple):
    """One rule, and the statements that report each time it fires."""

    id: int  # unique within the rule base
    file: str
    line: int
    text: str
    traces: str  # rows of: id, head, a value for each of `variables`, then the premises
    head: Pattern | None  # None for a constraint
    needs: tuple[Pattern, ...]  # it cannot fire without each of these
    premises: tuple[Pattern, ...]  # these can be in its proof
    reads: tuple[Pattern, ...]  # everything that its body mentions
    role: str  # helper, clause, assumption, condition, event, saying, missing, omission, override, conflict or gap
    clause: str | None  # None where the head's own argument names it
    wording: str | None
    variables: tuple[str, ...]  # for a rule that names its clause in the head, the first is that argument
    interpretation: str | None
    # Its head, or (), and then its needs. Each is a predicate and, for each argument, a variable, a word or clause,
    # "_", or "" for any other term. A table's head has its words joined by ";".
    flow: tuple[tuple[str, ...], ...]
    probes: tuple[tuple[str, ...], ...]  # in the same form, the rest of what it reads


class Clause(NamedTuple):
    """A clause of the rulebook, in our own words."""

    number: str
    text: str
    file: str


class Interpretation(NamedTuple):
    """The reading that we take where the rulebook is unclear."""

    name: str
    reading: str
    reason: str


class Compiled(NamedTuple):
    """Everything that some rule files declare."""

    rules: list[Rule]
    clauses: list[Clause]
    interpretations: list[Interpretation]
    topics: dict[str, str]  # name to kind
    inputs: list[str]  # predicates that Python supplies
    shared: list[str]  # derived predicates that more than their own file may use
    words: list[str]

    @classmethod
    def empty(cls) -> "Compiled":
        """Return one with nothing in it yet."""
        return cls([], [], [], {}, [], [], [])
