% D3.7: the breakdown and repair of a vehicle's weapons. An Arm here is a Mount, gun or flamethrower.

clause("D3.7", "A vehicle's weapon malfunctions on an Original 12, or for the MA on its printed B#. In each Rally Phase a crew that is not Shocked or Stunned can try each: a dr of 1 repairs it, and a 6 disables it. A vehicle whose MA is disabled is Recalled, unless it can carry or tow.").

% mount_marks(Mount, Malfunctioned, Disabled)
mount_marks(bmg, bmg_malfunctioned, bmg_disabled; cmg, cmg_malfunctioned, cmg_disabled; aamg, aamg_malfunctioned, aamg_disabled).
handles(Word, any) :- mount_marks(_, Word, _).
handles(Word, any) :- mount_marks(_, _, Word).
word(out_of_fuel).

% The bare status `malfunctioned` is the MA's.
jammed(Unit, Mount) :- state(Unit, Word), mount_marks(Mount, Word, _).
jammed(Unit, Arm) :- state(Unit, malfunctioned), main_arm(Unit, Arm).
mount_out(Unit, Arm) :- jammed(Unit, Arm).
mount_out(Unit, Mount) :- state(Unit, Word), mount_marks(Mount, _, Word).
mount_out(Unit, flamethrower) :- detail(Unit, out_of_fuel, yes).

%! The {Mount} of {Unit} is out of action.
arm_says("D3.7", (Attempt, (Unit, Mount)), malfunctioned, barred) :- mount_out(Unit, Mount), mount_word(Mount), brings(Attempt, Unit, Mount).
%! {Unit} is marked "malfunctioned", and its MA is not known. Say which weapon, as in "cmg malfunctioned".
not_covered(Attempt, "D3.7") :- state(Unit, malfunctioned), mount_fire(Attempt, Unit), not main_arm(Unit, _).

mount_roll(Unit, Mount, Total) :- mount_fire(Attempt, Unit), resolving(Attempt), fires(Attempt, Unit, Mount, _), rolled(effect, Total).
mount_roll(Unit, flamethrower, Total) :- mount_flame(Attempt, Unit), primary(Attempt), rolled(effect, Total).
mount_roll(Unit, Mount, Total) :- cc_mount_used(Unit, Mount), doing(cc), rolled(cc, Total).

% fails_on(Unit, Arm, Lowest)
own_number(Unit, Arm, Lowest) :- mount_roll(Unit, Arm, _), main_arm(Unit, Arm), rated(Unit, breakdown, Lowest), not flame_number(Unit, Arm, _).
own_number(Unit, Arm, Lowest) :- flame_number(Unit, Arm, Lowest).
flame_number(Unit, flamethrower, Lowest) :-
    mount_roll(Unit, flamethrower, _), weapon(Unit, Number, flamethrower), detail(Unit, weapon(Number, breakdown), Lowest).
fails_on(Unit, Arm, Lowest) :- own_number(Unit, Arm, Lowest).
fails_on(Unit, Arm, 12) :- mount_roll(Unit, Arm, _), not own_number(Unit, Arm, _).
%! The X# of the flamethrower of {Unit} is not stated, so it is kept. Give it, as in "with flamethrower 32-2 breakdown 11".
left_out(all, "D3.6") :- mount_roll(Unit, flamethrower, 9..11), not own_number(Unit, flamethrower, _).

up_for(breakdown, (Unit, Arm), (Unit, Arm)) :- mount_roll(Unit, Arm, Total), fails_on(Unit, Arm, Lowest), Total >= Lowest.
mount_failed(Unit, Arm) :- mount_roll(Unit, Arm, _), jams(Unit, Arm).

%! The {Mount} of {Unit} malfunctions.
next_says("D3.7", state(Unit, Word), yes) :- mount_failed(Unit, Mount), mount_marks(Mount, Word, _).
%! The Gun of {Unit} malfunctions.
next_says("D3.7", state(Unit, malfunctioned), yes) :- mount_failed(Unit, gun).
%! The DR reaches its X#, so the flamethrower of {Unit} is used up.
next_says("D3.6", weapon(Unit, Number), none) :- mount_failed(Unit, flamethrower), weapon(Unit, Number, flamethrower).
next_says(map, detail(Unit, out_of_fuel), yes) :- mount_failed(Unit, flamethrower).
%! say: The {Arm} of {Unit} malfunctions.
news((3, Unit, Arm)) :- mount_failed(Unit, Arm), Arm != flamethrower.
