interpretation(
    "mortar-is-indirect",
    "A mortar attacks a roadblock as Indirect Fire does, once it has hit either hex, at half FP.",
    "B29.5 bars the Area Target Type only for Direct Fire. A mortar must use that Target Type, but C9.1 resolves its hits as Indirect Fire."
).

permit_says("mortar-is-indirect", Attempt, target, allowed) :- on_roadblock(Attempt, _, _), means(Attempt, mortar).

overrides(permit, "mortar-is-indirect", "B29.5").
