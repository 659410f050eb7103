% D4.1, D4.2: a target that is hull down. b09_walls_tem.lp says when a wall or roadblock makes it so.

behind_wall(Attempt) :- blow(Attempt, Shot), hull_down(Shot), at_vehicle(Attempt), not from_beneath(Attempt).

% It has the TEM of its hex or is hull down, as its owner chooses.
has_both(Attempt, Unit, Tem) :-
    behind_wall(Attempt), at_unit(Attempt, Unit), rolls_to_hit(Attempt), blow(Attempt, Shot), cover(Shot, Tem), Tem > 0.
%! {Unit} chooses to be hull down
unknown(hull_down(Unit), yes) :- has_both(_, Unit, _).
%! {Unit} takes the TEM of its hex instead of being hull down
unknown(hull_down(Unit), no) :- has_both(_, Unit, _).
takes_tem(Attempt) :- has_both(Attempt, Unit, _), supposing(hull_down(Unit), no).

%! D4.2: {Unit} is hull down, so only a hit on its turret counts.
turret_only(Attempt) :- behind_wall(Attempt), at_unit(Attempt, Unit), not takes_tem(Attempt).
%! {Unit} is hull down, and so gives up the TEM of its hex.
drm_says("D4.2", Attempt, forgone, -Tem) :- has_both(Attempt, Unit, Tem), turret_only(Attempt), attack(Attempt), not area_type(Attempt).
%! {Unit} is hull down, and so gives up the TEM of its hex.
after_hit_says("D4.2", Attempt, forgone, -Tem) :- has_both(Attempt, Unit, Tem), shells_turret(Attempt).
%! {Unit} is hull down, and so has no TEM to reverse.
critical_drm_says("D4.2", Attempt, forgone, Tem) :- has_both(Attempt, Unit, Tem), shells_turret(Attempt), critical(Attempt, yes).
word(forgone).

figure(Attempt, hull_down, yes) :- turret_only(Attempt).
figure(Attempt, hull_down, no) :- at_vehicle(Attempt), not turret_only(Attempt).

clause("D4.1", "A vehicle's TEM goes on the To Hit DR, or on the Area Target Type on the effect DR. A Hindrance always goes on the To Hit DR.").

%! D4.1: [aside] The TEM of a vehicle, {Tem:+}, goes on the To Hit DR and does nothing to the To Kill DR.
figure(Attempt, tem, Tem) :- tries_to_kill(Attempt), to_hit_asked(Attempt), target_tem(Attempt, Tem), Tem != 0, not turret_only(Attempt).

clause("D4.223", "A vehicle cannot use a bow weapon, other than its Main Armament, against a place to which it is hull down.").

% The firer is hull down if the wall is at its level and would be worth something to it against that target.
% Behind a wall in a hex with a TEM of its own, or at a road's gap, d03_mount_arcs.lp does not rule.
screen(Attempt, Unit, Line, Side) :- masked(Attempt, Unit, _, Side), sighted(Attempt, Unit, Line), not road(Side, _).
low_enough(Line) :-
    screen(_, _, Line, _), end_height(Line, viewer, Own), end_height(Line, target, Its), line_range(Line, Range),
    Its - Own - Range < 2.
contested(Attempt, Side) :- screen(Attempt, _, _, Side), target_at(Attempt, loc(Hex, _)), borders(Hex, Side, _), not stated_ahead(Attempt).
stated_ahead(Attempt) :- screen(Attempt, Unit, _, _), stated_advantage(Unit, yes).
%! D4.21: {Unit} is hull down to its target, behind {Side}.
bow_covered(Attempt, Unit) :-
    screen(Attempt, Unit, Line, Side), low_enough(Line), at(Unit, Location), elevation(Location, Level),
    fence_level(Side, Level), not contested(Attempt, Side), advantage(Unit).
%! D4.221: {Unit} is hull down to its target, behind the Crest Line at {Side}.
bow_covered(Attempt, Unit) :-
    brow_marked(Unit, Side), sighted(Attempt, Unit, Line), enters_by(Line, viewer, Gate), leaves_by(Side, Gate),
    end_height(Line, viewer, High), end_height(Line, target, Low), Low < High.
leaves_by(Side, Side) :- brow_marked(_, Side).
leaves_by(Side, Vertex) :- brow_marked(_, Side), side_end(Side, Vertex, _).

%! {Unit} is hull down to its target, so it cannot use the {Name} in its bow.
arm_says("D4.223", (Attempt, (Unit, Arm)), hull_down, barred) :-
    bow_covered(Attempt, Unit), seat(Attempt, Unit, Arm, bow), Arm != cmg, not main_arm(Unit, Arm), arm_name(Unit, Arm, Name).
