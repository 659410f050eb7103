% A.9: Random Selection, in a `do`.
%
% Derive up_for(Tag, Rank, Item) for each candidate, a unit or (Unit, Number) for a weapon, and picks(Tag, Count). Then
% read selected(Tag, Item). The drs are taken in order of Rank. Unless the line has one for each, the lowest are picked.

clause("A.9", "In Random Selection each candidate gets a dr, and the highest is affected. All that tie are affected.").

field_size(Tag, Size) :- picks(Tag, _), Size = #count { Item : up_for(Tag, _, Item) }.
contest(Tag, Size) :- picks(Tag, Count), field_size(Tag, Size), Size > Count.

diced(Tag) :- contest(Tag, _), seeded.
diced(Tag) :-
    contest(Tag, Size), drs_left(Left), Left + Had >= Size, Had = #count { Rank : thrown(lot(Tag, Rank), _, _) }.

rolls(lot(Tag, Rank), one) :- diced(Tag), up_for(Tag, Rank, _).
%! say: the Random Selection of {Unit}
called(lot(Tag, Rank)) :- up_for(Tag, Rank, Unit), unit(Unit, _), not not diced(Tag).
%! say: the Random Selection of the {Kind} of {Unit}
called(lot(Tag, Rank)) :- up_for(Tag, Rank, (Unit, Number)), weapon(Unit, Number, Kind), not not diced(Tag).
%! say: the Random Selection of the {Arm} of {Unit}
called(lot(Tag, Rank)) :- up_for(Tag, Rank, (Unit, Arm)), mount_roll(Unit, Arm, _), not not diced(Tag).

drew(Tag, Item, Face) :- diced(Tag), up_for(Tag, Rank, Item), rolled(lot(Tag, Rank), Face).

selected(Tag, Item) :- up_for(Tag, _, Item), picks(Tag, _), not contest(Tag, _).
%! A.9: A dr of {Face} is high enough for Random Selection to pick it.
selected(Tag, Item) :-
    drew(Tag, Item, Face), picks(Tag, Count), #count { Other : drew(Tag, Other, More), More > Face } < Count.

first_up(Tag, Item) :-
    contest(Tag, _), not diced(Tag), up_for(Tag, Rank, Item), picks(Tag, Count),
    #count { Less : up_for(Tag, Less, _), Less < Rank } < Count.
%! assume: Random Selection picks {Unit}. To roll for it, give a dr for each of the {Size} units.
selected(Tag, Unit) :- first_up(Tag, Unit), unit(Unit, _), contest(Tag, Size).
%! assume: Random Selection picks the {Kind} of {Unit}. To roll for it, give a dr for each of the {Size} weapons.
selected(Tag, (Unit, Number)) :- first_up(Tag, (Unit, Number)), weapon(Unit, Number, Kind), contest(Tag, Size).
%! assume: Random Selection picks the {Arm} of {Unit}. To roll for it, give a dr for each of the {Size} weapons.
selected(Tag, (Unit, Arm)) :- first_up(Tag, (Unit, Arm)), mount_roll(Unit, Arm, _), contest(Tag, Size).
