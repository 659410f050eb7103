% B23.9: Fortified Buildings, and the Breach of one or of a rowhouse wall.

word(fortified; breach).

fixture(fortified_building; breach).

fortified(Location) :-
    counter(_, fortified_building, Location), footing(Location, Terrain), building_terrain(Terrain).

% Set-up.

clause("B23.91", "Only a building can be Fortified, and only by SSR or purchase.").
clause("B23.911", "Locations are Fortified before play. That stays secret until the enemy tries to enter, Searches, or fires with a result that it changes.").
clause("B23.912", "A hex is Fortified from the ground up, and never on its roof.").

works(Counter, Location) :- counter(Counter, fortified_building, Location), placement_asked(Counter).

%! {Location} is a building Location, which can be Fortified if the scenario allows.
setup_says("B23.91", Counter, terrain, allowed) :- works(Counter, Location), setup_asked(Counter), fortified(Location).
%! {Location} is not a building Location, so it cannot be Fortified.
setup_says("B23.91", Counter, terrain, barred) :- works(Counter, Location), setup_asked(Counter), not fortified(Location).
%! A building cannot be Fortified during play.
setup_says("B23.911", Counter, timing, barred) :- works(Counter, _), setup_asked(Counter), during_play.
%! The floor below {Location} is not Fortified.
setup_says("B23.912", Counter, floor, barred) :-
    works(Counter, Location), setup_asked(Counter), Location = loc(Hex, Floor), Floor > 0, not fortified(loc(Hex, Floor - 1)).
%! A roof cannot be Fortified.
setup_says("B23.81", Counter, floor, barred) :- works(Counter, loc(_, roof)), setup_asked(Counter).

%! Whether this reveals that {Location} is Fortified is not worked out.
left_out(all, "B23.911") :-
    counter(Counter, fortified_building, Location), counter_state(Counter, hidden), underway, target_at(_, Location).

clause("B23.921", "A Fortified Location has 1 more TEM.").

%! {Location} is Fortified: +1.
shelter_says("B23.921", Location, fortified, 1) :- fortified(Location), shelter_asked(Location).

% Entry.

clause("B23.922", "Infantry cannot enter a Fortified Location that holds an unpinned, armed enemy squad in Good Order, or its equivalent, except by a Breach.").

door_guard(Location, Unit) :-
    fortified(Location), foe(Unit, Location), not bypassing(Unit, _), not vehicle(Unit), not off_guard(Unit).
off_guard(Unit) :-
    fortified(Location), at(Unit, Location), state(Unit, (pinned; broken; berserk; melee; unarmed; captured; prisoner)).
guard_size(Unit, 2) :- door_guard(_, Unit), unit(Unit, squad).
guard_size(Unit, 1) :- door_guard(_, Unit), unit(Unit, (half_squad; crew)).
guard_size(Unit, 1) :- door_guard(Location, Unit), manned_weapon(Unit), not unit(Crew, crew) : door_guard(Location, Crew).
held(Location) :-
    door_guard(Location, _), Halves = #sum { Size, Unit : door_guard(Location, Unit), guard_size(Unit, Size) },
    Men = #count { Unit : door_guard(Location, Unit), smc(Unit) }, Halves + Men / 5 >= 2.

storms(Step, Location) :- fortified(Location), walking, arrives(Step, Location), Step = step(_, Location, _).
gun_at_the_door(Step, Gun) :- storms(Step, Location), door_guard(Location, Gun), manned_weapon(Gun), not held(Location).

%! {Location} is Fortified, and the enemy holds it with a squad or its equivalent.
entry_says("B23.922", Step, fortified, barred) :- storms(Step, Location), held(Location), not by_breach(Step, _).
%! {Location} is Fortified, but holds no unpinned enemy squad in Good Order to keep Infantry out.
entry_says("B23.922", Step, fortified, allowed) :- storms(Step, Location), foe(_, Location), not held(Location).
%! {Location} is Fortified, and what the counters there are is not known.
not_covered(Step, "B23.922") :- storms(Step, Location), door_guard(Location, Unit), unit(Unit, unknown_stack), not held(Location).
%! {Location} is Fortified, and what the counters there are is not known.
not_covered(Step, "B23.922") :- storms(Step, Location), door_guard(Location, Unit), state(Unit, face_down).

clause("B23.9221", "A Breach lets Infantry into a Fortified Location over that hexside and level. A DC makes one, as does HE with a Final KIA.").

% breached(Side, Level)
breached(Side, Level) :- counter(Counter, breach, Location), counter_side(Counter, Side), elevation(Location, Level).
by_breach(Step, Side) :- breached(Side, Level), crosses(Step, _, Side, _), Step = step(_, To, _), elevation(To, Level).

%! The Breach on {Side} opens the way into {Location}.
entry_says("B23.9221", Step, fortified, allowed) :- storms(Step, Location), by_breach(Step, Side).

blasting(Attempt) :- fortified(_), primary(Attempt), fires_he(Attempt).
blasting(Attempt) :- fortified(_), primary(Attempt), attempt(Attempt, (place; throw)).
%! B23.9221: The Final KIA makes a Breach into {Location}, on {Side}.
new_breach(Location, Side) :-
    blasting(Attempt), reached(Attempt, result(kia(_))), target_at(Attempt, Location), fortified(Location),
    sighted(Attempt, _, Line), enters_by(Line, target, Side), Side = side(_, _), not from_above(Attempt).

clause("B23.711", "A DC that is Placed against a rowhouse wall makes a Breach on a NMC or better, as does an AFV that drives through. That level is then like any other building's.").

driven_in(Location, Side) :-
    doing(step, loc(Left, 0), Location, _, _, _), stepping(Unit), vehicle(Unit), Location = loc(Hex, 0), borders(Left, Side, Hex).
%! B23.9221: {Location} is Fortified, and the AFV makes a Breach on {Side} as it drives in.
new_breach(Location, Side) :- rams_fort(Location), driven_in(Location, Side).
%! B23.711: The AFV makes a Breach in the rowhouse wall on {Side}.
new_breach(Location, Side) :- side_drawn(Side, rowhouse_wall), driven_in(Location, Side), footing(Location, Kind), building_terrain(Kind).

next_says(map, Key, Value) :-
    new_breach(Location, Side), elevation(Location, Level), not breached(Side, Level), New = new(counter, (breach, Side)),
    (Key, Value) = (kind(New), breach; at(New), Location; side(New), Side).
news((4, Side)) :- new_breach(Location, Side), elevation(Location, Level), not breached(Side, Level).

%! A Breach is made in play, and is not set up.
setup_says("B23.711", Counter, timing, barred) :- counter(Counter, breach, _), setup_asked(Counter).
%! A Breach lies on a hexside: write it as in "breach C4-C5".
placement_says("B23.711", Counter, way, barred) :-
    counter(Counter, breach, _), placement_asked(Counter), not counter_side(Counter, _).

% Guns.

clause("B23.93", "Any Gun can set up on the ground floor of a Fortified Building, and an ART, AT or INF Gun of up to 76mm on a Fortified upper floor of stone. None is moved in during play, or down from upstairs.").

gun_upstairs(Unit, Location) :-
    fortified(Location), placement_asked(Unit), unit(Unit, gun), at(Unit, Location), Location = loc(_, Floor), Floor > 0,
    footing(Location, stone_building), not steeple_top(Location), not too_heavy(Unit).
too_heavy(Unit) :- fortified(Location), at(Unit, Location), gun(Unit, Calibre, _), Calibre > 76.
too_heavy(Unit) :- fortified(Location), at(Unit, Location), rated(Unit, gun_type, Type), Type = (anti_aircraft; recoilless).

%! assume: {Unit} is an ART, AT or INF Gun of 76mm or less.
fit_upstairs(Unit, Location) :- gun_upstairs(Unit, Location).
%! {Location} is a Fortified floor of a stone building, which can hold {Unit}.
placement_says("B23.93", Unit, floor, allowed) :- fit_upstairs(Unit, Location).
%! {Location} is Fortified, so a Gun of any type or size can set up there.
setup_says("B23.93", Unit, fortified, allowed) :-
    fortified(Location), setup_asked(Unit), manned_weapon(Unit), at(Unit, Location), Location = loc(_, 0).

%! {Location} is Fortified, so no Gun can be moved into it.
entry_says("B23.93", Step, gun, barred) :- fortified(Location), pushing, arrives(Step, Location).
%! A Gun cannot be moved from {Location}.
entry_says("B23.93", Step, gun, barred) :-
    fortified(Location), pushing, step(Step), Step = step(Location, _, _), Location = loc(_, Floor), Floor > 0.

overrides(placement, "B23.93", "B23.423").
