% What A7 to A9 say of vehicles, ordnance and charges has no rules here.

rolling_target(Attempt, Unit) :- vehicle(Unit), at_unit(Attempt, Unit), means(Attempt, small_arms).

%! There is no rule here for a machine gun's attempt To Kill {Unit}.
not_covered(Attempt, ("A9.6"; "A9.61"; "A9.611")) :-
    rolling_target(Attempt, Unit), afv(Unit), with(Attempt, Kind), mg_kind(Kind), not in_manner(Attempt, spraying).

%! There is no rule here for a DC that is Thrown in the Advancing Fire Phase.
not_covered(Attempt, "A23.6") :-
    fire_phase(Attempt, advancing_fire), attempt(Attempt, throw), shooter(Attempt, Unit),
    not state(Unit, opportunity_fire).
