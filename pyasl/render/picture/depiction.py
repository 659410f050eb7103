"""What the rules make of a situation's map and counters, for a picture to show."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

from pyasl.asp.rulebase import RuleBase
from pyasl.game.scene import Scene
from pyasl.map.lattice import Hex, Hexside, Vertex
from pyasl.model.situation import Counter, Location, Situation, Unit
from pyasl.model.terms import Term

_GOALS = ("named_terrain/2", "ground/2", "extension/3", "deck_rubble/2", "swept/1", "pillbox/3", "secrecy/2")


@dataclass(frozen=True)
class Depiction:
    """What holds however the unstated facts turn out."""

    terrain: dict[Hex, tuple[str, ...]]
    recast: dict[Hex, dict[str, str]]  # what is drawn in a hex, and the other terrain that it counts as
    extensions: list[tuple[Hexside, Vertex, Hex]]  # a roadblock, its end, and the hex that it runs on into
    deck_rubble: dict[Location, str]
    swept: list[Location]  # decks whose rubble has been cleared
    pillboxes: list[Counter]  # those that stand
    hidden: list[Unit | Counter]


def depict(situation: Situation, rules: RuleBase, hexes: tuple[Hex, ...]) -> Depiction:
    """Return what the rules derive for these hexes."""
    tied = any(counter.details for counter in situation.counters)  # a detail may name a unit
    shown = _solved(situation if tied else replace(situation, units=(), gone=()), rules, hexes)
    hidden = [unit for unit in situation.units if any(state.startswith("hidden") for state in unit.states)]
    return replace(shown, hidden=[*shown.hidden, *hidden])


@lru_cache(maxsize=2)  # the page draws the same ground under move after move
def _solved(situation: Situation, rules: RuleBase, hexes: tuple[Hex, ...]) -> Depiction:
    scene, board = Scene(situation, rules, "picture"), situation.map
    marked = {counter.location.hex for counter in situation.counters}
    # Only a special rule can make something of bare ground.
    wanted = [
        place
        for place in hexes
        if situation.provisions
        or place in marked
        or board.ground(place).terrain not in (("open_ground",), ("uncharted",))
    ]
    worlds = scene.solve(scene.facts(wanted), (), _GOALS)

    def certain(predicate: str) -> list[tuple[Term, ...]]:
        others = [set(world.rows(predicate)) for world in worlds[1:]]
        return [row for world in worlds[:1] for row in world.rows(predicate) if all(row in each for each in others)]

    derived = defaultdict(list)
    for place, terrain in certain("named_terrain"):
        derived[place].append(terrain)
    recast: defaultdict[Hex, dict[str, str]] = defaultdict(dict)
    for (place, drawn), terrain in certain("ground"):
        if drawn != terrain:
            recast[place][drawn] = terrain
    return Depiction(
        terrain={place: tuple(derived.get(place) or board.ground(place).terrain) for place in hexes},
        recast=dict(recast),
        extensions=[(side, corner, place) for side, corner, place in certain("extension")],
        deck_rubble={deck: rubble for deck, rubble in certain("deck_rubble")},  # noqa: C416
        swept=[deck for (deck,) in certain("swept")],
        pillboxes=[piece for term, _, _ in certain("pillbox") if isinstance(piece := scene.piece(term), Counter)],
        hidden=[scene.piece(term) for term, status in certain("secrecy") if status == "hidden"],
    )
