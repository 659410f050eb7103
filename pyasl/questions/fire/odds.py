"""Read an attempt's answer from a world: its figures, its DRM and its odds."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from pyasl.asp.solver import World
from pyasl.asp.wording import listed
from pyasl.game import dice
from pyasl.game.decision import Doubt, Finding, doubted
from pyasl.game.facts.attempts import Attempt, target_name
from pyasl.game.scene import Scene
from pyasl.game.values import plain
from pyasl.model.ruling import Outcome, percent
from pyasl.model.situation import Unit
from pyasl.model.terms import Compound, Term, atom, compound, decode, encode

PROVED = ("permit/2", "refusal/1", "figure/3", "modifier/4")

_FIELDS = ("drm", "hit", "kill", "need", "column", "to_hit_number", "residual_fp")
_ARMOR_FIELDS = ("facing", "turret_facing", "hull_tk", "turret_tk", "belly_tk")
_DECIDING = ("hit", "column", "hull_tk", "need")
_SEVERITY = ("buried", "kia", "k", "mc", "ptc", "none", "dud", "missed")
_VERBS = {
    "fire": "fire at",
    "place": "Place a DC at",
    "throw": "Throw a DC at",
    "set": "Set a DC at",
    "clear": "try to clear",
}
_HARMS = {
    "break": "break or kill it",
    "reduce": "Reduce or kill it",
    "wound": "break, wound or kill it",
    "stun": "Stun or Recall its crew",
}
_LABELS = {
    "acquired": "Acquisition or Bore Sighting",
    "alone": "working it alone",
    "arc": "turning to bear",
    "crews": "MMC at work",
    "crowd": "overstacking",
    "dozer": "bulldozer",
    "forgone": "TEM given up to be hull down",
    "fuel": "the target's flamethrower",
    "hazardous": "Hazardous Movement",
    "hindrance": "Hindrance",
    "labor": "Labor status",
    "payload": "heavy payload",
    "set": "Set DC",
    "thrown": "Thrown DC",
}


class Odds:
    """The attempts of one world."""

    def __init__(self, scene: Scene, world: World) -> None:
        self._scene = scene
        self._doubts = doubted(world)
        self._barred = {name for (name,) in world.rows("refusal")}
        self.prover = scene.prover(world)
        self._figures: defaultdict[Term, dict[Term, Term]] = defaultdict(dict)
        self._modifiers: defaultdict[Term, list[tuple[Term, ...]]] = defaultdict(list)
        for name, field, value in world.rows("figure"):
            self._figures[name][field] = value
        for name, *rest in world.rows("modifier"):
            self._modifiers[name].append(tuple(rest))
        self.trees = dice.trees(world)

    def finding(self, name: Compound, attempt: Attempt) -> Finding | Doubt:
        """Return whether an attempt is legal and, if so, what it needs and its chances."""
        figures = self._figures[name]
        if name in self._barred:
            verdict = f"ILLEGAL: {subject(attempt)} cannot {self.action(attempt)}."
            return Finding(verdict, {"legal": False}, [atom("refusal", name)])
        if name in self._doubts:
            return Doubt([name], {"hull_down": figures["hull_down"] == "yes"} if "hull_down" in figures else {})
        tree = self.trees[encode(name)]
        answer: dict[str, Any] = {"legal": True} | ({} if attempt.method == "clear" else {"hit": None})
        answer |= {field: None if figures[field] == "none" else figures[field] for field in _FIELDS if field in figures}
        answer |= {"odds": str(tree.chance("success")), "modifiers": self._itemised(name)}
        if "firepower" in figures:
            answer["firepower"] = plain(self._scene, compound("sixteenths", figures["firepower"]))
        if "leaves" in figures:
            answer["leaves"] = self._scene.say(figures["leaves"])
        if "to_hit_number" in figures:
            answer["hit_odds"] = str(tree.chance("hit"))
        fates = sorted(decode(mark).arguments for mark in tree.marks if mark.startswith("fate("))
        if fates:
            answer |= {field: figures[field] for field in _ARMOR_FIELDS if field in figures}
            chances = ((self._scene.say(fate), tree.chance(atom("fate", rank, fate))) for rank, fate in fates)
            answer["results"] = {fate: str(chance) for fate, chance in chances if chance}
            answer["hull_down"] = figures.get("hull_down") == "yes"
        elif isinstance(attempt.target, Unit) and "screen" not in figures:
            answer |= {"break_odds": str(tree.chance("casualty")), "results": self._results(tree)}
        if "harmless" in figures:
            answer |= {"kill": None, "odds": "0", "break_odds": "0", "results": {}}
        if stacks := [(key.arguments, value) for key, value in figures.items() if getattr(key, "name", "") == "stack"]:
            answer["stacks"] = [
                {"location": self._scene.say(place), "drm": drm, "need": None if need == "none" else need}
                for (_, place), (drm, need) in sorted(stacks, key=lambda each: each[0][0])
            ]
        grounds = [atom("permit", name, "allowed"), *(atom("modifier", name, *each) for each in self._modifiers[name])]
        grounds += (atom("figure", name, *each) for each in figures.items())
        prospects = _armor_prospects(answer, figures) if fates else _prospects(answer, figures.get("harm"))
        if "screen" in figures:
            prospects = _prospects(answer, aim=f"place {self._scene.say(figures['screen'])}")
        verdict = f"LEGAL: {call(answer)}{subject(attempt)} can {self.action(attempt)}{prospects}{_provisos(figures)}"
        deciding = [atom("figure", name, each, figures[each]) for each in _DECIDING if each in figures]
        return Finding(
            verdict, answer, grounds, parts=[name], deciding=deciding if isinstance(attempt.target, Unit) else ()
        )

    def modifiers(self, name: Compound) -> list[tuple[Term, ...]]:
        """Return the roll, key and size of each DRM of an attempt."""
        return self._modifiers[name]

    def figures(self, name: Compound) -> dict[Term, Term]:
        """Return an attempt's figures, by name."""
        return self._figures[name]

    def workers(self, name: Compound) -> list[Term]:
        """Return the units that take part in a Clearance attempt."""
        return [key.arguments[0] for key in self._figures[name] if getattr(key, "name", "") == "worker"]

    def clauses(self, atoms: list[str]) -> list[str]:
        """Return the clauses in the proof of these atoms."""
        return list(Outcome(status="ruled", verdict="", proof=self.prover.reasons(atoms)).clauses)

    def action(self, attempt: Attempt) -> str:
        """Return what they do."""
        using = f" using {self._scene.say(attempt.using)}" if attempt.using else ""
        return f"{_VERBS.get(attempt.method, 'fall on')} {target_name(self._scene, attempt.target)}{using}"

    def _itemised(self, name: Compound) -> list[dict[str, Any]]:
        say = self._scene.say
        return [
            {
                "roll": say(roll),
                "name": label(self._scene, key),
                "drm": drm,
                "clauses": self.clauses([atom("modifier", name, roll, key, drm)]),
            }
            for roll, key, drm in self._modifiers[name]
            if isinstance(drm, int) and (drm or key == "tem")
        ]

    def _results(self, tree: dice.Tree) -> dict[str, str]:
        def severity(result: Term) -> tuple[int, int]:
            kind, number = (result.name, result.arguments[0]) if isinstance(result, Compound) else (result, 0)
            return _SEVERITY.index(kind), -number

        results = sorted((decode(mark).arguments[0] for mark in tree.marks if mark.startswith("result(")), key=severity)
        chances = ((self._scene.say(result, "ift"), tree.chance(atom("result", result))) for result in results)
        return {result: str(chance) for result, chance in chances if chance}


def label(scene: Scene, key: Term) -> str:
    """Return the name of a DRM."""
    return _LABELS.get(str(getattr(key, "name", key))) or scene.say(key)


def call(answer: Mapping[str, Any]) -> str:
    """Return what a player says on making an attack, such as "12 FP +2: ", or nothing if it has no such figures."""
    if not isinstance(drm := answer.get("drm"), int):
        return ""
    if isinstance(answer.get("to_hit_number"), int):
        return f"TH# {answer['to_hit_number']} {drm:+d}: "
    return f"{answer['column']} FP {drm:+d}: " if answer.get("column") else ""


def subject(attempt: Attempt) -> str:
    """Return who makes an attempt."""
    return listed(unit.name for unit in attempt.actors) if attempt.actors else f"{attempt.calibre}mm OBA"


def _provisos(figures: dict[Term, Term]) -> str:
    """Return the sentence on a roll that decides whether there is a weapon or round at all."""
    if figures.get("check_need"):
        return f" That allows for the dr of {figures['check_need']} or less that finds the weapon."
    if "depletion" in figures:
        return f" That allows for its having the round only on a DR of {figures['depletion']} or less."
    return ""


def _armor_prospects(answer: dict[str, Any], figures: dict[Term, Term]) -> str:
    """Return the end of a verdict on an attack that a To Kill table resolves."""
    aim, odds = figures.get("aim", "destroy"), Fraction(answer["odds"])
    return f", with a chance of {percent(odds)} to {aim} it." if odds else f", but can never {aim} it."


def _prospects(answer: dict[str, Any], harm: Term | None = None, aim: str = "remove it") -> str:
    """Return the end of a verdict: the chance, and for Clearance the rolls that it takes."""
    if "break_odds" in answer:
        casualty, aim = Fraction(answer["break_odds"]), _HARMS[str(harm or "break")]
        return f", with a chance of {percent(casualty)} to {aim}." if casualty else f", but can never {aim}."
    if not (odds := Fraction(answer["odds"])):
        return ", but can never succeed."
    aim = "lay a trail break" if answer.get("leaves") == "trail break" else aim
    needs = [f"{stack['need']} or less in {stack['location']}" for stack in answer.get("stacks", ()) if stack["need"]]
    return f", with a chance of {percent(odds)} to {aim}" + (f", on {listed(needs, 'or')}." if needs else ".")
