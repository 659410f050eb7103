% A sum has one value. Saying so spares the solver from proving it.
:- topic_asked(Subject), 2 { topic(Subject, _) }.
