% A4.1, A4.7 and D2.1: what keeps a unit from moving or advancing at all.

handles((pinned; broken; ti; melee; disrupted; immobilized; bogged), moving).

offered(move; advance).

% travels(Verb): it is a way of using the Movement Phase, and what stops a move stops it.
travels(move).
in_the_move(Verb) :- travels(Verb).
weighed(Unit, Verb) :- may_asked((Unit, Verb)), travels(Verb).
% A route of several turns asks no leave, but is held just the same.
weighed(Unit, move) :- asks((route; seal)), mover(Unit).

clause("A4.1", "A unit that is broken, TI or held in Melee cannot move in its Movement Phase.").

%! {Unit} is {State}, so it cannot move.
may_says("A4.1", (Unit, Verb), unit, barred) :-
    weighed(Unit, Verb), personnel(Unit), state(Unit, State), State = (broken; ti; disrupted).
%! {Unit} is held in Melee, so it cannot move.
may_says("A4.1", (Unit, Verb), unit, barred) :- weighed(Unit, Verb), personnel(Unit), state(Unit, melee), not skier(Unit).

clause("A7.8", "Pinned Infantry cannot move or advance for the rest of the Player Turn. Cavalry and vehicles cannot be pinned.").

%! {Unit} is pinned, so it cannot move.
may_says("A7.8", (Unit, Verb), unit, barred) :- weighed(Unit, Verb), infantry(Unit), state(Unit, pinned).
%! A Pin counter does not stop {Unit}: only Infantry is held by one.
may_says("A7.8", (Unit, Verb), pinned, allowed) :- weighed(Unit, Verb), state(Unit, pinned), not infantry(Unit).

%! {Unit} is {State}, so it cannot move.
may_says("D2.1", (Unit, Verb), unit, barred) :- weighed(Unit, Verb), vehicle(Unit), state(Unit, State), State = (ti; immobilized).
%! {Unit} is bogged, so it cannot move or turn until it is freed.
may_says("D8.2", (Unit, Verb), unit, barred) :- weighed(Unit, Verb), state(Unit, bogged).
%! {Unit} may try to get free as its Movement Phase starts, with "do unbog".
left_out(all, "D8.3") :- weighed(Unit, Verb), state(Unit, bogged), not begun(Unit), mover(Unit).

%! {Unit} has declared the end of its move.
may_says("A4.2", (Unit, Verb), declared, barred) :- detail(Unit, pace, (motion; done)), weighed(Unit, Verb).
word(done; declared).

% A question about a path says instead how far short it falls.
%! {Unit} has spent {Halves:halves} MF, and has none left.
may_says("A4.11", (Unit, move), spent, barred) :-
    expended(Unit, Halves), sized_up(Unit), allowance(Unit, Total), Halves >= Total, not road_in_hand(Unit, Halves - Total).
road_in_hand(Unit, 0..1) :- sized_up(Unit), in_hex(Unit, Hex), road_hex(Hex), not detail(Unit, road_bonus, lost).
%! {Unit} has spent all its {All:halves} MP.
may_says("D2.1", (Unit, move), spent, barred) :- expended(Unit, Halves), sized_up(Unit), mp_in_all(Unit, All), Halves >= All.
sized_up(Unit) :- act(_, options), may_asked((Unit, move)), begun(Unit).

%! {Unit} is {State}, so it cannot advance.
may_says("A4.7", (Unit, advance), unit, barred) :-
    may_asked((Unit, advance)), infantry(Unit), state(Unit, State), State = (broken; pinned; ti; disrupted).
%! {Unit} is pinned, so it cannot move.
may_says("A7.8", (Unit, advance), unit, barred) :- may_asked((Unit, advance)), infantry(Unit), state(Unit, pinned).
%! {Unit} is held in Melee, so it cannot advance.
may_says("A4.7", (Unit, advance), unit, barred) :- may_asked((Unit, advance)), infantry(Unit), state(Unit, melee).
%! {Unit} has made its one advance.
may_says("A4.7", (Unit, advance), ended, barred) :- may_asked((Unit, advance)), detail(Unit, advanced, yes).
next_says(map, detail(Unit, advanced), yes) :- doing(advance), phase(advance), doer(_, Unit).

%! {Unit} is a vehicle, and vehicles never move in the Advance Phase.
may_says("D2.1", (Unit, advance), unit, barred) :- may_asked((Unit, advance)), vehicle(Unit).

clause("A13.7", "Horses cannot move in the Advance Phase.").

%! {Unit} is mounted, and horses cannot move in the Advance Phase.
may_says("A13.7", (Unit, advance), unit, barred) :- may_asked((Unit, advance)), unit(Unit, cavalry).

% `ask options` offers neither to a unit whose state has no rules for moving.
in_question(Unit, Verb) :- act(_, options), may_asked((Unit, Verb)), Verb = (move; advance; dash; infantry_overrun).
strange_state(Unit, Verb, Word) :-
    in_question(Unit, Verb), state(Unit, Word), not handles(Word, moving), not ignores(Word, moving), not handles(Word, any).
doubt((Unit, Verb)) :- strange_state(Unit, Verb, _).
doubt((Unit, Verb)) :- in_question(Unit, Verb), manned_weapon(Unit), not movable(Unit, Verb).

scaling_says(map, (Unit, Vertex), (move, Key), barred) :- scaler(Unit, Vertex), may_part((Unit, move), Key, barred), Key != unit.
%! Scaling takes all the MF of {Unit}, which has spent some already.
scaling_says("B11.43", (Unit, Vertex), spent, barred) :- scaler(Unit, Vertex), begun(Unit).
%! {Unit} is held in Melee, so it cannot move.
scaling_says("A4.1", (Unit, Vertex), unit, barred) :- scaler(Unit, Vertex), state(Unit, melee).
