% C2.29: Infantry Firepower Equivalent. The Gun fires on the IFT as a machine gun does, as the Arm `gun`.

clause("C.2", "Ordnance is whatever has to hit before its effect is rolled. A Gun that uses IFE is not ordnance for that shot.").
clause("C2.29", "A Gun with IFE can fire that FP on the IFT, with a Normal Range of 16 and 1 less ROF. It pays Case A, does not cower, fires alone and undirected, and takes no Snap Shot. When marked, it uses Sustained Fire.").
clause("C6.54", "IFE neither gains, uses nor keeps Acquisition.").

burst(Attempt, Unit) :- with(Attempt, ife), armed_with_gun(Attempt, Unit).
means(Attempt, small_arms) :- burst(Attempt, _).
alone(Attempt) :- burst(Attempt, _).
steady(Unit) :- burst(_, Unit).

%! {Unit} has no IFE.
permit_says("C2.29", Attempt, weapon, barred) :- burst(Attempt, Unit), printed(Unit, turret, _), not rated(Unit, ife, _).
%! The IFE of {Unit} is not stated: give it, as in "ife 4".
not_covered(Attempt, "C2.29") :- burst(Attempt, Unit), not printed(Unit, turret, _), not rated(Unit, ife, _).
%! There is no rule here for IFE and machine guns in one attack.
not_covered(Attempt, "D3.5") :- with(Attempt, ife), with(Attempt, Other), not shell_kind(Other).
%! IFE is fired in place of a shell, and on no Target Type.
permit_says("C2.29", Attempt, ammunition, barred) :- burst(Attempt, _), with(Attempt, Other), shell_kind(Other), Other != ife.
%! IFE takes no Snap Shot, and lays no Fire Lane.
permit_says("C2.29", Attempt, manner, barred) :- burst(Attempt, _), in_manner(Attempt, (snap_shot; laying_a_fire_lane)).
%! {Unit} is using IFE, so it is not ordnance, and needs no To Hit DR.
permit_says("C.2", Attempt, hit, allowed) :- burst(Attempt, Unit).

gunner(Attempt, Unit) :- burst(Attempt, Unit), attack(Attempt).
normal_range(Attempt, Unit, gun, 16) :- burst(Attempt, Unit).
%! C2.29: {Unit} has an IFE of {Points}, with a Normal Range of 16.
source(Attempt, (Unit, gun), Points, 16) :- burst(Attempt, Unit), attack(Attempt), rated(Unit, ife, Points).

%! The crew of {Unit} is pinned: half FP.
halves_says("A7.8", (Attempt, (Unit, gun)), pinned, 1) :-
    burst(Attempt, Unit), bears_on(Attempt, (Unit, gun)), mans(Other, Unit), state(Other, pinned).
%! {Unit} is using Bounding First Fire: half FP.
halves_says("D3.31", (Attempt, (Unit, gun)), bounding, 1) :- burst(Attempt, Unit), bounds(Unit), bears_on(Attempt, (Unit, gun)).
%! {Unit} fires without stopping: half FP.
halves_says("D2.42", (Attempt, (Unit, gun)), motion, 1) :-
    burst(Attempt, Unit), on_the_go(Attempt, Unit), bears_on(Attempt, (Unit, gun)).

%! IFE lowers the ROF of {Unit} by 1 for this shot.
gun_rate_says("C2.29", Attempt, ife, -1) :- burst(Attempt, Unit), gun_rate_asked(Attempt).
%! {Unit} is using IFE, so it has no Acquisition, and loses what it had.
drm_says("C6.54", Attempt, acquired, 0) :- burst(Attempt, Unit), attack(Attempt), state(Unit, (acquired_once; acquired_twice)), not state(Unit, bore_sighted).

% Once it is marked.

marked_shot(Attempt, Unit, gun) :- burst(Attempt, Unit), arm_marker(Unit, gun, first).
can_repeat(Attempt, Unit) :- burst(Attempt, Unit).
second_shot(Attempt, Unit, gun) :- burst(Attempt, Unit), arm_marker(Unit, gun, first), first_firing(Attempt).
%! Sustained Fire lowers the B# of {Unit} by 2.
breakdown_says("C2.29", (Unit, gun), sustained, -2) :- burst(Attempt, Unit), fires_again(Attempt, Unit, gun), breakdown_roll(Unit, gun, _).

%! {Unit} has spent its rate of fire, and IFE has no Intensive Fire.
arm_says("C2.29", (Attempt, (Unit, gun)), marker, barred) :- burst(Attempt, Unit), arm_marker(Unit, gun, (prep; bounding)).
%! {Unit} is marked with Intensive Fire, so it cannot fire again.
arm_says("C2.29", (Attempt, (Unit, gun)), intensive_fired, barred) :- burst(Attempt, Unit), state(Unit, intensive_fired).
%! {Unit} is marked with Final Fire, and there is no rule here for IFE in FPF.
not_covered(Attempt, "A8.31") :- burst(Attempt, Unit), arm_marker(Unit, gun, final), first_firing(Attempt).

handles(ife, firing).
