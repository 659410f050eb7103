% What additive, best-of and prohibitive topics share: one value for each key of a subject.

topic_beats(Winner, Loser, Subject, Key) :-
    outranks(topic, Winner, Loser),
    topic_says(Winner, Subject, Key, Value), topic_says(Loser, Subject, Key, Other), Value != Other.
topic_beats(Winner, Loser, Subject, Key) :-
    topic_overrides(Winner, Loser, Subject),
    topic_says(Winner, Subject, Key, Value), topic_says(Loser, Subject, Key, Other), Value != Other.

topic_part(Subject, Key, Value) :- topic_says(Clause, Subject, Key, Value), not topic_beats(_, Clause, Subject, Key).
% The same again, so that a proof holds what was overridden.
topic_part(Subject, Key, Value) :-
    topic_beats(Clause, _, Subject, Key), topic_says(Clause, Subject, Key, Value),
    not topic_beats(_, Clause, Subject, Key).

conflict(topic, Subject, Value, Other) :-
    topic_part(Subject, Key, Value), topic_part(Subject, Key, Other), Value < Other, not topic_barred(Subject).
gap(topic, Subject, Key) :- topic_needs(Subject, Key), not topic_part(Subject, Key, _), not topic_barred(Subject).
