"""ask los from"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from pyasl.game.decision import Decision
from pyasl.game.facts.views import views
from pyasl.game.scene import Scene
from pyasl.game.verdict import with_clauses
from pyasl.map.lattice import distance
from pyasl.map.model import Map
from pyasl.model.questions import Los, LosFrom
from pyasl.model.ruling import Reason, walk
from pyasl.model.situation import Location
from pyasl.questions.sight import los

MAX_RANGE = 32  # the length of a board


def rule(scene: Scene, question: LosFrom) -> Decision:
    """Return every Location that a viewer sees, each with its Hindrance."""
    origin = scene.who(question.viewer)[1].location
    every = sorted(set(_locations(scene.map)) - {origin}, key=lambda place: (place.hex, place.level))
    places = [place for place in every if distance(origin.hex, place.hex) <= MAX_RANGE]
    pairs = [(question.viewer, place) for place in places]
    found = dict(zip(places, views(scene.situation, scene.rules, pairs), strict=True))
    seen = {place: view.hindrance or 0 for place, view in found.items() if view.los == "clear"}
    unsettled = [place for place, view in found.items() if view.los is None]
    answer = {
        "seen": {scene.say(place): hindrance for place, hindrance in seen.items()},
        "unsettled": [scene.say(place) for place in unsettled],
    }
    scope = "other Locations" if places == every else f"Locations within {MAX_RANGE} hexes"
    count = f"{scene.name(question.viewer)} has a LOS to {len(seen)} of the {len(places)} {scope}."

    def alone(place: Location) -> Decision:
        return los.rule(Scene(scene.situation, scene.rules, "los"), Los(question.viewer, place))

    if unsettled:
        first = alone(unsettled[0])
        others = f"{len(unsettled)} unsettled, starting with {scene.say(unsettled[0])}"
        return replace(first, verdict=f"{first.verdict} That leaves {others}. Those aside, {count}", answer=answer)
    hidden = defaultdict(list)
    for place in sorted(places, key=lambda place: (len(found[place].clauses), distance(origin.hex, place.hex))):
        for clause in found[place].clauses:
            hidden[clause].append(place)
    samples = [blocked[0] for blocked in hidden.values()] + ([max(seen, key=seen.__getitem__)] if seen else [])
    asked = [Los(question.viewer, place) for place in samples]
    together = los.rule_many(Scene(scene.situation, scene.rules, "los"), asked) if asked else []
    provisos = dict(zip(samples, map(_provisos, together or map(alone, samples)), strict=True))
    proof: list[Reason] = []
    for clause, blocked in sorted(hidden.items()):
        text = f"It hides {len(blocked)} Location{'s' * (len(blocked) > 1)}, such as {scene.say(blocked[0])}."
        proof.append(Reason("clause", clause, text, provisos[blocked[0]]))
    if seen:
        proof += provisos[samples[-1]]
    verdict = with_clauses(count[0].upper() + count[1:], proof)
    return Decision(status="ruled", verdict=verdict, answer=answer, proof=tuple(proof))


def _locations(board: Map) -> Iterator[Location]:
    for place in board.hexes():
        if board.charted is None or place in board.charted:
            ground = board.ground(place)
            yield from (Location(place, floor) for floor in (*range(ground.floors + 1), ground.deck or 0))


def _provisos(decision: Decision) -> tuple[Reason, ...]:
    """Return the assumptions and interpretations that a decision rests on."""
    steps = (step for step in walk(decision.proof) if step.kind in ("assumption", "interpretation"))
    return tuple(replace(step, because=(), overrides=()) for step in steps)
