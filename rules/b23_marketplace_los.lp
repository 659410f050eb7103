% B23.211 and B23.73: the lumberyard and the marketplace as obstacles.

word(lumberyard; marketplace).

sight_ruled(lumberyard; marketplace).

%! B23.21: The lumberyard in {Hex} counts as a house with no upper floor (B23.211), so it is one level high.
shows(Line, Patch, obstacle(Hex, lumberyard, Base, 2)) :- art(Line, Patch, Hex, lumberyard, Base).

clause("B23.732", "A LOS along the ground passes under the marketplace. To any higher LOS it is an obstacle a level and a half high.").

under_market(Line, Patch, Hex) :- art(Line, Patch, Hex, marketplace, Base), top_halves(Line, Top), Top <= 2 * Base.

%! The line passes under the upper floor of the marketplace in {Hex}.
obstacle_says("B23.732", Line, Hex, allowed) :- under_market(Line, _, Hex), terrain(Hex, marketplace).

%! B23.732: The line is not along the ground, so the marketplace in {Hex} is an obstacle 1.5 levels high.
shows(Line, Patch, obstacle(Hex, marketplace, Base, 3)) :-
    art(Line, Patch, Hex, marketplace, Base), not under_market(Line, Patch, Hex).

% Its upper floor is part of the building next to it.
indoors(Line, End, Hex, marketplace) :- end_location(Line, End, loc(Hex, 1)), end_point(Line, End, Hex), terrain(Hex, marketplace).
inner_gate(Line, End, Side) :-
    enters_by(Line, End, Side), joined(Side), borders(Market, Side, Hall), terrain(Market, marketplace),
    patch(Line, patch(Market, marketplace, _, _)), patch(Line, patch(Hall, Art, _, _)), building_terrain(Art),
    end_location(Line, End, loc(_, Floor)), Floor != 0.
