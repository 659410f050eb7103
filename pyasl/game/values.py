"""Terms as the values of an answer's fields. See rules/schema/action.lp."""

from fractions import Fraction
from typing import Any

from pyasl.asp.wording import points
from pyasl.game.scene import Scene
from pyasl.model.situation import Counter
from pyasl.model.terms import Compound, Term

_CONSTANTS = {"yes": True, "no": False, "none": None}


def plain(scene: Scene, term: Term) -> Any:
    """Return a term as JSON would hold it."""
    match term:
        case int():
            return term
        case str():
            return _CONSTANTS.get(term, term.replace("_", " "))
        case Compound("halves", (halves,)):
            return points(halves)
        case Compound("sixteenths", (parts,)):
            return parts / 16 if parts % 16 else parts // 16
        case Compound("fraction", (ways, total)):
            return str(Fraction(ways, total))
        case Compound("dashed", numbers):
            return "-".join(map(str, numbers))
        case Compound("under" | "over", (value,)):
            return f"{'<' if term.name == 'under' else '>'}{plain(scene, value)}"
        case Compound("rating", (morale, modifier)):
            return f"{morale}{'+' if modifier > 0 else '-'}{abs(modifier)}"
        case Compound("word", (word,)):
            return word.replace("_", " ")
        case Compound("ift", (result,)):
            return scene.say(result, "ift")
        case Compound("whereabouts", (piece,)):
            return whereabouts(scene, piece)
    return scene.say(term)


def whereabouts(scene: Scene, term: Compound) -> str:
    """Return a piece and its place, as in: roadblock G8-H8."""
    piece = scene.piece(term)
    if not isinstance(piece, Counter):
        return f"{piece.name} in {scene.say(piece.location)}"
    return f"{scene.say(piece.kind)} {scene.say(piece.side) if piece.side else 'in ' + scene.say(piece.location)}"
