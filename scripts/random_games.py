"""Play games by choosing at random among `ask options`, and report whatever should not happen in one.

Usage: python scripts/random_games.py FIRST_SEED LAST_SEED [GAME_TURNS]

An odd seed plays Infantry alone, and an even one has Guns and vehicles too.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyasl.api import final_situation, run_source
from pyasl.asp.rulebase import rule_base
from pyasl.base.words import ENTRIES
from pyasl.game.decision import Decision
from pyasl.game.scene import Mistake
from pyasl.language.parser import parse
from pyasl.language.source import from_text
from pyasl.map.lattice import neighbors
from pyasl.model.script import Ask
from pyasl.referee.referee import decided

GROUND = """\
year 1944
month june
attacker german
phase rally
german elr 3
russian elr 2
german san 3
russian san 4
woods F5 H4
stone building G4
wooden building G7
brush H6
"""
INFANTRY = {
    "A": "german squad 4-6-7 in {} with lmg",
    "B": "german squad 4-6-7 in {}",
    "Sgt": "german leader 8-1 in {}",
    "X": "russian squad 4-4-7 in {} with mmg",
    "Y": "russian squad 5-2-7 in {}",
    "Lt": "russian leader 7-0 in {}",
}
ARMOR = {
    "A": "german squad 4-6-7 in {} with lmg",
    "Pz": 'german tank "PzKw IVH" in H8 facing G8-H7',
    "Ht": 'german halftrack "SPW 251/1" in F8 facing F7-G8',
    "X": "russian squad 4-4-7 in {} with atr",
    "Tank": 'russian tank "T-34/85" in I4 facing H4-I5',
    "Gun": 'russian gun "45L AT PTP obr. 32" in F3 facing F4-G4',
    "Crew": "russian crew 2-2-8 in F3",
}
HEXES = [f"{column}{row}" for column in "FGH" for row in range(3, 9)]
STARTS = {"german": ["G7", "H6", "F6"], "russian": ["G4", "F5", "H4"]}
PHASES = 8
PASSING = 0.35  # the chance of trying to end the phase, after each action
MOST_USES = 2  # of a verb that are asked about, before another is chosen


class Game:
    """A log of actions, and the faults found in making it."""

    def __init__(self, seed: int) -> None:
        self.seed, self.chance = seed, random.Random(seed)
        self.faults: list[str] = []
        self.verdicts: list[str] = []
        self.verbs: Counter[str] = Counter()  # those carried out
        self.unruled: Counter[str] = Counter()  # why a legal action could not be
        units = INFANTRY if seed % 2 else ARMOR
        lines = (
            f"{name}: {line.format(self.chance.choice(STARTS[line.split()[0]]))}\n" for name, line in units.items()
        )
        self.log = GROUND + "".join(lines)
        self.situation = final_situation(from_text("game", self.log), None)
        self.seen = set(units)

    def rule(self, line: str) -> Decision:
        """Return the decision on a next line, which is not kept. Raise Mistake if the line has one."""
        script = parse(from_text("game", f"{self.log}{line}\n"), [])
        if script.problems:
            raise Mistake(script.problems[0].message, "")
        ask = script.cases[-1].statements[-1]
        assert isinstance(ask, Ask)
        decision = decided(
            self.situation, rule_base(), replace(ask, roll=ask.roll and replace(ask.roll, seed=str(self.seed)))
        )
        if decision.status == "conflict":
            self.faults.append(f"{line}: {decision.verdict}")
        return decision

    def is_legal(self, action: str) -> bool:
        """Return whether an action that has been made up is sure to be legal."""
        try:
            return self.rule(f"ask {action}").answer.get("legal") is True
        except Mistake:
            return False

    def do(self, action: str, offered: bool = True) -> bool:
        """Carry out an action, if it is ruled legal. One that was offered must not be refused."""
        try:
            decision = self.rule(f"do {action}")
        except Mistake as mistake:
            self.faults.append(f"{action} was offered and is a mistake: {mistake.message}")
            return False
        if decision.answer.get("legal") is False and offered:
            self.faults.append(f"{action} was offered and refused: {decision.verdict}")
        if decision.status != "ruled":
            self.unruled[f"{decision.status}: {action.split()[0]} {' '.join(decision.needs)}"] += 1
        elif decision.answer.get("legal", True):
            self.log += f"do {action}\n"
            self.verdicts.append(decision.verdict)
            self.verbs[action.split()[0]] += 1
            self.situation = decision.after or self.situation
            return True
        return False

    def options(self) -> dict[str, dict[str, Any]]:
        """Return each side's units, with what is open to them."""
        units = [unit for unit in self.situation.units if unit.kind != "sniper"]
        names = [unit.name for unit in units]
        decision = self.rule(f"ask options {', '.join(names)}")
        if decision.status != "ruled":
            self.faults.append(f"the game cannot go on: {decision.verdict}")
            return {}
        answer = decision.answer
        offered = answer.get("units") or dict.fromkeys(names[:1] * ("actions" in answer), answer)
        found = {
            side: {unit.name: offered[unit.name] for unit in units if unit.nation == side and unit.name in offered}
            for side in STARTS
        }
        self.faults += [f"{name} is doubled" for name in set(names) if names.count(name) > 1]
        for name in sorted(self.seen - {name for units in found.values() for name in units}):
            if not self._accounted_for(name):
                self.faults.append(f"{name} is lost")
        self.seen = {name for units in found.values() for name in units}
        return found

    def _accounted_for(self, name: str) -> bool:
        try:
            return self.rule(f"ask unit {name}").answer.get("state") == "eliminated"
        except Mistake:
            return False

    def uses(self, unit: str, verb: str, friends: list[str], enemies: list[str]) -> Iterator[str]:
        """Yield ways to use a verb that the rules have offered: each is one that they list, or have called legal."""
        needs, action = ENTRIES["verbs"].get(verb.replace(" ", "_"), {}).get("needs", []), f"{verb} {unit}"
        if verb == "move":
            paths = self.rule(f"ask moves {unit}").answer.get("paths", {})
            made = [f"{action} to {', '.join(path)}" for end, path in paths.items() if path and end in HEXES]
            yield from self.chance.sample(made, len(made))
        elif verb == "rout":
            answer = self.rule(f"ask {action}").answer
            made = [f"{action} to {', '.join(end['path'])}" for end in answer.get("ends", {}).values()]
            made += [f"{action} to {end} by low crawl" for end in answer.get("crawls", ())]
            yield from self.chance.sample(made, len(made))
        elif verb in ("rally", "deploy", "opportunity"):
            yield action
        else:
            made = [*self._made_up(action, verb, needs, friends, enemies)]
            yield from filter(self.is_legal, self.chance.sample(made, min(len(made), MOST_USES)))

    def _made_up(self, action: str, verb: str, needs: list[str], friends: list[str], enemies: list[str]) -> list[str]:
        if verb == "fire" or "at" in needs:
            return [f"{action} at {enemy}" for enemy in enemies]
        if verb == "transfer":
            return [f"{action} to {friend}" for friend in friends]
        place = next(unit.location.hex for unit in self.situation.units if unit.name == action.split()[-1])
        near = [name for each in (place, *neighbors(place)) if (name := self.situation.map.name(each)) in HEXES]
        if verb in ("advance", "withdraw") or "to" in needs:
            return [f"{action} to {each}" for each in near]
        return [f"{action} in {each}" for each in near] if "in" in needs else [action]

    def choices(self) -> list[tuple[str, str, list[str], list[str]]]:
        """Return each unit with each verb that it is offered, its friends and its enemies, in a random order."""
        sides = self.options()
        found = [
            (unit, verb, [*units], [name for other in sides if other != side for name in sides[other]])
            for side, units in sides.items()
            for unit, each in units.items()
            for verb in each["actions"]
        ]
        return self.chance.sample(found, len(found))

    def play_phase(self) -> None:
        """Take some actions, and end the phase."""
        choices, tired = self.choices(), False
        while not self.faults:
            if (tired or not choices) and self.do("next phase", offered=False):
                return
            tired = False
            if not choices:
                self.faults.append(f"the phase does not end: {self.rule('do next phase').verdict}")
            elif (action := next(self.uses(*choices.pop()), None)) and self.do(action):
                choices, tired = self.choices(), self.chance.random() < PASSING


def play(seed: int, player_turns: int) -> Game:
    """Return a game that has been played, or has stopped at its first faulty phase."""
    game = Game(seed)
    for _ in range(PHASES * player_turns):
        if not game.faults:
            game.play_phase()
    if [each.verdict for each in run_source(from_text("game", game.log), None, seed=str(seed))] != game.verdicts:
        game.faults.append("a replay gives another game")
    return game


def main() -> None:
    """Print each game's faults with its log, and then what was carried out and what could not be ruled."""
    first, last, turns = map(int, [*sys.argv[1:], "3"][:3])
    verbs, unruled = Counter[str](), Counter[str]()
    for seed in range(first, last + 1):
        game = play(seed, 2 * turns)
        print(f"seed {seed}: {len(game.verdicts)} actions", *game.faults, sep="\n  ", flush=True)
        print(game.log * bool(game.faults), end="")
        verbs, unruled = verbs + game.verbs, unruled + game.unruled
    print(*(f"{number:5} {what}" for what, number in (*verbs.most_common(), *unruled.most_common())), sep="\n")


if __name__ == "__main__":
    main()
