% A8.2: the attack that Residual FP makes on a mover. a08_residual_fp.lp places it.

clause("A8.22", "Residual FP attacks alone, before any other fire. It attacks a unit once in a Location, and again only if it has grown or the unit is more exposed.").
clause("A8.222", "Residual FP does nothing to an AFV, but can attack those aboard who are exposed.").

residue_in(Location, Points) :-
    counter(Counter, residual_fp, Location), counter_value(Counter, 1, Points), not other_phase.
strongest(Location, Points) :- residue_in(Location, Points), Points >= Other : residue_in(Location, Other).

% What a question about the move says.

%! The {Points} Residual FP in {Location} attacks a unit that enters it.
entry_says("A8.2", Step, residual_fp, allowed) :- strongest(Location, Points), arrives(Step, Location).

% exerts(Unit, Location): it spends MF or MP there, in this act.
exerts(Unit, Location) :-
    stepping(Unit), doing(step, _, _, stand(Location, _, _, _), _, _), not declared(advance), not declared(rout),
    not other_phase.
exerts(Unit, Location) :- spends(Unit, _), phase(movement), at(Unit, Location), not stepping(Unit), not relocates(Unit).

%! A8.2: The {Points} Residual FP in {Location} attacks whoever spends MF or MP there.
due(3, assail(residual_fp, Points, Location)) :- strongest(Location, Points), exerts(_, Location).
%! The Residual FP in {Location} has no figure, so it makes no attack. Write it as "residual 4".
left_out(all, "A8.2") :- counter(Counter, residual_fp, Location), exerts(_, Location), not counter_value(Counter, 1, _).

% Fire Lanes share the rest.
lingering(Source) :- doing(assail, Source, _, _), Source = residual_fp.
assailant(residual_fp) :- doing(assail, residual_fp, _, _).
in_harms_way(Unit) :-
    lingering(_), doing(assail, _, _, Location), doer(_, Unit), at(Unit, Location), not left_behind(Unit).
% One that was stopped earlier in the move spends nothing more.
left_behind(Unit) :- lingering(_), detail(Unit, move_ended, yes).

assailed(Unit) :- doing(assail, residual_fp, _, _), in_harms_way(Unit), personnel(Unit).
assailed(Unit) :- doing(assail, residual_fp, _, _), in_harms_way(Unit), vehicle(Unit), not closed_in(Unit).
assailed(Unit) :- doing(assail, residual_fp, _, _), in_harms_way(Vehicle), conveyed(Unit, Vehicle).
takes_cover(residual_fp).
catches_moving(Source) :- lingering(Source).

%! All the TEM of {Location} applies against Residual FP, even to a unit in Bypass or on the road.
cover_says("A8.2", unaimed(Unit), in_hex, Tem) :-
    lingering(_), direct(unaimed(Unit), Unit), at(Unit, Location), shelter(Location, Tem).
overrides(cover, "A8.2", ("B23.31"; "A4.34"; "B3.3")).

veil(Unit, Counter, Strength) :-
    doing(assail, residual_fp, _, Location), assailed(Unit), plume(Counter, Hex, Bottom, Top), in_hex(Unit, Hex),
    elevation(Location, Level), Bottom <= Level < Top, smoke_strength(Counter, Strength).
hindered(unaimed(Unit)) :- veil(Unit, _, _).
%! The SMOKE there gives {Total:+}.
drm_says("A8.2", unaimed(Unit), hindrance, Total) :-
    veil(Unit, _, _), Total = #min { 3; Sum }, Sum = #sum { Strength, Counter : veil(Unit, Counter, Strength) }.

%! Residual FP is not halved, and does not cower.
drm_says("A8.224", unaimed(Unit), residual_fp, 0) :- lingering(_), assailed(Unit).

withheld_from(unaimed(Unit)) :-
    lingering(Source), doing(assail, _, Points, _), detail(Unit, met(Source), (Before, Then)), Points <= Before,
    drm(unaimed(Unit), Drm), Drm >= Then.
%! A8.22: {Unit} has been attacked by it in this Location already.
cites(met(Unit)) :- lingering(_), not not withheld_from(unaimed(Unit)), assailed(Unit).
next_says(map, detail(Unit, met(Source)), (Points, Drm)) :-
    lingering(Source), doing(assail, _, Points, _), assailed(Unit), Drm = -12..18, not not drm(unaimed(Unit), Drm),
    not withheld_from(unaimed(Unit)).
next_says(map, detail(Unit, met(Source)), none) :-
    detail(Unit, met(Source), _), exerts(Unit, Location), not at(Unit, Location).
next_says(map, detail(Unit, met(Source)), none) :- ending(movement), detail(Unit, met(Source), _).
quiet_detail(met(Source)) :- detail(_, met(Source), _).

closed_in(Unit) :-
    in_harms_way(Unit), afv(Unit), not crew_exposed(Unit), not state(Unit, riders),
    not rated(Unit, unarmored_side, _).
%! A8.222: {Unit} is closed in by armor, so the Residual FP does nothing to it.
cites(armor(Unit)) :- closed_in(Unit).
%! The Fire Lane's attack on {Unit} and those aboard it is not made.
left_out(all, "A7.308") :- in_harms_way(Unit), vehicle(Unit), not closed_in(Unit), not assailed(Unit).

%! The Residual FP in {Location} is removed.
next_says("A8.2", gone(Counter), yes) :- ending(movement), counter(Counter, residual_fp, Location).
