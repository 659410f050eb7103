interpretation(
    "rubble-leaves-the-bridge-open",
    "R21's deck can be entered and left along the bridge while the rubble lies, without the road rate or bonus.",
    "R5.2 takes away its road hexsides, and B6.4 then allows only Scaling. But R5.21 gives the cost of entering for Infantry and for every vehicle."
).

entry_says("rubble-leaves-the-bridge-open", step(Deck, To, Manner), way, allowed) :-
    along_deck(step(Deck, To, Manner), _), scarred(Deck), deck_rubble(Deck, _).

overrides(entry, ("R5.21"; "rubble-leaves-the-bridge-open"), "B6.4").
