% A7.3: what IFT results do to the units that an attack has hit. doing(suffer, Hex, First) follows the attack on First.

victim(Unit, Result) :- doing(suffer, _, _), now(during(result(Unit)), Result), unit(Unit, _).
next_says(map, during(result(Unit)), none) :- doing(suffer, _, _), now(during(result(Unit)), _).

% The unit that was aimed at comes first, and then the others in the order of their lines.
rank(Unit, (0, Unit)) :- victim(Unit, _), doing(suffer, _, Unit).
rank(Unit, (1, Unit)) :- victim(Unit, _), not doing(suffer, _, Unit).

% Units with different results are drawn apart. A stand-in takes no real unit's place.
lot(Unit, (Location, Camp, Result)) :- victim(Unit, Result), at(Unit, Location), camp(Unit, Camp), not set_apart(Unit).
lot(Unit, (Unit, none, Result)) :- victim(Unit, Result), set_apart(Unit).
set_apart(Unit) :- victim(Unit, _), stand_in(Unit).
picks((Place, Camp, kia(Count)), Count) :- lot(_, (Place, Camp, kia(Count))).
picks((Place, Camp, k(Modifier)), 1) :- lot(_, (Place, Camp, k(Modifier))).
up_for(Tag, Rank, Unit) :- lot(Unit, Tag), rank(Unit, Rank), victim(Unit, (kia(_); k(_))).
drawn_out(Unit) :- lot(Unit, Tag), selected(Tag, Unit).

%! {Unit} is eliminated.
next_says("A7.301", gone(Unit), yes) :- victim(Unit, kia(_)), drawn_out(Unit), not vehicle(Unit), not manned_weapon(Unit).
%! A7.301: The KIA falls on the crew of {Unit}.
due((1, Rank), reduce(Unit)) :- victim(Unit, kia(_)), drawn_out(Unit), vehicle(Unit), rank(Unit, Rank).
%! No dr is made to see whether the KIA destroys the {Kind} of {Unit}.
left_out(all, "A9.74") :- victim(Unit, kia(_)), drawn_out(Unit), weapon(Unit, _, Kind).

spared(Unit) :- victim(Unit, kia(_)), not drawn_out(Unit).
%! A7.301: {Unit} survives the KIA, but breaks.
due((1, Rank), break(Unit)) :- spared(Unit), rank(Unit, Rank), not shaken(Unit).
%! A7.301: {Unit} cannot break, so the KIA Reduces it.
due((1, Rank), reduce(Unit)) :- spared(Unit), rank(Unit, Rank), shaken(Unit).

%! A7.302: The K result falls on {Unit}.
due((1, Rank), reduce(Unit)) :- victim(Unit, k(_)), drawn_out(Unit), rank(Unit, Rank).

clause("A7.303", "On a NMC each target unit takes a Morale Check: leaders first, and the best of them before the rest.").
clause("A7.304", "A #MC is a Morale Check with that number added to the DR.").
clause("A7.306", "Any other IFT result has no effect.").

% check_turn(Unit, Turn), for each checks_in_order(Unit): leaders go first, by their morale (A10.2).
checks_in_order(Unit) :- victim(Unit, (k(_); mc(_); ptc)), not just_wounded(Unit), not manned_weapon(Unit).
% A SMC whom the K result wounds takes no check as well: see the example after A25.234.
just_wounded(Unit) :- victim(Unit, k(_)), drawn_out(Unit), smc(Unit).
% Nor does a crew that it Recalls or eliminates.
just_wounded(Unit) :- victim(Unit, k(_)), drawn_out(Unit), vehicle(Unit).
tested(Leader) :- checks_in_order(Leader), leading(Leader).
check_turn(Leader, -11) :- checks_in_order(Leader), unit(Leader, commissar).
check_turn(Leader, -Level) :-
    checks_in_order(Leader), unit(Leader, leader), Level = 0..10, not not morale_level(Leader, Level).
check_turn(Unit, 1) :- checks_in_order(Unit), not leading(Unit).
in_line(Unit, (2, (Turn, Rank))) :- check_turn(Unit, Turn), rank(Unit, Rank).

%! A7.303: [restates] {Unit} has to take a Morale Check.
due(Order, check(Unit, mc(0))) :- victim(Unit, mc(0)), in_line(Unit, Order).
%! A7.304: {Unit} has to take a Morale Check at {Modifier:+}.
due(Order, check(Unit, mc(Modifier))) :-
    victim(Unit, (k(Modifier); mc(Modifier))), Modifier > 0, in_line(Unit, Order), not eased(Unit).
due(Order, check(Unit, ptc)) :- victim(Unit, ptc), in_line(Unit, Order).
%! A7.306: [restates] The attack has no effect on {Unit}.
cites(unharmed(Unit)) :- underway, at_unit(Attempt, Unit), not not reached(Attempt, result(none)).
