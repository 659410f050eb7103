interpretation(
    "blockhouse-fires-on-its-deck",
    "Those in the Blockhouse can fire at the deck of their own hex.",
    "B30.2 lets a pillbox fire into its own hex only at the vertices and hexsides of its Covered Arc. The Blockhouse's arc takes in all of them, and R5.1 gives it a LOS there that would otherwise serve no purpose."
).

permit_says("blockhouse-fires-on-its-deck", Attempt, own_hex, allowed) :-
    fires_at_door(Attempt, Counter, _), blockhouse(Counter, _).

overrides(permit, "blockhouse-fires-on-its-deck", "B30.2").
