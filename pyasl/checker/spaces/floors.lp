space(movement, "stairs, Scaling and turning within one hex").

1 { way(stairs; advance; scale; turn; turret) } 1.

stands(squad, "H8") :- way((stairs; advance; scale)).
usual(ground("H8"), "stone building H8 levels 2") :- way((stairs; advance; scale)).
option(fallen, ("stone rubble H8 level", 1..2)) :- way((stairs; advance; scale)).
option(quality, detail("A", commando)) :- way(scale).
other("B", "H8 level 1") :- way((stairs; advance)).

stands(tank, "H8 facing G8-H7") :- way((turn; turret)).
open_hex("H8") :- way((turn; turret)).
open_side("H8", "H7") :- way((turn; turret)).

question("ask move A to H8 level 1") :- way(stairs).
question("ask advance A to H8 level 1") :- way(advance).
question("ask scale A at G8-H7-H8") :- way(scale).
question("ask turn A 1 hexspines") :- way(turn).
question("ask turn turret A") :- way(turret).
