% What A7 to A9 say of vehicles, ordnance and charges has no rules here.

rolling_target(Attempt, Unit) :- vehicle(Unit), at_unit(Attempt, Unit), means(Attempt, small_arms).

%! There is no rule here for small arms against {Unit}, an unarmored vehicle.
not_covered(Attempt, ("A7.308"; "A7.309")) :- rolling_target(Attempt, Unit), not afv(Unit).
%! There is no rule here for what small arms do to the crew and Passengers of {Unit}.
not_covered(Attempt, ("A7.307"; "A7.82")) :- rolling_target(Attempt, Unit), afv(Unit).
%! There is no rule here for pinning those who ride on {Unit}.
not_covered(all, "A7.821") :- rolling_target(_, Unit), state(Unit, (passengers; riders)).
%! There is no rule here for fire at those aboard {Unit} from within its hex.
not_covered(Attempt, "A7.211") :- rolling_target(Attempt, Unit), fire_range(Attempt, _, 0).
%! There is no rule here for Spraying Fire against {Unit}.
not_covered(Attempt, "A9.51") :- rolling_target(Attempt, Unit), in_manner(Attempt, spraying).
%! There is no rule here for a machine gun's attempt To Kill {Unit}.
not_covered(Attempt, ("A9.6"; "A9.61"; "A9.611")) :-
    rolling_target(Attempt, Unit), afv(Unit), with(Attempt, Kind), mg_kind(Kind).

%! There is no rule here for a DC that is Thrown in the Advancing Fire Phase.
not_covered(Attempt, "A23.6") :-
    fire_phase(Attempt, advancing_fire), attempt(Attempt, throw), shooter(Attempt, Unit),
    not state(Unit, opportunity_fire).
