% The publisher's answers on SMOKE.

clause("Q&A on A24.1 (upstairs)", "From an upper floor, smoke grenades reach another hex only if the Location there is ADJACENT.").

%! {To} is not ADJACENT, so smoke grenades cannot be thrown there from upstairs.
lawful_says("Q&A on A24.1 (upstairs)", Act, reach, barred) :- lobbed_out_of_a_window(Act, To).

clause("Q&A on A24.2 (vertex)", "SMOKE does not hinder a LOS that only ends at a vertex of its hex, at a unit in Bypass of the next hex.").

ends_at_corner(Line, Hex) :-
    plume(_, Hex, _, _), meets(Line, Hex, touched), end_point(Line, End, Vertex), corner(Hex, _, Vertex), line_end(Line, End, Unit),
    bypassing(Unit, _), not end_hex(Line, _, Hex).
%! The line only ends at a vertex of {Hex}, so the SMOKE there does not hinder it.
hindrance_says("Q&A on A24.2 (vertex)", Line, Counter, 0) :- ends_at_corner(Line, Hex), plume(Counter, Hex, _, _).

clause("Q&A on A24.31 (closed AFV)", "WP does nothing to a closed-topped AFV that is buttoned up, and does not cost it its concealment.").

shut_against_wp(Unit) :- doing(burn, Location), at(Unit, Location), afv(Unit), not crew_exposed(Unit), not open_top(Unit).
%! Q&A on A24.31 (closed AFV): {Unit} is closed up, so the WP does nothing to it.
cites(Unit) :- shut_against_wp(Unit).

clause("Q&A on A24.4 (from above)", "SMOKE hinders a LOS that goes down through it from higher in its own hex, from any height and at any range.").

%! Q&A on A24.4 (from above): The line goes down through the SMOKE in {Hex}, from above it in that hex.
dives_through(Line, Counter) :-
    plume(Counter, Hex, _, Top), end_hex(Line, End, Hex), end_height(Line, End, High), High > Top, end_height(Line, _, Low), Low < Top.
