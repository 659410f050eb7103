% C7.1 to C7.34: the number that a To Kill DR must beat.
%
% ammunition(Attempt, Type) picks the table: ap, apcr, apds, heat or he. A weapon that is no Gun may also be mg, dc or
% flame, and says its own basic_kill and soft_kill.

% basic_kill(Attempt): the Basic TK# against armor.
topic(basic_kill, single).
% soft_kill(Attempt): the Final TK# against what has no armor.
topic(soft_kill, single).
% final_kill((Attempt, Grade, Spot)): the Final TK# of an ordinary or critical hit there.
topic(final_kill, additive).

word(ap; apcr; apds; heat; he; mg; dc; flame; armor; hull_tk; turret_tk; facing; turret_facing; small; medium; large).
handles((armor; turret_armor), firing).

quarry(Attempt, Unit) :- tries_to_kill(Attempt), at_unit(Attempt, Unit), attack(Attempt).

% What a Gun fires.

named_round(Attempt, Type) :- with(Attempt, Type), means(Attempt, gun), Type = (ap; he; heat; apcr; apds).
tapered(Attempt) :- armed_with_gun(Attempt, Unit), gun(Unit, (28; 40), very_long), nation(Unit, german).
lacks_ap(Attempt) :- armed_with_gun(Attempt, Unit), rated(Unit, fires_ap, no).
shot_wanted(Attempt) :- named_round(Attempt, ap).
shot_wanted(Attempt) :- on_vehicle_type(Attempt), means(Attempt, gun), not named_round(Attempt, _), not lacks_ap(Attempt).

ammunition(Attempt, Type) :- named_round(Attempt, Type), Type != ap.
ammunition(Attempt, ap) :- shot_wanted(Attempt), not tapered(Attempt).
%! C7.32: The German 28LL and 40LL always use the APCR table.
ammunition(Attempt, apcr) :- shot_wanted(Attempt), tapered(Attempt).
ammunition(Attempt, he) :- means(Attempt, (gun; mortar)), not named_round(Attempt, _), not shot_wanted(Attempt).


% loaded(Attempt, Unit, Type, Calibre, Barrel)
loaded(Attempt, Unit, Type, Calibre, Barrel) :-
    tries_to_kill(Attempt), armed_with_gun(Attempt, Unit), gun(Unit, Calibre, Barrel), ammunition(Attempt, Type).

clause("C7.3", "Each kind of ammunition has a To Kill table of its own.").

%! The {Type} table has no {Calibre}mm Gun with the barrel of {Unit}. Check its calibre and barrel.
not_covered(Attempt, "C7.3") :-
    loaded(Attempt, Unit, Type, Calibre, _), basic_wanted(Attempt), not basic_kill(Attempt, _).

clause("C7.31", "The Basic TK# of AP goes by calibre and barrel, and for a few Guns by nation.").

ap_table(
    (12; 13; 15), normal, 5; 20, long, 6; (20; 25), very_long, 7; 37, short, 7; 37, normal, 8; (47; 57; 70), short, 8;
    37, long, 9; (40; 57), normal, 9; (65; 76), short, 9; (40; 45), long, 10; 47, normal, 10; 75, short, 10;
    (37; 45), very_long, 11; 47, long, 11; 50, normal, 11; 88, short, 11; 76, normal, 12; 84, short, 12; 50, long, 13;
    88, normal, 13; 120, short, 13; (75; 105), normal, 14; 57, (long; very_long), 15; (75; 76; 80; 83; 85), long, 17;
    (150; 152), short, 17; (77; 200), long, 19; 88, long, 20; (90; 105), long, 21; (150; 152; 155), normal, 21;
    (75; 76), very_long, 23; 122, long, 25; 88, very_long, 27; (100; 120), long, 27; (150; 155), long, 28;
    140, long, 32; (128; 170), long, 33
).
% own_listing(Type, Nation, Calibre, Barrel, Number)
own_listing(
    ap, (russian; japanese), 76, long, 13; ap, (russian; japanese), 76, very_long, 16; ap, italian, 90, long, 20;
    apcr, russian, 76, long, 14; apcr, russian, 76, very_long, 18; apcr, american, 76, long, 22
).
% listed_as(Unit, Nation): an American vehicle or Gun keeps its listing, whoever has it.
listed_as(Unit, american) :- loaded(_, Unit, _, _, _), rated(Unit, maker, american).
listed_as(Unit, Nation) :- loaded(_, Unit, _, _, _), nation(Unit, Nation), not rated(Unit, maker, american).
apart(Attempt, Nation, Number) :-
    loaded(Attempt, Unit, Type, Calibre, Barrel), listed_as(Unit, Nation), own_listing(Type, Nation, Calibre, Barrel, Number).

%! {Calibre}mm AP from the barrel of {Unit} has a Basic TK# of {Number}.
basic_kill_says("C7.31", Attempt, Number) :-
    loaded(Attempt, Unit, ap, Calibre, Barrel), ap_table(Calibre, Barrel, Number), not apart(Attempt, _, _).
%! The AP of this {Nation:title} Gun has a Basic TK# of its own, {Number}.
basic_kill_says("C7.31", Attempt, Number) :- apart(Attempt, Nation, Number), ammunition(Attempt, ap).

% Guns that the table tells apart by more than their nation.
%! The Basic TK# of {Unit} turns on which model it is, or whose make, and there is no rule here for that.
not_covered(Attempt, "C7.31") :- loaded(Attempt, Unit, _, _, _), two_listings(Attempt), basic_wanted(Attempt).
two_listings(Attempt) :- loaded(Attempt, Unit, ap, 75, short), nation(Unit, japanese).
two_listings(Attempt) :- loaded(Attempt, Unit, ap, 75, normal), rated(Unit, secondary_armament, yes), nation(Unit, british).
two_listings(Attempt) :-
    loaded(Attempt, Unit, Type, Calibre, Barrel), own_listing(Type, _, Calibre, Barrel, _), not of_known_make(Unit).
two_listings(Attempt) :-
    loaded(Attempt, Unit, Type, Calibre, Barrel), rated(Unit, maker, Maker), own_listing(Type, Maker, Calibre, Barrel, _),
    not listed_as(Unit, Maker).
of_known_make(Unit) :- listed_as(Unit, american), rated(Unit, maker, american).
of_known_make(Unit) :- loaded(_, Unit, _, _, _), nation(Unit, Nation), not borrower(Nation), not state(Unit, captured).
borrower(finnish; romanian; hungarian; axis_minor; axis; allied; chinese; partisan).

clause("C7.32", "APCR and APDS have a table of their own, which the German 28LL and 40LL always use.").

cored_table(
    apcr, 37, long, 10; apcr, 28, very_long, 12; apcr, 45, long, 12; apcr, 45, very_long, 13; apcr, 47, long, 13;
    apcr, 40, very_long, 14; apcr, 50, normal, 14; apcr, 50, long, 17; apcr, 57, very_long, 18; apds, 57, long, 18;
    apcr, 85, long, 19; apcr, (75; 76), long, 20; apcr, 88, long, 23; apds, 76, very_long, 25; apcr, 90, long, 27
).

%! {Calibre}mm {Type} from the barrel of {Unit} has a Basic TK# of {Number}.
basic_kill_says("C7.32", Attempt, Number) :-
    loaded(Attempt, Unit, Type, Calibre, Barrel), cored_table(Type, Calibre, Barrel, Number), not apart(Attempt, _, _).
%! The APCR of this {Nation:title} Gun has a Basic TK# of its own, {Number}.
basic_kill_says("C7.32", Attempt, Number) :- apart(Attempt, Nation, Number), ammunition(Attempt, apcr).

clause("C7.33", "The Basic TK# of HEAT goes by calibre alone.").

heat_table(
    (57; 65; 94), 11; 70, 12; (75; 76), 13; 100, 14; (105; 114), 15; 95, 16; 122, 17; 150, 21; (37; 40; 47), 26
).
%! {Calibre}mm HEAT has a Basic TK# of {Number}.
basic_kill_says("C7.33", Attempt, Number) :- loaded(Attempt, _, heat, Calibre, _), heat_table(Calibre, Number).

clause("C7.34", "HE uses the highest column of its table that its calibre reaches.").
clause("C7.342", "Against what has no armor, the number on the HE table is final.").

% he_table(Least calibre, Armored, Unarmored)
he_table(20, 3, 6; 30, 4, 8; 40, 5, 9; 50, 6, 10; 70, 7, 12; 80, 8, 14; 100, 10, 16; 120, 12, 18; 150, 16, 20).
he_reads(Attempt, Calibre, Least) :-
    loaded(Attempt, _, he, Calibre, _), Least = #max { Each : he_table(Each, _, _), Each <= Calibre }.
%! {Calibre}mm HE reads the {Least}mm column, for a Basic TK# of {Number}.
basic_kill_says("C7.34", Attempt, Number) :- he_reads(Attempt, Calibre, Least), he_table(Least, Number, _).
%! {Calibre}mm HE has a Final TK# of {Number} against what has no armor.
soft_kill_says("C7.342", Attempt, Number) :- he_reads(Attempt, Calibre, Least), he_table(Least, _, Number).

clause("C7.311", "Against what has no armor, the Final TK# of AP goes by calibre alone.").
clause("C7.321", "Against what has no armor, APCR and APDS do as AP does.").
clause("C7.331", "Against what has no armor, HEAT has a Final TK# of 11.").

soft_shot(Attempt, Calibre, Number) :-
    loaded(Attempt, _, (ap; apcr; apds), Calibre, _), Calibre > 15,
    Number = #sum { 7; 1, Least : Least = (37; 65; 85; 100), Calibre >= Least }.
%! {Calibre}mm AP has a Final TK# of {Number} against what has no armor, whatever the range.
soft_kill_says("C7.311", Attempt, Number) :- soft_shot(Attempt, Calibre, Number), ammunition(Attempt, ap).
%! Like AP, {Calibre}mm {Type} has a Final TK# of {Number} against what has no armor.
soft_kill_says("C7.321", Attempt, Number) :-
    soft_shot(Attempt, Calibre, Number), ammunition(Attempt, Type), Type = (apcr; apds).
%! HEAT has a Final TK# of 11 against what has no armor.
soft_kill_says("C7.331", Attempt, 11) :- quarry(Attempt, _), ammunition(Attempt, heat).

% The Final TK#.

clause("C7.1", "A hit on a vehicle is resolved by a To Kill DR, which destroys it if it is under the Final TK#.").
clause("C7.11", "The Final TK# is the Modified TK# less the Armor Factor where the hit strikes. A part with no armor counts as an unarmored vehicle.").
clause("C7.2", "The Basic TK# is modified only for the rear, for height, for a Critical Hit and for range.").

final_kill_asked((Attempt, ordinary, Spot)) :- plate(Attempt, Spot, _).
final_kill_asked((Attempt, critical, Spot)) :- plate(Attempt, Spot, _), critical(Attempt, yes).
final_kill_needs((Attempt, Grade, Spot), basic) :- final_kill_asked((Attempt, Grade, Spot)), plate(Attempt, Spot, none).
affects(final_kill, (Attempt, Grade, Spot), Attempt) :- unsettled(final_kill, (Attempt, Grade, Spot)).

% plated(Attempt, Grade, Spot): the hit meets armor.
plated(Attempt, Grade, Spot) :- final_kill_asked((Attempt, Grade, Spot)), not plate(Attempt, Spot, none).
basic_wanted(Attempt) :- plated(Attempt, _, _).
basic_kill_asked(Attempt) :- basic_wanted(Attempt), not loaded(Attempt, _, _, _, _).

final_kill_says(map, (Attempt, Grade, Spot), basic, Number) :- plated(Attempt, Grade, Spot), basic_kill(Attempt, Number).
final_kill_says(map, (Attempt, Grade, Spot), basic, Number) :-
    final_kill_asked((Attempt, Grade, Spot)), plate(Attempt, Spot, none), soft_kill(Attempt, Number).
%! The AF of the {Aspect} takes off {Factor}.
final_kill_says("C7.11", (Attempt, Grade, Spot), armor, -Factor) :-
    plated(Attempt, Grade, Spot), plate(Attempt, Spot, Factor), aspect(Attempt, Spot, Aspect, _),
    not ammunition(Attempt, flame).

clause("C7.21", "The Basic TK# is 1 higher against an AFV's armored rear.").

%! A hit on the rear adds 1 to the TK#.
final_kill_says("C7.21", (Attempt, Grade, Spot), rear, 1) :- plated(Attempt, Grade, Spot), aspect(Attempt, Spot, Aspect, rear).

clause("C7.23", "A Critical Hit doubles the Basic TK#, before anything else modifies it.").
clause("C3.72", "A Critical Hit on an AFV doubles the Basic TK#, unless it is resolved on the IFT.").

%! [aside] A Critical Hit doubles the Basic TK# of {Number}, before anything else counts.
final_kill_says("C7.23", (Attempt, critical, Spot), critical, Number) :- plated(Attempt, critical, Spot), doubled(Attempt, Number).
%! C3.72: [aside] A Critical Hit on an AFV is resolved on the To Kill table.
doubled(Attempt, Number) :- plated(Attempt, critical, _), basic_kill(Attempt, Number).
%! A Critical Hit doubles the TK# of {Number}.
final_kill_says("C3.71", (Attempt, critical, Spot), critical, Number) :-
    final_kill_asked((Attempt, critical, Spot)), plate(Attempt, Spot, none), soft_kill(Attempt, Number).

clause("C7.24", "Against armor, AP, APCR and APDS gain at short range and lose at long.").
clause("C7.332", "Range does not change the TK# of HEAT.").
clause("C7.341", "Range does not change the TK# of HE.").

% range_table(Row, Up to this range, Change). Beyond a row's last entry the round cannot be used against armor.
range_table(
    small, (1, 2; 6, 1; 18, 0; 24, -1; 30, -2; 36, -3; 42, -4; 48, -5);
    medium, (2, 1; 18, 0; 24, -1; 36, -2; 42, -3; 54, -4; 60, -5);
    large, (1, 1; 18, 0; 30, -1; 42, -2; 54, -3; 66, -4; 78, -5);
    apcr(medium), (1, 3; 2, 2; 6, 1; 12, 0; 18, -2; 24, -4; 30, -6);
    apcr(large), (1, 3; 2, 2; 6, 1; 12, 0; 18, -1; 24, -3; 30, -4; 36, -5; 42, -6; 48, -7);
    apds, (1, 1; 24, 0; 30, -1; 36, -2; 42, -3; 48, -4)
).

% range_row(Attempt, Row)
range_row(Attempt, small) :- loaded(Attempt, _, ap, Calibre, _), Calibre <= 25.
range_row(Attempt, medium) :- loaded(Attempt, _, ap, Calibre, _), 25 < Calibre <= 57.
range_row(Attempt, large) :- loaded(Attempt, _, ap, Calibre, _), Calibre > 57.
range_row(Attempt, apcr(medium)) :- loaded(Attempt, _, apcr, Calibre, _), Calibre <= 57.
range_row(Attempt, apcr(large)) :- loaded(Attempt, _, apcr, Calibre, _), Calibre > 57.
range_row(Attempt, apds) :- loaded(Attempt, _, apds, _, _).
% Machine guns and anti-tank rifles.
range_row(Attempt, small) :- quarry(Attempt, _), ammunition(Attempt, (ap; mg)), not means(Attempt, gun).

range_entry(Attempt, Range, Entry) :-
    range_row(Attempt, Row), fire_range(Attempt, _, Range),
    Entry = #min { (Most, Change) : range_table(Row, (Most, Change)), Range <= Most }.
%! At range {Range} the TK# changes by {Change:+}.
final_kill_says("C7.24", (Attempt, Grade, Spot), range, Change) :-
    plated(Attempt, Grade, Spot), range_entry(Attempt, Range, (_, Change)).
%! At range {Range} the To Kill table has no number for this round, and the rules do not say what a hit does.
not_covered(Attempt, "C7.24") :- basic_wanted(Attempt), range_entry(Attempt, Range, #sup).
%! Range does not change the TK# of HEAT.
final_kill_says("C7.332", (Attempt, Grade, Spot), range, 0) :- plated(Attempt, Grade, Spot), ammunition(Attempt, heat).
%! Range does not change the TK# of HE.
final_kill_says("C7.341", (Attempt, Grade, Spot), range, 0) :- plated(Attempt, Grade, Spot), ammunition(Attempt, he).

% The answer.

%! C7.1: A To Kill DR under {Number} destroys it, after a hit on the {Spot}.
figure(Attempt, Name, Number) :-
    final_kill((Attempt, ordinary, Spot), Number), modified(Attempt), not faced_by_die(Attempt, _, _),
    (Spot, Name) = (hull, hull_tk; turret, turret_tk; belly, belly_tk), aspect(Attempt, Spot, _, _).
%! C7.1: A To Kill DR under {Number} destroys it.
figure(Attempt, hull_tk, Number) :- final_kill((Attempt, ordinary, hull), Number), quarry(Attempt, Unit), not afv(Unit).
modified(Attempt) :- quarry(Attempt, _), not basic_wanted(Attempt).
%! C7.2: [aside] Nothing else modifies the Basic TK#.
modified(Attempt) :- basic_wanted(Attempt).
figure(Attempt, tk(Grade, Spot), Number) :- final_kill((Attempt, Grade, Spot), Number), not at_the_tracks(Attempt).

minds_note(Attempt, Unit) :- quarry(Attempt, Unit).
