"""The working of an attack, as a player would do it: the FP, the DRM, and what each roll does."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby
from typing import Any

from pyasl.asp.solver import World
from pyasl.asp.wording import listed
from pyasl.game.scene import Scene
from pyasl.game.verdict import with_clauses, with_sources
from pyasl.model.ruling import Reason, Stage, leading, percent, share
from pyasl.model.terms import Compound, atom, decode, encode, ranked
from pyasl.questions.fire.odds import Odds, label

READ = ("contributes/5",)
_MISSES = ("no effect", "dud", "missed")
_ROLLS = {"to_hit": "TH DRM", "effect": "DRM"}


class Working:
    """The stages of one legal attempt."""

    def __init__(self, scene: Scene, world: World, odds: Odds, name: Compound, answer: Mapping[str, Any]) -> None:
        self._scene, self._world, self._odds, self._name, self._answer = scene, world, odds, name, answer
        self._figures = odds.figures(name)

    def declared(self) -> Iterator[Stage]:
        """Yield what is worked out before any roll."""
        if self._answer.get("column") is not None and "firepower" in self._answer:
            yield self._firepower()
        yield from self._modifiers()
        if "hit_odds" in self._answer:
            hit, need = self._why("hit"), self._answer["hit"]
            where = ", on the turret" if self._answer.get("hull_down") else ""
            text = f"{f'{need} or less' if need else 'Only an Improbable Hit'}{where}: {self._share('hit_odds')}."
            yield Stage("", "To Hit", with_clauses(text, hit), self._why("to_hit_number") + hit, said=hit[:1])

    def forecast(self) -> Iterator[Stage]:
        """Yield what the rolls may do."""
        answer = self._answer
        if numbers := self._kill_numbers():
            why = self._why("hull_tk") + self._why("turret_tk")
            yield Stage("", "To Kill", with_clauses(f"Final TK# {listed(numbers)}.", why), why, said=why)
        if "break_odds" in answer and (rolls := self._rolls()):
            kia = f"A KIA: {percent(Fraction(answer['odds']))}." if Fraction(answer["odds"]) else "No roll gives a KIA."
            title = "If it hits" if "hit_odds" in answer else "Rolls"
            yield Stage("", title, f"{rolls}. {kia}", self._why("cowers"), field="results")
        elif answer.get("results"):
            harms = [
                f"{fate} {share(Fraction(odds))}" for fate, odds in answer["results"].items() if fate not in _MISSES
            ]
            yield Stage("", "Odds", f"{', '.join(harms)}." * bool(harms), field="results")
        elif answer.get("kill"):
            yield Stage("", "Rolls", f"It needs {answer['kill']} or less for a KIA.")

    def _why(self, figure: str) -> tuple[Reason, ...]:
        found = [atom("figure", self._name, figure, self._figures[figure])] if figure in self._figures else []
        return self._odds.prover.reasons(found)

    def _share(self, field: str) -> str:
        return share(Fraction(self._answer[field]))

    def _firepower(self) -> Stage:
        """Return the stage for the FP. It has no text if that would only repeat the verdict's."""
        column, why, added = self._answer["column"], self._why("column"), self._sum()
        text = f"{added}, on the {column} column." if column else f"{added}, too little for any column."
        plain = added == str(column) and not any(
            each.kind == "clause" for step in why for each in leading(step.because)
        )
        return Stage("", "FP", "" if plain else with_clauses(text, why), why + self._why("firepower"), said=why)

    def _sum(self) -> str:
        """Return the FP of each unit and weapon, added up."""
        say, total = self._scene.say, self._figures["firepower"]
        rows = sorted(self._world.rows_about("contributes", self._name), key=lambda row: ranked(row[:2]))
        rows.sort(key=lambda row: (ranked(row[:1]), row[1] != "inherent"))
        if len(rows) < 2 or sum(row[-1] for row in rows) != total:
            return say(total, "/16")
        parts = (
            f"{say(points, '/16')} ({say(unit)}" + (")" if arm == "inherent" else f"'s {say(weapon)})")
            for unit, arm, weapon, points in rows
        )
        return f"{' + '.join(parts)} = {say(total, '/16')}"

    def _modifiers(self) -> Iterator[Stage]:
        """Yield the DRM of each roll. A modifier that has one reason is said by its name and clause alone."""
        rows = sorted(self._odds.modifiers(self._name), key=lambda row: (row[0] != "to_hit", ranked(row[:1])))
        for roll, group in groupby(rows, lambda row: row[0]):
            parts, said = [], []
            reasons: list[Reason] = []
            for row in group:
                _, key, drm = row
                reasons += (why := self._odds.prover.reasons([atom("modifier", self._name, *row)]))
                if isinstance(drm, int) and drm:
                    own = [each for each in why if each.kind == "clause" and each.weight != "aside"]
                    sources = [str(each.source) for each in own if each.weight != "restates"]
                    said += own * (len(own) == 1)
                    parts.append(with_sources(f"{drm:+d} {label(self._scene, key)}", sources * (len(own) == 1)))
            title = _ROLLS.get(roll) or f"DRM in {self._scene.say(roll)}"
            text = f"{', '.join(parts)}." if parts else "+0." * bool(leading(reasons))
            yield Stage("", title, text, tuple(reasons), tuple(said), "modifiers")

    def _kill_numbers(self) -> list[str]:
        answer = self._answer
        if self._figures.get("aim") == "immobilize":
            return []
        if "hull_tk" in answer and "facing" not in answer:
            return [str(answer["hull_tk"])]
        faces = {"hull": answer.get("facing"), "turret": answer.get("turret_facing"), "belly": None}
        return [
            f"{answer[part + '_tk']} on the {part} {face or ''}".rstrip()
            for part, face in faces.items()
            if f"{part}_tk" in answer and not (part == "hull" and answer["hull_down"])
        ]

    def _rolls(self) -> str:
        """Return what each Original effect DR gives. Only 2 and 12 are taken to be doubles."""
        leads, results = self._odds.trees[encode(self._name)].leads, {}
        for total in range(2, 13):
            if (stage := leads.get(("effect(ordinary)", atom("dr", total, total in (2, 12))))) is None:
                return ""
            end = decode(stage)
            results[total] = self._scene.say(end.arguments[0] if getattr(end, "name", "") == "result" else end, "ift")
        runs = ((result, [*totals]) for result, totals in groupby(results, results.get))
        return ", ".join(f"{run[0]}{f'-{run[-1]}' * (len(run) > 1)}: {result}" for result, run in runs)
