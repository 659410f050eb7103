% ask ways to kill: the attacks that the other side might make. Each is then ruled on as a question of its own.
%
% could_kill(Order, Verb, Using, Position, Unit): Using is a weapon, a kind of round, none, or
% to_kill(Weapon) for a machine gun that has to declare its attempt To Kill.

hunter(Unit) :- hunted(Target), camp(Target, Camp), camp(Unit, Other), opposed(Camp, Other), Unit != Target.
soft_prey :- hunted(Target), not afv(Target).
% Fire from above can find an open top unarmored (D5.311).
soft_prey :- hunted(Target), open_top(Target).
armored_prey :- hunted(Target), afv(Target).
heads_showing :- armored_prey, hunted(Target), crew_exposed(Target).
heads_showing :- armored_prey, hunted(Target), rides(_, Target).

% means_of(Unit, Rank, Verb, Using)
means_of(Unit, 0, fire, none) :- hunter(Unit), soft_prey, personnel(Unit), not leading(Unit).
means_of(Unit, 0, fire, none) :- hunter(Unit), state(Unit, face_down).
means_of(Unit, 0, fire, none) :- hunter(Unit), not personnel(Unit), not gunned(Unit).
means_of(Unit, 1, fire, Mount) :-
    hunter(Unit), soft_prey, gunned(Unit), rated(Unit, mg, (Bow, Coaxial, Top)), Points > 0,
    (Mount, Points) = (bmg, Bow; cmg, Coaxial; aamg, Top).
means_of(Unit, 1, fire, machine_guns) :- soft_prey, gunned(Unit), mg_mount(Unit, One, _), mg_mount(Unit, Other, _), One < Other.
means_of(Unit, 1, fire, to_kill(Mount)) :- hunter(Unit), armored_prey, main_arm(Unit, Mount), mg_mount(Unit, Mount, _).
means_of(Unit, 2, fire, flamethrower) :- hunter(Unit), main_arm(Unit, flamethrower).

gunned(Unit) :- hunter(Unit), gun(Unit, _, _), not unit(Unit, mortar).
means_of(Unit, 0, fire, (ap; he; area_target_type)) :- gunned(Unit).
means_of(Unit, 0, fire, Round) :- gunned(Unit), rated(Unit, ammunition(Round), _), Round = (heat; apcr; apds).
means_of(Unit, 0, fire, Round) :- gunned(Unit), rated(Unit, undated(ammunition(Round)), yes), Round = (heat; apcr; apds).
means_of(Unit, 0, fire, ife) :- gunned(Unit), rated(Unit, ife, _).
means_of(Unit, 0, fire, canister) :- gunned(Unit), soft_prey, rated(Unit, ammunition(canister), _).
% Only a named counter says which rounds it lacks.
means_of(Unit, 0, fire, (heat; apcr)) :- gunned(Unit), not rated(Unit, dates, _).
means_of(Unit, 0, fire, apds) :- gunned(Unit), not rated(Unit, dates, _), nation(Unit, british).

means_of(Unit, 2, fire, Weapon) :- hunter(Unit), weapon(Unit, _, Weapon), Weapon != dc, Weapon != radio, Weapon != phone.
means_of(Unit, 2, fire, to_kill(Weapon)) :- hunter(Unit), heads_showing, weapon(Unit, _, Weapon), mg_kind(Weapon).
means_of(Unit, 2, fire, mol) :- hunter(Unit), personnel(Unit), nation(Unit, Nation), now(molotovs(Nation), yes).

tank_hunter(Unit, Nation) :- hunter(Unit), infantry(Unit), nation(Unit, Nation), hunted(Target), vehicle(Target).
before_1944 :- hunted(_), year(Year), Year < 1944.
past_september :- hunted(_), month(Month), Month > 9.
means_of(Unit, 2, fire, panzerfaust) :- tank_hunter(Unit, german).
means_of(Unit, 2, fire, panzerfaust) :- tank_hunter(Unit, (finnish; hungarian; romanian)), not before_1944.
means_of(Unit, 2, fire, pfk) :- tank_hunter(Unit, german), year(1943), not past_september.
means_of(Unit, 3, (place; throw), none) :- hunter(Unit), weapon(Unit, _, dc).
means_of(Unit, 4, cc, none) :- hunter(Unit), hunted(Target), in_hex(Unit, Hex), in_hex(Target, Hex).
means_of(Unit, 4, atmm, none) :-
    tank_hunter(Unit, (german; romanian)), hunted(Target), at(Unit, Location), at(Target, Location), not before_1944,
    not detail(Unit, mine_tried, _).
% preliminary(Verb): its odds are those of having the weapon, and not of a kill.
preliminary(atmm) :- means_of(_, _, atmm, _).

could_kill((Unit, Rank, Using, alone), Verb, Using, 0, Unit) :- means_of(Unit, Rank, Verb, Using).

% A SMC may direct a shot or join a Close Combat attack, and a stack may fire as one.
together(Unit, Other) :- hunter(Unit), hunter(Other), at(Unit, Location), at(Other, Location), Unit != Other.
helped(Unit, Rank, fire, Using, Man) :-
    means_of(Unit, Rank, fire, Using), personnel(Unit), together(Unit, Man), leading(Man).
helped(Unit, Rank, cc, Using, Man) :- means_of(Unit, Rank, cc, Using), infantry(Unit), together(Unit, Man), smc(Man).
could_kill((Unit, Rank, Using, Man), Verb, Using, Position, Each) :-
    helped(Unit, Rank, Verb, Using, Man), (Position, Each) = (0, Unit; 1, Man).
could_kill((First, 5, none, alone), fire, none, 0, Unit) :-
    soft_prey, personnel(Unit), together(Unit, Mate), mmc(Mate), First = #min { Unit; Other : together(Unit, Other) },
    #count { Other : together(Unit, Other), mmc(Other); Unit : mmc(Unit) } > 1.
