% A8.1: `ask first fire` at a vehicle, which can be fired on after each expenditure of MP. See a08_first_fire.lp.
%
% The shots are solved a step at a time, each with the detail `seen` of C6.11: the MP spent in that firer's LOS so far.

word(seen_throughout; seen_at_least; unsure).

driven(Number, Unit) :- walks_as(Number, _), set_off(Unit), vehicle(Unit).

on_arrival(Number, Unit, Key, Value) :-
    driven(Number, Unit), walks(Number, Location, Side, _),
    (Key, Value) = (at(Unit), Location; bypassing(Unit), Side; stated_advantage(Unit), none).
on_arrival(Number, Unit, detail(Unit, last_spent), Halves) :- driven(Number, Unit), walks(Number, _, _, Halves).
on_arrival(Number, Unit, detail(Unit, spent), Total) :-
    driven(Number, Unit), Total = #sum { Each, Link : walks(Link, _, _, Each), Link <= Number; Each : detail(Unit, spent, Each) }.

% It is a moving target once it has left its place, or if it began in Motion (C.8).
gone_on(Link, Unit) :- driven(Link, Unit), walks(Link, Location, _, _), not at(Unit, Location).
gone_on(Link, Unit) :- driven(Link, Unit), walks(Link, _, Side, _), Side != none, not bypassing(Unit, Side).
gone_on(Link, Unit) :- driven(Link, Unit), state(Unit, moving), not detail(Unit, spent_here, _).
on_arrival(Number, Unit, state(Unit, moved), yes) :- gone_on(Link, Unit), driven(Number, Unit), Link <= Number.

% prow(Number, Unit, Corner): where its hull points. A step that takes all its MP is made straight ahead.
prow(-1, Unit, Corner) :- driven(0, Unit), in_hex(Unit, Hex), facing(Unit, Vertex), corner(Hex, Corner, Vertex).
prow(Number, Unit, (Heading + Flip) \ 6) :- driven(Number, Unit), headed(Number, Heading, Gear), (Gear, Flip) = (forward, 0; reverse, 3).
prow(Number, Unit, Corner) :- driven(Number, Unit), walks_as(Number, spent), prow(Number - 1, Unit, Corner).
headed(Number, Heading, Gear) :- walks_as(Number, to(Heading, Gear)).
headed(Number, Heading, Gear) :- walks_as(Number, by_road(Heading, Gear)).

on_arrival(Number, Unit, facing(Unit), Vertex; Number, Unit, at_vertex(Unit), none) :-
    prow(Number, Unit, Corner), walks(Number, loc(Hex, _), none, _), corner(Hex, Corner, Vertex).
leading_end(Number, End) :- walks_as(Number, toward(End, forward)).
leading_end(Number, Vertex) :- walks_as(Number, toward(End, reverse)), walks(Number, _, Side, _), side_end(Side, Vertex, _), Vertex != End.
on_arrival(Number, Unit, facing(Unit), none; Number, Unit, at_vertex(Unit), Vertex) :- driven(Number, Unit), leading_end(Number, Vertex).

% The turret keeps its angle to the hull.
offset(Unit, (Corner - Front + 6) \ 6) :-
    prow(-1, Unit, Front), detail(Unit, turret_facing, Vertex), in_hex(Unit, Hex), corner(Hex, Corner, Vertex).
trained(Number, Unit, Vertex) :-
    offset(Unit, Turn), prow(Number, Unit, Front), walks(Number, loc(Hex, _), none, _), corner(Hex, (Front + Turn) \ 6, Vertex).
on_arrival(Number, Unit, detail(Unit, turret_facing), Vertex) :- trained(Number, Unit, Vertex).
on_arrival(Number, Unit, detail(Unit, turret_facing), none) :- driven(Number, Unit), not trained(Number, Unit, _).

% seen_at_first(Key, Halves): the detail that the count starts from, for a firer that sees it where it stands.
seen_at_first(seen, Halves) :- driven(0, Unit), detail(Unit, seen, Halves).
seen_at_first(seen_throughout, 0) :- driven(0, Unit), not detail(Unit, seen, _), not gone_before(Unit).
seen_at_first(seen_at_least, Halves) :-
    gone_before(Unit), not detail(Unit, seen, _), Halves = #sum { Each : detail(Unit, spent_here, Each) }.
gone_before(Unit) :- driven(0, Unit), detail(Unit, spent, _), not detail(Unit, spent_here, _).
gone_before(Unit) :- driven(0, Unit), detail(Unit, spent, _), state(Unit, moved).

passing(Attempt, Unit) :- arrived(Unit), vehicle(Unit), attempt(Attempt, fire), at_unit(Attempt, Unit).
sight_of_mover(Attempt, unsure) :- passing(Attempt, _), usable(Attempt, _, Line), doubt(Line).
sight_of_mover(Attempt, yes) :- passing(Attempt, _), in_view(Attempt, _, _), not doubt(Line) : usable(Attempt, _, Line).
never_lost(Attempt) :- detail(Unit, seen_throughout, _), passing(Attempt, Unit).
quiet_detail(seen_throughout; seen_at_least).

%! assume: {Unit} turns where the shots show, does not stop or turn its turret, and passes any Bog Check.
steady_course(Attempt) :- passing(Attempt, Unit).
permit_says(map, Attempt, moving(vehicle), allowed) :- steady_course(Attempt).
