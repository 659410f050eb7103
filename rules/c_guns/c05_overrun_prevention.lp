% C5.64: a Gun's shot at a vehicle that is about to Overrun it.

handles(preventing_overrun, firing).
word(no_fire).

clause("C5.64", "A Gun that is about to be Overrun has one more Intensive Fire shot, whatever it has fired. The Original To Hit DR is also its crew's NMC, and the shot is void unless that is under their morale. It then fires no more in that Player Turn.").
clause("C5.641", "An unmarked Gun's shot against an Overrun has the same NMC, but is not Intensive Fire, nor its last.").

at_bay(Attempt, Unit) :- in_manner(Attempt, preventing_overrun), armed_with_gun(Attempt, Unit), full_gun(Unit), means(Attempt, gun).
upon_the_gun(Attempt) :- at_bay(Attempt, Unit), at(Unit, Location), at_unit(Attempt, Target), vehicle(Target), at(Target, Location), first_firing(Attempt).
last_stand(Attempt, Unit) :- at_bay(Attempt, Unit), not crew_state(Unit, pinned).

%! Only a Gun that is not on a vehicle can fire to prevent an Overrun, and only at a vehicle that is moving in its own Location.
permit_says("C5.64", Attempt, aim, barred) :- in_manner(Attempt, preventing_overrun), not incidental(Attempt), not upon_the_gun(Attempt).
%! {Unit} is about to be Overrun, so it has one more shot.
permit_says("C5.64", Attempt, preventing_overrun, allowed) :- at_bay(Attempt, Unit), intensive(Attempt, Unit).
%! {Unit} is not marked as fired, so this is not Intensive Fire.
permit_says("C5.641", Attempt, preventing_overrun, allowed) :- at_bay(Attempt, Unit), not intensive(Attempt, Unit).
%! {Unit} has fired to prevent an Overrun already, and is marked with No Fire.
permit_says("C5.64", Attempt, no_fire, barred) :- detail(Unit, no_fire, yes), armed_with_gun(Attempt, Unit).

under_the_tracks(Attempt, Crew) :- at_bay(Attempt, Unit), mans(Crew, Unit).
tested(Crew) :- under_the_tracks(_, Crew).
%! The shot is also a Morale Check for the crew of {Unit}, which is not stated. Put it in the Gun's Location.
not_covered(Attempt, "C5.64") :- at_bay(Attempt, Unit), not mans(_, Unit).
%! There is no rule here for the help of {Leader} with this Morale Check.
not_covered(Attempt, "C5.64") :- under_the_tracks(Attempt, Crew), friends(Crew, Leader), at(Crew, Location), at(Leader, Location), leading(Leader).

%! C5.64: {Crew} has a morale of {Morale}, so an Original DR that high voids the shot.
falters_on(Attempt, Morale) :- under_the_tracks(Attempt, Crew), morale_level(Crew, Morale).
misfires(Attempt, Total) :- falters_on(Attempt, Morale), Total = 2..12, Total >= Morale.

next_says(map, during(handed(Crew)), Total) :- under_the_tracks(Attempt, Crew), primary(Attempt), rolled(to_hit, Total).
%! C5.64: {Crew} takes the Original To Hit DR as a NMC.
due((0, 1), check(Crew, mc(0))) :- under_the_tracks(Attempt, Crew), primary(Attempt).

next_says(map, detail(Unit, no_fire), yes) :- at_bay(Attempt, Unit), intensive(Attempt, Unit), round_fired(Attempt, Unit).
next_says(map, detail(Unit, no_fire), none) :- ending(defensive_fire), detail(Unit, no_fire, _).
