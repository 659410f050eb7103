% C7.4 to C7.42: Shock and the Unconfirmed Kill. The acts are shock(Unit), jolt(Unit) and recuperate(Unit).

clause("C7.42", "A Shocked AFV halts, buttons up and can do nothing. At the end of the next Rally Phase it recovers on a dr of 1 or 2, or becomes an Unconfirmed Kill. A Rally Phase later it recovers on 1 to 3, or is a wreck with no survivors.").

%! {Unit} is Shocked.
next_says("C7.42", state(Unit, shocked), yes) :- doing(shock, Unit), vehicle(Unit).
%! say: {Unit} is Shocked.
news((0, Unit)) :- doing(shock, Unit), vehicle(Unit).
next_says("C7.42", state(Unit, State), none) :- doing(shock, Unit), state(Unit, State), State = (ce; moving; unconfirmed_kill).
next_says(map, during(halted(Unit)), yes) :- doing(shock, Unit), vehicle(Unit).
