% A8.15: a shot at the hexside that a mover crosses. Python draws a line to each of its two vertices.

clause("A8.15", "Small arms and machine guns that see all of the hexside that a unit crosses can fire at it there at half strength, with no FFMO, FFNAM or TEM from its hex.").

% `fire ... snap shot` is at the hexside that the target's last `do move` crossed.
handles(snap_shot, firing).
snap(Attempt) :- in_manner(Attempt, snap_shot).
stage_with(attempt(0), point(Vertex), Vertex) :-
    given(_, manner, _, snap_shot), doing(strike, _, Target, _), detail(Target, entered_by, Side),
    side_end(Side, Vertex, _).

declared_snap(Attempt, Target) :- in_manner(Attempt, snap_shot), at_unit(Attempt, Target), moving_target(Target).
%! The hexside that {Target} crossed is not known. Move it there with "do move" in the Movement Phase, or use "ask first fire".
not_covered(Attempt, "A8.15") :- declared_snap(Attempt, Target), not detail(Target, entered_by, _).
%! There is no rule here for a Snap Shot with Spraying Fire or a Fire Lane.
not_covered(Attempt, "A8.15") :- declared_snap(Attempt, _), in_manner(Attempt, (spraying; laying_a_fire_lane)).
%! A Snap Shot is only at a unit that is moving, in the Movement Phase.
permit_says("A8.15", Attempt, phase, barred) :- in_manner(Attempt, snap_shot), not fire_phase(Attempt, movement).
%! {Target} has done something more since it crossed the hexside, so it is too late for a Snap Shot.
permit_says("A8.15", Attempt, late, barred) :-
    declared_snap(Attempt, Target), detail(Target, spent_here, Here), detail(Target, last_spent, Last), Last < Here.
%! {Unit} has had its one Snap Shot at {Target} on this hexside.
permit_says("A8.15", Attempt, late, barred) :-
    declared_snap(Attempt, Target), shooter(Attempt, Unit), detail(Unit, snapped(Target), Spent),
    detail(Target, spent, Spent).
next_says(map, detail(Unit, snapped(Target)), Spent) :-
    declared_snap(Attempt, First), discharged(Attempt, Unit, _), at(First, Location), at(Target, Location),
    moving_target(Target), detail(Target, spent, Spent).
next_says(map, detail(Unit, snapped(Target)), none) :- ending(movement), detail(Unit, snapped(Target), _).
quiet_detail(snapped(Target)) :- detail(_, snapped(Target), _).
word(late).

% snap_line(Line, Side, Left): it goes to an end of the hexside crossed, on the way out of Left.
snap_line(Line, Side, Left) :-
    snap(Attempt), fire_line(Attempt, _, Line), at_unit(Attempt, Unit), entered_by(Unit, Side), in_hex(Unit, Hex),
    borders(Hex, Side, Left).

%! Only small arms and machine guns can make a Snap Shot.
permit_says("A8.15", Attempt, weapon, barred) :- snap(Attempt), not means(Attempt, small_arms).

%! There is no Snap Shot at a unit that is entering the firer's hex.
permit_says("A8.15", Attempt, aim, barred) :-
    snap(Attempt), shooter(Attempt, Unit), in_hex(Unit, Hex), target_at(Attempt, loc(Hex, _)).

%! {Unit} does not see all of hexside {Side}, so it has no Snap Shot there.
permit_says("A8.15", Attempt, los, barred) :-
    snap(Attempt), usable(Attempt, Unit, Line), snap_line(Line, Side, _), sight(Line, blocked), not unsound(Line, _, _).

%! assume: A firer that sees both ends of a hexside sees all of it, at the level of the Location entered.
whole_side(Attempt) :- snap(Attempt).

%! {Unit} sees all of hexside {Side}, so it can make a Snap Shot there.
permit_says("A8.15", Attempt, hexside, allowed) :-
    whole_side(Attempt), usable(Attempt, Unit, Line), snap_line(Line, Side, _).
word(hexside).

% Both lines are used, so the worse of them counts.
sighted(Attempt, Unit, Line) :- snap(Attempt), in_view(Attempt, Unit, Line).

% The sides of the hex that is left are the target's own too, and do not block.
own_fence(Line, Side) :- snap_line(Line, _, Left), fence_hex(Side, Left).
spine_of(Line, target, Side, Vertex) :- snap_line(Line, _, Left), fence_end(Side, Vertex, Left).

%! Hexside {Side} is the far edge of the last blind hex, so it can be seen.
obstacle_says("A8.15", Line, (Hex, Kind), allowed) :-
    snap_line(Line, Side, Left), blinds(Line, Obstacle, Count), shadow(Line, Obstacle, Count, _, _, _),
    Obstacle = obstacle(Hex, Kind, _, _), looks_down(Line, viewer, _, Low), base_level(Left, Low),
    line_range(Line, Range), range_from(Line, viewer, Left, Further), Further > Range.

%! Hexside {Side} is on the hill in {Left}, so that ground does not hide it.
obstacle_says("A8.15", Line, (Left, hill), allowed) :-
    snap_line(Line, Side, Left), looks_down(Line, target, High, _), base_level(Left, High), ground_under(Line, Left, High).

overrides(obstacle, "A8.15", ("A6.4"; "B10.2")).

%! A Snap Shot is Area Fire: half FP.
halves_says("A8.15", (Attempt, Source), snap_shot, 1) :- snap(Attempt), halves_asked((Attempt, Source)).

%! Neither FFMO nor FFNAM applies to a Snap Shot.
exposure_says("A8.15", Attempt, (ffmo; ffnam), none) :- snap(Attempt), on_the_move(Attempt, _).

overrides(exposure, "A8.15", ("A4.6"; "A4.61")).

%! The TEM of the hex entered does not apply to a Snap Shot.
cover_says("A8.15", Line, in_hex, 0) :- snap_line(Line, _, _).
%! The cover of {Piece} does not apply to a Snap Shot.
cover_says("A8.15", Line, hull(Piece), none) :- snap_line(Line, _, _), direct(Line, Unit), beside_hull(Unit, Piece).
%! The runway's TEM does not apply to a Snap Shot.
tem_says("A8.15", Line, runway, 0) :-
    snap_line(Line, _, _), end_hex(Line, target, Hex), borders(Hex, Side, _), road(Side, runway).

overrides(cover, "A8.15", (map; "D9.3")).
overrides(tem, "A8.15", "B7.3").

%! The Snap Shot crosses the {Name} on {Side}, a side of the hex that is left.
behind_says("A8.15", (Line, Side), yes) :-
    snap_line(Line, _, Left), direct(Line, _), across(Line, Side), borders(Left, Side, _), tem_fence(Side, Name),
    not end_hex(Line, viewer, Left).
%! The Snap Shot runs along the {Name} on {Side}, a hexspine of the hex that is left.
behind_says("A8.15", (Line, Side), yes) :-
    snap_line(Line, _, Left), direct(Line, _), along_side(Line, Side), side_end(Side, _, Left), tem_fence(Side, Name).

overrides(behind, "A8.15", "B9.42").

% Fire from the lower side of a crest meets the mover as it comes over.
skylined(Line) :-
    snap_line(Line, _, Left), above_firer(Line, _), fire_line(Attempt, _, Line), fire_line(Attempt, _, Either),
    arrives_by(Either, target, Left),
    base_level(Left, Low), end_height(Line, target, High), Low < High.

%! There is no rule here for how the rubble in {Hex} modifies a Snap Shot.
not_covered(Attempt, "A8.15") :-
    snap(Attempt), at_unit(Attempt, Unit), entered_by(Unit, Side), borders(Hex, Side, _), rubble(Hex).
