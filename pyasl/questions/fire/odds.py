"""Read an attempt's answer from a world: its figures, its DRM and its odds."""

from collections import defaultdict
from fractions import Fraction
from typing import Any

from pyasl.asp.solver import World
from pyasl.asp.wording import listed
from pyasl.game import dice
from pyasl.game.decision import Doubt, Finding, doubted
from pyasl.game.facts.attempts import Attempt, target_name
from pyasl.game.scene import Scene
from pyasl.game.values import plain
from pyasl.model.ruling import Outcome, Reason, percent
from pyasl.model.situation import Unit
from pyasl.model.terms import Compound, Term, atom, compound, decode, encode

PROVED = ("permit/2", "figure/3", "modifier/4")

_FIELDS = ("drm", "hit", "kill", "need", "column", "to_hit_number", "residual_fp")
_ARMOR_FIELDS = ("facing", "turret_facing", "hull_tk", "turret_tk", "belly_tk")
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
        self._barred = {name for name, verdict in world.rows("permit") if verdict == "barred"}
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
        if name in self._barred or "forbidden" in figures:
            verdict = f"ILLEGAL: {subject(attempt)} cannot {self.action(attempt)}."
            ban = atom("permit", name, "barred") if name in self._barred else atom("figure", name, "forbidden", "yes")
            return Finding(verdict, {"legal": False}, [ban])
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
        verdict = f"LEGAL: {subject(attempt)} can {self.action(attempt)}{prospects}{_provisos(figures)}"
        return Finding(verdict, answer, grounds, parts=[name])

    def figures(self, name: Compound) -> dict[Term, Term]:
        """Return an attempt's figures, by name."""
        return self._figures[name]

    def workers(self, name: Compound) -> list[Term]:
        """Return the units that take part in a Clearance attempt."""
        return [key.arguments[0] for key in self._figures[name] if getattr(key, "name", "") == "worker"]

    def clauses(self, atoms: list[str]) -> list[str]:
        """Return the clauses in the proof of these atoms."""
        return list(Outcome(status="ruled", verdict="", proof=self.prover.reasons(atoms)).clauses)

    def reasons(self, atoms: list[str]) -> list[Reason]:
        """Return the last steps in the proof of these atoms."""
        return list(self.prover.reasons(atoms))

    def action(self, attempt: Attempt) -> str:
        """Return what they do."""
        using = f" using {self._scene.say(attempt.using)}" if attempt.using else ""
        return f"{_VERBS.get(attempt.method, 'fall on')} {target_name(self._scene, attempt.target)}{using}"

    def _itemised(self, name: Compound) -> list[dict[str, Any]]:
        say = self._scene.say
        return [
            {
                "roll": say(roll),
                "name": _LABELS.get(str(getattr(key, "name", key))) or say(key),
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
    text = f", with a chance of {percent(odds)} to {aim} it." if odds else f", but can never {aim} it."
    if "hit_odds" in answer:
        text += f" It needs {answer['hit']} or less to hit" if answer["hit"] else " It needs an Improbable Hit"
        text += ", on the turret." if answer["hull_down"] else ", on the hull." if aim == "immobilize" else "."
    faces = {"hull": answer.get("facing"), "turret": answer.get("turret_facing"), "belly": None}
    numbers = [
        f"{answer[part + '_tk']} on the {part} {face or ''}".rstrip()
        for part, face in faces.items()
        if f"{part}_tk" in answer and not (part == "hull" and answer["hull_down"])
    ]
    if "hull_tk" in answer and "facing" not in answer:
        numbers = [str(answer["hull_tk"])]
    return text + (f" The Final TK# is {listed(numbers)}." if numbers and aim != "immobilize" else "")


def _prospects(answer: dict[str, Any], harm: Term | None = None, aim: str = "remove it") -> str:
    """Return the end of a verdict: the chances, then the rolls that it takes."""
    odds, kia = Fraction(answer["odds"]), ""
    if "break_odds" in answer:
        if not (casualty := Fraction(answer["break_odds"])):
            return f", but can never {_HARMS[str(harm or 'break')]}."
        text = f", with a chance of {percent(casualty)} to {_HARMS[str(harm or 'break')]}."
        kia = f" The chance of a KIA is {percent(odds)}." if odds else " No roll gives a KIA."
    elif odds:
        aim = "lay a trail break" if answer.get("leaves") == "trail break" else aim
        text = f", with a chance of {percent(odds)} to {aim}."
    else:
        return ", but can never succeed."
    needs = (
        [f"{answer['hit']} or less to hit" if answer["hit"] else "an Improbable Hit"] if "hit_odds" in answer else []
    )
    if answer.get("kill"):
        needs.append(f"{answer['kill']} or less for a KIA")
    needs += (f"{stack['need']} or less in {stack['location']}" for stack in answer.get("stacks", ()) if stack["need"])
    return text + (f" It needs {listed(needs, 'or' if 'stacks' in answer else 'and')}." if needs else "") + kia
