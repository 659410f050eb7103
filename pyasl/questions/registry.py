"""The module for each question, imported only when it is asked."""

from importlib import import_module
from types import ModuleType

from pyasl.model import questions

# Each has `rule`, and may have `check` and `do`.
_MODULES: dict[type, str] = {
    questions.Act: "verb",
    questions.Setup: "ground.setup",
    questions.Terrain: "ground.terrain",
    questions.Los: "sight.los",
    questions.LosFrom: "sight.los_from",
    questions.Tem: "cover.tem",
    questions.RoadblockTem: "cover.roadblock_tem",
    questions.WallAdvantage: "cover.wall_advantage",
    questions.HullDown: "cover.hull_down",
    questions.Move: "movement.move",
    questions.Moves: "movement.moves",
    questions.Advance: "movement.advance",
    questions.Route: "movement.route",
    questions.Seal: "movement.seal",
    questions.Scale: "movement.scale",
    questions.Turn: "movement.turn",
    questions.Fire: "fire.attempt",
    questions.FireOba: "fire.attempt",
    questions.FirstFire: "fire.first_fire",
    questions.Demolition: "fire.attempt",
    questions.Clear: "fire.attempt",
    questions.WaysToRemove: "fire.ways_to_remove",
    questions.WaysToKill: "fire.ways_to_kill",
}


def module_for(question: questions.Question) -> tuple[str, ModuleType]:
    """Return a question's name in the rules, and its module."""
    path = _MODULES.get(type(question), "unruled")
    return path.rpartition(".")[2], import_module(f"pyasl.questions.{path}")
