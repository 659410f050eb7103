% C7.4 to C7.42: Shock and the Unconfirmed Kill. The acts are shock(Unit), jolt(Unit) and recuperate(Unit).

handles((shocked; unconfirmed_kill), any).
word(jolt; recuperate; no_survivors).

clause("C7.4", "A hit that does not pierce an AFV can still Shock it.").
clause("C7.42", "A Shocked AFV halts, buttons up and can do nothing. At the end of the next Rally Phase it recovers on a dr of 1 or 2, or becomes an Unconfirmed Kill. A Rally Phase later it recovers on 1 to 3, or is a wreck with no survivors.").

% A possible Shock (C7.41). The crew's morale and DRM are d05_crews.lp's.

jolted(Unit) :- doing(jolt, Unit), afv(Unit), not state(Unit, abandoned).
tested(Unit) :- jolted(Unit).
rolls(jolt(Unit), two) :- jolted(Unit).
dispensable(jolt(Unit)) :- jolted(Unit), may_skip.
sniper_roll(jolt(Unit), Unit) :- jolted(Unit).
%! say: the Task Check of the crew of {Unit}, against Shock
called(jolt(Unit)) :- jolted(Unit).
%! No DR is given for the Task Check that the crew of {Unit} must pass not to be Shocked, so it is not made.
left_out(all, "C7.41") :- jolted(Unit), unrolled(jolt(Unit)).
%! {Unit} is abandoned, and the rules do not say who takes its Task Check against Shock, so none is made.
left_out(all, "C7.41") :- doing(jolt, Unit), state(Unit, abandoned).

steels(Unit, Total, Drm, Morale) :- jolted(Unit), rolled(jolt(Unit), Total), leader_help(Unit, Drm), morale_level(Unit, Morale).
%! C7.41: The crew of {Unit} rolls {Total} on its Task Check{Drm:at}, and is not Shocked.
news((0, Unit)) :- steels(Unit, Total, Drm, Morale), Total + Drm <= Morale.
%! C7.41: The crew of {Unit} rolls {Total} on its Task Check{Drm:at}, and fails.
due(1, shock(Unit)) :- steels(Unit, Total, Drm, Morale), Total + Drm > Morale.

% Shock.

%! C7.4: [restates] The hit does not pierce {Unit}, but Shocks it.
reeling(Unit) :- doing(shock, Unit), vehicle(Unit).
%! {Unit} is Shocked: it halts and buttons up, and can do nothing until it recovers.
next_says("C7.42", state(Unit, shocked), yes) :- reeling(Unit).
%! say: {Unit} is Shocked.
news((0, Unit)) :- reeling(Unit).
%! {Unit} was an Unconfirmed Kill, and goes back to being newly Shocked.
next_says("C7.42", state(Unit, unconfirmed_kill), none) :- reeling(Unit), state(Unit, unconfirmed_kill).
next_says(map, Key, Value) :-
    reeling(Unit), (Key, Value) = (state(Unit, (ce; moving)), none; detail(Unit, backing), none; during(halted(Unit)), yes).
next_says(map, state(Unit, bu), yes) :- reeling(Unit), open_top(Unit), not carrier(Unit).
% It is a moving target for the rest of the Player Turn.
next_says(map, state(Unit, moved), yes) :- reeling(Unit), state(Unit, moving), playing.

state(Unit, shocked) :- state(Unit, unconfirmed_kill).

%! {Unit} is Shocked, so it can do nothing.
may_says("C7.42", (Unit, Verb), shocked, barred) :- state(Unit, shocked), vehicle(Unit), may_asked((Unit, Verb)).
%! {Unit} is a Passenger of {Vehicle}, which is Shocked, so it can do nothing.
may_says("C7.42", (Unit, Verb), shocked, barred) :- state(Vehicle, shocked), aboard(Unit, Vehicle), may_asked((Unit, Verb)).

% Recuperation. `do recuperate` makes the roll by itself, for a situation with no phase.

due((20, Unit), recuperate(Unit)) :- ending(rally), state(Unit, shocked), vehicle(Unit).

ruled_verb(recuperate).
lawful_asked(Act) :- act(Act, recuperate).
%! {Unit} is not Shocked.
lawful_says("C7.42", Act, shocked, barred) :- act(Act, recuperate), doer(Act, Unit), not state(Unit, shocked).
%! In a game this roll is made as the Rally Phase ends: give it with "do next phase".
lawful_says("C7.42", Act, phase, barred) :- act(Act, recuperate), playing.
due(1, recuperate(Unit)) :- doing(recuperate), doer(_, Unit).

% recovers_on(Unit, Highest)
ailing(Unit) :- act(Act, recuperate), doer(Act, Unit), state(Unit, shocked).
ailing(Unit) :- doing(recuperate, Unit), state(Unit, shocked).
%! C7.42: {Unit} is Shocked, and recovers on a dr of 1 or 2.
recovers_on(Unit, 2) :- ailing(Unit), not state(Unit, unconfirmed_kill).
%! C7.42: {Unit} is an Unconfirmed Kill, and recovers on a dr of 3 or less.
recovers_on(Unit, 3) :- ailing(Unit), state(Unit, unconfirmed_kill).

weighing_up(Act, Need) :- act(Act, recuperate), recovers_on(_, Need).
field(Act, need, Need; Act, odds, chance(success)) :- weighing_up(Act, Need).
opens(Act, recuperate) :- weighing_up(Act, _), not underway.
calls(Act, recuperate, recuperate, one) :- opens(Act, recuperate).
leads(Act, recuperate, die(Face), passed) :- weighing_up(Act, Need), Face = 1..6, Face <= Need.
leads(Act, recuperate, die(Face), failed) :- weighing_up(Act, Need), Face = 1..6, Face > Need.
marks(Act, passed, success) :- weighing_up(Act, _).
%! say: LEGAL: {Unit} recovers on a dr of {Need} or less, a chance of <odds>.
verdict(Act) :- act(Act, recuperate), recovers_on(Unit, Need).

rolls(recuperate(Unit), one) :- doing(recuperate, Unit), ailing(Unit).
%! say: the recuperation of {Unit}
called(recuperate(Unit)) :- doing(recuperate, Unit).

comes_round(Unit, Face) :- doing(recuperate, Unit), rolled(recuperate(Unit), Face), recovers_on(Unit, Need), Face <= Need.
sinks(Unit, Face, Need) :- doing(recuperate, Unit), rolled(recuperate(Unit), Face), recovers_on(Unit, Need), Face > Need.
next_says(map, state(Unit, (shocked; unconfirmed_kill)), none) :- comes_round(Unit, _).
%! C7.42: {Unit} rolls {Face}, and recovers from its Shock.
news((0, Unit)) :- comes_round(Unit, Face).
next_says(map, state(Unit, unconfirmed_kill), yes) :- sinks(Unit, _, 2).
%! C7.42: {Unit} rolls {Face}, and is an Unconfirmed Kill.
news((0, Unit)) :- sinks(Unit, Face, 2).
%! C7.42: {Unit} rolls {Face}, and is a wreck.
due(1, wreck(Unit, no_survivors)) :- sinks(Unit, Face, 3).
due(1, wreck(Unit, no_survivors)) :- sinks(Unit, _, 3), passengers_lost(Unit).
outcome(success, yes) :- comes_round(_, _), declared(recuperate).
outcome(success, no) :- sinks(_, _, _), declared(recuperate).
%! say: RECOVERED: {Unit} can act again.
headline(recuperate) :- comes_round(Unit, _), declared(recuperate).
%! say: NOT RECOVERED: {Unit} fails its roll.
headline(recuperate) :- sinks(Unit, _, _), declared(recuperate).
