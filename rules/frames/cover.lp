% The frame of TEM: which shots there are, and the topics that decide what protects the target.

handles((moving; assault_moving; broken; pinned; entrenched), cover).

% shelter(Location): the TEM of the terrain in it, against Direct Fire.
topic(shelter, additive).
% cover(Shot): the best of the protections that do not add to each other.
topic(cover, best).
% tem(Shot): that, and what is added to it.
topic(tem, additive).

clause("C.1", "OBA and mortars are Indirect Fire. All other fire is Direct.").

firer(Line, Unit) :- aimed(Line), line_end(Line, viewer, Unit).
lobbed(Line) :- firer(Line, Unit), unit(Unit, mortar).

direct(Line, Unit) :- aimed(Line), line_end(Line, target, Unit), not lobbed(Line).
%! C.1: A mortar's fire is Indirect.
indirect(Line, Unit) :- lobbed(Line), line_end(Line, target, Unit).
indirect(shell(Unit), Unit) :- shelled(Unit).

shot(Shot, Unit) :- direct(Shot, Unit).
shot(Shot, Unit) :- indirect(Shot, Unit).

% Ordnance is whatever must roll To Hit.
ordnance(Line) :- firer(Line, Unit), unit(Unit, (gun; tank)), not small_arms, not mount_fire(_, Unit).
ordnance(Line) :- firer(Line, Unit), gun(Unit, _, _), not small_arms.
ordnance(Line) :- aimed(Line), using(Weapon), Weapon != dc, not small_arms.
ordnance(Line) :- aimed(Line), asks(hull_down).
small_arms :- using((flamethrower; lmg; mmg; hmg; bmg; cmg; aamg; machine_guns)).
word(dc).

% A Location in a question stands for an enemy of the other party.
camp(Unit, Camp) :- stand_in(Unit), foes(Unit, Other), nation(Other, Nation), camp_against(Nation, Camp).
foes(Firer, Target; Target, Firer) :- firer(Line, Firer), line_end(Line, target, Target).
camp_against(Nation, allies) :- nation(_, Nation), axis_nation(Nation).
camp_against(Nation, axis) :- nation(_, Nation), not axis_nation(Nation).
enemies(Unit, Other) :- foes(Unit, Other), close_by(Unit, Other).

moving_target(Unit) :- state(Unit, (moving; assault_moving)).
moving_target(Unit) :- infantry(Unit), bypassing(Unit, _), not state(Unit, pinned), not state(Unit, broken).

cover_asked(Shot) :- shot(Shot, _).
tem_asked(Shot) :- shot(Shot, _).
tem_says(map, Shot, cover, Tem) :- cover(Shot, Tem).

% protection(Shot, Tem): the TEM, with every protection that was weighed for it.
protection(Shot, Tem) :- tem(Shot, Tem).
protection(Shot, Tem) :-
    tem(Shot, Tem), cover_part(Shot, Key, _), not beside_the_point(Shot, Key), not using(flamethrower).

% Bare ground and the last resorts explain nothing once the target has better.
beside_the_point(Shot, in_hex) :- cover(Shot, Best), Best > 0, shot(Shot, Unit), at(Unit, Place), shelter(Place, 0).
beside_the_point(Shot, height) :- cover(Shot, Best), Best > 1.
beside_the_point(Shot, hull(Piece)) :- cover(Shot, Best), Best > 1, cover_part(Shot, hull(Piece), _).

affects(Topic, Subject, none) :- unsettled(Topic, Subject), Topic = (breach; stands), job(cover).
affects(breach, (tem, Side), all) :- unsettled(breach, (tem, Side)), at_road(_, _, Side).
word(stands).

% What the target's hex holds that has no rule here.
strange_cover(Hex, Terrain) :- shot(_, Unit), in_hex(Unit, Hex), terrain(Hex, Terrain), not tem_chart(_, Terrain, _), not conditional_tem(Terrain).
strange_cover(Hex, Kind) :- shot(_, Unit), at(Unit, loc(Hex, Floor)), counter(_, Kind, loc(Hex, Floor)), not no_cover(Kind).
strange_cover(Hex, Feature) :-
    shot(_, Unit), in_hex(Unit, Hex), borders(Hex, Side, _), side_drawn(Side, Feature), not fence_kind(Feature), not no_cover(Feature).
strange_cover(Hex, entrenched) :- shot(_, Unit), in_hex(Unit, Hex), state(Unit, entrenched), not dug_in(Unit).
strange_cover(Hex, Kind) :- aimed(Line), unsound(Line, Kind, Hex).

no_cover(marker; roadblock; wreck; pillbox; blockhouse; smoke; wp; mines; anti_tank_mines; dummy_mines; foxhole; trench; cliff; rowhouse_wall).
no_cover(sewer; tunnel; cellar; booby_traps; residual_fp; ffe).

lacking(Word) :- strange_cover(_, Word).

%! There is no rule here for TEM in {Hex} ({Word}).
not_covered(all, Clause) :- strange_cover(Hex, Word), missing_rule(Word, Clause), not why_uncharted(Hex, _).
wants_map(all, Hex) :- strange_cover(Hex, _), drawn(Hex, uncharted).

%! There is no rule here for the TEM against a Demolition Charge.
not_covered(all, "A23") :- using(dc), asks(tem).
