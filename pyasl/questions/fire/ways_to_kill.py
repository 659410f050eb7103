"""ask ways to kill: every attack that the other side could make on a unit, best first."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from typing import Any

from pyasl.base import progress
from pyasl.game.decision import Decision, rules_among
from pyasl.game.scene import Scene
from pyasl.model import questions as q
from pyasl.model.ruling import Reason, walk
from pyasl.model.situation import Named, Unit
from pyasl.model.terms import Compound, ranked
from pyasl.questions.fire.ways_to_remove import verdict
from pyasl.questions.registry import module_for


def check(scene: Scene, question: q.WaysToKill) -> None:
    """Raise Mistake unless the target is on the map."""
    scene.who(question.target)


def rule(scene: Scene, question: q.WaysToKill) -> Decision:
    """Return the legal attacks by their odds of eliminating it, and for each other one what stops it."""
    answer: dict[str, list[Any]] = {"ways": [], "depends": [], "refused": [], "not_covered": []}
    proofs: dict[str, tuple[Reason, ...]] = {}
    refusals = set()
    for action, actors, attack in _attacks(scene, question.target):
        progress.note(f"ruling on attack {sum(map(len, answer.values())) + 1}")
        decision = _ruled(scene, attack) if all("face_down" not in unit.states for unit in actors) else None
        if decision is None or decision.status in ("not covered", "conflict") or _is_preliminary(attack, decision):
            answer["not_covered"].append(action)
        elif decision.status == "depends":
            cases = [{"if": each.condition, "odds": _odds(each.answer)} for each in decision.outcomes]
            answer["depends"].append({"action": action, "cases": cases})
        elif decision.answer["legal"]:
            odds, proofs[action] = decision.answer["odds"], decision.proof
            answer["ways"].append(
                {"action": action, "odds": odds, "futile": odds == "0", "clauses": [*decision.clauses]}
            )
        elif len(actors) == 1:
            bans = rules_among(decision.proof)
            reason, clauses = " ".join(ban.text for ban in bans), [*dict.fromkeys(ban.source for ban in bans)]
            if (actors[0].name, reason) not in refusals:
                refusals.add((actors[0].name, reason))
                answer["refused"].append({"action": action, "clauses": clauses, "reason": reason})
    answer["ways"].sort(key=lambda way: -Fraction(way["odds"]))
    best = proofs[answer["ways"][0]["action"]] if answer["ways"] else ()
    others = [each for proof in proofs.values() for each in walk(proof) if each.kind == "left out"]
    unsure = len(answer["not_covered"]) + len(answer["depends"])
    said = verdict(question.target, answer["ways"], unsure, "kill")
    return Decision(status="ruled", verdict=said, answer=answer, proof=(*best, *others))


def _attacks(scene: Scene, target: str) -> Iterator[tuple[str, list[Unit], q.Question]]:
    """Yield each attack that the rules say might be made: as it would be typed, its makers, and its question."""
    facts = [fact for unit in scene.situation.units for fact in scene.piece_facts(unit)]
    world = scene.solve([("hunted", scene.who(target)[0]), *facts, *scene.facts(())], (), ("could_kill/5",))[0]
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


def _is_preliminary(attack: q.Question, decision: Decision) -> bool:
    """Return whether it is an ATMM Check that may be made. Its odds are those of having the mine, not of a kill."""
    return isinstance(attack, q.Act) and attack.verb == "atmm" and decision.answer.get("legal") is not False


def _odds(answer: Any) -> str | None:
    """Return an outcome's odds: 0 if it is illegal, and None if it is not covered."""
    return "0" if answer.get("legal") is False else answer.get("odds")
