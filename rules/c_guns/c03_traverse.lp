% C3.22: changing a Covered Arc without firing. It is taken to be the end of the phase for that unit.

ruled_verb(traverse).
timing(traverse, (prep_fire; advancing_fire), attacker, any).
timing(traverse, defensive_fire, defender, any).
lawful_asked(Act) :- act(Act, traverse).
word(traversed).

clause("C3.22", "At the end of its fire phase a Gun or vehicle can turn for nothing, if it could still fire without Intensive Fire. After the Prep Fire Phase it then cannot move.").

relaying(Act, Unit) :- act(Act, traverse), doer(Act, Unit).
gun_laid(Unit) :- relaying(_, Unit), gun(Unit, _, _).
job(firing) :- relaying(_, _).
may_asked((Unit, fire)) :- relaying(_, Unit), not underway.
lawful_says(map, Act, (Unit, fire, Key), barred) :- relaying(Act, Unit), may_part((Unit, fire), Key, barred), Key != phase.
doubt(Act) :- relaying(Act, Unit), doubt((Unit, fire)).

has_turret(Unit) :- relaying(_, Unit), vehicle(Unit), rated(Unit, turret, Type), Type != none.
has_turret(Unit) :- relaying(_, Unit), mg_mount(Unit, cmg, _), not rated(Unit, turret, _).
% swivels(Act, Unit, Part): hull or turret.
swivels(Act, Unit, turret) :- relaying(Act, Unit), has_turret(Unit), not given(Act, manner, _, pivoting).
swivels(Act, Unit, hull) :- relaying(Act, Unit), not has_turret(Unit).
swivels(Act, Unit, hull) :- relaying(Act, Unit), given(Act, manner, _, pivoting).
pointing(Act, Unit, Vertex) :- relaying(Act, Unit), in_hex(Unit, Hex), given(Act, facing, 1, Side), side_end(Side, Vertex, Hex).

in_hand(Unit, gun) :-
    relaying(_, Unit), gun(Unit, _, _), not light_piece(Unit), not arm_marker(Unit, gun, _), not state(Unit, malfunctioned),
    not state(Unit, intensive_fired).
in_hand(Unit, Mount) :- relaying(_, Unit), mount_fit(Unit, Mount, _), not arm_marker(Unit, Mount, _), Mount != aamg.
unfired_mount(Unit, Mount) :- swivels(_, Unit, hull), in_hand(Unit, Mount), Mount != gun.
unfired_mount(Unit, cmg) :- swivels(_, Unit, turret), in_hand(Unit, cmg).
still_able(Act, Unit) :- relaying(Act, Unit), turns_for_a_mount(Unit).
still_able(Act, Unit) :- swivels(Act, Unit, hull), in_hand(Unit, gun).
still_able(Act, Unit) :- swivels(Act, Unit, turret), in_hand(Unit, gun), not rated(Unit, gun_mount, bow).

%! {Unit} has no weapon on that mount that it could still fire without Intensive Fire.
lawful_says("C3.22", Act, weapon, barred) :- relaying(Act, Unit), not still_able(Act, Unit).
%! {Unit} could still fire, so it can turn instead as the phase ends.
lawful_says("C3.22", Act, weapon, allowed) :- still_able(Act, Unit).
%! A facing is given by the two hexes in front, which must both touch the hex of {Unit}.
lawful_says("C3.2", Act, turn, barred) :- relaying(Act, Unit), not pointing(Act, Unit, _).
%! The crew of {Unit} is pinned, so it cannot turn it.
lawful_says("A7.81", Act, pinned, barred) :- relaying(Act, Unit), crew_state(Unit, pinned).
%! {Unit} is {State}, so it cannot turn its hull.
lawful_says("C3.22", Act, hull, barred) :- swivels(Act, Unit, hull), state(Unit, State), State = (bogged; immobilized).
%! {Unit} is in Bypass, and there is no rule here for its arcs.
not_covered(Act, "D2.321") :- relaying(Act, Unit), bypassing(Unit, _).
%! {Unit} has to pass a Bog Check to turn its hull here, and there is no rule here for that.
not_covered(Act, "D8.2") :- swivels(Act, Unit, hull), vehicle(Unit), in_hex(Unit, Hex), hemmed_in(Hex).

%! say: LEGAL: {Unit} can turn its {Part} to face {Side} as the phase ends.
verdict(Act) :- swivels(Act, Unit, Part), vehicle(Unit), given(Act, facing, 1, Side).
%! say: LEGAL: {Unit} can turn to face {Side} as the phase ends.
verdict(Act) :- relaying(Act, Unit), not vehicle(Unit), given(Act, facing, 1, Side).

new_arc(Unit, Part, Vertex) :- doing(traverse), swivels(Act, Unit, Part), pointing(Act, Unit, Vertex).
new_arc(Unit, turret, Vertex) :-
    doing(traverse), swivels(Act, Unit, hull), pointing(Act, Unit, Front), detail(Unit, turret_facing, Aim), facing(Unit, Was),
    in_hex(Unit, Hex), corner(Hex, After, Front), corner(Hex, Before, Was), corner(Hex, Turret, Aim),
    corner(Hex, (Turret + After - Before + 6) \ 6, Vertex).

% A Gun that has fired in this phase, and still can, fired at what it has acquired.
still_on_target(Unit) :- doing(traverse), relaying(_, Unit), arm_used(Unit, gun).
loses_acquisition(Unit) :- doing(traverse), new_arc(Unit, hull, Vertex), not facing(Unit, Vertex), not still_on_target(Unit).

next_says(map, detail(Unit, traversed), Phase) :- doing(traverse), relaying(_, Unit), phase(Phase).
next_says(map, detail(Unit, traversed), none) :- ending(close_combat), detail(Unit, traversed, _).
%! {Unit} has turned without firing, which ended its fire for this phase.
may_says("C3.22", (Unit, fire), traversed, barred) :- detail(Unit, traversed, Phase), phase(Phase), may_asked((Unit, fire)).
rooted(Unit, Unit) :- detail(Unit, traversed, prep_fire).
rooted(Unit, Gun) :- detail(Gun, traversed, prep_fire), mans(Unit, Gun).
%! {Gun} turned in the Prep Fire Phase, so {Unit} cannot move.
may_says("C3.22", (Unit, Verb), traversed, barred) :- rooted(Unit, Gun), may_asked((Unit, Verb)), moves_unit(Verb).
