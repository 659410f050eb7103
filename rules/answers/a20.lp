% The publisher's answers on prisoners.

clause("Q&A on A20.21 (melee)", "A broken unit in Melee does not surrender in the Rout Phase.").

%! Q&A on A20.21 (melee): {Unit} is in Melee, so it does not surrender.
field(Act, fate, word(none)) :-
    state(Unit, melee), state(Unit, broken), act(Act, rout), router(Unit), personnel(Unit), not given(Act, to, _, _).

clause("Q&A on A20.21 (whole path)", "Interdiction anywhere on the path of this rout counts toward a surrender, and not only in its first hex.").

%! Q&A on A20.21 (whole path): The whole path of this rout counts, and not only its first hex.
rout_fate(Unit, surrenders) :- rout_fate(Unit, surrenders), not state(Unit, disrupted), not state(Unit, encircled).

clause("Q&A on A20.22 (no quarter)", "A side that gives No Quarter can still try to capture in Close Combat.").

%! The {Nation:title} side gives No Quarter, but can still capture in Close Combat.
lawful_says("Q&A on A20.22 (no quarter)", Act, no_quarter, allowed) :-
    now(no_quarter(Nation), _), act(Act, cc), cc_capturing, cc_attacker(Unit), nation(Unit, Nation).

clause("Q&A on A20.5 (close combat)", "Prisoners can be attacked or captured in Close Combat only if they attack their Guard or are in Melee.").

%! {Unit} is a prisoner, and is attacked in Close Combat only if it fights its Guard.
lawful_says("Q&A on A20.5 (close combat)", Act, prisoner, barred) :- passive_prisoner(Unit), act(Act, cc).

clause("Q&A on A20.5 (inherent weapons)", "An unarmed unit has no inherent support weapon until it is rearmed.").

empty_handed(Attempt, Unit) :- state(Unit, unarmed), first_hand(Attempt, Unit), personnel(Unit).
handles(unarmed, firing) :- empty_handed(_, _).
%! {Unit} is unarmed, so it has no inherent support weapon.
permit_says("Q&A on A20.5 (inherent weapons)", Attempt, unarmed, barred) :- empty_handed(Attempt, Unit).

clause("Q&A on A20.5 (crew)", "A captured crew that goes free is an unarmed half-squad. It is worth 1 VP, and its captor keeps the other.").

%! Q&A on A20.5 (crew): {Unit} has been a prisoner, and is now only a half-squad.
freed_crew(Unit) :- state(Unit, unarmed), unit(Unit, crew), not state(Unit, prisoner).
%! {Unit} counts as a half-squad: 1 VP.
vp_worth_says("Q&A on A20.5 (crew)", Unit, basic, 1) :- freed_crew(Unit), vp_worth_asked(Unit).
overrides(vp_worth, "Q&A on A20.5 (crew)", "A26.211").

clause("Q&A on A20.551 (abandoned)", "A captured SMC who is abandoned is armed again, like one who escapes.").

%! Q&A on A20.551 (abandoned): {Unit} is a SMC, so once abandoned he is armed.
cites(Unit) :- doing(abandon_prisoners), set_free(Unit), smc(Unit).
