% B18: graveyards as cover, and as ground.

overlaid(graveyard).

clause("B18.4", "The thin track through a graveyard is its own kind of road.").

%! The track in {Hex} is the graveyard's road.
ground_says("B18.4", (Hex, path), graveyard) :- drawn(Hex, path), drawn(Hex, graveyard).

overrides(ground, "B18.4", map).

clause("B18.3", "A graveyard has +1 TEM.").

tem_chart("B18.3", graveyard, 1).

clause("B18.41", "A graveyard costs Infantry 1 MF and Cavalry 2. Any vehicle enters along its road for 1 MP, or 2 if buttoned up. Otherwise only a fully tracked one can, for half its MP and a Bog Check.").

entry_chart("B18.41", graveyard, Class, Cost) :- terrain(_, graveyard), chart_cost(graveyard, Class, Cost), Cost != barred.
rush_chart(graveyard, 3).

possible(From, loc(Hex, 0), road) :-
    driving, terrain(Hex, graveyard), path_side(Side), borders(Left, Side, Hex), origin(Left), berth(From, Left).

%! The graveyard's road into {Location} costs twice as much as another: {Cot:halves} MP more.
cost_says("B18.41", Step, graveyard, Cot) :-
    driving, footing(Location, graveyard), pays(Step, (Location, road)), Cot = #sum { Part : cot_part((Location, road), road, Part) }.

among_graves(Step, Location) :- treads(Location, graveyard, Class), Class != fully_tracked, driving, pays(Step, (Location, terrain)).

%! {Unit} is not fully tracked, so it can enter the graveyard in {Location} only along its road.
entry_says("B18.41", Step, graveyard, barred) :- among_graves(Step, Location), driver(Unit).

% On its road there is no Bog Check for turning.
has_lane(Hex) :- terrain(Hex, graveyard), borders(Hex, Side, _), path_side(Side).
bog_hex("B18.41", Hex) :- terrain(Hex, graveyard), driving, not has_lane(Hex), not road_hex(Hex).

clause("B18.42", "A graveyard's road gives no road bonus.").

%! The road into the graveyard in {Hex} gives no bonus.
bonus_says("B18.42", Step, graveyard, barred) :- terrain(Hex, graveyard), crosses(Step, _, _, Hex), bonus_asked(Step).

% B18: graveyards as Hindrances.

word(graveyard).

sight_ruled(graveyard).

clause("B18.2", "A graveyard fills its hex, except for a hexside with a wall or hedge, and hinders a LOS on its own level by +1.").

fills_to_fences(graveyard).

%! The line passes through the graveyard in {Hex} on its own level.
hex_hindrance_says("B18.2", (Line, Hex), terrain, 1) :-
    terrain(Hex, graveyard), fills(Line, Hex), inherent_base(Line, Hex, Base), level_with(Line, Hex, Base),
    not beyond_fence(Line, Hex).
