% The publisher's answers on village terrain.

clause("Q&A on B31.2 (height)", "A steeple makes its own hex one full level taller as an obstacle.").

%! Q&A on B31.2 (height): The steeple in {Hex} stands a full level above the building.
spire_height(Hex, Height) :- steeple_top(loc(Hex, Top)), not rubbled_from(Hex, _), Height = #max { 4; 2 * Top + 1 }.
