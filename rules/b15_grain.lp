% B15: grain by season.

clause("B15.6", "Grain stands from June to September. In April and May it is a plowed field: as slow, but otherwise Open Ground. In other months it is Open Ground.").

%! The grain in {Hex} is out of season, so it is Open Ground.
ground_says("B15.6", (Hex, grain), open_ground) :- drawn(Hex, grain), season(Month), not 4 <= Month <= 9.

%! The grain in {Hex} is a plowed field: as slow as grain, but otherwise Open Ground.
ground_says("B15.6", (Hex, grain), plowed_field) :- drawn(Hex, grain), season(Month), 4 <= Month <= 5.

%! The grain in {Hex} is in season.
ground_says("B15.6", (Hex, grain), grain) :- drawn(Hex, grain), season(Month), 6 <= Month <= 9.

overrides(ground, "B15.6", map).
