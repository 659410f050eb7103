% D16: amphibians and DD tanks. An amphibious MP is counted as the share of the land MP that it uses up.

handles((amphibious_mp; screens_erect), (moving; firing; setup)).
% They change neither a LOS nor a TEM.
ignores((amphibious_mp; screens_erect), (sight; cover; morale)).
word(duplex_drive; screens; size; waterline).

clause("D16.1", "A DD tank is amphibious only while its screens are erect. A hit by HE or HEAT on land ruins them.").

duplex(Unit) :- rated(Unit, duplex_drive, yes).
duplex(Unit) :- state(Unit, screens_erect).
swims(Unit, Count) :- rated(Unit, amphibious_mp, Count), not duplex(Unit).
%! D16.1: The screens of {Unit} are erect, so it is amphibious.
swims(Unit, Count) :- rated(Unit, amphibious_mp, Count), state(Unit, screens_erect).
waterborne(Unit) :- swims(Unit, _), at(Unit, loc(Hex, 0)), water_hex(Hex, _).

%! The screens of {Unit} are not said to be erect, so it cannot enter the water in {Hex}.
entry_says("D16.1", Step, screens, barred) :-
    duplex(Unit), driver(Unit), not state(Unit, screens_erect), water_hex(Hex, _), arrives(Step, loc(Hex, 0)).
%! The amphibious MP of {Unit} are not stated. Add "amphibious mp 2" or the like.
not_covered(all, "D16.2") :- state(Unit, screens_erect), driver(Unit), not rated(Unit, amphibious_mp, _).
%! The hit ruins the screens of {Unit}.
next_says("D16.1", state(Unit, screens_erect), none) :-
    state(Unit, screens_erect), at_unit(Attempt, Unit), ammunition(Attempt, (he; heat)), reached(Attempt, struck(_, _)),
    not reached(Attempt, dud), not waterborne(Unit).

clause("D16.11", "A DD tank on land can drop its screens, for nothing, in its own Movement Phase.").

ruled_verb(lower_screens).
moves_unit(lower_screens).
lawful_asked(Act) :- act(Act, lower_screens).
unrigs(Act, Unit) :- act(Act, lower_screens), doer(Act, Unit).
outlay_here(Act, Unit, 0, "D16.11") :- unrigs(Act, Unit).
works_in_place(Unit) :- unrigs(_, Unit).
%! {Unit} has no screens erect.
lawful_says("D16.11", Act, screens, barred) :- unrigs(Act, Unit), not state(Unit, screens_erect).
%! {Unit} is in the water, and needs its screens.
lawful_says("D16.11", Act, screens, barred) :- unrigs(Act, Unit), state(Unit, screens_erect), waterborne(Unit).
%! {Unit} is on land, and can drop its screens.
lawful_says("D16.11", Act, screens, allowed) :- unrigs(Act, Unit), state(Unit, screens_erect), not waterborne(Unit).
next_says(map, state(Unit, screens_erect), none) :- doing(lower_screens), doer(_, Unit).

clause("D16.12", "With its screens erect a DD tank must be CE to move, and pays 1 MP more for each land hex. It cannot fire, Bypass or carry Riders, or enter a building, rubble, woods, brush or orchard but by road.").

rigged(Unit) :- state(Unit, screens_erect), driver(Unit).
%! {Unit} must be CE to move with its screens erect.
entry_says("D16.12", Step, screens, barred) :- rigged(Unit), not crew_exposed(Unit), attempt(Step).
%! {Unit} cannot carry Riders with its screens erect.
entry_says("D16.12", Step, screens, barred) :- rigged(Unit), rides(_, Unit), attempt(Step).
%! {Unit} cannot Bypass with its screens erect.
entry_says("D16.12", Step, screens, barred) :- rigged(Unit), bypasses(Step, _, _).
%! {Unit} cannot enter the {Terrain} in {Hex} with its screens erect.
entry_says("D16.12", Step, screens, barred) :-
    rigged(Unit), pays(Step, (loc(Hex, 0), (terrain; all))), terrain(Hex, Terrain),
    Terrain = (woods; brush; orchard; stone_building; wooden_building; stone_rubble; wooden_rubble).
%! With its screens erect, {Unit} pays 1 MP more on land.
cot_says("D16.12", (loc(Hex, Floor), Manner), screens, 2) :-
    rigged(Unit), cot_asked((loc(Hex, Floor), Manner)), not water_hex(Hex, _) : Floor = 0.
%! {Unit} cannot fire with its screens erect.
permit_says("D16.12", Attempt, screens, barred) :- state(Unit, screens_erect), actor(Attempt, Unit).

clause("D16.2", "An amphibian can mix land and amphibious MP: each amphibious one uses up its share of the land allotment. In the water it is always in Motion, unless stunned or shocked.").
clause("D16.21", "Entering a Water Obstacle costs one amphibious MP.").
clause("D16.23", "An amphibian takes a Bog Check in the land hex where it leaves the water.").
clause("D16.7", "An amphibian carries no Riders in the water.").

%! D16.2: Each of the {Count} amphibious MP of {Unit} uses up {Share:halves} of its land MP.
stroke(Unit, Share) :- swims(Unit, Count), driver(Unit), mp(Unit, Points), Share = 2 * Points / Count.
takes_to_water(Step, Unit, Hex) :- stroke(Unit, _), water_hex(Hex, _), arrives(Step, loc(Hex, 0)).

%! {Unit} is an amphibian, and can enter the water in {Hex}.
entry_says("D16.21", Step, water, allowed) :- takes_to_water(Step, Unit, Hex).
%! {Unit} is an amphibian, and can cross the water on {Side}.
entry_says("D16.21", Step, water, allowed) :- stroke(Unit, _), pond_crossing(Step, Side).
overrides(entry, "D16.21", ("B21.4"; "B21.41"; "B21.13")).
%! There is no rule here for what the water on {Side} costs an amphibian.
not_covered(Step, "B21.13") :- stroke(_, _), pond_crossing(Step, Side).
%! The water in {Hex} costs one amphibious MP.
cot_says("D16.21", (loc(Hex, 0), terrain), water, Share) :- stroke(_, Share), water_hex(Hex, _), cot_asked((loc(Hex, 0), terrain)).
%! Turning one hexspine in the water costs one amphibious MP.
cost_says("D16.2", turn(loc(Hex, 0), any), turn, Share) :- stroke(_, Share), water_hex(Hex, _), cost_asked(turn(loc(Hex, 0), any)).
overrides(cost, "D16.2", "D2.11").
%! {Unit} cannot carry Riders into the water.
entry_says("D16.7", Step, riders, barred) :- takes_to_water(Step, Unit, _), rides(_, Unit).
%! {Unit} is an amphibian, and can be in the water.
placement_says("D16.21", Unit, water, allowed) :- waterborne(Unit), placement_asked(Unit).
overrides(placement, "D16.21", "B21.4").

%! {Unit} is in the water, where it is always in Motion.
lawful_says("D16.2", Act, water, barred) :- waterborne(Unit), act(Act, stop), doer(Act, Unit).
%! {Unit} is in the water, so it is in Motion unless it has been stunned or shocked. Add "moving": there is no rule here for starting again.
not_covered(all, "D16.2") :- waterborne(Unit), involved(Unit), job((moving; firing)), not state(Unit, moving), not held_fast(Unit, _).
%! There is no rule here for an amphibian that reverses in or into the water.
not_covered(all, "D16.2") :- takes_to_water(_, _, Hex), leg(_, loc(Hex, 0), reverse, _).
%! There is no rule here for what the {Weather} does to an amphibian in the water.
not_covered(Step, "D16.2") :- takes_to_water(Step, _, _), condition(Weather), Weather = (night; ice; extreme_winter; deep_snow; ground_snow; heavy_current).

comes_ashore(Step, Hex) :- stroke(_, _), water_hex(Left, _), crosses(Step, Left, _, Hex), not water_hex(Hex, _).
bogging_says("D16.23", Step, yes) :- comes_ashore(Step, _).
%! Coming ashore in {Hex} calls for a Bog Check.
cost_says("D16.23", Step, waterline, 0) :- comes_ashore(Step, Hex).
bog_cause(Step, 2, terrain, after) :- carried_out, comes_ashore(Step, _).

%! {Unit} is amphibious, so the deep stream adds nothing.
bog_drm_says("D16.2", Check, stream, 0) :- stroke(Unit, _), bog_drm_asked(Check), Check = check(_, stream, _).
overrides(bog_drm, "D16.2", "D8.21").

survey(Unit) :- swims(Unit, _), condition((moderate_current; heavy_current)), beginning(advance).
%! {Unit} drifts with the current in the Advance Phase, which is left to the player.
left_out(all, "D16.22") :- waterborne(Unit), condition((moderate_current; heavy_current)), beginning(advance).

clause("D16.3", "In the water an amphibian is a very small target, and hull down unless the firer's height over it is more than the range.").

awash(Attempt, Unit) :- waterborne(Unit), at_unit(Attempt, Unit).
%! {Unit} is in the water, and so is a very small target: +2.
drm_says("D16.3", Attempt, size, 2) :- awash(Attempt, Unit), to_hit_asked(Attempt).
overrides(drm, "D16.3", "C6.7").
looked_down_on(Attempt) :- awash(Attempt, _), fire_rise(Attempt, Firer, Rise), fire_range(Attempt, Firer, Range), -Rise > Range.
%! D16.3: {Unit} is in the water, and so is hull down.
turret_only(Attempt) :- awash(Attempt, Unit), tries_to_kill(Attempt), not looked_down_on(Attempt).

%! There is no rule here for fire at {Unit}, which in the water defends as an unarmored vehicle against half FP.
not_covered(Attempt, "D16.4") :- awash(Attempt, Unit), duplex(Unit).
%! There is no rule here for fire at {Unit}, which in the water defends as an unarmored vehicle against half FP.
not_covered(Attempt, "D16.4") :- awash(Attempt, Unit), not afv(Unit).

clause("D16.5", "An amphibian that is eliminated in the water sinks with all aboard, and leaves no wreck.").

leaves_no_wreck(Unit) :- waterborne(Unit).
%! {Unit} sinks with all aboard, and leaves no wreck.
next_says("D16.5", gone(Unit), yes) :- waterborne(Unit), leaves_wreck(Unit, _).

clause("D16.6", "An amphibian in the water is no Hindrance.").

%! {Unit} is in the water, and is no Hindrance.
hindrance_says("D16.6", Line, Unit, 0) :- waterborne(Unit), in_hex(Unit, Hex), fills(Line, Hex).
