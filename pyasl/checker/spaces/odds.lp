space(fire, "whether each way of attacking a roadblock can ever succeed").

1 { way(gun; scw; oba; place; throw; set) } 1.

usual(target, "road G8 H8; roadblock H8-G8").
usual(firer, "F: german gun 150 in F7") :- way(gun).
usual(firer, "F: german squad 4-6-7 in G8 with psk") :- way(scw).
usual(firer, "F: german squad 4-6-7 in G8 with dc") :- way((place; throw)).
usual(firer, "F: german squad 4-6-7 in H8 with dc") :- way(set).
option(firer, ("F: german", Text, "in", ("G8"; "H8"), "with dc")) :- way(throw), foot_kind(Kind), piece(Kind, Text).
open_state("F") :- way(throw).
open_level("G8"; "H8") :- way(throw).

question("ask fire F at roadblock H8-G8") :- way(gun).
question("ask fire F at roadblock H8-G8 using psk") :- way(scw).
question("ask fire oba 150 at roadblock H8-G8") :- way(oba).
question(("ask", Method, "dc F at roadblock H8-G8")) :- way(Method), Method = (place; throw; set).
