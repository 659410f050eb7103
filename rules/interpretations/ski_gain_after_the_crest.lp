interpretation(
    "ski-gain-after-the-crest",
    "A routing Skier must pay for the step down a Crest Line before it gains the 2 MF.",
    "E4.31 gives the bonus for a Crest Line that is crossed, and does not say whether it can pay for the crossing."
).

%! The MF that it would gain in {To} cannot pay for the step down into it.
lawful_says("ski-gain-after-the-crest", Act, crest, barred) :-
    rout_note(From, downhill(To, _)), act(Act, rout), not not rout_falls_short(From, To).

stops_at_the_crest :-
    rout_note(From, downhill(To, Gain)), rout_reached(node(From, _, Spent, _, _)), rout_cost(From, To, Cost), router(Unit),
    rout_mf(Unit, Most), Most < Spent + Cost <= Most + Gain.
%! The MF that it would gain below a crest cannot pay for the step down.
field(Act, targets, list) :- skier(_), act(Act, rout), not rout_leg(_, _, _), not not stops_at_the_crest.
