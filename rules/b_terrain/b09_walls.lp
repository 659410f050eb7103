% B9: which hexsides count as a wall or hedge, and at what level they stand.

fence_kind(wall; hedge; bocage; cactus_hedge).
% stands_for(Kind, Plain): but for movement and its own clauses, it follows the rules of a plain wall or hedge.
stands_for((wall; bocage), wall; (hedge; cactus_hedge), hedge).
superseded(Side, cactus_hedge) :- superseded(Side, hedge), side_drawn(Side, cactus_hedge).

% counts_as(Purpose, Side, Kind), for los, tem or movement. Other clauses grant it too, one purpose at a time.
counts_as((los; tem), Side, Plain) :- side_drawn(Side, Kind), stands_for(Kind, Plain), not superseded(Side, Kind).
counts_as(movement, Side, Kind) :- side_drawn(Side, Kind), fence_kind(Kind), not superseded(Side, Kind).

% stands(Side, Level): the level that a wall or hedge stands on.
topic(stands, single).

fence(Side) :- side_drawn(Side, Kind), fence_kind(Kind).
fence(Side) :- counter(Counter, roadblock, _), counter_side(Counter, Side).
side_levels(Side, Low, High) :-
    fence(Side), borders(Lower, Side, Higher), base_level(Lower, Low), base_level(Higher, High), Low <= High, not deck_block(Side).

stands_says(map, Side, Level) :- side_levels(Side, Level, Level).

clause("B9.35", "A wall or hedge between two levels is on the lower one if lower ground shows between it and the crest. It gives no TEM or hull down status to a Location on another level.").

%! The wall or hedge on {Side} stands on the lower level, as lower ground shows between it and the crest.
stands_says("B9.35", Side, Low) :- side_levels(Side, Low, High), Low < High, low_ground_shows(Side).

clause("B9.6", "A wall or hedge that hugs a crest is a Hillside Wall or Hedge, and stands on the higher level.").

%! The wall or hedge on {Side} is a Hillside one, and stands on level {High}.
stands_says("B9.6", Side, High) :-
    side_levels(Side, Low, High), Low < High, side_drawn(Side, _), not low_ground_shows(Side).

fence_level(Side, Level) :- stands(Side, Level).
hillside(Side) :- stands(Side, High), side_levels(Side, Low, High), Low < High.

% breach((Purpose, Side), yes or no): whether a wall or hedge has a gap, for movement or for TEM.
topic(breach, single).

gap_clause(movement, "B9.4"; tem, "B9.3").

has_gap(Side) :- fence_gap(Side).
has_gap(Side) :- road_side(Side).

%! A wall or hedge has a gap where a road passes through it, as on {Side}.
breach_says(Clause, (Purpose, Side), yes) :- counts_as(Purpose, Side, _), has_gap(Side), gap_clause(Purpose, Clause).

% A dispute over a gap matters only where the rules for movement or TEM say so.
affects(breach, Subject, none) :- unsettled(breach, Subject).

% Holds for every wall and hedge. It puts the reason into the proof where a gap was in question.
gap_settled(Purpose, Side) :- counts_as(Purpose, Side, _), not breach((Purpose, Side), no).
gap_settled(Purpose, Side) :- breach((Purpose, Side), no).

% B9: walls and hedges as obstacles to LOS.

fence_called(Side, Kind) :- side_drawn(Side, Kind), fence_kind(Kind).
walled(Side) :- counts_as(los, Side, _).

% fence_name(Side, Name): what a ruling calls it.
fence_name(Side, Name) :- walled(Side), fence_called(Side, Name).
fence_name(Side, Kind) :- counts_as(los, Side, Kind), not fence_called(Side, _).

% The hexes and vertices of a walled hexside.
fence_hex(side(First, Second), (First; Second)) :- walled(side(First, Second)).
fence_end(Side, Vertex, Third) :- walled(Side), side_end(Side, Vertex, Third).

own_fence(Line, Side) :- fence_hex(Side, Hex), end_hex(Line, _, Hex).
spine_of(Line, End, Side, Vertex) :- fence_end(Side, Vertex, Hex), end_hex(Line, End, Hex).

clause("B9.1", "A wall or hedge is its artwork and its whole hexside, both vertices included, except for an obvious gap.").

unbroken(Side) :- fence_called(Side, Name), not fence_kind(Name).
line_in_gap(Line, Side) :-
    crosses_side(Line, Side), fence_gap(Side), road(Side, Surface), art_at(Line, Side, Surface), not unbroken(Side).

%! The line passes through the gap where the road crosses {Side}.
obstacle_says("B9.1", Line, Side, allowed) :- line_in_gap(Line, Side).

% across(Line, Side): the line passes it, other than lengthwise.
across(Line, Side) :- walled(Side), crosses_side(Line, Side), not line_in_gap(Line, Side).
%! B9.1: The line passes through {Vertex}, and a wall or hedge includes its vertices.
across(Line, Side) :-
    fence_end(Side, Vertex, _), through_vertex(Line, Vertex), not along_side(Line, Side), not spine_leads(Line, Vertex).
% Beside a vertex of an end's hex, a hexspine's artwork cannot be told from that of the hex's own sides.
%! B9.1: The line crosses the artwork of the wall or hedge on {Side}.
across(Line, Side) :-
    walled(Side), crosses_fence_art(Line, Side, Hex), between(Line, Hex), not spine_of(Line, _, Side, _),
    not crosses_side(Line, Side), not along_side(Line, Side), not near_vertex(Line, Side).

near_vertex(Line, Side) :- fence_end(Side, Vertex, _), through_vertex(Line, Vertex).
near_vertex(Line, Side) :- fence_end(Side, Vertex, _), end_point(Line, _, Vertex).

clause("B9.2", "A wall or hedge is a half-level obstacle, unless it is a side of the viewer's or the target's hex. Lengthwise, it is one only if it touches neither of those hexes, or if it touches one and two more meet it at its far end.").

% A line along a walled hexspine of an end hex: the hexspine's own rule decides what happens at its far vertex.
spine_leads(Line, Far) :-
    along_side(Line, Side), spine_of(Line, _, Side, Near), fence_end(Side, Far, _), Far != Near.
junction(Vertex) :- fence_end(First, Vertex, _), fence_end(Second, Vertex, _), fence_end(Third, Vertex, _), First < Second < Third.
shut_spine(Line, Side, Far) :-
    along_side(Line, Side), spine_of(Line, _, Side, Near), fence_end(Side, Far, _), Far != Near,
    through_vertex(Line, Far), junction(Far), not spine_of(Line, _, Side, Far).

% fence_between(Line, Side): it is an obstacle to this line, if high enough.
fence_between(Line, Side) :- across(Line, Side), not own_fence(Line, Side).
%! B9.2: The line runs along {Side}, which touches neither end's hex.
fence_between(Line, Side) :- walled(Side), along_side(Line, Side), not own_fence(Line, Side), not spine_of(Line, _, Side, _).
%! B9.2: The line runs along {Side} to {Far}, where all three hexsides have a wall or hedge.
fence_between(Line, Side) :- shut_spine(Line, Side, Far).

fence_too_high(Line, Side) :- fence_between(Line, Side), fence_level(Side, Level), top_height(Line, High), Level >= High.

%! The {Name} on {Side} is a half-level obstacle between the two, and neither is above it.
obstacle_says("B9.2", Line, (Side, Name), barred) :- fence_too_high(Line, Side), fence_name(Side, Name).

%! The {Name} on {Side} is a side of an end's own hex, so it does not block.
obstacle_says("B9.2", Line, Side, allowed) :- across(Line, Side), own_fence(Line, Side), fence_name(Side, Name).

%! [aside] The line runs along the {Name} on {Side}, which touches an end's hex and so does not block.
obstacle_says("B9.2", Line, Side, allowed) :-
    along_side(Line, Side), fence_name(Side, Name), not fence_between(Line, Side).

%! The line passes over the {Name} on {Side}, which is only a half-level obstacle.
obstacle_says("A6.21", Line, Side, allowed) :-
    fence_between(Line, Side), fence_name(Side, Name), not fence_too_high(Line, Side).

clause("B9.21", "An entrenched unit has no LOS over a wall or hedge of its own hex, on its level, to a Location that is neither adjacent nor higher.").

dug_in(Line, End, Level) :-
    line_end(Line, End, Unit), state(Unit, entrenched), line_range(Line, Range), Range > 1,
    end_height(Line, End, Level), top_height(Line, Level).
fence_in_front(Line, End, Side) :- enters_by(Line, End, Side), across(Line, Side).
fence_in_front(Line, End, Side) :- enters_by(Line, End, Vertex), fence_end(Side, Vertex, _).

%! {Unit} is entrenched behind the {Name} on {Side}, and the other end is neither adjacent nor higher.
obstacle_says("B9.21", Line, (Side, Name, End), barred) :-
    dug_in(Line, End, Level), line_end(Line, End, Unit), fence_in_front(Line, End, Side), fence_level(Side, Level),
    fence_name(Side, Name).

clause("B9.61", "A Hillside Wall or Hedge does not affect a LOS between different levels, except that of an entrenched unit.").

%! The {Name} on {Side} is on a hillside, so a LOS between different levels ignores it.
obstacle_says("B9.61", Line, (Side, Name), allowed) :-
    fence_too_high(Line, Side), hillside(Side), looks_down(Line, _, _, _), fence_name(Side, Name).

overrides(obstacle, "B9.61", "B9.2").
