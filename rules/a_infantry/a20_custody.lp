% A20.5: a Guard passes its prisoners to another unit, or abandons them.

ruled_verb(transfer_prisoners; abandon_prisoners).
timing((transfer_prisoners; abandon_prisoners), rally, either, any).
timing((transfer_prisoners; abandon_prisoners), advance, attacker, any).
phrase(transfer_prisoners, "transfer prisoners"; abandon_prisoners, "abandon prisoners").
discreet(refuse; abandon_prisoners).
conspicuous(transfer_prisoners).
word(place; size).

keeper(Act, Guard) :- act(Act, (transfer_prisoners; abandon_prisoners)), doer(Act, Guard).
lawful_asked(Act) :- keeper(Act, _).
% All its prisoners, unless some are named.
ward(Act, Unit) :- keeper(Act, _), given(Act, with, _, Unit).
ward(Act, Unit) :- keeper(Act, Guard), guards(Guard, Unit), not given(Act, with, _, _).

%! {Guard} guards no prisoners.
lawful_says("A20.5", Act, guard, barred) :- keeper(Act, Guard), not ward(Act, _).
%! {Guard} is not the Guard of {Unit}.
lawful_says("A20.5", Act, Unit, barred) :- keeper(Act, Guard), ward(Act, Unit), not guards(Guard, Unit).
%! {Unit} is in Melee with its Guard.
lawful_says("A20.5", Act, Unit, barred) :- ward(Act, Unit), state(Unit, melee).
%! {Guard} can be relieved of {Unit} in a Rally Phase, or in its own Advance Phase.
lawful_says("A20.5", Act, Unit, allowed) :-
    keeper(Act, Guard), ward(Act, Unit), guards(Guard, Unit), not state(Unit, melee).

% Transfer.

heir(Act, Other) :- act(Act, transfer_prisoners), given(Act, to, 1, Other).
fit_heir(Act) :-
    heir(Act, Other), keeper(Act, Guard), friends(Guard, Other), Other != Guard, at(Guard, Location), at(Other, Location),
    personnel(Other), not toothless(Other), not state(Other, dummy), not given(Act, to, 2, _).
%! Prisoners pass to one other armed Personnel unit of the Guard's side, in its Location.
lawful_says("A20.5", Act, place, barred) :- heir(Act, _), not fit_heir(Act).
hand(Act, Unit) :- heir(Act, Unit).
hand(Act, Unit) :- heir(Act, _), keeper(Act, Unit).
%! {Unit} is {State}. Prisoners pass as a weapon does, between unpinned units in Good Order.
lawful_says("A4.431", Act, (Unit, State), barred) :-
    hand(Act, Unit), state(Unit, State), State = (broken; berserk; melee; pinned).
%! {Unit} has advanced, and a transfer is made as the Advance Phase starts.
lawful_says("A4.431", Act, (Unit, advance), barred) :- hand(Act, Unit), detail(Unit, advanced, yes), playing.

held_after(Act, Unit) :- heir(Act, _), ward(Act, Unit).
held_after(Act, Unit) :- heir(Act, Other), guards(Other, Unit).
clause("A20.51", "A Guard can hold prisoners of up to five times its own size.").
%! {Other} has a size of {Size}, and would guard prisoners of size {Total}.
lawful_says("A20.51", Act, size, barred) :-
    heir(Act, Other), unit_size_number(Other, Size), Total > 5 * Size,
    Total = #sum { Each, Unit : held_after(Act, Unit), unit_size_number(Unit, Each) }.

%! say: LEGAL: {Guard} can transfer prisoners to {Other}.
verdict(Act) :- keeper(Act, Guard), heir(Act, Other).
%! {Other} is now the Guard of {Unit}.
next_says("A20.5", detail(Unit, guard), Other) :- doing(transfer_prisoners), ward(Act, Unit), heir(Act, Other).
newsworthy(detail(Unit, guard)) :- doing(transfer_prisoners), ward(_, Unit).

% Abandonment.

%! say: LEGAL: {Guard} can abandon prisoners.
verdict(Act) :- act(Act, abandon_prisoners), keeper(Act, Guard).
%! A20.5: {Unit} is abandoned by its Guard.
set_free(Unit) :- doing(abandon_prisoners), ward(_, Unit).
%! If the side that abandoned {Unit} eliminates it while it is unarmed, that is a Massacre. It is not tracked.
left_out(all, "A20.4") :- doing(abandon_prisoners), ward(_, Unit), mmc(Unit).
