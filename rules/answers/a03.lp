% The publisher's answers on the Sequence of Play.

clause("Q&A on A3.7 (foxhole)", "A unit can use its advance to leave a foxhole, or to enter one, without leaving the hex.").

digs_in_place(Location) :- advance_to(Location), works(_, _, Location), mover(Unit), at(Unit, Location), not act(_, withdraw).
%! {Unit} can advance into or out of the foxhole in {Location}.
advance_says("Q&A on A3.7 (foxhole)", Location, way, allowed) :- digs_in_place(Location), mover(Unit), infantry(Unit).
%! An advance within {Location} is carried out by "do go beneath" or "do come out".
not_covered(all, "B27.4") :- digs_in_place(Location), declared(advance).
%! Whether {Unit} can advance into the entrenchment in {Location} is answered by "ask go beneath".
not_covered(all, "B27.4") :- digs_in_place(Location), mover(Unit), not dug_in(Unit), not room_in_plenty(Location).
room_in_plenty(Location) :-
    digs_in_place(Location), counter(_, foxhole, Location), #count { Unit : at(Unit, Location) } = 1.
