space(movement, "Bypass along one or two hexsides, and the way out").

1 { mover(squad; cavalry); mover(Kind) : vehicle_kind(Kind) } 1.
1 { way(out); way(round) : mover((squad; tank)); way(halt) : mover(tank) } 1.
special :- way(out).

stands(Kind, "G8") :- mover(Kind), not vehicle_kind(Kind).
stands(Kind, "G8 facing H7-H8") :- mover(Kind), vehicle_kind(Kind).
usual(ground("H8"), "woods H8").

question("ask move A to H8 bypassing H8-H7, I8") :- way(out).
question("ask move A to H8 bypassing H8-H7 H8-I8") :- way(round), mover(tank).
question("ask move A to H8 bypassing H8-H7 H8-I8, I9") :- way(round), mover(squad).
question("ask move A to H8 bypassing H8-H7") :- way(halt).

open_hex("H8"). open_level("H8"). open_side("G8", "H8"; "H7", "H8"; "H7", "I8"; "G8", "H7").
