interpretation(
    "scw-at-a-roadblock",
    "A SCW can fire at a roadblock, with its HE equivalent. A Gun's HEAT and AP cannot.",
    "B29.5 asks for HE but names the SCW tables. Every SCW fires HEAT, and C8.31 does not list a roadblock among HEAT's targets. The tables would be named for nothing if C8.31 won."
).

overrides(permit, "B29.5", "C8.31").
