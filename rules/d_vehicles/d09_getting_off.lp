% D9.3: the cover of an AFV that has moved, or of its wreck, for those who have just come off it.
%
% detail(Unit, got_off(Phase), Vehicle) lasts until the Advancing Fire Phase ends. Phase is `unstated` outside a game.

word(unstated).
parts_from(Unit, Vehicle) :- sets_down(Unit), conveyed(Unit, Vehicle), afv(Vehicle).
parts_from(new(unit, crew_of(Vehicle)), Vehicle) :- crew_climbs_out(Vehicle, _), afv(Vehicle), not leaves_wreck(Vehicle, _).
next_says(map, detail(Unit, got_off(Phase)), Vehicle) :- parts_from(Unit, Vehicle), phase(Phase).
next_says(map, detail(Unit, got_off(unstated)), Vehicle) :- parts_from(Unit, Vehicle), not playing.
next_says(map, detail(Unit, got_off(Phase)), none) :-
    ending((advancing_fire; close_combat)), detail(Unit, got_off(Phase), _).
quiet_detail(got_off(Phase)) :- detail(_, got_off(Phase), _).

% still_by(Unit, Vehicle, Phase)
still_by(Unit, Vehicle, Phase) :-
    detail(Unit, got_off(Phase), Vehicle), job(cover), at(Unit, Location), at(Vehicle, Location), not conveyed(Unit, _).
getting_off(Unit, Vehicle) :- still_by(Unit, Vehicle, Phase), phase(Phase).
getting_off(Unit, Vehicle) :- still_by(Unit, Vehicle, unstated).
getting_off(Unit, Wreck) :-
    detail(Unit, climbed_out, yes), job(cover), at(Unit, Location), just_wrecked(Wreck), counter(Wreck, wreck, Location),
    detail(Wreck, originally, armored).
got_off_earlier(Unit, Vehicle) :- still_by(Unit, Vehicle, _), just_stopped(Vehicle), not getting_off(Unit, Vehicle).

%! D9.3: {Unit} has just come off {Piece}, which is cover for it even if it has moved.
beside_hull(Unit, Piece) :- getting_off(Unit, Piece).
