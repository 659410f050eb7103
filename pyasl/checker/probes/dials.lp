% The dials: what may be stated otherwise in a case. _turn/1 is a change, and _set_NAME is the fact NAME once the changes
% are made. Each paragraph is grounded only if its _set_ predicate is read. _word/2 and its fellows are from rules/words.

{ _turn(year(Year)) : _word(year, Year), not year(Year) } 1.
_set_year(Year) :- _turn(year(Year)).
_set_year(Year) :- year(Year), not _turn(year(_)).

{ _turn(month(Month)) : Month = 1..12, not month(Month) } 1.
_set_month(Month) :- _turn(month(Month)).
_set_month(Month) :- month(Month), not _turn(month(_)).

{ _turn(edition(current)) } :- edition(classic).
_set_edition(current) :- _turn(edition(current)).
_set_edition(Edition) :- edition(Edition), not _turn(edition(current)).

{ _turn(condition(Word)) } :- _word(condition, Word), not condition(Word).
_set_condition(Word) :- _turn(condition(Word)).
{ _turn(not_condition(Word)) } :- condition(Word).
_set_condition(Word) :- condition(Word), not _turn(not_condition(Word)).

{ _turn(now(Key, Value)) : _setting(Key, Value), not now(Key, Value) } 1 :- _setting(Key, _).
_set_now(Key, Value) :- _turn(now(Key, Value)).
_set_now(Key, Value) :- now(Key, Value), not _turn(now(Key, _)).

{ _turn(state(Unit, Word)) } :- _typed(Unit, Group), _word(state(Group), Word), not state(Unit, Word).
{ _turn(not_state(Unit, Word)) } :- _typed(Unit, _), state(Unit, Word).
_set_state(Unit, Word) :- _turn(state(Unit, Word)).
_set_state(Unit, Word) :- state(Unit, Word), not _turn(not_state(Unit, Word)).
:- _turn(state(Unit, Word)), _set_state(Unit, Other), _exclusive(Word, Other).

% A nation is changed for all its units at once.
_whose(Unit, Nation) :- nation(Unit, Nation).
_whose(Unit, Unit) :- _typed(Unit, _), not nation(Unit, _).
{ _turn(nation(Whose, Nation)) : _word(nation, Nation), Nation != Whose } 1 :- _whose(_, Whose).
_set_nation(Unit, Nation) :- _whose(Unit, Whose), _turn(nation(Whose, Nation)).
_set_nation(Unit, Nation) :- nation(Unit, Nation), not _turn(nation(Nation, _)).

{ _turn(unit(Unit, Kind)) : _word(unit(Group), Kind), _typed(Unit, Group), not unit(Unit, Kind) } 1 :- _typed(Unit, _).
_set_unit(Unit, Kind) :- _turn(unit(Unit, Kind)).
_set_unit(Unit, Kind) :- unit(Unit, Kind), not _turn(unit(Unit, _)).

{ _turn(terrain(Hex, Word)) : _word(terrain, Word), not terrain(Hex, Word) } 1 :- area(Hex).
_set_terrain(Hex, Word) :- _turn(terrain(Hex, Word)).
_set_terrain(Hex, Word) :- terrain(Hex, Word), not _turn(terrain(Hex, _)).

{ _turn(weapon(Unit, Word)) : _word(weapon, Word), not weapon(Unit, _, Word) } 1 :- _typed(Unit, personnel).
_set_weapon(Unit, Count, Word) :- _turn(weapon(Unit, Word)), Count = { weapon(Unit, _, _) }.
{ _turn(not_weapon(Unit, Word)) } :- _typed(Unit, _), weapon(Unit, _, Word).
_set_weapon(Unit, Number, Word) :- weapon(Unit, Number, Word), not _turn(not_weapon(Unit, Word)).

{ _turn(detail(Unit, Key, Value)) : _word(detail(Group, Key), Value) } 1 :-
    _typed(Unit, Group), _word(detail(Group, Key), _), _wanted(Key), not detail(Unit, Key, _).
_set_detail(Unit, Key, Value) :- _turn(detail(Unit, Key, Value)).
_set_detail(Unit, Key, Value) :- detail(Unit, Key, Value).

{ _turn(counter(Word, Location)) : _word(counter, Word), at(_, Location) } 1.
_set_counter(counter(-1), Word, Location) :- _turn(counter(Word, Location)).
_set_counter(Counter, Word, Location) :- counter(Counter, Word, Location).
