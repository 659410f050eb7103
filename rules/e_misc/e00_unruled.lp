% E.3 to E.6, E2 and E5 to E12 have no rules here. Each of their words puts in doubt whatever it could bear on.

optional_piece(Unit, Kind) :- unit(Unit, Kind), Kind = (boat; aircraft; glider; parachute; ammo_vehicle).
optional_piece(Unit, Word) :-
    state(Unit, Word), Word = (swimming; aerial; in_boat; beached; in_glider; parachuting; in_convoy; in_column).
optional_piece(Counter, Kind) :-
    counter(Counter, Kind, _),
    Kind = (boat_counter; aircraft_counter; glider_counter; parachute_counter; ammo_dump; convoy_counter).

% Each job refuses such a unit if the question names it. So does each verb, but for those that only describe.
%! There is no rule here for {Unit} ({Word}).
not_covered(all, Clause) :-
    optional_piece(Unit, Word), involved(Unit), act(_, Verb), Verb != unit, rule_for(Word, Clause).

% A counter may mark the units in its hex, or carry them.
%! There is no rule here for the {Word} that is with {Unit}.
not_covered(all, Clause) :-
    optional_piece(Counter, Word), counter(Counter, _, loc(Hex, _)), involved(Unit), in_hex(Unit, Hex),
    not act(_, unit),
    rule_for(Word, Clause).

% What is in the air does not hold the ground, as other units do.
in_the_air(Unit, Word, Hex) :-
    optional_piece(Unit, Word), Word = (aircraft; glider; parachute; aerial), in_hex(Unit, Hex).
%! There is no rule here for sharing {Hex} with {Other} ({Word}).
not_covered(all, Clause) :-
    in_the_air(Other, Word, Hex), involved(Unit), Unit != Other, in_hex(Unit, Hex), not act(_, unit), not asks(los),
    rule_for(Word, Clause).
%! There is no rule here for entering {Hex}, with {Other} ({Word}).
not_covered(all, Clause) :- in_the_air(Other, Word, Hex), headed_for(Hex), rule_for(Word, Clause).
headed_for(Hex) :- in_the_air(_, _, Hex), leg(_, loc(Hex, _), _, _).
headed_for(Hex) :- in_the_air(_, _, Hex), advance_to(loc(Hex, _)).
headed_for(Hex) :- in_the_air(_, _, Hex), job(exploring).

% A glider that has landed may hinder, and so may an Ammo Vehicle that is armored.
unsure(Line, Kind, Hex) :- unit(Unit, Kind), Kind = (glider; ammo_vehicle), in_hex(Unit, Hex), between(Line, Hex).

% These two change no answer, only what may follow.
ignores((interrogation; air_support), any).
%! Interrogation is in force, and is not rolled for: neither of prisoners nor of civilians.
left_out(all, "E2") :- condition(interrogation), doing((cc; rout; next_phase; surrender)).
%! Air Support is in force. Its arrival and its attacks are not rolled for.
left_out(all, "E7") :- condition(air_support), doing((move; next_phase)).
