interpretation(
    "roadblock-is-terrain",
    "A Critical Hit does no more to a roadblock than an ordinary hit.",
    "C3.71 doubles the FP against a target, and C3.73 denies that against terrain. B29.2 makes a roadblock a wall, and the B29.5 example does not mention Critical Hits."
).

critical_overrides("C3.73", "C3.71", Attempt) :- on_roadblock(Attempt, _, _).
