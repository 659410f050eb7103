interpretation(
    "bounding-fire-from-woods",
    "The Case B that is part of Case C rises to +3 in woods, a building or rubble.",
    "C5.2 raises Case B there without a condition, and Case C is built on Case B. But C5.3 speaks only of its +2."
).

%! {Unit} pays Case B in woods, a building or rubble: +3.
drm_says("C5.2", Attempt, advancing_fire, 3) :- case_c(Attempt, Unit), cramped(Unit).
