% D7.2: Reaction Fire. With no weapon named, Personnel attack by the Close Combat rules of a11_vehicles.lp, in the act
% close_in(Vehicle). Otherwise it is an attempt to fire, as is any shot at a vehicle that has just Overrun the firer.

clause("D7.2", "In the Movement Phase a DEFENDER can attack a moving vehicle in its Location by Reaction Fire, as often as it could use First or Final Fire. Against an Overrun that comes after the attack.").

ruled_verb(reaction_fire).
timing(reaction_fire, movement, defender, any).
offered(reaction_fire).
phrase(reaction_fire, "use Reaction Fire").
lawful_asked(Act) :- act(Act, reaction_fire).
word(target; pending; street; marker; shots; cc_counter; reaction; paatc; ccv; by).

reactor(Unit) :- act(Act, reaction_fire), doer(Act, Unit).
reactor(Unit) :- doing(close_in, _), doer(_, Unit), unit(Unit, _).
intruder(Vehicle) :- reactor(_), given(_, at, 1, Vehicle), vehicle(Vehicle).
survey(Unit) :- doing(close_in, _), doer(_, Unit).
by_fire :- act(_, reaction_fire), given(_, using, _, _).
by_fire :- reactor(Unit), not personnel(Unit).
cc_reaction :- reactor(_), not by_fire.

%! Reaction Fire is at one vehicle, which has to be named.
lawful_says("D7.2", Act, target, barred) :- act(Act, reaction_fire), not intruder(_).
%! Reaction Fire is at one vehicle, which has to be named.
lawful_says("D7.2", Act, target, barred) :- act(Act, reaction_fire), given(Act, at, 2, _).
%! {Vehicle} is no enemy of {Unit}.
lawful_says("D7.2", Act, target, barred) :- act(Act, reaction_fire), intruder(Vehicle), reactor(Unit), camp(Unit, Camp), camp(Vehicle, Camp).
under_way(Vehicle) :- intruder(Vehicle), state(Vehicle, (moving; overrunning)), not detail(Vehicle, move_ended, yes), not unstarted(Vehicle).
under_way(Vehicle) :- intruder(Vehicle), detail(Vehicle, spent, _), not detail(Vehicle, move_ended, yes).
unstarted(Vehicle) :- intruder(Vehicle), since(state(Vehicle, moving), _), playing, not detail(Vehicle, spent, _).
%! {Vehicle} is not in the middle of its move.
lawful_says("D7.2", Act, moving, barred) :- act(Act, reaction_fire), intruder(Vehicle), not under_way(Vehicle).
%! {Vehicle} is in the middle of its move, so it is open to Reaction Fire.
lawful_says("D7.2", Act, moving, allowed) :- act(Act, reaction_fire), under_way(Vehicle).
%! The Overrun of {Vehicle} is resolved before any Reaction Fire.
lawful_says("D7.2", Act, pending, barred) :- act(Act, reaction_fire), intruder(Vehicle), state(Vehicle, overrun_pending).
%! No enemy vehicle is in or next to the hex of {Unit}.
may_says("D7.2", (Unit, reaction_fire), target, barred) :-
    act(_, options), may_asked((Unit, reaction_fire)), not vehicle(Other) : enemies(Unit, Other).
%! {Unit} is {State}, so it cannot use Reaction Fire.
may_says("D7.2", (Unit, reaction_fire), State, barred) :-
    may_asked((Unit, reaction_fire)), state(Unit, State), State = (broken; melee; unarmed; prisoner; ti).

clause("D7.21", "Unbroken, armed Infantry or Cavalry that is not pinned or in Melee can make a Close Combat attack on the vehicle, after one PAATC if it is an AFV. It is then marked as having fired, and can use no Non-CC Reaction Fire.").
clause("D7.211", "CC Reaction Fire can reach an ADJACENT vehicle by Street Fighting, unless the unit or one of its weapons is marked as fired.").
clause("D7.212", "A unit marked with Final Fire that is Overrun must attack the vehicle, even if pinned, and takes the DR as its own Morale Check.").
clause("D7.213", "In CC Reaction Fire the vehicle cannot strike back, and a unit that is marked as fired has one less CCV.").

cc_on :- cc_reaction.
job(fighting) :- cc_reaction, act(_, reaction_fire).
cc_attacker(Unit) :- cc_reaction, reactor(Unit).
cc_defender(Vehicle, 1) :- cc_reaction, intruder(Vehicle).
cc_scene(Site) :- cc_reaction, intruder(Vehicle), at(Vehicle, Site).
cc_live :- cc_reaction, act(Act, reaction_fire), not lawful_barred(Act).
cc_live :- doing(close_in, _), reactor(_), intruder(_), not called_off.
closing(Act, Unit, Vehicle) :- cc_reaction, act(Act, reaction_fire), reactor(Unit), intruder(Vehicle).

reviewed(Unit) :- reactor(Unit).
marked_fired(Unit) :- cc_attacker(Unit), cc_reaction, arm_marker(Unit, _, (first; final)).
spent_out(Unit) :- cc_attacker(Unit), cc_reaction, arm_marker(Unit, inherent, final).
beneath(Unit) :- reactor(Unit), intruder(Vehicle), at(Unit, Location), at(Vehicle, Location).
at_bay(Unit) :- spent_out(Unit), beneath(Unit), intruder(Vehicle), state(Vehicle, overrunning).

%! {Unit} is in the Location of {Vehicle}, and can attack it as in Close Combat.
lawful_says("D7.21", Act, (place, Unit), allowed) :- closing(Act, Unit, Vehicle), beneath(Unit).
%! {Unit} is pinned, so it cannot use CC Reaction Fire.
lawful_says("D7.213", Act, (pinned, Unit), barred) :- closing(Act, Unit, _), state(Unit, pinned), not at_bay(Unit),
    not pinned_in_the_act(Unit).
%! {Unit} and {Other} cannot combine against a vehicle: one of the two must be a SMC.
lawful_says("A11.5", Act, group, barred) :- closing(Act, Unit, _), closing(Act, Other, _), Unit < Other, mmc(Unit), mmc(Other).
%! No more than two units combine against a vehicle.
lawful_says("A11.5", Act, group, barred) :- closing(Act, _, _), given(Act, unit, 3, _).
%! {Unit} and {Other} are not in one Location, so they cannot attack together.
lawful_says("D7.21", Act, (group, place), barred) :- closing(Act, Unit, _), closing(Act, Other, _), at(Unit, Location), not at(Other, Location).
%! {Unit} is marked with Final Fire and has been Overrun, so it must attack, and the DR is also its own Morale Check.
lawful_says("D7.212", Act, (marker, Unit), allowed) :- closing(Act, Unit, _), at_bay(Unit).
%! {Unit} is marked with Final Fire, and there is no rule here for its Reaction Fire except against an Overrun.
not_covered(Act, "A8.31") :- closing(Act, Unit, _), spent_out(Unit), not at_bay(Unit).
%! {Unit} is marked as fired: -1 to the CCV.
ccv_says("D7.213", Unit, marker, -1) :- marked_fired(Unit), ccv_asked(Unit), not smc(Unit) : reactor(Other), mmc(Other).

times_tried(Unit, Count) :- closing(_, Unit, Vehicle), detail(Unit, reacted(Vehicle), (Spent, Count)), spent_so_far(Spent).
spent_so_far(Spent) :- intruder(Vehicle), Spent = #sum { Each : detail(Vehicle, spent, Each) }.
%! {Unit} has attacked {Vehicle} as often as the MP that it last spent allow.
lawful_says("A8.14", Act, (shots, Unit), barred) :-
    closing(Act, Unit, Vehicle), times_tried(Unit, Count), Halves / 2 <= Count : detail(Vehicle, last_spent, Halves).

% Street Fighting.

from_afar(Unit, Hex) :- cc_reaction, reactor(Unit), not beneath(Unit), intruder(Vehicle), at(Vehicle, loc(Hex, 0)), not bypassing(Vehicle, _).
street_hex(Hex) :- from_afar(_, Hex).
ambusher(Unit) :- from_afar(Unit, Hex), infantry(Unit), lined(Hex), frontage(Hex, _, Next), at(Unit, loc(Next, 0)).
cc_street(Unit) :- ambusher(Unit).
%! {Unit} is not in the Location of {Vehicle}, nor in a building beside a street that it is in.
lawful_says("D7.211", Act, (place, Unit), barred) :- closing(Act, Unit, Vehicle), not beneath(Unit), not ambusher(Unit).
%! {Unit} can dash out at {Vehicle} by Street Fighting, and then goes back.
lawful_says("D7.211", Act, (place, Unit), allowed) :- closing(Act, Unit, Vehicle), ambusher(Unit).
%! {Unit}, or a weapon of its, is marked as fired, so it cannot use Street Fighting.
lawful_says("D7.211", Act, (street, Unit), barred) :- closing(Act, Unit, _), ambusher(Unit), marked_fired(Unit).
hazard(Kind) :- ambusher(Unit), from_afar(Unit, Hex), counter(_, Kind, loc(Hex, 0)), Kind = (mines; ffe; residual_fp; wire).
hazard(Kind) :- ambusher(Unit), at(Unit, Location), counter(_, Kind, Location), Kind = (mines; ffe; residual_fp; wire).
%! There is no rule here for the {Kind} that a Street Fighter meets on the way.
not_covered(Act, "D7.211") :- act(Act, reaction_fire), hazard(Kind).

% The PAATC, the answer and the attack.

daunted(Unit) :-
    closing(_, Unit, Vehicle), afv(Vehicle), mmc(Unit), not state(Unit, fanatic), not state(Unit, berserk),
    not detail(Unit, braved(Vehicle), yes).
%! There is no rule here for whether {Unit}, which is Japanese, takes a PAATC.
not_covered(Act, "G1") :- closing(Act, Unit, _), daunted(Unit), nation(Unit, japanese).
%! D7.21: {Unit} must first pass a PAATC, which the odds leave out.
field(Act, paatc, yes) :- cc_live, closing(Act, Unit, _), daunted(Unit).
field(Act, paatc, no) :- cc_live, closing(Act, _, _), not daunted(_).

at_close_quarters(Act, Vehicle) :- cc_live, closing(Act, _, Vehicle).
field(Act, Name, Need) :- at_close_quarters(Act, _), cc_roll(Name, Need), 2 <= Need <= 12.
field(Act, Name, 12) :- at_close_quarters(Act, _), cc_roll(Name, Need), Need > 12.
field(Act, Name, none) :- at_close_quarters(Act, _), cc_roll(Name, Need), Need < 2.
field(Act, kill_number, Value) :- at_close_quarters(Act, _), cc_kill_number(Value).
field(Act, drm, Drm) :- at_close_quarters(Act, Vehicle), cc_drm(Vehicle, Drm).
field(Act, odds, chance(success); Act, reduce_odds, chance(casualty)) :- at_close_quarters(Act, _), not not cc_terms(_, _).
%! say: LEGAL: the CCV is {Value}, DRM {Drm:+}. The chance to destroy {Vehicle} is <odds>, and to immobilize it or better <reduce_odds>.
verdict(Act) :- at_close_quarters(Act, Vehicle), cc_kill_number(Value), cc_drm(Vehicle, Drm), not daunted(_).
%! say: LEGAL, after a PAATC: the CCV is {Value}, DRM {Drm:+}. The chance to destroy {Vehicle} is <odds>, and to immobilize it or better <reduce_odds>.
verdict(Act) :- at_close_quarters(Act, Vehicle), cc_kill_number(Value), cc_drm(Vehicle, Drm), daunted(_).

opens(Act, reaction) :- at_close_quarters(Act, _), cc_terms(_, _), not underway.
calls(Act, reaction, reaction, two; Act, total(2), confirm, one) :- opens(Act, reaction).
leads(Act, reaction, dr(Total, Doubles), total(Total)) :- opens(Act, reaction), roll(dr(Total, Doubles)).
leads(Act, total(2), die(Face), lucky(Face)) :- opens(Act, reaction), Face = 1..6.
marks(Act, total(Total), success) :- opens(Act, reaction), cc_terms(Kill, _), Total = 2..12, Total <= Kill.
marks(Act, total(Total), casualty) :- opens(Act, reaction), cc_terms(_, Reduce), Total = 2..12, Total <= Reduce.
marks(Act, lucky(Face), success) :- opens(Act, reaction), Face = 1..2.
marks(Act, lucky(Face), casualty) :- opens(Act, reaction), Face = 1..3.

due((1, Unit), paatc(Unit, Modifier)) :- doing(reaction_fire), daunted(Unit), Modifier = #count { 1 : inexperienced(Unit) }.
due((2, 0), close_in(Vehicle)) :- doing(reaction_fire), closing(_, _, Vehicle).
called_off :- doing(close_in, _), reactor(Unit), halted(Unit), not at_bay(Unit).
%! say: NO SUCCESS: {Unit} fails its PAATC, and is pinned.
headline(reaction_fire) :- called_off, reactor(Unit), halted(Unit).

grapples(Vehicle) :- doing(close_in, Vehicle), cc_live.
rolls(cc, two) :- grapples(_).
sniper_roll(cc, Unit) :- grapples(_), given(_, unit, 1, Unit).
%! say: the CC Reaction Fire
called(cc) :- doing(close_in, _).
next_says(map, during(cc(ccv)), Value) :- grapples(_), cc_kill_number(Value).
next_says(map, during(cc(at(Vehicle))), (1, Drm)) :- grapples(Vehicle), cc_drm(Vehicle, Drm).
next_says(map, during(cc(by(Unit))), yes) :- grapples(_), reactor(Unit).
due((2, 0), cc_result(Site, Camp)) :- grapples(Vehicle), rolled(cc, _), at(Vehicle, Site), given(_, unit, 1, Unit), camp(Unit, Camp).
next_says(map, cc(slip(Unit)), none) :- ending(movement), now(cc(slip(Unit)), _).

on_record(Unit, Vehicle) :- playing, grapples(Vehicle), reactor(Unit).
uses_up(Unit, Arm) :- on_record(Unit, _), has_arm(Unit, Arm).
spent_all(Unit) :- on_record(Unit, _), marked_fired(Unit).
next_says(map, detail(Unit, cc_counter), yes) :- on_record(Unit, _).
next_says(map, detail(Unit, braved(Vehicle)), yes) :- on_record(Unit, Vehicle), not halted(Unit).
next_says(map, detail(Unit, reacted(Vehicle)), (Spent, Count + 1)) :-
    on_record(Unit, Vehicle), spent_so_far(Spent), Count = #sum { Each : detail(Unit, reacted(Vehicle), (Spent, Each)) }.
reaction_record(cc_counter).
reaction_record(braved(Vehicle)) :- detail(_, braved(Vehicle), _).
reaction_record(reacted(Vehicle)) :- detail(_, reacted(Vehicle), _).
quiet_detail(Key) :- reaction_record(Key).
next_says(map, detail(Unit, Key), none) :- ending(movement), detail(Unit, Key, _), reaction_record(Key).

% The act fpf, of a08_defensive_fire.lp, takes the DR as a Morale Check.
steels(Unit, Total) :- grapples(_), at_bay(Unit), rolled(cc, Total).
next_says(map, during(fpf(Unit)), Total) :- steels(Unit, Total).
due((6, 0), fpf(Unit)) :- steels(Unit, _), Unit <= Other : steels(Other, _).

clause("D7.22", "An unbroken unit that has been Overrun, and has not used CC Reaction Fire, can fire at the vehicle. A Gun turns to the vehicle's own facing, and pays neither Case A nor Case E. Ordnance, a flamethrower or a DC strikes the rear.").
clause("D7.221", "A unit marked with Final Fire that is Overrun can make its attack by fire instead, with any weapon that has not fired, and takes the DR as its own Morale Check.").

firing_back(Act, Vehicle) :- act(Act, reaction_fire), by_fire, intruder(Vehicle).
%! {Vehicle} has not just Overrun {Unit}, so the only Reaction Fire is by Close Combat. Other fire is "fire".
lawful_says("D7.22", Act, target, barred) :- firing_back(Act, Vehicle), reactor(Unit), not overrun_by(Unit, Vehicle).
overrun_by(Unit, Vehicle) :- state(Vehicle, overrunning), at(Vehicle, Location), at(Unit, Location), enemies(Unit, Vehicle).
%! To throw a DC as Reaction Fire, ask "throw dc".
not_covered(Act, "A23.6") :- firing_back(Act, _), given(Act, using, _, dc).

stage(Act, fire, Vehicle) :- firing_back(Act, Vehicle), not underway.
stage_with(Act, actor(Position), Unit) :- firing_back(Act, _), not underway, given(Act, unit, Position, Unit).
stage_with(attempt(0), actor(Position), Unit) :- declared(reaction_fire), doing(strike, fire, _, _), given(_, unit, Position, Unit).
job((sight; firing; cover)) :- firing_back(_, _), not underway.
lawful_says(map, Act, (fire, Key), Verdict) :- firing_back(Act, _), permit_part(Act, Key, Verdict).
shot_back(Act, Vehicle) :- firing_back(Act, Vehicle), attack(Act), not lawful_barred(Act).
field(Act, Name, Value) :-
    shot_back(Act, _), figure(Act, Name, Value), Name = (drm; column; hit; to_hit_number; hull_tk; turret_tk; facing; turret_facing).
field(Act, firepower, sixteenths(Points)) :- shot_back(Act, _), figure(Act, firepower, Points).
field(Act, odds, chance(success)) :- shot_back(Act, _), not not opens(Act, _).
%! say: LEGAL: the Reaction Fire is at {Drm:+}, with a chance of <odds> to eliminate {Vehicle}.
verdict(Act) :- shot_back(Act, Vehicle), drm(Act, Drm).
due(1, strike(fire, Vehicle, aimed)) :- doing(reaction_fire), firing_back(_, Vehicle).

reaction_shot(Attempt, Unit, Vehicle) :-
    overrun_by(Unit, Vehicle), attempt(Attempt, (fire; throw)), shooter(Attempt, Unit), at_unit(Attempt, Vehicle).
%! {Vehicle} has just Overrun {Unit}, so this is Reaction Fire.
permit_says("D7.22", Attempt, reaction, allowed) :- reaction_shot(Attempt, Unit, Vehicle), not detail(Unit, cc_counter, yes).
%! {Unit} has used CC Reaction Fire, so it can use no other kind.
permit_says("D7.21", Attempt, reaction, barred) :- reaction_shot(Attempt, Unit, _), detail(Unit, cc_counter, yes).
%! Reaction Fire strikes the rear of {Vehicle}.
target_facing_says("D7.22", (Attempt, (hull; turret)), rear) :- reaction_shot(Attempt, _, Vehicle), faces_asked(Attempt, Vehicle).
overrides(target_facing, "D7.22", ("D3.2"; "D2.32")).
%! Reaction Fire pays neither Case A nor Case E.
drm_says("D7.22", Attempt, (arc; own_hex), 0) :- reaction_shot(Attempt, _, _), rolls_to_hit(Attempt), attack(Attempt).
overrides(drm, "D7.22", (map; "C5.11"; "C5.5")).
%! D7.22: {Unit} has to face the same way as {Vehicle}.
would_bear(Attempt, Unit, Vertex) :- reaction_shot(Attempt, Unit, Vehicle), manned_weapon(Unit), gun_front(Unit, _), facing(Vehicle, Vertex).
%! There is no rule here for the arc of {Unit} in Reaction Fire.
not_covered(Attempt, "D7.22") :- reaction_shot(Attempt, Unit, _), vehicle(Unit).

cornered(Attempt, Unit) :- reaction_shot(Attempt, Unit, _), personnel(Unit), state(Unit, final_fired).
%! {Unit} is marked with Final Fire, so the DR is also its own Morale Check.
permit_says("D7.221", Attempt, marker, allowed) :- cornered(Attempt, Unit).
steels(Unit, Total) :- cornered(Attempt, Unit), primary(Attempt), not last_ditch(Attempt, Unit), rolls_to_hit(Attempt), rolled(to_hit, Total).
steels(Unit, Total) :- cornered(Attempt, Unit), primary(Attempt), not last_ditch(Attempt, Unit), not rolls_to_hit(Attempt), rolled(effect, Total).

% What an Overrun obliges its survivors to do.
obliged(Other) :-
    attempt(Attempt, run_over), primary(Attempt), target_at(Attempt, Location), at(Other, Location), overrunner(Unit),
    enemies(Unit, Other), not soft_transport(Unit), not state(Other, broken), not state(Other, melee).
%! If it is still unbroken, {Other} has to attack the vehicle, since it is marked with Final Fire: say so with "do reaction fire".
left_out(all, "D7.212") :- obliged(Other), personnel(Other), state(Other, final_fired).
%! If it is still unbroken, the crew of {Other} has to attack the vehicle, by Intensive Fire if it can, and take the DR as a Morale Check.
left_out(all, "D7.23") :- obliged(Other), manned_weapon(Other), state(Other, (first_fired; final_fired; intensive_fired)).
%! {Unit} is marked as fired, and there is no rule here for its Reaction Fire.
not_covered(Attempt, "D7.23") :- reaction_shot(Attempt, Unit, _), manned_weapon(Unit), arm_marker(Unit, gun, _).
