% C5.35: the To Hit DR of a vehicle that has not stopped, on the Infantry Target Type. Its lower die counts twice.

jolting(Attempt) :- doubles_lower_die(Attempt), not tries_to_kill(Attempt).
calls(Attempt, to_hit, to_hit, pair) :- jolting(Attempt).

% comes_to(Attempt, Coloured, White, Sum)
comes_to(Attempt, Coloured, White, Coloured + White + (Coloured + White - |Coloured - White|) / 2) :-
    jolting(Attempt), Coloured = 1..6, White = 1..6.
tells(Attempt, Coloured, White, Sum) :- comes_to(Attempt, Coloured, White, Sum), hits_on(Attempt, Highest), Sum <= Highest.
tells_well(Attempt, Coloured, White) :-
    tells(Attempt, Coloured, White, Sum), critical(Attempt, yes), to_hit(Attempt, Number), drm(Attempt, Drm),
    2 * (Sum + Drm) < Number.
second_look(Attempt, Highest) :-
    tells(Attempt, 1, 1, _), critical(Attempt, yes), not tells_well(Attempt, 1, 1), to_hit(Attempt, Number),
    Highest = #max { 1; Number / 2 }.

plain_hit(Attempt, Coloured, White, effect(twice)) :- tells(Attempt, Coloured, White, _), Coloured = White, rapid(Attempt).
plain_hit(Attempt, Coloured, White, effect(ordinary)) :- tells(Attempt, Coloured, White, _), Coloured != White.
plain_hit(Attempt, Coloured, White, effect(ordinary)) :- tells(Attempt, Coloured, White, _), not rapid(Attempt).

%! C5.35: With the lower die counted twice the DR is {Sum}, which misses.
leads(Attempt, to_hit, dice(Coloured, White), missed) :-
    comes_to(Attempt, Coloured, White, Sum), hits_on(Attempt, Highest), Sum > Highest, Sum > 3.
%! C5.35: With the lower die counted twice the DR is {Sum}, which hits.
leads(Attempt, to_hit, dice(Coloured, White), Next) :-
    plain_hit(Attempt, Coloured, White, Next), tells(Attempt, Coloured, White, Sum), not tells_well(Attempt, Coloured, White),
    not second_look(Attempt, _) : Sum = 3.
%! C3.7: The Final DR is under half the Modified TH#, which is a Critical Hit.
leads(Attempt, to_hit, dice(Coloured, White), effect(critical)) :- tells_well(Attempt, Coloured, White).

%! C3.7: An Original 2 hits, and is critical on a further dr of {Highest} or less.
leads(Attempt, to_hit, dice(1, 1), confirm) :- second_look(Attempt, Highest).
calls(Attempt, confirm, confirm, one) :- second_look(Attempt, _).
leads(Attempt, confirm, die(Face), effect(critical)) :- second_look(Attempt, Highest), Face = 1..6, Face <= Highest.
leads(Attempt, confirm, die(Face), Next) :-
    second_look(Attempt, Highest), Face = 1..6, Face > Highest, plain_hit(Attempt, 1, 1, Next).
