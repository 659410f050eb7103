% What the search watches for, as _event/1. The other files here are stamped out for each topic, as the kernel's are.
%
%   conflict(Topic, Clause, Other)    gap(Topic, Key)               limit(Rule): a declared `not_covered`
%   applies(Clause)                   prevails(Clause)              beats(Topic, Winner, Loser)
%   permits(Topic, Clause)            opens(Topic, Clause): the permission is not undone by some other ban

% Only situations that the referee accepts count.
_placed(Unit) :- at(Unit, _), not stand_in(Unit).
_placed(Counter) :- counter(Counter, Kind, _), Kind != marker.
placement_asked(Piece) :- _placed(Piece).
:- placement_barred(Piece), not setup_asked(Piece).
:- no_location(_), not setup_asked(_).

% An unsettled subject matters unless the rules tie it to no part of the question.
_matters(Topic, Subject) :- affects(Topic, Subject, Part), Part != none.
_matters(Topic, Subject) :- unsettled(Topic, Subject), not affects(Topic, Subject, _).

% Where the rules declare that they stop, their silence is no gap.
_limited :- not_covered(_, _).
_event(gap(Topic, Name)) :- gap(Topic, Subject, Name), _matters(Topic, Subject), not _limited.
_event(limit(Rule)) :- not_covered(_, Rule).
