"""ask ways to remove: every attempt that the units on the map could make, best first."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from pyasl._ruling import percent
from pyasl.engine import attempts, dice
from pyasl.engine.attempts import Attempt
from pyasl.engine.decision import Decision, Doubt, Finding
from pyasl.engine.odds import PROVED, Odds
from pyasl.engine.scene import Mistake, Piece, Scene
from pyasl.engine.solver import World
from pyasl.engine.terms import atom
from pyasl.language.questions import WaysToRemove
from pyasl.language.situation import Location, Unit


def check(scene: Scene, question: WaysToRemove) -> None:
    """Raise Mistake unless the target is a Fortification on the map."""
    if isinstance(attempts.find_target(scene, question.target, clearing=True), Unit):
        raise Mistake(
            "'ways to remove' is for a Fortification", "name one, such as roadblock G8-H8, or use 'ask fire'."
        )


def rule(scene: Scene, question: WaysToRemove) -> Decision:
    """Return the legal attempts by their odds, and for each other one the clauses that stop it."""
    target = attempts.find_target(scene, question.target, clearing=True)
    tried = list(_candidates(scene, target))
    facts = [*attempts.attempt_facts(scene, tried), *scene.facts([target.location.hex])]
    return scene.decide(facts, PROVED, lambda world: _read(scene, target, tried, world), (*dice.GOALS, "bystander/1"))


def _candidates(scene: Scene, target: Piece) -> Iterator[Attempt]:
    stacks: defaultdict[tuple[Location, str | None], list[Unit]] = defaultdict(list)
    for unit in scene.situation.units:
        stacks[unit.location, unit.nation].append(unit)
        yield Attempt("fire", (unit,), target)
        for weapon in dict.fromkeys(unit.weapons):
            if weapon == "dc":
                yield from (Attempt(method, (unit,), target) for method in ("place", "throw", "set"))
            else:
                yield Attempt("fire", (unit,), target, weapon)
        yield Attempt("clear", (unit,), target)
    yield from (Attempt("clear", tuple(units), target, volunteers=True) for units in stacks.values() if len(units) > 1)


def _read(scene: Scene, target: Piece, tried: list[Attempt], world: World) -> Finding:
    odds, own = Odds(scene, world), {name for (name,) in world.rows("bystander")}
    ways: dict[str, dict[str, Any]] = {}
    refused, unknown, grounds = [], [], []
    for number, attempt in enumerate(tried):
        name = attempts.term(number)
        finding = odds.finding(name, attempt)
        if name in own or (attempt.volunteers and not odds.workers(name)):
            continue
        if attempt.volunteers:
            attempt = replace(
                attempt, actors=tuple(unit for unit in attempt.actors if scene.term(unit) in odds.workers(name))
            )
        action = attempts.describe(scene, attempt)
        if isinstance(finding, Doubt):
            unknown.append(action)
        elif finding.answer["legal"]:
            chance = finding.answer["odds"]
            ways[action] = {
                "action": action,
                "odds": chance,
                "futile": chance == "0",
                "clauses": odds.clauses(finding.grounds),
            }
            grounds += finding.grounds
        else:
            refused.append({"action": action, "clauses": odds.clauses([atom("permit", name, "barred")])})
    ranked = sorted(ways.values(), key=lambda way: -Fraction(way["odds"]))
    useful = [way for way in ranked if not way["futile"]]
    whom = attempts.target_name(scene, target)
    verdict = f"NO WAY: no unit on the map can remove {whom} from where it is."
    if useful:
        verdict = f"WAYS: {len(useful)} to remove {whom}. The best is '{useful[0]['action']}', at {percent(Fraction(useful[0]['odds']))}."
    if unknown:
        verdict += f" {len(unknown)} more could not be ruled on."
    return Finding(verdict, {"ways": ranked, "refused": refused, "not_covered": unknown}, grounds)
