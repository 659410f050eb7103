% D2.401: a DEFENDER's vehicle tries to get into Motion, as an enemy comes into its view.

% stir_drm(Unit): on the Motion attempt dr.
topic(stir_drm, additive).

clause("D2.401", "Once in the enemy's Movement Phase, a Mobile vehicle that has not fired can try for Motion as an enemy first comes into its LOS. It needs a dr no higher than the MF or MP spent in that LOS, and can then turn freely.").

ruled_verb(motion_attempt).
timing(motion_attempt, movement, defender, vehicle).
phrase(motion_attempt, "make a Motion attempt").
lawful_asked(Act) :- act(Act, motion_attempt).
job(sight) :- act(_, motion_attempt).
word(motion_tried).

stirring(Act, Unit) :- act(Act, motion_attempt), doer(Act, Unit).
intruder(Act, Foe) :- act(Act, motion_attempt), given(Act, at, 1, Foe), unit(Foe, _).
weighs_motion(Unit) :- may_asked((Unit, motion_attempt)).

%! {Unit} is not a vehicle.
may_says("D2.401", (Unit, motion_attempt), kind, barred) :- weighs_motion(Unit), not vehicle(Unit).
%! {Unit} is {State}, so it is not Mobile.
may_says("D.7", (Unit, motion_attempt), mobile, barred) :- weighs_motion(Unit), held_fast(Unit, State).
%! {Unit} has no Rider, and no driver of its own.
may_says("D15.4", (Unit, motion_attempt), mobile, barred) :- unit(Unit, motorcycle), weighs_motion(Unit), not motorcyclist(_, Unit).
%! {Unit} has made its one attempt in this phase.
may_says("D2.401", (Unit, motion_attempt), motion_tried, barred) :- weighs_motion(Unit), detail(Unit, motion_tried, yes).
%! {Unit} is marked as having fired.
may_says("D2.401", (Unit, motion_attempt), fired, barred) :-
    weighs_motion(Unit), vehicle(Unit), state(Unit, (first_fired; final_fired; intensive_fired)).

%! Only the move of an enemy unit allows the attempt.
lawful_says("D2.401", Act, enemy, barred) :- act(Act, motion_attempt), not intruder(Act, _).
%! {Foe} is no enemy of {Unit}.
lawful_says("D2.401", Act, enemy, barred) :-
    stirring(Act, Unit), intruder(Act, Foe), camp(Unit, Camp), camp(Foe, Camp), Camp != unnamed.
%! {Foe} is not moving now.
lawful_says("D2.401", Act, moving, barred) :-
    intruder(Act, Foe), phase(movement), not mid_move(Foe), not state(Foe, moving), not state(Foe, assault_moving).

look(Unit, Foe) :- stirring(Act, Unit), intruder(Act, Foe).
view_of(Act, Line) :- stirring(Act, Unit), intruder(Act, Foe), sightline(Unit, Foe, Line).
espied(Act) :- view_of(Act, Line), not sight(Line, blocked).
doubt(Act) :- view_of(Act, Line), doubt(Line).
%! {Unit} has no LOS to {Foe}.
lawful_says("D2.401", Act, los, barred) :-
    stirring(Act, Unit), intruder(Act, Foe), view_of(Act, Line), sight(Line, blocked), not espied(Act),
    not unsound(Line, _, _).
%! assume: {Foe} has not been in the LOS of {Unit} in this Player Turn, until it came into it in this move.
newly_seen(Act) :- espied(Act), stirring(Act, Unit), intruder(Act, Foe).

spent_in_view(Act, Points) :- act(Act, motion_attempt), given(Act, number, 1, Points).
spent_in_view(Act, Halves / 2) :- intruder(Act, Foe), detail(Foe, seen, Halves), not given(Act, number, _, _).
%! How many MF or MP {Foe} has spent in that LOS is not stated. Put their number before "at".
not_covered(Act, "a statement of what it has spent") :- intruder(Act, Foe), not spent_in_view(Act, _).

stir_drm_asked(Unit) :- stirring(_, Unit).
stir_need(Act, Need) :- stirring(Act, Unit), spent_in_view(Act, Points), stir_drm(Unit, Drm), Need = #min { 6; Points - Drm }.
%! {Foe} has spent {Points} MF or MP in the LOS of {Unit}, so the Final dr must be no higher.
lawful_says("D2.401", Act, los, allowed) :-
    newly_seen(Act), stirring(Act, Unit), intruder(Act, Foe), spent_in_view(Act, Points).

% The turn and the gear.

new_front(Act, Vertex) :-
    stirring(Act, Unit), in_hex(Unit, Hex), given(Act, facing, 1, Side), side_end(Side, Vertex, Hex).
%! A facing is given by the two hexes in front, which must both touch the hex of {Unit}.
lawful_says("D2.11", Act, turn, barred) :- stirring(Act, Unit), given(Act, facing, _, _), not new_front(Act, _).
swerves(Act, Unit, Hex) :- new_front(Act, Vertex), stirring(Act, Unit), not facing(Unit, Vertex), in_hex(Unit, Hex).
mover(Unit) :- swerves(_, Unit, _).
sticky(Hex) :- swerves(_, _, Hex), hemmed_in(Hex).
sticky(Hex) :- swerves(_, _, Hex), bog_hex(_, Hex).
sticky(Hex) :- swerves(_, _, Hex), wired(loc(Hex, 0)).
%! There is no rule here for the Bog Checks of a free turn in {Hex}.
not_covered(Act, "D8.2") :- swerves(Act, Unit, Hex), sticky(Hex), not bypassing(Unit, _).
%! There is no rule here for a free turn of {Unit} in Bypass.
not_covered(Act, "D2.33") :- swerves(Act, Unit, _), bypassing(Unit, _).

backs_off(Act) :- act(Act, motion_attempt), given(Act, manner, _, backwards).
%! {Unit} is in forward Motion.
lawful_says("D2.401", Act, reverse, barred) :-
    backs_off(Act), stirring(Act, Unit), state(Unit, moving), not detail(Unit, backing, yes).
%! {Unit} is towing, so it cannot reverse.
lawful_says("D2.2", Act, reverse, barred) :- backs_off(Act), stirring(Act, Unit), state(Unit, towing), not stows(Unit).

field(Act, drm, Drm) :- stirring(Act, Unit), stir_drm(Unit, Drm).
field(Act, need, Need) :- stir_need(Act, Need), Need >= 1.
field(Act, need, none) :- stir_need(Act, Need), Need < 1.
field(Act, odds, chance(success)) :- stir_need(Act, _).
dr_within(Act, Need) :- stir_need(Act, Need).
%! say: LEGAL: {Unit} goes into Motion on a dr of {Need} or less (<odds>).
verdict(Act) :- stirring(Act, Unit), stir_need(Act, Need), Need >= 1.
%! say: LEGAL: {Unit} can try for Motion, but no dr will do.
verdict(Act) :- stirring(Act, Unit), stir_need(Act, Need), Need < 1.

% Carrying it out. The act get_going(Unit, Front) follows any Mechanical Reliability DR.

rolls(motion, one) :- doing(motion_attempt).
%! say: the Motion attempt dr
called(motion) :- doing(motion_attempt).
stirred(Act, Unit) :- doing(motion_attempt), stirring(Act, Unit), stir_need(Act, Need), rolled(motion, Face), Face <= Need.
outcome(success, yes) :- stirred(_, _).
outcome(success, no) :- doing(motion_attempt), rolled(motion, _), not stirred(_, _).
next_says(map, detail(Unit, motion_tried), yes) :- doing(motion_attempt), doer(_, Unit), playing.
next_says(map, detail(Unit, motion_tried), none) :- ending(movement), detail(Unit, motion_tried, _).
quiet_detail(motion_tried).

due((1, Unit), turn_over(Unit)) :- stirred(_, Unit), unreliable(Unit).
due((2, Unit), get_going(Unit, Front)) :- stirred(Act, Unit), new_front(Act, Front).
due((2, Unit), get_going(Unit, none)) :- stirred(Act, Unit), not new_front(Act, _).
due((3, Other), get_going(Other, none)) :- stirred(_, Unit), in_platoon(Unit, Id), in_platoon(Other, Id), Other != Unit.

goes(Unit, Front) :- doing(get_going, Unit, Front), not halted(Unit).
%! {Unit} is now in Motion.
next_says("D2.401", state(Unit, moving), yes) :- goes(Unit, _).
newsworthy(state(Unit, moving)) :- goes(Unit, _).
next_says(map, facing(Unit), Front) :- goes(Unit, Front), Front != none.
next_says(map, detail(Unit, backing), yes) :- goes(Unit, _), given(_, manner, _, backwards).
%! Whether {Unit} loses its concealment for going into Motion is not applied.
left_out(all, "A12.2") :- goes(Unit, _), not known(Unit).
