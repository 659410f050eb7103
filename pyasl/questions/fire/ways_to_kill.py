"""ask ways to kill: every attack that the other side could make on a unit, best first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from pyasl.asp.solver import World
from pyasl.base import progress
from pyasl.game.decision import Decision
from pyasl.game.scene import Scene
from pyasl.game.verdict import with_clauses
from pyasl.model import questions as q
from pyasl.model.ruling import walk
from pyasl.model.situation import Named, Unit
from pyasl.model.terms import Compound, ranked
from pyasl.questions.fire.ways import Ways
from pyasl.questions.registry import module_for


def check(scene: Scene, question: q.WaysToKill) -> None:
    """Raise Mistake unless the target is on the map."""
    scene.who(question.target)


def rule(scene: Scene, question: q.WaysToKill) -> Decision:
    """Return the legal attacks by their odds of eliminating it, and for each other one what stops it."""
    world = _hunt(scene, question.target)
    ways, depends, legal = Ways(), [], {}
    for number, (action, actors, attack) in enumerate(_attacks(scene, question.target, world), 1):
        progress.note(f"ruling on attack {number}")
        decision = _ruled(scene, attack) if all("face_down" not in unit.states for unit in actors) else None
        preliminary = isinstance(attack, q.Act) and (attack.verb,) in world.rows("preliminary")
        if decision and decision.answer.get("legal") is False:
            if len(actors) == 1:
                ways.refuse(action, actors[0].name, decision.proof)
        elif decision is None or decision.status in ("not covered", "conflict") or preliminary:
            ways.not_covered.append(action)
        elif decision.status == "depends":
            cases = [{"if": each.condition, "odds": _odds(each.answer)} for each in decision.outcomes]
            depends.append({"action": action, "cases": cases})
        else:
            legal[action] = decision
            ways.allow(action, decision.answer["odds"], decision.proof)
    best = legal.get(ways.best() or "", Decision(status="ruled", verdict=""))
    others = [each for decision in legal.values() for each in walk(decision.proof) if each.kind == "left out"]
    return Decision(
        status="ruled",
        verdict=with_clauses(ways.verdict("kill", question.target, len(depends)), best.deciding, best.proof),
        answer=ways.answer() | {"depends": depends},
        proof=(*best.proof, *others),
        stages=tuple(replace(stage, heading="The best way") for stage in best.stages),
    )


def _hunt(scene: Scene, target: str) -> World:
    """Return the world in which the rules list the attacks that might be made."""
    facts = [fact for unit in scene.situation.units for fact in scene.piece_facts(unit)]
    goals = ("could_kill/5", "preliminary/1")
    return scene.solve([("hunted", scene.who(target)[0]), *facts, *scene.facts(())], (), goals)[0]


def _attacks(scene: Scene, target: str, world: World) -> Iterator[tuple[str, list[Unit], q.Question]]:
    """Yield each attack that the rules say might be made: as it would be typed, its makers, and its question."""
    for (_, verb, using), rows in groupby(sorted(world.rows("could_kill"), key=ranked), lambda row: row[:3]):
        actors = [unit for row in rows if isinstance(unit := scene.piece(row[-1]), Unit)]
        manner, using = (using.name, using.arguments[0]) if isinstance(using, Compound) else (None, using)
        names, weapon = tuple(unit.name for unit in actors), None if using == "none" else using
        aim = f"{', '.join(names)} at {target}" + (f" using {weapon.replace('_', ' ')}" if weapon else "")
        if manner:
            yield f"fire {aim} {manner.replace('_', ' ')}", actors, q.Fire(names, target, weapon, (("manner", manner),))
        elif verb == "fire":
            yield f"fire {aim}", actors, q.Fire(names, target, weapon)
        elif verb in ("place", "throw"):
            yield f"{verb} dc {aim}", actors, q.Demolition(verb, names[0], target)
        else:
            parts = (("at", Named(target)), *[("using", weapon)] * bool(weapon))
            yield f"{verb} {aim}", actors, q.Act(verb, names, parts)


def _ruled(scene: Scene, attack: q.Question) -> Decision:
    name, module = module_for(attack)
    decision: Decision = module.rule(Scene(scene.situation, scene.rules, name), attack)
    return decision


def _odds(answer: Any) -> str | None:
    """Return an outcome's odds: 0 if it is illegal, and None if it is not covered."""
    return "0" if answer.get("legal") is False else answer.get("odds")
