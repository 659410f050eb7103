% C3.332: a Gun's To Hit DR on the Area Target Type at a vehicle that is hull down. Only a turret hit counts.

shells_turret(Attempt) :- turret_only(Attempt), area_type(Attempt), fires_he(Attempt), to_hit_asked(Attempt).
calls(Attempt, to_hit, to_hit, pair) :- shells_turret(Attempt).

% hit_or_miss(Attempt, Coloured, White, Highest): any DR but a 2.
hit_or_miss(Attempt, Coloured, White, Highest) :-
    shells_turret(Attempt), hits_on(Attempt, Highest), Coloured = 1..6, White = 1..6, Coloured + White > 2.

%! C3.3: An Original {Total} misses.
leads(Attempt, to_hit, dice(Coloured, White), missed) :-
    hit_or_miss(Attempt, Coloured, White, Highest), Total = Coloured + White, Total > Highest.
%! C3.9: The coloured die, {Coloured}, is lower than the white, {White}: a turret hit.
leads(Attempt, to_hit, dice(Coloured, White), effect(ordinary)) :-
    hit_or_miss(Attempt, Coloured, White, Highest), Coloured + White <= Highest, Coloured < White.
%! D4.2: The coloured die, {Coloured}, is not lower than the white, {White}. That is the hull, so it is no hit.
leads(Attempt, to_hit, dice(Coloured, White), missed) :-
    hit_or_miss(Attempt, Coloured, White, Highest), Coloured + White <= Highest, Coloured >= White.

% An Original 2. c03_to_hit.lp has the Improbable Hit.
on_a_two(Attempt, effect(critical)) :- shells_turret(Attempt), critical(Attempt, yes).
on_a_two(Attempt, missed) :- shells_turret(Attempt), critical(Attempt, no).
%! C3.7: An Original 2 is a Critical Hit, which alone gets past the hull.
leads(Attempt, to_hit, dice(1, 1), Next) :- on_a_two(Attempt, Next), hits_on(Attempt, Highest), Highest > 2.
%! C3.7: Only a 2 hits, so it is a Critical Hit only on a further dr of 1, and otherwise a turret hit.
leads(Attempt, to_hit, dice(1, 1), confirm) :- shells_turret(Attempt), hits_on(Attempt, 2).
calls(Attempt, confirm, confirm, one) :- shells_turret(Attempt), hits_on(Attempt, 2).
leads(Attempt, confirm, die(1), Next) :- on_a_two(Attempt, Next), hits_on(Attempt, 2).
leads(Attempt, confirm, die(Face), effect(ordinary)) :- shells_turret(Attempt), hits_on(Attempt, 2), Face = 2..6.
