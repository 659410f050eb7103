% The publisher's answers on machine guns.

clause("Q&A on A9.4 (pillbox)", "Machine gun fire beyond 16 hexes does not treat a pillbox's Known occupants as concealed.").

%! {Target} is in a pillbox, so it does not count as concealed at this range.
halves_says("Q&A on A9.4 (pillbox)", (Attempt, (Unit, Number)), concealed, 0) :-
    at(Target, loc(_, pillbox)), at_unit(Attempt, Target), known(Target), bears_on(Attempt, (Unit, Number)),
    weapon(Unit, Number, _), fire_range(Attempt, Unit, Range), Range > 16.

overrides(halves, "Q&A on A9.4 (pillbox)", "A9.4").
