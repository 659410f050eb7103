% A9.72, A9.73: repairing a support weapon, and destroying one.

clause("A9.72", "In any Rally Phase a Good Order unit can try to repair as many weapons as it could fire. A dr within the Repair Number does it, and a 6 removes the weapon.").

ruled_verb(repair; destroy).
offered(repair; destroy).
timing(repair, rally, either, any).
rally_phase_action(repair).
timing(destroy, prep_fire, attacker, any).
timing(destroy, defensive_fire, defender, any).
lawful_asked(Act) :- act(Act, (repair; destroy)).
word(mended; lost; unchanged; tried).

tinkering(Unit, Verb) :- may_asked((Unit, Verb)), Verb = (repair; destroy).
verb_clause(repair, "A9.72"; destroy, "A9.73").

%! {Unit} is marked "{State}", so it cannot {Verb} a weapon.
may_says(Clause, (Unit, Verb), State, barred) :-
    tinkering(Unit, Verb), verb_clause(Verb, Clause), state(Unit, State), State = (broken; berserk; melee; prisoner).
%! There is no rule here for the Gun or the vehicle's weapons of {Unit}.
not_covered((Unit, Verb), "C2.28") :- tinkering(Unit, Verb), not personnel(Unit), not own_repair(Unit, Verb).
doubt(Act) :- act(Act, Verb), doer(Act, Unit), tinkering(Unit, Verb), doubt((Unit, Verb)).

% in_question(Act, Unit, Number, Kind): the first weapon that will do, of the kind named.
suits(Unit, repair, Number) :-
    tinkering(Unit, repair), out_of_order(Unit, Number), not detail(Unit, tried(Number), yes).
suits(Unit, destroy, Number) :-
    tinkering(Unit, destroy), weapon(Unit, Number, _), not arm_marker(Unit, Number, prep),
    not arm_marker(Unit, Number, final),
    not arm_marker(Unit, Number, first), not forgone(Unit, Number).
fits(Act, Unit, Number, Kind) :-
    act(Act, Verb), doer(Act, Unit), suits(Unit, Verb, Number), weapon(Unit, Number, Kind),
    Kind = Named : given(Act, using, _, Named).
in_question(Act, Unit, Number, Kind) :- fits(Act, Unit, Number, Kind), Number <= Other : fits(Act, Unit, Other, _).

%! {Unit} has no malfunctioned weapon that it has yet to try in this phase.
may_says("A9.72", (Unit, repair), weapon, barred) :-
    tinkering(Unit, repair), personnel(Unit), not suits(Unit, repair, _).
%! {Unit} has tried as many repairs as it has weapons that it could fire.
may_says("A9.72", (Unit, repair), hands, barred) :-
    tinkering(Unit, repair), hands(Unit, Hands), #count { Number : detail(Unit, tried(Number), yes) } >= Hands.
%! {Unit} has no {Named} that it can {Verb}.
lawful_says(Clause, Act, weapon, barred) :-
    act(Act, Verb), verb_clause(Verb, Clause), doer(Act, Unit), suits(Unit, Verb, _), given(Act, using, _, Named),
    not fits(Act, _, _, _).

mending(Act, Unit, Number, Kind) :- act(Act, repair), in_question(Act, Unit, Number, Kind).
repair_number(Act, Need) :- mending(Act, Unit, Number, _), rated(Unit, weapon(Number, repair), Need), Need != none.
%! The Repair Number of the {Kind} of {Unit} is not known: state it, as in "with lmg repair 1".
not_covered(Act, "A9.72") :- mending(Act, Unit, _, Kind), not repair_number(Act, _).
%! A captured weapon cannot be repaired. Say which of those of {Unit} are, as in "with lmg made by russian".
not_covered(Act, "A21") :- mending(Act, Unit, _, _), state(Unit, captured).

%! A9.72: The {Kind} of {Unit} has a Repair Number of {Need}.
field(Act, need, Need) :- repair_number(Act, Need), mending(Act, Unit, _, Kind).
field(Act, odds, chance(success)) :- repair_number(Act, _).
%! say: LEGAL: {Unit} repairs its {Kind} on a dr of {Need} or less, a chance of <odds>. A 6 removes it.
verdict(Act) :- repair_number(Act, Need), mending(Act, Unit, _, Kind).

opens(Act, repair) :- repair_number(Act, _).
calls(Act, repair, repair, one) :- repair_number(Act, _).
leads(Act, repair, die(Face), mended) :- repair_number(Act, Need), Face = 1..5, Face <= Need.
leads(Act, repair, die(Face), unchanged) :- repair_number(Act, Need), Face = 1..5, Face > Need.
leads(Act, repair, die(6), lost) :- repair_number(Act, _).
marks(Act, mended, success) :- repair_number(Act, _).
%! say: the repair
called(repair) :- doing(repair).

%! The {Kind} of {Unit} is repaired.
next_says("A9.72", detail(Unit, weapon(Number, jammed)), no) :- mending(Act, Unit, Number, Kind), reached(Act, mended).
%! The {Kind} of {Unit} is beyond repair, and is removed.
next_says("A9.72", weapon(Unit, Number), none) :- mending(Act, Unit, Number, Kind), reached(Act, lost).
%! say: The {Kind} of {Unit} is removed.
news((3, Unit)) :- mending(Act, Unit, _, Kind), reached(Act, lost).
outcome(success, yes) :- mending(Act, _, _, _), reached(Act, mended).
outcome(success, no) :- doing(repair), mending(Act, _, _, _), not reached(Act, mended).

% A unit that was stated to be malfunctioned keeps that on each of its other weapons.
next_says(map, state(Unit, malfunctioned), none) :-
    mending(Act, Unit, _, _), reached(Act, (mended; lost)), state(Unit, malfunctioned).
next_says(map, detail(Unit, weapon(Other, jammed)), yes) :-
    mending(Act, Unit, Number, _), reached(Act, (mended; lost)), state(Unit, malfunctioned), weapon(Unit, Other, _),
    Other != Number.

next_says(map, detail(Unit, tried(Number)), yes) :- doing(repair), playing, mending(_, Unit, Number, _).
next_says(map, detail(Unit, tried(Number)), none) :- ending(rally), detail(Unit, tried(Number), _).
quiet_detail(tried(Number)) :- detail(_, tried(Number), _).

clause("A9.73", "In its Prep or Defensive Fire Phase a unit can destroy a weapon that it could still fire, which counts as using it.").

%! {Unit} has no weapon that it could still fire.
may_says("A9.73", (Unit, destroy), weapon, barred) :-
    tinkering(Unit, destroy), personnel(Unit), not suits(Unit, destroy, _), not in_doubt(Unit).
%! {Unit} is TI, so it cannot destroy a weapon.
may_says("A4.8", (Unit, destroy), ti, barred) :- tinkering(Unit, destroy), state(Unit, ti).
in_doubt(Unit) :-
    tinkering(Unit, destroy), weapon(Unit, Number, _), arm_marker(Unit, Number, first), not suits(Unit, destroy, _).
%! There is no rule here for destroying a weapon of {Unit} that has First Fired.
not_covered((Unit, destroy), "A8.4") :- in_doubt(Unit).

%! The {Kind} of {Unit} could still be fired, so it can be destroyed instead.
lawful_says("A9.73", Act, weapon, allowed) :- act(Act, destroy), in_question(Act, Unit, _, Kind).
%! say: LEGAL: {Unit} can destroy its {Kind}.
verdict(Act) :- act(Act, destroy), in_question(Act, Unit, _, Kind).
%! {Unit} destroys its {Kind}.
next_says("A9.73", weapon(Unit, Number), none) :- doing(destroy), in_question(_, Unit, Number, Kind).
uses_up(Unit, Number) :- doing(destroy), playing, in_question(_, Unit, Number, _).
