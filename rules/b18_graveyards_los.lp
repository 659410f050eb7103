% B18: graveyards as Hindrances.

word(graveyard).

sight_ruled(graveyard).

clause("B18.2", "A graveyard fills its hex, except for a hexside with a wall or hedge, and hinders a LOS on its own level by +1.").

outside_graves(Line, Hex) :-
    terrain(Hex, graveyard), meets(Line, Hex, skirted), along_side(Line, Side), borders(Hex, Side, _), walled(Side).
outside_graves(Line, Hex) :-
    terrain(Hex, graveyard), meets(Line, Hex, touched), through_vertex(Line, Vertex), fence_end(Side, Vertex, _),
    borders(Hex, Side, _).

%! The line passes through the graveyard in {Hex} on its own level.
hex_hindrance_says("B18.2", (Line, Hex), terrain, 1) :-
    terrain(Hex, graveyard), fills(Line, Hex), inherent_base(Line, Hex, Base), level_with(Line, Hex, Base),
    not outside_graves(Line, Hex).
