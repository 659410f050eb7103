interpretation(
    "final-kia",
    "It is the Final DR that must give the KIA against a roadblock.",
    "The classic B29.5 does not say Original or Final. Its +2 against Indirect Fire would do nothing to an Original DR, and the current edition says Final. The publisher's Q&A on B29.5 confirms it, of a DC."
).

counts_says("final-kia", Attempt, final) :- counts_asked(Attempt), edition(classic).
