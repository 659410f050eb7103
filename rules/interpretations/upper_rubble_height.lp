interpretation(
    "upper-rubble-height",
    "Rubble on an upper floor stands half a level above that floor.",
    "B24.2 adds half a level to the highest level left beneath the rubble, which could mean that level's floor or its ceiling. Only the ceiling makes rubble on level 1 higher than rubble on the ground."
).

rubble_height(Hex, 2 * Floor + 1) :- rubbled_from(Hex, Floor).
