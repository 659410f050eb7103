interpretation(
    "extension-in-its-own-hex",
    "A roadblock's extension does not block a LOS to or from the hex that it lies in.",
    "B9.2 exempts the sides of the viewer's and target's hexes, and an extension is not a hexside. But B29.3 gives it a TEM, which it could never have if it hid every unit behind it."
).

obstacle_says("extension-in-its-own-hex", Line, (Hex, roadblock_extension), allowed) :-
    meets_extension(Line, _, Hex), end_hex(Line, _, Hex).

overrides(obstacle, "extension-in-its-own-hex", "B29.2").
