interpretation(
    "blockhouse-sees-only-the-deck",
    "Within its own hex the Blockhouse sees the deck, but not the ground beneath the bridge.",
    "R5.1 gives it a LOS to units in the same hex, and B6.2 denies one between a deck and the ground below. R5.1 also limits its LOS to lower levels to three hexsides, and a line straight down crosses none."
).

overrides(obstacle, "B6.2", "R5.1").
