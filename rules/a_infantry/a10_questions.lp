% ask and do, for mc and tc: a check that the player calls for. The MC is taken as if the IFT had called for it.

ruled_verb(mc; tc).
job(morale) :- act(_, (mc; tc; rally; keep_dm)).

candidate(Act, Unit) :- act(Act, (mc; tc)), doer(Act, Unit), personnel(Unit).
candidate(Act, Unit) :- act(Act, (mc; tc)), doer(Act, Unit), inherent_crew(Unit).
tested(Unit) :- candidate(_, Unit).

%! It is the crew of {Unit} that checks. State it as a unit of its own.
not_covered(all, "a statement of its crew") :- act(Act, (mc; tc)), doer(Act, Unit), manned_weapon(Unit), not mans(_, Unit).
%! The morale of {Unit} is not known. State its figures, or for its broken side "broken morale 6" or the like.
not_covered(all, "a statement of its morale") :- job(morale), doer(_, Unit), not not presumed_morale(Unit, _).

own_number(Act, Sum) :- act(Act, (mc; tc)), Sum = #sum { Number, Position : given(Act, number, Position, Number) }.
% An Original 12 never passes a Morale Check.
highest(Act, 11) :- act(Act, mc).
highest(Act, 12) :- act(Act, tc).

% terms(Act, Unit, Morale, Drm, Need): Need is under 2 if no roll will do.
terms(Act, Unit, Morale, Drm, (Morale - Drm + Most - |Morale - Drm - Most|) / 2) :-
    candidate(Act, Unit), morale_level(Unit, Morale), own_number(Act, Number), leader_help(Unit, Help),
    Drm = Number + Help, highest(Act, Most).

in_company(Act) :- candidate(Act, Unit), candidate(Act, Other), Unit < Other.
field_of(Act, Unit, Name, Name) :- candidate(Act, Unit), not in_company(Act), Name = (morale; drm; need).
field_of(Act, Unit, Name, of(Unit, Name)) :- candidate(Act, Unit), in_company(Act), Name = (morale; drm; need).

field(Act, Field, Morale) :- field_of(Act, Unit, morale, Field), terms(Act, Unit, Morale, _, _).
field(Act, Field, Drm) :- field_of(Act, Unit, drm, Field), terms(Act, Unit, _, Drm, _).
%! A10.1: [decides] {Unit} has a morale of {Morale} and a DRM of {Drm:+}, so it passes on an Original {Need} or less.
field(Act, Field, Need) :- field_of(Act, Unit, need, Field), terms(Act, Unit, Morale, Drm, Need), Need >= 2.
%! A10.1: [decides] {Unit} has a morale of {Morale} and a DRM of {Drm:+}, so no DR passes.
field(Act, Field, none) :- field_of(Act, Unit, need, Field), terms(Act, Unit, Morale, Drm, Need), Need < 2.
%! A10.31: An Original 12 fails a Morale Check, whatever the DRM.
field(Act, Field, 11) :- act(Act, mc), field_of(Act, Unit, need, Field), terms(Act, Unit, Morale, Drm, _), Morale - Drm > 11.

% rolls_under(Act, Need): the answer's odds are those of one DR.
rolls_under(Act, Need) :- terms(Act, _, _, _, Need), not in_company(Act).
field(Act, odds, chance(success)) :- not not rolls_under(Act, _), act(Act, _).
opens(Act, dice) :- rolls_under(Act, _), not underway.
calls(Act, dice, dice, two) :- opens(Act, dice).
leads(Act, dice, dr(Total, Doubles), passed) :- opens(Act, dice), rolls_under(Act, Need), roll(dr(Total, Doubles)), Total <= Need.
leads(Act, dice, dr(Total, Doubles), failed) :- opens(Act, dice), rolls_under(Act, Need), roll(dr(Total, Doubles)), Total > Need.
marks(Act, passed, success) :- opens(Act, dice).
word(dice; odds).

%! say: {Unit} passes its {Verb:upper} on an Original DR of {Need} or less: <odds>.
verdict(Act) :- act(Act, Verb), terms(Act, Unit, _, _, Need), Need >= 2, not in_company(Act).
%! say: {Unit} passes its {Verb:upper} on an Original DR of {Need} or less.
verdict(Act) :- act(Act, Verb), terms(Act, Unit, _, _, Need), Need >= 2, in_company(Act).
%! say: {Unit} cannot pass its {Verb:upper}.
verdict(Act) :- act(Act, Verb), terms(Act, Unit, _, _, Need), Need < 2.
%! assume: {Leader} checks first, and is taken to pass without being pinned.
verdict(Act) :- in_company(Act), candidate(Act, Leader), candidate(Act, Unit), helped_by(Unit, Leader, _), not underway.

% do

endangered(Unit) :- doing(mc), doer(_, Unit).
due((1, Rank), check(Unit, mc(Number))) :- doing(mc), candidate(Act, Unit), own_number(Act, Number), turn_to_check(Unit, Rank).
due((1, Rank), task_check(Unit, Number)) :- doing(tc), candidate(Act, Unit), own_number(Act, Number), turn_to_check(Unit, Rank).

tested(Unit) :- doing(task_check, Unit, _).
rolls(task(Unit), two) :- doing(task_check, Unit, _).
%! say: the Task Check of {Unit}
called(task(Unit)) :- doing(task_check, Unit, _).
sniper_roll(task(Unit), Unit) :- doing(task_check, Unit, _).

task_score(Unit, Total, Number + Help, Morale) :-
    doing(task_check, Unit, Number), rolled(task(Unit), Total), leader_help(Unit, Help), morale_level(Unit, Morale).
%! A10.1: {Unit} rolls {Total} against morale {Morale} on its Task Check{Drm:at}, and passes.
news((1, Unit)) :- task_score(Unit, Total, Drm, Morale), Total + Drm <= Morale.
%! A10.1: {Unit} rolls {Total} against morale {Morale} on its Task Check{Drm:at}, and fails.
balks(Unit) :- task_score(Unit, Total, Drm, Morale), Total + Drm > Morale.
news((1, Unit)) :- balks(Unit).
next_says(map, during(failure), yes) :- balks(_).
outcome(success, no) :- balks(_).
outcome(success, yes) :- task_score(_, _, _, _), not balks(_), not now(during(failure), yes).

next_says(map, balked(Unit), yes) :- balks(Unit), playing.
next_says(map, balked(Unit), none) :- ending(_), now(balked(Unit), _).
%! {Unit} has failed a Task Check, so it can try nothing else in this phase.
may_says("A10.1", (Unit, Verb), task, barred) :- now(balked(Unit), yes), may_asked((Unit, Verb)), Verb != cc, Verb != rout.
word(task).
