_event(permits(topic, Clause)) :- topic_says(Clause, _, _, allowed).
_event(opens(topic, Clause)) :- topic__stands(Clause, Subject, _, allowed), not topic_barred(Subject).
