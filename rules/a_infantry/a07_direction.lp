% A7.53: a leader's direction of fire.

clause("A7.531", "An unpinned leader can direct fire from its own Location. A group in several needs one in each, and takes the worst modifier.").

%! A leader has no firepower of its own, and there is no other unit to direct.
permit_says("A7.531", Attempt, weapon, barred) :- own_fire(Attempt), not shooter(Attempt, _).

onlooker(Attempt, Leader) :-
    attempt(Attempt, fire), actor(Attempt, Leader), leading(Leader), not shooter(Attempt, Leader),
    not loader(Attempt, Leader).
director(Attempt, Location, Leader) :-
    onlooker(Attempt, Leader), manned(Attempt, Location), at(Leader, Location), not state(Leader, pinned),
    not state(Leader, berserk), takes_direction(Attempt), not cannot_direct(Attempt, Leader), not sightless(Attempt, Leader),
    not estranged(Unit, Leader) : shooter(Attempt, Unit), at(Unit, Location).
takes_direction(Attempt) :- means(Attempt, (small_arms; scw; flamethrower)), not with(Attempt, ife).
% A mortar this small is a support weapon, not a Gun.
takes_direction(Attempt) :- means(Attempt, mortar), shooter(Attempt, Unit), gun(Unit, Calibre, _), Calibre <= 60.

undirected(Attempt) :- manned(Attempt, Location), not director(Attempt, Location, _).
directed(Attempt) :- director(Attempt, _, _), not undirected(Attempt).
looks_on(Attempt, Leader) :- onlooker(Attempt, Leader), not directed(Attempt).
looks_on(Attempt, Leader) :- onlooker(Attempt, Leader), not director(Attempt, _, Leader).
overseen(Attempt, Unit) :- directed(Attempt), shooter(Attempt, Unit).

leader_rating(Leader, Modifier) :- leadership(Leader, Modifier).
%! assume: The modifier of {Leader} is not stated, so it is 0.
leader_rating(Leader, 0) :- leading(Leader), not leadership(Leader, _).

% His modifier is the worst that it is for any firer with him.
commands(Attempt, Leader, Unit) :- director(Attempt, Location, Leader), shooter(Attempt, Unit), at(Unit, Location).
sway_asked((Leader, Unit)) :- commands(_, Leader, Unit).
direction(Attempt, Location, Worst) :-
    director(Attempt, Location, Leader), leader_rating(Leader, _),
    Worst = #max { Modifier : commands(Attempt, Leader, Unit), sway((Leader, Unit), Modifier) }.
best_direction(Attempt, Location, Best) :-
    director(Attempt, Location, _), Best = #min { Modifier : direction(Attempt, Location, Modifier) }.

%! Leadership gives {Worst:+}.
drm_says("A7.531", Attempt, leadership, Worst) :-
    directed(Attempt), Worst = #max { Modifier : best_direction(Attempt, _, Modifier) }.

%! {Leader} cannot direct this attack: it takes an unpinned leader in each firing Location, and no Gun is directed.
drm_says("A7.531", Attempt, leadership, 0) :- onlooker(Attempt, Leader), not directed(Attempt).

clause("A7.831", "A pinned leader directs no attack, and helps no check.").

%! {Leader} is pinned, so he cannot direct the attack.
drm_says("A7.831", Attempt, pinned(Leader), 0) :- state(Leader, pinned), onlooker(Attempt, Leader).

clause("A7.53", "A leader directs one unit, weapon or group in a Player Turn. He can direct later shots only by those that he directed first.").

has_directed(Leader) :- unit_marker(Leader, _), leading(Leader).
his(Leader, Unit, Arm) :- detail(Leader, directs(Unit, Arm), yes).
%! assume: It is {Unit} that {Leader} has directed before.
his(Leader, Unit, Arm) :-
    has_directed(Leader), not detail(Leader, directs(_, _), yes), commands(_, Leader, Unit), has_arm(Unit, Arm),
    unit_marker(Unit, _), not arm_used(Leader, _).

%! {Leader} has already fired, or directed other fire, so he cannot direct the {Name} of {Unit}.
arm_says("A7.53", (Attempt, (Unit, Arm)), director(Leader), barred) :-
    has_directed(Leader), commands(Attempt, Leader, Unit), brings(Attempt, Unit, Arm), arm_name(Unit, Arm, Name),
    not his(Leader, Unit, Arm).
%! {Leader} has directed the {Name} of {Unit} before, so he can again.
arm_says("A7.53", (Attempt, (Unit, Arm)), director(Leader), allowed) :-
    has_directed(Leader), commands(Attempt, Leader, Unit), brings(Attempt, Unit, Arm), arm_name(Unit, Arm, Name),
    his(Leader, Unit, Arm).

next_says(map, detail(Leader, directs(Unit, Arm)), yes) :-
    playing, discharged(Attempt, Unit, Arm), directed(Attempt), commands(Attempt, Leader, Unit).
next_says(map, detail(Leader, directs(Unit, Arm)), none) :-
    ending((prep_fire; defensive_fire; advancing_fire)), detail(Leader, directs(Unit, Arm), _).
quiet_detail(directs(Unit, Arm)) :- detail(_, directs(Unit, Arm), _).
