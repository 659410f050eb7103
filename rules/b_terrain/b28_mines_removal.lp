% B24.74 and B28.62: getting rid of mines.

clause("B24.74", "Infantry in a minefield can clear a trail break over two of its hexsides. An Original 12 Reduces them, and so does an 11 if they are Inexperienced. The mines go once all six hexsides have one.").

removable(mines; anti_tank_mines; dummy_mines).

on_mines(Attempt, Location) :- clearing_at(Attempt, Location), minefield(_, Location), not on_rubble(Attempt, _).
task_place(Attempt, Location) :- on_mines(Attempt, Location).
marks(Attempt, removed, success) :- on_mines(Attempt, _).

%! B24.74: {Unit} is not in the minefield in {Location}.
unfit(Attempt, Unit) :- on_mines(Attempt, Location), actor(Attempt, Unit), not at(Unit, Location), not at_the_edge(Attempt, Unit).

% Infantry that has not yet moved may enter a Known minefield unharmed, to clear it.
fresh(Unit) :-
    live_mines(_, _), infantry(Unit), not not_good_order(Unit), not state(Unit, pinned), not state(Unit, moved),
    not begun(Unit), movement = Phase : phase(Phase).
known_mines(Location) :- live_mines(Counter, Location), not counter_state(Counter, hidden).
at_the_edge(Attempt, Unit) :-
    on_mines(Attempt, loc(Hex, 0)), known_mines(loc(Hex, 0)), actor(Attempt, Unit), fresh(Unit), at(Unit, loc(Near, 0)),
    borders(Hex, _, Near).
%! {Unit} may enter the Known minefield unharmed, for all its MF, to clear it. There is no rule here for that entry.
not_covered(Attempt, "B24.74") :- at_the_edge(Attempt, Unit).
%! {Unit} could instead enter {Location} unharmed, for all its MF, by becoming TI to clear the mines. That is not offered.
left_out(all, "B24.74") :-
    counter(_, mines, Location), known_mines(Location), leg(1, Location, _, _), not leg(2, _, _, _),
    not outside_the_mph, mover(Unit), mmc(Unit), fresh(Unit), not trail_break(Location, _), not at(Unit, Location).

%! B24.74: Only Infantry clears mines, not {Unit}.
unfit(Attempt, Unit) :- on_mines(Attempt, _), actor(Attempt, Unit), unit(Unit, bulldozer).

%! {Unit} is in the minefield, and can work on it if it has not fired. An Original 12 Reduces it, or 11 if Inexperienced.
permit_says("B24.74", Attempt, aim, allowed) :- on_mines(Attempt, _), hand(Attempt, _, Unit).
%! A Dummy minefield is removed when a unit enters it, so there is nothing to clear in {Location}.
permit_says("F.7B", Attempt, target, barred) :- on_mines(Attempt, Location), not live_mines(_, Location).

%! The hero {Unit} gives -1 against mines.
drm_says("B24.7", (Attempt, Location), hero(Unit), -1) :-
    on_mines(Attempt, Location), worker(Attempt, Location, Unit), unit(Unit, hero).

%! Success lays a trail break through the mines, over two hexsides.
cleared_to_says("B24.74", Attempt, trail_break) :- on_mines(Attempt, _), goes_ahead(Attempt).
%! assume: No unit at work is a Sapper (B28.8).
figure(Attempt, target, mines) :- on_mines(Attempt, _).

%! Every hexside of {Location} now has a trail break, so the mines are removed.
next_says("B24.74", gone(Counter), yes) :-
    reached(Attempt, removed), on_mines(Attempt, Location), last_trail(Attempt), live_mines(Counter, Location).

mishap(Attempt, dr(12, yes)) :- on_mines(Attempt, _).
mishap(Attempt, dr(11, no)) :- on_mines(Attempt, _), worker(Attempt, _, Unit), inexperienced(Unit).
first_worker(Attempt, Unit) :-
    on_mines(Attempt, Location), turn_of(Attempt, Location, Position), named_at(Attempt, Unit, Position).
%! assume: Random Selection picks {Unit}, who was named first.
mine_victim(Attempt, Unit) :- first_worker(Attempt, Unit), worker(Attempt, _, Other), Other != Unit.
mine_victim(Attempt, Unit) :- first_worker(Attempt, Unit).
%! B24.74: A mine goes off, and {Unit} suffers Casualty Reduction.
due((1, 0), reduce(Unit)) :-
    threw(Attempt, toil(Location), Roll), mishap(Attempt, Roll), on_mines(Attempt, Location), mine_victim(Attempt, Unit).

clause("B28.62", "An FFE removes the mines in a hex on an Original KIA. An Original K takes a column off A-P mines and a factor off A-T mines.").

shelled_mines(Attempt, Counter) :- means(Attempt, oba), aim(Attempt, Counter), live_mines(Counter, _), not oba_diluted(Attempt).

% Whenever an FFE of 50mm or more scores a Critical Hit, its ordinary column gives a KIA already.
critical_overrides("C3.73", "C3.71", Attempt) :- shelled_mines(Attempt, _).

%! Only an FFE harms a minefield, and nothing harms a Dummy.
permit_says("B28.62", Attempt, target, barred) :-
    aim(Attempt, Counter), minefield(Counter, _), not attempt(Attempt, clear), not shelled_mines(Attempt, _).

blast_on_mines(Attempt, Grade, dr(Total, Doubles), Stage) :-
    shelled_mines(Attempt, _), column(Attempt, Grade, _), column(Attempt, ordinary, Index), roll(dr(Total, Doubles)),
    ift(Index, Total, Result), (Result, Stage) = (kia(1..7), blasted; k(1..4), thinned).
falls(Attempt, Grade, Roll, Stage) :- blast_on_mines(Attempt, Grade, Roll, Stage).
falls(Attempt, Grade, Roll, standing) :-
    shelled_mines(Attempt, _), column(Attempt, Grade, _), roll(Roll), not blast_on_mines(Attempt, Grade, Roll, _).

thinner(Counter, Less) :- counter(Counter, mines, _), factors(Counter, Factors), (Factors, Less) = (12, 8; 8, 6; 6, 0).
thinner(Counter, Factors - 1) :- counter(Counter, anti_tank_mines, _), counter_value(Counter, 1, Factors).

%! The Original KIA removes {Counter}.
next_says("B28.62", gone(Counter), yes) :- reached(Attempt, blasted), shelled_mines(Attempt, Counter).
%! The Original K removes {Counter}, which could be no weaker.
next_says("B28.62", gone(Counter), yes) :-
    reached(Attempt, thinned), shelled_mines(Attempt, Counter), thinner(Counter, 0).
%! The Original K cuts {Counter} to a strength of {Less}.
next_says("B28.62", figures(Counter), (Less,)) :-
    reached(Attempt, thinned), shelled_mines(Attempt, Counter), thinner(Counter, Less), Less > 0.
