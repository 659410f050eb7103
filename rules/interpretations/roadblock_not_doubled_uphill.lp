interpretation(
    "roadblock-not-doubled-uphill",
    "Going uphill over a roadblock, its 1 MF is added after the doubling.",
    "B.9 calls a roadblock Artificial Terrain, and B.2 doubles that with the rest. But B29.4 has it crossed as a wall, whose cost B9.4 never doubles, and the later rule wins (E.2)."
).

overrides(cost, "B9.4", "B.2").
