interpretation(
    "vehicle-bypass-in-woods",
    "A vehicle that Bypasses a building through woods spends all its MP, starting aside, and takes a Bog Check.",
    "D2.38 allows the position but gives no cost. D2.3 doubles the cost of the hex's other terrain, and woods cost at least half the allotment."
).

lane_manner(Hex, Side, all) :- driving, way_round(Hex, Side), woods_track(Hex, Side).

% The allotment itself is charged in d02_vehicle_movement.lp.
%! Bypass doubles the cost of the woods in {Location}, which takes all the MP of {Unit}, starting aside.
cot_says("D2.3", (Location, woods), woods, 0) :- driver(Unit), woods_track(Hex, _), Location = loc(Hex, 0), cot_asked((Location, woods)).
