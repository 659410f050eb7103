% A4: the steps of Infantry and Cavalry, outside Bypass.

handles(assault_moving, moving).

possible(loc(Hex, 0), loc(Next, 0), terrain) :- walking, origin(Hex), neighbor(Hex, _, Next), area(Next).
possible(loc(Hex, Floor), loc(Next, NextFloor), terrain) :-
    walking, origin(Hex), joined(Side), borders(Hex, Side, Next), elevation(loc(Hex, Floor), Level), elevation(loc(Next, NextFloor), Level).
% Whatever else the player tries between neighbouring hexes, so that a clause can refuse it.
possible(loc(Hex, Floor), loc(Next, NextFloor), terrain) :-
    walking, tried(loc(Hex, Floor), loc(Next, NextFloor)), neighbor(Hex, _, Next), floor(Hex, Floor), floor(Next, NextFloor).
possible(loc(Hex, Floor), loc(Hex, Next), stairs) :-
    walking, origin(Hex), floors(Hex, _), floor(Hex, Floor), floor(Hex, Next), |Floor - Next| = 1.

floor(Hex, Floor) :- elevation(loc(Hex, Floor), _).

start(Location, on_foot) :- walking, mover(Unit), at(Unit, Location), not bypassing(Unit, _).
% By the Advance Phase, Infantry that was in Bypass is in the obstacle (A4.32).
start(Location, on_foot) :- walking, mover(Unit), at(Unit, Location), asks(advance).

% pose(Spot, Place, Pose): the states that a mover on foot can be in there. Bypass adds its own.
pose(Location, Location, on_foot) :- walking, location(Location).

% stride(Step, Place, Pose, Next, NextPose, How, Extra): an edge that a step would make, and what it adds to the cost.
stride(step(From, loc(Hex, Floor), Manner), Place, Pose, loc(Hex, Floor), on_foot, go(Manner, forward), 0) :-
    step(step(From, loc(Hex, Floor), Manner)), pose(From, Place, Pose).

edge(Place, Pose, Next, NextPose, How, Cost + Extra) :-
    stride(Step, Place, Pose, Next, NextPose, How, Extra), taken(Step, Cost), not pushing.
takes(Step, Place, Pose, Next, NextPose, How) :- noted(Step), stride(Step, Place, Pose, Next, NextPose, How, _).

clause("A4.2", "Units move as a stack only from one Location, and only with their own side. A stack may split up. Once any other unit moves, a unit that has moved can go no further.").

%! {Unit} and {Other} are not in one Location, so they cannot move as a stack.
entry_says("A4.2", Step, unit, barred) :-
    mover(Unit), mover(Other), Unit < Other, at(Unit, Location), not at(Other, Location), attempt(Step).

%! {Unit} and {Other} are enemies, so they cannot move as a stack.
entry_says("A4.2", Step, unit, barred) :- mover(Unit), mover(Other), Unit < Other, enemies(Unit, Other), attempt(Step).

% foe(Unit, Location): an enemy of the movers.
foe(Other, Location) :- mover(Unit), camp(Unit, Camp), camp(Other, OtherCamp), opposed(Camp, OtherCamp), at(Other, Location),
    not state(Other, dummy).

occupies(Step, Location) :- foe(_, Location), arrives(Step, Location), Step = step(_, loc(_, _), _), walking, not asks(advance),
    not overrun_declared(Location), not asks(rout).

clause("A4.14", "Infantry cannot move into a Location that holds an unconcealed enemy unit, though it can advance there.").

%! {Location} holds an enemy unit, {Other}, so Infantry cannot move in.
entry_says("A4.14", Step, enemy, barred) :-
    occupies(Step, Location), foe(Other, Location), known(Other), moves_as(infantry), not exception_to_enemy(Location, _),
    not no_threat(Other).
%! A prisoner, or an unarmed or abandoned vehicle, does not keep Infantry out of {Location}: {Other} is one.
entry_says("A4.14", Step, transport, allowed) :- occupies(Step, Location), foe(Other, Location), no_threat(Other).
unarmed_in(Step, Other) :- occupies(Step, Location), foe(Other, Location), no_threat(Other), vehicle(Other).
word(transport).

clause("A13.35", "Cavalry cannot move into a Location that holds an unconcealed enemy unit, except by a Charge.").

%! {Location} holds an enemy unit, {Other}, so Cavalry can move in only by a Charge.
entry_says("A13.35", Step, enemy, barred) :-
    occupies(Step, Location), foe(Other, Location), known(Other), moves_as(cavalry), not exception_to_enemy(Location, _),
    not state(Other, prisoner).

clause("A12.15", "Infantry or Cavalry that tries to move in on a concealed enemy reveals it, and is thrown back.").

%! {Other} is concealed in {Location}. The attempt reveals it, and the move ends where it came from.
entry_says("A12.15", Step, enemy, barred) :-
    occupies(Step, Location), foe(Other, Location), not known(Other), not exception_to_enemy(Location, _).

% The ways in that a path cannot take: Infantry Overrun of a lone SMC, a Charge, and enemies who cannot resist.
exception_to_enemy(Location, "A4.15") :-
    foe(Other, Location), smc(Other), mover(Unit), mmc(Unit), #count { Each : foe(Each, Location) } = 1,
    not state(Other, prisoner).
exception_to_enemy(Location, "A13.6") :- foe(Other, Location), known(Other), moves_as(cavalry), galloping.
exception_to_enemy(Location, "A20.54") :-
    state(Unit, unarmed), foe(Unit, Location), helpless(Other) : foe(Other, Location).
exception_to_enemy(Location, "A19.12") :-
    state(Unit, disrupted), foe(Unit, Location), state(Other, disrupted) : foe(Other, Location).
%! The enemy in {Location} is Disrupted, and does not keep a mover out.
entry_says("A19.12", Step, disrupted, allowed) :- exception_to_enemy(Location, "A19.12"), occupies(Step, Location).
helpless(Unit) :- state(Unit, (unarmed; disrupted)).

%! There is no rule here for the ways to move in on the enemy in {Location}.
not_covered(Step, Clause) :- occupies(Step, Location), exception_to_enemy(Location, Clause), Clause = "A20.54".
%! Cavalry enters {Location} only by a Charge. Declare one with "do charge", or state the unit as "charging".
not_covered(Step, "A13.6") :- occupies(Step, Location), exception_to_enemy(Location, "A13.6").
%! The lone SMC in {Location} can be Overrun, which is no part of a path. Ask with "infantry overrun".
not_covered(Step, "A4.15") :- occupies(Step, Location), exception_to_enemy(Location, "A4.15").

clause("A4.61", "Assault Movement is at most one Location, and must leave some MF unspent.").

assaulting(Unit) :- mover(Unit), infantry(Unit), by_assault(Unit), not outside_the_mph.

%! {Unit} is using Assault Movement, which rules out Double Time.
entry_says("A4.61", Step, double_time, barred) :- assaulting(Unit), state(Unit, double_time), attempt(Step).
%! {Unit} is using Assault Movement, which allows only one Location.
entry_says("A4.61", Step, assault, barred) :-
    assaulting(Unit), arrives(Step, loc(Hex, _)), Step = step(From, _, _), not at(Unit, From), not lane_of(From, Hex).
%! {Unit} is using Assault Movement, and has had its one Location.
entry_says("A4.61", step(From, To, Manner), assault, barred) :-
    had_its_step(Unit), at(Unit, From), arrives(step(From, To, Manner), _).
had_its_step(Unit) :- assaulting(Unit), detail(Unit, entered_at, _).
%! assume: What {Unit} has spent took it to where it is.
had_its_step(Unit) :- assaulting(Unit), begun(Unit), not since(detail(Unit, spent), _).
lane_of(along(Hex, Side, Vertex), Hex) :- lane(Hex, Side, _, Vertex).

clause("A4.134", "Infantry with at least 1 MF can always move one hex that it may enter, whatever the cost, if it spends nothing else. It ends pinned and CX.").

minimum_candidate(Place, Pose, loc(Hex, Floor), How, Cost) :-
    start(Place, Pose), edge(Place, Pose, loc(Hex, Floor), on_foot, How, Cost), Place = loc(Other, _), Other != Hex, not pushing,
    plan(ordinary, Allowance), 2 <= Allowance < Cost, not assaulting(_), not part_way, not no_minimum_move,
    not pays_to_leave(Place, loc(Hex, Floor)).

%! A4.134: {Location} costs {Cost:halves} MF, more than there is, but a Minimum Move reaches it. It ends pinned and CX.
last_resort(Place, Pose, Location, on_foot, How, Cost) :- minimum_candidate(Place, Pose, Location, How, Cost), moves_as(infantry).

%! A13.3: {Location} costs {Cost:halves} MF, more than there is, but a Minimum Move reaches it. Horse and rider end CX.
last_resort(Place, Pose, Location, on_foot, How, Cost) :- minimum_candidate(Place, Pose, Location, How, Cost), moves_as(cavalry).

% Chapter B gives the figures. These say how they add up, where a path pays more than Open Ground would.

clause("A4.13", "Infantry pays the Terrain Chart's cost for each hex that it enters, unless in Bypass.").
clause("A4.131", "The cost of a hexside is added to that of the hex beyond it.").
clause("A4.133", "Most terrain costs Infantry double when it is entered from one level lower. Going down costs no less.").

on_the_path(Step, Cost) :- leg(1, _, _, _), walking, cost(Step, Cost).
%! A4.13: [aside] The terrain that is entered sets the cost.
taken(Step, Cost) :- on_the_path(Step, Cost), cost_part(Step, terrain, Cot), Cot > 2, not bypasses(Step, _, _).
%! A4.131: [aside] The hexside's cost is added to the hex's.
taken(Step, Cost) :- on_the_path(Step, Cost), cost_part(Step, fence, Extra), Extra > 0.
%! A4.133: [restates] The step goes up a level.
taken(Step, Cost) :- on_the_path(Step, Cost), cost_part(Step, climb, Extra), Extra > 0.
