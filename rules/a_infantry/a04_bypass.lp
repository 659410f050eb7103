% A4.3: Infantry and Cavalry in Bypass, and the lanes that vehicles share with them.

% lane(Hex, Side, Start, End): one way along a side that the hex's obstacle leaves open, or that the player has named.
way_round(Hex, Side) :- mover(_), clearance(Hex, Side, Gap), Gap > 0, not tried(_, _).
way_round(Hex, Side) :- mover(_), woods_side(Hex, Side), not tried(_, _).
way_round(Hex, Side) :- tried(_, bypass(Hex, Side)).
way_round(Hex, Side) :- tried(bypass(Hex, Side), _).
way_round(Hex, Side) :- mover(Unit), bypassing(Unit, Side), in_hex(Unit, Hex).
skirted(Hex) :- way_round(Hex, _).
lane_end(Hex, Side, Vertex) :- way_round(Hex, Side), side_end(Side, Vertex, _).
lane(Hex, Side, Start, End) :- lane_end(Hex, Side, Start), lane_end(Hex, Side, End), Start != End.

% touches(Vertex, Hex)
touches(Vertex, Hex) :- lane(_, Side, _, Vertex), side_end(Side, Vertex, Hex).
touches(Vertex, Hex) :- lane(_, side(Hex, _), _, Vertex).
touches(Vertex, Hex) :- lane(_, side(_, Hex), _, Vertex).

% bypasses(Step, Hex, Side)
bypasses(step(From, along(Hex, Side, Vertex), Manner), Hex, Side) :- step(step(From, along(Hex, Side, Vertex), Manner)).

% A lane is joined at its start: from a hex that touches it there, or from a lane that ends there.
possible(loc(From, 0), along(Hex, Side, End), terrain) :-
    walking, lane(Hex, Side, Start, End), touches(Start, From), From != Hex, origin(From).
possible(along(From, Last, Start), along(Hex, Side, End), terrain) :-
    walking, lane(From, Last, _, Start), origin(From), lane(Hex, Side, Start, End), (From, Last) != (Hex, Side).
possible(along(From, Side, End), loc(Hex, 0), terrain) :-
    walking, lane(From, Side, _, End), origin(From), touches(End, Hex), area(Hex).

% passes(Step, Vertex): the step is taken at a vertex.
passes(step(along(Hex, Side, Vertex), To, Manner), Vertex) :- step(step(along(Hex, Side, Vertex), To, Manner)).
passes(Step, Start) :- bypasses(Step, Hex, Side), Step = step(_, along(_, _, End), _), lane(Hex, Side, Start, End).

clause("A4.3", "Unbroken Infantry can Bypass woods or a building along hexsides that it does not touch, unless the hex holds rubble, or an armed Known enemy that is not upstairs.").

bypass_clause("A4.3") :- walking.

%! {Hex} has no woods or building to Bypass.
entry_says(Clause, Step, bypass, barred) :- bypasses(Step, Hex, _), not woods_or_building(Hex), bypass_clause(Clause).

%! {Hex} holds rubble, so it cannot be Bypassed.
entry_says(Clause, Step, bypass, barred) :- bypasses(Step, Hex, _), holds_rubble(Hex), bypass_clause(Clause).
holds_rubble(Hex) :- rubble(Hex).
holds_rubble(Hex) :- rubbled_from(Hex, _).

%! The woods in {Hex} line a gully, so they cannot be Bypassed.
entry_says(Clause, Step, bypass, barred) :- gully_woods(Hex), bypasses(Step, Hex, _), bypass_clause(Clause).
gully_woods(Hex) :- terrain(Hex, gully), terrain(Hex, woods).

%! The obstacle in {Hex} touches hexside {Side}, so there is no way round on that side.
entry_says("A4.3", Step, clearance, barred) :- walking, bypasses(Step, Hex, Side), clearance(Hex, Side, 0), not woods_side(Hex, Side).

%! {Hex} holds an armed Known enemy unit, {Other}, so it cannot be Bypassed.
entry_says("A4.3", Step, enemy, barred) :-
    walking, bypasses(Step, Hex, _), foe(Other, loc(Hex, Floor)), known(Other), not helpless(Other), not no_threat(Other),
    not upstairs(Floor).
upstairs(Floor) :- foe(_, loc(_, Floor)), Floor = Floor + 0, Floor > 0.

%! Bypass cannot begin along {Side}, the hexside that is being crossed.
entry_says("A4.3", Step, across, barred) :-
    walking, bypasses(Step, Hex, Side), Step = step(loc(Left, _), _, _), borders(Left, Side, Hex).
word(across).

clause("B26.44", "Only a vehicle can Bypass along a hexside of a hex that holds wire, on either side of it.").

wired(Side, Hex) :- counter(_, wire, loc(Hex, 0)), borders(Hex, Side, _).
%! Hexside {Side} is part of {Hex}, which holds wire, so it cannot be Bypassed on foot.
entry_says("B26.44", Step, wire, barred) :- wired(Side, Hex), walking, bypasses(Step, _, Side).

%! Water covers hexside {Side}, so it cannot be Bypassed.
entry_says("A4.3", Step, water, barred) :- wet_side(Side, all), bypasses(Step, _, Side), not frozen_over.
%! There is no rule here for Bypass on the ice along {Side}.
not_covered(Step, "B21.6") :- wet_side(Side, _), bypasses(Step, _, Side), frozen_over.

%! {Unit} cannot be in Bypass in {Hex}, which has no woods or building.
placement_says("A4.3", Unit, bypass, barred) :-
    placement_asked(Unit), bypassing(Unit, _), not vehicle(Unit), in_hex(Unit, Hex), not woods_or_building(Hex).

%! {Unit} cannot be in Bypass along {Side}, which the obstacle touches.
placement_says("A4.3", Unit, bypass, barred) :-
    placement_asked(Unit), bypassing(Unit, Side), in_hex(Unit, Hex), clearance(Hex, Side, 0), not woods_side(Hex, Side).

%! {Unit} can be in Bypass only at ground level.
placement_says("A4.3", Unit, bypass, barred) :- placement_asked(Unit), bypassing(Unit, _), at(Unit, loc(_, Floor)), Floor != 0.

clause("A4.31", "Bypass costs what the rest of the hex would, for one or two adjoining hexsides, and double that for more. It is left at the vertex reached.").

% verge(Hex, Terrain): the ground beside the obstacle.
beside_obstacle(Hex, Terrain) :- skirted(Hex), terrain(Hex, Terrain), Terrain != woods, not building_terrain(Terrain).
verge(Hex, Terrain) :- beside_obstacle(Hex, Terrain).
verge(Hex, open_ground) :- skirted(Hex), not beside_obstacle(Hex, _).

verge_cost(Hex, Terrain, Cost) :-
    cot_asked((loc(Hex, 0), bypass)), verge(Hex, Terrain), moves_as(Class), entry_chart(_, Terrain, Class, Cost), Cost = Cost + 0.

%! Bypassing in {Hex} costs {Cost:halves} MF, as {Terrain}, for up to two hexsides.
cot_says("A4.31", (loc(Hex, 0), bypass), Terrain, Cost) :- walking, verge_cost(Hex, Terrain, Cost).

%! A wall that touches the obstacle closes the way round, as the extension does in {Hex}.
entry_says("A4.31", Step, extension, barred) :- climbs_extension(Step, _, Hex).

goes_on(Step) :- walking, bypasses(Step, Hex, _), Step = step(along(Hex, _, _), _, _).

%! [aside] The Bypass in {Hex} goes on along {Side}, and has been paid for.
cost_says("A4.31", Step, terrain, 0) :- goes_on(Step), bypasses(Step, Hex, Side).

overrides(cost, "A4.31", map).

% A Pose in Bypass is skirt(Vertex, Sides, Paid): the hexsides so far, up to 3, and what the Bypass itself cost.
bypass_paid(Step, 0) :- walking, bypasses(Step, _, _), not goes_on(Step), entry_barred(Step).
bypass_paid(Step, Paid) :-
    walking, bypasses(Step, _, _), not goes_on(Step), not entry_barred(Step),
    Paid = #sum { Cost, Key : cost_part(Step, Key, Cost), Key = (terrain; climb) }.
bypass_rate(Hex, Paid) :-
    walking, verge(Hex, Terrain), moves_as(Class), entry_chart(_, Terrain, Class, Paid), Paid = Paid + 0, not smoky(loc(Hex, 0)).
cot_asked((loc(Hex, 0), bypass)) :- walking, smoky(loc(Hex, 0)), skirted(Hex).
bypass_rate(Hex, Cot * Climb) :- walking, smoky(loc(Hex, 0)), cot((loc(Hex, 0), bypass), Cot), Climb = 1..2.
bypass_rate(Hex, 2 * Paid) :- walking, slope(_, Hex, Levels), Levels > 0, verge(Hex, Terrain), moves_as(Class), entry_chart(_, Terrain, Class, Paid).

pose(along(Hex, Side, Vertex), bypass(Hex, Side), skirt(Vertex, Sides, Paid)) :- lane(Hex, Side, _, Vertex), bypass_rate(Hex, Paid), Sides = 1..3.

stride(Step, Place, Pose, bypass(Hex, Side), skirt(End, 1, Paid), go(terrain, forward), 0) :-
    bypass_paid(Step, Paid), Step = step(From, along(Hex, Side, End), _), pose(From, Place, Pose), not through_woods(Step).

onward(Step, bypass(Hex, Last), skirt(Start, Sides, Paid), bypass(Hex, Side), End) :-
    goes_on(Step), Step = step(along(Hex, Last, Start), along(Hex, Side, End), _), pose(along(Hex, Last, Start), _, skirt(Start, Sides, Paid)).

stride(Step, Place, skirt(Start, Sides, Paid), Next, skirt(End, After, Paid), go(terrain, forward), 0) :-
    onward(Step, Place, skirt(Start, Sides, Paid), Next, End), (Sides, After) = (1, 2; 3, 3), not through_woods(Step).

%! A4.31: A third hexside doubles the cost of the Bypass: {Paid:halves} MF more.
stride(Step, Place, skirt(Start, 2, Paid), Next, skirt(End, 3, Paid), go(terrain, forward), Paid) :-
    onward(Step, Place, skirt(Start, 2, Paid), Next, End), not through_woods(Step).

start(bypass(Hex, Side), skirt(Vertex, Sides, Paid)) :-
    detail(Unit, skirting, (Sides, Paid)), mover(Unit), bypassing(Unit, Side), in_hex(Unit, Hex), at_vertex(Unit, Vertex).
% A unit that is stated to be in Bypass is taken to be on its first hexside, and with no vertex given may be at either.
start(bypass(Hex, Side), skirt(Vertex, 1, Paid)) :-
    walking, mover(Unit), bypassing(Unit, Side), in_hex(Unit, Hex), bypass_vertex(Unit, Vertex), not asks(advance),
    not woods_side(Hex, Side), not detail(Unit, skirting, _), Paid = #min { Rate : bypass_rate(Hex, Rate) }.
bypass_vertex(Unit, Vertex) :- at_vertex(Unit, Vertex), mover(Unit).
bypass_vertex(Unit, Vertex) :- walking, mover(Unit), bypassing(Unit, Side), not at_vertex(Unit, _), side_end(Side, Vertex, _).

%! A4.31: Bypass along {Side} in {Hex} must start from outside the obstacle, at ground level and at one end of that hexside.
no_way(Number) :- walking, leg(Number, bypass(Hex, Side), forward, _).
%! A4.31: Bypass is left only at the vertex that it has reached, and {Location} is not at that vertex.
no_way(Number) :- walking, leg(Number, Location, forward, _), Location = loc(_, _), before(Number, bypass(_, _)).

clause("A4.32", "Infantry cannot choose to end its move in Bypass.").

%! A4.32: Infantry cannot choose to end its move in Bypass: it must go on, or pay to enter the obstacle in {Hex}.
no_stop(bypass(Hex, Side)) :- moves_as(infantry), lane(Hex, Side, _, _).

%! {Unit} cannot stop in Bypass, so it cannot start there.
setup_says("A4.32", Unit, bypass, barred) :- setup_asked(Unit), infantry(Unit), bypassing(Unit, _).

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

% A4.3 leaves Bypass at a roadblock to B29.4, whose example prices this very move.
overrides(entry, "B29.4", "A4.31").
