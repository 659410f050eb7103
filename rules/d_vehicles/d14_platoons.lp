% D14: radioless AFV, and Platoon Movement.
%
% A member keeps these details: platoon, which names the unit that was first in it; platoon_mp, the least allotment
% among them in halves; platoon_size; and impulse, once it has made its one expenditure of an Impulse.

handles(radioless, moving).
word(platoon_size; impulse; alone; entered; paid; passed; failed; cohesion; radio).

clause("D14.1", "An AFV has a radio unless its counter shows that it has none.").
clause("D14.2", "Two or three AFV can form a platoon at setup or as their Movement Phase starts.").
clause("D14.21", "A platoon moves by Impulses, with no Excessive Speed or Minimum Move. After each, every AFV must be next to another, in its LOS, and all must be stopped or under way alike. One Mechanical Reliability DR serves for all.").
clause("D14.211", "A platoon makes one Motion attempt for all, and adds 1 to the dr for each AFV in it.").
clause("D14.22", "An AFV that is lost, Recalled or Immobile leaves its platoon. The others must close any gap as soon as one enters a hex. One that is left alone moves freely for the rest of that phase.").
clause("D14.23", "A radioless AFV must pass a Task Check to move outside a platoon. If it fails, it stops and does nothing else in that phase. Alone, it adds 1 to a Motion attempt.").
clause("D14.24", "AFV with radios can use Platoon Movement, with all its restrictions, but need no Task Check to leave.").
clause("D14.3", "In Impulse Movement, units in different Locations move together, as one stack.").
clause("D14.31", "In an Impulse each unit makes at most one expenditure, and all are charged for the dearest. None can spend what another lacks.").
clause("D14.32", "First Fire, by or at units that use Impulse Movement, comes only at the end of an Impulse.").

%! D14.1: {Unit} has no radio.
mute(Unit) :- rated(Unit, radioless, yes), afv(Unit), not state(Unit, recalled).

in_platoon(Unit, Id) :- detail(Unit, platoon, Id), not held_fast(Unit, _), not state(Unit, recalled), not state(Unit, prep_fired).
mates(Unit, Other) :- in_platoon(Unit, Id), in_platoon(Other, Id), Unit != Other.
survey(everyone) :- detail(Unit, platoon, _), doer(_, Unit).
survey(everyone) :- act(_, platoon).

% grouped(Unit): it is one of those whose cohesion is in question.
grouped(Unit) :- act(Act, platoon), doer(Act, Unit).
grouped(Other) :- act(Act, end_impulse), doer(Act, Unit), detail(Unit, platoon, Id), in_platoon(Other, Id).
group_size(Size) :- act(_, (platoon; end_impulse)), Size = #count { Unit : grouped(Unit) }.
job(sight) :- grouped(_).
look(Unit, Other) :- grouped(Unit), grouped(Other), Unit < Other, close_by(Unit, Other).
% SMOKE and the dark do not count, so only an obstacle breaks the link.
linked(Unit, Other; Other, Unit) :- grouped(Unit), grouped(Other), sightline(Unit, Other, Line), not walled_off(Line).
walled_off(Line) :- grouped(Unit), sightline(Unit, _, Line), sight(Line, blocked), not murky.
murky :- condition((night; fog)).
murky :- counter(_, (smoke; dispersed_smoke; wp; dispersed_wp; grenade_smoke; grenade_wp), loc(Hex, _)), grouped(Unit), in_hex(Unit, Hex).
%! SMOKE, fog and the dark do not part a platoon, and whether anything else blocks the LOS of {Unit} is not checked.
left_out(all, "D14.21") :- murky, grouped(Unit), sightline(Unit, _, Line), sight(Line, blocked).
adrift(Unit) :- grouped(Unit), group_size(Size), Size > 1, not linked(Unit, _).

pace_of(Unit, stopped) :- grouped(Unit), not state(Unit, moving).
pace_of(Unit, forward) :- grouped(Unit), state(Unit, moving), not detail(Unit, backing, yes).
pace_of(Unit, reverse) :- grouped(Unit), state(Unit, moving), detail(Unit, backing, yes).
%! {Unit} and {Other} are not stopped, or under way in one gear, alike.
lawful_says("D14.21", Act, pace, barred) :-
    act(Act, (platoon; end_impulse)), pace_of(Unit, Pace), pace_of(Other, Else), Unit < Other, Pace != Else.
%! {Unit} is not next to another AFV of the platoon, with a LOS to it.
lawful_says("D14.21", Act, cohesion, barred) :- act(Act, (platoon; end_impulse)), adrift(Unit), not closing_up.

% Forming it.

ruled_verb(platoon; end_impulse; go_alone).
lawful_asked(Act) :- act(Act, (platoon; end_impulse; go_alone)).
forming(Act, Unit) :- act(Act, platoon), doer(Act, Unit).

%! A platoon has two or three AFV, not {Size}.
lawful_says("D14.2", Act, number, barred) :- act(Act, platoon), group_size(Size), not 2 <= Size <= 3.
%! These {Size} can form a platoon.
lawful_says("D14.2", Act, number, allowed) :- act(Act, platoon), group_size(Size), 2 <= Size <= 3.
%! {Unit} is not an AFV.
lawful_says("D14.2", Act, (Unit, kind), barred) :- forming(Act, Unit), not afv(Unit).
%! {Unit} and {Other} are enemies.
lawful_says("D14.2", Act, enemy, barred) :- forming(Act, Unit), forming(Act, Other), enemies(Unit, Other), Unit < Other.
%! {Unit} is {State}, so it is not Mobile.
lawful_says("D.7", Act, (Unit, mobile), barred) :- forming(Act, Unit), held_fast(Unit, State).
%! {Unit} has begun its Movement Phase.
lawful_says("D14.2", Act, (Unit, spent), barred) :- forming(Act, Unit), begun(Unit).
%! {Unit} is in a platoon with {Other}, which it cannot leave in this way.
lawful_says("D14.2", Act, (Unit, platoon), barred) :- forming(Act, Unit), mates(Unit, Other), not forming(Act, Other).
%! {Unit} has a radio, but can move in a platoon as if it had none.
lawful_says("D14.24", Act, (Unit, radio), allowed) :- forming(Act, Unit), afv(Unit), not mute(Unit).
off_time(Unit) :- forming(_, Unit), phase(Phase), Phase != movement.
off_time(Unit) :- forming(_, Unit), waiting_turn(Unit).
%! assume: This platoon was formed at setup, or in an earlier Movement Phase of its own.
field(Act, cost, 0) :- forming(Act, Unit), off_time(Unit).
%! Impulses are kept only in a game. Start with lines such as "attacker russian" and "phase movement".
not_covered(Act, "a phase and an attacker") :- act(Act, (platoon; end_impulse)), not playing.

next_says(map, detail(Unit, platoon), First) :- doing(platoon), grouped(Unit), given(_, unit, 1, First).
counted_in(Unit) :- doing((platoon; end_impulse)), grouped(Unit), group_size(Size), Size > 1.
next_says(map, detail(Unit, platoon_mp), 2 * Least) :- counted_in(Unit), Least = #min { Points : grouped(Each), mp(Each, Points) }.
next_says(map, detail(Unit, platoon_size), Size) :- counted_in(Unit), group_size(Size), not adrift(_).
quiet_detail(platoon_mp; platoon_size; impulse).

%! D14.31: The slowest of its platoon has {Least:halves} MP, and {Unit} can spend no more.
mp_in_all(Unit, Least) :- detail(Unit, platoon_mp, Least).

% An Impulse. Each member takes a line of its own, and then one names the platoon's end of it.

keeps_step(Unit) :- detail(Unit, platoon, Id), detail(Other, platoon, Id), doer(_, Other).
%! {Unit} moves with its platoon, one Impulse at a time.
may_says("D14.3", (Unit, move), impulse, allowed) :- in_platoon(Unit, _), may_asked((Unit, move)), not detail(Unit, impulse, _).
%! {Unit} has made its one expenditure of this Impulse. Close it with "do end impulse".
may_says("D14.31", (Unit, move), impulse, barred) :- in_platoon(Unit, _), may_asked((Unit, move)), detail(Unit, impulse, _).
next_says(map, detail(Unit, impulse), entered) :- in_platoon(Unit, _), pays_now(Unit, _), relocates(Unit).
next_says(map, detail(Unit, impulse), paid) :-
    in_platoon(Unit, _), pays_now(Unit, Halves), Halves > 0, not relocates(Unit), not doing(end_impulse).

in_file(Unit) :- in_platoon(Unit, _), driver(Unit), leg(1, _, _, _).
%! {Unit} is in a platoon, so it can enter only one hex, or Bypass one hexside, in an Impulse.
entry_says("D14.31", Step, impulse, barred) :- in_file(Unit), leg(2, _, _, _), attempt(Step).
%! {Unit} is in a platoon, where starting, or changing gear, takes an Impulse of its own: "do start".
entry_says("D14.31", Step, impulse, barred) :- in_file(Unit), leg(1, _, Gear, _), start_cost(Gear, Cost), Cost > 0, attempt(Step).
entry_says("D14.31", Step, impulse, barred) :- in_file(_), swing(Step, _, _, _).
%! D14.31: {Unit} is in a platoon, where each hexspine that it turns takes an Impulse of its own: "do pivot".
no_way(1) :- in_file(Unit), leg(1, _, Gear, _), start_cost(Gear, 0), not leg(2, _, _, _).
%! {Unit} is in a platoon, where starting, and each hexspine that it turns, takes an Impulse of its own.
lawful_says("D14.31", Act, impulse, barred) :- in_platoon(Unit, _), act(Act, pivot), doer(Act, Unit), two_things(Unit).
two_things(Unit) :- in_platoon(Unit, _), turns_hull(Unit, Count), Count > 1.
two_things(Unit) :- in_platoon(Unit, _), turns_hull(Unit, _), not state(Unit, moving).
%! There is no rule here for all the moves of {Unit}, which is in a platoon. Ask about one Impulse at a time.
not_covered(all, "D14.21") :- in_platoon(Unit, _), mover(Unit), asks((moves; route)).
%! {Unit} is in a platoon, so it cannot use Excessive Speed.
lawful_says("D14.21", Act, platoon, barred) :- in_platoon(Unit, _), act(Act, esb), doer(Act, Unit).
%! D14.21: {Unit} is in a platoon, so it cannot make a Minimum Move.
plan(ordinary, Left) :- in_file(Unit), plan(ordinary, Left), taken(_, Cost), Cost > Left.
%! One Bog DR serves for all of the platoon of {Unit} in an Impulse, with Random Selection among those that it would bog. Here each has its own.
left_out(all, "D14.21") :- doing(bog, Unit, _, _, _), detail(Unit, platoon, _).

% One DR as they start.
shaky(Unit) :- doing(start), unreliable(Unit), in_platoon(Unit, _).
rolls(platoon, two) :- shaky(_).
dispensable(platoon) :- shaky(_), not dice_left.
%! say: the platoon's Mechanical Reliability DR
called(platoon) :- shaky(_).
%! No Mechanical Reliability DR is given for the platoon. A 12 would immobilize one of it.
left_out(all, "D2.51") :- shaky(_), unrolled(platoon).
%! D14.21: The platoon's one Mechanical Reliability DR is {Total}.
cites(platoon) :- shaky(_), rolled(platoon, Total).
up_for(platoon, Unit, Unit) :- shaky(Unit), rolled(platoon, 12).
picks(platoon, 1) :- shaky(_), rolled(platoon, 12).
due((1, Unit), break_down(Unit)) :- shaky(Unit), selected(platoon, Unit).
%! {Unit} and {Other} are not of one platoon, so each starts in its own move.
lawful_says("D14.3", Act, platoon, barred) :- act(Act, start), given(Act, unit, 1, Unit), doer(Act, Other), Other != Unit, not mates(Unit, Other).

% Its end.

closing(Act, Unit) :- act(Act, end_impulse), doer(Act, Unit).
%! {Unit} is in no platoon.
lawful_says("D14.31", Act, platoon, barred) :- closing(Act, Unit), not detail(Unit, platoon, _).
impulse_total(Most) :- closing(_, _), Most = #max { 0; Halves : grouped(Unit), expended(Unit, Halves) }.
%! After this Impulse, every AFV of the platoon has spent {Most:halves} MP.
lawful_says("D14.31", Act, platoon, allowed) :- closing(Act, Unit), detail(Unit, platoon, _), impulse_total(Most).
field(Act, cost, halves(Most)) :- closing(Act, _), impulse_total(Most).
%! say: LEGAL: the Impulse can end, with <cost> MP spent in all.
verdict(Act) :- closing(Act, _).

closing_up :- closing(_, _), grouped(Unit), detail(Unit, platoon_size, Was), group_size(Size), Size < Was, not detail(_, impulse, entered).
%! The platoon has lost an AFV, and must close the gap in the first Impulse in which one of it enters a hex.
lawful_says("D14.22", Act, cohesion, allowed) :- closing(Act, _), closing_up, adrift(_).

spends(Unit, Most - Halves) :- doing(end_impulse), grouped(Unit), impulse_total(Most), expended(Unit, Halves), Most > Halves.
spends(Unit, Most) :- doing(end_impulse), grouped(Unit), impulse_total(Most), not begun(Unit), Most > 0.
next_says(map, detail(Unit, impulse), none) :- doing(end_impulse), detail(Unit, impulse, _).
next_says(map, detail(Unit, impulse), none) :- ending(movement), detail(Unit, impulse, _).

%! D14.22: {Unit} is all that is left of its platoon, and moves freely for the rest of this phase.
parts(Unit) :- doing(end_impulse), grouped(Unit), group_size(1).
next_says(map, detail(Unit, alone), passed) :- doing(end_impulse), parts(Unit).
%! D14.22: {Unit} is {State}, so it leaves its platoon.
parts(Unit) :- doing(end_impulse), detail(Unit, platoon, _), held_fast(Unit, State).
near_mate(Unit) :- ending(_), mates(Unit, Other), in_hex(Unit, Hex), in_hex(Other, Next), range(Hex, Next, 0..1).
ranged(Hex, Next) :- ending(_), mates(Unit, Other), in_hex(Unit, Hex), in_hex(Other, Next).
%! D14.22: {Unit} is no longer with a platoon.
parts(Unit) :- ending(Phase), Phase != prep_fire, detail(Unit, platoon, _), not near_mate(Unit).
next_says(map, detail(Unit, (platoon; platoon_mp; platoon_size)), none) :- parts(Unit).
cites(Unit) :- parts(Unit).

%! The Impulse of {Unit} has not ended. Close it with "do end impulse".
permit_says("D14.32", Attempt, impulse, barred) :- detail(Unit, impulse, _), in_platoon(Unit, _), at_unit(Attempt, Unit), not incidental(Attempt).
%! The Impulse of {Unit} has not ended. Close it with "do end impulse".
permit_says("D14.32", Attempt, impulse, barred) :- detail(Unit, impulse, _), in_platoon(Unit, _), actor(Attempt, Unit).
%! The Impulse of {Unit} has not ended. Close it with "do end impulse".
lawful_says("D14.32", Act, impulse, barred) :- detail(Unit, impulse, _), in_platoon(Unit, _), act(Act, motion_attempt), given(Act, at, 1, Unit).
%! All of the platoon of {Unit} is one moving stack, but only the AFV that is named is taken as a target.
left_out(all, "D14.32") :- in_platoon(Unit, _), at_unit(_, Unit), phase(movement), phasing(Unit).

%! The platoon of {Unit} has {Size} AFV: {Size:+}.
stir_drm_says("D14.211", Unit, platoon, Size) :-
    stirring(_, Unit), in_platoon(Unit, Id), mates(Unit, _), Size = #count { Each : in_platoon(Each, Id) }.
%! {Unit} is radioless and alone: +1.
stir_drm_says("D14.23", Unit, platoon, 1) :- stirring(_, Unit), mute(Unit), not mates(Unit, _).
%! The platoon of {Unit} has made its one attempt in this phase.
lawful_says("D14.211", Act, platoon, barred) :- stirring(Act, Unit), mates(Unit, Other), detail(Other, motion_tried, yes).
%! The rest of the platoon of {Unit} keeps its facing, and makes no Mechanical Reliability DR.
left_out(all, "D14.211") :- doing(motion_attempt), doer(_, Unit), mates(Unit, _).

% Moving alone.

lone(Unit) :- mute(Unit), may_asked((Unit, move)), mover(Unit), not detail(Unit, platoon, _), not detail(Unit, alone, _), not begun(Unit).
%! assume: {Unit} is radioless, so it moves with a platoon, or has passed its Task Check to move alone. "do go alone" makes that check.
waved_on(Unit) :- lone(Unit).
%! {Unit} can move.
may_says("D14.23", (Unit, move), alone, allowed) :- waved_on(Unit).
%! {Unit} has failed its Task Check to move alone, so it can do nothing else in this phase.
may_says("D14.23", (Unit, Verb), alone, barred) :- detail(Unit, alone, failed), may_asked((Unit, Verb)), Verb != unload.

moves_unit(go_alone).
loner(Act, Unit) :- act(Act, go_alone), doer(Act, Unit).
outlay_here(Act, Unit, 0, "D14.23") :- loner(Act, Unit).
%! {Unit} has a radio and is in no platoon, so it needs no check to move.
lawful_says("D14.1", Act, radio, barred) :- loner(Act, Unit), not mute(Unit), not detail(Unit, platoon, _).
%! {Unit} can go alone only as its Movement Phase starts.
lawful_says("D14.23", Act, spent, barred) :- loner(Act, Unit), begun(Unit).
%! {Unit} has passed that check already.
lawful_says("D14.23", Act, spent, barred) :- loner(Act, Unit), detail(Unit, alone, passed).
%! {Unit} has a radio, so it leaves its platoon with no Task Check.
lawful_says("D14.24", Act, alone, allowed) :- loner(Act, Unit), not mute(Unit), detail(Unit, platoon, _).
%! {Unit} must pass a Task Check to move alone.
lawful_says("D14.23", Act, alone, allowed) :- loner(Act, Unit), mute(Unit).

tested(Unit) :- loner(_, Unit), mute(Unit).
nerve_to_go(Act, Morale - Drm) :- loner(Act, Unit), mute(Unit), morale_level(Unit, Morale), leader_help(Unit, Drm).
%! The morale of the crew of {Unit} is not known here.
not_covered(Act, "a statement of its morale") :- loner(Act, Unit), mute(Unit), not nerve_to_go(Act, _).
field(Act, need, Morale) :- nerve_to_go(Act, Morale).
rolls_under(Act, Morale) :- nerve_to_go(Act, Morale).
%! say: LEGAL: {Unit} can move alone on a DR of {Morale} or less (<odds>). Otherwise it stops, and does nothing else in this phase.
verdict(Act) :- loner(Act, Unit), nerve_to_go(Act, Morale).

rolls(alone, two) :- doing(go_alone), nerve_to_go(_, _).
%! say: the Task Check to move alone
called(alone) :- doing(go_alone).
sniper_roll(alone, Unit) :- doing(go_alone), doer(_, Unit), nerve_to_go(_, _).
stays_put(Unit) :- doing(go_alone), loner(Act, Unit), nerve_to_go(Act, Morale), rolled(alone, Total), Total > Morale.
sets_off(Unit) :- doing(go_alone), doer(_, Unit), not stays_put(Unit).
outcome(success, yes) :- sets_off(_).
outcome(success, no) :- stays_put(_).
next_says(map, detail(Unit, alone), passed) :- sets_off(Unit), playing.
next_says(map, detail(Unit, (platoon; platoon_mp; platoon_size)), none) :- doing(go_alone), doer(_, Unit).
next_says(map, detail(Unit, alone), failed) :- stays_put(Unit), playing.
%! {Unit} fails, so it stops, and spends all its MP in Delay.
next_says("D14.23", (state(Unit, moving); detail(Unit, backing)), none) :- stays_put(Unit).
spends(Unit, 2 * Points) :- stays_put(Unit), mp(Unit, Points).
next_says(map, detail(Unit, alone), none) :- ending(movement), detail(Unit, alone, _).
fleeting(alone; impulse).

% What has no rule here.

%! There is no rule here for Armored Assault with a platoon, such as that of {Unit}.
not_covered(all, ("D14.33"; "D14.331"; "D14.333")) :- in_platoon(Unit, _), mover(Unit), mover(Other), personnel(Other).
%! There is no rule here for Armored Assault with a platoon, such as that of {Unit}.
not_covered(all, ("D14.33"; "D14.331"; "D14.333")) :- in_platoon(Unit, _), act(Act, armored_assault), doer(Act, Unit).
%! {Unit} uses Armored Assault, and there is no rule here for that in a platoon.
not_covered(all, "D14.333") :- forming(_, Unit), detail(Unit, escorted, yes).
%! There is no rule here for a Human Wave that moves with an AFV, such as {Unit}.
not_covered(all, "D14.332") :- act(Act, (human_wave; banzai)), doer(Act, Unit), afv(Unit).
%! There is no rule here for a platoon that is partly off the map.
not_covered(all, "D14.212") :- act(Act, (enter; exit)), doer(Act, Unit), in_platoon(Unit, _).
