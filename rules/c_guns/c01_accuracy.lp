% C1.3, C1.31, C1.4, C1.732: where a round falls, once its AR is placed.

word(accuracy; error).

aiming(Act, Hex) :- oba_caller(Act, _), oba_aim(Hex).

% The Accuracy dr.

well_drilled :- oba_nation((german; american)).
well_drilled :- oba_nation(Nation), commonwealth(Nation).
well_drilled :- oba_caller(_, Unit), state(Unit, free_french).
plain_aim(Act) :- aiming(Act, Hex), not oba_registered(Hex), not oba_forced, not oba_rockets.

%! C1.3: This nation's OBA is Accurate on a Final dr of 2 or less.
accurate_on(Act, 2) :- plain_aim(Act), well_drilled, not oba_offboard.
%! C1.3: This nation's OBA is Accurate on a Final dr of 1.
accurate_on(Act, 1) :- plain_aim(Act), not well_drilled, not oba_offboard.
%! C1.63: An Offboard Observer is Accurate on a Final dr of 1.
accurate_on(Act, 1) :- plain_aim(Act), oba_offboard.

%! C1.62: The Hindrances on the way to {Hex} add {Drm:+}.
accuracy_drm(Act, hindrance, Drm) :- plain_aim(Act), aiming(Act, Hex), oba_haze(Hex, Drm), Drm > 0.
%! C1.3: A SR that is Corrected by {Range} hexes, to be Converted, adds {Drm:+}.
accuracy_drm(Act, range, Drm) :- plain_aim(Act), oba_declared(_), oba_shift(Range), Range > 6, Drm = (Range - 1) / 6.
aim_drm(Act, Total) :- plain_aim(Act), Total = #sum { Drm, Key : accuracy_drm(Act, Key, Drm) }.

clause("C1.732", "In a Pre-Registered hex an Original dr of 4 or less is Accurate, and the Extent of Error is halved, rounded up.").

% aim_need(Act, Need): the highest Original dr that is Accurate, or 0.
aim_need(Act, Need) :- accurate_on(Act, Final), aim_drm(Act, Drm), Need = #max { 0; Final - Drm }.
%! C1.732: In a Pre-Registered hex an Original dr of 4 or less is Accurate.
aim_need(Act, 4) :- aiming(Act, Hex), oba_registered(Hex), not oba_forced, not oba_rockets.
%! C1.4: A forced Correction cannot be Accurate.
aim_need(Act, 0) :- aiming(Act, _), oba_forced.
%! C1.9: Rockets are never Accurate.
aim_need(Act, 0) :- aiming(Act, _), oba_rockets.
%! The rulebook does not say whether a forced Correction to a Pre-Registered hex can be Accurate.
not_covered(Act, "C1.732") :- aiming(Act, Hex), oba_registered(Hex), oba_forced.

% The Extent of Error.

clause("C1.31", "A round that is not Accurate takes a DR. It lands the white dr's number of hexes from the AR, in the direction that the AR counter shows for the coloured dr.").

stray_by(Act, Face, Face) :- aiming(Act, Hex), not oba_registered(Hex), Face = 1..6.
%! C1.732: In a Pre-Registered hex the Extent of Error is halved.
stray_by(Act, Face, (Face + 1) / 2) :- aiming(Act, Hex), oba_registered(Hex), Face = 1..6.
%! C1.4: After a Correction of {Range} hexes the error is at most {Most}.
error_limit(Most) :- oba_shift(Range), not oba_forced, Most = (Range + 2) / 3.
extent(Act, Face, Hexes) :- stray_by(Act, Face, Far), Hexes = #min { Far; Most : error_limit(Most) }.

field(Act, need, Need; Act, odds, fraction(Need, 6)) :- aim_need(Act, Need).
field(Act, drm, Drm) :- aim_drm(Act, Drm).
field(Act, greatest_error, Hexes) :- extent(Act, 6, Hexes).
%! say: LEGAL: an AR in {Hex} is Accurate on a dr of {Need} or less: <odds>. The greatest error is <greatest_error>.
verdict(Act) :- aiming(Act, Hex), aim_need(Act, Need), Need > 0, not oba_blind_fire(Hex).
%! say: LEGAL: an AR in {Hex} needs an extra black chit, and is then Accurate on a dr of {Need} or less: <odds>. The greatest error is <greatest_error>.
verdict(Act) :- aiming(Act, Hex), aim_need(Act, Need), Need > 0, oba_blind_fire(Hex).
%! say: LEGAL: an AR in {Hex} cannot be Accurate. The greatest error is <greatest_error>.
verdict(Act) :- aiming(Act, Hex), aim_need(Act, 0), not oba_blind_fire(Hex).
%! say: LEGAL: an AR in {Hex} needs an extra black chit, and cannot be Accurate. The greatest error is <greatest_error>.
verdict(Act) :- aiming(Act, Hex), aim_need(Act, 0), oba_blind_fire(Hex).

% do

rolls(accuracy, one) :- oba_released, aim_need(_, Need), Need > 0.
%! say: the Accuracy dr
called(accuracy) :- underway, oba_aim(_).
%! C1.3: The Accuracy dr is {Face}, so the round lands on its AR.
oba_accurate :- oba_released, aim_need(_, Need), rolled(accuracy, Face), Face <= Need.
%! C1.3: The Accuracy dr is {Face}, so the round is not Accurate.
astray(Act) :- oba_released, aim_need(Act, Need), rolled(accuracy, Face), Face > Need.
astray(Act) :- oba_released, aim_need(Act, 0).
oba_falls(Hex) :- oba_accurate, oba_aim(Hex).

rolls(error, two) :- astray(_).
minds_color(error) :- underway, oba_aim(_).
%! say: the Direction and Extent of Error
called(error) :- underway, oba_aim(_).

bearing(north, 0; northeast, 1; southeast, 2; south, 3; southwest, 4; northwest, 5).
%! direction 1 of the AR counter is {Way} (state it, as in "ar points {Way}")
unknown(ar_points, Way) :- astray(_), rolled(error, _), not now(ar_points, _), bearing(Way, _).
first_direction(Turns) :- oba_aim(_), now(ar_points, Way), bearing(Way, Turns).
first_direction(Turns) :- supposing(ar_points, Way), bearing(Way, Turns).

%! C1.31: The coloured dr of {Face} is {Way}, and the white dr of {White} makes an error of {Hexes}.
drift(Direction, Hexes) :-
    astray(Act), rolled(error, Total), colored(error, Face), White = Total - Face, extent(Act, White, Hexes),
    first_direction(Turns), Direction = (Turns + Face - 1) \ 6, bearing(Way, Direction).
% The hex that is Hexes along the grain. Rows go by the column's parity, so each step is taken in turn.
drifted(0, Hex) :- drift(_, _), oba_aim(Hex).
drifted(Gone + 1, hex(Column + Across, Row + Down)) :-
    drifted(Gone, hex(Column, Row)), drift(Direction, Hexes), Gone < Hexes,
    offset(|Column| \ 2, Direction, Across, Down).
oba_falls(Hex) :- drift(_, Hexes), drifted(Hexes, Hex).
