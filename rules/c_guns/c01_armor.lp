% C1.55: an FFE, or HE on the Area Target Type, against an AFV. An unarmored vehicle is on the vehicle line (A7.308).

% oba_plating(Unit, Least, Most): its Armor Factors. A part with no armor does not count.
armor_factor(Unit, Factor) :-
    oba_plating_asked(Unit), rated(Unit, (armor; turret_armor), (Front, Side)), Factor = (Front; Side), Factor != none.
oba_plating(Unit, Least, Most) :-
    armor_factor(Unit, _), Least = #min { Each : armor_factor(Unit, Each) }, Most = #max { Each : armor_factor(Unit, Each) }.
%! The armor of {Unit} is not known: state it, as in "armor 8/3".
not_covered(all, "D1.6") :- oba_plating_asked(Unit), not armor_factor(Unit, _).
