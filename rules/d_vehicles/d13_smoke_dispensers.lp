% D13: ask smoke and do smoke, for a vehicle.

% usage_drm(Act)
topic(usage_drm, additive).

clause("D13.1", "An AFV has a smoke dispenser only if its counter shows one, with a Usage Number.").
clause("D13.2", "An AFV whose crew is fit and has not fired can try for smoke once in a Player Turn, in either side's Movement Phase. In its own, that costs 1 MP if it works.").
clause("D13.3", "A smoke dispenser fires on a Final DR no higher than its Usage Number. A buttoned up AFV adds 1.").
clause("D13.31", "A Smoke Discharger places dispersed smoke in the AFV's own hex.").
clause("D13.32", "A Smoke Mortar places dispersed smoke 1 to 3 hexes away, in its LOS and turret arc. It adds 2 if moving, and Case A and any Hindrance. It cannot fire from a building.").
clause("D13.33", "A Smoke Pot places dispersed smoke in the AFV's own hex. The crew must be CE.").
clause("D13.34", "A Nahverteidigungswaffe places dispersed smoke in the AFV's own hex. The AFV must be buttoned up.").
clause("D13.35", "The crew of an armed vehicle can instead try a smoke grenade in its own Location, on a dr of 2 or less if it is a CE AFV, and otherwise 1. A closed-topped AFV must be CE.").

timing(smoke, movement, defender, vehicle).
word(device; crew; usage; buttoned_up; arc; hindrance).

own_smoke(Act) :- act(Act, smoke), doer(Act, Unit), vehicle(Unit).
smoker(Act, Unit, Hex, To) :- own_smoke(Act), doer(Act, Unit), in_hex(Unit, Hex), given(Act, in, 1, To).
weighs_smoke(Unit) :- may_asked((Unit, smoke)), vehicle(Unit).
job(moving) :- own_smoke(_).

%! {Unit} is {State}, so it cannot try for smoke.
may_says("D13.2", (Unit, smoke), crew, barred) :- weighs_smoke(Unit), crew_unfit(Unit, State).
%! {Unit}, or a unit aboard it, has fired in this Player Turn, so it cannot try for smoke.
may_says("D13.2", (Unit, smoke), fired, barred) :- weighs_smoke(Unit), has_shot(Unit).
on_board(Unit, Unit) :- weighs_smoke(Unit).
on_board(Unit, Other) :- weighs_smoke(Unit), conveyed(Other, Unit).
has_shot(Unit) :- on_board(Unit, Other), state(Other, (prep_fired; first_fired; final_fired; bounding_fired; intensive_fired)).
has_shot(Unit) :- on_board(Unit, Other), detail(Other, used(_), _).
%! {Unit} has tried for smoke once in this Player Turn.
may_says("D13.2", (Unit, smoke), usage, barred) :- weighs_smoke(Unit), detail(Unit, usage, yes).

outlay_here(Act, Unit, 2, "D13.2") :- smoker(Act, Unit, _, _), not waiting_turn(Unit).
works_in_place(Unit) :- smoker(_, Unit, _, _).
%! assume: An enemy unit has just spent MF or MP in the LOS of {Unit}.
prompted(Act) :- smoker(Act, Unit, _, _), waiting_turn(Unit).
%! In the enemy's Movement Phase it costs nothing.
lawful_says("D13.2", Act, usage, allowed) :- prompted(Act).
%! It costs {Unit} 1 MP if it works, and nothing if not.
lawful_says("D13.2", Act, usage, allowed) :- smoker(Act, Unit, _, _), not waiting_turn(Unit).
field(Act, cost, halves(Cost)) :- own_smoke(Act), outlay_here(Act, _, Cost, _).
field(Act, cost, 0) :- prompted(Act).

% What it uses.

device_row(sd, discharger, "D13.31"; sm, mortar, "D13.32"; sp, pot, "D13.33"; sn, nahverteidigungswaffe, "D13.34").
fitted(Act, Device, Number) :- smoker(Act, Unit, _, _), device_row(Device, Type, _), rated(Unit, dispenser(Type), Number).
named_device(Act, Device) :- own_smoke(Act), given(Act, using, 1, Device), device_row(Device, _, _).
named_device(Act, smoke_grenades) :- own_smoke(Act), given(Act, using, 1, smoke_grenades).
%! There is no rule here for a vehicle that places SMOKE with that. Its Gun does so with "fire".
not_covered(Act, "D13") :- own_smoke(Act), given(Act, using, _, _), not named_device(Act, _).
%! Name one vehicle, and the ground level of one hex.
not_covered(all, "D13") :- smoker(Act, _, _, To), not aimed_hex(Act, _).
aimed_hex(Act, Hex) :- smoker(Act, _, _, loc(Hex, 0)), not given(Act, unit, 2, _), not given(Act, in, 2, _).
aimed_hex(Act, Hex) :- smoker(Act, Unit, Hex, To), at(Unit, To), not given(Act, unit, 2, _), not given(Act, in, 2, _).

at_home(Act) :- smoker(Act, _, Hex, loc(Hex, _)).
suited(Act, sm) :- fitted(Act, sm, _), not at_home(Act).
suited(Act, Device) :- fitted(Act, Device, _), Device != sm, at_home(Act).
device_of(Act, Device) :- named_device(Act, Device).
device_of(Act, Device) :- suited(Act, Device), not given(Act, using, _, _), Device <= Other : suited(Act, Other).
device_of(Act, sm) :- own_smoke(Act), not at_home(Act), not given(Act, using, _, _).
device_of(Act, smoke_grenades) :- at_home(Act), not suited(Act, _), not given(Act, using, _, _).

undated_device(Act) :- device_of(Act, Device), device_row(Device, Type, _), doer(Act, Unit), rated(Unit, undated(dispenser(Type)), yes).
undated_device(Act) :- device_of(Act, smoke_grenades), not named_device(Act, _), doer(Act, Unit), rated(Unit, undated(dispenser(_)), yes).
%! The smoke dispenser of {Unit} turns on the date. State the month and year.
not_covered(Act, "a statement of the date") :- undated_device(Act), doer(Act, Unit).
%! {Unit} has no {Device}. If its counter shows one, state the Usage Number, as in "sd 7" or "sm 8".
lawful_says("D13.1", Act, device, barred) :-
    device_of(Act, Device), device_row(Device, _, _), doer(Act, Unit), not fitted(Act, Device, _), not undated_device(Act).
%! {Unit} has a {Device}, with a Usage Number of {Number}.
lawful_says("D13.1", Act, device, allowed) :- device_of(Act, Device), fitted(Act, Device, Number), doer(Act, Unit).

smoke_clause(Act, Clause) :- device_of(Act, Device), device_row(Device, _, Clause).
smoke_clause(Act, "D13.35") :- device_of(Act, smoke_grenades).
%! That smoke goes only in the hex of {Unit}.
lawful_says(Clause, Act, reach, barred) :- smoke_clause(Act, Clause), not device_of(Act, sm), not at_home(Act), doer(Act, Unit).
%! The smoke goes in the hex of {Unit}.
lawful_says(Clause, Act, reach, allowed) :- smoke_clause(Act, Clause), not device_of(Act, sm), at_home(Act), doer(Act, Unit).

heads_out(Unit) :- smoker(_, Unit, _, _), crew_exposed(Unit).
heads_in(Unit) :- smoker(_, Unit, _, _), afv(Unit), not crew_exposed(Unit).
%! The crew of {Unit} must be CE to use a Smoke Pot.
lawful_says("D13.33", Act, crew, barred) :- device_of(Act, sp), doer(Act, Unit), heads_in(Unit).
%! {Unit} must be buttoned up to use its sN.
lawful_says("D13.34", Act, crew, barred) :- device_of(Act, sn), doer(Act, Unit), heads_out(Unit).
%! {Unit} is closed-topped, so its crew must be CE to place a smoke grenade.
lawful_says("D13.35", Act, crew, barred) :-
    device_of(Act, smoke_grenades), doer(Act, Unit), heads_in(Unit), not open_top(Unit), not undated_device(Act).

%! {Unit} has no Main Armament, so its crew has no smoke grenades.
lawful_says("D13.35", Act, device, barred) :- device_of(Act, smoke_grenades), doer(Act, Unit), not inherent_crew(Unit).

under_roof(Act) :- smoker(Act, Unit, Hex, _), building(Hex), not bypassing(Unit, _).
%! In {Weather}, SMOKE can be placed only within a building.
lawful_says("A24.6", Act, weather, barred) :-
    own_smoke(Act), condition(Weather), Weather = (heavy_winds; rain; heavy_rain; mud; deep_snow), not under_roof(Act).
%! There is no rule here for smoke on the water or marsh in {Hex}.
not_covered(Act, "A24.1") :-
    aimed_hex(Act, Hex), terrain(Hex, (marsh; water; shallow_water; river; shallow_river; canal; ocean)).

% The Smoke Mortar.

lobbing(Act, Unit, Hex, Target) :- device_of(Act, sm), smoker(Act, Unit, Hex, loc(Target, 0)).
job(sight) :- lobbing(_, _, _, _).
ranged(Hex, Target) :- lobbing(_, _, Hex, Target).
in_range(Act) :- lobbing(Act, _, Hex, Target), range(Hex, Target, 1..3).
%! {Target} is not 1 to 3 hexes from {Unit}.
lawful_says("D13.32", Act, reach, barred) :- lobbing(Act, Unit, _, Target), not in_range(Act).
%! {Target} is within 3 hexes of {Unit}.
lawful_says("D13.32", Act, reach, allowed) :- lobbing(Act, Unit, _, Target), in_range(Act).
%! {Unit} cannot fire its Smoke Mortar from inside a building.
lawful_says("D13.32", Act, crew, barred) :- lobbing(Act, Unit, _, _), under_roof(Act).

look(Unit, loc(Target, 0)) :- lobbing(Act, Unit, _, Target), in_range(Act).
smoke_line(Act, Line) :- lobbing(Act, Unit, _, Target), sightline(Unit, loc(Target, 0), Line).
doubt(Act) :- smoke_line(Act, Line), doubt(Line).
%! {Unit} has no LOS to {Target}.
lawful_says("D13.32", Act, los, barred) :-
    lobbing(Act, Unit, _, Target), smoke_line(Act, Line), sight(Line, blocked), not unsound(Line, _, _).

% arc_holds(Act, Heading): the arc that points at that corner takes in the target. Each is spanned by two directions.
axial(0, 0, -1; 1, 1, -1; 2, 1, 0; 3, 0, 1; 4, -1, 1; 5, -1, 0).
arc_holds(Act, Heading) :-
    lobbing(Act, _, hex(Column, Row), hex(Far, Down)), axial(Heading, A, B), axial((Heading + 1) \ 6, C, D),
    Left = 0..3, Right = 0..3, Left * A + Right * C = Far - Column,
    Left * B + Right * D = (Down - (Far + 100 - |Far| \ 2) / 2) - (Row - (Column + 100 - |Column| \ 2) / 2).
points_at(Unit, Vertex) :- lobbing(_, Unit, _, _), detail(Unit, turret_facing, Vertex).
points_at(Unit, Vertex) :- lobbing(_, Unit, _, _), facing(Unit, Vertex), not detail(Unit, turret_facing, _).
slew_to(Act, 3 - ||Now - Heading| - 3|, Heading) :-
    lobbing(Act, Unit, Hex, _), points_at(Unit, Vertex), corner(Hex, Now, Vertex), arc_holds(Act, Heading),
    not state(Unit, turret_turned).
slew(Act, Count, Heading) :- slew_to(Act, Count, Heading), (Count, Heading) <= (More, Other) : slew_to(Act, More, Other).
%! Where the turret of {Unit} points is not known. State its facing. In Bypass, there is no rule here for its arc.
not_covered(Act, "D13.32") :- lobbing(Act, Unit, _, _), not slew(Act, _, _).
%! There is no rule here for turning the whole of {Unit} to fire its Smoke Mortar.
not_covered(Act, "D13.32") :- slew(Act, Count, _), Count > 0, doer(Act, Unit), rated(Unit, turret, none).

first_spine(Unit, 2) :- lobbing(_, Unit, _, _), rated(Unit, turret, (slow; restricted_slow; one_man)).
first_spine(Unit, 1) :- lobbing(_, Unit, _, _), rated(Unit, turret, fast).
%! assume: {Unit} has a fast turret.
first_spine(Unit, 1) :- lobbing(_, Unit, _, _), not rated(Unit, turret, _).
%! {Unit} must turn its turret by {Count}: {Drm:+}.
usage_drm_says("D13.32", Act, arc, Drm) :-
    slew(Act, Count, _), Count > 0, lobbing(Act, Unit, Hex, _), first_spine(Unit, First),
    Times = #count { 1; 2 : hemmed_in(Hex) }, Drm = Times * (First + Count - 1).
%! {Unit} is moving, or has moved in this Player Turn: +2.
usage_drm_says("D13.32", Act, moving, 2) :- lobbing(Act, Unit, _, _), state(Unit, (moving; moved)).
%! The Hindrance is {Hindrance:+}.
usage_drm_says("D13.32", Act, hindrance, Hindrance) :- smoke_line(Act, Line), hindrance(Line, Hindrance), Hindrance > 0.

% The answer.

usage_drm_asked(Act) :- device_of(Act, Device), fitted(Act, Device, _).
%! {Unit} is buttoned up: +1.
usage_drm_says("D13.3", Act, buttoned_up, 1) :- usage_drm_asked(Act), doer(Act, Unit), heads_in(Unit).

%! D13.3: The Final DR must be {Number} or less.
works_on(Act, two, Need) :- device_of(Act, Device), fitted(Act, Device, Number), usage_drm(Act, Drm), Need = Number - Drm.
open_hatch(Act) :- device_of(Act, smoke_grenades), doer(Act, Unit), afv(Unit), heads_out(Unit).
%! D13.35: The crew of a CE AFV needs a dr of 2 or less.
works_on(Act, one, 2) :- open_hatch(Act).
%! D13.35: Unless it is the crew of a CE AFV, it needs a dr of 1.
works_on(Act, one, 1) :- device_of(Act, smoke_grenades), not open_hatch(Act).

hopeless(Act) :- works_on(Act, two, Need), Need < 2.
field(Act, drm, Drm) :- usage_drm(Act, Drm).
field(Act, need, Need) :- works_on(Act, _, Need), not hopeless(Act).
field(Act, need, none) :- hopeless(Act).
rolls_under(Act, Need) :- works_on(Act, two, Need).
dr_within(Act, Need) :- works_on(Act, one, Need).
field(Act, odds, chance(success)) :- works_on(Act, one, _).
%! say: LEGAL: the {Device} of {Unit} places dispersed smoke in {To} on an Original DR of {Need} or less (<odds>).
verdict(Act) :- works_on(Act, two, Need), device_of(Act, Device), smoker(Act, Unit, _, To), not hopeless(Act).
%! say: LEGAL: {Unit} can try its {Device}, but no DR will do.
verdict(Act) :- hopeless(Act), device_of(Act, Device), doer(Act, Unit).
%! say: LEGAL: the crew of {Unit} places a smoke grenade in {To} on a dr of {Need} or less (<odds>).
verdict(Act) :- works_on(Act, one, Need), smoker(Act, Unit, _, To).

% Carrying it out.

rolls(usage, Dice) :- doing(smoke), works_on(_, Dice, _).
%! say: the smoke's usage roll
called(usage) :- doing(smoke), own_smoke(_).
puffs(Act, Dice) :- doing(smoke), works_on(Act, Dice, Need), rolled(usage, Total), Total <= Need.
outcome(success, yes) :- puffs(_, _).
outcome(success, no) :- doing(smoke), rolled(usage, _), not puffs(_, _).
spends(Unit, Cost) :- puffs(Act, _), outlay_here(Act, Unit, Cost, _).

puff(dispersed_smoke, loc(Hex, 0)) :- puffs(Act, two), aimed_hex(Act, Hex).
puff(grenade_smoke, Location) :- puffs(Act, one), doer(Act, Unit), at(Unit, Location).
next_says(map, kind(new(counter, usage)), Kind) :- puff(Kind, _).
next_says(map, nation(new(counter, usage)), Nation) :- puff(dispersed_smoke, _), doer(_, Unit), nation(Unit, Nation).
%! There is now {Kind} in {Location}.
next_says(Clause, at(new(counter, usage)), Location) :- puff(Kind, Location), smoke_clause(_, Clause).
newsworthy(at(new(counter, usage))) :- puff(_, _).
next_says(map, detail(Unit, turret_facing), Vertex) :-
    puffs(Act, two), slew(Act, Count, Heading), Count > 0, lobbing(Act, Unit, Hex, _), corner(Hex, Heading, Vertex).
%! The Case A of that turn also applies to the First Fire of {Unit}, and is not kept.
left_out(all, "D13.32") :- puffs(Act, two), slew(Act, Count, _), Count > 0, doer(Act, Unit), waiting_turn(Unit).

next_says(map, detail(Unit, usage), yes) :- doing(smoke), smoker(_, Unit, _, _), playing.
next_says(map, detail(Unit, usage), none) :- ending(movement), detail(Unit, usage, _).
quiet_detail(usage).
