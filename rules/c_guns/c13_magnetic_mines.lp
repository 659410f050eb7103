% C13.7: ask atmm and do atmm, the check that comes just before a Close Combat attack on a vehicle.

clause("C13.7", "From 1944, unpinned German Infantry that attacks a vehicle in Close Combat can first try for a magnetic mine. A dr of 3 or less gives the attack -3, and an Original 6 pins.").
clause("C13.71", "Neither leadership nor heroism helps an ATMM Check.").
clause("C13.72", "An ATMM harms only its vehicle, and those aboard.").
clause("C13.73", "A SMC's ATMM serves the unit that he attacks with, but only one of the two can check.").
clause("C13.74", "An ATMM gives nothing on an Original Close Combat DR of 12.").

ruled_verb(atmm).
timing(atmm, close_combat, either, any) :- act(_, atmm).
timing(atmm, movement, defender, any) :- act(_, atmm).
phrase(atmm, "try for an ATMM").
lawful_asked(Act) :- act(Act, atmm).
word(mine_check; mine_at; mine_tried; clamped).
% clamping(Act): the drm.
topic(clamping, additive).

stalks(Act, Unit, Target) :- act(Act, atmm), doer(Act, Unit), given(Act, at, 1, Target).
date_asked(1944, 1) :- act(_, atmm).
%! There are no ATMM before 1944.
lawful_says("C13.7", Act, date, barred) :- stalks(Act, Unit, _), nation(Unit, german), dated_before(1944, 1).
%! {Unit} is not German Infantry.
lawful_says("C13.7", Act, unit, barred) :- stalks(Act, Unit, _), not nation(Unit, german), not nation(Unit, romanian).
%! {Unit} is not German Infantry.
lawful_says("C13.7", Act, unit, barred) :- stalks(Act, Unit, _), not infantry(Unit).
%! There is no rule here for a Romanian ATMM Check.
not_covered(Act, "A25.87") :- stalks(Act, Unit, _), nation(Unit, romanian).
%! {Unit} is {State}, so it cannot try for an ATMM.
lawful_says("C13.7", Act, state, barred) :- stalks(Act, Unit, _), state(Unit, State), State = (broken; pinned; unarmed; prisoner).
%! {Unit} has made its ATMM Check, or its attack, already.
lawful_says("C13.7", Act, again, barred) :- stalks(Act, Unit, _), playing, detail(Unit, mine_tried, _).
%! {Unit} has made its ATMM Check, or its attack, already.
lawful_says("C13.7", Act, again, barred) :- stalks(Act, Unit, _), now(cc(struck(Unit)), yes).
in_reach(Act) :-
    stalks(Act, Unit, Target), vehicle(Target), enemies(Unit, Target), at(Unit, Location), at(Target, Location),
    not unit(Target, wagon), not unit(Target, motorcycle).
%! assume: {Unit} is about to attack {Target} by Street Fighting.
in_reach(Act) :-
    stalks(Act, Unit, Target), vehicle(Target), enemies(Unit, Target), at(Unit, loc(Hex, 0)), building(Hex),
    at(Target, loc(Street, 0)), neighbor(Hex, _, Street), road_hex(Street), not phase(close_combat).
%! The target must be an enemy vehicle with {Unit}, and no wagon or motorcycle.
lawful_says("C13.7", Act, target, barred) :- stalks(Act, Unit, _), not in_reach(Act).

clamping_asked(Act) :- in_reach(Act).
%! {Unit} is a half-squad or crew: +1.
clamping_says("C13.7", Act, size, 1) :- stalks(Act, Unit, _), unit(Unit, (half_squad; crew)).
%! {Unit} is a SMC: +2.
clamping_says("C13.7", Act, size, 2) :- stalks(Act, Unit, _), smc(Unit).
%! Being a leader or hero gives {Unit} nothing.
clamping_says("C13.71", Act, leadership, 0) :- stalks(Act, Unit, _), smc(Unit).
%! {Unit} is CX: +1.
clamping_says("C13.7", Act, cx, 1) :- stalks(Act, Unit, _), state(Unit, (cx; double_time)).
%! {Target} is unarmored: +1.
clamping_says("C13.7", Act, target, 1) :- stalks(Act, _, Target), not afv(Target).

%! C13.7: It takes a dr of {Need} or less.
dr_within(Act, Need) :- clamping(Act, Drm), Need = #max { 0; 3 - Drm }.
field(Act, need, Need) :- act(Act, atmm), dr_within(Act, Need).
field(Act, odds, chance(success)) :- act(Act, atmm), dr_within(Act, _).
%! say: LEGAL: {Unit} has an ATMM for its attack on {Target} on a dr of {Need} or less (<odds>). A 6 pins it.
verdict(Act) :- stalks(Act, Unit, Target), dr_within(Act, Need).

rolls(mine_check, one) :- doing(atmm).
%! say: the ATMM Check
called(mine_check) :- doing(atmm).
clamps(Unit, Target) :- stalks(Act, Unit, Target), dr_within(Act, Need), rolled(mine_check, Face), Face <= Need.
outcome(success, yes) :- clamps(_, _).
outcome(success, no) :- doing(atmm), rolled(mine_check, _), not clamps(_, _).
%! {Unit} has an ATMM for its attack on {Target}.
next_says("C13.7", detail(Unit, mine_at), Target) :- clamps(Unit, Target).
next_says(map, detail(Unit, mine_tried), yes) :- doing(atmm), doer(_, Unit).
%! An Original 6 pins {Unit}.
next_says("C13.7", state(Unit, pinned), yes) :- doing(atmm), doer(_, Unit), rolled(mine_check, 6).
newsworthy(detail(Unit, mine_at); state(Unit, pinned)) :- doing(atmm), doer(_, Unit).
quiet_detail(mine_at; mine_tried).
mine_checked(Unit) :- detail(Unit, mine_tried, _).
next_says(map, detail(Unit, (mine_at; mine_tried)), none) :- mine_checked(Unit), ending((movement; close_combat)).
next_says(map, detail(Unit, (mine_at; mine_tried)), none) :- mine_checked(Unit), doing(close_in, _), cc_attacker(Unit).
next_says(map, detail(Unit, (mine_at; mine_tried)), none) :- mine_checked(Unit), doing(cc), cc_attacker(Unit).

% In the attack.

mined(Vehicle, Unit) :- detail(Unit, mine_at, Vehicle), cc_attacker(Unit), prey(Vehicle).
%! {Unit} has an ATMM: -3.
cc_drm_says("C13.7", Vehicle, clamped, -3) :- mined(Vehicle, Unit), not rolled(cc, 12).
%! C13.74: On an Original 12 the ATMM fails, and gives nothing.
cites(clamped) :- mined(_, _), rolled(cc, 12).
%! An Original 12 would tell only by the ATMM, which fails on that roll, and there is no rule here for those odds.
not_covered(all, "C13.74") :- mined(_, _), cc_terms(_, Reduce), Reduce >= 12, not underway.
%! The ATMM of {Unit} serves the whole attack.
lawful_says("C13.73", Act, clamped, allowed) :- act(Act, cc), mined(_, Unit), smc(Unit), cc_attacker(Other), Other != Unit.
%! {Unit} and {Other} have each made an ATMM Check, so they cannot attack together.
lawful_says("C13.73", Act, group, barred) :- act(Act, cc), mine_checked(Unit), mine_checked(Other), Unit < Other, cc_attacker(Unit), cc_attacker(Other).
%! The ATMM can harm only {Vehicle}, and those aboard.
lawful_says("C13.72", Act, mine_at, allowed) :- act(Act, cc), mined(Vehicle, _).
