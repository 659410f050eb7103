% A2.76: where an overlay's stream, or a board's, ends beside another. What an overlay covers is read from its picture.

clause("A2.76", "Where the end hex of a stream overlay is next to another stream hex, or two end hexes on different boards are next to each other, the two streams are one across that hexside, unless it is a cliff. A LOS has the benefit only from one of those hexes to the other.").

running_water(stream; shallow_stream; deep_stream; flooded_stream).
confluence(Side) :-
    overlay_end(Hex), drawn(Hex, Stream), running_water(Stream), borders(Hex, Side, Next), not bed_drawn(Hex, Side),
    drawn(Next, Other), running_water(Other), not side_drawn(Side, cliff).
confluence(Side) :-
    ends_meet(Side), borders(Hex, Side, Next), drawn(Hex, Stream), running_water(Stream), drawn(Next, Other),
    running_water(Other), not side_drawn(Side, cliff).

%! A2.76: One stream joins the next across {Side}.
depression_side(Side) :- confluence(Side).
% It is part of the reason why a step costs no more.
cost_says(map, Step, confluence, 0) :- confluence(Side), depression_side(Side), crosses(Step, _, Side, _), cost_asked(Step).
word(confluence).

%! The streams that join across {Side} are one only to a LOS between those two hexes, and this one goes on.
not_covered(Line, "A2.76") :-
    confluence(Side), crosses_side(Line, Side), line_range(Line, Range), Range > 1,
    end_location(Line, _, loc(Hex, 0)), drawn(Hex, Stream), running_water(Stream).
