% D15.5 to D15.6: fire at and by those who ride motorcycles.

word(mounted; motion; moving_target).

clause("D15.5", "Fire is aimed at a motorcycle's Riders, as Infantry, and never at the machine. It takes -1, and no FFMO or FFNAM, but ordnance treats them as it would a moving vehicle.").

%! Fire is aimed at the Riders of {Cycle}, and not at it.
permit_says("D15.5", Attempt, aim, barred) :- motorcyclist(_, Cycle), at_unit(Attempt, Cycle).
%! {Cycle} has no Rider, so it is destroyed as a SW is, and there is no rule here for that.
not_covered(Attempt, "A9.74") :- unit(Cycle, motorcycle), at_unit(Attempt, Cycle), not motorcyclist(_, Cycle).

shot_at(Attempt, Unit, Cycle) :- motorcyclist(Unit, Cycle), at_unit(Attempt, Unit), attack(Attempt).
%! {Unit} is on a motorcycle: -1.
exposure_says("D15.5", Attempt, mounted, -1) :- shot_at(Attempt, Unit, _).
speeding(Attempt, Cycle) :- shot_at(Attempt, _, Cycle), to_hit_asked(Attempt), state(Cycle, (moving; moved)), playing.
%! assume: This is not First Fire at {Cycle} within 3 MP of its coming into sight.
speeding(Attempt, Cycle) :- shot_at(Attempt, _, Cycle), to_hit_asked(Attempt), state(Cycle, (moving; moved)), not playing.
%! {Cycle} is a moving target: +2.
drm_says("D15.5", Attempt, moving_target, 2) :- speeding(Attempt, Cycle).
%! There is no rule here for First Fire at {Unit}, on the moving {Cycle}.
not_covered(all, "D15.5") :- motorcyclist(Unit, Cycle), at_unit(_, Unit), phase(movement), begun(Cycle), not state(Unit, moving).

clause("D15.51", "A motorcycle is removed with the last of its Riders that fire eliminates, and leaves no wreck.").
clause("D15.52", "When its Riders are Reduced, a motorcycle counter is made smaller to match.").

due((8, Cycle), write_off(Cycle)) :- motorcyclist(Unit, Cycle), next(gone(Unit), yes).
%! {Cycle} is lost with its Riders, and leaves no wreck.
next_says("D15.51", gone(Cycle), yes) :- doing(write_off, Cycle), unit(Cycle, motorcycle), not motorcyclist(_, Cycle).
due((8, Cycle), refit(Cycle)) :- motorcyclist(Unit, Cycle), mmc(Unit), next(gone(Unit), yes).
due((0, Cycle), refit(Cycle)) :- motorcyclist(Unit, Cycle), next(kind(Unit), half_squad).
%! {Cycle} keeps only the {Count} machines that its Riders need.
next_says("D15.52", detail(Cycle, machines), Count) :-
    doing(refit, Cycle), motorcyclist(_, Cycle), Count = 1 + Halves,
    Halves = #sum { Size, Unit : motorcyclist(Unit, Cycle), bulk(Unit, Size) }.

clause("D15.53", "A motorcyclist that breaks is dismounted. If the motorcycle is under way it Bails Out, with another Morale Check.").

due((5, Unit), fall_off(Unit)) :- mounted_on(Unit, _), next(state(Unit, broken), yes), not state(Unit, broken).
falls(Unit, Cycle) :- doing(fall_off, Unit), mounted_on(Unit, Cycle).
unseats(Unit) :- falls(Unit, _).
%! D15.53: {Unit} has broken, and is dismounted from {Cycle}.
news((0, Unit)) :- falls(Unit, Cycle).
%! D15.53: {Cycle} is under way, so {Unit} Bails Out, with a Morale Check.
due(1, check(Unit, mc(0))) :- falls(Unit, Cycle), state(Cycle, moving).
%! The {Kind} of {Unit} is lost as it Bails Out, which is left to the player.
left_out(all, "D6.24") :- falls(Unit, Cycle), state(Cycle, moving), weapon(Unit, _, Kind).
shares_mount(Cycle, Other) :- falls(Unit, Cycle), motorcyclist(Other, Cycle), Other != Unit.
next_says(map, state(Cycle, moving), none) :- falls(_, Cycle), not shares_mount(Cycle, _).
%! {Other} either rides on with a machine of its own, or Bails Out too if it shared a single one. That is left to the player.
left_out(all, "D15.44") :- shares_mount(_, Other).

clause("D15.54", "A motorcyclist is never pinned, and takes no PTC.").
clause("D15.55", "A motorcyclist neither takes nor causes a check for the loss of a leader.").
clause("D15.56", "A wounded motorcyclist rides on as before.").

pin_proof(Unit) :- motorcyclist(Unit, _).
%! D15.54: {Unit} is on a motorcycle, so it takes no PTC.
cites(Unit) :- motorcyclist(Unit, _), doing(check, Unit, ptc).
%! D15.54: {Unit} is on a motorcycle, so no result pins it.
cites(Unit) :- motorcyclist(Unit, _), doing(check, Unit, mc(_)).
aloof(Unit) :- motorcyclist(Unit, _).
%! D15.55: {Leader} is on a motorcycle, so his loss calls for no checks.
cites(Leader) :- motorcyclist(Leader, _), leading(Leader), next((gone(Leader); state(Leader, broken)), yes).
%! D15.55: {Unit} is on a motorcycle, so it takes no check for the loss of a leader.
cites(Unit) :- motorcyclist(Unit, _), doing(leader_loss, _, Location, _, _), at(Unit, Location).
%! {Unit} is wounded, but that does not slow {Cycle}.
entry_says("D15.56", Step, wounded, allowed) :- motorcyclist(Unit, Cycle), state(Unit, wounded), mover(Cycle), step(Step).

clause("D15.6", "Riders of cycles cannot attack. Those in sidecars fire at half strength, and can use no SW but a LMG or a Thrown DC.").

fires_mounted(Attempt, Unit, Cycle) :- mounted_on(Unit, Cycle), shooter(Attempt, Unit).
%! {Unit} is riding {Cycle}, which has no sidecars, so it cannot attack.
permit_says("D15.6", Attempt, mounted, barred) :- fires_mounted(Attempt, Unit, Cycle), not state(Cycle, sidecar).
%! {Unit} cannot use its {Weapon} from a sidecar.
permit_says("D15.6", Attempt, mounted, barred) :-
    fires_mounted(Attempt, Unit, _), wields(Attempt, Unit, _, Weapon), Weapon != lmg, not attempt(Attempt, throw).
%! {Unit} is alone in one sidecar, where it takes two to use a SW.
arm_says("D15.6", (Attempt, (Unit, Number)), mounted, barred) :-
    fires_mounted(Attempt, Unit, Cycle), weapon(Unit, Number, _), smc(Unit), Other = Unit : mounted_on(Other, Cycle).
%! {Unit} fires from sidecars: half FP.
halves_says("D15.6", (Attempt, (Unit, Arm)), mounted, 1) :- fires_mounted(Attempt, Unit, _), halves_asked((Attempt, (Unit, Arm))).
%! {Cycle} has not stopped: half FP.
halves_says("D2.42", (Attempt, (Unit, Arm)), motion, 1) :-
    fires_mounted(Attempt, Unit, Cycle), state(Cycle, moving), halves_asked((Attempt, (Unit, Arm))).
%! There is no rule here for this use of the {Weapon} of {Unit} from a sidecar.
not_covered(Attempt, "D15.6") :- fires_mounted(Attempt, Unit, _), weapon(Unit, _, Weapon), Weapon = (mmg; hmg; dc), not with(Attempt, inherent),
    not thrown_on_the_move(Attempt, Unit).
%! There is no rule here for the Bounding First Fire of {Unit} from a sidecar.
not_covered(all, "D15.6") :- fires_mounted(Attempt, Unit, Cycle), state(Cycle, sidecar), phase(movement), phasing(Unit),
    not thrown_on_the_move(Attempt, Unit).
