% The Terrain Chart's entry costs, in half points: 2 is one MF or MP. "half" and "all" are shares of the MP allotment.

clause("B1.1", "Open Ground is a hex with no other terrain. Its entry cost is on the Terrain Chart.").
clause("B12.4", "Brush costs Infantry and Cavalry 2 MF, and vehicles what the Terrain Chart lists.").
clause("B13.4", "Woods cost Infantry 2 MF and Cavalry 4, unless entered by road. Cavalry cannot Charge in them, even on a road.").
clause("B13.41", "Any vehicle can enter woods for all its MP and a Bog Check. In woods, turning off the road and passing a vehicle or wreck cost double.").
clause("B13.42", "A fully tracked vehicle can enter woods for half its MP and a Bog Check.").
clause("B14.4", "An orchard costs the same to enter as Open Ground.").
clause("B15.4", "Grain costs Infantry and Cavalry 1.5 MF, and vehicles what the Terrain Chart lists.").
clause("B23.4", "A building costs Infantry 2 MF, and a change of floor by a stairwell 1 MF. No vehicle can be on an upper floor.").
clause("B23.41", "Only a fully tracked, closed-topped AFV that is buttoned up can enter a building, for half its MP and a Bog Check.").
clause("B24.4", "Rubble costs Infantry 3 MF, and a fully tracked vehicle half its MP and a Bog Check. Nothing else can enter.").
clause("A13.3", "Cavalry pays the costs in its own column of the Terrain Chart, gets no leader bonus, and passes buildings only by Bypass.").

% chart_clause(Clause, Terrain): the terrain costs what its row of the chart says.
chart_clause("B1.1", open_ground; "B12.4", brush; "B14.4", orchard; "B15.4", grain; "B24.4", (stone_rubble; wooden_rubble)).

entry_chart(Clause, Terrain, Class, Cost) :- chart_clause(Clause, Terrain), chart_cost(Terrain, Class, Cost).
entry_chart("B15.4", plowed_field, Class, Cost) :- chart_cost(grain, Class, Cost).

% Woods and buildings have a clause for each class.
entry_chart("B13.4", woods, infantry, 4; "B13.4", woods, cavalry, 8; "B13.42", woods, fully_tracked, half).
entry_chart("B13.41", woods, (halftrack; armored_car; truck), all).
entry_chart("B23.4", (stone_building; wooden_building), infantry, 4).
entry_chart("A13.3", (stone_building; wooden_building), cavalry, barred).
entry_chart("B23.41", (stone_building; wooden_building), fully_tracked, half).
entry_chart("B23.41", (stone_building; wooden_building), (halftrack; armored_car; truck), barred).

% footing(Location, Terrain): what a unit that enters it has to cross.
footing(loc(Hex, 0), Terrain) :- area(Hex), terrain(Hex, Terrain).
footing(loc(Hex, Floor), Terrain) :-
    floors(Hex, Count), Floor = 1..Count, terrain(Hex, Terrain), building_terrain(Terrain), not rubbled_from(Hex, Floor).
footing(loc(Hex, Floor), Rubble) :- rubbled_from(Hex, Floor), terrain(Hex, Built), collapses(Built, Rubble).

% priced(Location, Terrain, Name, Clause, Cost): Name is the row, which for a variety is its own.
priced(Location, Terrain, Terrain, Clause, Cost) :-
    footing(Location, Terrain), moves_as(Class), entry_chart(Clause, Terrain, Class, Cost), not varied(Location, Terrain, _).
priced(Location, Terrain, Kind, Clause, Cost) :-
    varied(Location, Terrain, Kind), footing(Location, Terrain), moves_as(Class), entry_chart(Clause, Kind, Class, Cost).
listed_cost(Location, Terrain, Clause, Cost) :- priced(Location, Terrain, _, Clause, Cost).

%! Entering the {Name} in {Location} costs {Cost:halves} MF.
cot_says(Clause, (Location, terrain), Terrain, Cost) :-
    walking, cot_asked((Location, terrain)), priced(Location, Terrain, Name, Clause, Cost), Cost = Cost + 0.

%! Entering the {Name} in {Location} costs {Unit} {Cost:halves} MP.
cot_says(Clause, (Location, terrain), Terrain, Cost) :-
    driver(Unit), cot_asked((Location, terrain)), priced(Location, Terrain, Name, Clause, Cost), Cost = Cost + 0.

%! Entering the {Terrain} in {Location} costs {Unit} half its MP, {Points:halves}, and a Bog Check.
cot_says(Clause, (Location, terrain), Terrain, Points) :-
    driver(Unit), mp(Unit, Points), cot_asked((Location, terrain)), listed_cost(Location, Terrain, Clause, half).

% The allotment itself is charged in d02_vehicle_movement.lp, which knows what starting has cost.
%! Entering the woods in {Location} takes all the MP of {Unit}, starting aside, and a Bog Check.
cot_says("B13.41", (Location, all), woods, 0) :- driver(Unit), cot_asked((Location, all)).

%! The {Name} in {Location} cannot be entered by {Unit}.
entry_says(Clause, Step, Terrain, barred) :-
    priced(Location, Terrain, Name, Clause, barred), pays(Step, (Location, _)), not bypasses(Step, _, _), mover(Unit),
    not skirts_ban(Step, Terrain).

%! Entering the {Terrain} in {Location} calls for a Bog Check.
bogging_says("D8.2", Step, yes) :- pays(Step, (Location, Manner)), Manner = (terrain; all), boggy(Location, Terrain).
boggy(Location, Terrain) :- listed_cost(Location, Terrain, _, (half; all; third; quarter)).

% bog_hex(Clause, Hex): other than woods, buildings and rubble. In one with a road, a vehicle is taken to turn on that.
turns_in_bog(Step, Clause, Hex) :- bog_hex(Clause, Hex), cost_asked(Step), Step = turn(loc(Hex, 0), _).
bogging_says("D8.2", Step, yes) :- turns_in_bog(Step, _, _).
%! {Hex} is a Bog hex, so turning in it calls for a Bog Check (D8.2).
cost_says(Clause, Step, bog, 0) :- turns_in_bog(Step, Clause, Hex).

clause("A2.4", "A hex with more than one kind of terrain costs them all.").

%! {Location} holds both {Terrain} and {Other}, and their costs add up.
cot_says("A2.4", (Location, terrain), shared, 0) :-
    cot_asked((Location, terrain)), footing(Location, Terrain), footing(Location, Other), Terrain < Other.
