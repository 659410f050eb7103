% B23.41: what the Bog Check of an AFV that drives through a wall does to the building.

word(wall; cellar; house; material).

next_says(map, during(rams(Location)), yes) :-
    doing(move), breaks_in(Step, Location), leg_due(_, Place, Pose, Next, NextPose, How), takes(Step, Place, Pose, Next, NextPose, How).

ramming(Unit, Hex) :- doing(bog, Unit, _, terrain, loc(Hex, 0)), now(during(rams(loc(Hex, 0))), yes), checks_bog(Unit, _).
ramming(Unit, Hex) :- doing(bog, Unit, _, outer_wall, _), checks_bog(Unit, _), in_hex(Unit, Hex).
minds_color(bog) :- ramming(_, _), playing.

%! The coloured die of the Bog Check is not given, so the building in {Hex} stands and {Unit} falls into no cellar. Write the dice apart, as in "rolling 3+4".
left_out(all, "B23.41") :- ramming(Unit, Hex), not colored(bog, _), unrolled(bog).
%! The coloured die of the Bog Check is not given, so the building in {Hex} stands and {Unit} falls into no cellar. Write the dice apart, as in "rolling 3+4".
left_out(all, "B23.41") :- ramming(Unit, Hex), not colored(bog, _), rolled(bog, _).

flimsy(Hex, material) :- ramming(_, Hex), terrain(Hex, wooden_building).
flimsy(Hex, house) :- ramming(_, Hex), not floors(Hex, _), not factory(Hex, _).
% A steeple stands on what is otherwise a house of one story.
flimsy(Hex, house) :- ramming(_, Hex), steeple_top(loc(Hex, 1)).
crash(Hex, Face, Face - Weak) :- ramming(_, Hex), colored(bog, Face), Weak = #count { Why : flimsy(Hex, Why) }.

%! B23.41: The coloured dr of {Face} is a Final {Final}, so the building in {Hex} stands.
cites(wall) :- crash(Hex, Face, Final), Final > 0.
%! B23.41: The coloured dr of {Face} is a Final {Final}, so the building in {Hex} is rubble.
rammed_down(Hex, Rubble) :- crash(Hex, Face, Final), Final <= 0, terrain(Hex, Built), collapses(Built, Rubble).

news((4, Hex)) :- rammed_down(Hex, _).
next_says(map, rubble(loc(Hex, 0)), Rubble) :- rammed_down(Hex, Rubble), not floors(Hex, _).
%! The rubble ends {Counter}.
next_says("B24.5", gone(Counter), yes) :-
    rammed_down(Hex, _), not floors(Hex, _), counter(Counter, (mines; anti_tank_mines; fortified_building; breach), loc(Hex, _)).
due(1, bury(Hex, Rubble)) :- rammed_down(Hex, Rubble), floors(Hex, _).

%! B23.41: The coloured dr is an Original 6, so {Unit} falls into the cellar of {Hex}, and is removed.
cellared(Unit) :- ramming(Unit, Hex), colored(bog, 6), not factory(Hex, _).
next_says(map, gone(Unit), yes; map, during(halted(Unit)), yes) :- cellared(Unit).
outcome(success, no) :- cellared(_).
%! The DR for the survival of the crew of {Unit} is not made.
left_out(all, "D5.6") :- cellared(Unit).

%! B23.742: A Factory has no cellar to fall into.
cites(cellar) :- ramming(_, Hex), colored(bog, 6), factory(Hex, _).
