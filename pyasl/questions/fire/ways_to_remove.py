"""ask ways to remove: every attempt that the units on the map could make, best first."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from pyasl.asp.solver import World
from pyasl.game import dice
from pyasl.game.decision import Decision, Doubt, Finding
from pyasl.game.facts import attempts
from pyasl.game.facts.attempts import Attempt
from pyasl.game.scene import Mistake, Scene
from pyasl.model.questions import WaysToRemove
from pyasl.model.ruling import percent
from pyasl.model.situation import Piece, Unit
from pyasl.model.terms import atom, ranked
from pyasl.questions.fire.odds import PROVED, Odds


def check(scene: Scene, question: WaysToRemove) -> None:
    """Raise Mistake unless the target is a Fortification on the map."""
    if isinstance(attempts.find_target(scene, question.target, clearing=True), Unit):
        raise Mistake(
            "'ways to remove' is for a Fortification", "name one, such as roadblock G8-H8, or use 'ways to kill'."
        )


def rule(scene: Scene, question: WaysToRemove) -> Decision:
    """Return the legal attempts by their odds, and for each other one the clauses that stop it."""
    target = attempts.find_target(scene, question.target, clearing=True)
    tried = list(_candidates(scene, target))
    facts = [*attempts.attempt_facts(scene, tried), *scene.facts([target.location.hex])]
    return scene.decide(facts, PROVED, lambda world: _read(scene, target, tried, world), (*dice.GOALS, "bystander/1"))


def _candidates(scene: Scene, target: Piece) -> Iterator[Attempt]:
    """Yield the attempts that the rules say the units could try, in their order."""
    facts = [("seeking_ways",), *(fact for unit in scene.situation.units for fact in scene.piece_facts(unit))]
    rows = sorted(scene.solve(facts, (), ("could_try/5",))[0].rows("could_try"), key=ranked)
    for (_, method, using), group in groupby(rows, lambda row: row[:3]):
        actors = tuple(unit for row in group if isinstance(unit := scene.piece(row[-1]), Unit))
        several = method == "clear" and len(actors) > 1
        yield Attempt(method, actors, target, None if using == "none" else using, volunteers=several)


def _read(scene: Scene, target: Piece, tried: list[Attempt], world: World) -> Finding:
    odds, own = Odds(scene, world), {name for (name,) in world.rows("bystander")}
    ways: dict[str, dict[str, Any]] = {}
    refused: dict[tuple[object, ...], dict[str, Any]] = {}
    unknown, grounds = [], {}
    for number, attempt in enumerate(tried):
        name = attempts.term(number)
        if name in own or (attempt.volunteers and not odds.workers(name)):
            continue
        finding = odds.finding(name, attempt)
        if attempt.volunteers:
            attempt = replace(
                attempt, actors=tuple(unit for unit in attempt.actors if scene.term(unit) in odds.workers(name))
            )
        action = attempts.describe(scene, attempt)
        if isinstance(finding, Doubt):
            unknown.append(action)
        elif finding.answer["legal"]:
            chance, grounds[action] = finding.answer["odds"], list(finding.grounds)
            clauses = odds.clauses(grounds[action])
            ways[action] = {"action": action, "odds": chance, "futile": chance == "0", "clauses": clauses}
        elif len(attempt.actors) == 1:
            bans = [each for each in odds.reasons([atom("permit", name, "barred")]) if each.kind != "assumption"]
            reason, clauses = " ".join(ban.text for ban in bans), list(dict.fromkeys(ban.source or "" for ban in bans))
            row = {"action": action, "clauses": clauses, "reason": reason}
            refused.setdefault((attempt.actors[0].name, attempt.method, reason), row)
    best_first = sorted(ways.values(), key=lambda way: -Fraction(way["odds"]))
    answer = {"ways": best_first, "refused": list(refused.values()), "not_covered": unknown}
    best = grounds[best_first[0]["action"]] if best_first else []
    return Finding(verdict(attempts.target_name(scene, target), best_first, len(unknown)), answer, best)


def verdict(target: str, ways: list[dict[str, Any]], unknown: int, verb: str = "remove") -> str:
    """Return the first line of a ruling that ranks some ways, when there are so many more with no sure odds."""
    useful = [way for way in ways if not way["futile"]]
    doubt = f" There {'is' if unknown == 1 else 'are'} {unknown} more that pyasl cannot rule on." * bool(unknown)
    if not useful and unknown:
        return f"NO SURE WAY: no attempt that pyasl can rule on can {verb} {target}.{doubt}"
    if not useful:
        return f"NO WAY: no unit on the map can {verb} {target} from where it is."
    best = f"'{useful[0]['action']}', with a chance of {percent(Fraction(useful[0]['odds']))}"
    if len(useful) == 1:
        return f"ONE WAY: {target} can be {verb.removesuffix('e')}ed by {best}.{doubt}"
    return f"{len(useful)} WAYS: the best way to {verb} {target} is {best}.{doubt}"
