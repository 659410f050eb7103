% The publisher's answers on Field Promotion.

clause("Q&A on A18.12 (reaction fire)", "An Original 2 in CC Reaction Fire can create a leader.").

%! Q&A on A18.12 (reaction fire): The Original 2 of {Unit} counts in CC Reaction Fire too.
lucky_reaction(Unit) :- doing(close_in, _), cc_live, rolled(cc, 2), cc_attacker(Unit), mmc(Unit).
next_says(map, during(cc(led)), Modifier) :- lucky_reaction(_), cc_led(Modifier).
