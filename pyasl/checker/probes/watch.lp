% What is watched for in one stated situation, stamped out for each topic that has a statement there. KEY stands for
% the key of a keyed topic, and for nothing in a single one. A subject that is tied to no part of the question is let be.

#show _event(beats, topic, Winner, Loser) : topic_beats(Winner, Loser, _ KEY).
#show _event(conflict, topic, Clause, Other) :
    conflict(topic, Subject, One, Two), topic_says(Clause, Subject KEY, One), topic_says(Other, Subject KEY, Two),
    not topic_beats(_, Clause, Subject KEY), not topic_beats(_, Other, Subject KEY),
    #sum { -1 : affects(topic, Subject, none); 1, Part : affects(topic, Subject, Part), Part != none } >= 0.
