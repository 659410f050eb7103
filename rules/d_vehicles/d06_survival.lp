% D6.9: what becomes of Passengers and Riders when their vehicle is lost, by whatever rule.

clause("D6.9", "Each Passenger or Rider of a destroyed vehicle rolls against its Crew Survival number, at +1 if broken. None survives a fire or Close Combat. The weapons of those who do not survive are lost.").
clause("D9.2", "An attack that destroys a vehicle makes no attack of its own on those aboard, who roll for Survival instead.").

unseated(Unit, Vehicle) :- conveyed(Unit, Vehicle), next(gone(Vehicle), yes), not spilt(Vehicle).
no_way_out(Vehicle) :- unseated(_, Vehicle), waterborne(Vehicle).
no_way_out(Vehicle) :- unseated(_, Vehicle), leaves_wreck(Vehicle, burning_wreck).
no_way_out(Vehicle) :- unseated(_, Vehicle), declared(cc).
no_way_out(Vehicle) :- unseated(_, Vehicle), state(Vehicle, unconfirmed_kill), not declared(fire).

due((7, Unit), thrown_clear(Unit, none)) :- unseated(Unit, Vehicle), no_way_out(Vehicle).
due((7, Unit), thrown_clear(Unit, Number)) :- unseated(Unit, Vehicle), not no_way_out(Vehicle), rated(Vehicle, crew_survival, Number).
due((7, Unit), thrown_clear(Unit, unrated)) :- unseated(Unit, Vehicle), not no_way_out(Vehicle), not rated(Vehicle, crew_survival, _).
word(unrated).

% The attack that destroyed the vehicle does no more to them.
next_says(map, during(result(Unit)), none) :- doing(thrown_clear, Unit, _).
sets_down(Unit) :- doing(thrown_clear, Unit, _).
weapons_perish(Unit) :- doing(thrown_clear, Unit, _).

%! {Unit} is lost with its vehicle.
next_says("D6.9", gone(Unit), yes) :- doing(thrown_clear, Unit, none).
%! The Crew Survival number of its vehicle is not known, so {Unit} is not rolled for, and stays. State it, as in "cs 5".
left_out(all, "D6.9") :- doing(thrown_clear, Unit, unrated).

at_risk(Unit, Number) :- doing(thrown_clear, Unit, Number), Number = 0..12, unit(Unit, _).
rolls(survival(Unit), two) :- at_risk(Unit, _).
dispensable(survival(Unit)) :- at_risk(Unit, _), may_skip.
%! say: the survival of {Unit}
called(survival(Unit)) :- at_risk(Unit, _).
%! No DR is given for the survival of {Unit}, so it is not made, and the unit stays.
left_out(all, "D6.9") :- at_risk(Unit, _), unrolled(survival(Unit)).

scramble(Unit, Total + Drm, Number) :- at_risk(Unit, Number), rolled(survival(Unit), Total), Drm = #count { 1 : state(Unit, broken) }.
%! {Unit} has a Final {Final} against a Crew Survival number of {Number}, and is eliminated.
next_says("D6.9", gone(Unit), yes) :- scramble(Unit, Final, Number), Final > Number.
%! D6.9: {Unit} has a Final {Final} against a Crew Survival number of {Number}, and survives.
gets_clear(Unit) :- scramble(Unit, Final, Number), Final <= Number.
news((1, Unit)) :- gets_clear(Unit).
%! D9.2: {Unit} suffers nothing more from the attack that destroyed its vehicle.
news((2, Unit)) :- gets_clear(Unit), now(during(result(Unit)), Result), Result != none.

% Like a crew, it has spent all its MF, by Hazardous Movement.
next_says(map, (state(Unit, hazardous); detail(Unit, climbed_out)), yes) :- gets_clear(Unit).
next_says(map, Key, Value) :-
    gets_clear(Unit), phase(movement), phasing(Unit),
    (Key, Value) = (detail(Unit, spent), 8; detail(Unit, spent_here), 8; state(Unit, moving), yes; detail(Unit, pace), done).
