"""ask and do: fire, place dc, throw dc, set dc and clear."""

from dataclasses import replace
from typing import NamedTuple

from pyasl._ruling import Reason
from pyasl.engine import attempts, dice, effects
from pyasl.engine.attempts import Attempt, Question
from pyasl.engine.decision import Decision, Doubt, Finding
from pyasl.engine.dice import Course, Throws, Unrolled
from pyasl.engine.odds import PROVED, Odds
from pyasl.engine.scene import Mistake, Scene
from pyasl.engine.solver import World
from pyasl.engine.terms import Compound, decode, encode
from pyasl.language.script import Roll
from pyasl.language.situation import Event

_ONLY = attempts.term(0)


def check(scene: Scene, question: Question) -> None:
    """Raise Mistake if the target is not on the map."""
    attempts.from_question(scene, question)


def rule(scene: Scene, question: Question) -> Decision:
    """Return whether the attempt is legal, what it needs, and its exact odds."""
    attempt = attempts.from_question(scene, question)
    facts = attempts.attempt_facts(scene, [attempt])
    return scene.decide(facts, PROVED, lambda world: Odds(scene, world).finding(_ONLY, attempt), dice.GOALS)


class _Result(NamedTuple):
    """What the rolls did to one target."""

    effects: tuple[Compound, ...]
    throws: Throws
    sequels: tuple[str, ...]


def do(scene: Scene, question: Question, roll: Roll, line: int) -> Decision:
    """Return what these rolls do to the target and to whatever else the attack catches."""
    attempt = attempts.from_question(scene, question)
    decision = _resolve(scene, attempt, Throws({}, roll.dice))
    result = decision.result
    if not isinstance(result, _Result):
        unsure = decision.status != "ruled"
        return replace(
            decision, after=effects.unresolved(scene.situation, [attempt.target.location]) if unsure else None
        )
    changes, proof, throws, unsure_at = list(result.effects), decision.proof, result.throws, []
    others = [each for sequel in (None, *result.sequels) for each in attempts.side_effects(scene, attempt, sequel)]
    for other in others:
        caught = _resolve(scene, other, throws)
        name = attempts.target_name(scene, other.target)
        if isinstance(caught.result, _Result):
            changes += (effect for effect in caught.result.effects if effect not in result.effects)
            proof, throws = proof + caught.proof, caught.result.throws
        elif caught.status != "ruled":
            unsure_at.append(other.target.location)
            proof += (
                Reason("assumption", None, f"The attack also reaches {name}, with no sure result: {caught.verdict}"),
            )
    event = Event(line, attempts.describe(scene, attempt))
    after = effects.applied(scene, changes, event)
    return replace(decision, proof=proof, after=effects.unresolved(after, unsure_at) if unsure_at else after)


def _resolve(scene: Scene, attempt: Attempt, throws: Throws) -> Decision:
    def read(world: World) -> Finding | Doubt:
        odds = Odds(scene, world)
        finding = odds.finding(_ONLY, attempt)
        if isinstance(finding, Doubt):
            return finding
        if not finding.answer["legal"]:
            return replace(finding, answer={**finding.answer, "success": False})
        tree = odds.trees[encode(_ONLY)]
        course, result, steps = _sole_course(world, tree, throws, attempt.caught_by is not None)
        success = not tree.marks["success"].isdisjoint(course.stages)
        results = [decode(stage).arguments[0] for stage in course.stages if stage.startswith("result(")]
        outcome = scene.say(results[0], "ift") if results else course.stages[-1]
        verdict = f"{'SUCCESS' if success else 'NO SUCCESS'}: {attempts.describe(scene, attempt)}: {outcome}."
        if course.unfinished:
            verdict += " Its next DR is not given, so that is left unrolled."
        answer = {**finding.answer, "success": success, "result": outcome}
        return Finding(verdict, answer, steps if attempt.caught_by else [*finding.grounds, *steps], result)

    goals = (*PROVED, "leads/4", *dice.EFFECT_GOALS)
    return scene.decide(attempts.attempt_facts(scene, [attempt]), goals, read, dice.GOALS)


def _sole_course(world: World, tree: dice.Tree, throws: Throws, incidental: bool) -> tuple[Course, _Result, list[str]]:
    """Return the way that the rolls go, its result, and the atoms that tell it. Raise Mistake if they do not say."""
    try:
        courses = [(course, *_told(world, tree, course)) for course in tree.follow(throws)]
    except Unrolled as missing:
        slot = decode(missing.slot)
        name = f"{getattr(slot, 'name', slot)}".replace("_", " ").replace("toil", "the next stack")
        example = "'then dr 3' for one die" if missing.dice == "one" else "'then 7'"
        raise Mistake(f"this action needs another roll, for: {name}", f"add it to the line, as in {example}.") from None
    marked = tree.marks["success"]
    if len({(result.effects, marked.isdisjoint(course.stages)) for course, result, _ in courses}) > 1:
        whom = " to another unit there" if incidental else ""
        raise Mistake(
            f"it matters{whom} whether this roll is doubles", "give the two dice, coloured first, as in 'rolling 4+2'."
        )
    course, result, steps = courses[0]
    return course, result, steps


def _told(world: World, tree: dice.Tree, course: Course) -> tuple[_Result, list[str]]:
    changes, atoms = [], []
    for stage, roll, following in zip(course.stages, (*course.rolls, None), (*course.stages[1:], None), strict=True):
        for name, fields in (("upon", (tree.attempt, stage)), ("causes", (tree.attempt, stage, roll))):
            for *found, effect in world.raw(name):
                if tuple(found) == fields:
                    changes.append(decode(effect))
                    atoms.append(f"{name}({','.join((*found, effect))})")
            if roll and name == "upon":
                atoms.append(f"leads({tree.attempt},{stage},{roll},{following})")
    sequels = tuple(dict.fromkeys(sequel for _, stage, sequel in world.raw("follows") if stage in course.stages))
    return _Result(tuple(changes), course.throws, sequels), atoms
