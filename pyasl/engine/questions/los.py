"""ask los"""

from pyasl.engine.decision import Decision, Doubt, Finding, doubted
from pyasl.engine.scene import Scene
from pyasl.engine.sight import Line, Sight
from pyasl.engine.solver import World
from pyasl.engine.terms import atom
from pyasl.engine.wording import listed
from pyasl.language.questions import Los, Who
from pyasl.map.lattice import Hex, Hexside, distance

_GOALS = ("sight/2", "hindrance/2", "blocked_by/3")
_MOST_NAMED = 3


def rule(scene: Scene, question: Los) -> Decision:
    """Return whether there is a LOS, its range and its Hindrance, by the best line that may be drawn."""
    sight = Sight(scene)
    lines = sight.between(scene.who(question.viewer)[1], scene.who(question.target)[1])
    ends = f"from {_name(scene, question.viewer)} to {_name(scene, question.target)}"
    reach = lines[0].range

    def read(world: World) -> Finding | Doubt:
        doubts = [line.term for line in lines if line.term in doubted(world)]
        views = {term: view for term, view in world.rows("sight")}  # noqa: C416 (rows are not typed as pairs)
        totals = {term: total for term, total in world.rows("hindrance")}  # noqa: C416
        clear = [line.term for line in lines if line.term not in doubts and views[line.term] == "clear"]
        best = min(clear, key=totals.__getitem__, default=None)
        if doubts and (best is None or totals[best] > 0):
            return Doubt(doubts)
        if best is None:
            return Finding(
                f"BLOCKED: there is no LOS {ends}, because of {_obstacles(scene, world, lines)}.",
                {"los": "blocked", "range": reach, "hindrance": None},
                [atom("sight", line.term, "blocked") for line in lines],
            )
        hindered = f"a {totals[best]:+d} Hindrance" if totals[best] else "no Hindrance"
        return Finding(
            f"CLEAR: there is a LOS {ends}, at range {reach}, with {hindered}.",
            {"los": "clear", "range": reach, "hindrance": totals[best]},
            [atom("sight", best, "clear"), atom("hindrance", best, totals[best])],
        )

    return scene.decide(sight.facts(), _GOALS, read)


def _name(scene: Scene, who: Who) -> str:
    return who if isinstance(who, str) else scene.say(who)


def _obstacles(scene: Scene, world: World, lines: list[Line]) -> str:
    """Return what blocks these lines, nearest to the viewer first."""
    terms = {line.term for line in lines}
    found = {(place, kind) for term, place, kind in world.rows("blocked_by") if term in terms and kind != "bypass"}

    def nearness(place: Hex | Hexside) -> int:
        return sum(
            distance(lines[0].viewer.hex, near) for near in ((place, place) if isinstance(place, Hex) else place)
        )

    names = [
        f"the {scene.say(kind)} {'in' if isinstance(place, Hex) else 'on'} {scene.say(place)}"
        for place, kind in sorted(found, key=lambda each: (nearness(each[0]), scene.say(each)))
    ]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more obstacles"]
    return listed(names or ["Hindrances of +6 or more"])
