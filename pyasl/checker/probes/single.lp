topic__stands(Clause, Subject, Value) :- topic_says(Clause, Subject, Value), not topic_beats(_, Clause, Subject).

_event(applies(Clause)) :- topic_says(Clause, _, _).
_event(prevails(Clause)) :- topic__stands(Clause, _, _).
_event(beats(topic, Winner, Loser)) :- topic_beats(Winner, Loser, Subject), topic__stands(Winner, Subject, _).
_event(conflict(topic, Clause, Other)) :-
    topic__stands(Clause, Subject, One), topic__stands(Other, Subject, Two), One != Two, Clause <= Other,
    _matters(topic, Subject).
