% What wagons, motorcycles and Aerosans have in common: the terrain that has no rule for them, and the Wreck Check.

word(spill; wrecks).

priced_going(open_ground) :- light_driver(_, _).
lumpy(Step, Hex) :- light_driver(_, _), arrives(Step, loc(Hex, _)).

%! There is no rule here for what the {Terrain} in {Hex} costs {Unit}.
not_covered(Step, Clause) :-
    light_driver(Unit, Clause), lumpy(Step, Hex), terrain(Hex, Terrain), not priced_going(Terrain), not entry_barred(Step).
%! There is no rule here for what the {Kind} in {Hex} costs {Unit}.
not_covered(Step, Clause) :- light_driver(Unit, Clause), lumpy(Step, Hex), variety(Hex, Kind), not entry_barred(Step).
%! There is no rule here for {Unit} in a Narrow Street.
not_covered(Step, Clause) :- light_driver(Unit, Clause), on_street(Step, _, _), not entry_barred(Step).

% The act spill(Unit, Location) is one Wreck Check dr.

noted(Step) :- spill_risk(Step, _).
due((Number, Turn, 5), spill(Unit, Next)) :-
    spill_risk(Step, Where), doing(move), driver(Unit), takes(Step, Place, Pose, Next, NextPose, How),
    leg_due(Number, Place, Pose, Next, NextPose, How), (Where, Turn) = (before, 1; after, 3).

% A wagon takes one for each hex, whatever it does there.
checked_here(Unit) :- doing(spill, Unit, Place), detail(Unit, spill, Place), class(Unit, wagon).
teeters(Unit) :- doing(spill, Unit, _), unit(Unit, _), not halted(Unit), not checked_here(Unit).
rolls(spill, one) :- teeters(_).
dispensable(spill) :- teeters(_), not dice_left.
%! say: a Wreck Check, which takes one die
called(spill) :- teeters(_).
%! assume: No dr is given for a Wreck Check, so {Unit} passes it. A 6 would fail.
cites(spill) :- teeters(Unit), unrolled(spill).

spilt(Unit) :- teeters(Unit), rolled(spill, 6).
outcome(success, no; stop, wrecks) :- spilt(_).
next_says(map, during(halted(Unit)), yes) :- spilt(Unit).
next_says(map, detail(Unit, spill), Place) :- teeters(Unit), doing(spill, Unit, Place), class(Unit, wagon), not spilt(Unit).
next_says(map, detail(Unit, spill), none) :- detail(Unit, spill, _), ending(movement).
quiet_detail(spill).
