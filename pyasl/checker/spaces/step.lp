space(movement, "one step or advance between two hexes").

1 { mover(squad; cavalry); mover(Kind) : vehicle_kind(Kind) } 1.
1 { way(forward); way(advance; stack) : mover(squad); way(reverse; turning; carried_out) : mover((tank; truck)) } 1.
special :- way(forward).

stands(Kind, "G8") :- mover(Kind), not vehicle_kind(Kind).
stands(Kind, "G8 facing H7-H8") :- mover(Kind), vehicle_kind(Kind), way((forward; carried_out)).
stands(Kind, "G8 facing F7-F8") :- mover(Kind), way(reverse).
stands(Kind, "G8 facing G7-H7") :- mover(Kind), way(turning).
usual(leader, "Lt: {nation} leader 9-1 in G8") :- way(stack).
% Without these, neither could ever move.
usual(rider, "R: {nation} squad 4-6-7 in G8, astride A") :- mover(motorcycle).
usual(weather, "ground snow") :- mover(aerosan).
option(load, detail("A", "carrying 5 pp")) :- mover(squad).

question("ask move A to H8") :- way((forward; turning)).
question("ask advance A to H8") :- way(advance).
question("ask move A, Lt to H8") :- way(stack).
question("ask move A to H8 in reverse") :- way(reverse).
question("do move A to H8 rolling 7") :- way(carried_out).

open_hex("G8"; "H8"). open_level("G8"; "H8"). open_side("G8", "H8"). open_counter("H8").
other("B", "H8").
crowd("H8") :- mover(squad), way(forward).
option(status("B"), detail("B", concealed)) :- mover(squad), way(forward).
together((other("B"); status("B")), company).
