% C8.4: canister, against one Location of the several that it sweeps. The Gun fires on the IFT, as the Arm `gun`.

clause("C8.4", "Canister needs no To Hit DR and does nothing to armor. It sweeps the three hexes at a vertex, with 12 FP from 37mm, 20 from 75mm and 24 from 105mm. Moving, Intensive Fire and concealment halve it.").
clause("C8.41", "Canister spares its own hex, and has half FP against the next one on its way.").
clause("C8.42", "Canister makes no rubble, starts no fire and clears no wire.").

sweeps(Attempt, Unit) :- with(Attempt, canister), armed_with_gun(Attempt, Unit).
means(Attempt, canister) :- sweeps(Attempt, _).
ammunition(Attempt, canister) :- sweeps(Attempt, _).
alone(Attempt) :- sweeps(Attempt, _).
ift_at_vehicle(Attempt, Unit) :- sweeps(Attempt, _), vehicle(Unit), at_unit(Attempt, Unit).

canister_power(37, 12; 75, 20; 105, 24).
swept_with(Attempt, Points) :- sweeps(Attempt, Unit), gun(Unit, Calibre, _), canister_power(Calibre, Points).
%! The canister table has no Gun with the calibre of {Unit}.
not_covered(Attempt, "C8.4") :- sweeps(Attempt, Unit), not swept_with(Attempt, _).
%! Canister is fired by itself, and on no Target Type.
permit_says("C8.4", Attempt, ammunition, barred) :- sweeps(Attempt, _), with(Attempt, Other), Other != canister.

%! Canister does nothing in its own hex.
permit_says("C8.41", Attempt, range, barred) :- sweeps(Attempt, Unit), fire_range(Attempt, Unit, 0).
%! Canister attacks the next hex only at its own level.
permit_says("C8.41", Attempt, range, barred) :- sweeps(Attempt, Unit), fire_range(Attempt, Unit, 1), fire_rise(Attempt, Unit, Rise), Rise != 0.
%! Canister cannot reach {Range} hexes.
permit_says("C8.4", Attempt, range, barred) :- sweeps(Attempt, Unit), fire_range(Attempt, Unit, Range), Range > 3.
%! Whether canister reaches this hex, three away, turns on its vertex, and there is no rule here for that.
not_covered(Attempt, "C8.4") :- sweeps(Attempt, Unit), fire_range(Attempt, Unit, 3).
%! {Unit} has fired already, and there is no rule here for canister as Intensive Fire.
not_covered(Attempt, "C8.4") :- sweeps(Attempt, Unit), arm_marker(Unit, gun, _).
%! There is no rule here for canister from {Unit}, a Gun that has moved or whose crew is pinned.
not_covered(Attempt, "C8.4") :- sweeps(Attempt, Unit), state(Unit, (pinned; moved)), not vehicle(Unit).
%! There is no rule here for canister from {Unit}, a Gun that has moved or whose crew is pinned.
not_covered(Attempt, "C8.4") :- sweeps(Attempt, Unit), mans(Other, Unit), state(Other, (pinned; moved)).
%! Canister does nothing to {Piece}.
permit_says("C8.42", Attempt, aim, barred) :- sweeps(Attempt, _), aim(Attempt, Piece), counter(Piece, _, _), not pillbox(Piece, _, _).
%! The same DR attacks the other hexes that the canister sweeps. Those attacks are not made.
left_out(all, "C8.4") :- sweeps(Attempt, _), attack(Attempt), not incidental(Attempt).

halves_asked((Attempt, canister)) :- sweeps(Attempt, _), attack(Attempt).
%! The target is in the next hex: half FP, and no point blank.
halves_says("C8.41", (Attempt, canister), range, 1) :- sweeps(Attempt, Unit), fire_range(Attempt, Unit, 1), through_it(Attempt).
%! assume: The canister is aimed through the target's hex, and not along its side, which would quarter it.
through_it(Attempt) :- sweeps(Attempt, _).
%! {Unit} is using Bounding Fire: half FP.
halves_says("C8.4", (Attempt, canister), bounding, 1) :- sweeps(Attempt, Unit), bounding_first(Attempt, Unit).
%! {Unit} is using Bounding Fire: half FP.
halves_says("C8.4", (Attempt, canister), bounding, 1) :- sweeps(Attempt, Unit), vehicle(Unit), state(Unit, moved), late_shot(Attempt, Unit).
%! {Unit} has not stopped: half FP.
halves_says("C8.4", (Attempt, canister), motion, 1) :- sweeps(Attempt, Unit), on_the_go(Attempt, Unit).

%! C8.4: The canister has {Points} FP.
strikes(Attempt, ordinary, 16 * Points / 2 ** Halvings) :- swept_with(Attempt, Points), halves((Attempt, canister), Halvings).
%! The Hindrance is {Hindrance:+}.
drm_says("A7.6", Attempt, hindrance, Hindrance) :- sweeps(Attempt, _), target_hindrance(Attempt, Hindrance), Hindrance > 0.

fizzles(Attempt, Total) :- sweeps(Attempt, _), runs_dry(Attempt, Total).
marks(Attempt, dud, result(dud)) :- sweeps(Attempt, _), depletion_known(Attempt), at_unit(Attempt, _).
