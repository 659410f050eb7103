interpretation(
    "pillbox-is-terrain",
    "A Critical Hit by Direct Fire is no likelier to eliminate a pillbox than an ordinary hit.",
    "C3.71 doubles the FP, which would let a 100mm Gun reach a 5KIA. But C3.73 denies a Critical Hit any extra effect on terrain, and B30.92 gives one a part only in Indirect Fire."
).

critical_overrides("C3.73", "C3.71", Attempt) :- on_pillbox(Attempt, _), not from_above(Attempt).
