% B26.5: blowing up wire.

removable(wire).
at_wire(Attempt, Counter) :- counter(Counter, wire, _), aim(Attempt, Counter), not attempt(Attempt, clear).

clause("B26.51", "A DC that is Placed into wire from outside removes it on an Original 5 or less, and a Set one on a Final KIA.").
clause("B26.52", "A HE Concentration removes wire on an Original KIA, with no DRM.").

cutter(Attempt) :- at_wire(Attempt, _), attempt(Attempt, (oba; place; set)), not oba_diluted(Attempt).
%! Only a HE Concentration, or a DC that is Placed or Set, removes wire.
permit_says("B26.51", Attempt, weapon, barred) :- at_wire(Attempt, _), not cutter(Attempt).
%! {Unit} can Set a DC only in its own Location.
permit_says("A23.7", Attempt, range, barred) :-
    at_wire(Attempt, Counter), attempt(Attempt, set), shooter(Attempt, Unit), counter(Counter, _, Location), not at(Unit, Location).
%! The DC does not go off in {Location}.
permit_says("B26.51", Attempt, aim, barred) :-
    at_wire(Attempt, Counter), means(Attempt, dc), incidental(Attempt), counter(Counter, _, Location), not struck(Location).

drop_point(Attempt, Location) :- at_wire(Attempt, Counter), counter(Counter, _, Location).
marks(Attempt, removed, success) :- at_wire(Attempt, _).
% Whenever an FFE of 50mm or more scores a Critical Hit, its ordinary column gives a KIA already.
critical_overrides("C3.73", "C3.71", Attempt) :- at_wire(Attempt, _).

%! B26.51: An Original {Total} blows a way through the wire.
cuts(Attempt, Total) :- at_wire(Attempt, _), attempt(Attempt, place), attack(Attempt), Total = 2..5, not fizzles(Attempt, Total).
%! B26.51: An Original {Total} is a Final KIA, which removes the wire.
cuts(Attempt, Total) :- at_wire(Attempt, _), attempt(Attempt, set), reading(Attempt, ordinary, dr(Total, _), _, kia(_)).
%! B26.52: An Original {Total} is a KIA, which removes the wire.
cuts(Attempt, Total) :-
    at_wire(Attempt, _), means(Attempt, oba), column(Attempt, ordinary, Index), Total = 2..12, ift(Index, Total, kia(_)).

kills(Attempt, Total) :- cuts(Attempt, Total).
falls(Attempt, Grade, dr(Total, Doubles), removed) :- cuts(Attempt, Total), column(Attempt, Grade, _), roll(dr(Total, Doubles)).
falls(Attempt, Grade, dr(Total, Doubles), standing) :-
    at_wire(Attempt, _), column(Attempt, Grade, _), roll(dr(Total, Doubles)), not cuts(Attempt, Total), not fizzles(Attempt, Total).

next_says(map, gone(Counter), yes) :- at_wire(Attempt, Counter), reached(Attempt, removed).
