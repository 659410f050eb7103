% B23.74: Factories. A Factory hex has a building's terrain, and factory/2 besides.

word(factory; outer_wall).

clause("B23.74", "A Factory has no upper floors. It is an obstacle a level and a half high, or two and a half with a printed stairwell.").

hall(Hex) :- factory(Hex, _), building(Hex).
factory_height(Hex, 2 * Floors + 1) :- hall(Hex), factory(Hex, Floors).

% factory_side(Side): the Factory runs across it.
factory_side(Side) :- hall(Hex), borders(Hex, Side, Next), hall(Next), joined(Side), not side_drawn(Side, rowhouse_wall).

clause("B23.743", "A rubbled Factory hex is still part of the Factory, for a move or a shot from it into the rest. A shot from outside that passes over it meets only +1 in the next hex.").

%! assume: The Factory ran across {Side} before {Ruin} became rubble.
torn_side(Side, Ruin) :- factory(Ruin, _), rubble(Ruin), borders(Ruin, Side, Next), factory(Next, _).

% LOS and TEM.

clause("B23.741", "A LOS that stays inside one Factory is not blocked by it. Each Factory hex on the way hinders by +1, and the target's TEM is only +1.").

on_floor(Line, End) :- factory(Hex, _), end_location(Line, End, loc(Hex, 0)), end_point(Line, End, Hex).
both_in(Line) :- on_floor(Line, viewer), on_floor(Line, target), same_level(Line, _).
by_ruin(Hex) :- torn_side(Side, _), borders(Hex, Side, _).
within(Side) :- factory_side(Side).
within(Side) :- torn_side(Side, _).

goes_outside(Line) :- both_in(Line), crosses_side(Line, Side), not within(Side).
goes_outside(Line) :- both_in(Line), along_side(Line, Side), not within(Side).
goes_outside(Line) :- both_in(Line), meets(Line, Hex, entered), not factory(Hex, _).
goes_outside(Line) :-
    both_in(Line), opposite(Line, patch(Hex, Art, _, _), patch(_, Other, _, _)), not building_terrain(Art),
    not building_terrain(Other), not by_ruin(Hex).
under_one_roof(Line) :- both_in(Line), not goes_outside(Line).

%! B23.74: The Factory in {Hex} is {Height:halves} levels high.
shows(Line, Patch, obstacle(Hex, Kind, Base, Height)) :-
    factory_height(Hex, Height), art(Line, Patch, Hex, Kind, Base), building_terrain(Kind), not under_one_roof(Line).

%! The line stays inside the Factory, which does not block it.
obstacle_says("B23.741", Line, factory, allowed) :- under_one_roof(Line).

%! The line passes through the Factory in {Hex}: +1.
hex_hindrance_says("B23.741", (Line, Hex), factory, 1) :-
    under_one_roof(Line), between(Line, Hex), hall(Hex), not meets(Line, Hex, touched).

% from_within(Line, Clause): the fire meets no outer wall.
from_within(Line, "B23.741") :- under_one_roof(Line), not end_in_ruin(Line).
from_within(Line, "B23.743") :- under_one_roof(Line), end_in_ruin(Line).
from_within(Line, "B23.743") :-
    torn_side(Side, Ruin), enters_by(Line, target, Side), between(Line, Ruin), looks_down(Line, viewer, _, _).
end_in_ruin(Line) :- torn_side(_, Ruin), end_hex(Line, viewer, Ruin).

%! The fire at {Location} crosses no outer wall of the Factory, so the building gives only +1.
cover_says(Clause, Line, in_hex, 1 + Rest) :-
    from_within(Line, Clause), direct(Line, Unit), at(Unit, Location), Location = loc(Hex, 0), hall(Hex),
    Rest = #sum { Tem, Key : shelter_part(Location, Key, Tem), not building_terrain(Key), not strengthless(Line, Key) }.

%! A Factory's Fortification adds nothing against Indirect Fire.
cover_says("B23.741", Shot, in_hex, Tem) :-
    hall(Hex), fortified(loc(Hex, 0)), indirect(Shot, Unit), at(Unit, loc(Hex, 0)), not bypassing(Unit, _),
    shelter_part(loc(Hex, 0), Kind, Tem), building_terrain(Kind).

% Against Residual FP, the outer wall shelters only a unit that has just come through it.
next_says(map, during(came_in(Unit)), Hex) :-
    hall(Hex), doing(step, From, loc(Hex, 0), _, _, _), stepping(Unit), not from_the_floor(From, Hex).
from_the_floor(loc(Left, 0), Hex) :- doing(step, loc(Left, 0), loc(Hex, 0), _, _, _), within(Side), borders(Left, Side, Hex).

%! {Unit} has come through no outer wall of the Factory, so against Residual FP the building gives only +1.
cover_says("B23.741", unaimed(Unit), in_hex, 1 + Rest) :-
    hall(Hex), lingering(_), direct(unaimed(Unit), Unit), at(Unit, loc(Hex, 0)), not bypassing(Unit, _),
    not now(during(came_in(Unit)), Hex), Rest = #count { 1 : fortified(loc(Hex, 0)) }.

overrides(cover, ("B23.741"; "B23.743"; "B23.88"), map).
overrides(cover, "B23.741", "A8.2").

% Movement.

clause("B23.742", "From hex to hex inside a Factory, Infantry pays 1 MF, and a fully tracked AFV a quarter of its MP and a Bog Check at +1. To leave through a wall it pays as for entering. Any unit enters or leaves by a printed stairwell or a road as in Open Ground.").

factory_gate(Hex) :- hall(Hex), stairwell(Hex).
factory_gate(Hex) :- hall(Hex), counter(_, stairwell, loc(Hex, 0)).
factory_gate(Hex) :- hall(Hex), road_hex(Hex).

along_floor(Step, Hex, "B23.742") :- factory_side(Side), floor_step(Step, Side, Hex).
along_floor(Step, Hex, "B23.743") :- torn_side(Side, _), floor_step(Step, Side, Hex).
floor_step(Step, Side, Hex) :- hall(Hex), crosses(Step, _, Side, Hex), Step = step(loc(_, 0), loc(Hex, 0), _).

contested(Hex) :- factory_gate(Hex), driving, foe(_, loc(Hex, _)).
%! assume: The side of {Unit} controls the Factory's entrance in {Hex}.
open_gate(Hex) :- factory_gate(Hex), driver(Unit), not contested(Hex).
open_gate(Hex) :- factory_gate(Hex), walking.
by_gate(Step, Hex) :-
    open_gate(Hex), crosses(Step, _, _, Hex), Step = step(_, loc(Hex, 0), terrain), not along_floor(Step, _, _).

% factory_rate(Step, Clause, Cost): what takes the place of the building's cost.
%! B23.742: Moving on inside the Factory, into {Hex}, costs 1 MF.
factory_rate(Step, Clause, 2) :- along_floor(Step, Hex, Clause), moves_as(infantry), Step = step(_, _, terrain).
%! B23.742: Driving on inside the Factory, into {Hex}, costs a quarter of the allotment: {Cost:halves} MP.
factory_rate(Step, Clause, Cost) :-
    along_floor(Step, Hex, Clause), Step = step(_, _, terrain), tracked_afv(Unit), mp(Unit, Points), Cost = (Points + 3) / 4 * 2.
%! B23.742: {Hex} is an entrance to the Factory, and costs what Open Ground does: {Cost:halves}.
factory_rate(Step, "B23.742", Cost) :- by_gate(Step, Hex), moves_as(Class), chart_cost(open_ground, Class, Cost).
tracked_afv(Unit) :- driver(Unit), afv(Unit), class(Unit, fully_tracked).

factory_cot(Step, Clause, Cost + Rest) :-
    factory_rate(Step, Clause, Cost), pays(Step, Subject),
    Rest = #sum { Part, Key : cot_part(Subject, Key, Part), not building_terrain(Key) }.
%! The Cost of Terrain is {Cot:halves}, in place of a building's.
cost_says(Clause, Step, terrain, Cot) :- factory_cot(Step, Clause, Cot).
%! The entrance is higher, which doubles its cost: {Cot:halves} MF more.
cost_says("B23.742", Step, climb, Cot) :- walking, by_gate(Step, _), uphill(Step), factory_cot(Step, _, Cot).

overrides(cost, ("B23.742"; "B23.743"), (map; "B10.4")).

%! The way into {Location} meets no wall of the Factory.
entry_says("B23.742", Step, Terrain, allowed) :-
    factory_rate(Step, _, _), pays(Step, (Location, _)), footing(Location, Terrain), building_terrain(Terrain).

overrides(entry, "B23.742", ("B23.41"; "A13.3")).

%! The Factory's entrance calls for no Bog Check.
bogging_says("B23.742", Step, no) :- driving, by_gate(Step, _), not wall_exit(Step, _).
%! Driving inside a Factory adds 1.
bog_drm_says("B23.742", Check, terrain, 1) :- along_floor(Step, _, _), bog_drm_asked(Check), Check = check(Step, terrain, _).

overrides(bog_drm, "B23.742", "D8.21").
overrides(bogging, "B23.742", "D8.2").

% wall_exit(Step, Hex): a vehicle drives out through the wall.
wall_exit(Step, Hex) :-
    driving, hall(Hex), crosses(Step, Hex, Side, _), Step = step(loc(Hex, 0), _, _), not within(Side), not open_gate(Hex).

%! Breaking out through the Factory's wall in {Hex} costs {Unit} half its MP, {Points:halves}, and a Bog Check.
cost_says("B23.742", Step, outer_wall, Points) :- wall_exit(Step, Hex), driver(Unit), mp(Unit, Points).
%! Breaking out of the Factory calls for a Bog Check.
bogging_says("D8.2", Step, yes) :- wall_exit(Step, _).
bog_cause(Step, 0, outer_wall, before) :- carried_out, wall_exit(Step, _).
%! Breaking through the wall of {Hex} adds {Drm}.
bog_drm_says("B23.742", Check, terrain, Drm) :-
    wall_exit(Step, Hex), bog_drm_asked(Check), Check = check(Step, outer_wall, _), terrain(Hex, Kind),
    building_terrain(Kind), rush_chart(Kind, Drm).

%! Only a fully tracked, closed-topped AFV that is buttoned up can break out through the wall of {Hex}.
entry_says("B23.742", Step, outer_wall, barred) :- wall_exit(Step, Hex), driver(Unit), not wall_breaker(Unit).

%! {Unit} could drive in by the Factory's entrance in {Hex}.
placement_says("B23.742", Unit, terrain, allowed) :- factory_gate(Hex), placement_asked(Unit), at(Unit, loc(Hex, 0)).

overrides(placement, "B23.742", ("B23.41"; "A13.3")).

fixture(stairwell).

%! Only a Factory takes a stairwell counter, and {Hex} is not one.
placement_says("B23.742", Counter, terrain, barred) :-
    counter(Counter, stairwell, loc(Hex, _)), placement_asked(Counter), not factory(Hex, _).

% The roof.

clause("B23.87", "A Factory's roof is reached only at a printed stairwell or a road hexside, for 2 MF, or 3 if the Factory is two and a half levels high.").

roof_over(Hex, Floors) :- condition(rooftops), hall(Hex), factory(Hex, Floors).
roof_link(loc(Hex, roof), loc(Hex, 0)) :- condition(rooftops), factory_gate(Hex).
possible(loc(Hex, 0), loc(Hex, roof), stairs; loc(Hex, roof), loc(Hex, 0), stairs) :-
    condition(rooftops), walking, hall(Hex), origin(Hex).
roof_climb(Step, Hex) :- condition(rooftops), hall(Hex), step(Step), Step = step(loc(Hex, _), _, stairs).

%! The way between the floor and the roof of {Hex} costs {Cost:halves} MF.
cost_says("B23.87", Step, stairs, Cost) :- roof_climb(Step, Hex), factory(Hex, Floors), Cost = 2 * Floors + 2.
%! {Hex} has no stairwell or road hexside, so it gives no way to the Factory's roof.
entry_says("B23.87", Step, roof, barred) :- roof_climb(Step, Hex), not factory_gate(Hex).

overrides(cost, "B23.87", "B23.4").

clause("B23.88", "Where a Factory's roof can be reached, the floor has only +1 TEM against the roof above it, even if Fortified. A unit can also be fired on halfway up.").

from_within(Line, "B23.88") :- hall(Hex), end_location(Line, viewer, loc(Hex, roof)), end_location(Line, target, loc(Hex, 0)).
strengthless(Line, fortified) :- from_within(Line, "B23.88").

%! No shot is offered at {Unit} while it is between the floor and the roof of {Hex}.
left_out(all, "B23.88") :- roof_climb(_, Hex), factory_gate(Hex), mover(Unit), asks(move).
