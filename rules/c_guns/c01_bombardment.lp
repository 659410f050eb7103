% C1.8: Bombardment. With no place named, `do bombardment` rolls for the hexes that are spared.
%
% The acts for one hex: pound_building(Hex), pound_works(Counter), pound_vehicle(Unit), pound_men(Unit) and scar(Hex).

word(spare; pounding; scarring; coordinates; scarred; area_rolled).

ruled_verb(bombardment).
lawful_asked(Act) :- act(Act, bombardment).

clause("C1.8", "An SSR may give a side a Bombardment, which falls after setup and before play.").

%! assume: An SSR gives this Bombardment.
granted(Act) :- act(Act, bombardment).
%! A Bombardment falls before play starts.
lawful_says("C1.8", Act, granted, allowed) :- granted(Act).
word(granted).
%! A Bombardment falls before play starts, and play has started.
lawful_says("C1.8", Act, phase, barred) :- act(Act, bombardment), phase(Phase), Phase != rally.
%! A Bombardment falls before play starts, and play has started.
lawful_says("C1.8", Act, phase, barred) :- act(Act, bombardment), now(turn, Turn), Turn > 1.

clause("C1.81", "A Bombardment covers a board, or two half-boards. Six dr, the last three at +6, give the hex numbers that are spared. A 10 spares the 0s too.").

bombed(Act, Hex) :- act(Act, bombardment), given(Act, (in; at), _, loc(Hex, _)).
bombed(Act, Hex) :- act(Act, bombardment), given(Act, (in; at), _, Unit), in_hex(Unit, Hex).
%! Each hex of a Bombardment is resolved by itself: name one.
not_covered(Act, "C1.81") :- bombed(Act, Hex), bombed(Act, Other), Hex < Other.
plotting(Act) :- act(Act, bombardment), not bombed(Act, _).
%! say: LEGAL: six dr show which hex numbers are spared.
verdict(Act) :- plotting(Act).

rolls(spare(Number), one) :- doing(bombardment), plotting(_), Number = 1..6.
%! say: spared hex number {Number} of 6
called(spare(Number)) :- doing(bombardment), Number = 1..6.
%! C1.81: Hexes numbered {Final} are spared.
let_off(Final) :- doing(bombardment), rolled(spare(Number), Face), Final = Face + 6 * (Number / 4), Final <= 10.
%! C1.81: Hexes numbered 0 are spared, with the 10s.
let_off(0) :- let_off(10).
next_says(map, spared(Number), yes) :- let_off(Number).
next_says(map, spared(Number), none) :- doing(bombardment), plotting(_), now(spared(Number), yes), not let_off(Number).
outcome(item(spared), Number) :- let_off(Number).
news((0, Number)) :- let_off(Number).

measure(coordinates, Hex) :- bombed(_, Hex), now(spared(_), yes).
%! Hexes numbered {Number}, such as {Hex}, are spared.
lawful_says("C1.81", Act, spared, barred) :- bombed(Act, Hex), coordinate(Hex, Number), now(spared(Number), yes).
%! assume: {Hex} is in the Bombardment's area, and is not spared.
in_the_area(Act, Hex) :- bombed(Act, Hex).
lawful_says(map, Act, area_rolled, allowed) :- in_the_area(Act, _).

% What has no rule here.

under_bombs(Act, Unit) :- bombed(Act, Hex), in_hex(Unit, Hex), not unit(Unit, sniper).
%! There is no rule here for what a Bombardment does to the Fortification in {Hex}.
not_covered(Act, "C1.822") :-
    bombed(Act, Hex), counter(_, (pillbox; bunker; sangar; fortified_building; blockhouse), loc(Hex, _)).
%! There is no rule here for what a Bombardment does to the bridge, Factory or part-rubbled building in {Hex}.
not_covered(Act, "C1.822") :- bombed(Act, Hex), odd_structure(Hex).
odd_structure(Hex) :- bombed(_, Hex), deck(Hex, _).
odd_structure(Hex) :- bombed(_, Hex), factory(Hex, _).
odd_structure(Hex) :- bombed(_, Hex), rubbled_from(Hex, Floor), Floor > 0.
odd_structure(Hex) :- bombed(_, Hex), building(Hex), not built_of(Hex, _, _).
%! There is no rule here for what a Bombardment does to {Unit}.
not_covered(Act, "C1.821") :- under_bombs(Act, Unit), not infantry(Unit), not vehicle(Unit).
%! There is no rule here for what a Bombardment does to {Unit}.
not_covered(Act, "C1.821") :- under_bombs(Act, Unit), conveyed(Unit, _).
%! There is no rule here for what a Bombardment does to {Unit}.
not_covered(Act, "C1.821") :- under_bombs(Act, Unit), state(Unit, (passengers; riders; sewer)).
%! The Bombardment eliminates {Unit}, and any Rider Bails Out and then takes the 2MC. That is not carried out here.
not_covered(Act, "C1.82") :- under_bombs(Act, Unit), unit(Unit, motorcycle).

% The hex.

%! say: LEGAL: the Bombardment falls on {Hex}.
verdict(Act) :- bombed(Act, Hex), not field(Act, drm, _), not field(Act, morale, _).
due((1, 0), pound_building(Hex)) :- doing(bombardment), bombed(_, Hex), building(Hex).
due((2, Counter), pound_works(Counter)) :-
    doing(bombardment), bombed(_, Hex), counter(Counter, (wire; roadblock; mines; anti_tank_mines), loc(Hex, _)).
due((3, Unit), pound_vehicle(Unit)) :- doing(bombardment), under_bombs(_, Unit), vehicle(Unit).
tested(Unit) :- doing(bombardment), under_bombs(_, Unit), infantry(Unit).
due((4, Turn), pound_men(Unit)) :- doing(bombardment), under_bombs(_, Unit), infantry(Unit), turn_to_check(Unit, Turn).
%! A weapon that lies in {Hex} takes a NMC, at a morale of 7, which is not rolled here.
left_out(all, "C1.821") :- bombed(_, Hex), counter(Counter, _, loc(Hex, _)), lying(Counter, _, _).

% takes_nmc(Thing, Hex, Morale): one that is no Personnel.
rolls(pounding, two) :- takes_nmc(_, _, _).
%! say: the Bombardment's NMC for {Thing}
called(pounding) :- takes_nmc(Thing, _, _).
%! C1.82: {Thing} rolls {Total} on its NMC, against a morale of {Morale}.
misses_by(Thing, Total - Morale) :- takes_nmc(Thing, _, Morale), rolled(pounding, Total).
news((0, Thing)) :- misses_by(Thing, _).

clause("C1.82", "Personnel take a 2MC, less their Location's TEM but for floors overhead, and less 2 in marsh. Doubles that fail also Reduce. One that breaks or is pinned is revealed.").

named_target(Act, Unit) :- act(Act, bombardment), given(Act, at, _, Unit), unit(Unit, _).
cowering(Unit) :- named_target(_, Unit), infantry(Unit).
cowering(Unit) :- doing(pound_men, Unit), infantry(Unit).
shelled(Unit) :- cowering(Unit).
job(cover) :- cowering(_).
%! C1.82: {Unit} takes a 2MC at {Change:+} for its Location.
bomb_drm(Unit, 2 + Change) :-
    cowering(Unit), protection(shell(Unit), Tem),
    Change = #sum { -Tem, tem; Floors, floors : overhead(Unit, Floors); -2, marsh : at(Unit, Location), footing(Location, marsh) }.
word(floors).
%! The rulebook does not say whether a wall or a vehicle beside {Unit} is TEM of its Location against a Bombardment.
not_covered(all, "C1.82") :-
    cowering(Unit), cover(shell(Unit), Best), Best > 0, not cover_part(shell(Unit), Key, Best) : own_cover(Unit, Key).
own_cover(Unit, Key) :- cowering(Unit), cover_part(shell(Unit), Key, _), not borrowed_cover(Key).
borrowed_cover(fence(Side)) :- cowering(_), cover_part(_, fence(Side), _).
borrowed_cover(hull(Piece)) :- cowering(_), cover_part(_, hull(Piece), _).

field(Act, drm, Drm) :- named_target(Act, Unit), bomb_drm(Unit, Drm).
%! say: LEGAL: the Bombardment gives {Unit} a Morale Check at {Drm:+} in all.
verdict(Act) :- named_target(Act, Unit), bomb_drm(Unit, Drm).
due(1, check(Unit, mc(Drm))) :- doing(pound_men, Unit), bomb_drm(Unit, Drm).

shell_shocked(Unit) :- declared(bombardment), doing(check, Unit, mc(_)).
minds_doubles(morale(Unit)) :- shell_shocked(Unit).
%! C1.82: {Unit} fails on Doubles, so it suffers Casualty Reduction too.
due((2, 1), reduce(Unit)) :- shell_shocked(Unit), fails(Unit), doubles(morale(Unit)).
%! The {Kind} of {Unit} now takes a NMC, at a morale of 7, which is not rolled here.
left_out(all, "C1.821") :- shell_shocked(Unit), fails(Unit), weapon(Unit, _, Kind).
%! The {Kind} of {Unit} now takes a NMC, at a morale of 7, which is not rolled here.
left_out(all, "C1.821") :- shell_shocked(Unit), rolled(morale(Unit), 12), weapon(Unit, _, Kind).
flushed(Unit) :- declared(bombardment), doing((break; pin), Unit).
%! {Unit} is revealed.
next_says("C1.82", state(Unit, State), none) :-
    flushed(Unit), state(Unit, State), State = (concealed; hidden; hidden_by_purchase).
%! {Unit} is a Dummy, and is removed.
next_says("C1.82", gone(Unit), yes) :- flushed(Unit), state(Unit, dummy).

own_bombs(Unit) :- declared(bombardment), nerve_asked(Unit), not valiant(Unit), not state(Unit, berserk).
bombing_camp(axis) :- declared(bombardment), given(_, side, _, Nation), axis_nation(Nation).
bombing_camp(allies) :- declared(bombardment), given(_, side, _, Nation), not axis_nation(Nation).
%! {Unit} is under its own side's Bombardment: -1 to its morale.
nerve_says("C1.54", Unit, bombardment, -1) :- own_bombs(Unit), bombing_camp(Camp), camp(Unit, Camp).
%! assume: The Bombardment is the enemy's. Write its nation after "bombardment" if not.
enemy_bombs(Unit) :- own_bombs(Unit), not bombing_camp(_).
nerve_says(map, Unit, bombardment, 0) :- enemy_bombs(Unit).

clause("C1.821", "A vehicle takes a NMC at a morale of 6 if unarmored, 8 if open-topped or with no Armor Factor over 4, and otherwise 9. Failing by one immobilizes it, by two wrecks it, and by more burns it.").

machine(Unit) :- named_target(_, Unit), vehicle(Unit).
machine(Unit) :- doing(pound_vehicle, Unit), vehicle(Unit).
oba_plating_asked(Unit) :- machine(Unit), afv(Unit), not open_top(Unit).
%! C1.821: {Unit} is unarmored, and has a morale of 6.
sturdiness(Unit, 6) :- machine(Unit), not afv(Unit).
%! C1.821: {Unit} is open-topped, and has a morale of 8.
sturdiness(Unit, 8) :- machine(Unit), afv(Unit), open_top(Unit).
%! C1.821: The best Armor Factor of {Unit} is {Most}, for a morale of {Morale}.
sturdiness(Unit, Morale) :-
    machine(Unit), oba_plating(Unit, _, Most), not open_top(Unit), Morale = #max { 8; 9 : Most > 4 }.
field(Act, morale, Morale) :- named_target(Act, Unit), sturdiness(Unit, Morale).
%! say: LEGAL: the Bombardment gives {Unit} a NMC, at a morale of {Morale}.
verdict(Act) :- named_target(Act, Unit), sturdiness(Unit, Morale).

takes_nmc(Unit, Hex, Morale) :- doing(pound_vehicle, Unit), sturdiness(Unit, Morale), in_hex(Unit, Hex).
due(1, immobilize(Unit)) :- doing(pound_vehicle, Unit), misses_by(Unit, 1).
due(1, wreck(Unit)) :- doing(pound_vehicle, Unit), misses_by(Unit, 2).
due(1, burn(Unit)) :- doing(pound_vehicle, Unit), misses_by(Unit, Margin), Margin > 2.
%! The exposed crew of {Unit} takes the 2MC too, which is not rolled here.
left_out(all, "C1.82") :-
    doing(pound_vehicle, Unit), crew_exposed(Unit), inherent_crew(Unit), misses_by(Unit, Margin), Margin < 2.
%! The crew of {Unit}, which has no armor, takes the 2MC too. That is not rolled here.
left_out(all, "C1.82") :-
    doing(pound_vehicle, Unit), not afv(Unit), inherent_crew(Unit), misses_by(Unit, Margin), Margin < 2.

clause("C1.822", "A building takes a NMC first, at 8 if wooden and 9 if stone. Each point by which it fails rubbles one level from the top, with all who are on it. Wire, a roadblock or a minefield goes if it fails at 9.").

built_of(Hex, Morale, Rubble) :-
    structure_asked, building(Hex), terrain(Hex, Built),
    (Built, Morale, Rubble) = ((wooden_building; lumberyard), 8, wooden_rubble; stone_building, 9, stone_rubble).
structure_asked :- act(_, bombardment).
structure_asked :- doing(pound_building, _).
takes_nmc(Hex, Hex, Morale) :- doing(pound_building, Hex), built_of(Hex, Morale, _).
lowest_lost(Hex, Floor) :-
    doing(pound_building, Hex), misses_by(Hex, Margin), Margin > 0, Top = #max { 0; Count : floors(Hex, Count) },
    Floor = #max { 0; Top + 1 - Margin }.
%! The building in {Hex} is rubble from level {Floor} up.
next_says("C1.822", rubble(loc(Hex, Floor)), Rubble) :- lowest_lost(Hex, Floor), built_of(Hex, _, Rubble).
newsworthy(rubble(loc(Hex, Floor))) :- lowest_lost(Hex, Floor).
%! {Unit} is lost in the rubble.
next_says("C1.822", gone(Unit), yes) :-
    lowest_lost(Hex, Floor), at(Unit, loc(Hex, Level)), Level >= Floor, not bypassing(Unit, _), not unit(Unit, sniper).
%! Rubble from the upper levels of {Hex} may fall into the next hex, which is not rolled here.
left_out(all, "B24.12") :- lowest_lost(Hex, _), floors(Hex, _).

takes_nmc(Counter, Hex, 9) :- doing(pound_works, Counter), counter(Counter, _, loc(Hex, _)).
%! {Counter} fails, and is removed.
next_says("C1.822", gone(Counter), yes) :- doing(pound_works, Counter), misses_by(Counter, Margin), Margin > 0.
newsworthy(gone(Counter)) :- doing(pound_works, Counter).

clause("C1.823", "An Original 12 on any of these checks leaves shellholes or a Flame, one to a hex. Where either would do, a dr of 3 or less means shellholes.").

due((9, 0), scar(Hex)) :- takes_nmc(_, Hex, _), rolled(pounding, 12).
due((9, 0), scar(Hex)) :- shell_shocked(Unit), rolled(morale(Unit), 12), in_hex(Unit, Hex).

scarring(Hex) :- doing(scar, Hex), not now(during(scarred(Hex)), yes).
next_says(map, during(scarred(Hex)), yes) :- scarring(Hex).
weighs_climate(loc(Hex, 0)) :- scarring(Hex).
may_burn(Hex) :- scarring(Hex), burnable(loc(Hex, 0), _, _).
may_pit(Hex) :- scarring(Hex), not terrain(Hex, shellholes), soft(Terrain) : terrain(Hex, Terrain).
rolls(scarring, one) :- may_burn(Hex), may_pit(Hex).
%! say: shellholes or a Flame
called(scarring) :- scarring(_).
pitted(Hex) :- may_pit(Hex), not may_burn(Hex).
pitted(Hex) :- may_pit(Hex), rolled(scarring, Face), Face <= 3.
lit(Hex) :- may_burn(Hex), not may_pit(Hex).
lit(Hex) :- may_burn(Hex), rolled(scarring, Face), Face > 3.
%! The Original 12 leaves shellholes in {Hex}.
next_says("C1.823", terrain(Hex), shellholes) :- pitted(Hex).
%! The Original 12 starts a Flame in {Hex}.
next_says("C1.823", kind(new(counter, flame)), flame) :- lit(Hex).
next_says(map, at(new(counter, flame)), loc(Hex, 0)) :- lit(Hex).
newsworthy((terrain(Hex); kind(new(counter, flame)))) :- scarring(Hex).
