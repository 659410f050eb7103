% A4.34 and D2.37: where a line to a unit in Bypass may be drawn. Python offers a line to each point that it might be.

clause("A4.34", "A LOS to Infantry in Bypass goes to either vertex of its hexside, as the firer likes, or to the centre dot if it crosses that hexside first.").

word(bypass).

aimed_at_dot(Line, End, Hex, Side) :- line_end(Line, End, Unit), bypassing(Unit, Side), end_point(Line, End, Hex), in_hex(Unit, Hex).
crosses_bypassed(Line, End) :- aimed_at_dot(Line, End, _, Side), enters_by(Line, End, Side).

%! The line to the centre dot of {Hex} does not cross {Side}, where the unit is in Bypass.
obstacle_says("A4.34", Line, (Hex, bypass), barred) :-
    aimed_at_dot(Line, End, Hex, Side), not crosses_bypassed(Line, End).

%! The line to the centre dot of {Hex} crosses {Side}, where the unit is in Bypass.
obstacle_says("A4.34", Line, (Hex, bypass), allowed) :- aimed_at_dot(Line, End, Hex, Side), crosses_bypassed(Line, End).

%! The LOS to {Unit}, in Bypass, is drawn to the vertex {Vertex}.
obstacle_says("A4.34", Line, End, allowed) :-
    line_end(Line, End, Unit), unit(Unit, _), not vehicle(Unit), end_point(Line, End, Vertex), Vertex = vertex(_, _, _).

clause("D2.37", "Every LOS to or from a vehicle in Bypass is drawn to the vertex at its front.").

%! The LOS to {Unit}, in Bypass, is drawn to the vertex at its front, {Vertex}.
obstacle_says("D2.37", Line, End, allowed) :-
    line_end(Line, End, Unit), vehicle(Unit), end_point(Line, End, Vertex), Vertex = vertex(_, _, _).

%! {Unit} is in Bypass, and a LOS goes to the vertex at its front, which is not stated.
not_covered(Line, "D2.37") :-
    line_end(Line, _, Unit), vehicle(Unit), bypassing(Unit, _), not at_vertex(Unit, _), not facing(Unit, _).
