% A Gun and its crew are one thing: who mans it, and what his state does to its fire.

word(serving).
handles(manned_by, any).

% light_piece(Unit): it is stated as ordnance, but is a support weapon.
light_piece(Unit) :- unit(Unit, mortar), gun(Unit, Calibre, _), Calibre <= 60.
light_piece(Unit) :- manned_weapon(Unit), rated(Unit, gun_type, recoilless), nation(Unit, american).
full_gun(Unit) :- manned_weapon(Unit), not light_piece(Unit).

towed(Gun, Vehicle) :- detail(Gun, towed_by, Vehicle).
towed(Gun, Vehicle) :- detail(Vehicle, towing, Gun).

% Unless it is stated who mans them, the Guns of a Location take its crews in the order of their lines.
possessed(Gun) :- manned_weapon(Gun), not state(Gun, abandoned), not towed(Gun, _), not detail(Gun, en_portee, _).
mans(Unit, Gun) :- detail(Gun, manned_by, Unit), possessed(Gun), at(Gun, Location), at(Unit, Location), infantry(Unit).
wants_crew(Gun, Location) :- possessed(Gun), at(Gun, Location), not detail(Gun, manned_by, _).
idle_crew(Gun, Crew) :-
    wants_crew(Gun, Location), at(Crew, Location), unit(Crew, crew), not detail(_, manned_by, Crew),
    not state(Crew, prisoner), not conveyed(Crew, _), camp(Gun, Camp), camp(Crew, Camp).
gun_turn(Gun, Turn) :- idle_crew(Gun, First), Turn = #count { Other : idle_crew(Other, First), Other < Gun }.
crew_turn(Gun, Crew, Turn) :- idle_crew(Gun, Crew), Turn = #count { Other : idle_crew(Gun, Other), Other < Crew }.
mans(Crew, Gun) :- gun_turn(Gun, Turn), crew_turn(Gun, Crew, Turn).
mans(Crew, Gun) :-
    gun_turn(Gun, Turn), crew_turn(Gun, Crew, Last), Last < Turn, not crew_turn(Gun, _, Last + 1).

% own_crew(Gun): no unit is stated to man it, so it stands for a sound crew too.
own_crew(Gun) :- wants_crew(Gun, _), not mans(_, Gun).
unattended(Gun) :- manned_weapon(Gun), not mans(_, Gun), not own_crew(Gun), not towed(Gun, _), not detail(Gun, en_portee, _).

% crew_state(Gun, State): the state of whoever mans it.
crew_state(Gun, State) :- mans(Unit, Gun), state(Unit, State).
crew_state(Gun, State) :- manned_weapon(Gun), state(Gun, State).

% What is asked of a Gun in these verbs is asked of its crew.
doer(Act, Unit) :- mans(Unit, Gun), act(Act, (mc; tc; entrench)), given(Act, unit, _, Gun).
involved(Unit) :- mans(Unit, Gun), act(Act, (mc; tc; entrench)), given(Act, unit, _, Gun).
ignores((emplaced; gunshield; limbered), morale).

not_good_order(Gun) :- mans(Unit, Gun), not_good_order(Unit).
not_good_order(Gun) :- unattended(Gun).
not_good_order(Gun) :- towed(Gun, _).
no_threat(Gun) :- towed(Gun, _).
toothless(Gun) :- manned_weapon(Gun), not_good_order(Gun), not own_crew(Gun).

% Firing it.

handles(abandoned, (cover; firing; moving)) :- manned_weapon(_), not left_vehicle.
left_vehicle :- state(Unit, abandoned), vehicle(Unit), involved(Unit).

%! Nobody mans {Gun}, so it cannot fire.
may_says("A7.35", (Gun, fire), crew, barred) :- unattended(Gun), may_asked((Gun, fire)).
%! {Unit}, which mans {Gun}, is broken, so it cannot fire it.
may_says("A10.4", (Gun, fire), crew, barred) :- mans(Unit, Gun), state(Unit, broken), may_asked((Gun, fire)).
%! {Unit}, which mans {Gun}, is TI, so it cannot fire it.
may_says("A4.8", (Gun, fire), crew, barred) :- mans(Unit, Gun), state(Unit, ti), may_asked((Gun, fire)).
%! The crew of {Gun} is in Melee, so it cannot fire it.
may_says("A7.21", (Gun, fire), crew, barred) :- crew_state(Gun, melee), may_asked((Gun, fire)).
%! {Unit}, which mans {Gun}, has already fired something else.
may_says("A7.352", (Gun, fire), crew, barred) :-
    mans(Unit, Gun), detail(Unit, used(Arm), yes), Arm != serving(Gun), may_asked((Gun, fire)), not hand_to_spare(Gun).
% A squad can work a Gun and one thing more.
hand_to_spare(Gun) :-
    mans(Unit, Gun), unit(Unit, squad), #count { Arm : detail(Unit, used(Arm), yes), Arm != serving(Gun) } < 2.
%! assume: The fire marker on {Unit} is for firing {Gun}, and not its own weapons.
marked_for(Gun, Marker) :- mans(Unit, Gun), unit_marker(Unit, Marker), not detail(Unit, used(_), yes).
arm_marker(Gun, gun, Marker) :- marked_for(Gun, Marker).
may_says(map, (Gun, fire), marker(crew), allowed) :- marked_for(Gun, _), may_asked((Gun, fire)).

% A lone SMC.
lone_hand(Gun, Unit) :- mans(Unit, Gun), smc(Unit), not two_hands(Gun).
one_can_lob(Gun) :- lone_hand(Gun, _), unit(Gun, mortar), gun(Gun, Calibre, _), Calibre <= 82.
well_served(Gun) :- one_can_lob(Gun), full_gun(Gun).
last_round(Attempt, Gun) :- one_can_lob(Gun), round_fired(Attempt, Gun).
%! {Unit} fires {Gun} alone as he would a light mortar, with no penalty but the loss of its ROF.
may_says("A21.13", (Gun, fire), hands, allowed) :- one_can_lob(Gun), full_gun(Gun), lone_hand(Gun, Unit), may_asked((Gun, fire)).
%! {Unit} is alone, and no hero, so he cannot fire {Gun}.
may_says("A21.13", (Gun, fire), hands, barred) :-
    lone_hand(Gun, Unit), may_asked((Gun, fire)), not valiant(Unit), not one_can_lob(Gun).
%! There is no rule here for when {Unit}, alone, can fire a Gun of over 82mm.
not_covered(Attempt, "A15.23") :-
    lone_hand(Gun, Unit), valiant(Unit), armed_with_gun(Attempt, Gun), gun(Gun, Calibre, _), Calibre > 82.

%! There is no rule here for the fire of {Gun} while {Unit}, which mans it, is {State}.
not_covered(Attempt, Clause) :-
    mans(Unit, Gun), armed_with_gun(Attempt, Gun), state(Unit, State),
    (State, Clause) = (berserk, "A15.431"; unarmed, "A20.5"; moving, "A4.41"; assault_moving, "A4.41").

serves(Attempt, Unit) :- mans(Unit, Gun), armed_with_gun(Attempt, Gun), attack(Attempt).
%! {Unit}, which mans the Gun, is pinned: +2.
drm_says("C5.4", Attempt, pinned, 2) :- serves(Attempt, Unit), state(Unit, pinned), rolls_to_hit(Attempt).
%! {Unit}, which mans the Gun, is CX: +1.
drm_says("A4.51", Attempt, cx, 1) :- serves(Attempt, Unit), state(Unit, (cx; double_time)).
%! {Unit}, which mans the Gun, is Encircled: +1.
drm_says("A7.7", Attempt, encircled, 1) :- serves(Attempt, Unit), state(Unit, encircled).

reviewed(Unit) :- mans(Unit, Gun), underway, doer(_, Gun).
uses_up(Unit, serving(Gun)) :- mans(Unit, Gun), uses_up(Gun, _).

% Losing the crew.

parted(Unit, Gun) :- mans(Unit, Gun), underway, next(gone(Unit), yes), not next(gone(Gun), yes).
parted(Unit, Gun) :- mans(Unit, Gun), underway, next(at(Unit), Location), not at(Gun, Location), not next(at(Gun), Location).
parted(Unit, Gun) :- mans(Unit, Gun), underway, next(state(Unit, prisoner), yes).
parted(Unit, Gun) :-
    mans(Unit, Gun), underway, next(state(Unit, (passengers; riders)), yes), not next(detail(Gun, towed_by), _).
due((0, 0, -2), forsake(Gun)) :- parted(_, Gun).
% leaves_gun(Unit, Gun): by this act it ceases to man it. A Gun that stands for its own crew is named in its place.
leaves_gun(Unit, Gun) :- parted(Unit, Gun).
leaves_gun(Unit, Gun) :- mans(Unit, Gun), doing(forsake, Gun).
leaves_gun(Unit, Gun) :- mans(Unit, Gun), underway, next(detail(Gun, manned_by), Other), Other != Unit.
leaves_gun(Gun, Gun) :- own_crew(Gun), doing(forsake, Gun).
leaves_gun(Gun, Gun) :- own_crew(Gun), underway, next(detail(Gun, manned_by), _).
%! Nobody mans {Gun} now.
next_says("A4.43", state(Gun, abandoned), yes) :- doing(forsake, Gun), manned_weapon(Gun).
newsworthy(state(Gun, abandoned)) :- doing(forsake, Gun).
next_says(map, detail(Gun, manned_by), none) :- doing(forsake, Gun), detail(Gun, manned_by, _).
next_says(map, state(Gun, State), none) :- doing(forsake, Gun), state(Gun, State), State = (broken; pinned; ti; melee).
% The other Guns there keep the crews that they had.
next_says(map, detail(Gun, manned_by), Unit) :-
    underway, mans(Unit, Gun), mans(Other, Second), Other != Unit, at(Gun, Location), at(Second, Location),
    not detail(Gun, manned_by, _), not doing(forsake, Gun).
quiet_detail(manned_by) :- manned_weapon(_).

% They are concealed, or revealed, together.
unmasked(Unit) :- mans(Unit, Gun), unmasked(Gun).
unmasked(Gun) :- mans(Unit, Gun), unmasked(Unit).
unhidden(Unit) :- mans(Unit, Gun), unhidden(Gun).
unhidden(Gun) :- mans(Unit, Gun), unhidden(Unit).
