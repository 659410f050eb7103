% B9.4: crossing a wall or hedge.

clause("B9.4", "A wall or hedge adds 1 MF, after any doubling, unless crossed at a gap. A wall stops every vehicle that is not fully tracked; a hedge stops trucks.").

fence_chart(Kind, Class, Cost) :- fence_kind(Kind), chart_cost(Kind, Class, plus(Cost)).
fence_chart(Kind, Class, barred) :- fence_kind(Kind), chart_cost(Kind, Class, barred).

% Only a step over the middle of the hexside finds its gap. If the gap is disputed, the wall's rules are weighed too.
by_gap(Step, Side) :-
    meets_fence(Step, Side), breach((movement, Side), yes), not breach((movement, Side), no), not passes(Step, _).

% scales(Step, Side, Kind): the step goes over a wall or hedge.
scales(Step, Side, Kind) :- counts_as(movement, Side, Kind), meets_fence(Step, Side), not by_gap(Step, Side), gap_settled(movement, Side).
fence_cost(Step, Side, Kind, Cost) :- scales(Step, Side, Kind), moves_as(Class), fence_chart(Kind, Class, Cost).

%! The {Kind} on {Side} has a gap, which is crossed free.
cost_says("B9.4", Step, fence, 0) :- by_gap(Step, Side), counts_as(movement, Side, Kind), breach((movement, Side), yes).

%! Crossing a {Kind}, as on {Side}, adds 1 MF.
cost_says("B9.4", Step, fence, Cost) :- walking, fence_cost(Step, Side, Kind, Cost), Kind = (wall; hedge).

%! Crossing the {Kind} on {Side} adds {Cost:halves} MP.
cost_says("B9.4", Step, fence, Cost) :- driving, fence_cost(Step, Side, Kind, Cost), Cost != barred.

%! A fully tracked vehicle can cross a {Kind}.
entry_says("B9.4", Step, fence, allowed) :- moves_as(fully_tracked), scales(Step, _, Kind), Kind != bocage.

%! {Unit} can cross a hedge, with a Bog Check.
entry_says("B9.4", Step, fence, allowed) :- driver(Unit), moves_as((halftrack; armored_car)), scales(Step, _, (hedge; cactus_hedge)).

%! {Unit} cannot cross the {Kind} on {Side}.
entry_says("B9.4", Step, fence, barred) :- driver(Unit), fence_cost(Step, Side, Kind, barred), Kind != bocage.

%! Crossing the hedge on {Side} calls for a Bog Check.
bogging_says("D8.2", Step, yes) :- scales(Step, Side, (hedge; cactus_hedge)), moves_as((halftrack; armored_car)).

clause("A12.33", "A Fortification may start hidden, until an enemy sees it. While a roadblock stays hidden, Infantry and Cavalry cross it free.").

% An enemy beside it would see it, so it stays hidden only from its own side's point of view.
owner_camp(Counter, axis) :- counter_nation(Counter, Nation), axis_nation(Nation).
owner_camp(Counter, allies) :- counter_nation(Counter, Nation), not axis_nation(Nation).
found_by_mover(Counter) :- owner_camp(Counter, Camp), mover(Unit), camp(Unit, Other), opposed(Camp, Other).

%! assume: The hidden roadblock on {Side} is the mover's own, and no enemy can see it.
stays_hidden(Side) :- counter(Counter, roadblock, _), counter_state(Counter, hidden), counter_side(Counter, Side), not found_by_mover(Counter).

%! The roadblock on {Side} stays hidden, so it is crossed free.
cost_says("A12.33", Step, fence, 0) :- walking, stays_hidden(Side), scales(Step, Side, _), not side_drawn(Side, _).
cost_says("A12.33", Step, fence, 0) :- walking, stays_hidden(Side), scales(Step, Side, _), fence_gap(Side).
%! The extension of the roadblock on {Side} stays hidden, so it is crossed free.
cost_says("A12.33", Step, extension, 0) :- stays_hidden(Side), climbs_extension(Step, Side, _).

overrides(cost, "A12.33", ("B9.4"; "B29.4"; "B.2")).

clause("B.2", "The Cost of Terrain includes that of any Artificial Terrain, which B.9 says a roadblock is, and all of it doubles uphill.").

%! The roadblock on {Side} is Artificial Terrain, so uphill its 1 MF doubles too.
cost_says("B.2", Step, fence, 4) :- walking, uphill(Step), roadblock(Side), scales(Step, Side, _).
