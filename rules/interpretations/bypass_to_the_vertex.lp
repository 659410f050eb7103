interpretation(
    "bypass-to-the-vertex",
    "A vehicle can Bypass up to a roadblock's vertex, and Infantry can Bypass through it.",
    "D2.31 can be read as closing every hexside that meets a roadblock, and A4.31 closes one where a wall touches the obstacle. The B29.4 example allows both moves."
).

overrides(entry, "B29.4", "D2.31").

% The chapter states this one too. Stated again here, it puts this name in the ruling.
overrides(entry, "B29.4", "A4.31").
