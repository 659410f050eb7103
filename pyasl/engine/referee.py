"""Go through a script: check what it places, and rule on what it asks."""

import re
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

from pyasl._ruling import Ruling
from pyasl.engine import placement
from pyasl.engine.decision import Decision
from pyasl.engine.expectations import failures
from pyasl.engine.rulebase import RuleBase
from pyasl.engine.scene import Mistake, Scene
from pyasl.language import questions
from pyasl.language.errors import InputError, Problem
from pyasl.language.script import Ask, Case, Draw, Place, Script, apply
from pyasl.language.situation import Situation

_RULED = (
    questions.Setup,
    questions.Terrain,
    questions.Los,
    questions.Tem,
    questions.WallAdvantage,
    questions.HullDown,
    questions.Move,
    questions.Moves,
    questions.Advance,
)


def rule_on(script: Script, rules: RuleBase) -> list[Ruling]:
    """Return a ruling for each question, or raise InputError with every mistake in the script."""
    problems = [*script.problems, *(problem for case in script.cases for problem in _problems(case, rules))]
    if problems:
        raise InputError(script.source, problems)
    return [ruling for case in script.cases for ruling in _rulings(script, case, rules)]


def _problems(case: Case, rules: RuleBase) -> Iterator[Problem]:
    """Yield the mistakes in a case. Counters are checked at each question, so that lines may come in any order."""
    situation = Situation(case.map)
    unchecked = placement.Unchecked()
    for statement in case.statements:
        if isinstance(statement, Ask):
            yield from unchecked.problems(situation, rules)
            name, module = _module(statement)
            try:
                placement.check_locations(Scene(situation, rules, name), statement.question)
                if hasattr(module, "check"):
                    module.check(Scene(situation, rules, name), statement.question)
            except Mistake as mistake:
                yield Problem(mistake.span or statement.span, mistake.message, mistake.hint)
        else:
            situation = apply(situation, statement)
            if isinstance(statement, Place | Draw):
                unchecked.note(statement)
    yield from unchecked.problems(situation, rules)


def _rulings(script: Script, case: Case, rules: RuleBase) -> Iterator[Ruling]:
    situation = Situation(case.map)
    for statement in case.statements:
        if not isinstance(statement, Ask):
            situation = apply(situation, statement)
            continue
        name, module = _module(statement)
        decision: Decision = module.rule(Scene(situation, rules, name), statement.question)
        yield Ruling(
            **vars(decision),
            file=script.source.name,
            line=statement.span.line,
            question=statement.text,
            case=case.title,
            failures=tuple(failures(statement.expectations, decision)),
        )


def _module(ask: Ask) -> tuple[str, ModuleType]:
    """Return the module that rules on a question, which is named for its class, and that name."""
    ruled = isinstance(ask.question, _RULED) and ask.roll is None
    name = re.sub(r"(?<=.)(?=[A-Z])", "_", type(ask.question).__name__).lower() if ruled else "unruled"
    return name, import_module(f"pyasl.engine.questions.{name}")
