% Chapter B's ground rules: what terrain a hex counts as, and which Locations it has.

% ground((Hex, Drawn), Terrain): what the terrain drawn in a hex counts as.
topic(ground, single).

ground_says(map, (Hex, Drawn), Drawn) :- drawn(Hex, Drawn).

terrain(Hex, Terrain) :- ground((Hex, _), Terrain).

%! assume: The few trees in {Hex} do not make it an orchard, so it is Open Ground.
terrain(Hex, open_ground) :- stray_trees(Hex), drawn(Hex, open_ground).

building_terrain(stone_building; wooden_building).
rubble_terrain(stone_rubble; wooden_rubble).

building(Hex) :- terrain(Hex, Terrain), building_terrain(Terrain).
rubble(Hex) :- terrain(Hex, Terrain), rubble_terrain(Terrain).
woods_or_building(Hex) :- terrain(Hex, woods).
woods_or_building(Hex) :- building(Hex).

% The month that the seasons go by.
season(Month) :- month(Month).
%! assume: No month is stated, so it is July.
season(7) :- not month(_).

clause("A2.8", "A hex is one Location, and has more for each upper floor, bridge or pillbox in it.").

location(loc(Hex, 0)) :- area(Hex).
location(loc(Hex, 1..Count)) :- floors(Hex, Count).
location(loc(Hex, Floor)) :- rubbled_from(Hex, Floor).

% elevation(Location, Level): in whole levels above level 0.
elevation(loc(Hex, Floor), Level + Floor) :- location(loc(Hex, Floor)), base_level(Hex, Level).

mentioned(Location) :- named(Location).
mentioned(Location) :- placement_asked(Piece), piece_at(Piece, Location).

%! A2.8: There is no Location {Location}.
no_location(Location) :- mentioned(Location), not location(Location).
