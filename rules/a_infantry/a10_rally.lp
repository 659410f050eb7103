% A10.6: rally, by a leader or by Self-Rally, and the one kind of action that a Rally Phase allows.

ruled_verb(rally).
offered(rally).
word(self; once; busy; help; cover; building; terrain).

% One kind of action (A3.1). A verb joins in with rally_phase_action(Verb), and may name helpers with joins_action(Unit).

rally_phase_action(rally).
joins_action(Unit) :- doing(Verb), rally_phase_action(Verb), doer(_, Unit).
next_says(map, busy(Unit), Verb) :- phase(rally), doing(Verb), rally_phase_action(Verb), joins_action(Unit).
%! {Unit} has used this Rally Phase to {Other}, and may try only one kind of action in it.
may_says("A3.1", (Unit, Verb), busy, barred) :-
    now(busy(Unit), Other), may_asked((Unit, Verb)), rally_phase_action(Verb), Other != Verb.
next_says(map, Key, none) :- ending(rally), now(Key, _), passing(Key).
passing(busy(Unit)) :- now(busy(Unit), _).
passing(tried_rally(Unit)) :- now(tried_rally(Unit), _).
passing(mmc_rally(Camp)) :- now(mmc_rally(Camp), _).

clause("A10.6", "In any Rally Phase a Good Order leader may try to rally each broken unit in his Location. It needs a Final DR no higher than its broken morale, and gets one try in a Player Turn.").
clause("A10.63", "With no Good Order leader in its Location, a leader, a crew or another unit with a boxed broken morale may Self-Rally, at +1.").
clause("A10.71", "A broken leader may Self-Rally unless another, unbroken leader is with him. Once rallied, he may rally others in the same phase.").

hopeful(Unit) :- may_asked((Unit, rally)), state(Unit, broken), personnel(Unit).
tested(Unit) :- hopeful(Unit).

%! {Unit} is not broken, so it has nothing to rally from.
may_says("A10.6", (Unit, rally), broken, barred) :- may_asked((Unit, rally)), not hopeful(Unit).
%! {Unit} has had its one try in this Player Turn.
may_says("A10.6", (Unit, rally), once, barred) :- hopeful(Unit), now(tried_rally(Unit), yes).

% rally_way(Unit, Way): Way is a leader, or self.
at_hand(Unit, Leader) :- hopeful(Unit), beside(Unit, Leader), not not_good_order(Leader).
otherwise_engaged(Leader) :- now(busy(Leader), Verb), Verb != rally.
%! A10.6: {Leader} is in Good Order in the Location of {Unit}, and can try to rally it.
rally_way(Unit, Leader) :- at_hand(Unit, Leader), not otherwise_engaged(Leader), not shut_out(Unit, Leader).
%! A10.71: {Leader} has rallied in this phase, and can go on to rally {Unit}.
rally_way(Unit, Leader) :- at_hand(Unit, Leader), now(tried_rally(Leader), yes), not shut_out(Unit, Leader).

leaderless(Unit) :- hopeful(Unit), not at_hand(Unit, _), not state(Unit, disrupted).
%! A10.71: {Unit} is a leader with no other to rally him, so he may Self-Rally.
rally_way(Unit, self) :- leaderless(Unit), leading(Unit).
self_reliant(Unit) :- leaderless(Unit), rated(Unit, self_rally, yes).
self_reliant(Unit) :- leaderless(Unit), unit(Unit, crew), not rated(Unit, self_rally, no).
%! A10.63: {Unit} has no Good Order leader in its Location, and can Self-Rally.
rally_way(Unit, self) :- self_reliant(Unit).

stuck(Unit) :- hopeful(Unit), not rally_way(Unit, _).
%! {Unit} has no Good Order leader in its Location, and cannot Self-Rally. Without that ability, a MMC may only as the first to try in its own Rally Phase.
may_says("A10.63", (Unit, rally), help, barred) :- stuck(Unit), leaderless(Unit).
%! {Unit} is Disrupted, so it cannot Self-Rally.
may_says("A19.12", (Unit, rally), help, barred) :- stuck(Unit), state(Unit, disrupted), not at_hand(Unit, _).
%! {Leader} has used this Rally Phase to {Verb}, so he cannot rally {Unit}. Nor can it Self-Rally while he is there.
may_says("A3.1", (Unit, rally), help, barred) :- stuck(Unit), at_hand(Unit, Leader), now(busy(Leader), Verb).

% The way that is taken: the one that is named, or else the best.

rallying(Act, Unit) :- act(Act, rally), doer(Act, Unit), hopeful(Unit).
lawful_asked(Act) :- act(Act, rally).
named_way(Act, self) :- rallying(Act, Unit), given(Act, by, _, Unit).
named_way(Act, Leader) :- rallying(Act, Unit), given(Act, by, _, Leader), Leader != Unit.

way_drm(Unit, self, 1) :- rally_way(Unit, self).
way_drm(Unit, Leader, Modifier) :- rally_way(Unit, Leader), sway((Leader, Unit), Modifier).
worse_way(Unit, Way) :- way_drm(Unit, Way, Drm), way_drm(Unit, Other, Less), (Less, Other) < (Drm, Way).
rallies_by(Act, Unit, Way) :- rallying(Act, Unit), rally_way(Unit, Way), named_way(Act, Way), not lawful_barred(Act).
rallies_by(Act, Unit, Way) :-
    rallying(Act, Unit), rally_way(Unit, Way), not named_way(Act, _), not worse_way(Unit, Way), not lawful_barred(Act).

%! Only one leader's modifier can apply to a rally.
lawful_says("A10.7", Act, help, barred) :- named_way(Act, Way), named_way(Act, Other), Way < Other.
no_way_by(Act, Unit, Way) :- rallying(Act, Unit), named_way(Act, Way), not rally_way(Unit, Way).
%! {Leader} is not a Good Order leader of {Unit} in its Location.
lawful_says("A10.6", Act, help, barred) :- no_way_by(Act, Unit, Leader), Leader != self, not at_hand(Unit, Leader).
%! {Leader} has used this Rally Phase to {Verb}, so he cannot rally {Unit}.
lawful_says("A3.1", Act, help, barred) :- no_way_by(Act, Unit, Leader), now(busy(Leader), Verb), Verb != rally.
%! {Unit} cannot Self-Rally while {Leader} is with it in Good Order.
lawful_says("A10.63", Act, help, barred) :- no_way_by(Act, Unit, self), at_hand(Unit, Leader).

% rally_drm(Unit)
topic(rally_drm, additive).
rally_drm_asked(Unit) :- rallies_by(_, Unit, _).
watchful(Unit) :- rally_drm_asked(Unit).

%! {Leader} modifies the Rally DR by {Modifier:+}.
rally_drm_says("A10.6", Unit, leadership, Modifier) :- rallies_by(_, Unit, Leader), sway((Leader, Unit), Modifier).
%! Self-Rally adds 1.
rally_drm_says("A10.63", Unit, leadership, 1) :- rallies_by(_, Unit, self).
%! {Unit} is under DM: +4.
rally_drm_says("A10.62", Unit, dm, 4) :- rally_drm_asked(Unit), desperate(Unit).
%! A10.62: [absent] {Unit} is not under DM: it has no marker, and no Known armed enemy is ADJACENT.
rally_need(Unit, Need) :- plain_need(Unit, Need), 2 <= Need <= 11, not desperate(Unit).

clause("A10.61", "Infantry rallies at -1 in a building, pillbox, trench or woods.").

% rally_cover(Unit, Kind), for each rally_cover_asked(Unit).
rally_cover_asked(Unit) :- rally_drm_asked(Unit).
stands_on(Unit, Terrain) :- rally_cover_asked(Unit), at(Unit, Location), footing(Location, Terrain), not bypassing(Unit, _).
rally_cover(Unit, woods) :- stands_on(Unit, (woods; forest; pine_woods; light_woods)).
rally_cover(Unit, building) :- stands_on(Unit, (stone_building; wooden_building; factory; rowhouse)), not at(Unit, loc(_, roof)).
rally_cover(Unit, pillbox) :- rally_cover_asked(Unit), at(Unit, Inside), pillbox(_, Inside, _).
rally_cover(Unit, trench) :- rally_cover_asked(Unit), state(Unit, entrenched), at(Unit, Location), counter(_, trench, Location).
%! {Unit} has the cover of the {Kind}: -1.
rally_drm_says("A10.61", Unit, terrain, -1) :- rally_drm_asked(Unit), rally_cover(Unit, Kind), infantry(Unit).

% Chapters F and G, and the tower, have rules of their own for this.
strange_haven(Unit, Terrain) :-
    stands_on(Unit, Terrain),
    Terrain = (jungle; light_jungle; dense_jungle; bamboo; kunai; swamp; hut; tower; uncharted).
strange_haven(Unit, Kind) :-
    rally_cover_asked(Unit), at(Unit, Location), counter(_, Kind, Location),
    Kind = (bunker; cave; sangar; anti_tank_ditch; unknown_counter).
lacking(Word) :- strange_haven(_, Word).
%! There is no rule here for whether {Unit} has cover to rally in ({Word}).
not_covered(all, Clause) :- strange_haven(Unit, Word), missing_rule(Word, Clause).

clause("A10.64", "An Original 12 never rallies a unit, and Reduces it.").

% rally_need(Unit, Need): under 2 if no roll will do.
plain_need(Unit, Morale - Drm) :- rally_drm(Unit, Drm), morale_level(Unit, Morale).
%! A10.6: [decides] {Unit} rallies on a Final DR of {Morale} or less, which is its morale.
rally_need(Unit, Need) :- plain_need(Unit, Need), 2 <= Need <= 11, morale_level(Unit, Morale), not underway.
rally_need(Unit, Need) :- plain_need(Unit, Need), 2 <= Need <= 11.
%! A10.64: An Original 12 never rallies a unit.
rally_need(Unit, 11) :- plain_need(Unit, Need), Need > 11.
rally_need(Unit, 1) :- plain_need(Unit, Need), Need < 2, not promotable(Unit).
%! A18.11: An Original 2 rallies {Unit} whatever the DRM.
rally_need(Unit, 2) :- plain_need(Unit, Need), Need < 2, promotable(Unit).

field(Act, morale, Morale) :- rallies_by(Act, Unit, _), morale_level(Unit, Morale).
field(Act, drm, Drm) :- rallies_by(Act, Unit, _), rally_drm(Unit, Drm).
field(Act, need, Need) :- rallies_by(Act, Unit, _), rally_need(Unit, Need), Need >= 2.
field(Act, need, none) :- rallies_by(Act, Unit, _), rally_need(Unit, 1).
field(Act, by, Leader) :- rallies_by(Act, _, Leader), Leader != self.
field(Act, by, none) :- rallies_by(Act, _, self).
rolls_under(Act, Need) :- rallies_by(Act, Unit, _), rally_need(Unit, Need).

%! say: LEGAL: {Leader} rallies {Unit} on an Original DR of {Need} or less: <odds>.
verdict(Act) :- rallies_by(Act, Unit, Leader), Leader != self, rally_need(Unit, Need), Need >= 2.
%! say: LEGAL: {Unit} Self-Rallies on an Original DR of {Need} or less: <odds>.
verdict(Act) :- rallies_by(Act, Unit, self), rally_need(Unit, Need), Need >= 2.
%! say: LEGAL: {Unit} may try to rally, but no DR is low enough.
verdict(Act) :- rallies_by(Act, Unit, _), rally_need(Unit, 1).

% do

rolls(rally, two) :- doing(rally).
%! say: the Rally DR
called(rally) :- doing(rally).
rally_try(Unit, Way, Total) :- doing(rally), rallies_by(_, Unit, Way), rolled(rally, Total).

joins_action(Leader) :- rally_try(_, Leader, _), Leader != self.
next_says(map, tried_rally(Unit), yes) :- rally_try(Unit, _, _), playing.
next_says(map, mmc_rally(Camp), yes) :- rally_try(Unit, _, _), mmc(Unit), camp(Unit, Camp), playing.

%! A10.6: {Unit} rolls {Total} against morale {Morale}{Drm:at}, and rallies.
rallied(Unit) :-
    rally_try(Unit, _, Total), rally_need(Unit, Need), Total <= Need, morale_level(Unit, Morale), rally_drm(Unit, Drm).
news((1, Unit)) :- doing(rally), rallied(Unit).
%! A10.6: {Unit} rolls {Total} against morale {Morale}{Drm:at}, and does not rally.
news((1, Unit)) :- rally_try(Unit, _, Total), not rallied(Unit), morale_level(Unit, Morale), rally_drm(Unit, Drm).
outcome(success, yes) :- rally_try(Unit, _, _), rallied(Unit).
outcome(success, no) :- rally_try(Unit, _, _), not rallied(Unit).
%! A10.64: {Unit} has rolled an Original 12, so it suffers Casualty Reduction.
due((1, 0), reduce(Unit)) :- rally_try(Unit, _, 12).
endangered(Unit) :- rally_try(Unit, _, _), not rallied(Unit).

% Heat of Battle may yet rally it, or break it again.
due((5, 0), rally_over(Unit)) :- rally_try(Unit, Way, 2), Way != self.
outcome(success, yes) :- doing(rally_over, Unit), unit(Unit, _), not state(Unit, broken), not state(Unit, prisoner).
outcome(success, no) :- doing(rally_over, Unit), state(Unit, (broken; prisoner)).
