interpretation(
    "placed-dc-has-no-tem",
    "A roadblock has no TEM against a Placed DC.",
    "B29.5 gives it +2 against Direct and Indirect Fire, and is silent on a DC. B29.3 gives it a wall's TEM in all respects, and a wall has none against a Placed DC (B9.3, A23.1). The publisher's Q&A on B29.5 confirms it."
).

% B9.3 says so too. Said again here, it puts this name in the ruling.
drm_says("placed-dc-has-no-tem", Attempt, tem, 0) :- on_roadblock(Attempt, _, _), attempt(Attempt, place).
