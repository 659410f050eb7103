"""ask wall advantage"""

from pyasl.engine.cover import wall_neighbors
from pyasl.engine.decision import Decision, Finding
from pyasl.engine.scene import Scene
from pyasl.engine.solver import World
from pyasl.engine.wording import listed
from pyasl.language.questions import WallAdvantage


def rule(scene: Scene, question: WallAdvantage) -> Decision:
    """Return who holds Wall Advantage over a hexside, and who must, may or cannot claim it."""
    side = question.side

    def read(world: World) -> Finding:
        holders = sorted(scene.say(unit) for (unit,) in world.rows("holder"))
        claims = dict(sorted((scene.say(unit), claim) for unit, claim in world.rows("standing")))
        holds = f"{listed(holders)} {'has' if len(holders) == 1 else 'have'}" if holders else "nobody has"
        return Finding(
            f"WALL ADVANTAGE: {holds} it over {scene.say(side)}.",
            {"holder": holders[0] if holders else None, "holders": holders, "claims": claims},
            [*world.atoms("standing"), *world.atoms("answer")],
        )

    facts = [*scene.facts(wall_neighbors(scene, side)), ("asks_advantage", side)]
    return scene.decide(facts, ("answer/2", "holder/1", "standing/2"), read)
