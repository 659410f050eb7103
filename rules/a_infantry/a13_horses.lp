% A13: mounting and dismounting, and what fire does to horses. The kind `cavalry` is a MMC with its horses, and the
% counter `horses` is a Horse counter with no rider. The acts are unhorse(Unit) and horses_hit(Unit, Fate).

clause("A13.1", "Any Personnel on horseback is Cavalry. Once it dismounts it is Infantry, beside its horses.").
clause("A13.2", "Cavalry stacks as Infantry does, and horses with no rider count for nothing.").
clause("A13.31", "Mounting or dismounting costs 1 of the rider's basic 4 MF. Each MF of his takes a quarter of the horse's, and each quarter of the horse's takes one of his. Horses that have moved cannot be mounted in that phase.").
clause("A13.32", "A Horse counter carries a squad, a half-squad or two SMC. One that is too large for its rider splits.").

handles(horses_for, any).
no_bar_to_movement(horses) :- counter(_, horses, _).
no_cover(horses) :- counter(_, horses, _).
sight_ignores(horses) :- counter(_, horses, _).
word(afoot; mounted_after; ridden; blown; smc; lost; halved; bailing; saddle; mf_left; hs; horse).
quiet_detail(afoot; mounted_after; ridden; blown; bailing).

on_foot_as(Unit, crew) :- unit(Unit, cavalry), detail(Unit, afoot, crew).
on_foot_as(Unit, half_squad) :- unit(Unit, cavalry), detail(Unit, afoot, half_squad).
unrecorded(Unit) :- unit(Unit, cavalry), not detail(Unit, afoot, _).
on_foot_as(Unit, half_squad) :- unrecorded(Unit), rated(Unit, full_squad, _).
on_foot_as(Unit, squad) :- unrecorded(Unit), not rated(Unit, full_squad, _).

%! A13.2: {Unit} stacks as it would on foot.
overstacked(Stack, Squads) :- unit(Unit, cavalry), stacked(Stack, Unit), overstacked(Stack, Squads).

% Mounting.

ruled_verb(mount_horses; dismount_horses).
timing((mount_horses; dismount_horses), movement, attacker, any).
moves_unit(mount_horses; dismount_horses).
conspicuous(mount_horses; dismount_horses).
phrase(mount_horses, "mount"; dismount_horses, "dismount").
lawful_asked(Act) :- act(Act, (mount_horses; dismount_horses)).
job(moving) :- act(_, (mount_horses; dismount_horses)).

mounting(Act, Unit) :- act(Act, mount_horses), doer(Act, Unit).
on_the_spot(Act, Unit, 2, "A13.31") :- mounting(Act, Unit), infantry(Unit).
walked(Unit, Halves + 2) :- mounting(_, Unit), Halves = #sum { Each : expended(Unit, Each) }.

room(squad, 2; half_squad, 1; smc, 0).
herd(Counter, Room) :- counter(Counter, horses, _), detail(Counter, horses_for, Size), room(Size, Room).
herd(Counter, 2) :- counter(Counter, horses, _), not detail(Counter, horses_for, _).
load(Unit, Size) :- mounting(_, Unit), mmc(Unit), bulk(Unit, Size).
load(Unit, 0) :- mounting(_, Unit), smc(Unit).
at_hand(Unit, Counter) :- mounting(_, Unit), at(Unit, Location), counter(Counter, horses, Location).
fresh(Unit, Counter) :- at_hand(Unit, Counter), not detail(Counter, ridden, yes).
fits(Unit, Counter, Room) :- fresh(Unit, Counter), herd(Counter, Room), load(Unit, Size), Size <= Room.
takes(Unit, Counter, Room) :- fits(Unit, Counter, Room), (Room, Counter) = #min { (Each, Other) : fits(Unit, Other, Each) }.

%! {Unit} is not Infantry, so it cannot mount.
lawful_says("A13.1", Act, kind, barred) :- mounting(Act, Unit), not infantry(Unit).
%! There are no horses in the Location of {Unit}.
lawful_says("A13.1", Act, horses, barred) :- mounting(Act, Unit), not at_hand(Unit, _).
%! The horses there have moved in this phase, so they cannot be mounted.
lawful_says("A13.31", Act, horses, barred) :- mounting(Act, Unit), at_hand(Unit, _), not fresh(Unit, _).
%! The horses there are too few to carry {Unit}.
lawful_says("A13.32", Act, horses, barred) :- mounting(Act, Unit), fresh(Unit, _), load(Unit, _), not fits(Unit, _, _).
%! The horses can carry {Unit}.
lawful_says("A13.32", Act, horses, allowed) :- mounting(Act, Unit), takes(Unit, _, _).
%! Mounting would be MF {Halves:halves} for {Unit}, and must come out of the basic 4.
lawful_says("A13.31", Act, basic, barred) :- mounting(Act, Unit), walked(Unit, Halves), Halves > 8.
%! {Unit} has declared Assault Movement, which Cavalry cannot use.
lawful_says("A13.5", Act, assault, barred) :- mounting(Act, Unit), by_assault(Unit).
%! {Unit} cannot take {Points} PP on horseback.
lawful_says("A13.33", Act, burden, barred) :- mounting(Act, Unit), burden(Unit, Points), capacity(Unit, Most), Points > Most.
%! There is no rule here for mounting by {Unit}, which is {State}.
not_covered(Act, "A13.31") :- mounting(Act, Unit), state(Unit, State), State = (entrenched; crest; double_time; skis).
%! There is no rule here for a SMC on horseback, so {Unit} cannot be played as mounted.
not_covered(deed, "A13.32") :- doing(mount_horses), mounting(_, Unit), smc(Unit).

%! A13.31: With mounting, {Unit} has spent {Halves:halves} MF, and each takes 3 of the horse's 12.
field(Act, mf_left, halves(24 - 3 * Halves)) :- mounting(Act, Unit), walked(Unit, Halves).
%! say: LEGAL: {Unit} can mount, for 1 MF. The horses then have <mf_left> MF left, before any Gallop.
verdict(Act) :- mounting(Act, Unit).

mounts(Unit) :- doing(mount_horses), mounting(_, Unit), mmc(Unit).
%! {Unit} mounts, and is Cavalry.
next_says("A13.1", kind(Unit), cavalry) :- mounts(Unit).
next_says(map, detail(Unit, afoot), Kind) :- mounts(Unit), unit(Unit, Kind), Kind != squad.
%! The horses lose a quarter of their MF for each that {Unit} has spent.
next_says("A13.31", detail(Unit, spent), 3 * Halves) :- mounts(Unit), walked(Unit, Halves), playing.
next_says(map, detail(Unit, mounted_after), Halves) :- mounts(Unit), walked(Unit, Halves), playing.
overrides(next, "A13.31", map).
next_says(map, gone(Counter), yes) :- mounts(Unit), takes(Unit, Counter, Room), load(Unit, Room).
%! The horses are more than {Unit} needs, so half of them stay.
next_says("A13.32", detail(Counter, horses_for), half_squad) :- mounts(Unit), takes(Unit, Counter, 2), load(Unit, 1).

% Dismounting.

dismounting(Act, Unit) :- act(Act, dismount_horses), doer(Act, Unit).
mover(Unit) :- dismounting(_, Unit).
may_asked((Unit, move)) :- dismounting(_, Unit), not underway.
lawful_says(map, Act, (Unit, move, Key), barred) :- dismounting(Act, Unit), may_part((Unit, move), Key, barred), Key != phase.
%! {Unit} is not Cavalry, so it has no horses to dismount from.
lawful_says("A13.1", Act, kind, barred) :- dismounting(Act, Unit), not unit(Unit, cavalry).

% on_foot_after(Unit, Halves): what it will have spent of its own MF, once it is down.
on_foot_after(Unit, Before + 2 * Quarters + 2) :-
    dismounting(_, Unit), unit(Unit, cavalry), allotment(Unit, Total), Spent = #sum { Each : expended(Unit, Each) },
    Before = #sum { Each : detail(Unit, mounted_after, Each) }, Quarters = (4 * (Spent - 3 * Before) + Total - 1) / Total.
own_mf(Unit, 6) :- dismounting(_, Unit), inexperienced(Unit).
own_mf(Unit, 8) :- dismounting(_, Unit), not inexperienced(Unit).
%! The ride and the dismounting would take {Halves:halves} MF from {Unit}, which has {Most:halves}.
lawful_says("A13.31", Act, basic, barred) :- dismounting(Act, Unit), on_foot_after(Unit, Halves), own_mf(Unit, Most), Halves > Most.
%! The ride and the dismounting take {Halves:halves} of the {Most:halves} MF of {Unit}.
lawful_says("A13.31", Act, basic, allowed) :- dismounting(Act, Unit), on_foot_after(Unit, Halves), own_mf(Unit, Most), Halves <= Most.
%! There is no rule here for dismounting in Bypass.
not_covered(Act, "A13.31") :- dismounting(Act, Unit), bypassing(Unit, _).
field(Act, cost, 1) :- dismounting(Act, _).
field(Act, mf_left, halves(Most - Halves)) :- dismounting(Act, Unit), on_foot_after(Unit, Halves), own_mf(Unit, Most).
%! say: LEGAL: {Unit} can dismount, and then has <mf_left> MF left on foot.
verdict(Act) :- dismounting(Act, Unit).

dismounts(Unit) :- doing(dismount_horses), dismounting(_, Unit).
spends(Unit, 2) :- dismounts(Unit).
unhorsed(Unit) :- dismounts(Unit).
%! The ride counts against the MF of {Unit}.
next_says("A13.31", detail(Unit, spent), Halves) :- dismounts(Unit), on_foot_after(Unit, Halves), playing.
next_says(map, Key, Value) :-
    dismounts(Unit), at(Unit, Location), New = new(counter, horses), (Key, Value) = (kind(New), horses; at(New), Location).
next_says(map, detail(new(counter, horses), horses_for), half_squad) :- dismounts(Unit), not on_foot_as(Unit, squad).
next_says(map, detail(new(counter, horses), ridden), yes) :- dismounts(_), playing.

%! {Unit} is on foot, and is Infantry.
next_says("A13.1", kind(Unit), Kind) :- unhorsed(Unit), on_foot_as(Unit, Kind).
next_says(map, detail(Unit, (afoot; mounted_after; blown)), none) :- unhorsed(Unit).
%! The CX counter was on the horses, and not on {Unit}.
next_says("A13.7", (state(Unit, (cx; gallop)); detail(Unit, hurried)), none) :- unhorsed(Unit), horse_winded(Unit).
overrides(next, "A13.7", ("A13.36"; map)).
next_says(map, detail(Piece, Key), none) :- detail(Piece, Key, _), Key = (ridden; mounted_after), ending(movement).

%! {Unit} may lead the horses in {Location} along with it. They are not moved here: restate them if it does.
left_out(all, "A13.7") :- counter(_, horses, Location), stepping(Unit), personnel(Unit), at(Unit, Location).
%! Cavalry has its own words for this: "mount horses" and "dismount horses".
not_covered(all, "A13.31") :- unit(Unit, cavalry), act(Act, (load; unload)), doer(Act, Unit).

% A Gallop tires the horses, and not their riders.

horse_winded(Unit) :- unit(Unit, cavalry), state(Unit, gallop), not detail(Unit, pace, minimum).
horse_winded(Unit) :- unit(Unit, cavalry), detail(Unit, blown, yes), state(Unit, cx).
next_says(map, detail(Unit, blown), yes) :- unit(Unit, cavalry), ending(movement), horse_winded(Unit).
next_says(map, detail(Unit, blown), none) :- detail(Unit, blown, yes), beginning(movement), phasing(Unit).
only_horses_tired(Attempt) :-
    horse_winded(Unit), state(Unit, cx), actor(Attempt, Unit), attack(Attempt),
    horse_winded(Each) : actor(Attempt, Each), state(Each, (cx; double_time)).
%! Only the horses are CX, which does not affect their riders.
drm_says("A13.7", Attempt, cx, 0) :- only_horses_tired(Attempt).
overrides(drm, "A13.7", "A4.51").

% Losses.

clause("A13.51", "Cavalry that breaks must Bail Out, and its horses are gone.").
clause("A13.511", "An attack on Cavalry also reads its DR, without the -2, on the Vehicle line of the IFT. Under the Kill Number the horses are eliminated, and at it they are Reduced. Whoever loses his horse Bails Out.").
clause("A13.52", "Cavalry is never pinned, and is exempt from Heat of Battle and from checks for a leader's loss.").

%! A13.52: {Unit} is Cavalry, so it takes no check against pinning.
cites(Unit) :- unit(Unit, cavalry), doing(check, Unit, ptc).
%! A13.52: {Unit} is Cavalry, so its Original 2 brings no Heat of Battle.
cites(Unit) :- unit(Unit, cavalry), mc_score(Unit, 2, _, _).

thinned(Unit) :- doing(reduce, Unit), on_foot_as(Unit, squad).
loses_half(Unit) :- thinned(Unit).
%! {Unit} suffers Casualty Reduction, and is a half-squad of Cavalry.
next_says("A7.302", detail(Unit, afoot), half_squad) :- thinned(Unit).
newsworthy(detail(Unit, afoot)) :- thinned(Unit).
%! The horses of {Unit} are still a squad's. Those that are spare are not placed, nor lost first if the horses are Reduced.
left_out(all, "A13.32") :- thinned(Unit).
%! Casualty Reduction eliminates {Unit}.
next_says("A7.302", gone(Unit), yes) :- doing(reduce, Unit), on_foot_as(Unit, (half_squad; crew)).
wiped_out(Attempt, Modifier) :- on_foot_as(Unit, (half_squad; crew)), reduced(Attempt, Unit, Modifier).

%! A13.51: {Unit} has broken, so it must Bail Out, and its horses bolt.
due(5, unhorse(Unit)) :- doing(break, Unit), unit(Unit, cavalry).
unhorsed(Unit) :- doing(unhorse, Unit), unit(Unit, cavalry).
falls_off(Unit) :- doing(unhorse, Unit), unit(Unit, cavalry).
falls_off(Unit) :- doing(unhorse_half, _), detail(Unit, bailing, yes).
next_says(map, detail(Unit, bailing), none; map, during(tumbling(Unit)), yes) :- falls_off(Unit).
next_says(map, detail(Unit, spent), 12) :- falls_off(Unit), phase(movement), phasing(Unit).
%! D6.24: {Unit} Bails Out.
news((0, Unit)) :- falls_off(Unit).
%! D6.24: {Unit} takes a Morale Check as it Bails Out.
due(1, check(Unit, mc(0))) :- falls_off(Unit).
due(2, pick_up(Unit)) :- falls_off(Unit).

horse_target(Attempt, Unit) :- unit(Unit, cavalry), at_unit(Attempt, Unit), attack(Attempt).
with_other_horses(Unit) :- horse_target(_, Unit), at(Unit, Location), at(Other, Location), unit(Other, cavalry), Other != Unit.
with_other_horses(Unit) :- horse_target(_, Unit), at(Unit, Location), counter(_, horses, Location).
% The Kill Number on the Vehicle line is 3 in the first column, and one more in each of the others.
horse_roll(Unit, Total + Drm - Exposure, Index - Columns + 2) :-
    horse_target(Attempt, Unit), threw(Attempt, effect(ordinary), dr(Total, Doubles)), column(Attempt, ordinary, Index),
    effect_drm(Attempt, ordinary, Drm), shift(Attempt, dr(Total, Doubles), Columns), Index > Columns,
    Exposure = #sum { Each : exposure_part(Attempt, cavalry, Each), not rolls_to_hit(Attempt) }.
%! A13.511: Against the horses of {Unit} it is a Final {Final}, under the Kill Number of {Kill}.
horse_fate(Unit, lost) :- horse_roll(Unit, Final, Kill), Final < Kill.
%! A13.511: Against the horses of {Unit} it is a Final {Final}, which equals the Kill Number.
horse_fate(Unit, halved) :- horse_roll(Unit, Final, Final).
%! A13.511: Against the horses of {Unit} it is a Final {Final}, over the Kill Number of {Kill}.
cites(horses(Unit)) :- horse_roll(Unit, Final, Kill), Final > Kill.
cites(horses(Unit)) :- horse_fate(Unit, _).
next_says(map, during(horses(Unit)), Fate) :- horse_fate(Unit, Fate), not with_other_horses(Unit).
%! The attack hits horses in the Location of {Unit}. Which of them is not settled here, nor who must Bail Out.
left_out(all, "A13.511") :- horse_fate(Unit, _), with_other_horses(Unit).
%! The odds are of what the attack does to {Unit} itself. It may also kill the horses, and make their riders Bail Out.
left_out(all, "A13.511") :- horse_target(_, Unit), not underway, not to_be_rolled.
%! What a Critical Hit does to the horses of {Unit} is not carried out.
left_out(all, "A13.511") :- horse_target(Attempt, Unit), reached(Attempt, effect(critical)).
%! The attack may kill the riderless horses in {Location}, which is not carried out.
left_out(all, "A13.511") :- counter(_, horses, Location), lands_in(Attempt, Location), primary(Attempt), not phase(movement).
%! The attack is not resolved against riderless horses.
permit_says("A13.511", Attempt, aim, barred) :- counter(Piece, horses, _), aim(Attempt, Piece), incidental(Attempt).

due((8, Unit), horses_hit(Unit, Fate)) :- now(during(horses(Unit)), Fate), doing(suffer, _, _).
next_says(map, during(horses(Unit)), none) :- doing(horses_hit, Unit, _).
splits(Unit) :- doing(horses_hit, Unit, halved), on_foot_as(Unit, squad).
%! A13.511: {Unit} has lost its horses.
due(1, unhorse(Unit)) :- doing(horses_hit, Unit, _), unit(Unit, cavalry), not splits(Unit).
loses_half(Unit) :- splits(Unit).
sires(Unit, hs, half_squad, Half) :- splits(Unit), half_of(Unit, Half).
%! {Unit} has lost half its horses, so it Deploys, and one half-squad must Bail Out.
next_says("A13.511", detail(Unit, afoot), half_squad) :- splits(Unit).
newsworthy(detail(Unit, afoot)) :- splits(Unit).
next_says(map, detail(new(unit, hs), bailing), yes) :- splits(_).
%! The CX counter was on the horses.
next_says("A13.7", state(new(unit, hs), cx), none) :- splits(Unit), horse_winded(Unit).
due(1, unhorse_half(Unit)) :- splits(Unit).
%! assume: The weapons of {Unit} stay with the half-squad that is still mounted.
cites(Unit) :- splits(Unit), weapon(Unit, _, _).
