% A12.15, A12.151 and A12.4: moving in on a concealed enemy. That it is barred is in a04_infantry_movement.lp.
%
% The act bump(Place) follows the steps that led up to it.

thrown_back(Unit, Location) :- doing(bump, Location), mover(Unit), personnel(Unit), lurking(_, Location), not state(Unit, broken).
lurking(Other, Location) :- doing(bump, Location), foe(Other, Location), not known(Other).
real_mover :- thrown_back(Unit, _), not state(Unit, dummy).

up_for(detection, Other, Other) :- lurking(Other, _), real_mover.
picks(detection, 1) :- real_mover.
word(detection).
%! A12.15: Trying to enter its Location reveals {Other}.
reveals(Other, State) :-
    selected(detection, Other), state(Other, State), State = (concealed; hidden; hidden_by_purchase).
%! {Other} is put on the map, concealed.
next_says("A12.15", state(Other, State), Value) :-
    lurking(Other, _), real_mover, not selected(detection, Other), state(Other, Old), Old = (hidden; hidden_by_purchase),
    (State, Value) = (Old, none; concealed, yes).

%! A12.15: {Unit} is thrown back from {Location}.
unmasked(Unit) :- thrown_back(Unit, Location), covert(Unit).
% It spends MF where it stands, and so can be fired on there.
spends(Unit, 2) :- thrown_back(Unit, _), real_mover.
%! {Unit} is charged 1 MF for the attempt. The whole cost of {Location} counts toward the First Fire that it can draw.
left_out(all, "A8.14") :- thrown_back(Unit, Location), real_mover, phase(movement).
%! A12.15: {Unit} is thrown back from {Location}, which ends its move.
due(9, stand_fast(Unit)) :- thrown_back(Unit, Location), real_mover, phase(movement).

% The act stand_fast(Unit): it goes no further, though it is still the target of First Fire.
next_says(map, detail(Unit, pace), done) :- doing(stand_fast, Unit), unit(Unit, _), phase(movement).

clause("A12.151", "Bypass does not reveal a unit in the obstacle. But if Infantry has to end its move there, all concealment in the Location is lost.").

stranded_with(Unit, Location) :-
    move_ends(Unit), bypassing(Unit, _), infantry(Unit), at(Unit, Location), at(Other, Location), enemies(Unit, Other),
    not known(Other).
%! A12.151: {Unit} ends its move in Bypass of {Location}, so nobody there stays concealed.
unmasked(Other) :- stranded_with(Unit, Location), at(Other, Location), covert(Other).

clause("A12.42", "A vehicle in Bypass reveals the concealed enemies in the obstacle only if it ends its move there.").

%! A12.42: {Unit} ends its move in Bypass of {Location}.
unmasked(Other) :-
    covert(Other), move_ends(Unit), vehicle(Unit), bypassing(Unit, _), at(Unit, Location), at(Other, Location),
    enemies(Unit, Other), not unseeing(Unit).

%! {Other} must give up its concealment, or pass a PAATC, as {Unit} drives in. Neither is done here.
left_out(all, "A12.41") :-
    covert(Other), stepping(Unit), vehicle(Unit), foe(Other, Location), doing(step, From, Location, _, _, _), From != Location,
    not vehicle(Other), not unseeing(Unit).

clause("A12.4", "A concealed unit does not keep an enemy vehicle out of its Location.").

%! {Other} is concealed in {Location}, which does not keep a vehicle out.
entry_says("A12.4", Step, concealed, allowed) :- state(Other, concealed), driving, foe(Other, Location), arrives(Step, Location).
