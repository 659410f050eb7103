% A7.1, A7.55, A7.9: the markers that an attack leaves on its firers, in a game with a phase.
%
% A unit keeps, as details: fire_marker and weapon(Number, fire_marker); used(Arm); and shot(Arm, Target), which is
% (Location, Spent, Count). Target is the mover in the Movement Phase, and otherwise the Location.

word(cowering).

% discharged(Attempt, Unit, Arm)
discharged(Attempt, Unit, Arm) :- primary(Attempt), fires(Attempt, Unit, Arm, _).
discharged(Attempt, Unit, Arm) :- primary(Attempt), ready(Attempt, Unit, Arm), not means(Attempt, small_arms).
uses_up(Unit, Arm) :- playing, discharged(_, Unit, Arm).
uses_up(Unit, inherent) :- playing, primary(Attempt), loader(Attempt, Unit).

% phase_marker(Phase, Clause, Marker, Last): Last is for a unit that can fire no more.
phase_marker(prep_fire, "A3.2", prep, prep; movement, "A8.1", first, final; defensive_fire, "A8.4", final, final;
             advancing_fire, "A3.5", prep, prep).
marking(Unit, Marker, Last) :- uses_up(Unit, _), phase(Phase), phase_marker(Phase, _, Marker, Last), not bounds(Unit).

in_use(Unit, Arm) :- uses_up(Unit, Arm).
in_use(Unit, Arm) :- uses_up(Unit, _), arm_used(Unit, Arm).
hands_full(Unit) :- uses_up(Unit, _), hands(Unit, Hands), #count { Arm : in_use(Unit, Arm) } >= Hands.

% left_with(Unit, Arm, Marker)
left_with(Unit, Arm, Last) :- spent_all(Unit), marking(Unit, _, Last), has_arm(Unit, Arm).
partly(Unit, Arm, Marker) :- marking(Unit, Marker, _), has_arm(Unit, Arm), not spent_all(Unit).
left_with(Unit, Arm, unmarked) :- partly(Unit, Arm, _), keeps_rate(Unit, Arm).
left_with(Unit, Arm, Marker) :- partly(Unit, Arm, Marker), uses_up(Unit, Arm), not keeps_rate(Unit, Arm).
left_with(Unit, Arm, Old) :- partly(Unit, Arm, _), arm_marker(Unit, Arm, Old), not uses_up(Unit, Arm).
resting(Unit, Arm, Marker) :- partly(Unit, Arm, Marker), not arm_marker(Unit, Arm, _), not uses_up(Unit, Arm).
given_up(Unit, Arm) :- resting(Unit, Arm, _), hands_full(Unit), not in_use(Unit, Arm).
left_with(Unit, Arm, Marker) :- resting(Unit, Arm, Marker), given_up(Unit, Arm).
left_with(Unit, Arm, unmarked) :- resting(Unit, Arm, _), not given_up(Unit, Arm).

% A load that is no weapon never wears a marker of its own.
goes_bare(Unit, Arm) :- left_with(Unit, Arm, Marker), Marker != unmarked, mere_load(Unit, Arm).
next_says(map, detail(Unit, Key), Marker) :- left_with(Unit, Arm, Marker), arm_key(Arm, Key), not goes_bare(Unit, Arm).
next_says(map, detail(Unit, Key), none) :- goes_bare(Unit, Arm), arm_key(Arm, Key), detail(Unit, Key, _).
next_says(map, detail(Unit, used(Arm)), yes) :- in_use(Unit, Arm).

% The unit's own counter. Any Prep Fire keeps it from moving.
wears(Unit, prep) :- marking(Unit, prep, _).
wears(Unit, Marker) :- left_with(Unit, (inherent; gun), Marker), Marker != unmarked.
directs_now(Leader, Attempt) :- playing, primary(Attempt), directed(Attempt), director(Attempt, _, Leader).
wears(Leader, Last) :-
    directs_now(Leader, Attempt), fires_again(Attempt, _, _), phase(Phase), phase_marker(Phase, _, _, Last).
wears(Leader, Marker) :-
    directs_now(Leader, Attempt), not fires_again(Attempt, _, _), phase(Phase), phase_marker(Phase, _, Marker, _),
    not state(Leader, final_fired).

%! [aside] {Unit} is marked as having {Word}.
next_says(Clause, state(Unit, Word), yes) :-
    wears(Unit, Marker), marker_word(Marker, Word), phase(Phase), phase_marker(Phase, Clause, _, _).
next_says(map, state(Unit, first_fired), none) :- wears(Unit, final), state(Unit, first_fired).
yet_to_fire(Unit) :- left_with(Unit, Arm, unmarked), not mere_load(Unit, Arm).
next_says(map, state(Unit, opportunity_fire), none) :-
    state(Unit, opportunity_fire), wears(Unit, prep), not yet_to_fire(Unit), not directs_now(Unit, _),
    not full_gun(Unit).

% A weapon that is not fired in the Prep Fire Phase, on a unit that is, cannot wait for Advancing Fire.
fire_ends :- ending((prep_fire; defensive_fire; advancing_fire)).
next_says(map, detail(Unit, fire_marker), none) :- fire_ends, detail(Unit, fire_marker, _).
next_says(map, detail(Piece, weapon(Number, fire_marker)), none) :-
    fire_ends, detail(Piece, weapon(Number, fire_marker), _).
next_says(map, detail(Unit, used(Arm)), none) :- fire_ends, detail(Unit, used(Arm), _).
next_says(map, detail(Unit, shot(Arm, Target)), none) :- ending(_), detail(Unit, shot(Arm, Target), _).
quiet_detail(used(Arm)) :- detail(_, used(Arm), _).
quiet_detail(shot(Arm, Target)) :- detail(_, shot(Arm, Target), _).

% Cowering (A7.9).

cowering(Attempt) :- playing, resolving(Attempt), cowers(Attempt, _), threw(Attempt, effect(_), dr(_, yes)).
% It is worth a dr only if it can change a marker.
at_stake(Attempt) :- cowering(Attempt), phase(movement).
at_stake(Attempt) :- cowering(Attempt), wavers(Attempt, Unit), weapon(Unit, Number, _), not mere_load(Unit, Number).
at_stake(Attempt) :- cowering(Attempt), wavers(Attempt, Unit), nation(Unit, german), year(Year), Year >= 1943.
up_for(cowering, Unit, Unit) :- at_stake(Attempt), wavers(Attempt, Unit).
picks(cowering, 1) :- at_stake(_).

%! A7.9: {Unit} cowers, so neither it nor its weapons can fire again as usual.
cowered(Unit) :- selected(cowering, Unit).
spent_all(Unit) :- cowered(Unit).

% Who has fired at what.

at_the_mover(Attempt, Unit) :- phase(movement), at_unit(Attempt, Unit).
spent_by(Unit, Spent) :- at_the_mover(_, Unit), detail(Unit, spent, Spent).
spent_by(Unit, 0) :- at_the_mover(_, Unit), not detail(Unit, spent, _).

% moment(Attempt, Target, Location, Spent)
moment(Attempt, Unit, Location, Spent) :-
    at_the_mover(Attempt, Unit), at(Unit, Location), spent_by(Unit, Spent), not arrived(Unit).
moment(Attempt, Location, Location, 0) :- other_phase, attempt(Attempt, fire), target_at(Attempt, Location).

% earlier_shots(Attempt, Unit, Arm, Count): at this target, since it last spent MF or MP.
earlier_shots(Attempt, Unit, Arm, Count) :-
    detail(Unit, shot(Arm, Target), (Location, Spent, Count)), moment(Attempt, Target, Location, Spent).

shot_at(Attempt, Location) :- resolving(Attempt), moment(Attempt, Location, Location, _).
shot_at(Attempt, Unit) :-
    resolving(Attempt), moment(Attempt, _, Location, _), at(Unit, Location), in_motion_now(Unit), phase(movement).
loosed(Attempt, Unit, Arm) :- resolving(Attempt), fires(Attempt, Unit, Arm, _).
next_says(map, detail(Unit, shot(Arm, Target)), (Location, Spent, Count + 1)) :-
    playing, loosed(Attempt, Unit, Arm), shot_at(Attempt, Target), moment(Attempt, _, Location, Spent),
    Count = #max { 0; Each : earlier_shots(Attempt, Unit, Arm, Each) }.

clause("A7.55", "Units and weapons in one Location that fire at the same target must do so as one fire group. The later shots of a weapon with a rate of fire are exempt.").

took_part(Attempt, Unit, Arm) :- earlier_shots(Attempt, Unit, Arm, _).
% The later shots of a weapon that has kept its rate of fire bind nobody, and are not bound.
later_shot(Unit, Arm) :- arm_used(Unit, Arm), has_arm(Unit, Arm), not arm_marker(Unit, Arm, _).
binds(Attempt, Unit) :-
    took_part(Attempt, Unit, Arm), moment(Attempt, Target, _, Spent), not detail(Unit, apart(Arm, Target), Spent),
    not full_gun(Unit), not with(Attempt, ife).
next_says(map, detail(Unit, apart(Arm, Target)), Spent) :-
    playing, loosed(Attempt, Unit, Arm), later_shot(Unit, Arm), not took_part(Attempt, Unit, Arm),
    shot_at(Attempt, Target),
    moment(Attempt, _, _, Spent).
next_says(map, detail(Unit, apart(Arm, Target)), none) :- ending(_), detail(Unit, apart(Arm, Target), _).
quiet_detail(apart(Arm, Target)) :- detail(_, apart(Arm, Target), _).
% It had no hand to spare for its other arms.
did_its_best(Attempt, Unit) :-
    took_part(Attempt, Unit, _), hands(Unit, Hands), #count { Arm : took_part(Attempt, Unit, Arm) } >= Hands.

%! {Other} has already fired at this target from {Location}, and the {Name} of {Unit} had to join that attack or hold its fire.
arm_says("A7.55", (Attempt, (Unit, Arm)), group, barred) :-
    binds(Attempt, Other), at(Other, Location), means(Attempt, small_arms), brings(Attempt, Unit, Arm),
    at(Unit, Location), not enemies(Unit, Other), not took_part(Attempt, Unit, Arm), not did_its_best(Attempt, Unit),
    not later_shot(Unit, Arm), arm_name(Unit, Arm, Name).

clause("A7.31", "A target can be attacked any number of times in a phase, each attack being resolved before the next.").

%! {Other} has attacked this target already, which does not stop fire from elsewhere.
permit_says("A7.31", Attempt, again, allowed) :-
    took_part(Attempt, Other, _), at(Other, Location), not manned(Attempt, Location).
word(again).
