% A1.3: a squad Deploys into two half-squads, and two half-squads Recombine.

ruled_verb(deploy; recombine).
offered(deploy).
timing(deploy, rally, attacker, any).
timing(recombine, rally, either, any).
rally_phase_action(deploy; recombine).
job(morale) :- act(_, (deploy; recombine)).
lawful_asked(Act) :- act(Act, (deploy; recombine)).
word(squad; order; leader; once; nation; pair; figures; captivity; deployment; too_late).

clause("A1.3", "A squad's half-squads are those of its own class and type.").
clause("A1.31", "In its own Rally Phase a Good Order squad may Deploy by passing a Task Check, with a Good Order leader in its Location. Each leader and squad gets one try, and does nothing else in that phase.").
clause("A25.2", "A Russian squad cannot Deploy, though its half-squads can Recombine.").
clause("A25.61", "Of Italian squads, only the elite can Deploy.").
clause("A25.931", "Of Ethiopian squads, only the elite can Deploy.").
clause("A25.71", "A Finnish squad can Deploy with no leader, by a Task Check at +1. Finnish half-squads Recombine with none.").

splitting(Unit) :- may_asked((Unit, deploy)), unit(Unit, squad).
tested(Unit) :- splitting(Unit).

%! {Unit} is not a squad.
may_says("A1.31", (Unit, deploy), squad, barred) :- may_asked((Unit, deploy)), not splitting(Unit), not unit(Unit, cavalry).
%! {Unit} is not in Good Order.
may_says("A1.31", (Unit, deploy), order, barred) :- splitting(Unit), not_good_order(Unit).
%! {Unit} has had its one try in this Rally Phase.
may_says("A1.31", (Unit, deploy), once, barred) :- splitting(Unit), now(busy(Unit), deploy).

% Guards, the unarmed, Marines and the Chinese have rules of their own for it.
exempt(Unit, captivity) :- may_asked((Unit, (deploy; recombine))), state(Unit, unarmed).
exempt(Unit, captivity) :- may_asked((Unit, (deploy; recombine))), at(Unit, Location), at(Held, Location), state(Held, prisoner).
exempt(Unit, usmc) :- splitting(Unit), state(Unit, usmc), strength(Unit, 7, 6, 8).
exempt(Unit, chinese) :- splitting(Unit), nation(Unit, chinese).
%! There is no rule here for how {Unit} Deploys or Recombines, as a Guard or unarmed.
not_covered((Unit, Verb), "A20.5") :- exempt(Unit, captivity), may_asked((Unit, Verb)), Verb = (deploy; recombine).
%! There is no rule here for how {Unit} Deploys.
not_covered((Unit, deploy), Clause) :- exempt(Unit, Word), rule_for(Word, Clause).
%! There is no rule here for how {Unit} Deploys or Recombines on horseback.
not_covered((Unit, Verb), "A13.32") :- unit(Unit, cavalry), may_asked((Unit, Verb)), Verb = (deploy; recombine).

%! {Unit} is Russian, so it cannot Deploy.
may_says("A25.2", (Unit, deploy), nation, barred) :- splitting(Unit), nation(Unit, russian), not exempt(Unit, _).
rank_and_file(Unit) :- splitting(Unit), not rated(Unit, class, elite), not exempt(Unit, _).
%! {Unit} is Italian and not elite, so it cannot Deploy.
may_says("A25.61", (Unit, deploy), nation, barred) :- rank_and_file(Unit), nation(Unit, italian).
%! {Unit} is Ethiopian and not elite, so it cannot Deploy.
may_says("A25.931", (Unit, deploy), nation, barred) :- rank_and_file(Unit), state(Unit, ethiopian).

% deploy_way(Unit, Way, Drm): Way is a leader, or self.
%! A1.31: {Leader} is in Good Order in the Location of {Unit}, and modifies its Task Check by {Drm:+}.
deploy_way(Unit, Leader, Drm) :-
    splitting(Unit), beside(Unit, Leader), not not_good_order(Leader), not now(busy(Leader), _), sway((Leader, Unit), Drm).
%! A25.71: {Unit} is Finnish, so it can Deploy with no leader, at +1.
deploy_way(Unit, self, 1) :- splitting(Unit), nation(Unit, finnish).
%! {Unit} has no Good Order leader in its Location who is still free to act.
may_says("A1.31", (Unit, deploy), leader, barred) :- splitting(Unit), not deploy_way(Unit, _, _), not exempt(Unit, _).

named_leader(Act, Leader) :- act(Act, (deploy; recombine)), given(Act, (by; with), _, Leader), unit(Leader, _).
%! {Leader} is not a Good Order leader in the Location of {Unit} who is still free to act.
lawful_says("A1.31", Act, leader, barred) :-
    act(Act, deploy), doer(Act, Unit), named_leader(Act, Leader), not deploy_way(Unit, Leader, _), not exempt(Unit, _).

way_open(Act, Unit, Way, Drm) :- act(Act, deploy), doer(Act, Unit), deploy_way(Unit, Way, Drm), not named_leader(Act, _).
way_open(Act, Unit, Way, Drm) :- act(Act, deploy), doer(Act, Unit), deploy_way(Unit, Way, Drm), named_leader(Act, Way).
poorer(Act, Way) :- way_open(Act, _, Way, Drm), way_open(Act, _, Other, Less), (Less, Other) < (Drm, Way).
deploys_by(Act, Unit, Way, Drm) :- way_open(Act, Unit, Way, Drm), not poorer(Act, Way), not lawful_barred(Act).

outsider(Unit, Leader) :- sway_part((Leader, Unit), allied, _), may_asked((Unit, (deploy; recombine))).
%! There is no rule here for whether {Leader}, who is of another nation, can Deploy {Unit}.
not_covered(Act, "A1.31") :- deploys_by(Act, Unit, Leader, _), outsider(Unit, Leader).

deploy_need(Act, Unit, (Morale - Drm + 12 - |Morale - Drm - 12|) / 2) :-
    deploys_by(Act, Unit, _, Drm), morale_level(Unit, Morale).
field(Act, morale, Morale) :- deploys_by(Act, Unit, _, _), morale_level(Unit, Morale).
field(Act, drm, Drm) :- deploys_by(Act, _, _, Drm).
field(Act, need, Need) :- deploy_need(Act, _, Need).
rolls_under(Act, Need) :- deploy_need(Act, _, Need).
%! say: LEGAL: {Unit} Deploys on an Original DR of {Need} or less: <odds>.
verdict(Act) :- deploy_need(Act, Unit, Need).

rolls(deployment, two) :- doing(deploy).
%! say: the Task Check to Deploy
called(deployment) :- doing(deploy).
joins_action(Leader) :- doing(deploy), deploys_by(_, _, Leader, _), Leader != self.

%! A1.31: {Unit} rolls {Total}, and Deploys.
splits(Unit) :- doing(deploy), deploy_need(_, Unit, Need), rolled(deployment, Total), Total <= Need.
news((1, Unit)) :- doing(deploy), splits(Unit).
%! A1.31: {Unit} rolls {Total}, and does not Deploy.
news((1, Unit)) :- doing(deploy), deploy_need(_, Unit, Need), rolled(deployment, Total), Total > Need.
outcome(success, yes) :- doing(deploy), splits(_).
outcome(success, no) :- doing(deploy), rolled(deployment, _), not splits(_).

loses_half(Unit) :- splits(Unit).
%! {Unit} becomes two half-squads of its own class.
next_says("A1.3", kind(Unit), half_squad) :- splits(Unit).
sires(Unit, hs, half_squad, Half) :- splits(Unit), half_of(Unit, Half).
next_says(map, busy(new(unit, hs)), deploy) :- splits(_), playing.
% A hidden squad is put on the map to try. Whether it stays concealed is settled first.
next_says(map, state(new(unit, hs), concealed), yes) :- splits(Unit), covert(Unit).
%! assume: {Unit} keeps its weapons, though they could be shared out at will.
cites(Unit) :- splits(Unit), weapon(Unit, _, _).
%! The half-squad of {Unit} is not known, so only its morale is kept. State it, as in "half squad 2-4-7".
left_out(all, "A1.3") :- splits(Unit), not rated(Unit, half_squad, _).

clause("A1.32", "At the start of any Rally Phase two Good Order half-squads of one nation, with the same figures, may Recombine if they are together with a Good Order leader. The squad is Fanatic only if both were. None of them does anything else in that phase.").

joining(Unit) :- may_asked((Unit, recombine)), unit(Unit, half_squad).
tested(Unit) :- joining(Unit).

%! {Unit} is not a half-squad.
may_says("A1.32", (Unit, recombine), squad, barred) :- may_asked((Unit, recombine)), not joining(Unit), not unit(Unit, cavalry).
%! {Unit} is not in Good Order.
may_says("A1.32", (Unit, recombine), order, barred) :- joining(Unit), not_good_order(Unit).
% Recovery also belongs to the start of the phase (A4.44).
%! Half-squads Recombine only at the start of the Rally Phase, and a unit has already used this one to {Verb}.
may_says("A1.32", (Unit, recombine), too_late, barred) :- joining(Unit), now(busy(_), Verb), Verb != recombine, Verb != recover.

%! A1.32: {Leader} is in Good Order in the Location of {Unit}.
overseer(Unit, Leader) :- joining(Unit), beside(Unit, Leader), not not_good_order(Leader), not engaged(Leader).
engaged(Leader) :- now(busy(Leader), Verb), Verb != recombine.
%! {Unit} is Finnish, so it needs no leader.
may_says("A25.71", (Unit, recombine), leader, allowed) :- joining(Unit), nation(Unit, finnish).
%! {Unit} has no Good Order leader in its Location who is still free to act.
may_says("A1.32", (Unit, recombine), leader, barred) :-
    joining(Unit), not overseer(Unit, _), not nation(Unit, finnish), not exempt(Unit, _).

% twins(Unit, Other): they could make one squad.
apart(Unit, Other) :- joining(Unit), unit(Other, half_squad), state(Unit, Cover), not state(Other, Cover), Cover = (entrenched; crest).
twins(Unit, Other) :-
    joining(Unit), unit(Other, half_squad), Other != Unit, at(Unit, Location), at(Other, Location),
    nation(Unit, Nation), nation(Other, Nation), strength(Unit, Points, Range, Morale), strength(Other, Points, Range, Morale),
    not apart(Unit, Other), not apart(Other, Unit).
%! {Unit} has no half-squad of the same nation and figures in its Location and terrain.
may_says("A1.32", (Unit, recombine), pair, barred) :- joining(Unit), strength(Unit, _, _, _), not twins(Unit, _).
%! The figures of {Unit} are not stated: give them, as in "half-squad 2-4-7".
not_covered(all, "A1.2") :- act(Act, recombine), doer(Act, Unit), joining(Unit), not strength(Unit, _, _, _).

pair(Act, Unit, Other) :- act(Act, recombine), given(Act, unit, 1, Unit), given(Act, unit, 2, Other), not given(Act, unit, 3, _).
%! It takes two half-squads to Recombine. Name both, as in "recombine A, B".
lawful_says("A1.32", Act, pair, barred) :- act(Act, recombine), not pair(Act, _, _).
%! {Unit} and {Other} are not half-squads of one nation, with the same figures, in the same Location and terrain.
lawful_says("A1.32", Act, pair, barred) :-
    pair(Act, Unit, Other), strength(Unit, _, _, _), strength(Other, _, _, _), not twins(Unit, Other),
    not unit(Unit, cavalry), not unit(Other, cavalry).
%! {Leader} is not a Good Order leader in the Location of {Unit} who is still free to act.
lawful_says("A1.32", Act, leader, barred) :- pair(Act, Unit, _), named_leader(Act, Leader), not overseer(Unit, Leader).
%! {Unit} and {Other} are alike, and together.
lawful_says("A1.32", Act, pair, allowed) :- pair(Act, Unit, Other), twins(Unit, Other).

%! There is no rule here for whether {Leader}, who is of another nation, can Recombine {Unit}.
not_covered(Act, "A1.32") :-
    pair(Act, Unit, _), not lawful_barred(Act), overseer(Unit, Leader), not nation(Unit, finnish),
    outsider(Unit, Each) : overseer(Unit, Each).

unlike(Unit, Other) :- pair(_, Unit, Other), rated(Unit, Key, Own), rated(Other, Key, Theirs), Key = (class; full_squad), Own != Theirs.
unlike(Unit, Other) :- pair(_, Unit, Other), State = (ss; nkvd; usmc), #count { Each : state(Each, State), Each = (Unit; Other) } = 1.
%! {Unit} and {Other} have the same figures but are of different types, and it is not settled here what squad they make.
not_covered(Act, "A1.32") :- pair(Act, Unit, Other), unlike(Unit, Other), not lawful_barred(Act).

makes(Act, Unit, Other, (Points, Range, Morale)) :-
    pair(Act, Unit, Other), not lawful_barred(Act), rated(Unit, full_squad, (Points, Range, Morale)).
%! The squad that {Unit} belongs to is not known. State it, as in "full squad 4-6-7".
not_covered(all, "A1.32") :- pair(Act, Unit, _), not lawful_barred(Act), not rated(Unit, full_squad, _).
field(Act, figures, dashed(Points, Range, Morale)) :- makes(Act, _, _, (Points, Range, Morale)).
%! say: LEGAL: {Unit} and {Other} Recombine into a {Points}-{Range}-{Morale} squad, named {Unit}.
verdict(Act) :- makes(Act, Unit, Other, (Points, Range, Morale)).

merges(Unit, Other, Figures) :- doing(recombine), makes(_, Unit, Other, Figures).
%! {Unit} and {Other} Recombine.
next_says("A1.32", kind(Unit), squad) :- merges(Unit, Other, _).
newsworthy(kind(Unit)) :- merges(Unit, _, _).
new_counter(Unit) :- merges(Unit, _, _).
next_says(map, figures(Unit), Figures) :- merges(Unit, _, Figures).
%! {Other} is now a part of {Unit}.
next_says("A1.32", gone(Other), yes) :- merges(Unit, Other, _).
%! {Other} was not Fanatic, so the squad is not.
next_says("A1.32", state(Unit, fanatic), none) :- merges(Unit, Other, _), state(Unit, fanatic), not state(Other, fanatic).
next_says(map, state(Unit, concealed), none) :- merges(Unit, Other, _), state(Unit, concealed), not state(Other, concealed).
next_says(map, state(Unit, cx), yes) :- merges(Unit, Other, _), state(Other, cx).

free_hand(Unit, Next) :- merges(Unit, _, _), Next = #max { 0; Number + 1 : weapon(Unit, Number, _) }.
next_says(map, weapon(Unit, Next + Number), Kind) :- merges(Unit, Other, _), free_hand(Unit, Next), weapon(Other, Number, Kind).
next_says(map, detail(Unit, weapon(Next + Number, Key)), Value) :-
    merges(Unit, Other, _), free_hand(Unit, Next), detail(Other, weapon(Number, Key), Value).

joins_action(Leader) :- merges(_, _, _), named_leader(_, Leader).
joins_action(Leader) :-
    merges(Unit, _, _), not named_leader(_, _), not nation(Unit, finnish), overseer(Unit, Leader), not passed_over(Leader).
passed_over(Leader) :- overseer(_, Leader), overseer(_, Other), now(busy(Other), recombine), not now(busy(Leader), recombine).
passed_over(Leader) :- overseer(_, Leader), overseer(_, Other), Other < Leader, not now(busy(Leader), recombine).
