% D2.5 to D2.52: Excessive Speed, and Mechanical Reliability. The act break_down(Unit) immobilizes, with no Task Check.

% esb_drm(Unit)
topic(esb_drm, additive).

handles((red_mp; maker), moving).
% It bears only on Excessive Speed.
ignores(maker, (sight; cover; firing; setup)).
word(esb_tried; tracks; gain; reliability; early_desert; breaks_down).

clause("D8.1", "An immobilized vehicle cannot move or change its VCA for the rest of the game. If it has neither arms nor armor, it becomes a wreck once it is empty.").

%! {Unit} is immobilized.
next_says("D8.1", state(Unit, immobilized), yes) :- doing(break_down, Unit).
next_says(map, Key, none) :-
    doing(break_down, Unit), Key = (state(Unit, (moving; bogged; mired)); detail(Unit, backing)).
next_says(map, during(halted(Unit)), yes) :- doing(break_down, Unit).
outcome(success, no) :- doing(break_down, _).
outcome(stop, breaks_down) :- doing(break_down, _), declared(move).
newsworthy(state(Unit, immobilized)) :- doing(break_down, Unit).

% The act derelict(Unit) looks at a vehicle that has just been immobilized, or is being emptied.
may_be_empty(Unit) :- doing((break_down; immobilize), Unit).
may_be_empty(Unit) :- doing(immobilize, Unit, no_check).
may_be_empty(Unit) :- state(Unit, immobilized), conveyed(Other, Unit), sets_down(Other).
may_be_empty(Unit) :- state(Unit, immobilized), conveyed(Other, Unit), next(gone(Other), yes), not leaves_wreck(Unit, _).
may_be_empty(Unit) :- state(Unit, immobilized), doing(unhook), towed(_, Unit).
due((9, Unit), derelict(Unit)) :- may_be_empty(Unit), vehicle(Unit), not afv(Unit), not inherent_crew(Unit).
%! D8.1: {Unit} is immobilized and empty, and has neither arms nor armor, so it becomes a wreck.
due(1, wreck(Unit, no_survivors)) :-
    doing(derelict, Unit), state(Unit, immobilized), not conveyed(_, Unit), not towed(_, Unit), not weapon(Unit, _, _),
    not state(Unit, towing), not state(Unit, passengers).

clause("D2.5", "Once in its Movement Phase, a tracked vehicle can try for up to a quarter of its MP more. It adds 1 to a DR for each MP, and a DRM for who built it. On 12 or more it is immobilized.").

ruled_verb(esb).
moves_unit(esb).
lawful_asked(Act) :- act(Act, esb).
racer(Act, Unit) :- act(Act, esb), doer(Act, Unit).
outlay_here(Act, Unit, 0, "D2.5") :- racer(Act, Unit).

sought(Unit, Gain) :- racer(Act, Unit), given(Act, number, 1, Gain).
%! assume: {Unit} tries for all the MP that it can. To try for fewer, give their number.
sought(Unit, Points / 4) :- racer(Act, Unit), mp(Unit, Points), not given(Act, number, _, _).

%! {Unit} has no tracks.
lawful_says("D2.5", Act, tracks, barred) :-
    racer(Act, Unit), vehicle(Unit), not class(Unit, fully_tracked), not class(Unit, halftrack).
%! {Unit} has tried once in this phase.
lawful_says("D2.5", Act, esb_tried, barred) :- racer(Act, Unit), detail(Unit, esb_tried, yes).
%! {Unit} must try for at least 1 MP, and can gain at most {Most}.
lawful_says("D2.5", Act, gain, barred) :-
    racer(Act, Unit), sought(Unit, Gain), mp(Unit, Points), Most = Points / 4, not 1 <= Gain <= Most.
%! {Unit} can try for {Gain} MP more.
lawful_says("D2.5", Act, gain, allowed) :- racer(Act, Unit), sought(Unit, Gain), mp(Unit, Points), 1 <= Gain <= Points / 4.
%! The last step of {Unit} took all its MP, and Excessive Speed cannot carry it further.
lawful_says("D2.7", Act, spent, barred) :- racer(Act, Unit), detail(Unit, pace, (all; minimum)).
%! {Unit} is Recalled, so it cannot use Excessive Speed.
lawful_says("D5.341", Act, recalled, barred) :- racer(Act, Unit), state(Unit, recalled).

built_by(Unit, Maker) :- racer(_, Unit), rated(Unit, maker, Maker), not nation(Unit, chinese).
built_by(Unit, chinese) :- racer(_, Unit), nation(Unit, chinese).
home_made(Unit, Nation) :-
    racer(_, Unit), nation(Unit, Nation), not rated(Unit, maker, _), Nation != chinese, Nation != axis, Nation != allied.
%! assume: {Unit} was built by its own nation. If not, add "maker czech" or the like.
built_by(Unit, Nation) :- home_made(Unit, Nation), not commonwealth(Nation).
%! assume: {Unit} was built in Britain. If not, add "maker american" or the like.
built_by(Unit, british) :- home_made(Unit, Nation), commonwealth(Nation).
%! Who built {Unit} is not known. Add "maker german" or the like.
not_covered(Act, "a statement of its maker") :- racer(Act, Unit), not built_by(Unit, _).

maker_chart((american; czech), 0; (russian; chinese), 1; (british; german), 2).
esb_drm_asked(Unit) :- racer(_, Unit), built_by(Unit, _).
%! The maker of {Unit} is {Maker:title}: {Drm:+}.
esb_drm_says("D2.5", Unit, maker, Drm) :- built_by(Unit, Maker), maker_chart(Maker, Drm).
%! The maker of {Unit} is none of those that the table favours: +3.
esb_drm_says("D2.5", Unit, maker, 3) :- built_by(Unit, Maker), not maker_chart(Maker, _).
%! It tries for {Gain} MP: {Gain:+}.
esb_drm_says("D2.5", Unit, gain, Gain) :- sought(Unit, Gain).

field(Act, drm, Drm) :- racer(Act, Unit), esb_drm(Unit, Drm).
field(Act, need, 11 - Drm) :- racer(Act, Unit), esb_drm(Unit, Drm), Drm <= 9.
field(Act, need, none) :- racer(Act, Unit), esb_drm(Unit, Drm), Drm > 9.
rolls_under(Act, 11 - Drm) :- racer(Act, Unit), esb_drm(Unit, Drm).
%! say: LEGAL: {Unit} gains {Gain} MP if its DR, at {Drm:+}, comes to 11 or less (<odds>). Otherwise it is immobilized.
verdict(Act) :- racer(Act, Unit), sought(Unit, Gain), esb_drm(Unit, Drm).

rolls(esb, two) :- doing(esb).
%! say: the ESB DR
called(esb) :- doing(esb).
esb_final(Unit, Total + Drm) :- doing(esb), rolled(esb, Total), esb_drm(Unit, Drm).
%! The Final ESB DR is {Final}, so {Unit} gains {Gain} MP.
next_says("D2.5", detail(Unit, esb_gain), 2 * Gain) :- esb_final(Unit, Final), Final <= 11, sought(Unit, Gain).
newsworthy(detail(Unit, esb_gain)) :- esb_final(Unit, _).
outcome(success, yes) :- esb_final(_, Final), Final <= 11.
%! D2.5: The Final ESB DR is {Final}, which is 12 or more.
due(1, break_down(Unit)) :- esb_final(Unit, Final), Final >= 12.
next_says(map, detail(Unit, esb_tried), yes) :- doing(esb), doer(_, Unit), playing.

next_says(map, detail(Unit, Key), none) :- ending(movement), detail(Unit, Key, _), Key = (esb_tried; esb_gain).
% With no phase, the gain lasts for one move.
next_says(map, detail(Unit, esb_gain), none) :- detail(Unit, esb_gain, _), doing(move), driver(Unit), not playing.
quiet_detail(esb_tried).
fleeting(esb_tried; esb_gain).

clause("D2.51", "An AFV with red MP is immobilized on a DR of 12, each time that it starts or makes a Motion attempt that succeeds.").
clause("D2.52", "In North Africa before October 1941, every Axis vehicle but a motorcycle is treated as having red MP.").

handles(north_africa, moving).
%! The desert's own rules, of Chapter F, are not applied.
left_out(all, "F11") :- condition(north_africa), job(moving), not underway.

unreliable(Unit) :- rated(Unit, red_mp, yes), doer(_, Unit), afv(Unit).
sandy(Unit) :- condition(north_africa), underway, doer(_, Unit), vehicle(Unit), camp(Unit, axis), not unit(Unit, motorcycle),
    not starts_free(Unit).
desert_date(yes) :- sandy(_), year(Year), Year < 1941.
desert_date(no) :- sandy(_), year(Year), Year > 1941.
desert_date(yes) :- sandy(_), year(1941), month(1..9).
desert_date(no) :- sandy(_), year(1941), month(10..12).
%! the date {Is} before October 1941
unknown(early_desert, Option) :- sandy(_), not desert_date(_), (Option, Is) = (yes, is; no, is_not).
%! D2.52: {Unit} is an Axis vehicle in North Africa before October 1941, so its MP count as red.
unreliable(Unit) :- sandy(Unit), desert_date(yes).
%! D2.52: {Unit} is an Axis vehicle in North Africa before October 1941, so its MP count as red.
unreliable(Unit) :- sandy(Unit), supposing(early_desert, yes).

% restarts(Unit, Order): the DR follows the link that starts it, or comes before one that both starts and moves it.
restarts(Unit, (Number, 3, -1)) :-
    unreliable(Unit), doing(move), route(Number, _, _, _, _, (launch; shift), Cost, _), Cost > 0.
restarts(Unit, (Number, 1, -1)) :-
    unreliable(Unit), doing(move), leg_due(Number, _, halted, _, spent, go(_, Gear)), start_cost(Gear, Cost), Cost > 0.
restarts(Unit, (Number, 1, -1)) :-
    unreliable(Unit), doing(move), leg_due(Number, _, toward(_, forward), _, to(_, reverse), _).
restarts(Unit, (1, 0, 0)) :- unreliable(Unit), doing(pivot), not state(Unit, moving).
restarts(Unit, (1, 0, 0)) :- unreliable(Unit), doing(start), not in_platoon(Unit, _).

due(Order, turn_over(Unit)) :- restarts(Unit, Order), playing, not doing(pivot).
%! {Unit} has red MP. Its DR for starting is made only in a game, with "phase movement".
left_out(all, "D2.51") :- restarts(Unit, _), not playing.
%! {Unit} has red MP, and its DR for starting is not made. To make it, put "do start" before this line.
left_out(all, "D2.51") :- restarts(Unit, _), playing, doing(pivot).

cranking(Unit) :- doing(turn_over, Unit), unit(Unit, _), not halted(Unit).
rolls(reliability, two) :- cranking(_).
dispensable(reliability) :- cranking(_), not dice_left.
%! say: the Mechanical Reliability DR
called(reliability) :- cranking(_).
%! D2.51: The Mechanical Reliability DR of {Unit} is a 12.
due(1, break_down(Unit)) :- cranking(Unit), rolled(reliability, 12).
%! D2.51: The Mechanical Reliability DR of {Unit} is {Total}, and only a 12 would stop it.
cites(reliability) :- cranking(Unit), rolled(reliability, Total), Total < 12.
%! No Mechanical Reliability DR is given for {Unit}. A 12 would immobilize it.
left_out(all, "D2.51") :- cranking(Unit), unrolled(reliability).
