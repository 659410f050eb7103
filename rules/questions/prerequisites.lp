% ask options: what a unit lacks for a verb, whatever its particulars. Each verb's own file rules on the action itself.

tries(Unit, Verb) :- act(_, options), may_asked((Unit, Verb)).

% for_infantry(Verb, Clause)
for_infantry(
    kindle, "B25.11"; breach_wall, "B23.711"; take_crest, "B20.91"; go_beneath, "B27.4"; mount_horses, "A13.1"
).
%! {Unit} is not Infantry.
may_says(Clause, (Unit, Verb), kind, barred) :- tries(Unit, Verb), for_infantry(Verb, Clause), not infantry(Unit).
%! {Unit} is not Infantry.
may_says("B27.11", (Unit, entrench), kind, barred) :- tries(Unit, entrench), not infantry(Unit), not manned_weapon(Unit).
%! {Unit} is not Cavalry.
may_says("A13.1", (Unit, dismount_horses), kind, barred) :- tries(Unit, dismount_horses), not unit(Unit, cavalry).
%! {Unit} is not Cavalry.
may_says("A13.6", (Unit, charge), kind, barred) :- tries(Unit, charge), not unit(Unit, cavalry), not state(Unit, berserk).
%! {Unit} is not Personnel.
may_says("A25.23", (Unit, human_wave), kind, barred) :- tries(Unit, human_wave), not personnel(Unit).
%! {Unit} is not a Gun or a vehicle.
may_says("C3.22", (Unit, traverse), kind, barred) :- tries(Unit, traverse), personnel(Unit).

%! {Unit} has no DC.
may_says("B23.711", (Unit, breach_wall), weapon, barred) :- tries(Unit, breach_wall), not weapon(Unit, _, dc).
%! {Unit} carries no skis.
may_says("E4.2", (Unit, put_on_skis), skis, barred) :- tries(Unit, put_on_skis), not weapon(Unit, _, carried_skis).
%! {Unit} is not on skis.
may_says("E4.2", (Unit, take_off_skis), skis, barred) :- tries(Unit, take_off_skis), not state(Unit, skis).
%! {Unit} guards nobody.
may_says("A20.5", (Unit, Verb), guard, barred) :-
    tries(Unit, Verb), Verb = (transfer_prisoners; abandon_prisoners), not guards(Unit, _).
%! It is not night.
may_says("E1.92", (Unit, starshell), night, barred) :- tries(Unit, starshell), not condition(night).
%! {Unit} is not in a Human Wave.
may_says("A25.234", (Unit, impulse), wave, barred) :- tries(Unit, impulse), not state(Unit, human_wave).
%! {Unit} is not Ethiopian.
may_says("A25.935", (Unit, tank_flip), nation, barred) :- tries(Unit, tank_flip), not state(Unit, ethiopian).
%! {Unit} is not in Crest status.
may_says("B20.93", (Unit, leave_crest), crest, barred) :- tries(Unit, leave_crest), not state(Unit, crest).
%! {Unit} is not entrenched.
may_says("B27.4", (Unit, come_out), foxhole, barred) :- tries(Unit, come_out), not state(Unit, entrenched).

% What must be in its Location.

%! There are no horses in {Location}.
may_says("A13.1", (Unit, mount_horses), horses, barred) :-
    tries(Unit, mount_horses), at(Unit, Location), not counter(_, horses, Location).
%! There is no wire or entrenchment in {Location}.
may_says("B27.4", (Unit, go_beneath), foxhole, barred) :-
    tries(Unit, go_beneath), at(Unit, Location), not counter(_, Kind, Location) : Kind = (wire; foxhole; trench; anti_tank_ditch).
%! {Hex} is not a Depression.
may_says("B20.9", (Unit, take_crest), crest, barred) :- tries(Unit, take_crest), in_hex(Unit, Hex), not slit(Hex, _, _).
%! {Hex} has no building.
may_says("A12.153", (Unit, mop_up), building, barred) :- tries(Unit, mop_up), in_hex(Unit, Hex), not building(Hex).
%! There is no other vehicle in {Location}.
may_says("A21.2", (Unit, seize), at, barred) :-
    tries(Unit, seize), at(Unit, Location), not vehicle(Other) : at(Other, Location), Other != Unit.
%! There is no AFV in {Location}.
may_says("D9.31", (Unit, armored_assault), place, barred) :-
    tries(Unit, armored_assault), at(Unit, Location), not afv(Other) : at(Other, Location).
%! There is no Infantry in {Location}.
may_says("D9.31", (Unit, armored_assault), place, barred) :-
    tries(Unit, armored_assault), at(Unit, Location), not infantry(Other) : at(Other, Location).
