interpretation(
    "roof-counts-whole-levels",
    "A roof's half level lifts a viewer over an obstacle, but takes nothing from the blind hexes behind it.",
    "A6.42 counts full levels of advantage, and A6.4 drops an obstacle's half level. Neither speaks of a viewer on a half level."
).

blinds(Line, Obstacle, Count) :-
    blinds(Line, Obstacle, Count), Count > 1, shadow(Line, Obstacle, Count, _, _, _), looks_down(Line, Upper, High, _),
    on_roof(Line, Upper), Obstacle = obstacle(_, _, Base, Height), 2 * High - 2 * Base - Height >= 2, Height \ 2 = 0.
