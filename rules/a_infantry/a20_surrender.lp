% A19.12 and A20.3: surrender outside a rout, and the refusal of any surrender. The capture is the act yield_to.

% The act overawe(Location) looks for Disrupted units who share it with an enemy.

due((7, 0), overawe(Location)) :-
    state(Unit, disrupted), doing(step, _, _, stand(Location, _, _, _), _, _), at(Unit, Location).
due((0, 0, Location), overawe(Location)) :-
    state(Unit, disrupted), beginning(_), at(Unit, Location), at(Other, Location), enemies(Unit, Other).

cowed(Unit) :- state(Unit, disrupted), doing(overawe, Location), at(Unit, Location).
cowed(Unit) :- state(Unit, disrupted), act(_, cc), cc_defender(Unit, _).
resolve_asked(Unit) :- cowed(Unit).
master(Unit, Foe) :-
    cowed(Unit), at(Unit, Location), at(Foe, Location), enemies(Unit, Foe), personnel(Foe), known(Foe),
    not not_good_order(Foe), not toothless(Foe), not state(Foe, passengers), not state(Foe, riders),
    not state(Unit, melee), not rout_no_quarter(Unit), not condition(night).
%! A19.12: {Unit} is Disrupted, and shares its Location with {Foe}, so it surrenders.
due((1, Unit), yield_to(Unit, Foe)) :-
    doing(overawe, _), master(Unit, Foe), Foe = #min { Each : master(Unit, Each) }.
%! {Unit} is Disrupted, so it surrenders to {Foe} before any attack. State it as "guarded by {Foe}", or "now {Unit} eliminated".
not_covered(all, "A19.12") :- act(_, cc), master(Unit, Foe), not playing.

% do refuse. The key surrendered(Unit) holds where it gave itself up, until anything else is done.

ruled_verb(refuse).
lawful_asked(Act) :- act(Act, refuse).
word(stack).

next_says(map, surrendered(Unit), Location) :- doing(yield_to, Unit, _), at(Unit, Location), not declared(mop_up).
next_says(map, surrendered(Unit), none) :- now(surrendered(Unit), _), doing(Verb), declared(Verb).

spurned(Act, Unit) :- act(Act, refuse), doer(Act, Unit).
just_in(Unit, Location) :- act(_, refuse), now(surrendered(Unit), Location), state(Unit, prisoner).
survey(everyone) :- act(_, refuse).
%! {Unit} has just surrendered, so its captor may refuse it.
lawful_says("A20.3", Act, Unit, allowed) :- spurned(Act, Unit), just_in(Unit, _).
%! Only a surrender in the Rout Phase or by Disruption can be refused, and only at once. {Unit} has not just made one.
lawful_says("A20.3", Act, Unit, barred) :- spurned(Act, Unit), not just_in(Unit, _).
%! {Other} has surrendered with {Unit}, and a stack is accepted or refused as one.
lawful_says("A20.21", Act, stack, barred) :-
    spurned(Act, Unit), just_in(Unit, Location), just_in(Other, Location), not spurned(Act, Other).
%! say: LEGAL: the surrender can be refused. Those refused are eliminated, and No Quarter is then in force.
verdict(Act) :- act(Act, refuse).

next_says(map, state(Unit, prisoner), none) :- doing(refuse), spurned(_, Unit).
%! A20.3: The surrender of {Unit} is refused.
due((1, Unit), eliminate(Unit)) :- doing(refuse), spurned(_, Unit).
merciless(Nation) :- doing(refuse), spurned(_, Unit), detail(Unit, guard, Guard), nation(Guard, Nation).
%! The {Nation:title} side now gives No Quarter.
next_says("A20.3", no_quarter(Nation), yes) :- merciless(Nation).
newsworthy(no_quarter(Nation)) :- merciless(Nation).
%! The captor has no nation, so No Quarter is not recorded. State it, as in "german no quarter".
left_out(all, "A20.3") :- doing(refuse), not merciless(_).
