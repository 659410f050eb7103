% Each part is "barred" or "allowed". One undisputed ban decides, and every ban is in its proof.

topic_barred(Subject) :- topic_part(Subject, Key, barred), not topic_part(Subject, Key, allowed).
topic(Subject, barred) :- topic_barred(Subject).
topic(Subject, allowed) :- topic_asked(Subject), not topic_barred(Subject).
% The same again, so that a proof holds the permissions.
topic(Subject, allowed) :- topic_part(Subject, _, allowed), topic_asked(Subject), not topic_barred(Subject).
