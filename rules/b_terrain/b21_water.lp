% B21: rivers and other Water Obstacles. Their banks are crests, so LOS goes by the levels of the ground.

word(water; shallow_water; river; shallow_river; canal; ocean; swimming; wading).

deep_water(water; river; canal; ocean).
sight_ruled(water; shallow_water; river; shallow_river; canal; ocean).

clause("B21.3", "A Water Obstacle is Open Ground for TEM.").

bare(water; river; canal).
tem_chart("B21.3", (water; shallow_water; river; shallow_river; canal; ocean), 0).

% On a board, water may cover only a corner of a hex. It is a Water Obstacle if it has sunk the hex (B21.2).
shore(Hex) :- terrain(Hex, Water), deep_water(Water), terrain(Hex, Other), not deep_water(Other).
water_hex(Hex, Water) :- terrain(Hex, Water), deep_water(Water), not shore(Hex), sketch.
water_hex(Hex, Water) :- terrain(Hex, Water), deep_water(Water), not shore(Hex), base_level(Hex, Level), Level < 0.

clause("B21.2", "A Water Obstacle lies one level below the ground around it, and its banks are crests.").

%! The water in {Hex} lies at level {Level}, below its banks.
obstacle_says("B21.2", Line, (Hex, water), allowed) :- water_hex(Hex, _), end_location(Line, _, loc(Hex, 0)), base_level(Hex, Level), Level < 0.

clause("B21.4", "Deep water can be entered only on a bridge, by boat, by an amphibian or by swimming.").

%! assume: The water in {Hex} is too deep to ford, as it is unless an SSR says otherwise (B21.122).
unfordable(Hex) :- water_hex(Hex, _), not frozen_over, not variety(Hex, fordable_river).

clause("B21.122", "A river is deep, unless a special rule makes it fordable or flooded.").
%! B21.122: Nothing makes the water in {Hex} fordable or flooded, so it is deep.
unfordable(Hex) :- unfordable(Hex).
frozen_over :- condition((ice; extreme_winter)).
word(ice; extreme_winter).

%! {Hex} is a Water Obstacle, which takes a bridge, a boat, an amphibian or swimming.
entry_says("B21.4", Step, water, barred) :- unfordable(Hex), arrives(Step, loc(Hex, 0)).

clause("B21.13", "A pond that covers no centre dot leaves its hexes dry, but a hexside that is all water is a Water Obstacle.").

pond_crossing(Step, Side) :-
    wet_side(Side, all), crosses(Step, Left, Side, Entered), not water_hex(Left, _), not water_hex(Entered, _), not passes(Step, _).
%! Hexside {Side} is all water, so it takes a boat, an amphibian or swimming.
entry_says("B21.13", Step, water, barred) :- pond_crossing(Step, Side), not frozen_over.
%! The pond on {Side} is frozen, and there is no rule here for ice.
not_covered(Step, "B21.6") :- pond_crossing(Step, Side), frozen_over.

afloat(Unit) :- state(Unit, (swimming; wading)).

%! {Unit} cannot be in the Water Obstacle in {Hex}, unless it is swimming.
placement_says("B21.4", Unit, water, barred) :-
    placement_asked(Unit), at(Unit, loc(Hex, 0)), unfordable(Hex), unit(Unit, Kind), ruled_kind(Kind), not afloat(Unit).

clause("B21.5", "A Water Obstacle can hold no Fortification.").

%! {Hex} is a Water Obstacle, so it cannot hold {Counter}.
placement_says("B21.5", Counter, water, barred) :-
    placement_asked(Counter), counter(Counter, (roadblock; pillbox; mines; anti_tank_mines; foxhole), loc(Hex, 0)),
    unfordable(Hex).

%! {Unit} starts in the water in {Hex}, and there is no rule here for swimming or boats.
not_covered(all, "E6") :- mover(Unit), at(Unit, loc(Hex, 0)), water_hex(Hex, _), not fording(Unit), not waterborne(Unit).
