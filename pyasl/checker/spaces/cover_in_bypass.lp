space(tem, "the TEM of a unit in Bypass, from all round").

1 { firer_hex("F7"; "G9"; "H9"; "I9"; "J7") } 1.
1 { target(squad; tank) } 1.
:- target(tank), not firer_hex("I9").

usual(unit, "A: british squad 4-6-7 in H7 bypassing H7-G8 at G8-H7-H8") :- target(squad).
usual(unit, "A: british tank mp 14 in H7 bypassing H7-G8 at G8-H7-H8") :- target(tank).
usual(ground("H7"), "woods H7").
question(("ask tem A from", Hex)) :- firer_hex(Hex).

open_hex("H7"). open_side("G8", "H8"; "H7", "H8"; "G8", "H7"). open_state("A"). open_advantage("A").
