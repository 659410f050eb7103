% B23.711 and B23.9221: ask breach wall and do breach wall, with a DC.

word(breach_wall; dc; blast; way; weapon; dud; dice).

ruled_verb(breach_wall).
timing(breach_wall, movement, attacker, any).
moves_unit(breach_wall).
job(moving) :- act(_, breach_wall).
lawful_asked(Act) :- act(Act, breach_wall).

sapper(Act, Unit) :- act(Act, breach_wall), doer(Act, Unit).
% beyond(Act, Side, Location): the Location across the wall, at the sapper's own level.
beyond(Act, Side, loc(Next, Floor)) :-
    sapper(Act, Unit), given(Act, across, _, Side), at(Unit, Home), Home = loc(Hex, _), borders(Hex, Side, Next),
    elevation(Home, Level), elevation(loc(Next, Floor), Level), not bypassing(Unit, _), reachable(Home, Side).
reachable(loc(Hex, 0), Side) :- sapper(Act, _), given(Act, across, _, Side), borders(Hex, Side, _).
reachable(loc(Hex, Floor), Side) :- sapper(Act, _), given(Act, across, _, Side), joined(Side), floor(Hex, Floor).
thick_wall(Act, "B23.711") :- beyond(Act, Side, _), side_drawn(Side, rowhouse_wall).
thick_wall(Act, "B23.9221") :- beyond(Act, _, Location), fortified(Location).
own_charge(Act, Unit, First) :- sapper(Act, Unit), weapon(Unit, _, dc), First = #min { Number : weapon(Unit, Number, dc) }.

%! {Unit} can Place its DC against the wall on {Side}, for 1 MF.
lawful_says(Clause, Act, way, allowed) :- thick_wall(Act, Clause), sapper(Act, Unit), beyond(Act, Side, _).
futile_breach(Act, Location) :-
    beyond(Act, _, Location), footing(Location, Kind), building_terrain(Kind), not thick_wall(Act, _).
%! {Unit} is not beside a building's wall on {Side}.
lawful_says("B23.711", Act, way, barred) :- sapper(Act, Unit), given(Act, across, _, Side), not thick_wall(Act, _), not futile_breach(Act, _).
%! {Unit} has no DC.
lawful_says("B23.711", Act, weapon, barred) :- sapper(Act, Unit), not own_charge(Act, _, _).
%! {Unit} is not Infantry.
lawful_says("B23.711", Act, kind, barred) :- sapper(Act, Unit), not infantry(Unit).
minds_wire(Unit) :- sapper(_, Unit).
%! {Unit} is on the wire, so it cannot Place a DC.
lawful_says("B26.45", Act, wire, barred) :- sapper(Act, Unit), on_wire(Unit).
may_asked((Unit, move)) :- sapper(_, Unit), not underway.
lawful_says(map, Act, (Unit, move, Key), barred) :- sapper(Act, Unit), may_part((Unit, move), Key, barred), Key != phase.
%! {Unit} is not in Good Order.
lawful_says("B23.711", Act, state, barred) :- sapper(Act, Unit), not_good_order(Unit).

shelter_asked(Location) :- beyond(_, _, Location).
handles_charge(Unit) :- sapper(_, Unit).
ift_wanted :- act(_, breach_wall).

% The DC has 30 FP, and a result from NMC up will do.
last_row(Row) :- act(_, breach_wall), ift_column(Index, 30, _), Row = #max { Final : ift(Index, Final, mc(_)) }.
%! assume: {Unit} has the 1 MF to spare, and is not broken or pinned before the DC goes off in the Advancing Fire Phase.
charge_drm(Act, Tem + Winded) :-
    lawful(Act, allowed), beyond(Act, _, Location), shelter(Location, Tem), sapper(Act, Unit), thick_wall(Act, _),
    Winded = #count { 1 : state(Unit, cx); 1 : state(Unit, double_time) }.
%! B23.711: The DC needs a NMC or better at {Drm:+}, and is a dud on {Dud} or more, so it Breaches on an Original {Need} or less.
breaches_on(Act, Need) :-
    charge_drm(Act, Drm), last_row(Row), sapper(Act, Unit), skilled(Unit, Penalty), Dud = 12 - Penalty,
    Need = #min { Row - Drm; Dud - 1 }.

field(Act, drm, Drm) :- charge_drm(Act, Drm).
field(Act, need, Need) :- breaches_on(Act, Need).
rolls_under(Act, Need) :- breaches_on(Act, Need).
%! say: LEGAL: the DC Breaches {Side} on an Original DR of {Need} or less: <odds>.
verdict(Act) :- breaches_on(Act, Need), beyond(Act, Side, _).

rolls(blast, two) :- doing(breach_wall).
%! say: the DC's attack on the wall
called(blast) :- doing(breach_wall).
%! B23.711: The DR is {Total}, so the DC makes a Breach on {Side}.
new_breach(Location, Side) :- doing(breach_wall), breaches_on(Act, Need), rolled(blast, Total), Total <= Need, beyond(Act, Side, Location).
%! B23.711: The DR is {Total}, so the wall holds.
wall_holds(Act) :- doing(breach_wall), breaches_on(Act, Need), rolled(blast, Total), Total > Need.
%! B23.711: The DR is {Total}, but {Location} is not Fortified, so there is no Breach.
wall_holds(Act) :- doing(breach_wall), futile_breach(Act, Location), rolled(blast, Total).
news((0, Act)) :- wall_holds(Act).
outcome(success, no) :- wall_holds(_).
outcome(success, yes) :- doing(breach_wall), new_breach(_, _).
%! The DC of {Unit} is used up.
next_says("A23.1", weapon(Unit, Number), none) :- doing(breach_wall), own_charge(_, Unit, Number).
spends(Unit, 2) :- doing(breach_wall), sapper(_, Unit).

%! The same DR also attacks {Other}, beyond the wall, with 12 FP, or 6 if it is concealed. That attack is not made.
left_out(all, "B23.711") :- beyond(Act, _, Location), at(Other, Location), lawful(Act, allowed).
