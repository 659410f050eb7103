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
%! There is no rule here for Bounding First Fire by {Unit}, from {Vehicle}.
not_covered(Attempt, "D3.3") :- conveyed(Unit, Vehicle), actor(Attempt, Unit), phase(movement), phasing(Unit).
%! {Vehicle} is in Motion, so neither it nor {Unit} can Prep Fire.
permit_says("D2.4", Attempt, (Unit, motion), barred) :-
    conveyed(Unit, Vehicle), actor(Attempt, Unit), phase(prep_fire), state(Vehicle, moving).
%! {Other} has Prep Fired from {Unit}, so it cannot move.
may_says("D.3", (Unit, move), conveyed, barred) :-
    conveyed(Other, Unit), state(Other, prep_fired), may_asked((Unit, move)), not begun(Unit).
clause("D.3", "A vehicle cannot move, nor fire later in the Player Turn, if it or anyone on it has Prep Fired.").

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
