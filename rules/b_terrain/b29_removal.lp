% B29.5: removing a roadblock.

clause("B29.5", "A roadblock is removed by Clearance, with a DR for each stack, or by a KIA from HE. Direct Fire must use the Infantry Target Type or a SCW table, at +2, along a LOS that reaches the counter's centre dot and crosses its hexside. Indirect Fire is at +2. A DC must be Placed or Thrown through the hexside, or Set in the counter's Location.").

removable(roadblock).

% on_roadblock(Attempt, Side, Location): the attempt is on the roadblock whose counter is in that Location.
on_roadblock(Attempt, Side, Location) :-
    aim(Attempt, Counter), counter(Counter, roadblock, Location), counter_side(Counter, Side).
task_place(Attempt, Side) :- on_roadblock(Attempt, Side, _).
beside_roadblock(Unit, Side) :- on_roadblock(_, Side, _), foot_of(Side, Location), at(Unit, Location).
% foot_of(Side, Location): the Location on either side of a roadblock.
foot_of(Side, loc(Hex, 0)) :- on_roadblock(_, Side, _), borders(Hex, Side, _), not deck_block(Side).
foot_of(Side, Location) :- on_roadblock(_, Side, _), deckway(Side, _, Location), deck_block(Side).

marks(Attempt, removed, success) :- on_roadblock(Attempt, _, _).

%! The roadblock on {Side} is removed, with any extension.
next_says("B29.5", gone(Counter), yes) :-
    reached(Attempt, removed), aim(Attempt, Counter), on_roadblock(Attempt, Side, _).

% Clearance.

%! Each stack that works on a roadblock makes its own DR.
pooling_says("B29.5", Attempt, apart) :- scattered(Attempt), on_roadblock(Attempt, _, _).

overrides(pooling, "B29.5", "B24.7").

% HE.

%! Only HE can remove a roadblock.
permit_says("B29.5", Attempt, weapon, barred) :-
    on_roadblock(Attempt, _, _), means(Attempt, (small_arms; flamethrower)), not unknown_gun(Attempt, _).
%! Only HE can remove a roadblock, and {Round:upper} is not HE.
permit_says("B29.5", Attempt, weapon, barred) :- on_roadblock(Attempt, _, _), with(Attempt, Round), Round = (ap; heat).

% own_tem(Side): a roadblock's TEM against an attack on itself.
topic(own_tem, single).
own_tem_asked(Side) :- on_roadblock(_, Side, _).
%! A roadblock has +2 TEM against an attack on itself.
own_tem_says("B29.5", Side, 2) :- own_tem_asked(Side).
roadblock_tem(Tem) :- own_tem(_, Tem).

% counts(Attempt, final or original): which DR has to give the KIA.
topic(counts, single).

counts_asked(Attempt) :- on_roadblock(Attempt, _, _), effect_drm(Attempt, ordinary, Drm), Drm != 0.
on_final(Attempt) :- counts(Attempt, final).
on_final(Attempt) :- on_roadblock(Attempt, _, _), effect_drm(Attempt, ordinary, 0).

breaks_up(Attempt, Grade, Roll, Final, Count) :- on_final(Attempt), reading(Attempt, Grade, Roll, Final, kia(Count)).

%! B29.5: An Original {Total} is a Final {Final}, a {Count}KIA, which removes a roadblock.
falls(Attempt, Grade, dr(Total, Doubles), removed) :- breaks_up(Attempt, Grade, dr(Total, Doubles), Final, Count).
%! B29.5: An Original {Total} is a Final {Final}, which is no KIA, so the roadblock stands.
falls(Attempt, Grade, dr(Total, Doubles), standing) :-
    on_final(Attempt), reading(Attempt, Grade, dr(Total, Doubles), Final, Result),
    not breaks_up(Attempt, Grade, dr(Total, Doubles), _, _).

kills(Attempt, Total) :- breaks_up(Attempt, ordinary, dr(Total, _), _, _).

%! B29.5: [decides] It takes a KIA to remove a roadblock.
figure(Attempt, target, roadblock) :- on_final(Attempt).

% Direct Fire.

direct_at(Attempt, Side, Location) :- on_roadblock(Attempt, Side, Location), means(Attempt, (gun; scw)).

%! A Gun can remove a roadblock only on the Infantry Target Type.
permit_says("B29.5", Attempt, aim, barred) :- direct_at(Attempt, _, _), area_type(Attempt).

%! A SCW can fire at a roadblock, on its own To Hit table.
permit_says("B29.5", Attempt, ammunition, allowed) :- on_roadblock(Attempt, _, _), means(Attempt, scw).

usable(Attempt, Unit, Line) :-
    direct_at(Attempt, _, Location), needs_line(Attempt, Unit), fire_line(Attempt, Unit, Line),
    end_location(Line, target, Location).

% Produced past the centre dot, a line leaves by the side opposite the one that it came in by.
in_line(Attempt, Line) :-
    usable(Attempt, _, Line), direct_at(Attempt, Side, loc(Hex, _)), on_axis(Hex, Side, Gate),
    enters_by(Line, target, Gate).
across_from(Hex, Side, Gate) :-
    direct_at(_, Side, loc(Hex, _)), borders(Hex, Side, Near), neighbor(Hex, Direction, Near),
    neighbor(Hex, (Direction + (0; 3)) \ 6, Far), borders(Hex, Gate, Far).
on_axis(Hex, Side, Gate) :- across_from(Hex, Side, Gate).
on_axis(Hex, Side, Vertex) :- across_from(Hex, Side, Gate), side_end(Gate, Vertex, _).

%! The LOS reaches the centre dot of {Location}, which holds the counter, and crosses hexside {Side} before or after it.
permit_says("B29.5", Attempt, los(Side), allowed) :- direct_at(Attempt, Side, Location), in_line(Attempt, _).

%! The LOS to the centre dot of {Location}, which holds the counter, does not cross hexside {Side} before or after it.
permit_says("B29.5", Attempt, los(Side), barred) :-
    direct_at(Attempt, Side, Location), usable(Attempt, _, Line), line_range(Line, Range), Range > 0,
    not in_line(Attempt, _).

%! B29.5 does not say how a firer in the counter's own hex traces its LOS.
not_covered(Attempt, "B29.5") :- direct_at(Attempt, _, _), fire_range(Attempt, _, 0).

target_tem(Attempt, Tem) :- on_roadblock(Attempt, _, _), attempt(Attempt, (fire; oba; throw)), roadblock_tem(Tem).

% Indirect Fire: on either hex of the hexside. For a mortar see interpretations/mortar_is_indirect.lp.

%! Indirect Fire on either hex of {Side} attacks the roadblock, with the same DR as everything else there.
permit_says("B29.5", Attempt, target, allowed) :- on_roadblock(Attempt, Side, _), means(Attempt, oba).

usable(Attempt, Unit, Line) :-
    on_roadblock(Attempt, _, _), means(Attempt, mortar), needs_line(Attempt, Unit), fire_line(Attempt, Unit, Line),
    end_hex(Line, target, Hex), struck_hex(Hex) : incidental(Attempt).
struck_hex(Hex) :- struck(loc(Hex, _)).

%! A mortar rolls To Hit on the Area Target Type, which cannot remove a roadblock.
permit_says("B29.5", Attempt, target, barred) :- on_roadblock(Attempt, _, _), means(Attempt, mortar).

% An attack on something else reaches the roadblock only where it could have been aimed at it.

%! Direct Fire reaches the roadblock only if it is aimed at {Location}, which holds the counter.
permit_says("B29.5", Attempt, place, barred) :-
    incidental(Attempt), direct_at(Attempt, _, Location), not struck(Location).

% Demolition.

drop_point(Attempt, loc(Far, Floor)) :-
    on_roadblock(Attempt, Side, _), shooter(Attempt, Unit), in_hex(Unit, Hex), borders(Hex, Side, Far),
    foot_of(Side, loc(Far, Floor)).
usable(Attempt, Unit, Line) :-
    means(Attempt, dc), drop_point(Attempt, Location), fire_line(Attempt, Unit, Line),
    end_location(Line, target, Location), on_roadblock(Attempt, _, _).

%! The DC goes through the roadblock's hexside, into {Location}.
permit_says("B29.5", Attempt, way, allowed) :-
    on_roadblock(Attempt, _, _), attempt(Attempt, (place; throw)), drop_point(Attempt, Location).

%! A DC must be Placed or Thrown through hexside {Side}, and {Unit} is in neither of its hexes.
permit_says("B29.5", Attempt, way, barred) :-
    on_roadblock(Attempt, Side, _), attempt(Attempt, (place; throw)), actor(Attempt, Unit), in_hex(Unit, Hex),
    not borders(Hex, Side, _).

%! A DC can be Set in {Location}, which holds the counter.
permit_says("B29.5", Attempt, way, allowed) :-
    on_roadblock(Attempt, _, Location), attempt(Attempt, set), actor(Attempt, Unit), at(Unit, Location).

%! A DC must be Set in {Location}, which holds the counter, and {Unit} is not there.
permit_says("B29.5", Attempt, way, barred) :-
    on_roadblock(Attempt, _, Location), attempt(Attempt, set), actor(Attempt, Unit), not at(Unit, Location).

%! No wall has a TEM against a Placed DC.
drm_says("B9.3", Attempt, tem, 0) :- on_roadblock(Attempt, _, _), attempt(Attempt, place).
