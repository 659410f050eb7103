interpretation(
    "road-rate-behind-a-roadblock",
    "Infantry that crosses a roadblock can pay the road rate for the hex beyond.",
    "B9.4 adds a wall to the cost of the terrain, and does not mention roads. The hexside is still a road hexside, where A4.132 gives the choice, and B3.43 does not list a roadblock among the things that cancel a road."
).

% A4.132 allows it too. Allowed again here, it puts this name in the ruling.
entry_says("road-rate-behind-a-roadblock", Step, road, allowed) :- road_behind_block(Step, _, _).
