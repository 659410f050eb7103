interpretation(
    "cavalry-at-the-blockhouse",
    "Cavalry cannot enter the Blockhouse's rubble, and once that is cleared pays 2 MF, as Infantry does.",
    "R5.21 sets the cost of R21's deck for Infantry and vehicles only. Rubble is closed to Cavalry (B24.4), and on a road Cavalry pays what Infantry pays."
).

cot_says("cavalry-at-the-blockhouse", Subject, scar, 4) :- onto_scar(Subject, _), moves_as(cavalry).
