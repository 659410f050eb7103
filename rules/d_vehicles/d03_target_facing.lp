% D3.2 and D2.32: Target Facing, and the armor that a hit meets.

% target_facing((Attempt, Aspect)): front, side or rear, for the hull or the turret.
topic(target_facing, single).

clause("D3.2", "A vehicle's front and rear are two hexsides each, and the LOS strikes the one that it crosses. Along a hexspine between two facings it strikes the better. From within the hex the coloured die decides: 1-2 rear, 3-4 side, 5-6 front.").

% faces_asked(Attempt, Unit): it matters, or is to be told, how the attack meets this vehicle.
faces_asked(Attempt, Unit) :- quarry(Attempt, Unit), afv(Unit).
own_hex(Attempt) :- faces_asked(Attempt, Unit), in_hex(Unit, Hex), actor(Attempt, Firer), in_hex(Firer, Hex).

% points(Unit, Aspect, Direction): it points at the vertex between that direction and the next.
traversed(Unit) :- faces_asked(_, Unit), detail(Unit, turret_facing, _), not rated(Unit, turret, none).
points(Unit, hull, Direction) :- faces_asked(_, Unit), facing(Unit, Vertex), in_hex(Unit, Hex), corner(Hex, Direction, Vertex).
points(Unit, turret, Direction) :- points(Unit, hull, Direction), not traversed(Unit).
points(Unit, turret, Direction) :-
    traversed(Unit), detail(Unit, turret_facing, Vertex), in_hex(Unit, Hex), corner(Hex, Direction, Vertex).

% comes_from(Attempt, Unit, Direction): the hexside that the LOS crosses, or the two that it comes between.
gate(Attempt, Unit, Gate) :-
    faces_asked(Attempt, Unit), not own_hex(Attempt), not bypassing(Unit, _), not from_beneath(Attempt),
    sighted(Attempt, _, Line), enters_by(Line, target, Gate).
comes_from(Attempt, Unit, Direction) :-
    gate(Attempt, Unit, Side), in_hex(Unit, Hex), borders(Hex, Side, Next), neighbor(Hex, Direction, Next).
comes_from(Attempt, Unit, (Direction + Step) \ 6) :-
    gate(Attempt, Unit, Vertex), in_hex(Unit, Hex), corner(Hex, Direction, Vertex), Step = 0..1.

% round_from(Hexsides clockwise, Rank), and ranked(Rank, Facing): the lowest Rank suits the target best.
round_from((0; 1), 0; (2; 5), 1; (3; 4), 2).
ranked(0, front; 1, side; 2, rear).
meets_face(Attempt, Aspect, Rank) :-
    comes_from(Attempt, Unit, From), points(Unit, Aspect, Direction), round_from((From - Direction + 6) \ 6, Rank).
on_the_line(Attempt, Aspect) :- meets_face(Attempt, Aspect, Rank), meets_face(Attempt, Aspect, Rank + 1).

%! [aside] The LOS crosses a hexside on the {Facing} of the {Aspect}.
target_facing_says("D3.2", (Attempt, Aspect), Facing) :-
    meets_face(Attempt, Aspect, Rank), not on_the_line(Attempt, Aspect), ranked(Rank, Facing).
%! The LOS runs along the hexspine between two facings of the {Aspect}, so it strikes the better, the {Facing}.
target_facing_says("D3.2", (Attempt, Aspect), Facing) :-
    meets_face(Attempt, Aspect, Rank), meets_face(Attempt, Aspect, Rank + 1), ranked(Rank, Facing).

%! the fire strikes the {Facing} of {Unit}
unknown(struck_from(Attempt, Unit), Facing) :- comes_from(Attempt, Unit, _), not facing(Unit, _), ranked(_, Facing).
target_facing_says(map, (Attempt, Aspect), Facing) :-
    supposing(struck_from(Attempt, Unit), Facing), Aspect = (hull; turret), not points(Unit, Aspect, _).

%! D3.2: The fire comes from within the hex, so the coloured die of the To Hit DR gives the Target Facing.
faced_by_die(Attempt, Coloured, Facing) :-
    own_hex(Attempt), rolls_to_hit(Attempt), faces_asked(Attempt, Unit), not bypassing(Unit, _), not from_beneath(Attempt),
    not reaction_shot(Attempt, _, _), Coloured = 1..6, ranked(2 - (Coloured - 1) / 2, Facing).
%! A flamethrower, MOL or DC from within the hex attacks the rear.
target_facing_says("D3.2", (Attempt, (hull; turret)), rear) :- own_hex(Attempt), not rolls_to_hit(Attempt).

clause("D2.32", "The Target Facing of a vehicle in Bypass goes by the hex that the shot comes from: front in its Covered Arc, rear in the like arc behind it, and otherwise side.").

skirting(Attempt, Unit, Side) :- faces_asked(Attempt, Unit), bypassing(Unit, Side), not target_facing_fixed(Attempt).
target_facing_fixed(Attempt) :- own_hex(Attempt), not rolls_to_hit(Attempt).
% beyond(Attempt, Facing, Hex, Vertex): the hex that lies past that end of the hexside.
beyond(Attempt, front, Hex, Vertex) :- skirting(Attempt, Unit, Side), at_vertex(Unit, Vertex), side_end(Side, Vertex, Hex).
beyond(Attempt, rear, Hex, Vertex) :-
    skirting(Attempt, Unit, Side), at_vertex(Unit, Front), side_end(Side, Vertex, Hex), Vertex != Front.
% A hex is in the arc if it is farther from both hexes of the hexside than from the hex that opens the arc.
ranged(Here, Hex; Here, One; Here, Other) :-
    beyond(Attempt, _, Hex, _), skirting(Attempt, _, side(One, Other)), shooter(Attempt, Firer), in_hex(Firer, Here).
end_on(Attempt, Facing) :-
    beyond(Attempt, Facing, Hex, _), skirting(Attempt, _, side(One, Other)), shooter(Attempt, Firer), in_hex(Firer, Here),
    range(Here, Hex, Range), range(Here, One, Range + 1), range(Here, Other, Range + 1).

%! {Unit} is in Bypass, and the firer's hex is in line with its {Facing}.
target_facing_says("D2.32", (Attempt, (hull; turret)), Facing) :- end_on(Attempt, Facing), skirting(Attempt, Unit, _).
%! {Unit} is in Bypass, and the firer's hex is in neither its Covered Arc nor the arc behind it: a side hit.
target_facing_says("D2.32", (Attempt, (hull; turret)), side) :-
    skirting(Attempt, Unit, _), beyond(Attempt, front, _, _), not end_on(Attempt, _).
%! {Unit} is in Bypass, and its Target Facing needs its vertex. State it, as in "bypassing G8-H8 at G8-H7-H8".
not_covered(Attempt, "D2.32") :- skirting(Attempt, Unit, _), not at_vertex(Unit, _).
%! {Unit} is in Bypass, and there is no rule here for the Target Facing of a turret that it has turned.
not_covered(Attempt, "D2.321") :- skirting(Attempt, Unit, _), traversed(Unit).

target_facing_asked((Attempt, (hull; turret))) :-
    faces_asked(Attempt, Unit), not faced_by_die(Attempt, _, _), not bypassing(Unit, _), not from_beneath(Attempt).

figure(Attempt, facing, Facing) :- target_facing((Attempt, hull), Facing).
%! C3.9: [aside] A hit on the turret goes by where the turret points.
figure(Attempt, turret_facing, Facing) :- target_facing((Attempt, turret), Facing), not from_beneath(Attempt).

% aspect(Attempt, Spot, Aspect, Facing), and plate(Attempt, Spot, Factor or none): what a hit there meets.

aspect(Attempt, Aspect, Aspect, Facing) :-
    target_facing((Attempt, Aspect), Facing), quarry(Attempt, _), not from_beneath(Attempt) : Aspect = turret.
aspect(Attempt, hull(Facing), hull, Facing; Attempt, turret(Facing), turret, Facing) :- faced_by_die(Attempt, _, Facing).

armor_pair(Unit, hull, Factors) :- faces_asked(_, Unit), rated(Unit, armor, Factors).
armor_pair(Unit, turret, Factors) :- faces_asked(_, Unit), rated(Unit, turret_armor, Factors), not bare_turret(Unit).
armor_pair(Unit, turret, (none, none)) :- bare_turret(Unit).
bare_turret(Unit) :- faces_asked(_, Unit), rated(Unit, turret_armor, none).
bare_turret(Unit) :- faces_asked(_, Unit), detail(Unit, open_turret, yes).
open_behind(Unit, (hull; turret)) :- faces_asked(_, Unit), rated(Unit, unarmored_side, rear).
open_behind(Unit, turret) :- faces_asked(_, Unit), rated(Unit, unarmored_side, turret_rear).
factor(Unit, Aspect, front, Front; Unit, Aspect, side, Side) :- armor_pair(Unit, Aspect, (Front, Side)).
factor(Unit, Aspect, rear, Side) :- armor_pair(Unit, Aspect, (_, Side)), not open_behind(Unit, Aspect).
factor(Unit, Aspect, rear, none) :- open_behind(Unit, Aspect).

plate(Attempt, Spot, Factor) :-
    aspect(Attempt, Spot, Aspect, Facing), quarry(Attempt, Unit), factor(Unit, Aspect, Facing, Factor), Factor != none,
    not looked_into(Attempt, Unit, _).
%! D5.311: The firer looks down into {Unit}, so a hit is as on an unarmored vehicle.
plate(Attempt, Spot, none) :- looked_into(Attempt, Unit, _), quarry(Attempt, Unit), aspect(Attempt, Spot, _, _).
%! C7.11: The {Facing} of the {Aspect} of {Unit} has no armor, so a hit there is as on an unarmored vehicle.
plate(Attempt, Spot, none) :- aspect(Attempt, Spot, Aspect, Facing), quarry(Attempt, Unit), factor(Unit, Aspect, Facing, none).
plate(Attempt, (hull; turret), none) :- quarry(Attempt, Unit), not afv(Unit).

%! The armor of {Unit} is not stated: give its front and side Armor Factors, as in "armor 8/3", or name its model.
not_covered(Attempt, "D1.6") :- quarry(Attempt, Unit), afv(Unit), not rated(Unit, armor, _).
