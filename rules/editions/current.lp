% The current edition, as an overlay on the classic text. revised(Subject) holds in both editions wherever the two
% might differ, so that the question is asked again in the other.

clause("B29.5 (current)", "In the current edition it takes a Final KIA to remove a roadblock, and a Thrown DC cannot.").

revised(Attempt) :- on_roadblock(Attempt, _, _), attempt(Attempt, throw).

%! In the current edition a DC can only be Placed or Set against a roadblock.
permit_says("B29.5 (current)", Attempt, way, barred) :-
    edition(current), on_roadblock(Attempt, _, _), attempt(Attempt, throw).

%! In the current edition it takes a Final KIA.
counts_says("B29.5 (current)", Attempt, final) :- edition(current), counts_asked(Attempt).

overrides(permit, "B29.5 (current)", "B29.5").
