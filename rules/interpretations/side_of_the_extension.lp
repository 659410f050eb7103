interpretation(
    "side-of-the-extension",
    "A unit in Bypass beside a roadblock's extension has its TEM when the firer is on the other side of it.",
    "B9.42 would give TEM against fire along the roadblock and none against fire from beyond the extension. The B29.4 example rules the opposite way on both."
).

overrides(behind, "B29.3", ("B9.42"; "B9.3")).
