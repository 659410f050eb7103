% The publisher's answers on walls, hedges and bocage.

clause("Q&A on B9.32 (crest)", "A unit in Crest status can have Wall Advantage over bocage of its hex.").

crest_fence(Unit, Side) :-
    at_crest(Unit, Hex), job(cover), borders(Hex, Side, _), counts_as(tem, Side, _), base_level(Hex, Level),
    fence_level(Side, Level + 1).
%! Q&A on B9.32 (crest): {Unit} is at the Crest, and so level with the bocage on {Side}.
overlooks(Unit, Side) :- crest_fence(Unit, Side), side_drawn(Side, bocage).
%! There is no rule here for whether {Unit}, in Crest status, can hold the wall or hedge on {Side}.
not_covered(all, "B9.32") :- crest_fence(Unit, Side), asks_advantage(Side), not side_drawn(Side, bocage).

clause("Q&A on B9.322 (fired)", "A unit that has Prep Fired, or is marked for Opportunity Fire, cannot claim Wall Advantage in its Movement Phase.").

%! {Unit} has Prep Fired or is marked for Opportunity Fire, so it has no move in which to claim Wall Advantage.
lawful_says("Q&A on B9.322 (fired)", Act, (Unit, time), barred) :-
    untimely_claim(Act, Unit), phase(movement), phasing(Unit), state(Unit, (prep_fired; opportunity_fire)).

clause("Q&A on B9.323 (passing)", "A unit whose hex an enemy passes through takes Wall Advantage back before that enemy can claim it from beyond the wall.").

passes_by(Unit) :- doing(claim_wall, _), doer(_, Unit), not halted(Unit).
%! Q&A on B9.323 (passing): {Other} is left behind by {Unit}, and claims Wall Advantage first.
unopposed(Other) :-
    passes_by(Unit), at(Unit, Location), at(Other, Location), enemies(Unit, Other), free_of_rivals(Other).
