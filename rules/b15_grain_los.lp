% B15: grain as a Hindrance.

clause("B15.2", "Standing grain hinders a LOS on its own level by +1 for each hex in which the line crosses it.").

hinders_where_drawn(grain).

%! The line crosses grain in {Hex}.
hex_hindrance_says("B15.2", (Line, Hex), terrain, 1) :- hindering_art(Line, Hex, grain).

% Grain that is not standing is part of the reason why the line is free.
hindrance_says(map, Line, Hex, 0) :-
    art(Line, patch(_, grain, _, _), Hex, Kind, Base), Kind != grain, level_with(Line, Hex, Base).
