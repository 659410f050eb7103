% ask terrain

#defined asks_terrain/1.    % Location
#defined answer/2.          % Field, Value: each question's rules derive it

word(terrain; level; mines; known).

answer(terrain, Terrain) :- asks_terrain(loc(Hex, Floor)), terrain(Hex, Terrain), not rubbled_from(Hex, Floor).
answer(terrain, Rubble) :- asks_terrain(loc(Hex, Floor)), rubbled_from(Hex, Floor), terrain(Hex, Built), collapses(Built, Rubble).
answer(level, Level) :- asks_terrain(Location), elevation(Location, Level).

collapses(stone_building, stone_rubble; wooden_building, wooden_rubble).

word(anti_tank_mines; dummy_mines).
minefield(Counter, Location) :- counter(Counter, (mines; anti_tank_mines; dummy_mines), Location).

answer(mines, hidden) :- asks_terrain(Location), minefield(Counter, Location), counter_state(Counter, hidden).
answer(mines, known) :- asks_terrain(Location), minefield(Counter, Location), not counter_state(Counter, hidden).
answer(mines, none) :- asks_terrain(Location), not minefield(_, Location).
