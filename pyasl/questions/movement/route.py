"""ask route: the quickest way to a Location or a map edge, or the roadblocks that bar every way."""

from dataclasses import replace
from typing import Any

from pyasl.asp.wording import listed
from pyasl.base.garbage import collector_paused
from pyasl.game.decision import Decision, not_covered
from pyasl.game.scene import Scene
from pyasl.game.verdict import with_clauses
from pyasl.model.questions import Route
from pyasl.model.ruling import Reason
from pyasl.model.situation import Counter, Location
from pyasl.questions.movement import journeys
from pyasl.questions.movement.blockades import Blockades
from pyasl.questions.movement.journeys import Goal, Journey, quickest
from pyasl.questions.movement.network import MOST_HEXES, Network, TooFar, joined, recast

TOO_FAR = not_covered(
    Reason("missing", None, f"The search would take in more than {MOST_HEXES:,} hexes: use fewer boards.")
)


@collector_paused()
def rule(scene: Scene, question: Route) -> Decision:
    """Return the way that takes the fewest turns; or, if there is none, the fewest roadblocks to remove."""
    _, unit = scene.who(question.unit)
    if isinstance(question.unit, Location):
        scene = joined(scene, [unit])
    first = later = Network(scene, [unit.name], roaming=True)
    if (caveats := journeys.grounds(first)).status != "ruled":
        return caveats
    if isinstance(lapses := caveats.result, list) and lapses:
        later = Network(recast(scene, lapses), [unit.name], True, first.states)
    try:
        return _route(first, later, question.destination, caveats)
    except TooFar:
        return TOO_FAR


def goal_name(scene: Scene, place: Location | str) -> str:
    """Return a Location or a map edge in words."""
    return scene.say(place) if isinstance(place, Location) else f"the {place} edge"


def turns_name(turns: int) -> str:
    """Return a number of turns in words."""
    return f"{turns} turn{'s' * (turns != 1)}"


def _route(first: Network, later: Network, destination: Location | str, caveats: Decision) -> Decision:
    goal = journeys.lies_in(first.scene.map, destination)
    name, there = first.unit.name, goal_name(first.scene, destination)
    if first.set_out().doubted or (later is not first and later.set_out().doubted):
        return journeys.doubt(first if first.doubted else later, None)
    hoped, found = _ways(first, later, goal)
    if found:
        decision = journeys.confirmed(first, later, found, as_placed=True)
        if decision.status != "ruled":
            return decision
        exact = hoped is not None and hoped.turn == found.turn
        turns = decision.answer["turns"]
        unsure = "" if exact else " A way that is not covered here might be quicker."
        verdict = f"LEGAL: {name} can reach {there} in {turns_name(turns)}.{unsure}"
        answer = {"legal": True, **decision.answer, "blocked_by": [], "exact": exact}
        verdict = with_clauses(verdict, decision.proof)
        return replace(decision, verdict=verdict, answer=answer, proof=decision.proof + caveats.proof)
    if hoped:
        return journeys.doubt(later, hoped)
    return _barred(later, goal, f"ILLEGAL: {name} has no route to {there}")


def _ways(first: Network, later: Network, goal: Goal) -> tuple[Journey | None, Journey | None]:
    """Return the quickest way if each step in doubt cost the least that it might, and the quickest with none."""
    hoped = quickest(first, later, first.starts, goal, hopeful=True)
    if hoped is None or not any(arc.risky for _, arc in hoped.legs):
        return hoped, hoped
    return hoped, quickest(first, later, first.starts, goal, hopeful=False)


def _barred(network: Network, goal: Goal, verdict: str) -> Decision:
    blocks = [each for each in network.scene.situation.counters if each.kind == "roadblock"]
    cleared = network.with_counters(removed=blocks)
    starts, fewest, exact = cleared.starts, None, True
    if blocks and quickest(cleared, cleared, starts, goal, hopeful=True):
        quickest(cleared, cleared, starts, lambda _: False, hopeful=True)  # takes in all that it could reach
        blockades = Blockades(cleared, blocks)
        fewest = blockades.least_closed(starts, goal, hopeful=False, exact=True)
        hoped = blockades.least_closed(starts, goal, hopeful=True, exact=True)
        exact = fewest is not None and hoped is not None and len(fewest) == len(hoped)
    answer: dict[str, Any] = {"legal": False, "turns": None, "path": [], "moves": [], "blocked_by": [], "exact": exact}
    if not fewest:
        more = ", and removing roadblocks would not open one" if blocks and exact else ""
        return _refusal(journeys.grounds(network), f"{verdict}{more}.", answer)
    removed = [blocks[number] for number in sorted(fewest)]
    opened = network.with_counters(removed=removed)
    way = quickest(opened, opened, opened.starts, goal, hopeful=False)
    if way is None:
        return _refusal(journeys.grounds(network), f"{verdict}.", answer | {"exact": False})
    if (check := journeys.confirmed(opened, opened, way, as_placed=True)).status != "ruled":
        return check
    names = [block_name(network.scene, each) for each in removed]
    closed = [arc for _, arc in way.legs if blockades.closers(arc)]
    verdict += f". Removing the roadblock{'s' * (len(names) > 1)} on {listed(names)} would open one."
    return _refusal(journeys.grounds(network, closed), verdict, answer | {"blocked_by": names})


def _refusal(grounds: Decision, verdict: str, answer: dict[str, Any]) -> Decision:
    return replace(grounds, verdict=with_clauses(verdict, grounds.proof), answer=answer)


def block_name(scene: Scene, block: Counter) -> str:
    """Return a roadblock as the line that places it would: the hex that holds the counter comes first."""
    hexes = sorted(block.side or (), key=lambda place: place != block.location.hex)
    return "-".join(map(scene.say, hexes)) + (f" level {block.location.level}" if block.location.level else "")
