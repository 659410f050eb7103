"""Which of the rolls that an action took were not given."""

from collections.abc import Mapping

from pyasl.game.decision import Decision
from pyasl.game.rolls import written
from pyasl.model.script import Ask
from pyasl.referee.ruling import Ruling

Taken = Mapping[str, str]  # what it was `for`, and the `roll`


def missing_rolls(ask: Ask, result: Ruling | Decision) -> list[Taken]:
    """Return the rolls that were made for a `do` with a seed, in order. If it depends, those of its longest way."""
    ways = ([row for row in each.answer.get("rolls", ()) if row["roll"]] for each in (result, *result.outcomes))
    given, missing = [written(each) for each in ask.roll.dice] if ask.roll else [], []
    for row in max(ways, key=len):
        if row["roll"] in given:
            given.remove(row["roll"])
        else:
            missing.append(row)
    return missing
