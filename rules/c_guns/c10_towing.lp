% C10.1, C10.4 and C10.5: a vehicle with a Gun or a trailer behind it.

handles((towing; towed_by; trailer), (moving; firing; setup)).
% What is behind a vehicle changes neither a LOS nor its TEM.
ignores((towed_by; trailer; en_portee), (sight; cover)).

state(Vehicle, towing) :- detail(_, towed_by, Vehicle).

clause("C10.1", "A vehicle can tow a Gun whose M# is at least its T#, at 1 MP more for each hex. It cannot reverse, Bypass, cross a wall or hedge, or enter a building, rubble or a deep stream. With a mortar of 76 to 107mm only the building is barred. The Gun cannot fire or be aimed at, and is lost with the vehicle.").

stowed(Gun) :- towed(Gun, _), unit(Gun, mortar), gun(Gun, Calibre, _), 76 <= Calibre <= 107.
stows(Vehicle) :- stowed(Gun), towed(Gun, Vehicle).
hauling(Vehicle) :- state(Vehicle, towing), driver(Vehicle).
dragging(Vehicle) :- hauling(Vehicle), towed(_, Vehicle), not stows(Vehicle).
%! assume: What {Vehicle} tows is not a mortar of 76 to 107mm.
dragging(Vehicle) :- hauling(Vehicle), not towed(_, Vehicle).

%! {Vehicle} is towing a Gun: 1 MP more.
cost_says("C10.1", Step, towing, 2) :- dragging(Vehicle), crosses(Step, _, _, _), cost_asked(Step).
%! {Vehicle} is towing a Gun: 1 MP more.
cost_says("C10.1", Step, towing, 2) :- dragging(Vehicle), along_deck(Step, _), cost_asked(Step).
%! {Vehicle} only carries its mortar, which costs it nothing.
cost_says("C10.1", Step, towing, 0) :- hauling(Vehicle), stows(Vehicle), crosses(Step, _, _, _), cost_asked(Step).
%! A cost of all its MP still allows {Vehicle} the MP for towing.
cost_says("D2.7", step(From, To, all), towing, 0) :- dragging(Vehicle), cost_asked(step(From, To, all)).
overrides(cost, "D2.7", "C10.1").

clause("C10.4", "A vehicle with a trailer moves as usual, but cannot reverse, cross a wall or hedge, or enter a building or rubble.").

% encumbered(Vehicle, Clause, Load)
encumbered(Vehicle, "C10.1", gun) :- dragging(Vehicle).
encumbered(Vehicle, "C10.4", trailer) :- state(Vehicle, trailer), driver(Vehicle).
no_reversing :- encumbered(_, _, _).

enters(Step, Hex) :- encumbered(_, _, _), arrives(Step, loc(Hex, 0)), not bypasses(Step, _, _).
enters(Step, Hex) :- hauling(_), arrives(Step, loc(Hex, 0)), not bypasses(Step, _, _).
into_walls(Step, Hex) :- enters(Step, Hex), building(Hex), Step = step(_, _, Manner), Manner != road.
%! {Vehicle} cannot take its {Load} into the building in {Hex}.
entry_says(Clause, Step, towing, barred) :- encumbered(Vehicle, Clause, Load), into_walls(Step, Hex).
%! {Vehicle} cannot take its mortar into the building in {Hex}.
entry_says("C10.1", Step, towing, barred) :- hauling(Vehicle), stows(Vehicle), into_walls(Step, Hex).
%! {Vehicle} cannot take its {Load} into the rubble in {Hex}.
entry_says(Clause, Step, towing, barred) :- encumbered(Vehicle, Clause, Load), enters(Step, Hex), rubble(Hex).
%! {Vehicle} cannot take its {Load} over the {Kind} on {Side}.
entry_says(Clause, Step, towing, barred) :- encumbered(Vehicle, Clause, Load), scales(Step, Side, Kind).
%! {Vehicle} cannot tow a Gun into the deep stream in {Hex}.
entry_says("C10.1", Step, towing, barred) :- dragging(Vehicle), enters(Step, Hex), terrain(Hex, deep_stream).
%! {Vehicle} cannot tow a Gun in Bypass.
entry_says("C10.1", Step, towing, barred) :- dragging(Vehicle), bypasses(Step, _, _), not on_street(Step, _, _).
%! C10.1: {Vehicle} cannot reverse with a Gun in tow.
no_way(Number) :- dragging(Vehicle), leg(Number, _, reverse, _).
%! C10.4: {Vehicle} cannot reverse with its trailer.
no_way(Number) :- encumbered(Vehicle, _, trailer), leg(Number, _, reverse, _).

too_heavy(Gun, Vehicle, Least, Number) :-
    hitched(Gun, Vehicle), rated(Vehicle, towing_number, Least), rated(Gun, manhandling, Number), Least != none, Least > Number.
hitched(Gun, Vehicle) :- towed(Gun, Vehicle).
%! {Vehicle} has a T# of {Least}, which is more than the M# of {Gun}, {Number}.
may_says("C10.1", (Vehicle, move), towing, barred) :- too_heavy(Gun, Vehicle, Least, Number), may_asked((Vehicle, move)).
%! {Vehicle} has a T# of {Least}, which is more than the M# of {Gun}, {Number}.
setup_says("C10.1", Unit, towing, barred) :- too_heavy(Gun, Vehicle, Least, Number), setup_asked(Unit), Unit = (Gun; Vehicle).
%! {Gun} is hooked up to {Vehicle}, and is not in its Location. State them together.
not_covered(all, "a statement of where it is") :-
    towed(Gun, Vehicle), at(Vehicle, Location), not at(Gun, Location), involved(Unit), Unit = (Gun; Vehicle), unit(Gun, _).

%! {Gun} goes along behind {Vehicle}.
next_says("C10.1", at(Gun), Location) :- towed(Gun, Vehicle), stands_in(Vehicle, Location, _, _, _), unit(Gun, _).
next_says(map, (facing(Gun); state(Gun, emplaced)), none) :- towed(Gun, Vehicle), stepping(Vehicle), unit(Gun, _).

% Under fire.

%! {Gun} is in tow, so it cannot fire.
may_says("C10.1", (Gun, fire), towed, barred) :- towed(Gun, _), may_asked((Gun, fire)).
%! {Gun} is in tow, and can be attacked only through {Vehicle}.
permit_says("C10.1", Attempt, aim, barred) :- towed(Gun, Vehicle), aim(Attempt, Gun).

%! C10.1: {Gun} is lost with {Vehicle}.
due((0, 0, -2), eliminate(Gun)) :- towed(Gun, Vehicle), underway, next(gone(Vehicle), yes).

%! There is no rule here for a hit on the trailer of {Vehicle}.
not_covered(Attempt, "C10.41") :- state(Vehicle, trailer), at_unit(Attempt, Vehicle), rolls_to_hit(Attempt), not from_above(Attempt).

% En portee.

%! There is no rule here for loading or unloading {Gun}.
not_covered(all, "C10.51") :- act(Act, (load; unload)), doer(Act, Gun), full_gun(Gun).
%! There is no rule here for the wreck of {Vehicle}, which carries {Gun}.
not_covered(Attempt, "C10.52") :- detail(Gun, en_portee, Vehicle), at_unit(Attempt, Vehicle).
%! There is no rule here for what {Gun} and its gunshield do for those on the vehicle that carries it.
not_covered(all, "C10.53") :- detail(Gun, en_portee, Vehicle), at_unit(_, Unit), conveyed(Unit, Vehicle).
%! There is no rule here for firing {Gun} from the vehicle that carries it.
not_covered(all, "C10.54") :- detail(Gun, en_portee, _), actor(_, Gun).
%! There is no rule here for moving {Vehicle} with {Gun} aboard.
not_covered(all, "C10.5") :- detail(Gun, en_portee, Vehicle), mover(Vehicle).
