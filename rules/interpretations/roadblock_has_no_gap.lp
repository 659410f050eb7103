interpretation(
    "roadblock-has-no-gap",
    "A roadblock has no gap where the road meets it.",
    "B9.3 and B9.4 waive a mover's TEM and the cost of crossing where a road passes a wall, and every roadblock is on a road. But B29.4 charges for the crossing, and the B29.5 example gives a moving squad +2."
).

overrides(breach, "B29.3", "B9.3").
overrides(breach, "B29.4", "B9.4").
