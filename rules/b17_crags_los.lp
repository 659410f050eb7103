% B17: crags as Hindrances.

word(crag).

sight_ruled(crag).

clause("B17.2", "A crag fills its hex, and hinders a LOS on its own level by +1.").

%! The line passes through the crag in {Hex} on its own level.
hex_hindrance_says("B17.2", (Line, Hex), terrain, 1) :-
    terrain(Hex, crag), fills(Line, Hex), inherent_base(Line, Hex, Base), level_with(Line, Hex, Base).
