% The publisher's answers on the nations.

clause("Q&A on A25.221 (two)", "Two Commissars in a Location raise morale no more than one does.").

%! {Commissar} and {Other} together add only 1 to the morale of {Unit}.
nerve_says("Q&A on A25.221 (two)", Unit, commissar, 1) :-
    under_commissar(Unit, Commissar), under_commissar(Unit, Other), Commissar < Other, nerve_asked(Unit).
