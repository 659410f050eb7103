% A11.8: Street Fighting in the Close Combat Phase.

clause("A11.8", "Infantry that advances from a building onto a vehicle in a road with buildings on both sides, or is in the obstacle that the vehicle Bypasses, has -1 against it and +1 in defence, unless there is a true Ambush. Afterwards it may return to its building.").

% Where each unit advanced from.
next_says(map, cc(came(Unit)), From) :- declared(advance), doing(step, From, To, _, _, _), stepping(Unit), playing, From != To.

cc_street_asked(Unit) :- cc_live, cc_at_vehicle(_), cc_attacker(Unit).
cc_street_asked(Unit) :- cc_live, cc_by_vehicle(_), cc_defender(Unit, _).

asked_in(Hex) :- cc_street_asked(Unit), at(Unit, loc(Hex, 0)).
asked_in(Hex) :- street_hex(Hex).
road_exit(Hex, Direction) :- asked_in(Hex), neighbor(Hex, Direction, Next), borders(Hex, Side, Next), road(Side, (paved; dirt)).
frontage(Hex, Direction, Next) :-
    road_exit(Hex, _), neighbor(Hex, Direction, Next), building(Next), one_step(loc(Hex, 0), loc(Next, 0)).
steps_from(loc(Hex, 0)) :- road_exit(Hex, _).
flank(Hex, From, To) :- road_exit(Hex, From), road_exit(Hex, To), frontage(Hex, Direction, _), 0 < (Direction - From + 6) \ 6 < (To - From + 6) \ 6.
lined(Hex) :- flank(Hex, From, To), flank(Hex, To, From).

open_chance(Unit, Hex) :- cc_street_asked(Unit), infantry(Unit), at(Unit, loc(Hex, 0)), not cc_ambush_in(loc(Hex, 0)).
in_the_street(Unit, Hex) :- open_chance(Unit, Hex), not state(Unit, melee), not waiting_turn(Unit), not cc_reaction.
%! {Unit} {Has} advanced from a building beside the road
unknown(street_fighting(Unit), Has) :- in_the_street(Unit, Hex), lined(Hex), not now(cc(came(Unit)), _), Has = (has; has_not).
word(has; has_not; street).
cc_street(Unit) :- supposing(street_fighting(Unit), has).
cc_street(Unit) :- in_the_street(Unit, Hex), lined(Hex), now(cc(came(Unit)), loc(Next, 0)), frontage(Hex, _, Next).
%! The road ends in {Hex}, and there is no rule here for which buildings are on its two sides.
not_covered(all, "A11.8") :-
    in_the_street(_, Hex), #count { Direction : road_exit(Hex, Direction) } = 1, #count { Next : frontage(Hex, _, Next) } > 1.

skirted(Unit) :- open_chance(Unit, _), cc_party(Vehicle), vehicle(Vehicle), bypassing(Vehicle, _), not bypassing(Unit, _).
%! D7.211: {Unit} is marked as fired, so it does not get the -1 of Street Fighting.
has_fired(Unit) :- cc_reaction, skirted(Unit), arm_marker(Unit, _, (first; final)).
cc_drm_says(map, Vehicle, street, 0) :- has_fired(_), cc_aimed(Vehicle).
cc_street(Unit) :- skirted(Unit), not state(Unit, melee), not has_fired(Unit).
%! There is no rule here for whether {Unit} keeps the advantage of Street Fighting in Melee.
not_covered(all, "A11.8") :- skirted(Unit), state(Unit, melee).

%! The attackers are Street Fighting: -1.
cc_drm_says("A11.8", Vehicle, street, -1) :- cc_aimed(Vehicle), vehicle(Vehicle), cc_street(_), cc_street(Unit) : cc_attacker(Unit).
%! {Unit} is Street Fighting: +1 against it.
cc_drm_says("A11.8", Unit, street, 1) :- cc_aimed(Unit), cc_street(Unit).

next_says(map, cc(returns(Unit)), From) :- doing(cc), cc_street(Unit), now(cc(came(Unit)), From), not skirted(Unit).
