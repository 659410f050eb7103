% The Terrain Chart and the Railroad Movement Costs Chart, as figures. Each terrain's own file says which clause applies them.
%
% Costs are in half points: 2 is one MF or MP. A cell may also be:
%   plus(N)    N more than the cost of the hex's other terrain
%   all, half, third, quarter    that share of the allotment. half_plus is half, and the other terrain too
%   barred     it cannot enter, except by a road, a path or Bypass where its section allows one
%   minimum    only by a Minimum Move

word(infantry; wagon; motorcycle; half; third; quarter; half_plus; minimum; road; hill; hill_road; blaze; sewer; foxhole).
word(rail_cars; track; embanked_track; elevated_track; sunken_track; graveyard_road; woods_trail; tower; wire; trench).

%         terrain            Infantry Cavalry  wagon    motorcycle armored car tracked  halftrack truck
chart_row(open_ground,       2,       2,       2,       6,       6,       2,        2,       8;
          shellholes,        2,       4,       4,       plus(4), plus(4), plus(0),  plus(0), plus(8);
          road,              2,       2,       2,       1,       1,       1,        1,       1;
          sunken_road,       4,       4,       barred,  barred,  barred,  barred,   barred,  barred;
          elevated_road,     4,       4,       barred,  12,      barred,  10,       10,      barred;
          runway,            2,       2,       2,       6,       6,       2,        2,       8;
          sewer,             all,     barred,  barred,  barred,  barred,  barred,   barred,  barred;
          wall,              plus(2), plus(2), barred,  barred,  barred,  plus(2),  barred,  barred;
          hedge,             plus(2), plus(2), barred,  barred,  plus(6), plus(2),  plus(4), barred;
          bocage,            plus(4), barred,  barred,  barred,  barred,  half_plus, barred, barred;
          cactus_hedge,      minimum, barred,  barred,  barred,  plus(6), plus(2),  plus(4), barred;
          brush,             4,       4,       4,       8,       8,       4,        4,       12;
          vineyard,          4,       4,       4,       8,       8,       4,        4,       12;
          woods,             4,       8,       all,     barred,  all,     half,     all,     all;
          woods_trail,       3,       6,       barred,  barred,  barred,  half,     barred,  barred;
          path,              2,       4,       barred,  barred,  barred,  barred,   barred,  barred;
          forest,            4,       8,       barred,  barred,  barred,  barred,   barred,  barred;
          pine_woods,        3,       6,       all,     barred,  all,     half,     all,     all;
          light_woods,       4,       8,       all,     barred,  all,     third,    third,   all;
          orchard,           2,       2,       2,       6,       6,       2,        2,       8;
          cactus_patch,      6,       6,       6,       18,      18,      6,        6,       24;
          olive_grove,       4,       4,       4,       12,      12,      4,        4,       16;
          grain,             3,       3,       3,       8,       8,       2,        2,       10;
          marsh,             all,     all,     barred,  barred,  barred,  barred,   barred,  barred;
          mudflat,           4,       4,       barred,  barred,  barred,  barred,   barred,  barred;
          crag,              4,       8,       barred,  barred,  barred,  barred,   barred,  barred;
          graveyard,         2,       4,       barred,  8,       barred,  half,     barred,  barred;
          graveyard_road,    2,       4,       2,       2,       2,       2,        2,       2;
          gully,             4,       4,       all,     plus(8), plus(8), plus(4),  plus(6), plus(12);
          shallow_stream,    6,       6,       all,     plus(8), plus(8), plus(4),  plus(6), plus(12);
          deep_stream,       8,       8,       all,     barred,  plus(8), plus(4),  plus(6), plus(12);
          fordable_river,    all,     all,     all,     barred,  barred,  barred,   barred,  barred;
          wooden_building,   4,       barred,  barred,  barred,  barred,  half,     barred,  barred;
          stone_building,    4,       barred,  barred,  barred,  barred,  half,     barred,  barred;
          lumberyard,        4,       barred,  barred,  barred,  barred,  barred,   barred,  barred;
          wooden_rubble,     6,       barred,  barred,  barred,  barred,  half,     barred,  barred;
          stone_rubble,      6,       barred,  barred,  barred,  barred,  half,     barred,  barred;
          blaze,             barred,  barred,  barred,  barred,  barred,  barred,   barred,  barred;
          wire,              plus(0), barred,  barred,  barred,  plus(8), plus(4),  plus(8), plus(8);
          foxhole,           plus(0), plus(2), plus(2), plus(4), plus(4), plus(0),  plus(0), plus(8);
          trench,            plus(0), plus(2), barred,  barred,  barred,  plus(0),  barred,  barred;
          roadblock,         plus(2), plus(2), barred,  barred,  barred,  barred,   barred,  barred;
          tower,             plus(2), barred,  barred,  barred,  barred,  half,     barred,  barred;
          debris,            4,       barred,  barred,  barred,  barred,  quarter,  barred,  barred;
          rail_cars,         4,       barred,  barred,  barred,  barred,  barred,   barred,  barred;
% A railroad along its track, whatever its level; and then each kind from the side.
          track,             2,       2,       4,       4,       6,       4,        4,       10;
          railroad,          plus(0), plus(2), plus(2), plus(2), plus(4), plus(2),  plus(2), plus(10);
          embanked_track,    plus(0), plus(2), plus(2), plus(4), plus(6), plus(4),  plus(4), plus(12);
          elevated_track,    plus(0), plus(2), plus(2), barred,  barred,  plus(10), plus(10), barred;
          sunken_track,      plus(2), plus(4), barred,  barred,  barred,  barred,   barred,  barred).

% chart_cost(Terrain, Class, Cell)
chart_cost(Terrain, wagon, Cell) :- unit(_, (wagon; sledge)), chart_row(Terrain, _, _, Cell, _, _, _, _, _).
chart_cost(Terrain, motorcycle, Cell) :- unit(_, motorcycle), chart_row(Terrain, _, _, _, Cell, _, _, _, _).
chart_cost(Terrain, infantry, Cell) :- chart_row(Terrain, Cell, _, _, _, _, _, _, _).
chart_cost(Terrain, cavalry, Cell) :- chart_row(Terrain, _, Cell, _, _, _, _, _, _).
chart_cost(Terrain, armored_car, Cell) :- chart_row(Terrain, _, _, _, _, Cell, _, _, _).
chart_cost(Terrain, fully_tracked, Cell) :- chart_row(Terrain, _, _, _, _, _, Cell, _, _).
chart_cost(Terrain, halftrack, Cell) :- chart_row(Terrain, _, _, _, _, _, _, Cell, _).
chart_cost(Terrain, truck, Cell) :- chart_row(Terrain, _, _, _, _, _, _, _, Cell).

% chart_bog(Terrain, Class): entering it, or turning in it, calls for a Bog Check. So does any share of the MP allotment.
chart_bog((vineyard; wire), (armored_car; fully_tracked; halftrack; truck)).
chart_bog(hedge, (armored_car; halftrack); cactus_hedge, (armored_car; halftrack)).
chart_bog((bocage; trench), fully_tracked; elevated_track, (fully_tracked; halftrack)).

% chart_tem(Terrain, Direct, Indirect)
chart_tem((open_ground; brush; vineyard; orchard; grain; marsh; mudflat; sunken_road; elevated_road; railroad), 0, 0).
chart_tem((shellholes; cactus_patch; olive_grove; crag; graveyard; debris), 1, 1).
chart_tem((woods; pine_woods; light_woods), 1, -1; forest, 2, -1; runway, -1, -1).
chart_tem((wall; bocage; roadblock), 2, 1; (hedge; cactus_hedge), 1, 0).
chart_tem((wooden_building; wooden_rubble; lumberyard; rail_cars), 2, 2; (stone_building; stone_rubble), 3, 3).

% chart_fire(Terrain, Kindle, Spread)
chart_fire((brush; vineyard), 9, 6; (woods; forest; pine_woods; light_woods), 9, 7; grain, 10, 6).
chart_fire((orchard; olive_grove), 11, 9; cactus_patch, 12, 10).
chart_fire((wooden_building; wooden_rubble; lumberyard), 7, 8; (stone_building; stone_rubble; rail_cars), 8, 9).
