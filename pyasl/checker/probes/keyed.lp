_stands(topic, Clause, Subject, Key, Value) :-
    topic_says(Clause, Subject, Key, Value), not topic_beats(_, Clause, Subject, Key).

_event(applies(Clause)) :- topic_says(Clause, _, _, _).
_event(prevails(Clause)) :- _stands(topic, Clause, _, _, _).
_event(beats(topic, Winner, Loser)) :-
    topic_beats(Winner, Loser, Subject, Key), _stands(topic, Winner, Subject, Key, _).
_event(conflict(topic, Clause, Other)) :-
    _stands(topic, Clause, Subject, Key, One), _stands(topic, Other, Subject, Key, Two), One != Two, Clause <= Other,
    not topic_barred(Subject), _matters(topic, Subject).
