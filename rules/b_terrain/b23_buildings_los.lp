% B23: buildings as obstacles, and LOS inside them.

word(floor).

building_art(Line, patch(Hex, Art, Floors, Level), Hex, Kind, Base, Floors) :-
    art(Line, patch(Hex, Art, Floors, Level), Hex, Kind, Base), building_terrain(Kind), not rubbled_from(Hex, _),
    not factory(Hex, _), not steeple_top(loc(Hex, _)).

clause("B23.21", "A building with no upper floor is an obstacle one level high.").

%! B23.21: The {Kind} in {Hex} has no upper floor, so it is one level high.
shows(Line, Patch, obstacle(Hex, Kind, Base, 2)) :- building_art(Line, Patch, Hex, Kind, Base, 0).

clause("B23.22", "A building with one upper floor is an obstacle a level and a half high, with a stairwell in every hex.").

%! B23.22: The {Kind} in {Hex} has one upper floor, so it is 1.5 levels high.
shows(Line, Patch, obstacle(Hex, Kind, Base, 3)) :- building_art(Line, Patch, Hex, Kind, Base, 1).

clause("B23.23", "A building with a printed stairwell has two upper floors, and is an obstacle two and a half levels high.").

%! B23.23: The {Kind} in {Hex} has two upper floors, so it is 2.5 levels high.
shows(Line, Patch, obstacle(Hex, Kind, Base, 5)) :- building_art(Line, Patch, Hex, Kind, Base, 2).

clause("B23.24", "A building with a third upper floor is an obstacle three and a half levels high.").

%! B23.24: The {Kind} in {Hex} has {Floors} upper floors, so it is {Height:halves} levels high.
shows(Line, Patch, obstacle(Hex, Kind, Base, Height)) :-
    building_art(Line, Patch, Hex, Kind, Base, Floors), Floors >= 3, Height = 2 * Floors + 1.

clause("B23.25", "Inside a building a unit sees only the next hex on its own level. No other LOS may enter its hex through the building itself.").

indoors(Line, End, Hex, Kind) :-
    end_location(Line, End, loc(Hex, Floor)), end_point(Line, End, Hex), terrain(Hex, Kind), building_terrain(Kind),
    line_end(Line, End, Piece), not bypassing(Piece, _), Floor != roof, Floor != -1, not rubbled_from(Hex, Floor).
barred_at(Line, Side) :- side_drawn(Side, rowhouse_wall), line(Line), not through_breach(Line, Side).
next_door(Line, Side) :-
    line_range(Line, 1), enters_by(Line, viewer, Side), joined(Side), not barred_at(Line, Side),
    end_point(Line, viewer, hex(_, _)), end_point(Line, target, hex(_, _)).

%! The two are next to each other on one level of the same building.
obstacle_says("B23.25", Line, Side, allowed) :- next_door(Line, Side), same_level(Line, _).

%! The two are next to each other in the same building, but on different levels.
obstacle_says("B23.25", Line, (Side, Kind), barred) :-
    next_door(Line, Side), looks_down(Line, _, _, _), indoors(Line, _, _, Kind), not through_roof_door(Line).

inner_gate(Line, End, Side) :- enters_by(Line, End, Side), joined(Side), art_at(Line, Side, Art), building_terrain(Art).
inner_gate(Line, End, Side) :-
    enters_by(Line, End, Vertex), art_at(Line, Vertex, Art), building_terrain(Art),
    along_side(Line, Side), joined(Side), side_end(Side, Vertex, _).

%! The line enters {Hex} through the building itself, at {Side}.
obstacle_says("B23.25", Line, (Side, Kind), barred) :-
    indoors(Line, End, Hex, Kind), inner_gate(Line, End, Side), line_range(Line, Range), Range > 1,
    not under_one_roof(Line), not sees_out(Line, End, Side).

clause("B23.26", "Within one hex of a building, a unit sees only one floor up or down, and only by a stairwell.").

one_above_other(Line, Hex, High - Low) :-
    end_point(Line, viewer, Hex), end_point(Line, target, Hex), not on_roof(Line, _), not deck(Hex, _), not underground(Line),
    looks_down(Line, _, High, Low), not ends_at_crest(Line).
ends_at_crest(Line) :- state(Unit, crest), line_end(Line, _, Unit).

%! The two are one floor apart on the stairwell in {Hex}.
obstacle_says("B23.26", Line, (Hex, floor), allowed) :- one_above_other(Line, Hex, 1), stairwell(Hex).

%! {Hex} has no stairwell to join the two floors.
obstacle_says("B23.26", Line, (Hex, floor), barred) :- one_above_other(Line, Hex, 1), not stairwell(Hex).

%! The two are {Floors} floors apart in {Hex}, and a stairwell gives a LOS only to the next one.
obstacle_says("B23.26", Line, (Hex, floor), barred) :- one_above_other(Line, Hex, Floors), Floors > 1.

%! One unit is on an upper floor of {Hex} and the other in Bypass below it, which the rules for LOS do not settle.
not_covered(Line, "B23.25") :-
    end_hex(Line, viewer, Hex), end_hex(Line, target, Hex), looks_down(Line, _, _, _),
    line_end(Line, _, Unit), bypassing(Unit, _).

% Indirect Fire.

%! {Hex} is an Interior Building Hex, so Indirect Fire reaches only its top floor and roof.
permit_says("B23.32", Attempt, floor, barred) :-
    from_above(Attempt), at_unit(Attempt, Unit), at(Unit, loc(Hex, Floor)), floors(Hex, Top), Floor < Top,
    6 = #count { Side : borders(Hex, Side, _), joined(Side) }.
