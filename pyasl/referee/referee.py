"""Go through a script: check what it places, and rule on what it asks."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import partial

from pyasl.asp.memo import remembering
from pyasl.asp.rulebase import RuleBase
from pyasl.base import progress
from pyasl.base.errors import InputError, Problem
from pyasl.game.decision import Decision
from pyasl.game.scene import Mistake, Scene
from pyasl.model.ruling import Outcome, Reason
from pyasl.model.script import Amend, Ask, Case, Draw, Place, Remove, Script, apply
from pyasl.model.situation import Counter, Situation
from pyasl.questions.registry import module_for
from pyasl.referee import face_down, placement
from pyasl.referee.batches import Batches
from pyasl.referee.expectations import failures
from pyasl.referee.house_rules.special import rank_problems, with_house_rules
from pyasl.referee.ruling import Asked, Ruling
from pyasl.referee.secrets import Secrets

_OTHER_EDITION = {"classic": "current", "current": "classic"}


@dataclass
class Trail:
    """Where a case is taken up, if not at its beginning, and the true situations that it then passes through."""

    start: Situation | None = None
    after: dict[int, Situation] = field(default_factory=dict)  # by the line of each question
    end: Situation | None = None


def rule_on(
    script: Script, rules: RuleBase, side: str | None = None, *, house_rules: bool = True, trail: Trail | None = None
) -> list[Ruling]:
    """Return a ruling for each question, or raise InputError. Without `house_rules`, a `rules` line is a mistake."""
    script = with_house_rules(script, house_rules)
    problems = [*script.problems]
    read = partial(_read, script, rules=rules, secrets=Secrets(side, rules), trail=trail or Trail())
    for case in script.cases:
        problems += () if script.problems else rank_problems(case)
        problems += (each for each in read(case, ruling=False) if isinstance(each, Problem))
    results = [] if problems else [each for case in script.cases for each in read(case, ruling=True)]
    if problems := problems or [each for each in results if isinstance(each, Problem)]:
        raise InputError(script.source, problems)
    return [each for each in results if isinstance(each, Ruling)]


def decided(situation: Situation, rules: RuleBase, ask: Ask) -> Decision:
    """Return the umpire's decision on one more line of a game, without replaying it. Raise Mistake if it has one."""
    _check(situation, rules, ask)
    return _decide(situation, rules, ask, Batches())[0]


def revelations(script: Script, rules: RuleBase, side: str) -> dict[int, frozenset[str]]:
    """Return, by line, the units revealed by the first `do` of each case to reveal one that is not yet named."""
    found: dict[int, frozenset[str]] = {}
    secrets = Secrets(side, rules)
    for case in script.cases:
        situation = Situation(case.map)
        for statement in case.statements:
            if not isinstance(statement, Ask):
                situation = apply(situation, statement)
            elif statement.roll:
                try:
                    secrets.check(situation, statement, partial(_check, rules=rules, ask=statement))
                    after = _decide(situation, rules, statement, Batches())[0].after or situation
                except Mistake:
                    break
                if names := secrets.revealed_names(situation, after):
                    found[statement.span.line] = names
                situation = after
                if names and statement.span.line not in script.veil.lifted:
                    break
    return found


def _read(
    script: Script, case: Case, rules: RuleBase, secrets: Secrets, trail: Trail, ruling: bool
) -> Iterator[Ruling | Problem]:
    """Yield a case's mistakes up to its first `do`; or, if `ruling`, its rulings and the mistakes after that.

    So most mistakes are reported before any question is ruled on. Counters are checked at each question, which lets
    the lines above it come in any order.
    """
    situation, unchecked, checking = trail.start or Situation(case.map), placement.Unchecked(), not ruling
    batches = Batches(case.statements if ruling else ())
    for statement in case.statements:
        if not isinstance(statement, Ask):
            if isinstance(statement, Amend) and checking:
                yield from unchecked.problems(secrets.view(situation), rules)
            before, situation = situation, apply(situation, statement)
            if isinstance(statement, Remove) and isinstance(statement.piece, Counter) and before == situation:
                if checking:
                    yield Problem(statement.span, "there is no such counter", "name it as its own line does.")
            elif isinstance(statement, Draw) or (isinstance(statement, Place) and not statement.veiled):
                unchecked.note(statement, situation)
            elif isinstance(statement, Amend):
                unchecked.amended(situation, statement)
            continue
        progress.note(f"ruling on line {statement.span.line}")
        known = secrets.view(situation)
        try:
            if checking:
                yield from (problems := list(unchecked.problems(known, rules)))
                secrets.check(situation, statement, partial(_check, rules=rules, ask=statement))
                if ruling and problems:
                    return
            if ruling:
                decide = partial(_decide, rules=rules, ask=statement, batches=batches)
                decision, other = secrets.act(situation, decide) if statement.roll else decide(known)
                asked = Asked(known, statement.question, rules, statement.roll is not None)
                yield _ruling(script, case, statement, decision, other, asked)
                situation = trail.after[statement.span.line] = decision.after or situation
        except Mistake as mistake:
            yield Problem(mistake.span or statement.span, mistake.message, mistake.hint)
            if statement.roll:
                return
        if statement.roll and not ruling:
            return
        if statement.roll and not checking:
            checking = True
            unchecked.trust()
        if statement.roll:
            unchecked.settle()
    trail.end = situation
    if checking:
        yield from unchecked.problems(secrets.view(situation), rules)


def _check(situation: Situation, rules: RuleBase, ask: Ask) -> None:
    name, module = module_for(ask.question)
    placement.check_locations(Scene(situation, rules, name), ask.question)
    if hasattr(module, "check"):
        module.check(Scene(situation, rules, name), ask.question)


def _decide(situation: Situation, rules: RuleBase, ask: Ask, batches: Batches) -> tuple[Decision, Outcome | None]:
    """Return the decision, and the other edition's if it differs."""
    if refused := face_down.refusal(situation, ask.question):
        return refused, None
    name, module = module_for(ask.question)

    def decide(scene: Scene) -> Decision:
        if not ask.roll:
            return batches.rule(scene, ask)
        with remembering():
            done = module.do(scene, ask.question, ask.roll, ask.span.line)
        assert isinstance(done, Decision)
        return done

    scene = Scene(situation, rules, name)
    decision = face_down.with_assumptions(situation, ask.question, decide(scene))
    if scene.revised:
        edition = _OTHER_EDITION[situation.edition]
        other = batches.rule(Scene(replace(situation, edition=edition), rules, name), ask)
        if (
            any(decision.answer.get(name) != value for name, value in other.answer.items())
            or other.status != decision.status
        ):
            return decision, replace(other, condition=f"the {edition} edition is used")
    return decision, None


def _ruling(script: Script, case: Case, ask: Ask, decision: Decision, other: Outcome | None, asked: Asked) -> Ruling:
    notes = (each for each in asked.situation.provisions if each.form == "note")
    unenforced = (Reason("left out", each.name, f'Not enforced: "{each.value}"') for each in notes)
    decision = replace(decision, proof=(*decision.proof, *unenforced))
    return Ruling(
        **{each.name: getattr(decision, each.name) for each in fields(Outcome)},
        file=script.source.name,
        line=ask.span.line,
        question=ask.text,
        case=case.title,
        outcomes=decision.outcomes,
        other_edition=other,
        failures=tuple(failures(ask.expectations, decision)),
        _asked=asked,
    )
