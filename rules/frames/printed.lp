% A unit's figures: those that are stated, or else those on its counter. docs/language.md lists the keys.

given(Unit, Key, Value) :- detail(Unit, Key, Value).
given(Unit, class, Class) :- state(Unit, Class), Class = (elite; first_line; second_line; green; conscript).
given(Unit, turret, slow) :- state(Unit, slow_turret), not detail(Unit, turret, _).
given(Unit, turret, none) :- state(Unit, no_turret), not detail(Unit, turret, _).
given(Unit, gunshield, yes) :- state(Unit, gunshield).
given(Unit, Key, Number) :- detail(Unit, Word, Number), spelt(Word, Key), Number > 0.

% A Depletion or usage Number of 0 says that there is none.
stated(Unit, Key) :- detail(Unit, Word, _), spelt(Word, Key).
stated(Unit, supplied(Type)) :- detail(Unit, Word, 0), spelt(Word, ammunition(Type)).
spelt(
    apcr_depletion, ammunition(apcr); apds_depletion, ammunition(apds); heat_depletion, ammunition(heat);
    canister_depletion, ammunition(canister); smoke_depletion, ammunition(smoke); wp_depletion, ammunition(wp);
    ap_depletion, ammunition(ap); he_depletion, ammunition(he);
    smoke_discharger, dispenser(discharger); smoke_mortar, dispenser(mortar); smoke_pot, dispenser(pot);
    nahverteidigungswaffe, dispenser(nahverteidigungswaffe)
).

rated(Unit, Key, Value) :- given(Unit, Key, Value).
stated(Unit, Key) :- given(Unit, Key, _).

rated(Unit, Key, Value) :- printed(Unit, Key, Value), not stated(Unit, Key).

of_weapon(Unit, weapon(Number, Key)) :- usually(Unit, weapon(Number, Key), _).

%! assume: {Unit} is the ordinary counter with its figures, whose {Key} is {Value}. If not, state that.
rated(Unit, Key, Value) :- usually(Unit, Key, Value), not of_weapon(Unit, Key), not stated(Unit, Key).
%! assume: The {Kind} of {Unit} is its nation's usual one, whose {Key} is {Value}. Check the counter.
rated(Unit, weapon(Number, Key), Value) :-
    usually(Unit, weapon(Number, Key), Value), weapon(Unit, Number, Kind), Key != firepower, Key != range,
    not stated(Unit, weapon(Number, Key)).
% A rule that fires a weapon says what it takes the firepower and range to be.
rated(Unit, weapon(Number, Key), Value) :-
    usually(Unit, weapon(Number, Key), Value), Key = (firepower; range), not stated(Unit, weapon(Number, Key)).

% The first and last month that the game could be set in.
period(100 * Year + Month, 100 * Year + Month) :- printed_during(_, _, _, _, _), year(Year), month(Month).
period(100 * Year + 1, 100 * Year + 12) :- printed_during(_, _, _, _, _), year(Year), not month(_).
period(193001, 194512) :- printed_during(_, _, _, _, _), not year(_).

throughout(Unit, Key, Value) :-
    printed_during(Unit, Key, Value, First, Last), period(From, Until), First <= From, Until <= Last.
rated(Unit, Key, Value) :- throughout(Unit, Key, Value), not stated(Unit, Key).

% The figure turns on a year or month that is not stated.
undated(Unit, Key) :-
    printed_during(Unit, Key, _, First, Last), period(From, Until), First <= Until, From <= Last,
    not throughout(Unit, Key, _), not stated(Unit, Key).
rated(Unit, undated(Key), yes) :- undated(Unit, Key).

%! assume: The date is too early for {Unit} to have Assault Fire. State the month and year if it is not.
rated(Unit, assault_fire, no) :- undated(Unit, assault_fire).

% What a vehicle or Gun has when it is described, and not named.
plain_armor(Unit, Factors) :-
    detail(Unit, armor, Factors), not stated(Unit, turret_armor), not printed(Unit, turret_armor, _).
%! assume: The turret of {Unit} is armored like its hull. If not, state its "turret armor".
rated(Unit, turret_armor, Factors) :- plain_armor(Unit, Factors).
%! D1.61: [aside] The turret of {Unit} has its hull's front armor, unless that is boxed or circled.
rated(Unit, turret_armor, Factors) :- plain_armor(Unit, Factors).
%! D1.62: [aside] The turret of {Unit} has its hull's side armor, unless that is boxed or circled.
rated(Unit, turret_armor, Factors) :- plain_armor(Unit, Factors).
rated(Unit, turret, fast) :-
    vehicle(Unit), gun(Unit, _, _), not stated(Unit, turret), not printed(Unit, turret, _).
rated(Unit, turret, none) :- manned_weapon(Unit), not stated(Unit, turret), not printed(Unit, turret, _).
rated(Unit, gunshield, no) :- manned_weapon(Unit), not stated(Unit, gunshield), not printed(Unit, gunshield, _).
