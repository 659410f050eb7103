% D6: fire by Passengers and Riders.

clause("D6.22", "Riders fire at half strength, and use no support weapon.").
clause("D6.63", "The Passengers of an armored halftrack are not halved for Mounted Fire, but are if it has moved.").
clause("D6.72", "The Passengers of a truck use Mounted Fire, on top of any other halving.").
clause("D6.61", "BU Passengers cannot fire, nor be attacked apart from their halftrack, except with a firer whose height above them is more than the range.").
word(mounted).

mounted_source(Attempt, Unit, Arm, Vehicle) :- conveyed(Unit, Vehicle), bears_on(Attempt, (Unit, Arm)).
%! {Unit} is a Rider: half FP.
halves_says("D6.22", (Attempt, (Unit, Arm)), mounted, 1) :- mounted_source(Attempt, Unit, Arm, _), rides(Unit, _).
%! {Unit} is a Passenger in {Vehicle}, which is unarmored: half FP.
halves_says("D6.72", (Attempt, (Unit, Arm)), mounted, 1) :-
    mounted_source(Attempt, Unit, Arm, Vehicle), aboard(Unit, Vehicle), not afv(Vehicle).
overrides(halves, "D6.72", "D6.63").
%! {Unit} is in an armored halftrack, so Mounted Fire does not halve it.
halves_says("D6.63", (Attempt, (Unit, Arm)), mounted, 0) :-
    mounted_source(Attempt, Unit, Arm, Vehicle), aboard(Unit, Vehicle), troop_carrier(Vehicle).
%! {Vehicle} has not stopped, so {Unit} has half FP.
halves_says("D6.1", (Attempt, (Unit, Arm)), motion, 1) :- mounted_source(Attempt, Unit, Arm, Vehicle), state(Vehicle, moving).

%! {Unit} is a Rider, so it cannot use its {Kind}.
arm_says("D6.22", (Attempt, (Unit, Number)), mounted, barred) :-
    rides(Unit, _), brings(Attempt, Unit, Number), weapon(Unit, Number, Kind).
passenger_weapon(lmg; piat; dc).
%! {Unit} is a Passenger, so it cannot use its {Kind}.
arm_says("D6.1", (Attempt, (Unit, Number)), mounted, barred) :-
    aboard(Unit, _), brings(Attempt, Unit, Number), weapon(Unit, Number, Kind), not passenger_weapon(Kind), not scw_kind(Kind).
%! There is no rule here for the backblast of a {Kind} that is fired from {Vehicle}.
not_covered(Attempt, "C13.8") :- aboard(Unit, Vehicle), wields(Attempt, Unit, _, Kind), scw_kind(Kind), Kind != piat.
%! There is no rule here for the DRM on a {Kind} that is used from {Vehicle}.
not_covered(Attempt, "D6.1") :- aboard(Unit, Vehicle), wields(Attempt, Unit, _, Kind), Kind = (piat; dc).

keeps_down(Attempt, Unit, Vehicle) :- aboard(Unit, Vehicle), afv(Vehicle), actor(Attempt, Unit), not passenger_exposed(Unit).
returns_fire(Attempt, Unit) :- keeps_down(Attempt, Unit, _), fire_rise(Attempt, Unit, Rise), fire_range(Attempt, Unit, Range), Rise > Range.
%! {Unit} is BU in {Vehicle}, so it can neither fire nor direct fire.
permit_says("D6.61", Attempt, (Unit, buttoned_up), barred) :- keeps_down(Attempt, Unit, Vehicle), not returns_fire(Attempt, Unit).
%! {Unit} is BU, but the target looks down into {Vehicle}, so it can fire back.
permit_says("D6.61", Attempt, (Unit, buttoned_up), allowed) :- keeps_down(Attempt, Unit, Vehicle), returns_fire(Attempt, Unit).
%! {Unit} is CE, so it can fire.
permit_says("D6.62", Attempt, (Unit, buttoned_up), allowed) :- actor(Attempt, Unit), passenger_exposed(Unit).
%! {Vehicle} is {Status}, and its Passengers cannot fire.
permit_says("D5.34", Attempt, (Unit, stunned), barred) :-
    aboard(Unit, Vehicle), actor(Attempt, Unit), state(Vehicle, Status), Status = (stunned; shocked), not carrier(Vehicle).

% In its own Movement Phase it may fire as its vehicle may.
fires_as_vehicle(Unit) :- conveyed(Unit, _).
bounds(Unit) :- conveyed(Unit, _), phase(movement), phasing(Unit).
waits_for_party(Vehicle) :- doing(begin_move), doer(_, Unit), conveyed(Unit, Vehicle).
%! {Unit} fires in its own Movement Phase, which is Bounding First Fire: half FP.
halves_says("D6.63", (Attempt, (Unit, Arm)), bounding, 1) :- mounted_source(Attempt, Unit, Arm, _), bounds(Unit).
%! {Vehicle} has ended its move, and with it the chance of Bounding First Fire.
may_says("D3.3", (Unit, fire), ended, barred) :-
    conveyed(Unit, Vehicle), bounds(Unit), may_asked((Unit, fire)), detail(Vehicle, move_ended, yes).
%! {Vehicle} has spent MP, but no phase is stated. Add one, to say whether {Unit} uses Bounding First Fire.
not_covered(Attempt, "a phase and an attacker") :-
    conveyed(Unit, Vehicle), shooter(Attempt, Unit), detail(Vehicle, spent, _), not playing, not state(Vehicle, moved).
%! {Vehicle} is in Motion, so neither it nor {Unit} can Prep Fire.
permit_says("D2.4", Attempt, (Unit, motion), barred) :-
    conveyed(Unit, Vehicle), actor(Attempt, Unit), phase(prep_fire), state(Vehicle, moving).
%! {Other} has Prep Fired from {Unit}, so it cannot move.
may_says("D.3", (Unit, Verb), conveyed, barred) :-
    conveyed(Other, Unit), state(Other, prep_fired), weighed(Unit, Verb), not begun(Unit).
prep_fired_from(Vehicle) :- conveyed(Unit, Vehicle), state(Unit, prep_fired).
prep_fired_from(Vehicle) :- conveyed(_, Vehicle), state(Vehicle, prep_fired).
%! There has been Prep Fire from {Vehicle}, so {Unit} cannot fire in this phase.
may_says("D.3", (Unit, fire), conveyed, barred) :-
    prep_fired_from(Vehicle), crewed_with(Unit, Vehicle), may_asked((Unit, fire)), phase((movement; advancing_fire)), phasing(Unit).

clause("D6.64", "Passengers or Riders form a fire group only with their own kind on the same vehicle, or with its machine guns. CE halftrack Passengers can join Infantry and other halftracks too.").
clause("D6.65", "A CE Passenger leader directs the fire of those aboard with him, and of others in the hex only if his halftrack has not moved.").

fires_with(Attempt, Unit, Other) :- conveyed(Unit, _), shooter(Attempt, Unit), shooter(Attempt, Other), Other != Unit.
mixes(Unit) :- aboard(Unit, Vehicle), troop_carrier(Vehicle), passenger_exposed(Unit).
same_lift(Unit, Other) :- fires_with(_, Unit, Other), conveyed(Unit, Other).
same_lift(Unit, Other) :- aboard(Unit, Vehicle), aboard(Other, Vehicle).
same_lift(Unit, Other) :- rides(Unit, Vehicle), rides(Other, Vehicle).
with_its_carrier(Attempt, Unit) :- rides(Unit, Vehicle), carrier(Vehicle), shooter(Attempt, Vehicle).
%! {Unit} is on a vehicle, and cannot form a fire group with {Other}.
permit_says("D6.64", Attempt, (Unit, group), barred) :-
    fires_with(Attempt, Unit, Other), not same_lift(Unit, Other), not mixes(Unit), not with_its_carrier(Attempt, Unit).
%! {Unit} is CE in a halftrack, so it can form a fire group with {Other}.
permit_says("D6.64", Attempt, (Unit, group), allowed) :- fires_with(Attempt, Unit, Other), mixes(Unit).

crew_fires_with(Attempt, Vehicle, Other) :- mount_fire(Attempt, Vehicle), shooter(Attempt, Other), Other != Vehicle.
open_to_all(Vehicle) :- troop_carrier(Vehicle), crew_exposed(Vehicle).
%! {Vehicle} is not a CE halftrack or Carrier, so it can form a fire group only with those whom it carries.
permit_says("D6.64", Attempt, (Vehicle, group), barred) :-
    crew_fires_with(Attempt, Vehicle, Other), not conveyed(Other, Vehicle), not open_to_all(Vehicle).
%! {Vehicle} is a CE halftrack or Carrier, so its machine guns can join {Other}.
permit_says("D6.64", Attempt, (Vehicle, group), allowed) :- crew_fires_with(Attempt, Vehicle, Other), open_to_all(Vehicle).
%! Riders can join only the AAMG of {Vehicle}, so its {Mount} cannot take part.
arm_says("D6.64", (Attempt, (Vehicle, Mount)), riders, barred) :-
    crew_fires_with(Attempt, Vehicle, Other), rides(Other, Vehicle), not carrier(Vehicle), brings(Attempt, Vehicle, Mount), Mount != aamg.
%! There is no rule here for the Armor Leader of {Vehicle} directing a fire group.
not_covered(Attempt, "D6.65") :- crew_fires_with(Attempt, Vehicle, _), armor_leader(Vehicle, _, _).

% Those who cannot form a group do not have to (A7.55).
stands_apart(Unit) :- conveyed(Unit, _), not mixes(Unit).
fired_before(Attempt, Unit, Other) :-
    conveyed(_, _), earlier_shots(Attempt, Other, _, _), shooter(Attempt, Unit), at(Unit, Location), at(Other, Location).
sundered(Unit, Other) :- fired_before(_, Unit, Other), stands_apart(Unit), not same_lift(Unit, Other), not conveyed(Unit, Other).
sundered(Unit, Other) :- fired_before(_, Unit, Other), stands_apart(Other), not same_lift(Other, Unit), not conveyed(Other, Unit).
could_have_joined(Attempt, Unit) :- fired_before(Attempt, Unit, Other), not sundered(Unit, Other).
%! {Unit} could not have formed a group with {Other}, so it can fire apart.
arm_says("D6.64", (Attempt, (Unit, Arm)), group, allowed) :-
    fired_before(Attempt, Unit, Other), brings(Attempt, Unit, Arm), not could_have_joined(Attempt, Unit).
overrides(arm, "D6.64", "A7.55").

leads_from(Attempt, Leader, Unit) :- director(Attempt, Location, Leader), shooter(Attempt, Unit), at(Unit, Location), personnel(Unit).
reaches_out(Attempt, Leader, Vehicle) :- aboard(Leader, Vehicle), leads_from(Attempt, Leader, Unit), not aboard(Unit, Vehicle).
%! {Vehicle} is under way, so {Leader} can direct only those who are in it.
permit_says("D6.65", Attempt, (Leader, leadership), barred) :- reaches_out(Attempt, Leader, Vehicle), state(Vehicle, moving).
%! {Leader} is CE in {Vehicle}, which is standing, so he can direct others in the hex.
permit_says("D6.65", Attempt, (Leader, leadership), allowed) :- reaches_out(Attempt, Leader, Vehicle), not state(Vehicle, moving).
%! There is no rule here for {Leader} directing {Unit} when only one of them is on {Vehicle}.
not_covered(Attempt, "D6.65") :-
    conveyed(Unit, Vehicle), leads_from(Attempt, Leader, Unit), not conveyed(Leader, Vehicle), not mixes(Unit).
%! There is no rule here for {Leader} directing {Unit} when only one of them is on {Vehicle}.
not_covered(Attempt, "D6.65") :-
    conveyed(Leader, Vehicle), leads_from(Attempt, Leader, Unit), not conveyed(Unit, Vehicle), not mixes(Leader).

% What has no rule here, for a firer or a target.
in_the_shot(Attempt, Unit) :- conveyed(Unit, _), actor(Attempt, Unit).
in_the_shot(Attempt, Unit) :- conveyed(Unit, _), at_unit(Attempt, Unit).
%! There is no rule here for the LOS of {Unit}, whose vehicle is in Bypass.
not_covered(Attempt, "D2.32") :- in_the_shot(Attempt, Unit), conveyed(Unit, Vehicle), bypassing(Vehicle, _).
%! {Unit} is inside {Vehicle}, an AFV that is no halftrack. Its Chapter H note says how, and is not here.
not_covered(Attempt, "H") :- in_the_shot(Attempt, Unit), aboard(Unit, Vehicle), afv(Vehicle), not troop_carrier(Vehicle).
