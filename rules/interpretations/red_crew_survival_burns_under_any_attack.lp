interpretation(
    "red-crew-survival-burns-under-any-attack",
    "A red Crew Survival number makes an AFV burn more readily under Indirect Fire, A-T mines and Close Combat too.",
    "D5.7 speaks of a To Kill DR, but points to the AFV Destruction Table, whose note on it heads rows that run across every kind of attack."
).

%! D5.7: {Unit} has a red Crew Survival number.
brews_up(Unit) :- rated(Unit, red_crew_survival, yes), afv(Unit).
