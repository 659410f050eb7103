% A21.1: a support weapon in another nation's hands. Its detail made_by says whose it is, and a04_possession.lp sets that
% as it changes hands. Guns and vehicles are in a21_captured_vehicles.lp.

clause("A21.1", "A unit may use an enemy support weapon that it has Recovered, but not a radio.").
clause("A21.11", "A captured weapon has a B# or X# that is 2 lower.").
clause("A21.12", "A captured weapon has one less rate of fire. Captured ordnance uses the red To Hit numbers, and adds 2 to hit.").
clause("A25.35", "The British use American machine guns freely, but American mortars and bazookas count as captured unless they are Free French.").
clause("A25.56", "A French weapon counts as captured in any hands but French ones.").
clause("A25.74", "First line Finns use a flamethrower or DC as the elite do.").
clause("A25.75", "Finns use Russian machine guns with no penalty, but for a .50-caliber, and a LMG in 1939. Russians may use those that the Finns took.").
clause("A25.77", "Finns use a PSK only from July 1944, and it counts as captured in the hands of second line, Green or Conscript troops.").

handles(weapon(made_by), any).
word(captured; made_by; date).

% foreign_made(Unit, Number, Maker)
foreign_made(Unit, Number, Maker) :- detail(Unit, weapon(Number, made_by), Maker), weapon(Unit, Number, _), not nation(Unit, Maker).
enemy_made(Unit, Number) :- foreign_made(Unit, Number, Maker), axis_nation(Maker), camp(Unit, allies).
enemy_made(Unit, Number) :- foreign_made(Unit, Number, Maker), not axis_nation(Maker), camp(Unit, axis).
french_hands(Unit) :- foreign_made(Unit, _, _), nation(Unit, french).
french_hands(Unit) :- foreign_made(Unit, _, _), state(Unit, free_french).

finn_with_russian(Unit, Number, Kind) :-
    foreign_made(Unit, Number, russian), nation(Unit, finnish), weapon(Unit, Number, Kind), mg_kind(Kind),
    not rated(Unit, weapon(Number, firepower), 8).
date_asked(1940, 1) :- finn_with_russian(Unit, _, lmg), involved(Unit).
at_home_with(Unit, Number) :- finn_with_russian(Unit, Number, (mmg; hmg)).
at_home_with(Unit, Number) :- finn_with_russian(Unit, Number, lmg), dated_from(1940, 1).

captured_arm(Unit, Number) :- enemy_made(Unit, Number), not at_home_with(Unit, Number).
%! A25.35: {Unit} is British, so its American {Kind} counts as captured.
captured_arm(Unit, Number) :-
    foreign_made(Unit, Number, american), nation(Unit, Nation), commonwealth(Nation), not french_hands(Unit),
    weapon(Unit, Number, Kind), Kind = (light_mortar; bazooka; bazooka_43; bazooka_44; bazooka_45).
%! A25.56: {Unit} is not French, so its French {Kind} counts as captured.
captured_arm(Unit, Number) :- foreign_made(Unit, Number, french), not french_hands(Unit), weapon(Unit, Number, Kind).
%! A25.77: {Unit} is Finnish and below the first line, so its PSK counts as captured.
captured_arm(Unit, Number) :- nation(Unit, finnish), weapon(Unit, Number, psk), rated(Unit, class, (second_line; green; conscript)).

in_action(Attempt, Unit, Number) :- foreign_made(Unit, Number, _), brings(Attempt, Unit, Number).
%! The {Kind} of {Unit} is captured, and can be used, with penalties.
arm_says("A21.1", (Attempt, (Unit, Number)), captured, allowed) :-
    captured_arm(Unit, Number), brings(Attempt, Unit, Number), weapon(Unit, Number, Kind).
%! {Unit} is Finnish, and uses its Russian machine gun with no penalty.
arm_says("A25.75", (Attempt, (Unit, Number)), captured, allowed) :- at_home_with(Unit, Number), brings(Attempt, Unit, Number).
%! No nation is stated for {Unit}, so whether its weapon is a captured one is not known.
not_covered(Attempt, "a statement of its nation") :- in_action(Attempt, Unit, _), camp(Unit, unnamed).
%! assume: The {Kind} of {Unit} is not one that the Finns took from the Russians. If it is, leave out "made by".
presumed_captured(Attempt, Unit, Number) :-
    in_action(Attempt, Unit, Number), foreign_made(Unit, Number, finnish), nation(Unit, russian), weapon(Unit, Number, Kind),
    mg_kind(Kind).
arm_says(map, (Attempt, (Unit, Number)), made_by, allowed) :- presumed_captured(Attempt, Unit, Number).

finnish_psk(Attempt, Unit) :- nation(Unit, finnish), wields(Attempt, Unit, _, psk).
date_asked(1944, 7) :- finnish_psk(_, _).
%! {Unit} is Finnish, and cannot use a PSK before July 1944.
permit_says("A25.77", Attempt, date, barred) :- finnish_psk(Attempt, Unit), dated_before(1944, 7).

% The penalties.

%! The {Kind} of {Unit} is captured, which lowers its B# by 2.
breakdown_says("A21.11", (Unit, Number), captured, -2) :-
    captured_arm(Unit, Number), breakdown_asked((Unit, Number)), weapon(Unit, Number, Kind).
%! A21.12: The {Kind} of {Unit} is captured, which lowers its rate of fire by 1.
rate_lost(Unit, Number, captured, 1) :- captured_arm(Unit, Number), weapon(Unit, Number, Kind).
%! The {Kind} of {Unit} counts as captured: +2.
drm_says("A21.12", Attempt, captured, 2) :-
    captured_arm(Unit, Number), wields(Attempt, Unit, Number, Kind), attack(Attempt), rolls_to_hit(Attempt).
%! The odds of the captured {Kind} of {Unit} do not allow for its lower X#.
left_out(all, "A21.11") :- captured_arm(Unit, Number), wields(Attempt, Unit, Number, Kind), means(Attempt, scw), not underway.

%! The {Kind} of {Unit} is captured, so it cannot be repaired.
lawful_says("A9.72", Act, captured, barred) :- captured_arm(Unit, Number), mending(Act, Unit, Number, Kind).
%! A captured MG that is fired at night draws a Sniper's attack on its Location. None is made here on {Unit}.
left_out(all, "E1.76") :-
    condition(night), captured_arm(Unit, Number), primary(Attempt), fires(Attempt, Unit, Number, _).
