% A topic with one value for each subject. Stamped out with the topic's name for "topic".

topic_beats(Winner, Loser, Subject) :-
    outranks(topic, Winner, Loser), topic_says(Winner, Subject, Value), topic_says(Loser, Subject, Other), Value != Other.
topic_beats(Winner, Loser, Subject) :-
    topic_overrides(Winner, Loser, Subject),
    topic_says(Winner, Subject, Value), topic_says(Loser, Subject, Other), Value != Other.

topic(Subject, Value) :- topic_says(Clause, Subject, Value), not topic_beats(_, Clause, Subject).
% The same again, so that a proof holds what was overridden.
topic(Subject, Value) :-
    topic_beats(Clause, _, Subject), topic_says(Clause, Subject, Value), not topic_beats(_, Clause, Subject).

conflict(topic, Subject, Value, Other) :- topic(Subject, Value), topic(Subject, Other), Value < Other.
gap(topic, Subject, topic) :- topic_asked(Subject), not topic(Subject, _).
