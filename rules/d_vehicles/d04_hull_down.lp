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
word(forgone).

figure(Attempt, hull_down, yes) :- turret_only(Attempt).
figure(Attempt, hull_down, no) :- at_vehicle(Attempt), not turret_only(Attempt).
