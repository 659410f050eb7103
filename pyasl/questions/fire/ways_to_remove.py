"""ask ways to remove: every attempt that the units on the map could make, best first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from pyasl.asp.solver import World
from pyasl.game import dice
from pyasl.game.decision import Decision, Doubt, Finding
from pyasl.game.facts import attempts
from pyasl.game.facts.attempts import Attempt
from pyasl.game.scene import Mistake, Scene
from pyasl.model.questions import WaysToRemove
from pyasl.model.situation import Piece, Unit
from pyasl.model.terms import ranked
from pyasl.questions.fire.odds import PROVED, Odds
from pyasl.questions.fire.ways import Ways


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
    ways, legal = Ways(), {}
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
            ways.not_covered.append(action)
        elif finding.answer["legal"]:
            legal[action] = finding
            ways.allow(action, finding.answer["odds"], odds.prover.reasons(finding.grounds))
        elif len(attempt.actors) == 1:
            ways.refuse(action, (attempt.actors[0].name, attempt.method), odds.prover.reasons(finding.grounds))
    verdict, best = ways.verdict("remove", attempts.target_name(scene, target)), ways.best()
    if best is None:
        return Finding(verdict, ways.answer(), ())
    return Finding(verdict, ways.answer(), legal[best].grounds, deciding=legal[best].deciding)
