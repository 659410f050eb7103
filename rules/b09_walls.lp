% B9: which hexsides count as a wall or hedge, and at what level they stand.

fence_kind(wall; hedge).

% counts_as(Purpose, Side, Kind), for los, tem or movement. Other clauses grant it too, one purpose at a time.
counts_as((los; tem; movement), Side, Kind) :- side_drawn(Side, Kind), fence_kind(Kind), not superseded(Side, Kind).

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
