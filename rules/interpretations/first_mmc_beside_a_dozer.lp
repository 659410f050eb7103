interpretation(
    "first-mmc-beside-a-dozer",
    "The first MMC that clears beside a bulldozer counts as if it were alone: -1 for a squad, and 0 for a half-squad.",
    "The list in B24.7 would make it an additional unit, at -2 or -1. The B24.71 example counts such a squad as -1."
).

drm_says("first-mmc-beside-a-dozer", (Attempt, Location), dozers, none) :-
    hand(Attempt, Location, Unit), muscle(Unit, _), hand(Attempt, Location, Dozer), unit(Dozer, bulldozer).
