% Chapter B's ground rules for LOS: continuous slopes and Inherent Terrain.

clause("B.5", "Where the ground falls one level in each hex along a LOS, the rules for one level apply, except to walls, hedges, AFV and wrecks.").

steady_fall(Line, High) :-
    looks_down(Line, _, High, Low), line_range(Line, High - Low),
    end_location(Line, viewer, loc(_, 0)), end_location(Line, target, loc(_, 0)).
on_slope(Line, Hex, Out, High - Out) :-
    steady_fall(Line, High), ahead(Line, Hex, Out, _), base_level(Hex, High - Out), not meets(Line, Hex, touched).
slope_broken(Line) :- steady_fall(Line, _), meets(Line, Hex, entered), not on_slope(Line, Hex, _, _).
slope_broken(Line) :- steady_fall(Line, _), ahead(Line, Hex, Out, _), meets(Line, Hex, skirted), not on_slope(Line, _, Out, _).

%! B.5: The line follows a continuous slope, which counts as one level.
slope_level(Line, Hex, Level) :- on_slope(Line, Hex, _, Level), between(Line, Hex), not slope_broken(Line).

clause("B.6", "Inherent Terrain, such as an orchard, rubble or a wreck, fills its hex out to the hexsides and vertices.").

% fills(Line, Hex): whatever fills this hex is on the line.
fills(Line, Hex) :- between(Line, Hex), meets(Line, Hex, entered).
%! B.6: The line runs along a side of {Hex}, and Inherent Terrain includes its hexsides.
fills(Line, Hex) :- between(Line, Hex), meets(Line, Hex, skirted).
%! B.6: The line meets a vertex of {Hex}, and Inherent Terrain includes its vertices.
fills(Line, Hex) :- between(Line, Hex), meets(Line, Hex, touched).
