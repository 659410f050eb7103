% The publisher's answers on buildings and rubble.

clause("Q&A on B23.741 (heat)", "The +1 within a Factory is not the building TEM that lets HEAT be fired at Personnel.").

%! B23.741: The fire stays within the Factory in {Hex}.
across_the_floor(Line) :- from_within(Line, _), end_hex(Line, target, Hex), hall(Hex).
%! A Factory's +1 is not the building TEM that lets HEAT be fired at Personnel.
permit_says("Q&A on B23.741 (heat)", Attempt, factory, barred) :-
    across_the_floor(Line), fires_heat(Attempt), blow(Attempt, Line), not incidental(Attempt),
    personnel(Unit) : at_unit(Attempt, Unit).

clause("Q&A on B23.9221 (afv)", "An AFV that drives into a Fortified Location Breaches that hexside, even if it bogs.").

%! Q&A on B23.9221 (afv): An AFV makes a Breach by driving into {Location}, whether or not it bogs.
rams_fort(Location) :- fortified(Location), now(during(rams(Location)), yes).

% By the Q&A on B24.1, the parts of a building that rubble has parted are still one for Control. A situation does not keep
% which building a ruin belonged to. beside_ruin(Hex, Ruin): ruins lead from the building in Hex to that one.
ruin_of_building(Hex) :- buried(Hex, Terrain), building_terrain(Terrain), rubble(Hex).
beside_ruin(Hex, Ruin) :- act(_, control), in_structure(Hex, Part), neighbor(Part, _, Ruin), ruin_of_building(Ruin).
beside_ruin(Hex, Next) :- beside_ruin(Hex, Ruin), neighbor(Ruin, _, Next), ruin_of_building(Next).
survey(Ruin) :- beside_ruin(_, Ruin).
%! {Other} may have been joined to {Hex} through the ruin in {Ruin}, and would then still be the same building.
not_covered(all, "B24.1") :-
    beside_ruin(Hex, Ruin), neighbor(Ruin, _, Other), building(Other), not in_structure(Hex, Other).

clause("Q&A on B24.5 (mines)", "When an AFV rubbles a house, the mines in it are eliminated.").

%! The rubble ends {Counter}.
next_says("Q&A on B24.5 (mines)", gone(Counter), yes) :-
    rammed_down(Hex, _), not floors(Hex, _), counter(Counter, (mines; anti_tank_mines), loc(Hex, _)).

clause("Q&A on B23.424 (unarmed)", "An unarmed unit cannot Scale.").

handles(unarmed, moving) :- asks(scale).
%! {Unit} is unarmed, so it cannot Scale.
scaling_says("Q&A on B23.424 (unarmed)", (Unit, Vertex), unit, barred) :- scaler(Unit, Vertex), state(Unit, unarmed).
