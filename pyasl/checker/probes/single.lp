_stands(topic, Clause, Subject, Value) :- topic_says(Clause, Subject, Value), not topic_beats(_, Clause, Subject).

_event(applies(Clause)) :- topic_says(Clause, _, _).
_event(prevails(Clause)) :- _stands(topic, Clause, _, _).
_event(beats(topic, Winner, Loser)) :- topic_beats(Winner, Loser, Subject), _stands(topic, Winner, Subject, _).
_event(conflict(topic, Clause, Other)) :-
    _stands(topic, Clause, Subject, One), _stands(topic, Other, Subject, Two), One != Two, Clause <= Other,
    _matters(topic, Subject).
