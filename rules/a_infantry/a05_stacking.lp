% A5: stacking, in half-squads.

clause("A5.5", "Two half-squads or crews equal a squad, and five SMC a half-squad. A crew at a Gun counts as a squad.").

bulk(Unit, 2) :- unit(Unit, (squad; gun; mortar)), not conveyed(Unit, _).
bulk(Unit, Size) :- on_foot_as(Unit, Kind), (Kind, Size) = (squad, 2; (half_squad; crew), 1).
bulk(Unit, 1) :- unit(Unit, (half_squad; crew)), not conveyed(Unit, _).

% stacked(Location, Unit): who would be there together, for each Location that is asked about.
own_side(Unit) :- mover(Unit).
own_side(Unit) :- setup_asked(Unit), unit(Unit, _).
stacked(Location, Other) :-
    own_side(Unit), camp(Unit, Camp), camp(Other, Camp), at(Other, Location), not mover(Other), not up_the_face(Other, _).
stacked(Location, Unit) :- mover(Unit), arrives(_, Location), crowd_possible(Location).

crowd_possible(Location) :- at(Other, Location), not mover(Other).
crowd_possible(Location) :- mover(Unit), mover(Other), Unit < Other, arrives(_, Location).

% In an attack it is the firer's and the target's own stacks that count.
stacked(with(Unit), Unit) :- counted_with(Unit).
stacked(with(Unit), Other) :-
    counted_with(Unit), at(Unit, Location), at(Other, Location), friends(Unit, Other), not other_rung(Unit, Other).

% A crew that is stated beside a Gun is the one that the Gun's two half-squads stand for.
at_guns(Stack, Least) :-
    stacked(Stack, Gun), manned_weapon(Gun),
    Guns = #count { Unit : stacked(Stack, Unit), manned_weapon(Unit), not squad_manned(Unit) },
    Crews = #count { Unit : stacked(Stack, Unit), unit(Unit, crew) }, Least = #min { Guns; Crews }.

% So is a squad or half-squad that is said to man it.
squad_manned(Gun) :- detail(Gun, manned_by, Unit), stands_in_for_crew(Unit).
stands_in_for_crew(Unit) :-
    detail(Gun, manned_by, Unit), unit(Unit, (squad; half_squad)), at(Gun, Location), at(Unit, Location), not mover(Unit).
stands_in_for_crew(Unit) :- detail(Gun, manned_by, Unit), unit(Unit, (squad; half_squad)), mover(Gun), mover(Unit).

% overstacked(Stack, Squads): by how many squads, rounded up.
%! A5.5: At two half-squads or crews to a squad, and five SMC to a half-squad, the stack is more than three squads.
overstacked(Stack, (Halves + Men / 5 - 5) / 2) :-
    stacked(Stack, _), Halves = #sum { Size, Unit : stacked(Stack, Unit), bulk(Unit, Size), not stands_in_for_crew(Unit);
                                       -Crews : at_guns(Stack, Crews) },
    Men = #count { Unit : stacked(Stack, Unit), smc(Unit), not conveyed(Unit, _) }, Halves + Men / 5 > 6.

clause("A5.1", "A side can stack three squads and four SMC in a Location. It may exceed that in play, at a cost, but not at set-up.").

%! {Unit} would overstack {Location}, which holds three squads or their equivalent.
setup_says("A5.1", Unit, stacking, barred) :- setup_asked(Unit), at(Unit, Location), not vehicle(Unit), overstacked(Location, _).

clause("A5.2", "A side can have one vehicle in a Location without overstacking.").

%! {Unit} would overstack {Location}, which already holds {Other}.
setup_says("A5.2", Unit, stacking, barred) :-
    setup_asked(Unit), vehicle(Unit), at(Unit, Location), stacked(Location, Other), vehicle(Other), Other != Unit,
    not unit(Unit, motorcycle), not unit(Other, motorcycle).

clause("A5.11", "Entering a Location that is then overstacked costs 1 MF or MP more for each squad over the limit.").

%! {Location} would be overstacked, which costs {Squads} MF more.
cost_says("A5.11", Step, crowd, 2 * Squads) :- overstacked(Location, Squads), arrives(Step, Location), walking.
%! {Location} would be overstacked, which costs {Squads} MP more.
cost_says("A5.11", Step, crowd, 2 * Squads) :- overstacked(Location, Squads), arrives(Step, Location), driving.

%! There is no rule here for who is mounted in {Location}, and so does not count toward its limit.
not_covered(Step, "A5.3") :-
    overstacked(Location, _), at(Unit, Location), state(Unit, (riders; passengers)), arrives(Step, Location),
    not conveyed(Unit, _).

% Vehicles are counted apart from Personnel.
extra_vehicles(Unit, Count - 1) :-
    vehicle(Other), at(Other, Location), counted_by_side(Unit), at(Unit, Location), Count > 1,
    Count = #count { Each : vehicle(Each), not unit(Each, motorcycle), at(Each, Location), camp(Each, Camp), camp(Unit, Camp) }.
counted_by_side(Unit) :- shooter(_, Unit).
counted_by_side(Unit) :- at_unit(_, Unit), vehicle(Unit).

%! The firers' Location is overstacked with vehicles: {Most:+}.
drm_says("A5.12", Attempt, crowd(vehicles), Most) :-
    extra_vehicles(Any, _), shooter(Attempt, Any), attack(Attempt),
    Most = #max { Count : shooter(Attempt, Unit), extra_vehicles(Unit, Count) }.
in_a_jam(Attempt, Unit) :- extra_vehicles(Unit, _), at_unit(Attempt, Unit), rolls_to_hit(Attempt), not area_type(Attempt).
%! A near miss at {Unit} may hit another vehicle in its overstacked hex, which is not rolled.
left_out(Attempt, "A5.132") :- in_a_jam(Attempt, Unit).
%! Nor is there one for a near miss at {Unit}, which may hit another vehicle in its overstacked hex.
not_covered(Attempt, "A5.132") :- in_a_jam(Attempt, Unit), not_covered(Attempt, "C7").
word(vehicles).

clause("A5.13", "In the Movement Phase only moving units suffer for overstacking, though all who are there count.").

%! {Unit} is moving, so it suffers for the overstacking, to which those who stand there contribute.
permit_says("A5.13", Attempt, crowd, allowed) :- overstacked(with(Unit), _), on_the_move(Attempt, Unit).

clause("A5.4", "Vehicles and weapons do not count toward the limit for Personnel.").

%! {Other} does not count toward the limit for Personnel in {Location}.
entry_says("A5.4", Step, crowd(Other), allowed) :-
    leg(_, Location, _, _), walking, stacked(Location, Other), vehicle(Other), arrives(Step, Location).

clause("A5.6", "A pillbox or entrenchment is never overstacked, though its Location may be.").

%! Overstacking, at whatever cost, is not open to those who enter a pillbox.
entry_says("A5.6", Step, crowd, barred) :- goes_in(Step, Counter), overfull(Counter, _).
