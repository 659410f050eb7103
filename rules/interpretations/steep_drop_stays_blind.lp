interpretation(
    "steep-drop-stays-blind",
    "The hex at the foot of a drop of two levels or more is blind to a viewer beyond the crest's hex, however high.",
    "B10.23 has such a drop hide at least one hex, but also lets height reduce a crest's blind hexes to none. Its example gives the drop as reason enough for a blind hex, with the viewer well above."
).

crest_hides(Line, hill(Hex, Level), 1) :-
    crest_count(Line, Hex, Level, Behind, Count), Count < 1, Behind <= 1,
    base_level(Hex, Level), low_height(Line, Low), Level - Low >= 2.
