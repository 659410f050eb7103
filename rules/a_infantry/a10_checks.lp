% A10.1 to A10.31: a check that is carried out. The act is check(Unit, Kind), where Kind is one of these:
%   mc(Modifier), ptc       as the IFT calls for them
%   llmc(Drm), lltc(Drm)    for the loss of a leader. No other leader helps

clause("A10.1", "A unit passes a Morale or Task Check on a Final DR no higher than its morale. One that fails a Task Check can try nothing else in that phase.").
clause("A10.3", "A unit that fails a Morale Check breaks, or is Reduced if it cannot break or already has.").
clause("A10.31", "An Original 12 on a Morale Check both Reduces and breaks a unit. It eliminates a broken one, or a MMC that cannot break.").
clause("A7.305", "A PTC pins an unbroken unit that rolls more than its morale.").

tested(Unit) :- doing(check, Unit, _), unit(Unit, _).

% checking(Unit, Drm), and pin_checking(Unit, Name, Drm)
checking(Unit, Modifier + Help) :- doing(check, Unit, mc(Modifier)), leader_help(Unit, Help).
checking(Unit, Drm) :- doing(check, Unit, llmc(Drm)), unit(Unit, _).
pin_checking(Unit, ptc, Help) :- doing(check, Unit, ptc), pinnable(Unit), leader_help(Unit, Help).
pin_checking(Unit, lltc, Drm) :- doing(check, Unit, lltc(Drm)), pinnable(Unit).
word(lltc).

% may_skip: a roll that follows from another may be left for the player to make.
may_skip :- underway, not playing.
may_skip :- underway, not dice_left.

% A check for Bailing Out may follow from another check of the same unit's, and has a roll of its own.
slot(Unit, tumble(Unit)) :- doing(check, Unit, _), now(during(tumbling(Unit)), yes).
slot(Unit, morale(Unit)) :- doing(check, Unit, _), not now(during(tumbling(Unit)), yes).
next_says(map, during(tumbling(Unit)), yes) :- doing(bail_out, Unit), rides(Unit, _).
next_says(map, during(tumbling(Unit)), none) :- doing(pick_up, Unit).

% A check that is taken on an attack's own DR needs no other.
handed_a_roll(Unit) :- doing(check, Unit, mc(0)), now(during(handed(Unit)), _).
rolls(Slot, two) :- checking(Unit, _), slot(Unit, Slot), not handed_a_roll(Unit).
rolls(Slot, two) :- pin_checking(Unit, _, _), slot(Unit, Slot).
asked_for(Unit) :- declared(mc), doing(check, Unit, mc(_)), slot(Unit, morale(Unit)).
dispensable(Slot) :- slot(Unit, Slot), may_skip, not asked_for(Unit).
%! say: the check of {Unit}
called(Slot) :- slot(Unit, Slot).
sniper_roll(Slot, Unit) :- slot(Unit, Slot).

%! assume: No DR is given for the check of {Unit}, so it is taken as passed.
waved_through(Unit) :- slot(Unit, Slot), unrolled(Slot).
%! say: A check is still due for {Unit}.
news((2, Unit)) :- waved_through(Unit).

throws(Unit, Total) :- slot(Unit, Slot), rolled(Slot, Total).

% mc_score(Unit, Total, Drm, Margin): how far the Final DR is under the unit's morale.
mc_score(Unit, Total, Drm, Morale - Total - Drm) :- checking(Unit, Drm), throws(Unit, Total), morale_level(Unit, Morale).

% An 11 that passes is the highest DR that can, since a 12 never does.
barely(Unit) :- mc_score(Unit, Total, _, Margin), Total < 12, scrapes(Unit, Margin), not doing(check, Unit, llmc(_)).
barely(Unit) :- mc_score(Unit, 11, _, Margin), Margin > 0, pinnable(Unit), not doing(check, Unit, llmc(_)).

%! A10.1: {Unit} rolls {Total} against morale {Morale} on its Morale Check{Drm:at}, and passes.
cites(Unit) :-
    mc_score(Unit, Total, Drm, Margin), Total < 12, Margin >= 0, not barely(Unit), Morale = Total + Drm + Margin.
%! A10.1: {Unit} rolls {Total} against morale {Morale} on its Morale Check{Drm:at}, and only just passes.
due((1, 0), pin(Unit)) :- mc_score(Unit, Total, Drm, Margin), barely(Unit), Morale = Total + Drm + Margin.
%! A10.1: {Unit} rolls {Total} against morale {Morale} on its Morale Check{Drm:at}, and fails.
fails(Unit) :- mc_score(Unit, Total, Drm, Margin), Total < 12, Margin < 0, Morale = Total + Drm + Margin.
%! A10.31: {Unit} rolls an Original 12 on its Morale Check.
boxcars(Unit) :- mc_score(Unit, 12, _, _).

% fails_by(Unit, Amount): a19_substitution.lp may have a Replacement come first.
fails_by(Unit, -Margin) :- mc_score(Unit, _, _, Margin), Margin < 0, not shaken(Unit).

due((3, 0), break(Unit)) :- fails(Unit), not shaken(Unit).
spent_hero(Unit) :- doing(check, Unit, _), valiant(Unit), state(Unit, wounded).
%! A10.3: {Unit} cannot break, so it suffers Casualty Reduction.
due((2, 0), reduce(Unit)) :- fails(Unit), shaken(Unit), not spent_hero(Unit).
%! {Unit} is a wounded hero, so failing eliminates him.
next_says("A15.2", gone(Unit), yes) :- fails(Unit), spent_hero(Unit).
%! {Unit} is a wounded hero, so the 12 eliminates him.
next_says("A15.2", gone(Unit), yes) :- boxcars(Unit), spent_hero(Unit).

%! {Unit} is eliminated.
next_says("A10.31", gone(Unit), yes) :- boxcars(Unit), state(Unit, broken), not vehicle(Unit).
due((2, 0), reduce(Unit)) :- boxcars(Unit), state(Unit, broken), vehicle(Unit).
%! {Unit} cannot break, so it is eliminated.
next_says("A10.31", gone(Unit), yes) :- boxcars(Unit), shaken(Unit), not smc(Unit), not state(Unit, broken).
%! A10.31: {Unit} cannot break, so he is wounded, with +1 on the severity.
due((2, 0), wound(Unit, 1)) :- boxcars(Unit), shaken(Unit), smc(Unit), not state(Unit, broken), not spent_hero(Unit).
due((2, 0), reduce(Unit); (3, 0), break(Unit)) :- boxcars(Unit), not shaken(Unit).

% `do mc` succeeds if every unit passes.
falls_short :- asked_for(Unit), fails(Unit).
falls_short :- asked_for(Unit), boxcars(Unit).
falls_short :- asked_for(_), now(during(failure), yes).
next_says(map, during(failure), yes) :- falls_short.
outcome(success, no) :- falls_short.
outcome(success, yes) :- asked_for(_), not falls_short.
word(failure).

pin_score(Unit, Name, Total, Drm, Morale - Total - Drm) :-
    pin_checking(Unit, Name, Drm), throws(Unit, Total), morale_level(Unit, Morale).
%! A7.305: {Unit} rolls {Total} against morale {Morale} on its {Name:upper}{Drm:at}, and passes.
cites(Unit) :- pin_score(Unit, Name, Total, Drm, Margin), Margin >= 0, Morale = Total + Drm + Margin.
%! A7.305: {Unit} rolls {Total} against morale {Morale} on its {Name:upper}{Drm:at}, and fails.
due((1, 0), pin(Unit)) :- pin_score(Unit, Name, Total, Drm, Margin), Margin < 0, Morale = Total + Drm + Margin.
