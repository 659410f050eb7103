% C10.2: limbering, and the Guns that need none or allow none.

handles((limbered; quick_set_up; limbered_fire; mobility), firing).
% They bear on moving a Gun or firing it, and on nothing else.
ignores((limbered; quick_set_up; limbered_fire; mobility; circled_manhandling), (sight; cover; setup)).
ignores((limbered_fire; circled_manhandling), moving).
ignores(circled_manhandling, firing).
word(limbering; rigid).

clause("C10.2", "A Gun without Quick Set-Up must be limbered before it is pushed or hooked up.").
clause("C10.21", "Its crew limbers or unlimbers a Gun in a fire phase in which it could fire it, and neither fires in that Player Turn. A limbered Gun cannot fire, nor be unlimbered in tow.").
clause("C10.22", "A Gun can be turned as it is limbered or unlimbered. Unlimbering leaves it and its crew TI.").
clause("C10.23", "A Quick Set-Up Gun is never limbered, and is pushed or hooked up as it stands.").
clause("C10.24", "A Gun with Limbered Fire can fire while limbered, but not in tow, with the figures on that side of its counter.").
clause("C10.25", "A RFNM Gun is never limbered, unlimbered, pushed or turned. It cannot fire with a Known enemy in its hex, gains nothing from FFMO or point blank range, and doubles Case J within six hexes.").
clause("C10.26", "A NM Gun can turn, but is never limbered, unlimbered or pushed.").

immobile(Gun, Mobility, Clause) :- rated(Gun, mobility, Mobility), (Mobility, Clause) = (nm, "C10.26"; rfnm, "C10.25").

% To be pushed or hooked up.

shifted(Gun, Verb) :- handled(Gun, Verb), Verb = (move; tow).
%! {Gun} is {Mobility:upper}, so it stays as it was set up.
may_says(Clause, (Gun, Verb), rigid, barred) :- immobile(Gun, Mobility, Clause), handled(Gun, Verb), Verb != unhook.
%! {Gun} must be limbered first.
may_says("C10.2", (Gun, Verb), limbered, barred) :-
    shifted(Gun, Verb), rated(Gun, quick_set_up, no), not state(Gun, limbered), not immobile(Gun, _, _).
%! {Gun} is limbered, and ready to be moved.
may_says("C10.2", (Gun, Verb), limbered, allowed) :- shifted(Gun, Verb), state(Gun, limbered).
%! {Gun} has Quick Set-Up, so it needs no limbering.
may_says("C10.23", (Gun, Verb), limbered, allowed) :- shifted(Gun, Verb), rated(Gun, quick_set_up, yes).
%! {Gun} may need limbering first. Name its model, or add "limbered", "quick set up yes" or "quick set up no".
not_covered(Part, "C10.2") :-
    shifted(Gun, Verb), not rated(Gun, quick_set_up, _), not state(Gun, limbered), not may_barred((Gun, Verb)),
    Part = (Gun, Verb).
doubt(all) :- shifted(Gun, move), doubt((Gun, move)), mover(Gun).

% do limber, and do unlimber.

rigging(limber; unlimber).
ruled_verb(Verb) :- rigging(Verb).
timing(Verb, (prep_fire; advancing_fire), attacker, any) :- rigging(Verb), manned_weapon(_).
timing(Verb, defensive_fire, defender, any) :- rigging(Verb), manned_weapon(_).
conspicuous(limber; unlimber).
rigged(Act, Gun, Verb) :- act(Act, Verb), Verb = (limber; unlimber), doer(Act, Gun).
lawful_asked(Act) :- act(Act, (limber; unlimber)).
handled(Gun, Verb) :- rigged(_, Gun, Verb), full_gun(Gun).

%! {Unit} is not a Gun that limbers.
may_says("C10.21", (Unit, Verb), kind, barred) :-
    act(_, options), may_asked((Unit, Verb)), rigging(Verb), not rated(Unit, quick_set_up, no), rated(Unit, quick_set_up, yes) : full_gun(Unit).
%! {Unit} is not a Gun.
lawful_says("C10.21", Act, kind, barred) :- rigged(Act, Unit, _), not full_gun(Unit).
%! {Gun} has Quick Set-Up, so it is never limbered.
lawful_says("C10.23", Act, limbered, barred) :- rigged(Act, Gun, _), rated(Gun, quick_set_up, yes).
%! {Gun} is limbered already.
lawful_says("C10.21", Act, limbered, barred) :- rigged(Act, Gun, limber), state(Gun, limbered).
%! {Gun} is not limbered.
lawful_says("C10.21", Act, limbered, barred) :- rigged(Act, Gun, unlimber), not state(Gun, limbered), not towed(Gun, _).
%! {Gun} is in tow, and must be unhooked first.
lawful_says("C10.21", Act, towed, barred) :- rigged(Act, Gun, _), towed(Gun, _).
%! {Gun} or its crew has fired, moved or been at this work already in this Player Turn.
lawful_says("C10.21", Act, fired, barred) :- rigged(Act, Gun, _), spent_its_turn(Gun).
spent_its_turn(Gun) :- rigged(_, Gun, _), with_gun(Unit, Gun), has_fired(Unit).
spent_its_turn(Gun) :- rigged(_, Gun, _), state(Gun, moved).
spent_its_turn(Gun) :- rigged(_, Gun, _), detail(Gun, limbering, yes).
has_fired(Unit) :- manned_weapon(_), state(Unit, (prep_fired; first_fired; final_fired; intensive_fired; bounding_fired)).
has_fired(Unit) :- manned_weapon(_), detail(Unit, used(_), yes).

%! assume: {Gun} does not have Quick Set-Up.
needs_rigging(Gun) :- rigged(_, Gun, limber), not rated(Gun, quick_set_up, _).
needs_rigging(Gun) :- rigged(_, Gun, _).
%! The crew of {Gun} can {Verb} it in place of firing.
lawful_says("C10.21", Act, limbering, allowed) :- rigged(Act, Gun, Verb), needs_rigging(Gun).
%! A facing is given by the two hexes in front, which must both touch the hex of {Gun}.
lawful_says("C10.22", Act, turn, barred) :- rigged(Act, Gun, _), given(Act, facing, 1, _), not swung_to(Gun, _).
swung_to(Gun, Vertex) :- handled(Gun, Verb), act(Act, Verb), given(Act, facing, 1, Side), in_hex(Gun, Hex), side_end(Side, Vertex, Hex).

%! {Gun} is limbered.
next_says("C10.21", state(Gun, limbered), yes) :- doing(limber), rigged(_, Gun, _).
%! {Gun} is unlimbered.
next_says("C10.21", state(Gun, limbered), none) :- doing(unlimber), rigged(_, Gun, _).
%! {Gun} is turned at the same time.
next_says("C10.22", facing(Gun), Vertex) :- doing((limber; unlimber)), swung_to(Gun, Vertex).
%! {Unit} is TI for the rest of the Player Turn.
next_says("C10.22", state(Unit, ti), yes) :- doing(unlimber), rigged(_, Gun, _), with_gun(Unit, Gun), playing.
next_says(map, detail(Unit, limbering), yes) :- doing((limber; unlimber)), rigged(_, Gun, _), with_gun(Unit, Gun), playing.
next_says(map, detail(Unit, limbering), none) :- ending(close_combat), detail(Unit, limbering, _).

% Firing.

%! {Unit} has been at the limber in this Player Turn, so it cannot fire.
may_says("C10.21", (Unit, fire), limbering, barred) :- detail(Unit, limbering, yes), may_asked((Unit, fire)).
on_its_limber(Gun) :- state(Gun, limbered), may_asked((Gun, fire)), not towed(Gun, _).
%! {Gun} is limbered, and is not said to have Limbered Fire, so it cannot fire.
may_says("C10.21", (Gun, fire), limbered, barred) :- on_its_limber(Gun), not rated(Gun, limbered_fire, yes).
%! assume: The figures that are stated for {Gun} are those of its limbered side.
limbered_side(Gun) :- on_its_limber(Gun), detail(Gun, limbered_fire, yes).
%! {Gun} has Limbered Fire.
may_says("C10.24", (Gun, fire), limbered, allowed) :- limbered_side(Gun).
%! The limbered side of {Gun} is not known. State its figures, with "limbered fire yes".
not_covered(Attempt, "C10.24") :-
    on_its_limber(Gun), rated(Gun, limbered_fire, yes), not limbered_side(Gun), actor(Attempt, Gun).
%! There is no rule here for the To Kill Number of {Gun}, which is that of its unlimbered side.
not_covered(Attempt, "C10.24") :- limbered_side(Gun), actor(Attempt, Gun), tries_to_kill(Attempt).

fixed_gun(Attempt, Gun) :- rated(Gun, mobility, rfnm), armed_with_gun(Attempt, Gun).
%! {Gun} cannot turn to bear on the target.
permit_says("C10.25", Attempt, arc, barred) :- fixed_gun(Attempt, Gun), out_of_arc(Attempt, Gun, _).
%! {Gun} cannot fire while {Other} is in its hex.
permit_says("C10.25", Attempt, own_hex, barred) :-
    fixed_gun(Attempt, Gun), in_hex(Gun, Hex), in_hex(Other, Hex), enemies(Gun, Other), known(Other).
%! {Gun} cannot turn.
lawful_says("C10.25", Act, rigid, barred) :- rated(Gun, mobility, rfnm), act(Act, (pivot; traverse)), doer(Act, Gun).
%! {Gun} gains nothing from point blank range.
drm_says("C10.25", Attempt, point_blank, 0) :- fixed_gun(Attempt, Gun), attack(Attempt), fire_range(Attempt, Gun, (1; 2)).
%! {Gun} gains nothing from FFMO.
drm_says("C10.25", Attempt, ffmo, 0) :- fixed_gun(Attempt, Gun), exposure_part(Attempt, ffmo, -1), not fire_range(Attempt, Gun, 0).
too_quick(Attempt, Gun) :- fixed_gun(Attempt, Gun), fire_range(Attempt, Gun, Range), Range <= 6, drm_says("C6.1", Attempt, moving_target, 2).
%! {Gun} is RFNM, so within six hexes its Case J is doubled: +4.
drm_says("C10.25", Attempt, moving_target, 4) :- too_quick(Attempt, Gun).
overrides(drm, "C10.25", (map; "C6.1"; "C6.14"; "C6.3"; "A4.63"; "D8.4")).
%! There is no rule here for whether {Gun} also doubles what is added for a vehicle that is seen only briefly.
not_covered(Attempt, "C10.25") :- too_quick(Attempt, Gun), glimpse(Attempt, (short; shortest)).
%! There is no rule here for doubling the DRM for a moving motorcycle, as {Gun} must within six hexes.
not_covered(Attempt, "C10.25") :-
    fixed_gun(Attempt, Gun), fire_range(Attempt, Gun, Range), Range <= 6, drm_says("D15.5", Attempt, moving_target, 2).
