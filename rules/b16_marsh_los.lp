% B16: marsh as a Hindrance.

word(marsh; ground_snow; extreme_winter; ice).

sight_ruled(marsh).

clause("B16.2", "Marsh hinders a LOS on its own level by +1 for each hex in which the line crosses it.").

hinders_where_drawn(marsh).

%! The line crosses marsh in {Hex}.
hex_hindrance_says("B16.2", (Line, Hex), terrain, 1) :- hindering_art(Line, Hex, marsh).

% In the cold it may be Open Ground (B16.8).
unsure(Line, Cold, Hex) :- hindering_art(Line, Hex, marsh), condition(Cold), Cold = (ground_snow; extreme_winter; ice).
