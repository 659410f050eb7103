% B31.2 and B31.3: steeples, and houses of two stories in one hex. A steeple is the top floor of its hex.

word(steeple; large_dot).

fixture(steeple).

clause("B31.2", "A steeple is one more floor, with a stairwell, no roof to stand on and no Fortification.").

spire(Hex) :- dot_symbol(Hex, steeple).
spire(Hex) :- counter(_, steeple, loc(Hex, _)).
steeple_top(loc(Hex, Top)) :- spire(Hex), floors(Hex, Top), not rubbled_from(Hex, _).
steeple_top(loc(Hex, 1)) :- spire(Hex), rubbled_from(Hex, 1), not joined(Side) : borders(Hex, Side, _).

%! B31.2: The steeple in {Hex} makes it {Height:halves} levels high.
shows(Line, Patch, obstacle(Hex, Kind, Base, Height)) :-
    spire_height(Hex, Height), art(Line, Patch, Hex, Kind, Base), building_terrain(Kind).

%! A steeple is the top floor of its hex: draw {Hex} with one more level than the building below it.
placement_says("B31.2", Counter, floor, barred) :-
    counter(Counter, steeple, loc(Hex, _)), placement_asked(Counter), not floors(Hex, _), not rubble(Hex).
%! {Location} is a steeple, which cannot be Fortified.
setup_says("B31.2", Counter, steeple, barred) :-
    steeple_top(Location), counter(Counter, fortified_building, Location), setup_asked(Counter).

clause("B31.3", "A house with a large centre dot has one upper floor and a stairwell, but no roof to stand on.").

roofless(Hex) :- spire(Hex).
roofless(Hex) :- dot_symbol(Hex, large_dot).
%! B31.2: {Hex} has a steeple, and no roof to stand on.
no_roof(Hex) :- spire(Hex), mentioned(loc(Hex, roof)).
%! B31.3: The house in {Hex} has two stories, but no roof to stand on.
no_roof(Hex) :- dot_symbol(Hex, large_dot), mentioned(loc(Hex, roof)).

clause("B31.21", "A steeple holds one half-squad without overstacking, and no Gun.").

% perch(Location, Clause): its stacking limit is a half-squad.
perch(Location, "B31.21") :- steeple_top(Location).

% perched(Location, Unit): who would be there together.
perched(Location, Unit) :- perch(Location, _), at(Unit, Location), not mover(Unit).
perched(Location, Unit) :- perch(Location, _), mover(Unit), arrives(_, Location).
% crammed(Location, Camp, Squads): by how many squads that side is over the limit, rounded up.
crammed(Location, Camp, (Halves + Men / 5) / 2) :-
    perched(Location, Any), camp(Any, Camp),
    Halves = #sum { Size, Unit : perched(Location, Unit), camp(Unit, Camp), bulk(Unit, Size) },
    Men = #count { Unit : perched(Location, Unit), camp(Unit, Camp), smc(Unit) }, Halves + Men / 5 > 1.
too_many(Unit, Location, Clause, Squads) :-
    crammed(Location, Camp, Squads), perch(Location, Clause), perched(Location, Unit), camp(Unit, Camp).

%! {Location} holds only a half-squad, so {Unit} would overstack it.
setup_says(Clause, Unit, stacking, barred) :- too_many(Unit, Location, Clause, _), setup_asked(Unit).
%! {Location} holds only a half-squad, and overstacking it costs {Squads} MF more.
cost_says(Clause, Step, crowd, 2 * Squads) :- too_many(Unit, Location, Clause, Squads), mover(Unit), arrives(Step, Location).
%! {Location} holds only a half-squad, so the firers are overstacked: {Squads:+}.
drm_says(Clause, Attempt, crowd, Squads) :- too_many(Unit, Location, Clause, Squads), shooter(Attempt, Unit), attempt(Attempt, fire).
%! {Location} holds only a half-squad, so the target is overstacked by {Squads}.
drm_says(Clause, Attempt, crowd(target), -Squads) :- too_many(Unit, Location, Clause, Squads), at_unit(Attempt, Unit), attack(Attempt).

overrides(cost, "B31.21", "A5.11").
overrides(drm, "B31.21", ("A5.12"; "A5.131")).

%! {Unit} cannot be in a steeple.
placement_says("B31.21", Unit, steeple, barred) :- steeple_top(Location), placement_asked(Unit), unit(Unit, gun), at(Unit, Location).
