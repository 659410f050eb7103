interpretation(
    "collateral-before-the-task-check",
    "A crew suffers the Collateral Attack before it takes its Task Check for being immobilized.",
    "D.8 and D5.5 each call their own step immediate. The Collateral Attack is made with the same DR as the one on the vehicle, so it is taken to come first."
).

checked_after_collateral(Unit) :- stays_until_attacked(Unit).
