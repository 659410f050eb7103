% B19 and B20: gullies, streams and fords as cover, and as ground.

word(rim; bed).

bed_row((gully; dry_stream), gully; (stream; shallow_stream), shallow_stream; deep_stream, deep_stream).
wet_bed(stream; shallow_stream; deep_stream).

overlaid(Bed) :- bed_row(Bed, _).
overlaid(ford).
underlay(Bed) :- bed_row(Bed, _).
underlay(ford).
bare(gully; dry_stream; stream; shallow_stream; deep_stream; ford).
sight_ruled(ford).

clause("B19.2", "A gully is a Depression: a unit IN it is one level below the ground on either side.").
clause("B20.2", "A stream is a Depression: a unit IN it is one level below the ground on either side.").
clause("B4.2", "A Sunken Road is a Depression: a unit IN it is one level below the ground on either side.").

%! B19.2: IN the gully in {Hex} is level {Floor}, one below its rim.
in_slit(Line, End, Hex, gully, Floor) :- in_slit(Line, End, Hex, gully, Floor).
%! B20.2: IN the stream in {Hex} is level {Floor}, one below its rim.
in_slit(Line, End, Hex, Bed, Floor) :- in_slit(Line, End, Hex, Bed, Floor), wet_bed(Bed).
%! B4.2: IN the Sunken Road in {Hex} is level {Floor}, one below its rim.
in_slit(Line, End, Hex, sunken_road, Floor) :- in_slit(Line, End, Hex, sunken_road, Floor).

clause("B19.3", "A gully is Open Ground for TEM.").
clause("B20.3", "A stream is Open Ground for TEM.").

tem_chart("B19.3", gully, 0; "B20.3", (stream; dry_stream; shallow_stream; deep_stream; ford), 0).

clause("B19.4", "A gully costs Infantry and Cavalry 2 MF, and a vehicle what the Terrain Chart adds to level ground. Other terrain in it adds its cost. A truck takes a Bog Check to leave by its side.").
clause("B20.4", "A stream is shallow, unless a special rule makes it dry, deep or flooded.").
clause("B20.41", "A dry stream is a gully.").
clause("B20.42", "A shallow stream costs Infantry and Cavalry 3 MF.").
clause("B20.43", "A deep stream costs Infantry and Cavalry 4 MF, and makes them CX.").
clause("B20.46", "A vehicle crosses a stream as it does a gully, and takes a Bog Check to climb out.").
clause("B20.45", "Leaving a stream costs nothing but the climb.").
clause("B20.81", "A ford is entered as if its stream were one step shallower.").

% depth(Location, Bed, Row): the row of the chart by which it is entered.
natural_depth(Location, gully, gully) :- footing(Location, gully).
%! B20.41: The stream in {Location} is dry, so it counts as a gully.
natural_depth(Location, dry_stream, gully) :- footing(Location, dry_stream).
%! B20.4: The stream in {Location} is shallow, as it is unless an SSR says otherwise.
natural_depth(Location, Bed, shallow_stream) :- footing(Location, Bed), Bed = (stream; shallow_stream).
natural_depth(Location, deep_stream, deep_stream) :- footing(Location, deep_stream).

depth(Location, Bed, Row) :- natural_depth(Location, Bed, Row), not footing(Location, ford).
depth(Location, Bed, gully) :- natural_depth(Location, Bed, gully).
%! B20.81: {Location} is a ford, so its stream is entered as if it were one step shallower.
depth(Location, Bed, Less) :-
    footing(Location, ford), natural_depth(Location, Bed, Row), (Row, Less) = (shallow_stream, gully; deep_stream, shallow_stream).

%! {Hex} has a ford, and no stream or gully for it to cross.
not_covered(Step, "B20.8") :- terrain(Hex, ford), not slit(Hex, _, _), arrives(Step, loc(Hex, 0)).

% wades((Location, Manner), Bed, Row, Cell): the mover pays for it.
wades((Location, Manner), Bed, Row, Cell) :-
    depth(Location, Bed, Row), cot_asked((Location, Manner)), Manner = (terrain; all; bed; path), moves_as(Class),
    chart_cost(Row, Class, Cell).
row_clause(gully, "B19.4"; shallow_stream, "B20.42"; deep_stream, "B20.43").
bed_clause(Subject, "B19.4") :- wades(Subject, _, gully, plus(_)).
bed_clause(Subject, "B20.46") :- wades(Subject, _, Row, plus(_)), Row != gully.

%! The {Bed} in {Location} costs {Cost:halves} MF.
cot_says(Clause, (Location, Manner), Bed, Cost) :- wades((Location, Manner), Bed, Row, Cost), Cost = Cost + 0, row_clause(Row, Clause).
%! The {Bed} in {Location} costs {Cost:halves} MP more than level ground.
cot_says(Clause, (Location, Manner), Bed, Cost) :- wades((Location, Manner), Bed, _, plus(Cost)), bed_clause((Location, Manner), Clause).

on_its_floor((Location, terrain)) :- bed_clause((Location, terrain), _), bare_footing(Location).
%! The floor of {Location} costs what Open Ground does: {Cost:halves} MP.
cot_says(Clause, (Location, Manner), underfoot, Cost) :-
    on_its_floor((Location, Manner)), bed_clause((Location, Manner), Clause), plain_cost(Cost).

%! The cost of the {Bed} in {Location} includes its Open Ground.
cot_says("B19.4", (Location, terrain), open_ground, 0) :-
    treads(Location, Bed, _), slit_terrain(Bed), walking, footing(Location, open_ground).

overrides(cot, "B19.4", "B1.1").

%! Leaving the stream in {Hex} adds nothing to the climb.
cost_says("B20.45", Step, bed, 0) :- terrain(Hex, Bed), wet_bed(Bed), crosses(Step, Hex, _, _), uphill(Step).

soaked(Unit, Location) :-
    depth(Location, _, deep_stream), stands_in(Unit, Location, none, _, _), personnel(Unit), not keeps_dry(Unit), not state(Unit, berserk).
%! {Unit} has entered the deep stream in {Location}, so it is CX.
next_says("B20.43", state(Unit, cx), yes) :- soaked(Unit, Location).

% rim(Hex, Level): the level of the ground at a Depression's hexsides.
rim(Hex, Floor + 1) :- mover(_), slit(Hex, _, Floor).
over_rim(Step, Hex, Other, Level) :-
    rim(Hex, Level), borders(Hex, Side, Other), not depression_side(Side), not road_side(Side), crosses(Step, _, Side, _),
    not relevelled(Step).
over_ridge(Step, Left, Entered) :- over_rim(Step, Left, Entered, Level), rim(Entered, Level), crosses(Step, Left, _, Entered).
abrupt_step(Step) :- over_ridge(Step, _, _).

%! No Depression joins {Left} to {Entered}, and the level between them costs 2 MF more.
cost_says("B10.51", Step, rim, 4) :- over_ridge(Step, Left, Entered), walking.
%! No Depression joins {Left} to {Entered}, and the level between them costs 4 MP more.
cost_says("B10.51", Step, rim, 8) :- over_ridge(Step, Left, Entered), driving.

% A Snap Shot at a unit that comes over the rim is at that hexside, as in the B19.4 example.
on_the_rim(Line, Side, Floor + 1) :-
    slit(Hex, _, Floor), snap_line(Line, Side, Left), borders(Hex, Side, Left), end_location(Line, target, loc(Hex, 0)),
    not depression_side(Side), rim_level(Left, Floor + 1).
raised_end(Line, target) :- on_the_rim(Line, _, _).
%! B19.4: Hexside {Side} is on the rim, at level {Level}.
end_height(Line, target, Level) :- on_the_rim(Line, Side, Level).

% On a board, the level of that hexside is measured.
%! The sketch does not show whether the Depression in {Hex} opens onto {Other}, which lies below its rim.
not_covered(Step, "B19.5") :- sketch, over_rim(Step, Hex, Other, Level), base_level(Other, Low), Low < Level, not over_ridge(Step, _, _).

%! There is no rule here for a road that runs through the {Bed} in {Hex} with no bridge or ford.
not_covered(Step, "B20.8") :-
    mover(_), slit(Hex, Bed, _), Bed != sunken_road, not deck(Hex, _), not terrain(Hex, ford), borders(Hex, Side, _),
    road_side(Side), crosses(Step, _, Side, _).
roadless(Step) :- terrain(Hex, ford), slit(Hex, _, _), crosses(Step, _, _, Hex).

clause("B20.82", "Leaving a ford takes no Bog Check, but a climb costs as much as ever.").

% climbs_out(Step, Hex, Clause): a Bog Check is due, but for a ford.
climbs_out(Step, Hex, "B20.46") :- driving, terrain(Hex, Bed), wet_bed(Bed), crosses(Step, Hex, _, _), uphill(Step).
climbs_out(Step, Hex, "B20.46") :- driving, terrain(Hex, Bed), wet_bed(Bed), over_ridge(Step, Hex, _).
climbs_out(Step, Hex, "B20.46") :- driving, terrain(Hex, Bed), wet_bed(Bed), crosses(Step, Hex, _, _), abrupt_cost(Step, _), not depression_step(Step).
climbs_out(Step, Hex, "B19.4") :- moves_as(truck), terrain(Hex, (gully; dry_stream)), crosses(Step, Hex, Side, _), not depression_side(Side).
depression_step(Step) :- driving, abrupt_cost(Step, _), crosses(Step, _, Side, _), depression_side(Side).
up_the_bank(Step, Hex, Clause) :- climbs_out(Step, Hex, Clause), not terrain(Hex, ford).

bogging_says(Clause, Step, yes) :- up_the_bank(Step, _, Clause).
%! Climbing out of the Depression in {Hex} calls for a Bog Check.
cost_says(Clause, Step, stream, 0) :- up_the_bank(Step, Hex, Clause).
%! {Hex} is a ford, so leaving it takes no Bog Check.
cost_says("B20.82", Step, stream, 0) :- climbs_out(Step, Hex, _), terrain(Hex, ford).
bog_cause(Step, 0, stream, before) :- carried_out, up_the_bank(Step, _, _).
%! It is leaving the deep stream in {Hex}: +1.
bog_drm_says("D8.21", Check, stream, 1) :-
    terrain(Hex, deep_stream), up_the_bank(Step, Hex, _), bog_drm_asked(Check), Check = check(Step, stream, _).

clause("B20.6", "From IN a shallow or deep stream, Infantry can use only its own firepower, a LMG, LATW, DC or flamethrower, and all as Area Fire.").

in_water(Unit) :- terrain(Hex, Bed), wet_bed(Bed), at(Unit, loc(Hex, 0)), not vehicle(Unit), not state(Unit, crest).
few_arms(Unit, "B20.6", stream) :- in_water(Unit).
area_firer(Attempt, Unit, "B20.6") :- in_water(Unit), actor(Attempt, Unit).
