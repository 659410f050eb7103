% The kernel's sum, restated. The grounder would try every subset of the values that a part might have, where this
% takes one value for each key, in the order of the keys. A key that is in conflict counts once.

topic__addend(Subject, Key, Value) :-
    topic_asked(Subject), topic_part(Subject, Key, Value), Value = Value + 0, Value != 0,
    not conflict(topic, Subject, _, Value).
topic__key(Subject, Key) :- topic__addend(Subject, Key, _).
topic__later(Subject, Key) :- topic__key(Subject, Key), topic__key(Subject, Other), Other < Key.
topic__earlier(Subject, Key) :- topic__key(Subject, Key), topic__key(Subject, Other), Key < Other.
topic__apart(Subject, Key, Last) :-
    topic__key(Subject, Key), topic__key(Subject, Other), topic__key(Subject, Last), Key < Other, Other < Last.

topic__so_far(Subject, Key, Value) :- topic__addend(Subject, Key, Value), not topic__later(Subject, Key).
topic__so_far(Subject, Next, Sum + Value) :-
    topic__so_far(Subject, Key, Sum), topic__addend(Subject, Next, Value), Key < Next, not topic__apart(Subject, Key, Next).

topic(Subject, Total) :- topic__so_far(Subject, Key, Total), not topic__earlier(Subject, Key).
topic(Subject, 0) :- topic_asked(Subject), not topic__key(Subject, _).

% A sum has one value. Saying so spares the solver from proving it.
:- topic_asked(Subject), 2 { topic(Subject, _) }.
