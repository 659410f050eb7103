% D4.3 to D4.34: Underbelly Hits. `fire ... underbelly` is at the hexside that the target's last `do move` crossed.

handles(underbelly, firing).

clause("D4.3", "As an AFV crosses a wall or bocage, or leaves a gully or stream, ordnance within six hexes, no higher and in its arc can fire at a vertex of that hexside. A turret hit is then on the underbelly, against the Aerial Armor Factor.").
clause("D4.31", "An Underbelly Hit does not rule out Deliberate Immobilization. An AFV that is stopped by one stays in the hex that it was entering.").
clause("D4.32", "For an Underbelly Hit, TEM and Hindrance are those of the hex entered, and the wall that is crossed gives none.").
clause("D4.33", "There is no Underbelly Hit until the AFV has passed any Bog Check for the crossing.").
clause("C7.12", "An Underbelly Hit, a well placed DC and an aircraft use the Aerial Armor Factor, which goes by the AFV's worst.").

from_beneath(Attempt) :- in_manner(Attempt, underbelly), not incidental(Attempt).
stage_with(attempt(0), point(Vertex), Vertex) :-
    given(_, manner, _, underbelly), doing(strike, _, Target, aimed), detail(Target, entered_by, Side),
    side_end(Side, Vertex, _).

% rearing(Attempt, Unit, Side, Left, Hex): it is crossing Side, from Left into Hex.
upended(Attempt, Unit) :- from_beneath(Attempt), at_unit(Attempt, Unit), afv(Unit).
rearing(Attempt, Unit, Side, Left, Hex) :-
    upended(Attempt, Unit), detail(Unit, entered_by, Side), in_hex(Unit, Hex), borders(Hex, Side, Left).
%! Only an AFV can take an Underbelly Hit.
permit_says("D4.3", Attempt, aim, barred) :- from_beneath(Attempt), not upended(Attempt, _).
%! An Underbelly Hit takes ordnance, on the Vehicle Target Type or a LATW's own table.
permit_says("D4.3", Attempt, weapon, barred) :- from_beneath(Attempt), not aimed_shot(Attempt).
aimed_shot(Attempt) :- from_beneath(Attempt), rolls_to_hit(Attempt), not area_type(Attempt).
%! An Underbelly Hit is Defensive First Fire.
permit_says("D4.3", Attempt, phase, barred) :- from_beneath(Attempt), playing, not phase(movement).
%! The hexside that {Unit} crossed is not known. Move it there with "do move" in the Movement Phase.
not_covered(Attempt, "D4.3") :- upended(Attempt, Unit), not detail(Unit, entered_by, _), not state(Unit, bogged).
%! {Unit} is in Bypass, and there is no rule here for an Underbelly Hit on it.
not_covered(Attempt, "D4.3") :- upended(Attempt, Unit), bypassing(Unit, _).
%! The facing of {Unit} is not stated.
not_covered(Attempt, "D4.3") :- upended(Attempt, Unit), not facing(Unit, _).
%! {Unit} has bogged, so it has not passed its Bog Check.
permit_says("D4.33", Attempt, aim, barred) :- upended(Attempt, Unit), state(Unit, bogged).
%! {Unit} has done something more since it crossed the hexside, so it is no longer belly up.
permit_says("D4.31", Attempt, late, barred) :-
    upended(Attempt, Unit), detail(Unit, spent_here, Here), detail(Unit, last_spent, Last), Last < Here.
%! Whatever the shot does, {Unit} stays in {Hex}, which it is entering.
permit_says("D4.31", Attempt, hexside, allowed) :- rearing(Attempt, Unit, _, _, Hex).

% What lifts its belly.
over_a_wall(Attempt, Side) :- rearing(Attempt, _, Side, _, _), side_drawn(Side, (wall; bocage)).
%! D4.3: {Unit} is crossing the wall or bocage on {Side}.
belly_up(Attempt) :- over_a_wall(Attempt, Side), rearing(Attempt, Unit, _, _, _), not road(Side, _), not fence_gap(Side).
%! D4.3: {Unit} is climbing out of the Depression in {Left}.
belly_up(Attempt) :-
    rearing(Attempt, Unit, Side, Left, _), terrain(Left, (gully; stream; dry_stream; shallow_stream; deep_stream)),
    not depression_side(Side), not deck(Left, _).
%! {Unit} is not crossing a wall or bocage, away from any gap, or leaving a gully or stream.
permit_says("D4.3", Attempt, aim, barred) :- rearing(Attempt, Unit, _, _, _), not belly_up(Attempt).
permit_says(map, Attempt, belly, allowed) :- belly_up(Attempt).
%! Whether {Unit} is Breaching the bocage on {Side}, which allows no Underbelly Hit, is not checked.
left_out(Attempt, "D4.34") :- rearing(Attempt, Unit, Side, _, _), side_drawn(Side, bocage), unit(Unit, tank).

% Where the firer must be.
lies_in_wait(Attempt, Firer, Here) :- rearing(Attempt, _, _, _, _), shooter(Attempt, Firer), in_hex(Firer, Here).
ranged(Here, Hex; Here, Left) :- lies_in_wait(Attempt, _, Here), rearing(Attempt, _, _, Left, Hex).
%! {Firer} is {Range} hexes from the hex that is entered, and must be within six.
permit_says("D4.3", Attempt, range, barred) :-
    lies_in_wait(Attempt, Firer, Here), rearing(Attempt, _, _, _, Hex), range(Here, Hex, Range), Range > 6.
%! {Firer} is higher than the hex that is entered.
permit_says("D4.3", Attempt, height, barred) :-
    lies_in_wait(Attempt, Firer, _), rearing(Attempt, _, _, _, Hex), at(Firer, Location), elevation(Location, Level),
    base_level(Hex, Base), Level > Base.

% The arc opens from the hex that is left. A hex is in it if it is farther from both of the hexes behind that one.
heading(Attempt, Direction, front) :-
    rearing(Attempt, Unit, _, _, Hex), facing(Unit, Vertex), corner(Hex, Direction, Vertex), not detail(Unit, backing, yes).
heading(Attempt, (Direction + 3) \ 6, rear) :-
    rearing(Attempt, Unit, _, _, Hex), facing(Unit, Vertex), corner(Hex, Direction, Vertex), detail(Unit, backing, yes).
astern(Attempt, Back) :-
    heading(Attempt, Direction, _), rearing(Attempt, _, _, Left, _), neighbor(Left, (Direction + Step) \ 6, Back), Step = 3..4.
ranged(Here, Back) :- lies_in_wait(Attempt, _, Here), astern(Attempt, Back).
%! {Firer} is outside the arc in which {Unit} is moving.
permit_says("D4.3", Attempt, arc, barred) :-
    lies_in_wait(Attempt, Firer, Here), rearing(Attempt, Unit, _, Left, _), astern(Attempt, Back), range(Here, Left, Range),
    range(Here, Back, Other), Other <= Range.
%! The firer is in the arc in which the AFV is moving, and so faces its {Facing}.
target_facing_says("D4.3", (Attempt, (hull; turret)), Facing) :- heading(Attempt, _, Facing), quarry(Attempt, _).

% The ATTACKER picks the vertex, which matters only if the two lines differ.
belly_line(Attempt, Line) :- rearing(Attempt, _, _, _, _), fire_line(Attempt, _, Line).
view(Attempt, Line, blocked) :- belly_line(Attempt, Line), sight(Line, blocked).
view(Attempt, Line, Drm) :- belly_line(Attempt, Line), line_drm(Attempt, _, Line, Drm).
%! The two vertices of {Side} give different shots, and there is no way here to say which the owner of {Unit} picks.
not_covered(Attempt, "D4.3") :- rearing(Attempt, Unit, Side, _, _), view(Attempt, _, One), view(Attempt, _, Other), One < Other.

%! The {Name} that is being crossed, on {Side}, gives no TEM.
fence_tem_says("D4.32", (Line, Side), none) :-
    belly_line(Attempt, Line), rearing(Attempt, _, Side, _, _), fenced(Line, _, Side, Name).
overrides(fence_tem, "D4.32", ("B9.3"; "B9.33")).
%! The TEM and Hindrance are those of {Hex}, which is being entered.
drm_says("D4.32", Attempt, belly, 0) :- rearing(Attempt, _, _, _, Hex), attack(Attempt).
%! Case E does not apply to an Underbelly Hit.
drm_says("D4.3", Attempt, own_hex, 0) :- under_its_belly(Attempt).
overrides(drm, "D4.3", "C5.5").

% aerial_factor(Unit, Factor), for each aerial_asked(Unit).
aerial_asked(Unit) :- from_beneath(Attempt), quarry(Attempt, Unit).
worst_factor(Unit, Least) :-
    aerial_asked(Unit), rated(Unit, armor, (_, _)),
    Least = #min { Factor : rated(Unit, (armor; turret_armor), (Factor, _; _, Factor)), Factor != none }.
%! C7.12: The worst Armor Factor of {Unit} is {Least}, so its Aerial Armor Factor is {Factor}.
aerial_factor(Unit, Factor) :- worst_factor(Unit, Least), aerial_table(Least, Factor).
aerial_table(0, 0; 1, 0; 2, 1; 3, 2; (4; 5; 6), 3).
aerial_table(Least, 4) :- worst_factor(_, Least), Least > 6.
%! {Unit} is only partly armored, and the rules give no Aerial Armor Factor for that.
not_covered(Attempt, "C7.12") :- from_beneath(Attempt), quarry(Attempt, Unit), bare_somewhere(Unit).
bare_somewhere(Unit) :- aerial_asked(Unit), rated(Unit, unarmored_side, _).
bare_somewhere(Unit) :- aerial_asked(Unit), rated(Unit, turret_armor, none).

aspect(Attempt, belly, belly, Facing) :- from_beneath(Attempt), target_facing((Attempt, hull), Facing).
plate(Attempt, belly, Factor) :- from_beneath(Attempt), quarry(Attempt, Unit), aerial_factor(Unit, Factor).
