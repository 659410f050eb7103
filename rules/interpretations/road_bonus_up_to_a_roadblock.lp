interpretation(
    "road-bonus-up-to-a-roadblock",
    "Only crossing a roadblock loses the road bonus, not entering the hex that holds its counter.",
    "B3.4 denies the bonus to a unit that encounters a roadblock in a road hex. A roadblock lies on a hexside, and has the same effect on movement whichever hex holds the counter."
).

bonus_says("road-bonus-up-to-a-roadblock", Step, counter(Side), allowed) :- passes_roadblock(Step, Side, _).

overrides(bonus, "road-bonus-up-to-a-roadblock", "B3.4").
