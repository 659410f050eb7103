interpretation(
    "loading-rounds-up",
    "The MP that a vehicle loses to loading are rounded up.",
    "D6.4 leaves it quarters of its MP, and does not say what becomes of a fraction. D6.5 rounds up the same quarter for unloading."
).

quarters_rounded(Quarters, (Quarters + 3) / 4) :- quarters_to_round(Quarters), Quarters \ 4 > 0.
