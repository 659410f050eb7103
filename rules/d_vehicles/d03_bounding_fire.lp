% D3.3: a vehicle's fire in its own Movement Phase, and what it can fire afterwards. C5.3 has the DRM for its Gun.
%
% The Marker of an arm that has fired is `bounding`. detail(Unit, bounded(Arm), Hex) is where it last fired from.

handles(bounding_fired, firing).
% It can drive on after it has fired.
ignores(bounding_fired, moving).
word(bounding; ended; place).

clause("D3.3", "A vehicle can fire in its own Movement Phase, and move on. It is marked with Bounding Fire, unless all that it fired was a weapon that kept its rate of fire, and then neither it nor those on it can fire in the Advancing Fire Phase.").
clause("D3.31", "Machine guns are halved for Bounding Fire and Bounding First Fire. A flamethrower is not.").
clause("D3.32", "A vehicle that fired only a weapon that kept its rate of fire in its Movement Phase can fire that weapon, and no other, once in the Advancing Fire Phase.").

bounds(Unit) :- phase(movement), vehicle(Unit), phasing(Unit).
% With no phase, MP spent show that it is in the middle of its move.
bounds(Unit) :-
    detail(Unit, spent, _), vehicle(Unit), actor(Attempt, Unit), attempt(Attempt, fire), not playing,
    not fire_phase(Attempt, advancing_fire).
bounding_shot(Attempt, Unit) :- bounds(Unit), attempt(Attempt, fire), shooter(Attempt, Unit).

%! {Unit} fires in its own Movement Phase, which is Bounding First Fire.
permit_says("D3.3", Attempt, bounding, allowed) :- bounding_shot(Attempt, Unit).
%! {Unit} has ended its move, and so its chance of Bounding First Fire.
may_says("D3.3", (Unit, fire), ended, barred) :- bounds(Unit), may_asked((Unit, fire)), detail(Unit, move_ended, yes).
% Its shot is part of its move, so whoever was moving before it has finished.
due(0, begin_move) :- doing(fire), doer(_, Unit), bounds(Unit), playing.

%! {Unit} is using Bounding First Fire: half FP.
halves_says("D3.31", (Attempt, (Unit, Mount)), bounding, 1) :-
    bounds(Unit), mount_fire(Attempt, Unit), bears_on(Attempt, (Unit, Mount)).
%! {Unit} has moved, so this is Bounding Fire, which is halved only once.
halves_says("D3.31", (Attempt, (Unit, Mount)), advancing_fire, 1) :-
    mount_fire(Attempt, Unit), state(Unit, moved), fire_phase(Attempt, advancing_fire), bears_on(Attempt, (Unit, Mount)).
%! A flamethrower is not halved for Bounding First Fire.
halves_says("D3.31", (Attempt, (Unit, flamethrower)), bounding, 0) :- bounds(Unit), mount_flame(Attempt, Unit), attack(Attempt).

% The marker.

marking(Unit, bounding, bounding) :- bounds(Unit), uses_up(Unit, _).
unit_marker(Unit, bounding) :- state(Unit, bounding_fired).
%! {Unit} is marked with Bounding Fire.
next_says("D3.3", state(Unit, bounding_fired), yes) :- left_with(Unit, _, bounding).
next_says(map, detail(Unit, bounded(Arm)), Hex) :- bounds(Unit), uses_up(Unit, Arm), in_hex(Unit, Hex).
%! {Unit} loses its Bounding Fire marker as the phase ends.
next_says("D3.3", state(Unit, bounding_fired), none) :- ending(advancing_fire), state(Unit, bounding_fired).
next_says(map, detail(Unit, bounded(Arm)), none) :- ending(advancing_fire), detail(Unit, bounded(Arm), _).
quiet_detail(bounded(Arm)) :- detail(_, bounded(Arm), _).

%! The {Name} of {Unit} has used Bounding First Fire already.
arm_says("D3.3", (Attempt, (Unit, Arm)), bounding, barred) :-
    arm_marker(Unit, Arm, bounding), brings(Attempt, Unit, Arm), Arm != gun, arm_name(Unit, Arm, Name).
%! {Unit} is marked with Bounding Fire, so it cannot fire in the Advancing Fire Phase.
may_says("D3.3", (Unit, fire), bounding, barred) :- state(Unit, bounding_fired), may_asked((Unit, fire)), phase(advancing_fire).
%! {Unit} is marked with Bounding Fire, so it cannot fire in the Advancing Fire Phase.
permit_says("D3.3", Attempt, bounding, barred) :-
    state(Unit, bounding_fired), shooter(Attempt, Unit), fire_phase(Attempt, advancing_fire), not playing.

afterwards(Attempt, Unit, Arm) :-
    detail(Unit, bounded(_), _), phase(advancing_fire), brings(Attempt, Unit, Arm), not state(Unit, bounding_fired).
%! The {Name} of {Unit} kept its rate of fire in the Movement Phase, so it has one more shot.
arm_says("D3.32", (Attempt, (Unit, Arm)), bounding, allowed) :-
    afterwards(Attempt, Unit, Arm), detail(Unit, bounded(Arm), _), arm_name(Unit, Arm, Name).
%! {Unit} fired another weapon in the Movement Phase, so its {Name} cannot fire now.
arm_says("D3.32", (Attempt, (Unit, Arm)), bounding, barred) :-
    afterwards(Attempt, Unit, Arm), not detail(Unit, bounded(Arm), _), arm_name(Unit, Arm, Name).

% D3.51: all its weapons fire from one hex, but for a MA that keeps its rate of fire.
elsewhere(Unit, Hex) :- detail(Unit, bounded(_), Hex), bounds(Unit), not in_hex(Unit, Hex).
goes_on_firing(Unit, Arm) :- detail(Unit, bounded(Arm), _), has_arm(Unit, Arm), not arm_marker(Unit, Arm, _).
goes_on_firing(Unit, gun) :- lost_rate_here(Unit).
%! {Unit} has fired from {Hex}, so its {Name} can fire in this phase only from there.
arm_says("D3.51", (Attempt, (Unit, Arm)), place, barred) :-
    elsewhere(Unit, Hex), brings(Attempt, Unit, Arm), not goes_on_firing(Unit, Arm), arm_name(Unit, Arm, Name).
%! The {Name} of {Unit} has kept its rate of fire, so it can fire again from another hex.
arm_says("D3.51", (Attempt, (Unit, Arm)), place, allowed) :-
    elsewhere(Unit, _), brings(Attempt, Unit, Arm), goes_on_firing(Unit, Arm), arm_name(Unit, Arm, Name),
    not arm_marker(Unit, Arm, _).

% has_bounded(Unit): it has used Bounding First Fire, whether or not that has marked it.
has_bounded(Unit) :- state(Unit, bounding_fired).
has_bounded(Unit) :- detail(Unit, bounded(_), _).

% A vehicle and those on it share one fire phase. crewed_with(Unit, Vehicle): it is that vehicle, or is on it.
crewed_with(Vehicle, Vehicle; Unit, Vehicle) :- conveyed(Unit, Vehicle).
forestalled(Unit, Other) :- has_bounded(Other), crewed_with(Other, Vehicle), crewed_with(Unit, Vehicle), Unit != Other.
%! {Other} has used Bounding First Fire, so {Unit} cannot fire in the Advancing Fire Phase.
may_says("D3.3", (Unit, fire), (bounding, Other), barred) :-
    forestalled(Unit, Other), may_asked((Unit, fire)), phase(advancing_fire).
%! {Other} has used Bounding First Fire, so {Unit} cannot fire in the Advancing Fire Phase.
permit_says("D3.3", Attempt, (bounding, Other), barred) :-
    forestalled(Unit, Other), shooter(Attempt, Unit), fire_phase(Attempt, advancing_fire), not playing.

% D3.5: Mandatory FG. The vehicle keeps volley(Location, Berth), the MP that it had spent when that was fired on.
word(inside; on_top).
berth(Unit, Unit, inside) :- bounds(Unit), vehicle(Unit).
berth(Unit, Vehicle, inside) :- bounds(Unit), aboard(Unit, Vehicle).
berth(Unit, Vehicle, on_top) :- bounds(Unit), rides(Unit, Vehicle).
first_burst(Attempt, Unit, Arm, Vehicle, volley(Location, Berth), Spent) :-
    berth(Unit, Vehicle, Berth), means(Attempt, small_arms), brings(Attempt, Unit, Arm), target_at(Attempt, Location),
    not detail(Unit, bounded(Arm), _), not rolls_to_hit(Attempt), Spent = #sum { Each : detail(Vehicle, spent, Each) }.
next_says(map, detail(Vehicle, Key), Spent) :-
    first_burst(Attempt, Unit, Arm, Vehicle, Key, Spent), primary(Attempt), uses_up(Unit, Arm).
next_says(map, detail(Vehicle, volley(Location, Berth)), none) :-
    ending(movement), detail(Vehicle, volley(Location, Berth), _).
quiet_detail(volley(Location, Berth)) :- detail(_, volley(Location, Berth), _).
%! There has just been fire at {Location} from {Vehicle}, and the {Name} of {Unit} had to join that attack or hold its fire.
arm_says("A7.55", (Attempt, (Unit, Arm)), volley, barred) :-
    detail(Vehicle, volley(Location, Berth), Spent), not incidental(Attempt), arm_name(Unit, Arm, Name),
    first_burst(Attempt, Unit, Arm, Vehicle, volley(Location, Berth), Spent).
word(volley).
