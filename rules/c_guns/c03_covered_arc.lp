% C3.2 and C5.1: a Gun's Covered Arc, what turning it costs, and where it points afterwards.

handles(pivoting, firing).
word(hull; arc_fixed).

clause("C3.2", "A Gun or vehicle points at a hexspine. Its Covered Arc is the two hexrows that spread from there, and all between them.").
clause("C2.23", "A Gun's barrel points at a hexspine, which sets its Covered Arc.").
clause("C3.21", "A Gun fires only within its Covered Arc, and has to turn to reach a target outside it.").
clause("C.5", "Fire at a vertex takes its range, and its Covered Arc, from the hex that holds the target.").

% A light mortar has no arc.
has_arc(Attempt, Unit, Hex) :-
    armed_with_gun(Attempt, Unit), gun_front(Unit, _), in_hex(Unit, Hex), not bypassing(Unit, _), not light_piece(Unit).

% would_bear(Attempt, Unit, Vertex): an arc that takes in the target.
would_bear(Attempt, Unit, Vertex) :-
    has_arc(Attempt, Unit, Hex), sighted(Attempt, Unit, Line), end_hex(Line, target, Target), Target != Hex,
    in_arc(Hex, Target, Vertex).
%! C.5: {Target} is in Bypass, and it is its hex that has to be within the arc.
would_bear(Attempt, Unit, Vertex) :- would_bear(Attempt, Unit, Vertex), at_unit(Attempt, Target), bypassing(Target, _).

clause("C5.51", "A Gun does not turn to fire in its own hex, except in Defensive First Fire, when it has to cover the hexside that the target came in by.").

rushed(Attempt, Unit, Hex, Target) :-
    has_arc(Attempt, Unit, Hex), first_firing(Attempt), at_unit(Attempt, Target), in_hex(Target, Hex),
    not reaction_shot(Attempt, Unit, Target).
%! C5.51: {Target} came in across {Side}, which the arc of {Unit} has to cover.
would_bear(Attempt, Unit, Vertex) :-
    rushed(Attempt, Unit, Hex, Target), entered_by(Target, Side), side_end(Side, Vertex, _), corner(Hex, _, Vertex).
%! assume: {Target} came into {Hex} across a hexside of the arc of {Unit}.
would_bear(Attempt, Unit, Front) :- rushed(Attempt, Unit, Hex, Target), not entered_by(Target, _), gun_front(Unit, Front).

% swing_to(Attempt, Unit, Vertex, Hexspines, Turn): Turn is counted clockwise.
swing_to(Attempt, Unit, Vertex, 3 - ||Now - Then| - 3|, (Then - Now + 6) \ 6) :-
    would_bear(Attempt, Unit, Vertex), gun_front(Unit, Front), in_hex(Unit, Hex), corner(Hex, Now, Front),
    corner(Hex, Then, Vertex).
least_swing(Attempt, Unit, Least) :-
    would_bear(Attempt, Unit, _), Least = #min { Each : swing_to(Attempt, Unit, _, Each, _) }, Least != #sup.

%! C2.23: [aside] The barrel of {Unit} points at {Front}.
gun_front(Unit, Front) :- gun_front(Unit, Front), manned_weapon(Unit).

%! C3.21: [restates] The target is outside the Covered Arc of {Unit}, which has to turn to fire.
out_of_arc(Attempt, Unit, Least) :- least_swing(Attempt, Unit, Least), Least > 0.
%! [aside] The target is within the Covered Arc of {Unit}.
permit_says("C3.2", Attempt, covered_arc, allowed) :- least_swing(Attempt, Unit, 0).
word(covered_arc).

clause("C2.3", "A Gun on a 360-degree mount turns as a fast turret does. Any other turns as one with no turret.").
clause("C5.1", "Turning to fire costs +1 for the first hexspine with a fast turret, +2 with a slow one and +3 with none, then +1 each.").
clause("C5.11", "A vehicle turns its turret to fire, or else its hull as if it had no turret. In woods, a building or rubble the DRM is doubled, and a Gun that has fired from there cannot turn again in that phase.").

traverse(Attempt, Unit, Least) :- attack(Attempt), out_of_arc(Attempt, Unit, Least).

%! C5.11: {Unit} turns its hull, and pays as if it had no turret.
swung_as(Attempt, Unit, fixed) :- in_manner(Attempt, pivoting), out_of_arc(Attempt, Unit, _), vehicle(Unit).
by_hull(Attempt, Unit) :- in_manner(Attempt, pivoting), out_of_arc(Attempt, Unit, _), vehicle(Unit).
by_hull(Attempt, Unit) :- out_of_arc(Attempt, Unit, _), vehicle(Unit), known_mount(Unit, fixed).
swung_as(Attempt, Unit, Mount) :- out_of_arc(Attempt, Unit, _), known_mount(Unit, Mount), not by_hull(Attempt, Unit).
swung_as(Attempt, Unit, fixed) :- by_hull(Attempt, Unit), known_mount(Unit, fixed).

% cramped(Unit): it fires from woods, a building or rubble.
cramped(Unit) :- rolls_to_hit(Attempt), shooter(Attempt, Unit), in_hex(Unit, Hex), hemmed_in(Hex), not bypassing(Unit, _).
cramped(Unit) :- armed_with_gun(_, Unit), in_hex(Unit, Hex), hemmed_in(Hex), not bypassing(Unit, _).
on_a_woods_road(Unit) :-
    cramped(Unit), vehicle(Unit), in_hex(Unit, Hex), terrain(Hex, woods), road_hex(Hex), not detail(Unit, in_woods, yes).
boxed_in(Unit) :- cramped(Unit), not on_a_woods_road(Unit).

% turning_drm(Attempt, Drm): Case A, before any doubling.
%! C5.1: {Unit} must turn its arc by {Hexspines} to bear: {Drm:+}.
turning_drm(Attempt, Unit, Drm) :-
    traverse(Attempt, Unit, Hexspines), swung_as(Attempt, Unit, Mount), (Mount, First) = (fast, 1; slow, 2; fixed, 3),
    Drm = First + Hexspines - 1.
drm_says(map, Attempt, arc, Drm) :- turning_drm(Attempt, Unit, Drm), not boxed_in(Unit).
%! {Unit} is in woods, a building or rubble, which doubles that to {Doubled:+}.
drm_says("C5.11", Attempt, arc, Doubled) :- turning_drm(Attempt, Unit, Drm), boxed_in(Unit), Doubled = 2 * Drm.

%! assume: {Unit} passes the Bog Check that it must take to turn its hull here. The odds leave that out.
risks_bog(Attempt, Unit) :- by_hull(Attempt, Unit), boxed_in(Unit), attack(Attempt).
permit_says(map, Attempt, bog, allowed) :- by_hull(Attempt, Unit), boxed_in(Unit).
drm_says(map, Attempt, bog, 0) :- risks_bog(Attempt, _).
%! {Unit} has to pass a Bog Check before it turns its hull, and that is not rolled here.
left_out(Attempt, "D8.2") :- risks_bog(Attempt, Unit).

%! {Unit} is {State}, so it cannot turn its hull to bear.
permit_says("C5.11", Attempt, arc, barred) :- by_hull(Attempt, Unit), state(Unit, State), State = (bogged; immobilized).

%! {Unit} is in Motion, and there is no rule here for turning its hull to fire.
not_covered(Attempt, "C5.11") :- by_hull(Attempt, Unit), state(Unit, moving), not bounding_first(Attempt, Unit).

%! The crew of {Unit} is pinned, so it cannot turn it to bear.
permit_says("A7.81", Attempt, arc, barred) :- out_of_arc(Attempt, Unit, _), mans(Other, Unit), state(Other, pinned).

%! {Unit} has fired from woods, a building or rubble, and cannot turn again in this phase.
permit_says("C5.11", Attempt, arc, barred) :- detail(Unit, arc_fixed, yes), out_of_arc(Attempt, Unit, _).
next_says(map, detail(Unit, arc_fixed), yes) :-
    playing, primary(Attempt), armed_with_gun(Attempt, Unit), boxed_in(Unit), not has_a_mortar(Unit),
    not bounding_first(Attempt, Unit).
next_says(map, detail(Unit, arc_fixed), none) :- ending(Phase), detail(Unit, arc_fixed, _), not stays_fixed(Unit, Phase).
stays_fixed(Unit, movement) :- detail(Unit, arc_fixed, _), state(Unit, pinned).
quiet_detail(arc_fixed).

clause("C5.13", "In its own Movement Phase a vehicle fires only within its Covered Arc, which it changes by spending MP.").

%! {Unit} is using Bounding First Fire, and the target is outside its Covered Arc. It has to spend MP to turn first.
permit_says("C5.13", Attempt, arc, barred) :- bounding_first(Attempt, Unit), out_of_arc(Attempt, Unit, _).

%! {Unit} is in Bypass, and there is no rule here for its turret's arc.
not_covered(Attempt, "D2.321") :- armed_with_gun(Attempt, Unit), bypassing(Unit, _).

clause("C5.12", "A Gun keeps the arc that it turned to, and pays only for the turn that it makes for each shot.").

lays_on(Attempt, Unit, Vertex, Turn) :-
    primary(Attempt), out_of_arc(Attempt, Unit, Least), swing_to(Attempt, Unit, Vertex, Least, Turn).

% new_arc(Unit, Part, Vertex): Part is hull or turret. A turret keeps its angle to a hull that turns.
new_arc(Unit, hull, Vertex) :- lays_on(_, Unit, Vertex, _), not vehicle(Unit).
new_arc(Unit, turret, Vertex) :- lays_on(Attempt, Unit, Vertex, _), vehicle(Unit), not by_hull(Attempt, Unit).
hull_turns(Unit, Turn) :- lays_on(Attempt, Unit, _, Turn), by_hull(Attempt, Unit).
new_arc(Unit, hull, Vertex) :-
    hull_turns(Unit, Turn), in_hex(Unit, Hex), facing(Unit, Front), corner(Hex, Now, Front),
    corner(Hex, (Now + Turn) \ 6, Vertex).
new_arc(Unit, turret, Vertex) :-
    hull_turns(Unit, Turn), in_hex(Unit, Hex), detail(Unit, turret_facing, Front), corner(Hex, Now, Front),
    corner(Hex, (Now + Turn) \ 6, Vertex).

%! {Unit} now faces {Vertex}.
next_says("C5.12", facing(Unit), Vertex) :- new_arc(Unit, hull, Vertex).
%! The turret of {Unit} now faces {Vertex}.
next_says("C5.12", detail(Unit, turret_facing), Vertex) :- new_arc(Unit, turret, Vertex).

%! event: {Unit} has faced that way since {Event}.
gun_front(Unit, Front) :- since(facing(Unit), Event), gun_front(Unit, Front), not underway.

% What a vehicle's Gun and its machine guns owe for each other's turns is kept by d03_mount_arcs.lp.
mounted_gun(Attempt, Unit) :- armed_with_gun(Attempt, Unit), vehicle(Unit), attack(Attempt).
in_action(Attempt, Unit, gun, bow) :- mounted_gun(Attempt, Unit), known_mount(Unit, fixed).
in_action(Attempt, Unit, gun, turret) :- mounted_gun(Attempt, Unit), known_mount(Unit, (fast; slow)).
hull_price(Attempt, Unit, Drm) :- mounted_gun(Attempt, Unit), by_hull(Attempt, Unit), drm_says(_, Attempt, arc, Drm).
turret_price(Attempt, Unit, Drm) :- mounted_gun(Attempt, Unit), not by_hull(Attempt, Unit), drm_says(_, Attempt, arc, Drm).
turned(Attempt, Unit, bow) :- mounted_gun(Attempt, Unit), by_hull(Attempt, Unit).
turned(Attempt, Unit, turret) :- mounted_gun(Attempt, Unit), out_of_arc(Attempt, Unit, _), not by_hull(Attempt, Unit).
%! {Unit} has turned to fire at what was no Known enemy, so it cannot turn again in this phase.
permit_says("D3.51", Attempt, arc(again), barred) :- detail(Unit, fired_blind, yes), out_of_arc(Attempt, Unit, _).
