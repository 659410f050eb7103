interpretation(
    "extension-on-a-slope",
    "An extension into a hex on another level stands on that hex's ground, and the hex need be Accessible from only one side of the roadblock.",
    "B29.2 does not say which hex the woods or building must be Accessible from, and B29.4 gives a level only for the hexside."
).

extension_level(Side, Hex, Level) :- extension(Side, _, Hex), base_level(Hex, Level), not fence_level(Side, Level).

accessible(Side, Hex) :- cut_off(Side, Hex, From), borders(From, Side, Other), not cut_off(Side, Hex, Other).
