interpretation(
    "roadblock-in-a-wall",
    "Where a roadblock closes the gap in a wall or hedge between two levels, the whole hexside stands on the higher.",
    "B9.35 puts some walls on the lower level, and B29.4 puts every roadblock on the higher. Neither provides for both on one hexside."
).

overrides(stands, "B29.4", "B9.35").
