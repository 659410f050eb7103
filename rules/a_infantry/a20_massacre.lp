% A20.4: the Massacre that a berserk unit must commit. One that is made by choice is guarded, in a20_guards.lp.

clause("A20.4", "As its fire phase starts, a berserk unit that is not in Melee eliminates the prisoners in its Location, and is then no longer berserk. Its side gives No Quarter from then on.").

fire_phase_opens(Unit) :- state(Unit, berserk), beginning((prep_fire; advancing_fire)), phasing(Unit).
fire_phase_opens(Unit) :- state(Unit, berserk), beginning(defensive_fire), waiting_turn(Unit).
slaughters(Unit, Prisoner) :-
    fire_phase_opens(Unit), not state(Unit, melee), at(Unit, Location), at(Prisoner, Location),
    state(Prisoner, prisoner), enemies(Unit, Prisoner).

%! A20.4: {Unit} is berserk, and Massacres {Prisoner}.
due((1, Prisoner), eliminate(Prisoner)) :- slaughters(Unit, Prisoner).
next_says(map, state(Prisoner, prisoner), none) :- slaughters(_, Prisoner).
%! After the Massacre, {Unit} is no longer berserk.
next_says("A20.4", state(Unit, berserk), none) :- slaughters(Unit, _).
next_says(map, detail(Unit, charging), none) :- slaughters(Unit, _).
newsworthy(state(Unit, berserk)) :- slaughters(Unit, _).
%! The {Nation:title} side now gives No Quarter.
next_says("A20.4", no_quarter(Nation), yes) :- slaughters(Unit, _), nation(Unit, Nation).
newsworthy(no_quarter(Nation)) :- slaughters(Unit, _), nation(Unit, Nation).
%! The first Massacre raises the ELR of all on the side of {Prisoner} by 1. That is not done here: state it anew.
left_out(all, "A20.4") :- slaughters(_, Prisoner).
