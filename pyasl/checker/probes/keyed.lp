topic__stands(Clause, Subject, Key, Value) :-
    topic_says(Clause, Subject, Key, Value), not topic_beats(_, Clause, Subject, Key).

_event(applies(Clause)) :- topic_says(Clause, _, _, _).
_event(prevails(Clause)) :- topic__stands(Clause, _, _, _).
_event(beats(topic, Winner, Loser)) :-
    topic_beats(Winner, Loser, Subject, Key), topic__stands(Winner, Subject, Key, _).
_event(conflict(topic, Clause, Other)) :-
    topic__stands(Clause, Subject, Key, One), topic__stands(Other, Subject, Key, Two), One != Two, Clause <= Other,
    not topic_barred(Subject), _matters(topic, Subject).
