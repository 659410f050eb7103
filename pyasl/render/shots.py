"""The table of `ask first fire`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

Shot = Mapping[str, Any]


def shot_sections(shots: Sequence[Shot]) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Yield a table for each group of firers, with its shots in the order that they come."""
    tables: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for shot in shots:
        using = f" using {shot['using'].replace('_', ' ')}" if shot["using"] else ""
        aim = "eliminate it" if "action" in shot else "break or kill"
        rows = tables[f"Shots by {', '.join(shot['firers'])}{using}, with the chance to {aim}"]
        if snap := shot["snap_shot"]:
            rows.append((f"  snap {snap['hexside']}", _attack(snap)))
        action = "" if shot.get("action", "enter") == "enter" else f" ({shot['action']})"
        rows.append((shot["step"] + action, _attack(shot)))
        if shot["legal"]:
            rows.append(("", _limits(shot)))
    yield from tables.items()


def _attack(shot: Shot) -> str:
    if "why" in shot:
        return f"{'no shot: ' * (shot['status'] == 'ruled')}{shot['why']}"
    parts = ", ".join(f"{each['name']} {each['drm']:+d}" for each in shot["modifiers"] if each["drm"])
    hit = f", hits on {shot['hit']}" if shot.get("hit") else ""
    chance = float(Fraction(shot["odds" if "action" in shot else "break_odds"]))
    weight = f"{shot.get('facing') or 'DRM':5}" if shot["column"] is None else f"{shot['column']:2} FP"
    return f"{chance:6.1%}  {weight} {shot['drm']:+d}{hit}" + (f" ({parts})" if parts else "")


def _limits(shot: Shot) -> str:
    count, seen = shot["shots_allowed"], shot.get("seen")
    also = [name for name, field in (("Subsequent First Fire", "subsequent_first_fire"), ("FPF", "fpf")) if shot[field]]
    notes = [
        f"at {shot['point']}" if "-" in shot["point"] or "bypassing" in shot["step"] else "",
        f"{shot['spent']} {'MP' if 'action' in shot else 'MF'}: {'1 shot' if count == 1 else f'up to {count} shots'}",
        "" if seen is None else "in sight from the start" if seen == "throughout" else f"in sight for {seen} MP",
        f"can be {' or '.join(also)}" if also else "",
        f"Residual FP {shot['residual_fp'] or 'none'}",
    ]
    return " " * 8 + "; ".join(filter(None, notes))
