space(fire, "each kind of attack on a unit").

1 { way(small_arms; point_blank; group; flamethrower; gun; scw; mortar; oba; place; throw; set; first; snap) } 1.
sighting.

stands(squad, "H8") :- not way(first), not way(snap).
usual(firer, "F: german squad 4-6-7 in F7") :- way((small_arms; group; first; snap)).
option(firer, ("F: german", ("squad 4-1-7"; "hero 1-4-9"), "in F7")) :- way(small_arms).
usual(firer, "F: german squad 4-6-7 in G8") :- way(point_blank).
option(weapon, detail("F", "with lmg")) :- way((small_arms; point_blank)).
usual(leader, "Lt: german leader 9-1 in F7") :- way(group).
usual(firer, "F: german squad 4-6-7 in G8 with flamethrower") :- way(flamethrower).
usual(firer, "F: german gun 75L in F7") :- way(gun).
option(firer, ("F: german gun", ("37"; "75*"), "in F7")) :- way(gun).
option(firer, "F: german gun 75L in F7 facing E7-E8") :- way(gun).
option(firer, "F: german tank mp 14 in F7 facing G7-G8 with gun 75L") :- way(gun).
option(round, ("using", Round)) :- way(gun), shell_kind(Round).
usual(firer, "F: german squad 4-6-7 in G8 with psk") :- way(scw).
usual(firer, "F: german mortar 81 in E7") :- way(mortar).
usual(firer, "F: german squad 4-6-7 in G8 with dc") :- way((place; throw; set)).
option(status("F"), detail("F", (cx; pinned; broken; inexperienced; acquired_once; bore_sighted))) :-
    usual(firer, _), not way(first), not way(snap).

question("ask fire F at A {round}") :- way((small_arms; point_blank; gun; mortar)).
question("ask fire F, Lt at A") :- way(group).
question("ask fire F at A using flamethrower") :- way(flamethrower).
question("ask fire F at A using psk") :- way(scw).
question("ask fire oba 100 at A") :- way(oba).
question(("ask", Method, "dc F at A")) :- way(Method), Method = (place; throw; set).

usual(unit, "A: british squad 4-6-7 in G8") :- way(first).
usual(unit, "A: british squad 4-6-7 in H7") :- way(snap).
open_state("A") :- way((first; snap)).
question("ask first fire F at A moving to H8") :- way((first; snap)).
until(at_stop) :- way(first).
until(snap) :- way(snap).
open_side("H7", "H8") :- way(snap).

open_hex("H8"). open_side("G8", "H8"). open_advantage("A").
open_level("H8") :- way((small_arms; point_blank; place; throw)).
open_counter("H8") :- way((small_arms; oba)).
option(marker("H8"), "smoke H8") :- way((first; snap)).
open_hex("G8") :- way(scw).
option(ground("G8"), (("grain"; "woods"), "G8")) :- way((small_arms; first; snap)).
