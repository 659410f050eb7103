space(los, "a line along a hex row, along a hexspine, across the grain, and to a unit in Bypass").

1 { way(row; spine; spine_hills; long_spine; oblique; bypass; vertex; floors) } 1.
special :- way((row; spine)).
sighting.

question("ask los F7 to I9") :- way(row).
open_hex("G8"; "H8") :- way(row).
open_level("F7"; "G8"; "H8"; "I9") :- way(row).
open_side("F7", "G8"; "G8", "H8"; "H8", "I9") :- way(row).
open_counter("H8") :- way(row).
other("B", "H8") :- way(row).
together((marker("H8"); other("B")), hulls) :- way(row).

question("ask los H7 to G9") :- way((spine; spine_hills)).
open_side("G8", "H8"; "G8", "H7") :- way((spine; spine_hills)).
open_hex("G8"; "H8") :- way(spine).
together((ground("G8"); ground("H8")), flanks) :- way(spine).
open_level("H7"; "G9") :- way((spine; spine_hills)).
open_level("G8"; "H8") :- way(spine_hills).
together((level("G8"); level("H8")), flanks) :- way(spine_hills).

question("ask los I6 to F10") :- way(long_spine).
open_side("G8", "H8") :- way(long_spine).
open_level("I6"; "G8"; "H8"; "F10") :- way(long_spine).
together((level("G8"); level("H8")), flanks) :- way(long_spine).

question("ask los F7 to J7") :- way(oblique).
open_hex("H7") :- way(oblique).
open_level("F7"; "H7"; "J7") :- way(oblique).
open_side("G8", "H8"; "G7", "G8") :- way(oblique).

question("ask los A to I9") :- way(bypass).
usual(unit, "A: british squad 4-6-7 in H7 bypassing H7-G8") :- way(bypass).
usual(ground("H7"), "woods H7") :- way(bypass).
open_hex("H7") :- way(bypass).
open_side("G8", "H8"; "H7", "H8") :- way(bypass).

question("ask los A to I9") :- way(vertex).
usual(unit, "A: british squad 4-6-7 in H7 bypassing H7-G8 at G7-G8-H7") :- way(vertex).
usual(ground("H7"), "woods H7") :- way(vertex).
open_side("G8", "H8") :- way(vertex).

question("ask los F7 {floor} to J9") :- way(floors).
usual(ground("F7"), "stone building F7 levels 2"; floor, "level 1") :- way(floors).
option(floor, ("level 2"; roof)) :- way(floors).
open_hex("H8"; "I9") :- way(floors).
open_level("H8"; "I9"; "J9") :- way(floors).
open_side("H8", "I9") :- way(floors).
option(fallen, "stone rubble H8 level 1") :- way(floors).
together(fallen, "H8") :- way(floors).
