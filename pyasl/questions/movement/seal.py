"""ask seal: where roadblocks stop a kind of unit, or else delay it most."""

from collections.abc import Sequence
from dataclasses import replace

from pyasl.asp.choosing import Chooser
from pyasl.asp.wording import listed
from pyasl.base.garbage import collector_paused
from pyasl.game.decision import Decision
from pyasl.game.scene import Scene
from pyasl.game.stating import clearance_facts
from pyasl.game.verdict import with_clauses
from pyasl.map.lattice import corners, sides
from pyasl.model.questions import Seal, Setup
from pyasl.model.situation import Counter, Location, Unit
from pyasl.model.terms import Fact
from pyasl.questions.ground import setup
from pyasl.questions.movement import journeys
from pyasl.questions.movement.blockades import Blockades
from pyasl.questions.movement.corridor import Corridor
from pyasl.questions.movement.journeys import Goal, quickest
from pyasl.questions.movement.network import Network, TooFar, joined, restaged
from pyasl.questions.movement.route import TOO_FAR, block_name, goal_name, turns_name

_MOST_TRIALS = 60  # placements tried in the search for the longest delay


@collector_paused()
def rule(scene: Scene, question: Seal) -> Decision:
    """Return the fewest roadblocks that close every way; or, if there are too few, those that delay it most."""
    world = scene.solve([("specimen", question.kind)], (), ("specimen_mp/1",))[0]
    mp = next((points for (points,) in world.rows("specimen_mp")), None)
    place = question.origin if isinstance(question.origin, Location) else Location(scene.map.hexes()[0])
    facing = corners(place.hex)[0] if mp else None
    unit = Unit(f"the {scene.say(question.kind)}", question.kind, place, mp=mp, facing=facing)
    network = Network(joined(scene, [unit]), [unit.name], roaming=True)
    if (caveats := journeys.grounds(network)).status != "ruled":
        return caveats
    areas = [each for each in scene.situation.provisions if each.form == "area"]
    owners = dict.fromkeys(each.nation for each in areas if each.nation != "any")
    try:
        network.take_in(scene.map.hexes())
        decisions = [_seal(scene, network, question, owner) for owner in owners or [None]]
    except TooFar:
        return TOO_FAR
    if all((each.status, each.answer) == (decisions[0].status, decisions[0].answer) for each in decisions):
        return decisions[0]
    outcomes = tuple(
        replace(each, condition=f"the roadblocks are {scene.say(owner).title()}")
        for owner, each in zip(owners, decisions, strict=True)
    )
    proof = tuple(reason for each in decisions for reason in each.proof)
    return Decision(status="depends", verdict="DEPENDS on whose roadblocks they are.", proof=proof, outcomes=outcomes)


def _seal(scene: Scene, network: Network, question: Seal, owner: str | None) -> Decision:
    starts, goal = _starts(network, question.origin), journeys.lies_in(scene.map, question.destination)
    blockades = Blockades(network, _sites(scene, owner))
    cut, exact = _cut(blockades, starts, goal, hopeful=True), True
    surely = _cut(blockades, starts, goal, hopeful=False) if network.risky else cut
    if cut is not None and len(cut) <= question.roadblocks:
        chosen = cut
    elif surely is not None and len(surely) <= question.roadblocks:
        return journeys.doubt(network, quickest(network, network, starts, goal, True, blockades.out(surely)))
    else:
        chosen, exact = _delay(blockades, starts, goal, question.roadblocks)
    settled = (cut is None) == (surely is None) and len(cut or ()) == len(surely or ())
    blocks = [blockades.blocks[number] for number in sorted(chosen)]
    placed = [setup.rule(restaged(scene, scene.situation, "setup"), Setup(block)) for block in blocks]
    if unsure := [each for each in placed if not each.answer.get("legal")]:
        return unsure[0]
    names = [block_name(scene, block) for block in blocks]
    answer = {"sealed": chosen is cut, "roadblocks": names, "needed": None if cut is None else len(cut)}
    after = network.with_counters(blocks)
    hoped = quickest(after, after, starts, goal, hopeful=True)
    closed = [arc for arc in blockades.changes if not blockades.closers(arc).isdisjoint(chosen)]
    proof = (*(reason for each in placed for reason in each.proof), *journeys.grounds(after, closed).proof)
    trip = f"{network.unit.name} from {goal_name(scene, question.origin)} to {goal_name(scene, question.destination)}"
    where = f"{'roadblocks' if len(names) > 1 else 'a roadblock'} on {listed(names)}" if names else ""
    if hoped is None:
        verdict = f"SEALED: {f'with {where}, ' if names else 'as things are, '}there is no route for {trip}."
        answer |= {"sealed": True, "turns": None, "path": [], "moves": [], "exact": settled}
        return Decision(status="ruled", verdict=with_clauses(verdict, proof[::-1]), answer=answer, proof=proof)
    way = quickest(after, after, starts, goal, hopeful=False)
    if way is None:
        return journeys.doubt(after, hoped)
    if (check := journeys.confirmed(after, after, way, as_placed=False)).status != "ruled":
        return check
    exact = exact and settled and hoped.turn == way.turn
    before = quickest(network, network, starts, goal, hopeful=False) or way
    verdict = f"NOT SEALED: {'no number of roadblocks' if surely is None else f'{question.roadblocks} is too few to'}"
    verdict += f" {'can ' * (surely is None)}close every route for {trip}"
    verdict += f"; {len(cut)} would. " if cut else ". "
    takes = turns_name(check.answer["turns"])
    if names:
        cost = f"{takes} instead of {before.turn}" if way.turn > before.turn else f"longer, but still {takes}"
        verdict += f"The longest delay{'' if exact else ' found'} is with {where}: it takes {cost}."
    else:
        verdict += f"No placement {'delays' if exact else 'was found to delay'} it: it takes {takes}."
    answer |= {"sealed": False, **check.answer, "exact": exact}
    return Decision(status="ruled", verdict=with_clauses(verdict, proof[::-1]), answer=answer, proof=proof)


def _starts(network: Network, origin: Location | str) -> list[int]:
    """Return the states at the start. On a map edge, those are in the places that the unit could enter."""
    there, names = journeys.lies_in(network.scene.map, origin), network.states.listed
    entered = {names[arc.to][0] for arc in network.every_arc() if names[arc.to][0] != names[arc.source][0]}
    found = (names[each] for each in network.halts if there(names[each][0]))
    return [network.states[each] for each in sorted(found) if isinstance(origin, Location) or each[0] in entered]


def _sites(scene: Scene, owner: str | None) -> list[Counter]:
    """Return a roadblock for each hexside, and each level of road, on which the rules let one be set up."""
    board, trial = scene.map, restaged(scene, scene.situation, "setup")
    offered = {
        trial.imagine(block): block
        for place in board.hexes()
        for side in sides(place)
        if all(each in board for each in side) and (board.edge(side).road or board.edge(side).deck)
        for level in dict.fromkeys((0, board.ground(place).deck or 0))
        for block in [Counter("roadblock", Location(place, level), owner, side)]
    }
    hexes = sorted({block.location.hex for block in offered.values()})
    facts: list[Fact] = [*trial.facts(hexes), *clearance_facts(board, hexes)]
    facts += ((name, term) for term in offered for name in ("setup_asked", "placement_asked"))
    world = trial.solve(facts, (), ("setup_barred/1", "placement_barred/1"))[0]
    barred = {term for name in ("setup_barred", "placement_barred") for (term,) in world.rows(name)}
    allowed = [block for term, block in offered.items() if term not in barred]
    return [*{(block.side, block.location.level): block for block in reversed(allowed)}.values()][::-1]


def _cut(blockades: Blockades, starts: Sequence[int], goal: Goal, hopeful: bool) -> list[int] | None:
    """Return a smallest set of roadblocks that closes every way, or None if there is none."""
    chooser = Chooser[int]()
    while (chosen := chooser.smallest(len(blockades.blocks))) is not None:
        trial = set(chosen)
        while closers := blockades.least_closed(starts, goal, hopeful, trial):
            chooser.demand(sorted(closers))
            trial |= closers
        if closers is not None:
            return None
        if len(trial) == len(chosen):
            return chosen
    return None


def _delay(blockades: Blockades, starts: Sequence[int], goal: Goal, most: int) -> tuple[list[int], bool]:
    """Return the roadblocks that make the quickest way slowest, and whether no others can do better."""
    corridor, chooser = Corridor(blockades, starts, goal), Chooser[int]()
    originals = {(arc.source, arc.to, arc.how): changes for arc, changes in blockades.changes.items()}
    best: tuple[tuple[int, int], list[int]] = ((0, 0), [])
    for _ in range(_MOST_TRIALS):
        if (chosen := chooser.smallest(most)) is None:
            return best[1], True
        way = corridor.quickest(chosen)
        if way is None:
            return chosen, False
        best = max(best, ((way.turn, way.spent), chosen), key=lambda each: each[0])
        # To do better, a set must bear on this way with a roadblock that is not in place yet.
        bearing = {each for _, arc in way.legs for each in originals.get((arc.source, arc.to, arc.how), ())}
        chooser.demand(sorted(bearing - {*chosen}))
    return best[1], False
