% D5.6 and D10.1: the acts wreck(Unit) and burn(Unit), and the crew that may get out.

clause("D10.1", "A vehicle that is eliminated becomes a wreck.").

ends(Unit, wreck) :- doing(wreck, Unit), vehicle(Unit).
ends(Unit, burning_wreck) :- doing(burn, Unit), vehicle(Unit).

%! {Unit} is eliminated, and leaves a {Kind}.
next_says("D10.1", gone(Unit), yes) :- ends(Unit, Kind).
next_says(map, kind(new(counter, wreck)), Kind; map, at(new(counter, wreck)), Location) :- ends(Unit, Kind), at(Unit, Location).
