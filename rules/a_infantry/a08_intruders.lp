% A8.312: the fire that a unit owes to a berserk MMC that enters its Location. The detail owes_fire names the intruder.
% Other entries are only told of, as left out: a Human Wave's, Cavalry's, and one on a hero or a Gun's crew.

word(owes_fire).
quiet_detail(owes_fire).

incurs_fire(Other, Unit) :-
    state(Unit, berserk), stepping(Unit), phase(movement), mmc(Unit), next(at(Unit), Location), not at(Unit, Location),
    at(Other, Location), enemies(Unit, Other), mmc(Other), infantry(Other), known(Other), not harmless(Other),
    not state(Other, melee), not state(Other, ti), not mans(Other, _).
due((900, Other), owe_fire(Other, Unit)) :- incurs_fire(Other, Unit).

incurred(Other, Unit) :-
    doing(owe_fire, Other, Unit), at(Unit, Location), at(Other, Location), not detail(Other, owes_fire, Unit).
%! {Other} now has to fire at {Unit}, which has entered its Location.
next_says("A8.312", detail(Other, owes_fire), Unit) :- incurred(Other, Unit).
newsworthy(detail(Other, owes_fire)) :- incurred(Other, _).
next_says(map, detail(Other, owes_fire), none) :- detail(Other, owes_fire, _), discharged(_, Other, _).
next_says(map, detail(Other, owes_fire), none) :- detail(Other, owes_fire, _), ending(movement).

owing(Other, Unit) :-
    detail(Other, owes_fire, Unit), phase(movement), not underway, at(Other, Location), at(Unit, Location),
    moving_target(Unit), not harmless(Other).

%! {Other} has to fire at {Unit}, which has entered its Location, before anything else moves.
may_says("A8.312", (Mover, Verb), intruder, barred) :- owing(Other, Unit), weighed(Mover, Verb).
%! {Other} has to fire at {Unit}, which has entered its Location, before the phase ends.
lawful_says("A8.312", Act, intruder, barred) :- owing(Other, Unit), act(Act, next_phase).
%! {Other} has to be in the first attack on {Unit}, which has entered its Location.
permit_says("A8.312", Attempt, owes_fire, barred) :-
    owing(Other, Unit), attempt(Attempt, fire), at_unit(Attempt, _), not actor(Attempt, Other).
