"""Compare `ask rout` with `ask moves`, and `ask options` with `ask fire`, warm, in CPU time.

Usage: python benchmarks/infantry.py
"""

import time
from itertools import count

import pyasl

_GROUND = "woods G8 H3 D6\nstone building J7\nFoe: russian squad 4-4-7 in G2\nOther: russian squad 4-4-7 in K3\n"
_COMPANY = "attacker german\nphase prep fire\n" + "".join(
    f"U_{number}: german squad 4-6-7 in {'BCDEF'[number % 5]}{2 + number // 5} with lmg\n" for number in range(30)
)
_TURNS = count(1)


def best(text: str, afresh: bool = False) -> float:
    """Return the least of three timings, in ms. With `afresh`, each is of a situation that has not been seen."""
    timings = []
    for _ in range(4):
        start = time.process_time()
        pyasl.run(f"turn {next(_TURNS)}\n" * afresh + _GROUND + text)
        timings.append(1000 * (time.process_time() - start))
    return min(timings[1:])


def main() -> None:
    """Print the timings, and their ratios."""
    for label, afresh in (("asked again", False), ("in a new situation", True)):
        moves = best("A: german squad 4-6-7 in G5\nask moves A", afresh)
        rout = best("A: german squad 4-6-7 in G5, broken, dm\nask rout A", afresh)
        print(f"{label}: moves {moves:.0f} ms, rout {rout:.0f} ms, ratio {rout / moves:.1f} (target 2)")
    fire, options = best(_COMPANY + "ask fire U_4 at Foe"), best(_COMPANY + "ask options german")
    print(f"30 units: fire {fire:.0f} ms, options {options:.0f} ms, ratio {options / fire:.1f} (target 10)")


if __name__ == "__main__":
    main()
