% ask fire, place dc, throw dc, set dc, clear and ways to remove, and the TEM of a roadblock itself

% refusal(Attempt): it may not be made.
refusal(Attempt) :- permit(Attempt, barred), attempt(Attempt, _).

% modifier(Attempt, Subject, Key, Drm): each DRM of the roll that `drm` reports, and of the effect DR after a hit.
modifier(Attempt, to_hit, Key, Drm) :- attack(Attempt), rolls_to_hit(Attempt), drm_part(Attempt, Key, Drm).
modifier(Attempt, effect, Key, Drm) :- attack(Attempt), not rolls_to_hit(Attempt), drm_part(Attempt, Key, Drm).
modifier(Attempt, effect, Key, Drm) :- attack(Attempt), after_hit_part(Attempt, Key, Drm).
modifier(Attempt, Location, Key, Drm) :- stack(Attempt, Location), drm_part((Attempt, Location), Key, Drm).

% contributes(Attempt, Unit, Arm, Weapon, Sixteenths): the terms of the sum of FP.
contributes(Attempt, Unit, Arm, Weapon, Sixteenths) :- fires(Attempt, Unit, Arm, Sixteenths), arm_name(Unit, Arm, Weapon).

summand(Attempt, to_hit, Key, Value) :- to_hit_part(Attempt, Key, Value).
summand(Attempt, (Grade, Spot), Key, Value) :- final_kill_part((Attempt, Grade, Spot), Key, Value).
summand(Attempt, shelter, Terrain, Tem) :- at_unit(Attempt, Unit), at(Unit, Location), shelter_part(Location, Terrain, Tem).

% The highest DR is read off the rolls, and needs no proof beyond that of the column and the DRM.
figure(Attempt, kill, Total) :- attack(Attempt), Total = 2..12, not not best_kill(Attempt, Total).
figure(Attempt, kill, none) :- attack(Attempt), not kills(Attempt, _).

% could_try(Order, Method, Using, Position, Unit): the attempts of `ways to remove`, with each one's actors.
could_try((0, Unit, -1, 0), fire, none, 0, Unit; (0, Unit, 99, 0), clear, none, 0, Unit) :- seeking_ways, unit(Unit, _).
first_of_its_kind(Unit, Number, Weapon) :-
    seeking_ways, weapon(Unit, Number, Weapon), Number <= Other : weapon(Unit, Other, Weapon).
could_try((0, Unit, Number, Rank), Method, none, 0, Unit) :-
    first_of_its_kind(Unit, Number, dc), (Rank, Method) = (0, place; 1, throw; 2, set).
could_try((0, Unit, Number, 0), fire, Weapon, 0, Unit) :- first_of_its_kind(Unit, Number, Weapon), Weapon != dc.

% Any leader with a weapon's owner may direct it, and all of one side in a Location may work together.
stackmate(Unit, Other) :-
    seeking_ways, at(Unit, Location), at(Other, Location), camp(Unit, Camp), camp(Other, Camp), Unit != Other.
could_try((0, Unit, Number, Leader), fire, Weapon, Position, Each) :-
    first_of_its_kind(Unit, Number, Weapon), Weapon != dc, stackmate(Unit, Leader), leading(Leader),
    (Position, Each) = (0, Unit; 1, Leader).
could_try((1, First, 0, 0), clear, none, 0, Unit) :-
    stackmate(Unit, _), First = #min { Unit; Other : stackmate(Unit, Other) }.

% In `ways to remove`, the owner's own units are left out.
bystander(Attempt) :- actor(Attempt, Unit), aim(Attempt, Piece), camp(Unit, Camp), owner_camp(Piece, Camp).
bystander(Attempt) :- actor(Attempt, Unit), aim(Attempt, Piece), camp(Unit, Camp), camp(Piece, Camp).
% So is an attack by a unit that has nothing to attack with.
bystander(Attempt) :- attempt(Attempt, fire), not shooter(Attempt, _), not unknown_gun(Attempt, _).

% The question names no unit, so what has no rule about one puts only its own attempts in doubt.
odd_actor(Attempt, Unit, Word) :- asks(ways_to_remove), actor(Attempt, Unit), unread(Unit, Word).
odd_actor(Attempt, Unit, roof) :- asks(ways_to_remove), actor(Attempt, Unit), at(Unit, loc(_, roof)).
odd_actor(Attempt, Unit, unresolved_action) :-
    asks(ways_to_remove), actor(Attempt, Unit), in_hex(Unit, Hex), counter(_, unresolved_action, loc(Hex, _)).
lacking(Word) :- odd_actor(_, _, Word).

%! There is no rule here for {Unit} ({Word}).
not_covered(Attempt, Clause) :- odd_actor(Attempt, Unit, Word), missing_rule(Word, Clause).

answer(tem, Tem) :- asks(roadblock_tem), roadblock_tem(Tem).
word(roadblock_tem; ways_to_remove).
