"""The ranking that `ways to remove` and `ways to kill` share."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pyasl.game.verdict import rules_among
from pyasl.model.ruling import Outcome, Reason, percent


class Ways:
    """Attempts on one target, sorted as they are ruled on."""

    def __init__(self) -> None:
        self.not_covered: list[str] = []
        self._legal: dict[str, dict[str, Any]] = {}
        self._refused: dict[tuple[object, str], dict[str, Any]] = {}

    def allow(self, action: str, odds: str, proof: Sequence[Reason]) -> None:
        """Note a legal attempt."""
        clauses = [*Outcome(status="ruled", verdict="", proof=tuple(proof)).clauses]
        self._legal[action] = {"action": action, "odds": odds, "futile": odds == "0", "clauses": clauses}

    def refuse(self, action: str, maker: object, proof: Sequence[Reason]) -> None:
        """Note an illegal attempt, unless another by the same maker has been refused for the same reasons."""
        bans = rules_among(proof)
        reason, clauses = " ".join(ban.text for ban in bans), [*dict.fromkeys(ban.source for ban in bans)]
        self._refused.setdefault((maker, reason), {"action": action, "clauses": clauses, "reason": reason})

    def best(self) -> str | None:
        """Return the legal attempt that has the best odds."""
        return next((way["action"] for way in self._ranked()), None)

    def answer(self) -> dict[str, Any]:
        """Return the answer's lists."""
        return {"ways": self._ranked(), "refused": [*self._refused.values()], "not_covered": self.not_covered}

    def verdict(self, verb: str, target: str, depending: int = 0) -> str:
        """Return the first line, when so many more attempts depend on something unstated."""
        useful, unknown = [way for way in self._ranked() if not way["futile"]], len(self.not_covered) + depending
        doubt = f" There {'is' if unknown == 1 else 'are'} {unknown} more that pyasl cannot rule on." * bool(unknown)
        if not useful and unknown:
            return f"NO SURE WAY: no attempt that pyasl can rule on can {verb} {target}.{doubt}"
        if not useful:
            return f"NO WAY: no unit on the map can {verb} {target} from where it is."
        best = f"'{useful[0]['action']}', with a chance of {percent(Fraction(useful[0]['odds']))}"
        if len(useful) == 1:
            return f"ONE WAY: {target} can be {verb.removesuffix('e')}ed by {best}.{doubt}"
        return f"{len(useful)} WAYS: the best way to {verb} {target} is {best}.{doubt}"

    def _ranked(self) -> list[dict[str, Any]]:
        return sorted(self._legal.values(), key=lambda way: -Fraction(way["odds"]))
