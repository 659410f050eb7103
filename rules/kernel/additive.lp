% The parts add up. A part that is not a number, such as "none", adds nothing.

topic(Subject, Total) :- topic_asked(Subject), Total = #sum { Value, Key : topic_part(Subject, Key, Value) }.
