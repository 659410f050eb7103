% A13.6: a Cavalry Charge. `do charge` declares it, `do move` rides it in, and `do fire` is its attack.
% The details, until the Movement Phase ends: charge_at, and charged_in(Location) once it has attacked there.

clause("A13.6", "Galloping Cavalry may Charge a Known enemy that it sees from three or more hexes away. It pays 3 MF more to enter, and after Defensive First Fire attacks at triple FP, not halved for being mounted.").
clause("A13.61", "After its attack it may stay, dismount or ride on, even to Charge again. A unit that has Charged cannot fire in the Advancing Fire Phase.").
clause("A13.351", "Infantry that fires at Cavalry in its own Location is using FPF.").

ruled_verb(charge).
timing(charge, movement, attacker, any).
handles(charging, any).
discreet(charge).
job((sight; moving)) :- act(_, charge).
lawful_asked(Act) :- act(Act, charge).
word(charge_at; target; hurry).
quiet_detail(charge_at).
quiet_detail(charged_in(Location)) :- detail(_, charged_in(Location), _).

% Declaring it.

rider(Act, Unit) :- act(Act, charge), doer(Act, Unit).
may_asked((Unit, move)) :- rider(_, Unit), not underway.
lawful_says(map, Act, (Unit, move, Key), barred) :- rider(Act, Unit), may_part((Unit, move), Key, barred), Key != phase.
goal(Act, Location) :- act(Act, charge), given(Act, at, 1, Other), at(Other, Location).
goal(Act, loc(Hex, Floor)) :- act(Act, charge), given(Act, at, 1, loc(Hex, Floor)).
charged_foe(Act, Other) :-
    goal(Act, Location), at(Other, Location), known(Other), rider(Act, Unit), camp(Unit, Camp), camp(Other, Theirs),
    opposed(Camp, Theirs).

%! {Unit} is not Cavalry, so it cannot Charge.
lawful_says("A13.6", Act, (Unit, kind), barred) :- rider(Act, Unit), not unit(Unit, cavalry), not state(Unit, berserk).
%! The charge of {Unit}, which is berserk, is asked about as a move.
not_covered(Act, "A15.43") :- rider(Act, Unit), state(Unit, berserk).
%! {Location} holds no Known enemy to Charge.
lawful_says("A13.6", Act, target, barred) :- goal(Act, Location), not charged_foe(Act, _).
%! {Unit} is CX, or was as the phase began, so it cannot Gallop.
lawful_says("A13.36", Act, (Unit, hurry), barred) :- rider(Act, Unit), unit(Unit, cavalry), old_cx(Unit), not state(Unit, gallop).
%! {Location} is {Terrain}, which Cavalry cannot Gallop into.
lawful_says("A13.6", Act, terrain, barred) :- goal(Act, Location), footing(Location, Terrain), no_gallop(Terrain), not on_a_road(Act).
%! Cavalry cannot Gallop into {Location}.
lawful_says("A13.6", Act, terrain, barred) :- goal(Act, Location), Location = loc(Hex, Floor), Floor != 0, not deck(Hex, Floor).
no_gallop(woods; marsh; crag; graveyard; deep_stream; stone_building; wooden_building; stone_rubble; wooden_rubble).
no_gallop(lumberyard).
%! Cavalry cannot Charge into the woods in {Location}, even on a road.
lawful_says("B13.4", Act, terrain, barred) :- goal(Act, Location), footing(Location, woods).
on_a_road(Act) :- goal(Act, loc(Hex, _)), road_hex(Hex).

ranged(Hex, Far) :- rider(Act, Unit), in_hex(Unit, Hex), goal(Act, loc(Far, _)).
run_up(Act, Unit, Range) :- rider(Act, Unit), in_hex(Unit, Hex), goal(Act, loc(Far, _)), range(Hex, Far, Range).
second_charge(Unit) :- rider(_, Unit), detail(Unit, charged_in(_), yes).
%! {Unit} is only {Range} hexes away, and a Charge is declared from three or more.
lawful_says("A13.6", Act, (Unit, range), barred) :- run_up(Act, Unit, Range), Range < 3, not second_charge(Unit).
%! {Unit} has made one Charge, and may go on to another.
lawful_says("A13.61", Act, (Unit, range), allowed) :- rider(Act, Unit), second_charge(Unit).
%! assume: {Unit} has the MF to Gallop in by some way. That is checked as it moves.
has_a_way(Act, Unit) :- run_up(Act, Unit, Range), Range >= 3.
%! {Unit} is far enough away to Charge.
lawful_says("A13.6", Act, (Unit, range), allowed) :- has_a_way(Act, Unit).
look(Unit, Other) :- rider(Act, Unit), Other = #min { Each : charged_foe(Act, Each) }, charged_foe(Act, _).
%! {Unit} has no LOS to the target.
lawful_says("A13.6", Act, (Unit, los), barred) :- rider(Act, Unit), sightline(Unit, _, Line), sight(Line, blocked), not doubt(Line).
doubt(Act) :- rider(Act, Unit), sightline(Unit, _, Line), doubt(Line).
%! say: LEGAL: a Charge can be declared against {Location}, at the Gallop.
verdict(Act) :- goal(Act, Location).

sounds(Unit) :- doing(charge), rider(_, Unit).
%! {Unit} is Charging.
next_says("A13.6", state(Unit, (charging; gallop; cx)), yes) :- sounds(Unit).
next_says(map, detail(Unit, charge_at), Location) :- sounds(Unit), goal(_, Location).
next_says(map, detail(Unit, hurried), early) :- sounds(Unit), not begun(Unit), not detail(Unit, hurried, _).
next_says(map, detail(Unit, hurried), late) :- sounds(Unit), begun(Unit), not state(Unit, gallop).
state(Unit, gallop) :- state(Unit, charging), unit(Unit, cavalry).

% Riding in.

aims_at(Unit, Location) :- state(Unit, charging), mover(Unit), detail(Unit, charge_at, Location).
aims_at(Unit, Location) :- state(Unit, charging), mover(Unit), detail(Unit, charged_in(_), yes), foe(Other, Location), known(Other).
%! assume: {Unit} declared its Charge against {Location}, from three or more hexes away and in its LOS.
aims_at(Unit, Location) :-
    state(Unit, charging), mover(Unit), not detail(Unit, charge_at, _), foe(Other, Location), known(Other).
charges_into(Location) :- aims_at(_, Location), galloping, aims_at(Unit, Location) : mover(Unit).
overrun_declared(Location) :- charges_into(Location).
%! The Charge into {Location} costs 3 MF more.
cost_says("A13.6", Step, charge, 6) :- charges_into(Location), arrives(Step, Location), foe(_, Location).
%! There is no rule here for a Charge into {Location}, where {Other} is concealed.
not_covered(Step, "A12.15") :- charges_into(Location), arrives(Step, Location), foe(Other, Location), not known(Other).
%! The move takes {Unit} through {Location}, where it would first be fired on, and attack. Neither is carried out.
left_out(all, "A13.6") :- charges_into(Location), leg(Number, Location, _, _), leg(Number + 1, _, _, _), mover(Unit).
%! {Unit} has dismounted among the enemy after its Charge, and it is not settled here whether it can walk on.
not_covered(Step, "A13.61") :-
    state(Unit, charging), infantry(Unit), mover(Unit), at(Unit, Location), foe(_, Location), attempt(Step).

% The attack.

upon(Unit, Location) :- state(Unit, charging), unit(Unit, cavalry), at(Unit, Location), detail(Unit, charge_at, Location).
upon(Unit, Location) :- state(Unit, charging), unit(Unit, cavalry), at(Unit, Location), detail(Unit, charged_in(_), yes).
upon(Unit, Location) :- state(Unit, charging), unit(Unit, cavalry), at(Unit, Location), not detail(Unit, charge_at, _).
upon_the_enemy(Unit) :- upon(Unit, _).
ready_to_strike(Unit) :-
    upon(Unit, Location), at(Other, Location), enemies(Unit, Other), not detail(Unit, charged_in(Location), yes),
    not move_over(Unit), not outside_the_mph.
charge_attack(Attempt, Unit) :- ready_to_strike(Unit), actor(Attempt, Unit), attempt(Attempt, fire).

%! {Unit} has Charged in, so it attacks now.
may_says("A13.6", (Unit, fire), phase, allowed) :- ready_to_strike(Unit), may_asked((Unit, fire)).
may_overrides("A13.6", "A3.3", (Unit, fire)) :- ready_to_strike(Unit).
%! {Unit} is Charging, so it is not halved for being mounted.
halves_says("A13.6", (Attempt, (Unit, Arm)), cavalry, 0) :- charge_attack(Attempt, Unit), bears_on(Attempt, (Unit, Arm)).
overrides(halves, "A13.6", "A13.4").
next_says(map, detail(Unit, charged_in(Location)), yes) :- doing(charge_struck, Unit), at(Unit, Location).
due((7, Unit), charge_struck(Unit)) :- charge_attack(Attempt, Unit), primary(Attempt), playing.
% The attack uses up nothing, since it may Charge again.
next_says(map, (state(Unit, (first_fired; final_fired)); detail(Unit, (fire_marker; used(inherent)))), none) :-
    doing(charge_struck, Unit).

%! {Unit} has Charged, so it is marked with Prep Fire, and cannot fire in the Advancing Fire Phase.
next_says("A13.61", state(Unit, prep_fired), yes) :- state(Unit, charging), ending(movement).
next_says(map, (state(Unit, charging); detail(Unit, charge_at)), none) :- state(Unit, charging), ending(movement).
next_says(map, detail(Unit, charged_in(Location)), none) :- detail(Unit, charged_in(Location), _), ending(movement).

% Those who are Charged.

ridden_down(Attempt, Unit) :-
    unit(Target, cavalry), at_unit(Attempt, Target), fire_phase(Attempt, movement), at(Target, Location), shooter(Attempt, Unit),
    at(Unit, Location), infantry(Unit), means(Attempt, small_arms).
%! A13.351: {Unit} is firing at Cavalry in its own Location, which counts as FPF.
last_ditch(Attempt, Unit) :- ridden_down(Attempt, Unit).
%! {Other} now has to fire at {Unit}, which has entered its Location: say so with "do fire".
left_out(all, "A8.312") :-
    unit(Unit, cavalry), stepping(Unit), phase(movement), doing(step, _, Location, _, _, _), at(Other, Location), mmc(Other),
    enemies(Unit, Other), not harmless(Other).
%! The crew of {Other} must use OVR Prevention against {Unit} if it can, for which there is no rule here.
left_out(all, "A13.351") :-
    unit(Unit, cavalry), stepping(Unit), doing(step, _, Location, _, _, _), at(Other, Location), manned_weapon(Other),
    enemies(Unit, Other).
