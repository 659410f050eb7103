"""Make a script's special rules ready for ruling: read its files of house rules, and check what overrides what."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pyasl.base.errors import InputError, Problem, Source
from pyasl.language.source import read
from pyasl.model.script import Ask, Case, HouseRules, Rank, Script, Special, Statement, apply
from pyasl.model.situation import Provision, Situation


def with_house_rules(script: Script, allowed: bool = True) -> Script:
    """Return the script with what its house rules provide stated before each question, and at the end of each case.

    Raise InputError for a faulty file; or, unless `allowed`, for any `rules` line, with no file touched.
    """
    return replace(script, cases=tuple(_case(script.source, case, allowed) for case in script.cases))


def rank_problems(case: Case) -> Iterator[Problem]:
    """Yield each override of a special rule that the case lacks, and each that closes a loop."""
    stated = {each.name for line in case.statements if isinstance(line, Special) for each in line.provisions}
    ranks: dict[tuple[str, str], None] = {}
    for rank in (each for each in case.statements if isinstance(each, Rank)):
        if missing := [name for name in (rank.winner, rank.loser) if name.startswith("SSR") and name not in stated]:
            yield Problem(rank.span, f"there is no {missing[0]}", f"state it on a line 'ssr {missing[0][3:]}: ...'.")
        elif rank.winner in _reached(rank.loser, ranks):
            yield Problem(rank.span, f"{rank.winner} would override itself: the overrides form a loop", "remove one.")
        ranks[rank.winner, rank.loser] = None


def _reached(start: str, ranks: Iterable[tuple[str, str]]) -> set[str]:
    reached = {start}
    while more := {loser for winner, loser in ranks if winner in reached} - reached:
        reached |= more
    return reached


def _case(script: Source, case: Case, allowed: bool) -> Case:
    if not any(isinstance(each, HouseRules) and each.provisions is None for each in case.statements):
        return case
    situation = Situation(case.map)
    files: dict[Source, HouseRules] = {}
    statements: list[Statement] = []
    for statement in case.statements:
        if isinstance(statement, HouseRules):
            files[_source(script, statement, allowed)] = statement
            continue
        if isinstance(statement, Ask):
            statements += _provided(script, files, situation)
        else:
            situation = apply(situation, statement)
        statements.append(statement)
    return replace(case, statements=(*statements, *_provided(script, files, situation)))


def _source(script: Source, line: HouseRules, allowed: bool) -> Source:
    if not allowed:
        raise InputError(script, [Problem(line.span, "files of house rules cannot be used here", "use 'ssr' lines.")])
    path = Path(script.name).parent / line.path
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        problem = Problem(line.span, f"there is no file {path}", "the path starts from the situation file's folder.")
        raise InputError(script, [problem])
    return read(path)


def _provided(script: Source, files: dict[Source, HouseRules], situation: Situation) -> Iterator[Statement]:
    from pyasl.referee.house_rules.house import house_rules

    provisions: tuple[Provision, ...] = ()
    for source, line in files.items():
        more, ranks = house_rules(source, situation)
        if shared := {each.name for each in more if each.form != "note"} & {each.name for each in provisions}:
            problem = Problem(line.span, f"an earlier file also has a rule {min(shared)[2:]}", "renumber one of them.")
            raise InputError(script, [problem])
        provisions += more
        yield replace(line, provisions=provisions)
        yield from (Rank(winner, loser, line.span) for winner, loser in ranks)
