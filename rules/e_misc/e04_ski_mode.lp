% E4.2 and E4.21: putting skis on, and taking them off.

ruled_verb(put_on_skis; take_off_skis).
timing((put_on_skis; take_off_skis), (movement; advance), attacker, any).
timing((put_on_skis; take_off_skis), rout, either, any).
moves_unit(put_on_skis; take_off_skis).

switches(Act, Unit, Verb) :- act(Act, Verb), Verb = (put_on_skis; take_off_skis), doer(Act, Unit).
lawful_asked(Act) :- switches(Act, _, _).

% Changing mode is movement, so whatever stops a move stops it.
in_the_mph(Unit) :- switches(_, Unit, _), not outside_the_mph, not phase(rout).
mover(Unit) :- in_the_mph(Unit).
job(moving) :- in_the_mph(_).
may_asked((Unit, move)) :- in_the_mph(Unit), not underway.
lawful_says(map, Act, (move, Key), barred) :- switches(Act, Unit, _), may_part((Unit, move), Key, barred).

%! There is no rule here for changing mode as part of an advance.
not_covered(Act, "E4.32") :- switches(Act, _, _), phase(advance).

%! {Unit} is not on skis.
lawful_says("E4.2", Act, skis, barred) :- switches(Act, Unit, take_off_skis), not state(Unit, skis).
%! {Unit} carries no skis.
lawful_says("E4.2", Act, skis, barred) :- switches(Act, Unit, put_on_skis), not weapon(Unit, _, carried_skis).
%! Skis need Ground Snow or Deep Snow.
lawful_says("E4.2", Act, snow, barred) :- switches(Act, _, put_on_skis), not lying_snow(_).
%! {Unit} must come out into the open before it puts on skis.
lawful_says("E4.3", Act, terrain, barred) :- switches(Act, Unit, put_on_skis), off_piste(Unit).

switch_cost(Act, 0) :- switches(Act, _, take_off_skis).
switch_cost(Act, 2) :- switches(Act, Unit, put_on_skis), nation(Unit, finnish).
switch_cost(Act, 4) :- switches(Act, Unit, put_on_skis), not nation(Unit, finnish).
ski_switch(Act, Unit, Cost) :- switches(Act, Unit, _), switch_cost(Act, Cost).

%! The change costs {Cost:halves} MF.
lawful_says("E4.2", Act, spent, allowed) :- switch_cost(Act, Cost), plan(ordinary, Left), Cost <= Left.
%! The change costs {Cost:halves} MF, and {Left:halves} are left.
lawful_says("E4.2", Act, spent, barred) :- switch_cost(Act, Cost), plan(ordinary, Left), Cost > Left, Cost > 0.

field(Act, cost, halves(Cost)) :- switch_cost(Act, Cost), not lawful_barred(Act).
%! say: LEGAL: {Unit} can put on its skis, for {Cost:halves} MF.
verdict(Act) :- switches(Act, Unit, put_on_skis), switch_cost(Act, Cost), not lawful_barred(Act).
%! say: LEGAL: {Unit} can take off its skis, at no cost.
verdict(Act) :- switches(Act, Unit, take_off_skis), not lawful_barred(Act).

clause("E4.21", "Skis that are not worn are carried, and weigh 1 PP.").

spends(Unit, Cost) :- doing(Verb), switches(Act, Unit, Verb), switch_cost(Act, Cost), not phase(rout).

%! {Unit} is on skis.
next_says("E4.2", state(Unit, skis), yes) :- doing(put_on_skis), switches(_, Unit, _).
next_says(map, weapon(Unit, Number), none) :- doing(put_on_skis), switches(_, Unit, _), weapon(Unit, Number, carried_skis).
next_says(map, state(Unit, skis), none) :- doing(take_off_skis), switches(_, Unit, _).
%! {Unit} is on foot, and carries its skis at 1 PP.
next_says("E4.21", weapon(Unit, Last + 1), carried_skis) :-
    doing(take_off_skis), switches(_, Unit, _), Last = #max { 0; Number : weapon(Unit, Number, _) }.

%! say: SUCCESS: {Unit} puts on its skis.
headline(skis) :- doing(put_on_skis), switches(_, Unit, _).
%! say: SUCCESS: {Unit} takes off its skis, and carries them.
headline(skis) :- doing(take_off_skis), switches(_, Unit, _).

parts_with(Act, Unit, Gear) :-
    weapon(Unit, _, Gear), Gear = (carried_skis; ahkio), act(Act, (drop; transfer; recover)), given(Act, _, _, Unit).
other_gear(Act) :- parts_with(Act, _, Gear), given(Act, (using; with), _, Other), Other != Gear.
%! There is no rule here for dropping or handing over the {Gear} of {Unit}. If another weapon is meant, name it after "using".
not_covered(all, "E4.21") :- parts_with(Act, Unit, Gear), not other_gear(Act), loses_gear(Act, Unit).
loses_gear(Act, Unit) :- parts_with(Act, Unit, _), act(Act, (drop; transfer)), given(Act, unit, 1, Unit).
loses_gear(Act, Unit) :- parts_with(Act, Unit, _), given(Act, from, _, Unit).
