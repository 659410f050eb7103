% D2.3: Vehicular Bypass Movement. The lanes are in a04_bypass.lp. A Spot in Bypass fixes the heading, which is "any".

vehicle_pose(along(Hex, Side, Vertex), bypass(Hex, Side), any, Gear, toward(Vertex, Gear)) :-
    driving, lane(Hex, Side, _, Vertex), gear(Gear).

opposite(along(Hex, Side, End), any, along(Hex, Side, Start), any) :- driving, lane(Hex, Side, Start, End), origin(Hex).

clause("D2.3", "A vehicle can Bypass woods or a building for twice the cost of the rest of the hex on each hexside, if there is room for the edge of a counter.").

% From a hex, the lane is the hexside straight ahead. From a lane, the way on is the hex ahead or either hexside beside it.
possible(loc(Left, 0), along(Hex, Side, End), Manner) :-
    lane_manner(Hex, Side, Manner), lane(Hex, Side, Start, End), side_end(Side, Start, Left), origin(Left).
possible(along(Left, Side, End), To, Manner) :- driving, lane(Left, Side, _, End), origin(Left), side_end(Side, End, Hex), way_in(Hex, To, Manner).
possible(along(Left, Last, Start), along(Hex, Side, End), Manner) :-
    lane(Left, Last, _, Start), origin(Left), lane(Hex, Side, Start, End), Side != Last, lane_manner(Hex, Side, Manner).
lane_manner(Hex, Side, terrain) :- driving, way_round(Hex, Side), not woods_track(Hex, Side).

drive(Step, Heading, any, go(Manner), 0) :-
    driving, bypasses(Step, _, _), Step = step(loc(Left, 0), _, Manner), passes(Step, Vertex), corner(Left, Heading, Vertex).

% leaves_lane(Step, Side, Hex, Heading): into a hex at the lane's end, heading away from that vertex.
lane_exit(step(along(Left, Side, Vertex), loc(Hex, 0), Manner), Side, Hex, Vertex) :-
    driving, step(step(along(Left, Side, Vertex), loc(Hex, 0), Manner)).
leaves_lane(Step, Side, Hex, (Corner + 3) \ 6) :- lane_exit(Step, Side, Hex, Vertex), corner(Hex, Corner, Vertex).
drive(Step, any, Heading, go(Manner), 0) :- leaves_lane(Step, Side, Hex, Heading), not borders(Hex, Side, _), Step = step(_, _, Manner).

clause("D2.33", "From Bypass a vehicle can enter the hex ahead, pay 1 MP to turn and Bypass either hexside ahead, or reverse. It cannot enter the obstacle that it is Bypassing.").

%! D2.33: Turning to the next hexside costs 1 MP.
drive(Step, any, any, go(Manner), 2) :- driving, bypasses(Step, _, _), Step = step(along(_, _, _), _, Manner).

% Having turned at its vertex, it can change gear and back into the hex across the hexside that it was on.
possible(along(Left, Side, End), loc(Hex, 0), terrain) :-
    driving, lane(Left, Side, _, End), origin(Left), borders(Left, Side, Hex), way_in(Hex, _, terrain).

%! D2.33: Turning at the vertex, then stopping and starting to reverse, costs 3 MP.
haul(Step, bypass(Left, Side), toward(Vertex, forward), loc(Hex, 0), to(Heading, reverse), go(terrain, reverse), reverse, 6) :-
    leaves_lane(Step, Side, Hex, Heading), borders(Hex, Side, Left), Step = step(along(Left, Side, Vertex), _, terrain).

%! D2.33: A vehicle joins a Bypass only along the hexside straight ahead, and leaves it only by the vertex that it is heading for. So it cannot reach {Side} in {Hex} in this step.
no_way(Number) :- driving, leg(Number, bypass(Hex, Side), _, _).
%! D2.33: From Bypass a vehicle can enter only the hex straight ahead or, in reverse, straight behind. {Place} is not that hex.
no_way(Number) :- driving, leg(Number, Place, _, _), Place = loc(Hex, 0), before(Number, bypass(Left, _)), Left != Hex.
%! D2.33: A vehicle cannot enter the obstacle that it is Bypassing. It must leave {Hex} and come back.
no_way(Number) :- driving, leg(Number, loc(Hex, 0), _, _), before(Number, bypass(Hex, _)).

%! The ground beside the obstacle in {Hex} is {Terrain}, at {Cost:halves} MP.
cot_says("D2.3", (loc(Hex, 0), bypass), Terrain, Cost) :- driving, verge_cost(Hex, Terrain, Cost).

%! Bypass doubles the cost of each hexside: {Cot:halves} MP more for {Side}.
cost_says("D2.3", Step, bypass, Cot) :-
    driving, bypasses(Step, Hex, Side), cot((loc(Hex, 0), bypass), Cot), not through_woods(Step).
%! Bypass doubles the cost of the climb too: 4 MP more.
cost_says("D2.3", Step, bypass(climb), 8) :- driving, bypasses(Step, _, _), uphill(Step).
%! Bypass doubles the cost of the abrupt slope too: {Cost:halves} MP more.
cost_says("D2.3", Step, bypass(abrupt), Cost) :- driving, bypasses(Step, _, _), abrupt_cost(Step, Cost).

% A counter's edge is about this thick, in hundredths of a hexside.
counter_edge(10).
% Above this, the difference between one drawing of a board and another does not matter.
ample_room(25).

%! The obstacle in {Hex} leaves no room for a counter's edge along {Side}.
entry_says("D2.3", Step, clearance, barred) :-
    driving, bypasses(Step, Hex, Side), clearance(Hex, Side, 0), not woods_track(Hex, Side).

%! assume: There is room for a counter's edge along {Side} in {Hex}. It is a close call on this artwork, so measure it on the board.
narrow(Hex, Side) :- clearance(Hex, Side, Gap), counter_edge(Edge), ample_room(Ample), Edge <= Gap < Ample, not sketch,
    not street(Side).

%! assume: There is no room for a counter's edge along {Side} in {Hex}. It is a close call on this artwork, so measure it on the board.
pinched(Hex, Side) :- clearance(Hex, Side, Gap), counter_edge(Edge), 0 < Gap < Edge, not sketch, not street(Side).

%! The obstacle in {Hex} leaves no room for a counter's edge along {Side}.
entry_says("D2.3", Step, clearance, barred) :- driving, bypasses(Step, Hex, Side), pinched(Hex, Side), not woods_track(Hex, Side).

%! [aside] There is room to Bypass along {Side}.
entry_says("D2.3", Step, clearance, allowed) :- driving, bypasses(Step, Hex, Side), narrow(Hex, Side).

clause("D2.31", "A vehicle can Bypass only woods and buildings: not in rubble, not along a hexside that another vehicle or wreck is on, and not across a hexside joined to a roadblock.").

bypass_clause("D2.31") :- driving.

%! {Other} is already in Bypass along {Side}.
entry_says("D2.31", Step, traffic, barred) :- driving, bypasses(Step, _, Side), bypassing(Other, Side), vehicle(Other), not mover(Other).

%! A wreck lies in Bypass along {Side}.
entry_says("D2.31", Step, traffic, barred) :- detail(_, lies_along, Side), driving, bypasses(Step, _, Side).

%! Hexside {Side} is joined to the roadblock on {Block}, so it cannot be Bypassed.
entry_says("D2.31", Step, roadblock(Vertex), barred) :-
    driving, bypasses(Step, _, Side), roadblock(Block), side_end(Block, Vertex, _), side_end(Side, Vertex, _),
    not deck_block(Block).

%! {Unit} cannot be in Bypass in {Hex}, which has no woods or building.
placement_says("D2.31", Unit, bypass, barred) :-
    placement_asked(Unit), bypassing(Unit, _), vehicle(Unit), in_hex(Unit, Hex), not woods_or_building(Hex).

%! {Unit} and {Other} cannot both be in Bypass along {Side}.
placement_says("D2.31", Unit, traffic, barred) :-
    placement_asked(Unit), vehicle(Unit), bypassing(Unit, Side), bypassing(Other, Side), vehicle(Other), Other != Unit.

parked(along(Hex, Side, Vertex), any) :- driver(Unit), bypassing(Unit, Side), in_hex(Unit, Hex), front(Unit, Vertex).

% front(Unit, Vertex): the front of a vehicle in Bypass.
front(Unit, Vertex) :- vehicle(Unit), bypassing(Unit, _), at_vertex(Unit, Vertex).
front(Unit, Vertex) :- vehicle(Unit), bypassing(Unit, _), faces(Unit, Vertex).

%! the front of {Unit} is at {Vertex}
unknown(facing(Unit), Vertex) :-
    driver(Unit), bypassing(Unit, Side), not at_vertex(Unit, _), not facing(Unit, _), not asks(advance), side_end(Side, Vertex, _).
