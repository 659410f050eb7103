% The highest part counts. A part that is not a number, such as "none", is not on offer.

topic_offers(Subject, Value) :- topic_part(Subject, _, Value), Value = Value + 0.
topic_bettered(Subject, Value) :- topic_offers(Subject, Value), topic_offers(Subject, Other), Value < Other.
topic(Subject, Value) :- topic_offers(Subject, Value), not topic_bettered(Subject, Value).

gap(topic, Subject, topic) :- topic_asked(Subject), not topic(Subject, _).
