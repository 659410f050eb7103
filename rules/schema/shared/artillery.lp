% What the rules for Offboard Artillery share. An Observer is a unit, or the counter of an Offboard Observer.

% c01_batteries.lp
% oba_round(Counter, Stage, Hex)    a SR or FFE, whose Hex may be off the map. Stage is sr, one, two or continuation
% oba_battery(Piece, Battery)       whose it is: (Camp, Module)
% oba_caller(Act, Observer)         who acts. oba_held(Counter, Stage, Hex) is his battery's round
% oba_figure(Key, Value)            a figure of his battery. Derive oba_sets(Key, Value) to change one
% oba_draws(Number)                 derive it to draw a chit, and read oba_chit(Number, black or red)
% oba_flags(Word, yes or none), oba_lifts, oba_finishes     derive these to mark him, remove his round, or end his phase
shared(oba_round/3; oba_battery/2; oba_caller/2; oba_held/3; oba_figure/2; oba_sets/2; oba_draws/1; oba_chit/2).
shared(oba_flags/2; oba_lifts/0; oba_finishes/0; oba_verb/1; oba_nation/1; oba_offboard/0; oba_pile/2; oba_denied/0).
shared(oba_rockets/0; oba_turn/1; oba_marked/1).

% c01_observing.lp. Derive oba_scans(Hex, Purpose) to have the lines measured: aim, enemies, base or blast.
shared(oba_scans/2; oba_sees/2; oba_sees_blast/1; oba_spots/2; oba_blind_fire/1; oba_haze/2).

% c01_missions.lp. Derive oba_aim(Hex) for an AR, and c01_accuracy.lp gives oba_falls(Hex).
shared(oba_aim/1; oba_falls/1; oba_forced/0; oba_shift/1; oba_declared/1; oba_registered/1; oba_accurate/0).
shared(oba_released/0; oba_mission/2).

% c01_blast.lp
% oba_blast(Counter, Hex)           the Blast Area of an FFE, on the map or off it
% oba_diluted(Attempt)              the attack is Harassing Fire
shared(oba_blast/2; oba_calibre/2; oba_diluted/1; oba_bursts/2; oba_explosive/1).

% Read from other files.
shared(goes_to/2; outdone/2; concealment_terrain/1; commonwealth/1; haze/2; mending/4).

#defined coordinate/2.          % Hex, Number: the number in its name, from measure(coordinates, Hex)

% c01_armor.lp. Derive oba_plating_asked(Unit) for oba_plating(Unit, Least, Most).
shared(oba_plating_asked/1; oba_plating/3; shells_armor/2; chosen_for/2).

% Read by c01_bombardment.lp.
shared(shelled/1; fails/1; soft/1; burnable/3; overhead/2; turn_to_check/2; lying/3; weighs_climate/1).
