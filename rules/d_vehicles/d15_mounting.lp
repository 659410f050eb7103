% D15.41: getting on and off motorcycles and bicycles. A motorcycle keeps mp_cap, if its Riders have walked first.

clause("D15.41", "Getting on or off a motorcycle costs 1 MF and a quarter of its MP. A Rider has four MF, and loses one for each quarter of its MP that the motorcycle uses or begins.").

ruled_verb(get_on; get_off).
moves_unit(get_on; get_off).
lawful_asked(Act) :- act(Act, (get_on; get_off)).
job(moving) :- act(_, (get_on; get_off)).
word(mount; walked).

% changes_seat(Act, Unit, Cycle)
changes_seat(Act, Unit, Cycle) :- act(Act, get_on), doer(Act, Unit), given(Act, with, 1, Cycle).
changes_seat(Act, Unit, Cycle) :- act(Act, get_off), doer(Act, Unit), mounted_on(Unit, Cycle).
motorised(Act, Unit, Cycle) :- changes_seat(Act, Unit, Cycle), unit(Cycle, motorcycle).
keeps_step(Cycle) :- declared(get_on), given(_, with, 1, Cycle).
keeps_step(Cycle) :- declared(get_off), doer(_, Unit), mounted_on(Unit, Cycle).

boards(Unit) :- act(Act, get_on), changes_seat(Act, Unit, Cycle), unit(Cycle, (motorcycle; bicycle)), at(Unit, Location), at(Cycle, Location).
%! {Unit} must name a motorcycle or bicycle counter in its own Location.
lawful_says("D15.4", Act, (Unit, mount), barred) :- act(Act, get_on), doer(Act, Unit), not boards(Unit).
%! {Unit} is not Infantry on foot.
lawful_says("D15.4", Act, (Unit, kind), barred) :- act(Act, get_on), doer(Act, Unit), not afoot(Unit).
afoot(Unit) :- act(Act, get_on), doer(Act, Unit), infantry(Unit), not detail(Unit, astride, _), not conveyed(Unit, _).
%! {Unit} is on no motorcycle or bicycle.
lawful_says("D15.4", Act, (Unit, mount), barred) :- act(Act, get_off), doer(Act, Unit), not mounted_on(Unit, _).
%! They are on different counters, so each gets off in a line of its own.
lawful_says("D15.4", Act, mount, barred) :- changes_seat(Act, _, Cycle), changes_seat(Act, _, Other), Cycle < Other.
%! {Unit} can do so only in its own Movement Phase.
lawful_says("D15.41", Act, (Unit, phase), barred) :- changes_seat(Act, Unit, _), phase(Phase), Phase != movement.
%! {Unit} can do so only in its own Movement Phase.
lawful_says("D15.41", Act, (Unit, phase), barred) :- changes_seat(Act, Unit, _), waiting_turn(Unit).

may_asked((Unit, move)) :- boards(Unit), not underway.
may_asked((Unit, move)) :- act(Act, get_off), changes_seat(Act, Unit, Cycle), unit(Cycle, bicycle), not underway.
lawful_says(map, Act, (Unit, move, Key), barred) :- changes_seat(Act, Unit, _), may_part((Unit, move), Key, barred).
%! {Unit} is {State}, so it cannot get off.
lawful_says("A4.1", Act, (Unit, unit), barred) :-
    act(Act, get_off), motorised(Act, Unit, _), state(Unit, State), State = (ti; prep_fired; opportunity_fire).
%! {Cycle} has ended its move.
lawful_says("A4.2", Act, ended, barred) :- motorised(Act, _, Cycle), detail(Cycle, move_ended, yes).
%! {Cycle} must stop first.
lawful_says("D15.41", Act, moving, barred) :- motorised(Act, _, Cycle), state(Cycle, moving).
%! {Unit} cannot get off in the Location of {Other}, a Known enemy.
lawful_says("D15.43", Act, enemy, barred) :-
    act(Act, get_off), motorised(Act, Unit, _), at(Unit, Location), at(Other, Location), enemies(Unit, Other), known(Other),
    not state(Unit, melee).
%! {Cycle} is the enemy's, and there is no rule here for Recovering it.
not_covered(Act, "D15.7") :- act(Act, get_on), changes_seat(Act, Unit, Cycle), enemies(Unit, Cycle), nation(Cycle, _).
%! There is no rule here for splitting a single machine from {Cycle}. State it as a counter of its own.
not_covered(Act, "D15.44") :-
    act(Act, get_on), changes_seat(Act, _, Cycle), detail(Cycle, machines, 2..3), not mounted_on(_, Cycle),
    smc(Unit) : doer(Act, Unit).
%! The MP of {Cycle} are not stated. Add "mp 28" or the like.
not_covered(Act, "the vehicle's MP allotment") :- motorised(Act, _, Cycle), not mp(Cycle, _).

% The cost. walked(Cycle, Count): the MF that its slowest Rider spent on foot before it got on.

on_foot_for(Unit, (Halves + 1) / 2) :- act(Act, get_on), motorised(Act, Unit, _), expended(Unit, Halves).
on_foot_for(Unit, Count) :- motorised(_, Unit, Cycle), detail(Cycle, walked, Count).
walked_for(Cycle, Most) :- motorised(_, _, Cycle), Most = #max { 0; Count : on_foot_for(_, Count) }.
quarters_used(Cycle, (4 * Halves + 2 * Points - 1) / (2 * Points)) :- motorised(_, _, Cycle), expended(Cycle, Halves), mp(Cycle, Points).
quarters_used(Cycle, 0) :- motorised(_, _, Cycle), not begun(Cycle).
mf_after(Cycle, Walked + Quarters + 1) :- walked_for(Cycle, Walked), quarters_used(Cycle, Quarters).

%! That would be MF number {Count} for {Unit}, and a Rider has only four.
lawful_says("D15.41", Act, (Unit, spent), barred) :- motorised(Act, Unit, Cycle), mf_after(Cycle, Count), Count > 4.
%! That costs {Unit} 1 MF, and {Cycle} a quarter of its MP.
lawful_says("D15.41", Act, (Unit, spent), allowed) :- motorised(Act, Unit, Cycle), mf_after(Cycle, Count), Count <= 4.
%! It costs nothing to get on or off bicycles.
lawful_says("D15.81", Act, spent, allowed) :- changes_seat(Act, _, Cycle), unit(Cycle, bicycle).
field(Act, cost, 1) :- motorised(Act, _, _).
field(Act, cost, 0) :- changes_seat(Act, _, Cycle), unit(Cycle, bicycle).

% Carrying it out.

next_says(map, detail(Unit, astride), Cycle) :- doing(get_on), changes_seat(_, Unit, Cycle).
unseats(Unit) :- doing(get_off), changes_seat(_, Unit, _).
next_says(map, detail(Unit, astride), none) :- unseats(Unit).
spends(Cycle, Points / 2) :- underway, motorised(_, _, Cycle), mp(Cycle, Points).
spends(Unit, 2) :- doing(get_on), motorised(_, Unit, _).

hiked(Cycle, Count) :- doing(get_on), phase(movement), walked_for(Cycle, Count), Count > 0.
next_says(map, detail(Cycle, walked), Count) :- hiked(Cycle, Count).
next_says(map, detail(Cycle, mp_cap), (4 - Count) * Points / 2) :- hiked(Cycle, Count), mp(Cycle, Points).
%! D15.41: The Riders of {Unit} have walked, and their four MF run out when it has spent {Cap:halves} MP.
mp_in_all(Unit, Cap) :- detail(Unit, mp_cap, Cap).

alights(Unit, Count) :- doing(get_off), phase(movement), motorised(_, Unit, Cycle), mf_after(Cycle, Count).
next_says(map, Key, Value) :-
    alights(Unit, Count),
    (Key, Value) = (detail(Unit, spent), 2 * Count; detail(Unit, spent_here), 2; detail(Unit, move_ended), none;
                    detail(Unit, road_bonus), lost; detail(Unit, mount), yes; state(Unit, moving), yes).
%! {Unit} has ridden in this phase, so it has four MF and not six.
allotment_says("D15.41", Unit, mount, -4) :- detail(Unit, mount, yes), smc(Unit), allotment_asked(Unit), not state(Unit, wounded).

next_says(map, detail(Unit, Key), none) :- ending(movement), detail(Unit, Key, _), Key = (walked; mp_cap; mount).
quiet_detail(walked; mp_cap; mount).
