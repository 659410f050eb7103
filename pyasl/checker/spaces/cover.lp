space(tem, "the TEM of a unit from two hexes away, from next door, along a hexspine and from above").

1 { target(squad; cavalry; tank) } 1.
1 { way(far; near; spine; above; advantage); way(hull_down) : target(tank); way(mortar) : target(squad) } 1.
:- target(cavalry), not way(far).
:- target(tank), way((spine; advantage)).
special :- target(squad), way((far; above)).
sighting.

stands(Kind, "H8") :- target(Kind).
firer_hex("F7") :- way((far; hull_down; mortar)).
firer_hex("G8") :- way((near; advantage)).
firer_hex("G7") :- way(spine).
usual(firer, ("F: german squad 4-6-7 in", Hex)) :- firer_hex(Hex), not way(mortar).
option(firer, ("F: german gun 75L in", Hex)) :- firer_hex(Hex), not way((mortar; advantage)).
usual(firer, "F: german mortar 81 in F7") :- way(mortar).
option(weapon, "using flamethrower") :- way((far; near)).

question("ask tem A from F {weapon}") :- way((far; near; spine; mortar)).
question("ask tem A indirect") :- way(above).
question("ask hull down A from F") :- way(hull_down).
question("ask wall advantage G8-H8") :- way(advantage).

open_hex("H8"). open_level("H8"). open_side("G8", "H8"). open_counter("H8"). open_advantage("A").
open_level(Hex) :- firer_hex(Hex).
option(level("F7"), "hill 4 F7") :- firer_hex("F7").
open_side("H7", "H8") :- way(spine).
open_hex("G8") :- firer_hex("G8").
open_advantage("F") :- firer_hex("G8").
other("B", "H8").
other("C", "G8") :- way((far; above)).
