% D5.5: immobilization and its Task Check, and how a crew comes out of its vehicle.

clause("D5.41", "A crew can abandon its vehicle in its own Movement Phase, for all its MF, if neither has moved or fired. An abandoned vehicle cannot move or fire.").
clause("D5.5", "A crew that is neither stunned nor shocked takes a Task Check when an attack other than Close Combat immobilizes its vehicle. If it fails, it abandons the vehicle, by Hazardous Movement.").

% immobilize(Unit, no_check) is for a breakdown, which is no attack.
crippled(Unit) :- doing(immobilize, Unit), vehicle(Unit), not state(Unit, immobilized).
crippled(Unit) :- doing(immobilize, Unit, no_check), vehicle(Unit), not state(Unit, immobilized).
word(immobilize; no_check; forced; freely; climbed_out; left_by_crew).

next_says(map, Key, Value) :-
    crippled(Unit),
    (Key, Value) = (state(Unit, immobilized), yes; state(Unit, moving), none; detail(Unit, backing), none;
                    during(halted(Unit)), yes).
%! say: {Unit} is immobilized.
news((0, Unit)) :- crippled(Unit).
due(1, immobilization_check(Unit)) :- crippled(Unit), doing(immobilize, Unit), not declared(cc), not cc_thrown, inherent_crew(Unit).
cc_thrown :- rolled(cc, _).

afloat(Unit) :- doing(immobilization_check, Unit), at(Unit, loc(Hex, 0)), terrain(Hex, (water; river; canal; ocean; shallow_water; shallow_river)).
rattled(Unit) :- doing(immobilization_check, Unit), inherent_crew(Unit), not crew_out_of_action(Unit), not afloat(Unit).
tested(Unit) :- rattled(Unit).
rolls(stays_in(Unit), two) :- rattled(Unit).
dispensable(stays_in(Unit)) :- rattled(Unit), may_skip.
sniper_roll(stays_in(Unit), Unit) :- rattled(Unit).
%! say: the Task Check of the crew of {Unit}
called(stays_in(Unit)) :- rattled(Unit).
%! No DR is given for the Task Check that the crew of {Unit} must pass to stay in it, so it is not made.
left_out(all, "D5.5") :- rattled(Unit), unrolled(stays_in(Unit)).

resolve(Unit, Total, Drm, Morale) :-
    rattled(Unit), rolled(stays_in(Unit), Total), leader_help(Unit, Drm), morale_level(Unit, Morale).
%! D5.5: The crew of {Unit} rolls {Total} on its Task Check{Drm:at}, and stays in it.
news((1, Unit)) :- resolve(Unit, Total, Drm, Morale), Total + Drm <= Morale.
%! D5.5: The crew of {Unit} rolls {Total} on its Task Check{Drm:at}, and abandons it.
bolts(Unit) :- resolve(Unit, Total, Drm, Morale), Total + Drm > Morale.
news((1, Unit)) :- bolts(Unit).
crew_climbs_out(Unit, forced) :- bolts(Unit).

% The crew takes counter form, as Tank_crew.

emerging(Unit, new(unit, crew_of(Unit))) :- crew_climbs_out(Unit, _).
next_says(map, Key, Value) :-
    emerging(Unit, Crew), at(Unit, Location),
    (Key, Value) = (kind(Crew), crew; at(Crew), Location; name(Crew), (Unit, crew)).
next_says(map, nation(Crew), Nation) :- emerging(Unit, Crew), nation(Unit, Nation).
%! The crew of {Unit} becomes a 1-2-{Morale} vehicle crew.
next_says("D5.1", figures(Crew), (1, 2, Morale)) :- emerging(Unit, Crew), crew_grade(Unit, _, _, Morale).
%! The crew of most Carriers is a half-squad, but that of {Unit} is placed as a vehicle crew. Restate it if need be.
left_out(all, "D6.82") :- crew_climbs_out(Unit, _), carrier(Unit).
next_says(map, state(Crew, Status), yes) :-
    emerging(Unit, Crew), state(Unit, Status), Status = (stun_plus_one; broken; dm; pinned; fanatic).
next_says(map, state(Crew, hazardous), yes; map, detail(Crew, climbed_out), yes) :-
    emerging(Unit, Crew), crew_climbs_out(Unit, forced).
next_says(map, (state(Crew, hazardous); detail(Crew, climbed_out)), none) :- ending(_), detail(Crew, climbed_out, _).
quiet_detail(climbed_out; left_by_crew).

% It has spent all its MF.
next_says(map, Key, Value) :-
    emerging(Unit, Crew), phase(movement), phasing(Unit),
    (Key, Value) = (detail(Crew, (spent; spent_here)), 8; state(Crew, moving), yes).
next_says(map, detail(Crew, came_off), Unit) :- emerging(Unit, Crew), crew_climbs_out(Unit, freely), phase(movement).

clause("D5.8", "A crew has its own firepower only outside its vehicle, and not in a Player Turn in which the vehicle has fired or moved.").

worked_the_vehicle(Unit) :-
    crew_climbs_out(Unit, _), playing,
    state(Unit, (moved; moving; prep_fired; first_fired; final_fired; bounding_fired; intensive_fired)).
% A weapon that has kept its rate of fire leaves no marker.
worked_the_vehicle(Unit) :- crew_climbs_out(Unit, _), playing, detail(Unit, (used(_); bounded(_)), _).
%! {Unit} has moved or fired, so its crew cannot fire in this Player Turn.
next_says("D5.8", state(Crew, prep_fired), yes) :-
    emerging(Unit, Crew), worked_the_vehicle(Unit), phasing(Unit), phase((prep_fire; movement; defensive_fire; advancing_fire)).
%! {Unit} has fired, so its crew cannot fire in this Player Turn.
next_says("D5.8", state(Crew, final_fired), yes) :-
    emerging(Unit, Crew), worked_the_vehicle(Unit), waiting_turn(Unit), phase((prep_fire; movement; defensive_fire)).

next_says(map, state(Unit, abandoned), yes) :- emerging(Unit, _).
next_says(map, state(Unit, (stun_plus_one; broken; dm; pinned; ce; moving)), none) :- emerging(Unit, _).
next_says(map, detail(Unit, left_by_crew), yes) :- emerging(Unit, _), playing.
next_says(map, detail(Unit, left_by_crew), none) :- ending(close_combat), detail(Unit, left_by_crew, _).
