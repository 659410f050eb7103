% D4.22 to D4.222: hull down behind a Crest Line.
%
% The HD counter is one of three details: hd_toward (a hex) for one hexside, hd_facing (a vertex) for the two beside it,
% and hd_around (a hex) for that hexside and both its neighbours.

handles((hd_toward; hd_facing; hd_around), any).

clause("D4.22", "On a hill's Crest Line a vehicle can try to become hull down to fire from below, at setup or for 2 MP, and must then stop. A Final dr of 1, 2 or 3 gives three, two or one hexsides: +2 for a closed-topped Russian AFV, +1 if BU, its Armor Leader's modifier, and -1 at setup.").
clause("D4.221", "A vehicle with a HD counter is hull down to Direct Fire from at least a level lower that crosses a marked hexside. It loses the counter when it turns its hull or starts.").
clause("D4.222", "A vehicle is never hull down behind a cliff, a Double-Crest or an Abrupt Elevation Change.").

% marked(Unit, Direction)
hd_marker(Unit, Key) :- detail(Unit, Key, _), Key = (hd_toward; hd_facing; hd_around).
marked(Unit, Direction) :- detail(Unit, hd_toward, Next), in_hex(Unit, Hex), neighbor(Hex, Direction, Next).
marked(Unit, (Direction + Step) \ 6) :- detail(Unit, hd_facing, Vertex), in_hex(Unit, Hex), corner(Hex, Direction, Vertex), Step = 0..1.
marked(Unit, (Direction + Step) \ 6) :- detail(Unit, hd_around, Next), in_hex(Unit, Hex), neighbor(Hex, Direction, Next), Step = (5; 0; 1).

% drop(Unit, Direction, Side, Levels): how far the ground falls across a side of its hill hex.
perched(Unit) :- hd_marker(Unit, _).
perched(Unit) :- may_asked((Unit, maneuver)).
hollow(Hex) :- perched(_), terrain(Hex, (gully; stream; dry_stream; shallow_stream; deep_stream; sunken_road)).
drop(Unit, Direction, Side, High - Low - Rim) :-
    perched(Unit), at(Unit, loc(Hex, 0)), base_level(Hex, High), High > 0, not terrain(Hex, elevated_road), not hollow(Hex),
    neighbor(Hex, Direction, Next), borders(Hex, Side, Next), base_level(Next, Low), Rim = #count { 1 : hollow(Next) }.
sheer(Unit, Side) :- drop(Unit, _, Side, Levels), Levels > 1.
sheer(Unit, Side) :- drop(Unit, _, Side, _), side_drawn(Side, cliff).
brow(Unit, Direction, Side) :- drop(Unit, Direction, Side, 1), not sheer(Unit, Side).
brow_marked(Unit, Side) :- marked(Unit, Direction), brow(Unit, Direction, Side), not state(Unit, moving).

over_the_brow(Line, Unit, Direction, Side) :-
    marked(Unit, Direction), direct(Line, Unit), ordnance(Line), drop(Unit, Direction, Side, _), entry_side(Line, Side),
    end_height(Line, viewer, Low), end_height(Line, target, High), Low < High, not state(Unit, moving).
%! D4.221: The fire comes from below and meets {Side}, behind which {Unit} is hull down.
hull_down(Line) :- over_the_brow(Line, Unit, Direction, Side), brow(Unit, Direction, Side).
%! The ground falls too steeply at {Side} for {Unit} to be hull down there.
cover_says("D4.222", Line, fence(Side), none) :- over_the_brow(Line, Unit, _, Side), sheer(Unit, Side).
slopes_down(Unit, Direction) :- drop(Unit, Direction, _, Levels), Levels > 0.
%! {Unit} is marked hull down, but is not behind a hill's Crest Line there.
not_covered(all, "D4.22") :- marked(Unit, Direction), shot(_, Unit), not slopes_down(Unit, Direction).
%! {Unit} is in Bypass, and there is no rule here for the fire that it is hull down to.
not_covered(all, "D4.22") :- hd_marker(Unit, _), bypassing(Unit, _), shot(_, Unit).

stirs(Unit) :- hd_marker(Unit, _), underway, next_says(_, state(Unit, moving), yes).
stirs(Unit) :- hd_marker(Unit, _), underway, next_says(_, at(Unit), Location), not at(Unit, Location).
stirs(Unit) :- hd_marker(Unit, _), underway, next_says(_, facing(Unit), Vertex), not facing(Unit, Vertex).
%! {Unit} starts or turns its hull, and so is no longer hull down.
next_says("D4.221", detail(Unit, Key), none) :- stirs(Unit), hd_marker(Unit, Key).

% The HD Maneuver Attempt. The hexsides follow `across`, best first, and it gets as many of them as its dr allows.

ruled_verb(maneuver).
timing(maneuver, movement, attacker, vehicle).
phrase(maneuver, "try to become hull down").
lawful_asked(Act) :- act(Act, maneuver).
at_setup :- given(_, manner, _, at_setup).
topic(brow_drm, additive).
word(crest_line; make).

creeper(Unit) :- may_asked((Unit, maneuver)).
%! {Unit} is not a vehicle.
may_says("D4.22", (Unit, maneuver), kind, barred) :- creeper(Unit), not vehicle(Unit).
%! {Unit} is not in a hill hex with a Crest Line that it could be hull down behind.
may_says("D4.22", (Unit, maneuver), crest_line, barred) :- creeper(Unit), not brow(Unit, _, _), not sheer(Unit, _).
%! The ground falls too steeply around {Unit} for it to be hull down.
may_says("D4.222", (Unit, maneuver), crest_line, barred) :- creeper(Unit), not brow(Unit, _, _), sheer(Unit, _).
%! {Unit} is in Bypass, and there is no rule here for the hexsides that it could be hull down behind.
not_covered((Unit, maneuver), "D4.22") :- creeper(Unit), bypassing(Unit, _).

under_way(Unit) :- creeper(Unit), vehicle(Unit), not at_setup.
%! {Unit} cannot move, so it cannot manoeuvre.
may_says("D4.22", (Unit, maneuver), mobile, barred) :- under_way(Unit), state(Unit, (immobilized; bogged; mired; prep_fired)).
%! {Unit} can try only on entering the hex or after turning its hull there, and before it stops.
may_says("D4.22", (Unit, maneuver), phase, barred) :- under_way(Unit), playing, not rolling_in(Unit).
rolling_in(Unit) :- under_way(Unit), state(Unit, moving), begun(Unit), not move_over(Unit).
opening :- at_setup, phase(rally), not now(turn, Turn) : now(turn, Turn), Turn > 1.
%! The attempt is made at setup, before the first Rally Phase.
may_says("D4.22", (Unit, maneuver), phase, allowed) :- creeper(Unit), opening.
%! Setup is over.
may_says("D4.22", (Unit, maneuver), at_setup, barred) :- creeper(Unit), at_setup, playing, not opening.
overrides(may, "D4.22", ("A3.1"; "A3.3")).
%! assume: {Unit} has just entered its hex, or turned its hull there.
in_place(Unit) :- under_way(Unit).
spent_so_far(Unit, Before) :- under_way(Unit), Before = #sum { Halves : detail(Unit, spent, Halves) }.
%! {Unit} has spent {Before:halves} of its {Points} MP, and lacks the 2 to try and the 1 to stop.
may_says("D4.22", (Unit, maneuver), cost, barred) :- spent_so_far(Unit, Before), mp(Unit, Points), Before + 6 > 2 * Points.
%! D4.22: It costs 2 MP, and then 1 to stop, whatever comes of it.
field(Act, cost, halves(6)) :- act(Act, maneuver), in_place(_).

% side_named(Place, Direction): the hexsides that were named.
side_named(Place, Direction) :- act(Act, maneuver), given(Act, across, Place, Side), brow(_, Direction, Side).
%! The ground falls too steeply at {Side} for a vehicle to be hull down there.
lawful_says("D4.222", Act, side, barred) :- act(Act, maneuver), given(Act, across, _, Side), sheer(_, Side).
%! {Side} is not a side of the vehicle's hex with a Crest Line down to the next level.
lawful_says("D4.22", Act, side, barred) :- act(Act, maneuver), given(Act, across, _, Side), not brow(_, _, Side), not sheer(_, Side).
joined_up(Place) :- side_named(Place, Direction), side_named(Earlier, Other), Earlier < Place, (Direction - Other + 6) \ 6 = (1; 5).
%! The hexsides must be at most three, each next to one that is named before it.
lawful_says("D4.22", Act, side, barred) :- act(Act, maneuver), side_named(Place, _), Place > 1, not joined_up(Place).
%! The hexsides must be at most three, each next to one that is named before it.
lawful_says("D4.22", Act, side, barred) :- act(Act, maneuver), given(Act, across, 4, _).
%! {Side} is named twice.
lawful_says("D4.22", Act, side, barred) :- act(Act, maneuver), given(Act, across, Place, Side), given(Act, across, Other, Side), Place < Other.
%! assume: All of {Side} lies below the Crest Line. Check the board.
wholly_lower(Act) :- act(Act, maneuver), given(Act, across, _, Side), brow(_, _, Side), not sketch.
lawful_says(map, Act, crest_line, allowed) :- wholly_lower(Act).

brow_drm_asked(Unit) :- act(Act, maneuver), doer(Act, Unit), vehicle(Unit).
closed_russian(Unit) :- brow_drm_asked(Unit), afv(Unit), nation(Unit, russian), not open_top(Unit).
%! assume: {Unit} was built in Russia. If not, add "maker american" or the like.
home_made(Unit) :- closed_russian(Unit), not rated(Unit, maker, _).
home_made(Unit) :- closed_russian(Unit), rated(Unit, maker, russian).
%! {Unit} is a closed-topped Russian AFV: +2.
brow_drm_says("D4.22", Unit, make, 2) :- home_made(Unit).
%! {Unit} is buttoned up: +1.
brow_drm_says("D4.22", Unit, buttoned_up, 1) :- brow_drm_asked(Unit), afv(Unit), not crew_exposed(Unit).
%! Its Armor Leader gives {Modifier:+}.
brow_drm_says("D4.22", Unit, leadership, Modifier) :- brow_drm_asked(Unit), armor_leader(Unit, _, Modifier).
%! The attempt is made at setup: -1.
brow_drm_says("D4.22", Unit, at_setup, -1) :- brow_drm_asked(Unit), at_setup.

trying(Act, Unit, Drm) :- act(Act, maneuver), doer(Act, Unit), brow_drm(Unit, Drm).
field(Act, drm, Drm) :- trying(Act, _, Drm).
field(Act, need, 3 - Drm) :- trying(Act, _, Drm), Drm < 3.
field(Act, need, none) :- trying(Act, _, Drm), Drm >= 3.
field(Act, odds, chance(success)) :- trying(Act, _, _).
%! say: LEGAL: {Unit} becomes hull down on a dr of <need> or less, a chance of <odds>. Each point lower gives one more hexside, up to three.
verdict(Act) :- trying(Act, Unit, Drm), Drm < 3.
%! say: LEGAL: {Unit} can try to become hull down, but at {Drm:+} can never succeed.
verdict(Act) :- trying(Act, Unit, Drm), Drm >= 3.
opens(Act, maneuver) :- trying(Act, _, _).
calls(Act, maneuver, maneuver, one) :- trying(Act, _, _).
leads(Act, maneuver, die(Face), passed) :- trying(Act, _, Drm), Face = 1..6, Face + Drm <= 3.
leads(Act, maneuver, die(Face), failed) :- trying(Act, _, Drm), Face = 1..6, Face + Drm > 3.
marks(Act, passed, success) :- trying(Act, _, _).
%! say: the HD Maneuver Attempt
called(maneuver) :- doing(maneuver).

final_dr(Unit, Face + Drm) :- doing(maneuver), trying(_, Unit, Drm), rolled(maneuver, Face).
won(Unit, Direction) :- final_dr(Unit, Final), side_named(Place, Direction), Place <= 4 - Final.
width(Unit, Count) :- final_dr(Unit, _), Count = #count { Direction : won(Unit, Direction) }.
placed(Unit, hd_toward, Next) :- width(Unit, 1), won(Unit, Direction), in_hex(Unit, Hex), neighbor(Hex, Direction, Next).
placed(Unit, hd_facing, Vertex) :-
    width(Unit, 2), won(Unit, Direction), won(Unit, (Direction + 1) \ 6), in_hex(Unit, Hex), corner(Hex, Direction, Vertex).
placed(Unit, hd_around, Next) :-
    width(Unit, 3), won(Unit, Direction), won(Unit, (Direction + 1) \ 6), won(Unit, (Direction + 5) \ 6), in_hex(Unit, Hex),
    neighbor(Hex, Direction, Next).
%! A Final dr of {Final} makes {Unit} hull down behind {Count} of the hexsides named.
next_says("D4.22", detail(Unit, Key), Value) :- placed(Unit, Key, Value), final_dr(Unit, Final), width(Unit, Count).
next_says(map, detail(Unit, Key), none) :- final_dr(Unit, _), hd_marker(Unit, Key), not placed(Unit, Key, _).
outcome(success, yes) :- placed(_, _, _).
outcome(success, no) :- width(_, 0).
%! say: SUCCESS: {Unit} is hull down behind {Count} of the hexsides named.
headline(maneuver) :- width(Unit, Count), Count > 0.
%! say: NO SUCCESS: {Unit} is not hull down.
headline(maneuver) :- width(Unit, 0).

next_says(map, (state(Unit, moving); detail(Unit, backing)), none) :- final_dr(Unit, _), under_way(Unit).
next_says(map, detail(Unit, spent), Before + 6) :- final_dr(Unit, _), spent_so_far(Unit, Before), playing.
next_says(map, detail(Unit, move_ended), yes) :- final_dr(Unit, _), under_way(Unit), playing.
