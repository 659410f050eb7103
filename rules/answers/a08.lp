% The publisher's answers on Defensive Fire that are guarded.

%! SMOKE in {Hex} hinders a Snap Shot only if it is crossed on the way to the hexside, and that is not weighed here.
not_covered(Attempt, "A8.15") :-
    counter(_, smoke, loc(Hex, _)), snap(Attempt), at_unit(Attempt, Unit), in_hex(Unit, Hex).

%! The unmarked ATR of {Unit} can join Subsequent First Fire at its full FP, and there is no rule here for that.
not_covered(Attempt, "A8.3") :-
    weapon(Unit, Number, atr), fires_again(Attempt, Unit, Number), not arm_marker(Unit, Number, _).
