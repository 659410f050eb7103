% ask options: the verbs that a unit may use now, and the clause against each of the rest.
%
% A verb is listed as open only if offered(Verb): its file says all that bars it, on the topic `may`.

ruled_verb(options).
word(actions; refused; not_covered; action; units).

choosing(Act, Unit) :- act(Act, options), doer(Act, Unit).
survey(everyone) :- act(Act, options), given(Act, side, _, _).
choosing(Act, Unit) :- act(Act, options), given(Act, side, _, Nation), camp(Unit, Camp), camp_of(Nation, Camp).
camp_of(Nation, axis) :- given(_, side, _, Nation), axis_nation(Nation).
camp_of(Nation, allies) :- given(_, side, _, Nation), not axis_nation(Nation).
survey(Unit) :- choosing(_, Unit).

may_asked((Unit, Verb)) :- choosing(_, Unit), timing(Verb, _, _, _).

% With one unit its lists are the answer's own fields. With more, each has its own under `units`.
several(Act) :- act(Act, options), given(Act, (side; unit), Position, _), Position > 1.
several(Act) :- act(Act, options), given(Act, side, _, _).
slot(Act, Unit, Name, Name) :- choosing(Act, Unit), not several(Act), Name = (actions; refused; not_covered).
slot(Act, Unit, Name, of(Unit, Name)) :- choosing(Act, Unit), several(Act), Name = (actions; refused; not_covered).
field(Act, Field, list) :- slot(Act, _, _, Field).

open_to(Unit, Verb) :- may((Unit, Verb), allowed), offered(Verb), not doubt((Unit, Verb)).
open_to(Unit, Verb) :- declarable(Unit, Verb), open_to(Unit, move).
listed(Act, Field, 0, Verb) :- slot(Act, Unit, actions, Field), open_to(Unit, Verb).
tabled(Act, Field, action, Verb) :- slot(Act, Unit, refused, Field), may((Unit, Verb), barred).
listed(Act, Field, 0, Verb) :- slot(Act, Unit, not_covered, Field), may((Unit, Verb), allowed), not open_to(Unit, Verb).

%! say: OPTIONS of {Unit}: <actions>.
verdict(Act) :- choosing(Act, Unit), not several(Act).
%! say: OPTIONS: name a unit or a side, as in "ask options A" or "ask options german".
verdict(Act) :- act(Act, options), not doer(Act, _), not several(Act).
%! say: OPTIONS: what each unit may do now.
verdict(Act) :- several(Act).
