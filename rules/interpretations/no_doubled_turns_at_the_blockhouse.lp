interpretation(
    "no-doubled-turns-at-the-blockhouse",
    "Once the Blockhouse has fallen, a turn on R21's deck is not doubled for the bridge either.",
    "R5.21 waives the doubling for rubble, and is silent on that for a bridge (B6.43). With no road hexsides, B6.43 would double every turn, and the waiver would do nothing."
).

overrides(cost, "R5.21", "B6.43").
