% C6.15: for how many MP a moving vehicle and another piece have been in sight of each other.
%
% timed(Attempt, Mover, Other, Brief) asks. The answer is glimpse(Attempt, Length): shortest, for Brief half MP or less;
% short, for 3 MP or less; or long. A vehicle keeps each place that it leaves in its move as the detail left(Until),
% which is (Location or bypass, From). From and Until are the half MP that it had spent.

word(shortest; bypass).

clause("C6.15", "Time in sight runs from the last place where the vehicle was out of that LOS. One that began its move in sight has been seen long enough.").

has_spent(Unit, Key, Halves) :- vehicle(Unit), detail(Unit, Key, Halves), Key = (spent; spent_here).
leaving(Unit, Location) :-
    phase(movement), stands_in(Unit, Next, _, _, _), vehicle(Unit), at(Unit, Location), Next != Location,
    not bypassing(Unit, _).
leaving(Unit, Location) :-
    phase(movement), stands_in(Unit, _, Side, _, _), vehicle(Unit), at(Unit, Location), Side != none, not bypassing(Unit, _).
leaving(Unit, bypass) :- phase(movement), stands_in(Unit, _, _, _, _), vehicle(Unit), bypassing(Unit, _).
next_says(map, detail(Unit, left(Until)), (Place, Until - Here)) :-
    leaving(Unit, Place), Until = #sum { Each : has_spent(Unit, spent, Each) },
    Here = #sum { Each : has_spent(Unit, spent_here, Each) }.
next_says(map, detail(Unit, seen), Seen + Halves) :- detail(Unit, seen, Seen), spends(Unit, Halves).
next_says(map, detail(Unit, left(Until)), none) :- ending(movement), detail(Unit, left(Until), _).
next_says(map, detail(Unit, seen), none) :- ending(movement), detail(Unit, seen, _).
quiet_detail(left(Until)) :- detail(_, left(Until), _).

passed(Attempt, Other, Place, From, Until) :- timed(Attempt, Unit, Other, _), detail(Unit, left(Until), (Place, From)).
look(Other, loc(Hex, Floor)) :- passed(_, Other, loc(Hex, Floor), _, _).
plain_view(Other, Place) :- passed(_, Other, Place, _, _), sightline(Other, Place, Line), sight(Line, clear), not doubt(Line).
no_view(Other, Place) :-
    passed(_, Other, Place, _, _), sightline(Other, Place, Line), sight(Line, blocked), not doubt(Line),
    not plain_view(Other, Place).

% in_sight_from(Attempt, From): it has been in sight at least since it had spent so much.
in_sight_from(Attempt, Spent - Here) :-
    timed(Attempt, Unit, _, _), has_spent(Unit, spent, Spent), has_spent(Unit, spent_here, Here), Here <= Spent,
    not bypassing(Unit, _), not arrived(Unit).
in_sight_from(Attempt, Until) :- timed(Attempt, Unit, _, _), bypassing(Unit, _), Until = #max { Each : passed(Attempt, _, _, _, Each) }, Until != #inf.
in_sight_from(Attempt, From) :- in_sight_from(Attempt, Until), passed(Attempt, Other, Place, From, Until), plain_view(Other, Place).

%! C6.15: {Unit} was out of that LOS in {Place}, and has spent {Halves:halves} MP since.
traced(Attempt, Halves) :-
    in_sight_from(Attempt, Until), passed(Attempt, Other, Place, _, Until), no_view(Other, Place),
    timed(Attempt, Unit, _, _), has_spent(Unit, spent, Spent), Halves = Spent - Until.

% in_sight_for(Attempt, Halves): exactly so long.
in_sight_for(Attempt, Halves) :- traced(Attempt, Halves).
in_sight_for(Attempt, Halves) :- timed(Attempt, Unit, _, _), detail(Unit, seen, Halves), not traced(Attempt, _).

at_least(Attempt, Spent - From) :- in_sight_from(Attempt, From), timed(Attempt, Unit, _, _), has_spent(Unit, spent, Spent).
at_least(Attempt, Here) :- timed(Attempt, Unit, _, _), has_spent(Unit, spent_here, Here), not bypassing(Unit, _).
at_least(Attempt, Halves) :- timed(Attempt, Unit, _, _), detail(Unit, seen_at_least, Halves).

never_lost(Attempt) :- in_sight_from(Attempt, 0), not in_sight_for(Attempt, _).
never_lost(Attempt) :- at_least(Attempt, Halves), Halves > 6, not in_sight_for(Attempt, _).
% A firer that has not left its place began there.
never_lost(Attempt) :- timed(Attempt, Unit, _, _), bounding_first(Attempt, Unit), not state(Unit, moved), not in_sight_for(Attempt, _).

untimed(Attempt, Unit, Other, Brief) :- timed(Attempt, Unit, Other, Brief), not in_sight_for(Attempt, _), not never_lost(Attempt).
%! {Unit} and {Other} have been in sight of each other for {Brief:halves} MP or less
unknown(in_sight(Unit, Other), shortest) :- untimed(Attempt, Unit, Other, Brief), Halves <= Brief : at_least(Attempt, Halves).
%! {Unit} and {Other} have been in sight of each other for over {Brief:halves} MP, and at most 3
unknown(in_sight(Unit, Other), short) :- untimed(_, Unit, Other, Brief).
%! {Unit} and {Other} have been in sight of each other for over 3 MP, or since the move began
unknown(in_sight(Unit, Other), long) :- untimed(_, Unit, Other, _).

% A shot that is taken early counts only the MP that have gone by then (C6.17).
counted_for(Attempt, Halves) :- in_sight_for(Attempt, Halves), not taken_early(Attempt, _).
counted_for(Attempt, Halves) :- taken_early(Attempt, Halves).

glimpse(Attempt, shortest) :- counted_for(Attempt, Halves), timed(Attempt, _, _, Brief), Halves <= Brief.
glimpse(Attempt, short) :- counted_for(Attempt, Halves), timed(Attempt, _, _, Brief), Brief < Halves, Halves <= 6.
glimpse(Attempt, long) :- counted_for(Attempt, Halves), Halves > 6.
glimpse(Attempt, long) :- never_lost(Attempt).
glimpse(Attempt, Length) :- untimed(Attempt, Unit, Other, _), supposing(in_sight(Unit, Other), Length).
