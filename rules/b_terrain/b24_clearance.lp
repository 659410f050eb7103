% B24.7: Clearance. Each stack's DRM is for the subject (Attempt, Location).

clause("B24.7", "Unpinned, Good Order units, with a MMC or bulldozer among them, clear on a Final DR of 2 or less. All who work on one item share a DR.").

task(Attempt, Piece) :- attempt(Attempt, clear), aim(Attempt, Piece).

%! {Piece} is not something that Clearance removes.
permit_says("B24.7", Attempt, aim, barred) :- task(Attempt, Piece), unit(Piece, _).

% unfit(Attempt, Unit): each kind of target adds its own reasons.
%! B24.7: {Unit} is {State}, so it cannot attempt Clearance.
unfit(Attempt, Unit) :- task(Attempt, _), actor(Attempt, Unit), state(Unit, State), State = (pinned; broken; berserk; melee).
% In a game, a04_labor.lp says this when the task is declared.
%! B24.7: {Unit} is marked "{State}", so it cannot attempt Clearance in this Player Turn.
unfit(Attempt, Unit) :-
    task(Attempt, _), actor(Attempt, Unit), state(Unit, State), not playing,
    State = (prep_fired; opportunity_fire; first_fired; final_fired; bounding_fired).
%! B24.7: {Unit} is neither Infantry nor a bulldozer, so it cannot attempt Clearance.
unfit(Attempt, Unit) :-
    task(Attempt, _), actor(Attempt, Unit), not infantry(Unit), not manned_weapon(Unit), not unit(Unit, bulldozer).

permit_says(map, Attempt, unit, barred) :- unfit(Attempt, _), not volunteers(Attempt).

worker(Attempt, Location, Unit) :- task(Attempt, _), actor(Attempt, Unit), at(Unit, Location), not unfit(Attempt, Unit).
% muscle(Unit, Halves): a MMC's size, in half-squads.
muscle(Unit, Size) :- task(Attempt, _), actor(Attempt, Unit), mmc(Unit), bulk(Unit, Size).
%! assume: {Unit} is manned by a crew, which does the work.
muscle(Unit, 1) :- task(Attempt, _), actor(Attempt, Unit), manned_weapon(Unit).
hand(Attempt, Location, Unit) :- worker(Attempt, Location, Unit), muscle(Unit, _).
hand(Attempt, Location, Unit) :- worker(Attempt, Location, Unit), unit(Unit, bulldozer).

%! Clearance takes a MMC or a bulldozer, and {Location} has none at work.
permit_says("B24.7", Attempt, group, barred) :- worker(Attempt, Location, _), not hand(Attempt, Location, _).
permit_says(map, Attempt, unit, barred) :- unfit(Attempt, _), not worker(Attempt, _, _).

stack(Attempt, Location) :- goes_ahead(Attempt), hand(Attempt, Location, _).
drm_asked((Attempt, Location)) :- stack(Attempt, Location).

% The first MMC counts one less than each further one, whichever it is.
%! The MMC at work in {Location} give {Drm:+}.
drm_says("B24.7", (Attempt, Location), crews, Drm) :-
    hand(Attempt, Location, Any), muscle(Any, _),
    Halves = #sum { Size, Unit : hand(Attempt, Location, Unit), muscle(Unit, Size) }, Drm = 1 - Halves.

%! The bulldozer {Unit} gives -5.
drm_says("B24.7", (Attempt, Location), dozer(Unit), -5) :- hand(Attempt, Location, Unit), unit(Unit, bulldozer).

foreman(Attempt, Location, Modifier) :-
    worker(Attempt, Location, Leader), unit(Leader, leader), leader_rating(Leader, Modifier).

%! Leadership gives {Best:+}.
drm_says("B24.7", (Attempt, Location), leadership, Best) :-
    foreman(Attempt, Location, _),
    Best = #min { Modifier : foreman(Attempt, Location, Modifier); 0 : volunteers(Attempt) }.

%! A unit at work is CX: +1.
drm_says("A4.51", (Attempt, Location), cx, 1) :- worker(Attempt, Location, Unit), state(Unit, (cx; double_time)).

clause("B24.8", "A failed attempt earns Labor status for that task: -1, and -2 after a second. Newcomers share it.").

practice(Attempt, Location, Status) :- hand(Attempt, Location, Unit), labor(Unit, Status), not labor_at(Unit, _).
practice(Attempt, Location, Status) :-
    hand(Attempt, Location, Unit), labor(Unit, Status), labor_at(Unit, Task), task_place(Attempt, Task).
seasoned(Attempt, Location, Most) :-
    stack(Attempt, Location), Most = #max { 0; Status : practice(Attempt, Location, Status) }.

%! Labor status gives {Drm:+}.
drm_says("B24.8", (Attempt, Location), labor, Drm) :- seasoned(Attempt, Location, Status), Status > 0, Drm = -Status.

% pooling(Attempt, together or apart): whether stacks in different Locations share a DR.
topic(pooling, single).

scattered(Attempt) :- stack(Attempt, Location), stack(Attempt, Other), Location < Other.

%! All who work on one item share one DR.
pooling_says("B24.7", Attempt, together) :- scattered(Attempt).

% The tree: the stacks roll in turn, in the order in which the player named them, until one succeeds.
turn_of(Attempt, Location, First) :-
    stack(Attempt, Location),
    First = #min { Position : worker(Attempt, Location, Unit), named_at(Attempt, Unit, Position) }.
next_turn(Attempt, Location, Next) :-
    turn_of(Attempt, Location, Position), turn_of(Attempt, Next, Later), pooling(Attempt, apart),
    Later = #min { Each : turn_of(Attempt, _, Each), Each > Position }.
first_turn(Attempt, Location) :- turn_of(Attempt, Location, First), First = #min { Each : turn_of(Attempt, _, Each) }.

opens(Attempt, toil(Location)) :- first_turn(Attempt, Location).
calls(Attempt, toil(Location), toil(Location), two) :- stack(Attempt, Location).

%! B24.7: [decides] The stack in {Location} has a DRM of {Drm:+}, so it needs an Original {Highest} or less.
clears_on(Attempt, Location, Highest) :- stack(Attempt, Location), drm((Attempt, Location), Drm), Highest = 2 - Drm.

%! B24.7: The stack in {Location} rolls {Total}, and succeeds.
leads(Attempt, toil(Location), dr(Total, Doubles), removed) :-
    clears_on(Attempt, Location, Highest), roll(dr(Total, Doubles)), Total <= Highest.

%! B24.7: The stack in {Location} rolls {Total}, and fails.
fails(Attempt, Location, dr(Total, Doubles)) :-
    clears_on(Attempt, Location, Highest), roll(dr(Total, Doubles)), Total > Highest.
leads(Attempt, toil(Location), Roll, toil(Next)) :- fails(Attempt, Location, Roll), next_turn(Attempt, Location, Next).
leads(Attempt, toil(Location), Roll, standing) :- fails(Attempt, Location, Roll), not next_turn(Attempt, Location, _).

toils(Attempt, Unit, Next) :-
    threw(Attempt, toil(Location), Roll), fails(Attempt, Location, Roll), hand(Attempt, Location, Unit),
    seasoned(Attempt, Location, Status), Next = #min { 2; Status + 1 }.
%! {Unit} now has Labor status, at -{Next}.
next_says("B24.8", labor(Unit), Next) :- toils(Attempt, Unit, Next), not reached(Attempt, removed).
next_says(map, labor_at(Unit), Task) :- toils(Attempt, Unit, _), task_place(Attempt, Task), not reached(Attempt, removed).
next_says(map, labor_at(Unit), none) :- reached(Attempt, removed), task_place(Attempt, Task), labor_at(Unit, Task).
newsworthy(labor(Unit)) :- underway, actor(_, Unit).

% Labor status ends with the task, whoever finishes it.
%! The Labor status of {Unit} ends.
next_says("B24.8", labor(Unit), none) :- reached(Attempt, removed), task_place(Attempt, Task), labor_at(Unit, Task).
%! The Labor status of {Unit} ends.
next_says("B24.8", labor(Unit), none) :-
    reached(Attempt, removed), task_place(Attempt, Task), hand(Attempt, _, Unit), labor(Unit, _), not labor_at(Unit, _).

need(Attempt, Location, Shown) :- clears_on(Attempt, Location, Highest), Highest >= 2, Shown = #min { 12; Highest }.
need(Attempt, Location, none) :- clears_on(Attempt, Location, Highest), Highest < 2.

figure(Attempt, stack(Position, Location), (Drm, Need)) :-
    turn_of(Attempt, Location, Position), need(Attempt, Location, Need), drm((Attempt, Location), Drm).
figure(Attempt, drm, Drm) :- first_turn(Attempt, Location), drm((Attempt, Location), Drm).
figure(Attempt, need, Need) :- first_turn(Attempt, Location), need(Attempt, Location, Need).
figure(Attempt, pooling, How) :- pooling(Attempt, How).
figure(Attempt, worker(Unit), yes) :- goes_ahead(Attempt), worker(Attempt, _, Unit).

clause("B24.76", "A MMC or bulldozer in either hex of a roadblock, that has not moved or fired, can try to clear it, as Hazardous Movement.").

%! B24.76: {Unit} is not in a Location that has the roadblock's hexside.
unfit(Attempt, Unit) :-
    on_roadblock(Attempt, Side, _), task(Attempt, _), actor(Attempt, Unit), not beside_roadblock(Unit, Side).
%! B24.76: {Unit} has moved this turn, so it cannot work on the roadblock.
unfit(Attempt, Unit) :- on_roadblock(Attempt, _, _), task(Attempt, _), actor(Attempt, Unit), moving_target(Unit).

%! {Unit} is beside the roadblock on {Side}, and can work on it as Hazardous Movement, until the end of the turn.
permit_says("B24.76", Attempt, aim, allowed) :- on_roadblock(Attempt, Side, _), hand(Attempt, _, Unit).

% Whether two MMC in one Location are one stack is for an interpretation to say.
crowded_task(Attempt, Location) :-
    on_roadblock(Attempt, _, _), hand(Attempt, Location, Unit), hand(Attempt, Location, Other), Unit < Other.
figure(Attempt, pooling(Location), together) :- pools(Attempt, Location).

%! B29.5 does not say whether the units in {Location} are one stack or several.
not_covered(Attempt, "B29.5") :- crowded_task(Attempt, Location), not pools(Attempt, Location).
