% B12: brush and vineyards as Hindrances, and vineyards as ground.

clause("B12.2", "Brush hinders a LOS on its own level by +1 for each hex in which the line crosses it.").

hinders_where_drawn(brush).

%! The line crosses brush in {Hex}.
hex_hindrance_says("B12.2", (Line, Hex), terrain, 1) :- hindering_art(Line, Hex, brush).

clause("B12.6", "In Deep Snow, brush is Open Ground.").

%! The {Drawn} in {Hex} is under Deep Snow, so it is Open Ground.
ground_says("B12.6", (Hex, Drawn), open_ground) :- condition(deep_snow), drawn(Hex, Drawn), Drawn = (brush; vineyard).
overrides(ground, "B12.6", map).

clause("B12.7", "A vineyard is brush that fills its hex, and is a Bog hex.").

%! B12.7: The vineyard in {Hex} counts as brush.
terrain(Hex, brush) :- variety(Hex, vineyard).

%! The line passes through the vineyard in {Hex} on its own level.
hex_hindrance_says("B12.7", (Line, Hex), terrain, 1) :-
    variety(Hex, vineyard), fills(Line, Hex), growth_base(Line, Hex, Base), level_with(Line, Hex, Base).
screened(Line) :- variety(Hex, vineyard), roadside(Line, _, Hex).

chart_clause("B12.7", vineyard) :- variety(_, vineyard).

into_vines(Step, Hex) :- variety(Hex, vineyard), moves_as(Class), chart_bog(vineyard, Class), pays(Step, (loc(Hex, 0), terrain)).
%! Entering the vineyard in {Hex} off the road calls for a Bog Check.
bogging_says("B12.7", Step, yes) :- into_vines(Step, Hex).
%! The vineyard in {Hex} is a Bog hex.
cost_says("B12.7", Step, vineyard, 0) :- into_vines(Step, Hex).
bog_cause(Step, 2, terrain, after) :- carried_out, into_vines(Step, _).
bog_hex("B12.7", Hex) :- variety(Hex, vineyard), driving, not road_hex(Hex).
