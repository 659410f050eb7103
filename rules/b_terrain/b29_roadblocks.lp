% B29: roadblocks. Each of B29.2, B29.3 and B29.4 makes one a wall for its own purpose, and B9 then applies by itself.
% Where these clauses and B9 or D2 disagree and the rulebook does not settle it, our reading is in interpretations/.

clause("B29.1", "A roadblock is set up before play, in a road or runway Location, pointing at the road or runway hexside that it obstructs.").

%! B29.1: The roadblock counter in {Location} obstructs hexside {Side}.
roadblock(Side) :- counter(Counter, roadblock, Location), counter_side(Counter, Side).

% roadblock_site(Counter, Location, Side): a roadblock whose place is in question.
roadblock_site(Counter, Location, Side) :-
    placement_asked(Counter), counter(Counter, roadblock, Location), counter_side(Counter, Side).

%! {Location} has a road or runway, so it can hold a roadblock.
placement_says("B29.1", Counter, terrain, allowed) :-
    roadblock_site(Counter, Location, Side), on_its_road(Location, Side).
on_its_road(loc(Hex, 0), Side) :- roadblock_site(_, loc(Hex, 0), Side), road_side(Side).
on_its_road(Location, Side) :- roadblock_site(_, Location, Side), deckway(Side, _, Location), roadway(Side, yes).

%! No road or runway leads from {Location} across hexside {Side}, so a roadblock cannot obstruct it.
placement_says("B29.1", Counter, road, barred) :- roadblock_site(Counter, Location, Side), not on_its_road(Location, Side).

%! A roadblock can be set up only before play begins.
setup_says("B29.1", Counter, timing, barred) :- roadblock_site(Counter, _, _), during_play.

clause("B29.2", "A roadblock is a stone wall on its hexside, and runs straight on to the centre dot of Accessible woods or a building at either end. All of it is a half-level obstacle.").

%! B29.2: The roadblock on {Side} counts as a stone wall, and so as a half-level obstacle.
counts_as(los, Side, wall) :- roadblock(Side).

fence_called(Side, roadblock) :- roadblock(Side).

% A hedge on the same hexside adds nothing to a wall.
superseded(Side, hedge) :- roadblock(Side).

% abuts(Side, Vertex, Hex): the roadblock ends at woods or a building.
abuts(Side, Vertex, Hex) :- roadblock(Side), side_end(Side, Vertex, Hex), woods_or_building(Hex), not deck_block(Side).

% Infantry can advance into woods or a building from next door, unless a cliff is in the way.
cut_off(Side, Hex, From) :-
    abuts(Side, _, Hex), borders(From, Side, _), borders(Hex, Between, From), side_drawn(Between, cliff).
accessible(Side, Hex) :- abuts(Side, _, Hex), not cut_off(Side, Hex, _).

%! B29.2: The roadblock on {Side} extends from its end to the centre dot of {Hex}, which is Accessible woods or a building.
extension(Side, Vertex, Hex) :- abuts(Side, Vertex, Hex), accessible(Side, Hex).

extension_level(Side, Hex, Level) :- extension(Side, _, Hex), fence_level(Side, Level), base_level(Hex, Level).

meets_extension(Line, Side, Hex) :- extension(Side, Vertex, Hex), crosses_spoke(Line, Hex, Vertex).
meets_extension(Line, Side, Hex) :- extension(Side, _, Hex), through_dot(Line, Hex).

%! The line crosses the roadblock's extension in {Hex}, a half-level obstacle, and neither end is above it.
obstacle_says("B29.2", Line, (Hex, roadblock_extension), barred) :-
    meets_extension(Line, Side, Hex), extension_level(Side, Hex, Level), top_height(Line, High), Level >= High.

%! The line passes over the roadblock's extension in {Hex}, which is only a half-level obstacle.
obstacle_says("A6.21", Line, (Hex, roadblock_extension), allowed) :-
    meets_extension(Line, Side, Hex), extension_level(Side, Hex, Level), top_height(Line, High), Level < High.

clause("B29.3", "A roadblock and its extension give TEM exactly as a wall does, except that the extension gives none against Indirect Fire.").

%! B29.3: The roadblock on {Side} has the TEM of a wall.
counts_as(tem, Side, wall) :- roadblock(Side).

%! The roadblock on {Side} has no gap, so it covers a moving unit too.
breach_says("B29.3", (tem, Side), no) :- roadblock(Side).

% by_extension(Line, Side, Vertex, Hex): the line is drawn to a unit in Bypass in the hex of an extension.
by_extension(Line, Side, Vertex, Hex) :-
    extension(Side, Vertex, Hex), direct(Line, Unit), in_hex(Unit, Hex), bypassing(Unit, _),
    end_point(Line, target, vertex(_, _, _)).

% half(Hex, Vertex, Neighbor, Flank): of the hex's six neighbours, three lie on the side of each of the roadblock's hexes.
half(Hex, Vertex, Neighbor, Flank) :-
    extension(_, Vertex, Hex), aimed(Line), end_point(Line, target, Vertex), corner(Hex, Corner, Vertex),
    (First, Turn) = (Corner, 5; Corner + 1, 1), Count = 0..2,
    neighbor(Hex, First \ 6, Flank), neighbor(Hex, (First + Count * Turn) \ 6, Neighbor).

% fired_from(Line, Flank): a line that ends at the roadblock's vertex comes from this side of it.
fired_from(Line, Flank) :- by_extension(Line, Side, _, _), arrives_by(Line, target, Flank), borders(Flank, Side, _).
fired_from(Line, Flank) :-
    by_extension(Line, _, Vertex, Hex), half(Hex, Vertex, Neighbor, Flank), borders(Hex, Between, Neighbor),
    skirts_or_enters(Line, Between).

shielded(Line, Side, Hex) :- by_extension(Line, Side, Vertex, Hex), crosses_spoke(Line, Hex, Vertex).
shielded(Line, Side, Hex) :- by_extension(Line, Side, Vertex, Hex), through_vertex(Line, Vertex), not along_side(Line, Side).
shielded(Line, Side, Hex) :-
    by_extension(Line, Side, Vertex, Hex), end_point(Line, target, Vertex), fired_from(Line, Flank),
    direct(Line, Unit), bypassing(Unit, Lane), not borders(Hex, Lane, Flank).

% The target is at the same vertex but in one of the roadblock's own hexes, and the line comes through the extension's.
shielded(Line, Side, Hex) :-
    extension(Side, Vertex, Hex), direct(Line, Unit), end_point(Line, target, Vertex), arrives_by(Line, target, Hex),
    in_hex(Unit, Near), borders(Near, Side, Far), half(Hex, Vertex, Neighbor, Far), borders(Hex, Between, Neighbor),
    crosses_side(Line, Between).

%! The extension in {Hex} lies between the firer and the target.
behind_says("B29.3", (Line, Side), yes) :- shielded(Line, Side, Hex).

%! The target is not on the far side of the extension in {Hex} from the firer.
behind_says("B29.3", (Line, Side), no) :- by_extension(Line, Side, _, Hex), not shielded(Line, Side, Hex).

%! The firer is in Bypass at the end of the roadblock on {Side}, on the same side of it as the target.
behind_says("B29.3", (Line, Side), no) :-
    extension(Side, Vertex, Hex), direct(Line, Unit), firer(Line, Firer), in_hex(Firer, Hex), end_point(Line, viewer, Vertex),
    bypassing(Firer, Lane), borders(Hex, Lane, Flank), in_hex(Unit, Flank).

%! The roadblock's extension in {Hex} gives no TEM against Indirect Fire.
cover_says("B29.3", Shot, extension, none) :- extension(_, _, Hex), indirect(Shot, Unit), in_hex(Unit, Hex).

clause("B29.4", "No vehicle can cross a roadblock's hexside or either of its vertices. Infantry and Cavalry cross it as a wall. Between two levels it stands on the higher, as a Hillside Wall.").

%! B29.4: The roadblock on {Side} is crossed as a wall.
counts_as(movement, Side, wall) :- roadblock(Side).

%! The roadblock on {Side} has no gap for the road.
breach_says("B29.4", (movement, Side), no) :- roadblock(Side).

%! The roadblock's hexside, {Side}, is closed to every vehicle.
entry_says("B29.4", Step, fence, barred) :- driving, roadblock(Side), meets_fence(Step, Side).

overrides(entry, "B29.4", "B9.4").

%! The roadblock on {Side} includes its vertices, so no vehicle can pass through {Vertex}.
entry_says("B29.4", Step, roadblock(Vertex), barred) :- driving, roadblock(Side), side_end(Side, Vertex, _), passes(Step, Vertex), not deck_block(Side).

%! {Unit} cannot straddle {Side} in Bypass, as the roadblock closes that hexside to vehicles.
placement_says("B29.4", Unit, roadblock, barred) :- placement_asked(Unit), vehicle(Unit), bypassing(Unit, Side), roadblock(Side), not deck_block(Side).

%! A vehicle can Bypass up to the roadblock's vertex, {Vertex}, though not through it.
entry_says("B29.4", Step, roadblock(Vertex), allowed) :-
    driving, roadblock(Side), side_end(Side, Vertex, _), step(Step), Step = step(_, along(_, _, Vertex), _), not deck_block(Side).

% flank(Spot, Side, Hex): on which side of the roadblock and its extension a mover is.
flank(Spot, Side, Hex) :- extension(Side, _, _), borders(Hex, Side, _), spot_hex(Spot, Hex).
flank(along(Hex, Lane, End), Side, Flank) :-
    extension(Side, _, Hex), borders(Flank, Side, _), borders(Hex, Lane, Flank), lane(Hex, Lane, _, End).

climbs_extension(Step, Side, Hex) :-
    walking, extension(Side, Vertex, Hex), passes(Step, Vertex), Step = step(From, To, _),
    flank(From, Side, One), flank(To, Side, Other), One != Other, not crosses(Step, _, Side, _).

%! Infantry and Cavalry in Bypass can cross the extension in {Hex}, as they would a wall.
entry_says("B29.4", Step, extension, allowed) :- climbs_extension(Step, _, Hex).

%! Crossing the extension in {Hex} adds 1 MF.
cost_says("B29.4", Step, extension, 2) :- climbs_extension(Step, _, Hex).

%! The roadblock on {Side} is between two levels, so it stands on level {High}, as a Hillside Wall.
stands_says("B29.4", Side, High) :- roadblock(Side), side_levels(Side, Low, High), Low < High.
