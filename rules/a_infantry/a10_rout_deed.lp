% A10.5: a rout that is carried out, and what the Rout Phase does as it begins and ends.
%
% The acts: rout_into(Unit, Location, Way), interdict(Unit), rout_toll(Unit) and rout_halt(Unit) for a rout;
% rout_alarm(Unit), change_sides(rout) and rout_reckoning(Unit) for the phase; and yield_to(Unit, Captor).

word(repulsed; failed; success).

setting_out(Unit) :- doing(rout), router(Unit), not not rout_taken(1, _, _).
due((Number, 0), rout_into(Unit, Place, Way)) :-
    setting_out(Unit), rout_leg(Number, _, Place), Way = (interdicted; dugout; none), not not rout_taken(Number, Place, Way).
due((1000, 0), rout_halt(Unit)) :- setting_out(Unit).
next_says(map, routed(Unit), yes) :- setting_out(Unit), playing.
next_says(map, routed(Leader), yes) :- setting_out(_), rout_escort(Leader), playing.
next_says("A10.62", state(Unit, dm), yes) :- setting_out(Unit), not state(Unit, dm).
next_says(map, routed(Unit), none) :- ending(rout), now(routed(Unit), _).

% What it cannot carry.

carries(Unit, 3) :- setting_out(Unit), mmc(Unit).
carries(Unit, 1) :- setting_out(Unit), smc(Unit), not state(Unit, wounded).
carries(Unit, 0) :- setting_out(Unit), smc(Unit), state(Unit, wounded).
heft(Unit, Number, Points) :- setting_out(Unit), rated(Unit, weapon(Number, pp), Points), weapon(Unit, Number, _).
%! A10.4: {Unit} cannot rout with the {Weapon}, which weighs more than it carries freely.
passes_on(held(Unit, Number), Weapon) :- heft(Unit, Number, Points), carries(Unit, Most), Points > Most, weapon(Unit, Number, Weapon).
%! {Unit} has more than it can rout with. It must leave some of that behind, which is not done here.
left_out(all, "A10.4") :- carries(Unit, Most), #sum { Points, Number : heft(Unit, Number, Points), Points <= Most } > Most.
%! {Unit} has more than it can rout with. It must leave some of that behind, which is not done here.
left_out(all, "A10.4") :- carries(Unit, Most), portage(Unit, Points), Points > Most.

% One step.

running(Unit) :- doing(rout_into, Unit, _, _), state(Unit, broken), not halted(Unit).
escort(Leader) :- declared(rout), given(_, (unit; with), _, Leader), leading(Leader), not state(Leader, broken).
ambusher(Foe, Place) :-
    running(Unit), doing(rout_into, _, Place, _), at(Foe, Place), enemies(Unit, Foe), not known(Foe).
goes_to(Unit, Place) :- running(Unit), doing(rout_into, _, Place, _), not ambusher(_, _).
goes_to(Leader, Place) :- running(Unit), doing(rout_into, _, Place, _), not ambusher(_, _), escort(Leader).

next_says(map, at(Unit), Place) :- goes_to(Unit, Place).
rout_goes_to(Unit, Place) :- goes_to(Unit, Place).
next_says(map, (bypassing(Unit); at_vertex(Unit); stated_advantage(Unit)), none) :- goes_to(Unit, _).
next_says(map, state(Unit, entrenched), yes) :- goes_to(Unit, _), doing(rout_into, _, _, dugout).
next_says(map, state(Unit, entrenched), none) :- goes_to(Unit, _), not doing(rout_into, _, _, dugout).
ringed(Place) :- goes_to(Unit, Place), at(Other, Place), friends(Unit, Other), state(Other, encircled).
next_says(map, state(Unit, encircled), yes) :- goes_to(Unit, Place), ringed(Place).
next_says(map, state(Unit, encircled), none) :- goes_to(Unit, Place), not ringed(Place).
%! {Unit} stays concealed, though routing along may cost him that.
left_out(all, "A12.14") :- goes_to(Unit, _), not known(Unit).

due(1, interdict(Unit); 2, rout_toll(Unit)) :- running(Unit), goes_to(Unit, _), doing(rout_into, _, _, interdicted).
due(3, menace(Hex)) :-
    running(Unit), goes_to(Unit, loc(Hex, _)), neighbor(Hex, _, Next), in_hex(Other, Next), state(Other, broken),
    not state(Other, dm), camp(Unit, Camp), camp(Other, Theirs), opposed(Camp, Theirs).

first_found(Foe) :- ambusher(Foe, _), Foe = #min { Each : ambusher(Each, _) }.
%! {Foe} loses its concealment in throwing {Unit} back from {Place}.
next_says("A10.533", state(Foe, State), none) :-
    first_found(Foe), ambusher(Foe, Place), running(Unit), state(Foe, State), State = (concealed; hidden; hidden_by_purchase).
newsworthy(state(Foe, State)) :- first_found(Foe), state(Foe, State), State = (concealed; hidden; hidden_by_purchase).
%! Random Selection picks which unit in {Place} is revealed, but here it is {Foe}.
left_out(all, "A.9") :- first_found(Foe), ambusher(Other, Place), Other != Foe.
%! A10.533: {Unit} is thrown back, and ends its rout ADJACENT to a Known enemy.
due(1, eliminate(Unit)) :- ambusher(_, _), running(Unit), not condition(night).
%! E1.54: {Unit} is thrown back, but at night it may stay ADJACENT to the enemy.
cites(Unit) :- ambusher(_, _), running(Unit), condition(night).

% Interdiction. Its DR is never optional, so it is asked for here, and the check reads it.

rolls(morale(Unit), two) :- doing(interdict, Unit).
%! say: the Interdiction of {Unit} in {Place}
called(morale(Unit)) :- doing(interdict, Unit), at(Unit, Place).
%! A10.53: {Unit} is Interdicted in {Place}, and takes a NMC.
due(1, check(Unit, mc(0))) :- doing(interdict, Unit), at(Unit, Place).
next_says(map, during(interdicted(Unit)), yes) :- doing(interdict, Unit).

under_fire_here(Unit) :- now(during(interdicted(Unit)), yes), doing(check, Unit, mc(_)).
%! A10.53: Interdiction can pin {Unit}, although it is broken.
scrapes(Unit, 0) :- under_fire_here(Unit).
next_says(map, during(failed(Unit)), yes) :- under_fire_here(Unit), mc_score(Unit, _, _, Margin), Margin < 0.
next_says(map, during(failed(Unit)), yes) :- under_fire_here(Unit), boxcars(Unit).

survey(Leader) :- doing(rout_toll, _), given(_, (unit; with), _, Leader).
%! A10.711: {Unit} has failed its Interdiction check, so {Leader}, who routs with it, is eliminated.
due(1, eliminate(Leader)) :- doing(rout_toll, Unit), now(during(failed(Unit)), yes), escort(Leader), Leader != Unit.
next_says(map, (during(failed(Unit)); during(interdicted(Unit))), none) :- doing(rout_toll, Unit).
next_says(map, during(halted(Unit)), yes) :- doing(rout_toll, Unit), state(Unit, pinned).

% A SMC who is wounded on the way. rout_limp(Unit, When) comes before and after each step that takes it past 3 MF.

due((Number, -1), rout_limp(Unit, sooner); (Number, 1), rout_limp(Unit, later)) :-
    setting_out(Unit), smc(Unit), rout_leg(Number, _, _), not not rout_beyond_three(Number).
word(sooner; later).
limps(Unit, When) :- doing(rout_limp, Unit, When), state(Unit, wounded), state(Unit, broken), not halted(Unit).
next_says(map, during(halted(Unit)), yes) :- limps(Unit, _).
%! say: {Unit} now has only 3 MF, so his rout goes no farther.
news((2, Unit)) :- limps(Unit, sooner).
%! A17.2: {Unit} is wounded, and his 3 MF take him no farther.
cites(Unit) :- limps(Unit, sooner).
%! {Unit} is wounded after spending more than 3 MF, so he is pinned.
next_says("A17.2", state(Unit, pinned), yes) :- limps(Unit, later).

% Where it ends.

rout_halted(Unit) :- doing(rout_halt, Unit), state(Unit, broken).
%! say: ROUTED: {Unit} ends its rout in {Place}.
headline(rout) :- doing(rout_halt, Unit), at(Unit, Place).
outcome(location, Place) :- doing(rout_halt, Unit), at(Unit, Place).
outcome(location, none) :- doing(rout_halt, Unit), not at(Unit, _).
%! A10.53: {Unit} is pinned while ADJACENT to {Foe}, so it is eliminated for Failure to Rout.
due(1, eliminate(Unit)) :- rout_halted(Unit), rout_pressed(Unit, Foe), state(Unit, pinned).
%! A10.5: {Unit} ends its rout ADJACENT to {Foe}, so it is eliminated for Failure to Rout.
due(1, eliminate(Unit)) :- rout_halted(Unit), rout_pressed(Unit, Foe), not state(Unit, pinned), not rout_captor(Unit, _).
%! A20.21: {Unit} ends its rout ADJACENT to an enemy that it cannot get away from.
gives_up(Unit) :- rout_halted(Unit), rout_captor(Unit, _), not state(Unit, pinned).

% `do rout A`, with no path, carries out its fate.

staying(Unit) :- doing(rout), router(Unit), not rout_leg(_, _, _), not rout_mounted(Unit).
gives_up(Unit) :- staying(Unit), rout_fate(Unit, surrenders).
due(1, eliminate(Unit)) :- staying(Unit), rout_fate(Unit, eliminated).
%! say: NO ROUT: {Unit} stays where it is. To rout it, give its path, as in "do rout {Unit} to G7, G8".
headline(stay) :- staying(Unit), not rout_fate(Unit, _).
outcome(success, no) :- staying(Unit), not rout_fate(Unit, _).

% Surrender.

due(1, yield_to(Unit, Captor)) :- gives_up(Unit), Captor = #min { Foe : rout_captor(Unit, Foe) }.
%! assume: Its captors choose {Captor} to receive {Unit}.
cites(Captor) :- gives_up(Unit), Captor = #min { Foe : rout_captor(Unit, Foe) }, rout_captor(Unit, Other), Other != Captor.

%! assume: {Captor} accepts the surrender. To refuse it, write "do refuse {Unit}" next.
taken_by(Unit, Captor) :- doing(yield_to, Unit, Captor), unit(Unit, _), not declared(mop_up).
taken_by(Unit, Captor) :- doing(yield_to, Unit, Captor), unit(Unit, _), declared(mop_up).
%! {Unit} surrenders to {Captor}.
next_says("A20.21", state(Unit, prisoner), yes) :- taken_by(Unit, Captor).
newsworthy(state(Unit, prisoner)) :- taken_by(Unit, _).
next_says(map, at(Unit), Place) :- taken_by(Unit, Captor), at(Captor, Place).
next_says(map, state(Unit, unarmed), yes) :- taken_by(Unit, _).
next_says(map, state(Unit, State), none) :-
    taken_by(Unit, _), state(Unit, State),
    State = (broken; dm; disrupted; encircled; entrenched; pinned; cx; ti; fanatic; moving; assault_moving; concealed).
next_says(map, (bypassing(Unit); at_vertex(Unit)), none) :- taken_by(Unit, _), bypassing(Unit, _).
alongside(0, shed(Unit)) :- taken_by(Unit, _), weapon(Unit, _, _).
%! A broken stack surrenders as one, but {Other} is dealt with on its own here.
left_out(all, "A20.21") :-
    gives_up(Unit), doing(rout), at(Unit, Location), at(Other, Location), friends(Unit, Other), state(Other, broken).
%! Whether {Captor} can guard so many prisoners is not checked.
left_out(all, "A20.51") :- taken_by(_, Captor), not unit(Captor, squad).

% The phase.

unsteady(Unit) :-
    doing((begin_phase; end_phase; change_sides), rout), state(Unit, broken), personnel(Unit), not state(Unit, melee),
    not now(routed(Unit), _), not rout_mounted(Unit).
opposed_at_all(Unit) :- unsteady(Unit), camp(Unit, Camp), opposed(Camp, Other), camp(_, Other).
due((5, Unit), rout_alarm(Unit)) :- beginning(rout), opposed_at_all(Unit), not state(Unit, dm).
%! {Unit} starts the Rout Phase in the open to {Foe}, so it is under DM.
next_says("A10.62", state(Unit, dm), yes) :- doing(rout_alarm, Unit), rout_exposed(Unit, Foe).

% The ATTACKER's part of the phase ends as the DEFENDER first routs or breaks.
word(attacker_routed).
defender_begins :- doing(rout), phase(rout), given(_, to, _, _), router(Unit), waiting_turn(Unit).
defender_begins :- doing(voluntary_break), phase(rout), doer(_, Unit), waiting_turn(Unit).
due(0, change_sides(rout)) :- defender_begins, not now(attacker_routed, yes).
survey(everyone) :- doing(change_sides, rout).
next_says(map, attacker_routed, yes) :- doing(change_sides, rout).
next_says(map, attacker_routed, none) :- ending(rout), now(attacker_routed, _).
%! A3.6: The ATTACKER's part of the phase is settled before the DEFENDER's begins.
due((5, Unit), rout_reckoning(Unit)) :- doing(change_sides, rout), opposed_at_all(Unit), phasing(Unit).
reckoned(Unit) :- ending(rout), now(attacker_routed, yes), phasing(Unit).

due((5, Unit), rout_reckoning(Unit)) :- ending(rout), opposed_at_all(Unit), not reckoned(Unit).
gives_up(Unit) :- doing(rout_reckoning, Unit), rout_fate(Unit, surrenders).
%! A10.5: {Unit} had to rout and has not, so it is eliminated for Failure to Rout.
due(1, eliminate(Unit)) :- doing(rout_reckoning, Unit), rout_must(Unit), not rout_fate(Unit, surrenders).
