% What every topic shares: rank, doubt and unstated facts.

% Overrides are transitive.
outranks(Topic, Winner, Loser) :- overrides(Topic, Winner, Loser).
outranks(Topic, Winner, Loser) :- overrides(Topic, Winner, Middle), outranks(Topic, Middle, Loser).

% A conflict or a gap puts the whole question in doubt, unless affects/3 ties its subject to a part of it.
unsettled(Topic, Subject) :- conflict(Topic, Subject, _, _).
unsettled(Topic, Subject) :- gap(Topic, Subject, _).

doubt(Part) :- unsettled(Topic, Subject), affects(Topic, Subject, Part).
doubt(all) :- unsettled(Topic, Subject), not affects(Topic, Subject, _).
doubt(Part) :- not_covered(Part, _).

% Each option of an unstated fact is tried in a world of its own.
1 { chosen(Fact, Option) : unknown(Fact, Option) } 1 :- unknown(Fact, _).
supposing(Fact, Option) :- chosen(Fact, Option), unknown(Fact, Option).
:- impossible.
