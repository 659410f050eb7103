"""The proof of a `do`, shared out among its rolls."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pyasl.game.act import Branch
from pyasl.game.rolls import Taken, written
from pyasl.model.ruling import Reason, Stage, walk

# The gist of what a roll is for: "the Task Check of the crew of Tank" is a "Task Check".
_GIST = re.compile(r"(?:the|its) (?!dr )(.{2,16}?)(?: (?:DR|dr|of|for|in|by|on)\b.*)?")


def by_roll(branch: Branch) -> Iterator[Stage]:
    """Yield a stage for each roll, with all that followed from it until the next."""
    rolls = zip(branch.rolled_at, (each for each in branch.rolls.taken if each.dice), strict=True)
    acts = {start: [roll for _, roll in group] for start, group in groupby(rolls, lambda each: each[0])}
    for start, end in pairwise((*acts, len(branch.proof))):
        rows: list[list[Taken]] = []
        for roll in acts[start]:  # one that the rules give no reading of its own shares a row
            if rows and roll.number not in branch.readings:
                rows[-1].append(roll)
            else:
                rows.append([roll])
        shares = _shared_out(branch, [row[0] for row in rows], range(start, end))
        for row, steps in zip(rows, shares, strict=True):
            yield Stage("Rolls", _label(row), "", tuple(steps))


def _shared_out(branch: Branch, rolls: Sequence[Taken], stretch: range) -> list[list[Reason]]:
    """Give each step to the last roll that it rests on. The act's other steps go to the first, and later ones last."""
    later = [branch.readings[roll.number] for roll in rolls[1:]]
    meanings = [{(step.source, step.text) for step in each.steps} for each in later]
    shares: list[list[Reason]] = [[] for _ in rolls]
    for at in stretch:
        grounds = {(step.source, step.text) for step in walk([branch.proof[at]])} if later else set()
        rests_on = [place for place, meaning in enumerate(meanings, 1) if meaning & grounds]
        shares[-1 if later and at >= later[0].act_end else max(rests_on, default=0)].append(branch.proof[at])
    return shares


def _label(rolls: Sequence[Taken]) -> str:
    """Return the name and dice of some rolls, as "To Hit DR 4+3"."""
    dice = ", ".join("DR " * (not each.dice.single) + written(each.dice) for each in rolls if each.dice)
    gist = _GIST.fullmatch(rolls[0].name) if len(rolls) == 1 else None
    return f"{gist[1][0].upper()}{gist[1][1:]} {dice}" if gist else dice
