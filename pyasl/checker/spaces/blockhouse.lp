% R21 of the Arnhem map. Every frame leaves the state of the Blockhouse open: standing, destroyed or cleared.

space(Topic, "R21 at Arnhem: standing, destroyed and cleared") :- frame(Topic, _).
special.

usual(map, "map arnhem").
option(blockhouse, ("blockhouse destroyed"; "blockhouse cleared")).

1 { frame(movement, (cross(Kind); leave(Kind))) : Kind = (squad; cavalry; tank; truck);
    frame(movement, (door; way_out; under; turret));
    frame(los, (out("R21"; "R21 level 1"; "Q21"; "S21"; "R19 level 1"); across("R19 level 1"; "Q20 level 1"; "Q20 roof")));
    frame(tem, (inside; deck; above; deck_above));
    frame(setup, ("blockhouse"; "R21 level 1"; "R20 level 1"));
    frame(fire, (out; oba; place; gun; clear)) } 1.

stands(Kind, "R20 level 1") :- frame(_, cross(Kind)), not vehicle_kind(Kind).
stands(Kind, "R20 level 1 facing R21-S21") :- frame(_, cross(Kind)), vehicle_kind(Kind).
question("ask move A to R21 level 1") :- frame(_, cross(_)).
stands(Kind, "R21 level 1") :- frame(_, leave(Kind)), not vehicle_kind(Kind).
stands(Kind, "R21 level 1 facing S21-S22") :- frame(_, leave(Kind)), vehicle_kind(Kind).
question("ask move A to R22 level 1") :- frame(_, leave(_)).
open_counter("R21 level 1") :- frame(_, cross(_)).
other("B", "R21 level 1") :- frame(_, cross(_)).
option(roadblock, "roadblock R20-R21 level 1") :- frame(_, cross(_)).
stands(squad, "R21 level 1") :- frame(_, door).
question("ask move A to blockhouse") :- frame(_, door).
stands(squad, "blockhouse") :- frame(_, way_out).
question("ask move A to R21 level 1, R22 level 1") :- frame(_, way_out).
stands(squad, "Q21") :- frame(_, under).
question("ask move A to R21") :- frame(_, under).
stands(tank, "R21 level 1 facing S21-S22") :- frame(_, turret).
question("ask turn turret A") :- frame(_, turret).

question(("ask los blockhouse to", Place)) :- frame(los, out(Place)).
question(("ask los", Place, "to R22 level 1")) :- frame(los, across(Place)).

stands(squad, "blockhouse") :- frame(tem, (inside; above)).
stands(squad, "R21 level 1") :- frame(tem, (deck; deck_above)).
question("ask tem A from R19 level 1 {weapon}") :- frame(tem, (inside; deck)).
option(weapon, "using flamethrower") :- frame(tem, (inside; deck)).
question("ask tem A indirect") :- frame(tem, (above; deck_above)).

question(("ask setup {nation} {piece} in", Place, "{state}")) :- frame(setup, Place).
usual(piece, "squad 4-6-7") :- frame(setup, _).
option(piece, (Text; "mines 6"; "anti-tank mines 2"; "dummy mines")) :- frame(setup, _), piece(_, Text).
option(state, (hidden; "hidden by purchase")) :- frame(setup, _).
option(control, ((british; german), "controls blockhouse")) :- frame(setup, _).
together((piece; state), piece) :- frame(setup, _).

usual(firer, "F: german squad 4-6-7 in blockhouse") :- frame(fire, out).
stands(squad, "R21 level 1") :- frame(fire, (out; clear)).
question("ask fire F at A") :- frame(fire, out).
question("do fire oba 150 at blockhouse rolling 2") :- frame(fire, oba).
usual(firer, "F: german squad 4-6-7 in R20 level 1 with dc") :- frame(fire, place).
question("ask place dc F at blockhouse") :- frame(fire, place).
usual(firer, "F: german gun 150 in R17 level 1") :- frame(fire, gun).
question("ask fire F at blockhouse") :- frame(fire, gun).
question("ask clear R21 level 1 by A") :- frame(fire, clear).
