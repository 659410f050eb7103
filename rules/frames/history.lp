% What earlier `do` lines have changed, so that a ruling can cite the event that it rests on.

%! event: The {Kind} in {Location} has been {State} since {Event}.
has_state(Counter, State) :-
    counter_state(Counter, State), since(state(Counter, State), Event), counter(Counter, Kind, Location).
has_state(Counter, State) :- counter_state(Counter, State), not since(state(Counter, State), _).

% Each of these is derived again from itself, which puts the event in every proof that uses it.
%! event: {Unit} has been {State} since {Event}.
state(Unit, State) :- since(state(Unit, State), Event), state(Unit, State), not marker_status(State).
%! event: {Unit} has been marked {State} since {Event}.
state(Unit, State) :- since(state(Unit, State), Event), state(Unit, State), marker_status(State).
%! event: {Unit} has been in {Location} since {Event}.
at(Unit, Location) :- since(at(Unit), Event), at(Unit, Location), not underway.
%! event: {Unit} has been a {Kind} since {Event}.
unit(Unit, Kind) :- since(kind(Unit), Event), unit(Unit, Kind).
%! event: {Unit} has held Wall Advantage since {Event}.
stated_advantage(Unit, yes) :- since(stated_advantage(Unit), Event), stated_advantage(Unit, yes).
%! event: {Unit} has had its Labor status since {Event}.
labor(Unit, Status) :- since(labor(Unit), Event), labor(Unit, Status).
%! event: This rests on what became of {Piece} on {Event}.
detail(Piece, Key, Value) :-
    since(detail(Piece, Key), Event), detail(Piece, Key, Value), not quiet_detail(Key), Key != spent, not underway.
%! event: {Piece} last spent MF or MP on {Event}.
detail(Piece, spent, Value) :- since(detail(Piece, spent), Event), detail(Piece, spent, Value), not underway.
%! event: The phase has been {Phase} since {Event}.
now(phase, Phase) :- since(phase, Event), now(phase, Phase), not underway.
quiet_detail(acted).
word(phase; acted).

%! event: The {Kind} at {Place} has been gone since {Event}.
vanished(Kind, Place) :- gone(Kind, Place, Event).

obstacle_says(map, Line, gone(Side), allowed) :- vanished(_, Side), crosses_side(Line, Side).
cover_says(map, Line, gone(Side), none) :- vanished(_, Side), entry_side(Line, Side).
entry_says(map, Step, gone(Side), allowed) :- vanished(_, Side), crosses(Step, _, Side, _).
entry_says(map, Step, gone(Side), allowed) :- vanished(_, Side), along_deck(Step, Side).
obstacle_says(map, Line, gone(Hex), allowed) :- swept(loc(Hex, _)), between(Line, Hex), over_deck(Line, Hex).
