% The Index's classes of unit, and who is whose enemy.

handles((hidden; hidden_by_purchase), (sight; cover; firing; moving; setup)).
handles((inexperienced; conscript; green), (firing; moving)).
handles(concealed, firing).

vehicle_class(tank, fully_tracked; bulldozer, fully_tracked; halftrack, halftrack; armored_car, armored_car; truck, truck).
word(fully_tracked; infantry; axis; allies; unnamed).

vehicle(Unit) :- unit(Unit, Kind), vehicle_class(Kind, _).
afv(Unit) :- unit(Unit, (tank; halftrack; armored_car)), not rated(Unit, armor, none).
afv(Unit) :- unit(Unit, truck), rated(Unit, armor, (_, _)).
mmc(Unit) :- unit(Unit, (squad; half_squad; crew)).
smc(Unit) :- unit(Unit, (leader; hero)).
infantry(Unit) :- mmc(Unit).
infantry(Unit) :- smc(Unit).
personnel(Unit) :- infantry(Unit).
personnel(Unit) :- unit(Unit, cavalry).
% A Gun or mortar counter stands for the weapon and the Infantry that mans it.
manned_weapon(Unit) :- unit(Unit, (gun; mortar)).

inexperienced(Unit) :- state(Unit, inexperienced).
inexperienced(Unit) :- rated(Unit, class, conscript).
inexperienced(Unit) :- state(Unit, unarmed), mmc(Unit).
inexperienced(Unit) :- rated(Unit, class, green), not steadied(Unit).

in_hex(Unit, Hex) :- at(Unit, loc(Hex, _)).

piece_at(Unit, Location) :- at(Unit, Location).
piece_at(Counter, Location) :- counter(Counter, _, Location).

word(german; italian; japanese; finnish; hungarian; romanian; bulgarian; slovakian; croatian; axis_minor).
axis_nation(romanian) :- not now(romanians_fight_hungarians, yes).
axis_nation(german; italian; japanese; finnish; hungarian; bulgarian; slovakian; croatian; axis_minor; axis).

camp(Unit, axis) :- nation(Unit, Nation), axis_nation(Nation), not unit(Unit, sniper).
camp(Unit, allies) :- nation(Unit, Nation), not axis_nation(Nation), not unit(Unit, sniper).
camp(Unit, unnamed) :- unit(Unit, _), not nation(Unit, _), not stand_in(Unit), not unit(Unit, sniper).

% Pairs are formed only between neighbours, which is all that the rules ask about.
close_by(Unit, Other) :- in_hex(Unit, Hex), in_hex(Other, Hex), Unit != Other.
close_by(Unit, Other) :- in_hex(Unit, Hex), neighbor(Hex, _, Next), in_hex(Other, Next).

% opposed(Camp, Other): units of the two are enemies.
opposed(axis, allies; allies, axis).
%! assume: A unit with no nation is the enemy of any that has one.
opposed(unnamed, (axis; allies); (axis; allies), unnamed).

enemies(Unit, Other) :- close_by(Unit, Other), camp(Unit, Camp), camp(Other, OtherCamp), opposed(Camp, OtherCamp).
friends(Unit, Other) :- close_by(Unit, Other), camp(Unit, Camp), camp(Other, Camp).

known(Unit) :- unit(Unit, _), not state(Unit, concealed), not hidden(Unit).
word(hidden_by_purchase).
hidden(Unit) :- state(Unit, (hidden; hidden_by_purchase)).
