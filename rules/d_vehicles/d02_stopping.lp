% D2.13 and D2.4: how a vehicle's move is kept between lines, and how it ends. See a04_mechanics.lp.
%
% Its details last from turn to turn: backing, while it is under way in reverse; in_woods, if it is off their road.

rolling(Unit, Pose) :- takes_pose(Unit, Pose), vehicle(Unit).
next_says(map, state(Unit, moving), yes) :- rolling(Unit, _).

% The gear is in the Pose, or for a step that takes every MP, in the path.
in_gear(Unit, Gear) :- rolling(Unit, Pose), Pose = to(_, Gear).
in_gear(Unit, Gear) :- rolling(Unit, Pose), Pose = by_road(_, Gear).
in_gear(Unit, Gear) :- rolling(Unit, Pose), Pose = toward(_, Gear).
in_gear(Unit, Gear) :- rolling(Unit, spent), now(during(gear), Gear).
next_says(map, during(gear), Gear) :- doing(move), phase(movement), leg_due(_, _, _, _, spent, go(_, Gear)).
next_says(map, detail(Unit, backing), yes) :- in_gear(Unit, reverse).
next_says(map, detail(Unit, backing), none) :- in_gear(Unit, forward).
word(gear; motion).

beside_the_road(Unit) :- rolling(Unit, to(_, _)), doing(step, _, Next, _, _, _), woods_road(Next).
beside_the_road(Unit) :- rolling(Unit, spent), doing(step, _, Next, _, _, terrain), woods_road(Next).
next_says(map, detail(Unit, in_woods), yes) :- beside_the_road(Unit).
next_says(map, detail(Unit, in_woods), none) :- rolling(Unit, _), not beside_the_road(Unit).

next_says(map, detail(Unit, pace), all) :- rolling(Unit, spent).

clause("D2.13", "A vehicle pays 1 MP to stop, unless it ends its move in Motion. It can start again if it has the MP.").

% stop_cost(Unit, Halves): it is able to stop.
brakes(Unit) :- state(Unit, moving), vehicle(Unit), not starts_free(Unit), not waterborne(Unit).
stop_cost(Unit, 2) :- brakes(Unit), expended(Unit, Halves), mp_in_all(Unit, All), Halves + 2 <= All.
stop_cost(Unit, 2) :- brakes(Unit), not begun(Unit).
%! D2.7: A step that takes all the MP of {Unit} still lets it stop.
stop_cost(Unit, 0) :- brakes(Unit), detail(Unit, pace, all).

keeps_going(Unit) :- detail(Unit, pace, motion).
pulls_up(Unit, Cost) :- move_ends(Unit), stop_cost(Unit, Cost), not keeps_going(Unit).
stops(Unit) :- pulls_up(Unit, _).

%! {Unit} stops.
next_says("D2.13", (state(Unit, moving); detail(Unit, backing)), none) :- stops(Unit).
next_says(map, detail(Unit, spent), Halves + Cost) :- pulls_up(Unit, Cost), expended(Unit, Halves).
newsworthy(state(Unit, moving)) :- move_ends(Unit), vehicle(Unit).

%! {Unit} has not stopped, and stays in Motion.
next_says("D2.4", state(Unit, moving), yes) :- move_ends(Unit), vehicle(Unit), state(Unit, moving), not stops(Unit).

%! {Unit} is in Motion and has spent no MP. It must spend at least one, if only to stop; here it stays in Motion.
left_out(all, "D2.4") :- ending(movement), vehicle(Unit), state(Unit, moving), phasing(Unit), not begun(Unit).

clause("D2.34", "A vehicle can end its move in Bypass, and stays on that hexside with its front at the vertex.").

%! D2.34: [aside] {Unit} can end its move in Bypass along {Side}.
plan(ordinary, Left) :- driver(Unit), leg(Last, bypass(_, Side), _, _), not leg(Last + 1, _, _, _), plan(ordinary, Left).
