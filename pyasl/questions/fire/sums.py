"""The terms of a TH#, a TK# or a DRM, as a player writes them down: each by its name and its clause."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyasl.asp.proof import Prover
from pyasl.asp.solver import World
from pyasl.game.scene import Scene
from pyasl.model.ruling import Reason, leading
from pyasl.model.terms import Compound, Term, atom, ranked
from pyasl.questions.fire.odds import label

# The letters by which players know the To Hit DRM. Size, TEM and Hindrance go by their names.
_CASES = {
    "C5.1": "A", "C5.11": "A", "C5.2": "B", "C5.3": "C", "C5.31": "C1", "C5.32": "C2", "C5.35": "C4", "C5.4": "D",
    "C5.5": "E", "C5.61": "F", "C5.7": "G", "C5.8": "H", "C5.9": "I", "C6.1": "J", "C6.11": "J1", "C6.12": "J2",
    "C6.13": "J3", "C6.14": "J4", "C6.2": "K", "C6.3": "L", "C6.4": "M", "C6.5": "N", "C6.6": "O",
}  # fmt: skip
_NAMES = {"C6.4": "Bore Sighting", "C6.44": "Bore Sighting", "C6.5": "Acquisition", "C7.23": "Critical Hit"}


class Written(NamedTuple):
    """Some figures, with all their reasons, and those of them that need no sentence beside the figures."""

    text: str = ""
    reasons: tuple[Reason, ...] = ()
    said: tuple[Reason, ...] = ()


def joined(parts: Sequence[Written], between: str) -> Written:
    """Return the parts one after another."""
    reasons = tuple(step for each in parts for step in each.reasons)
    said = tuple(step for each in parts for step in each.said)
    return Written(between.join(each.text for each in parts if each.text), reasons, said)


class Sums:
    """The sums of one attempt."""

    def __init__(self, scene: Scene, world: World, prover: Prover, name: Compound) -> None:
        self._scene, self._prover, self._name = scene, prover, name
        self._chart = next(iter(world.rows_about("chart_read", name)), ())
        self._terms: defaultdict[Term, list[tuple[Term, int]]] = defaultdict(list)
        for subject, key, value in sorted(world.rows_about("summand", name), key=ranked):
            if isinstance(value, int):
                self._terms[subject].append((key, value))

    @property
    def hits(self) -> list[tuple[Term, ...]]:
        """The grade and spot of each hit that has a Final TK#."""
        return [subject for subject in self._terms if isinstance(subject, tuple)]

    def to_hit(self) -> Written:
        """Return the Modified TH#, worked out from the Basic one."""
        read = []
        if self._chart:
            kind, colour, hexes = self._chart
            read = [self._scene.say(kind, "title"), *[self._scene.say(colour)] * (colour != "none"), f"range {hexes}"]
        return self._sum("to_hit", "TH#", read)

    def to_kill(self, hit: tuple[Term, ...], cite: bool = True) -> Written:
        """Return the Final TK# of a hit, worked out from the Basic one."""
        return self._sum(hit, "TK#", [], cite)

    def modifier(self, roll: Term, key: Term, drm: Term) -> Written:
        """Return one DRM. Its name and clauses stand for the reasons that only give its figure."""
        why = self._prover.reasons([atom("modifier", self._name, roll, key, drm)])
        if not isinstance(drm, int) or not drm:
            return Written("", why)
        own = [each for each in _clauses(why) if each.weight != "aside"]
        plain = len(own) == 1 or all(each.weight == "restates" or each.text.endswith(f"{drm:+d}.") for each in own)
        name, said = self._called(key, own), [each for each in own if plain and not _revises(each)]
        if key == "tem" and (terrain := self._terrain(drm, why)):
            name, own = terrain[0], [*own, terrain[1]]
            said = own
        cases = {_CASES[source] for source in _sources(own) if source in _CASES and roll == "to_hit"}
        notes = [f"Case {each}" for each in cases if len(cases) == 1]
        return Written(f"{drm:+d} {name}{_bracket(notes, own)}", why, tuple(said))

    def _terrain(self, tem: int, why: Sequence[Reason]) -> tuple[str, Reason] | None:
        """Return the terrain that gives a TEM, and the step that says so, if there is no more to it than that."""
        steps = _clauses(leading(why))
        if len(steps) != 1 or (step := steps[0]).overrides or step.opens_with_name:
            return None
        for terrain, worth in self._terms.get("shelter", ()):
            name = self._scene.say(terrain)
            if worth == tem and step in self._why("shelter", terrain, worth) and name in step.text:
                return name, step
        return None

    def _sum(self, subject: Term, title: str, notes: list[str], cite: bool = True) -> Written:
        terms = sorted(self._terms[subject], key=lambda term: (term[0] != "basic", term[0] == "armor"))
        armor = [step for key, value in terms if key == "armor" for step in self._why(subject, key, value)]
        struck = {_key(each) for step in armor for each in step.because}  # where the hit is, which gives no figure
        parts = []
        for key, value in terms:
            why = self._why(subject, key, value)
            own = [each for each in _clauses(why) if _key(each) not in struck]
            own = [each for each in own if each.weight in ("tells", "decides")] or own
            # A clause's own subsections only give its figure.
            own += [step for each in own for step in each.because if str(step.source).startswith(str(each.source))]
            if key == "basic":
                text = f"{title} {value}" if cite else str(value)
            elif key == "armor":
                text = f"- AF {-value}"
            else:
                text = f"{'+' if value > 0 else '-'} {abs(value)} {self._called(key, own)}" * bool(value)
            text += _bracket(notes * (key == "basic"), own) * bool(text and cite)
            parts.append(Written(text, why, tuple(each for each in own if not each.overrides)))
        whole = joined(parts, " ")
        several = sum(bool(each.text) for each in parts) > 1
        return whole._replace(text=whole.text + f" = {sum(value for _, value in terms)}" * several)

    def _called(self, key: Term, steps: Sequence[Reason]) -> str:
        return (len(steps) == 1 and _NAMES.get(str(steps[0].source))) or label(self._scene, key)

    def _why(self, subject: Term, key: Term, value: int) -> tuple[Reason, ...]:
        return self._prover.reasons([atom("summand", self._name, subject, key, value)])


def _revises(step: Reason) -> bool:
    """Return whether a step changes the figure of the clause that it is a subsection of."""
    return any(each.source != step.source and str(step.source).startswith(str(each.source)) for each in step.because)


def _key(step: Reason) -> tuple[str | None, str]:
    return step.source, step.text


def _clauses(steps: Iterable[Reason]) -> list[Reason]:
    return [each for each in steps if each.kind == "clause"]


def _sources(steps: Iterable[Reason]) -> list[str]:
    return [*dict.fromkeys(str(each.source) for each in steps)]


def _bracket(notes: Sequence[str], steps: Iterable[Reason]) -> str:
    inside = "; ".join(filter(None, [", ".join(notes), ", ".join(_sources(steps))]))
    return f" ({inside})" * bool(inside)
