% B23.424: Scaling a building or bridge, and ask scale.

% scaling((Unit, Vertex)): whether the unit may go up or down one level there.
topic(scaling, prohibitive).

word(scale; commando; gurkha; structure; hazardous; cost).

job(moving) :- asks(scale).
scaling_asked((Unit, Vertex)) :- scaler(Unit, Vertex).

% scales_at(Unit, Hex, Vertex): the vertex is one of the unit's own hex.
scales_at(Unit, Hex, Vertex) :- scaler(Unit, Vertex), in_hex(Unit, Hex), corner(Hex, _, Vertex).

clause("B23.424", "Good Order Commandos can Scale a building or bridge at a vertex clear of the building: one level up or down a turn, as in Climbing but with no Falling DR.").

scalable(Hex) :- floors(Hex, _).
scalable(Hex) :- deck(Hex, _).
scalable(Hex) :- tower_top(loc(Hex, _)).
scalable(Hex) :- roof_over(Hex, _).

%! {Unit} can go up or down one level of {Hex} this turn, with no Falling DR.
scaling_says("B23.424", (Unit, Vertex), structure, allowed) :- scales_at(Unit, Hex, Vertex), scalable(Hex).
%! {Hex} has no upper floor or bridge deck to Scale.
scaling_says("B23.424", (Unit, Vertex), structure, barred) :-
    scales_at(Unit, Hex, Vertex), not scalable(Hex), not strange_hex(Hex, _).

%! The building touches {Vertex}, so there is no outside wall to Scale there.
scaling_says("B23.424", (Unit, Vertex), vertex, barred) :- scales_at(Unit, _, Vertex), built_over(Vertex).

%! {Unit} is not a Commando.
scaling_says("B23.424", (Unit, Vertex), commando, barred) :-
    scaler(Unit, Vertex), not state(Unit, commando), not nation(Unit, gurkha).
%! {Unit} is Gurkha. Add "commando" if it counts as one.
not_covered(all, "A25.43") :-
    scaler(Unit, Vertex), nation(Unit, gurkha), not state(Unit, commando), not scaling_barred((Unit, Vertex)).

%! {Unit} is not Infantry, and only Infantry can Climb.
scaling_says("B11.4", (Unit, Vertex), unit, barred) :- scaler(Unit, Vertex), not infantry(Unit).
%! {Unit} is not in Good Order.
scaling_says("B23.424", (Unit, Vertex), unit, barred) :- scaler(Unit, Vertex), not_good_order(Unit).
%! {Unit} is wounded, so it cannot Climb.
scaling_says("B11.41", (Unit, Vertex), wounded, barred) :- scaler(Unit, Vertex), state(Unit, wounded).
%! No level with a Blaze can be Scaled to, and there is no way here to say which level of {Hex} is meant.
not_covered(all, "B23.424") :-
    scales_at(Unit, Hex, Vertex), counter(_, blaze, loc(Hex, _)), not scaling_barred((Unit, Vertex)).
%! {Unit} is pinned, so it cannot move.
scaling_says("A7.8", (Unit, Vertex), unit, barred) :- scaler(Unit, Vertex), state(Unit, pinned).
%! {Unit} is TI, so it cannot move.
scaling_says("A4.1", (Unit, Vertex), unit, barred) :- scaler(Unit, Vertex), state(Unit, ti).

clause("B11.41", "A Climbing unit gains or loses a level on a Falling DR of 9 or less, and is eliminated on 12 or more. Rain, snow and heavy winds each add 1. It cannot be wounded, and carries only what it could freely while CX.").

%! {Unit} cannot Climb with {Points} PP: its limit is {Most}.
scaling_says("B11.41", (Unit, Vertex), burden, barred) :-
    scaler(Unit, Vertex), burden(Unit, Points), free_load(Unit, Free), Most = Free - 1, Points > Most.

clause("B11.43", "Climbing takes all of a unit's MF, for one level. The unit is in the cliff's lower hex.").

%! Scaling takes all the MF of {Unit}, so it must start in a hex that touches {Vertex}.
scaling_says("B11.43", (Unit, Vertex), way, barred) :- scaler(Unit, Vertex), not scales_at(Unit, _, Vertex).
%! Scaling takes all the MF of {Unit}, so it cannot also leave {Location}.
scaling_says("B11.43", (Unit, Vertex), way, barred) :-
    scaler(Unit, Vertex), at(Unit, Location), Location = loc(_, (pillbox; blockhouse)).
%! Scaling takes all the MF of {Unit}, which has already spent some on Bypass.
scaling_says("B11.43", (Unit, Vertex), way, barred) :- scaler(Unit, Vertex), bypassing(Unit, _).

clause("B11.42", "Climbing is Hazardous Movement, and fire at the unit is traced to its vertex. It is eliminated if it breaks.").
clause("B11.434", "A Climbing unit is CX, and stays so when it leaves the Climb counter.").

answer(legal, no) :- scaling(_, barred).
answer(legal, yes) :- scaling(_, allowed).
%! B11.43: Scaling takes all {Cost:halves} MF of {Unit}.
answer(cost, Cost) :- scaling((Unit, _), allowed), allowance(Unit, Cost).
%! B11.42: {Unit} is using Hazardous Movement, and fire at it is traced to {Vertex}.
answer(hazardous, yes) :- scaling((Unit, Vertex), allowed).
%! B11.434: {Unit} is CX.
answer(cx, yes) :- scaling((Unit, _), allowed).

%! There is no rule here for Scaling with the {Word} in {Hex}.
not_covered(all, Clause) :-
    scales_at(Unit, Hex, Vertex), strange_hex(Hex, Word), missing_rule(Word, Clause), not scaling_barred((Unit, Vertex)).
