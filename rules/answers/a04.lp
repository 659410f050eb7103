% The publisher's answers on Infantry movement.

clause("Q&A on A4.15 (dash)", "A unit that is Dashing cannot make an Infantry OVR.").

%! {Unit} is Dashing, so it cannot OVR.
may_says("Q&A on A4.15 (dash)", (Unit, infantry_overrun), dash, barred) :-
    state(Unit, dashing), may_asked((Unit, infantry_overrun)).
