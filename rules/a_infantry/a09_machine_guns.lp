% A9: machine guns, and the breakdown of any support weapon.

handles(weapon((rof; breakdown; spraying_fire)), firing).
word(rof; arc; up; down; base; sustained; breakdown).

machine_gun(Attempt, Unit, Number, Kind) :- brings(Attempt, Unit, Number), weapon(Unit, Number, Kind), mg_kind(Kind).

clause("A9.12", "A leader that mans a machine gun alone fires it at half strength. With another SMC it fires in full, and neither then directs.").

% A second leader with no MMC to direct helps to man it. So does a hero who is named, and fires nothing of his own.
loader(Attempt, Hero) :-
    unit(Hero, hero), machine_gun(Attempt, Unit, _, _), leading(Unit), at(Unit, Location), at(Hero, Location),
    actor(Attempt, Hero), not shooter(Attempt, Hero), not otherwise_busy(Hero).
loader(Attempt, Other) :-
    machine_gun(Attempt, Unit, _, _), leading(Unit), at(Unit, Location), actor(Attempt, Other), leading(Other),
    at(Other, Location), not shooter(Attempt, Other), not state(Other, pinned), not otherwise_busy(Other),
    leading(Each) : shooter(Attempt, Each), at(Each, Location).
% A leader who has nothing to give by directing helps a hero instead.
loader(Attempt, Other) :-
    unit(Hero, hero), machine_gun(Attempt, Hero, _, _), at(Hero, Location), actor(Attempt, Other), leading(Other),
    at(Other, Location), leadership(Other, Modifier), Modifier >= 0, not shooter(Attempt, Other),
    not state(Other, pinned), not otherwise_busy(Other), smc(Each) : shooter(Attempt, Each), at(Each, Location).
otherwise_busy(Leader) :- unit_marker(Leader, prep), not arm_used(Leader, inherent).
otherwise_busy(Leader) :- detail(Leader, directs(_, _), yes).
helped(Attempt, Unit) :- loader(Attempt, Other), at(Other, Location), shooter(Attempt, Unit), at(Unit, Location).

%! {Unit} mans the machine gun alone: half FP.
halves_says("A9.12", (Attempt, (Unit, Number)), leader, 1) :-
    bears_on(Attempt, (Unit, Number)), machine_gun(Attempt, Unit, Number, _), leading(Unit), not helped(Attempt, Unit).
%! {Unit} has another SMC to help him, so the machine gun has its full FP.
halves_says("A9.12", (Attempt, (Unit, Number)), leader, 0) :- bears_on(Attempt, (Unit, Number)), helped(Attempt, Unit).

clause("A9.2", "A machine gun can fire again in the phase if the coloured die is within its rate of fire; at a mover, up to the MF or MP spent in the Location.").
clause("A8.23", "A weapon that keeps its rate of fire leaves no Residual FP. It can give that up to leave some.").

handles(leaving_residual, firing).

fired_mg(Attempt, Unit, Number) :-
    playing, resolving(Attempt), fires(Attempt, Unit, Number, _), weapon(Unit, Number, _).
one_shot(Attempt, Unit, Number) :- fired_mg(Attempt, Unit, Number), state(Unit, pinned).
one_shot(Attempt, Unit, Number) :-
    fired_mg(Attempt, Unit, Number), phase(advancing_fire), not state(Unit, opportunity_fire).
one_shot(Attempt, Unit, Number) :- fired_mg(Attempt, Unit, Number), sustained(Attempt, Unit, Number).
one_shot(Attempt, Unit, Number) :- fired_mg(Attempt, Unit, Number), lays_lane(Attempt, Unit, Number).
one_shot(Attempt, Unit, Number) :- fired_mg(Attempt, Unit, Number), in_manner(Attempt, leaving_residual).
could_keep(Unit, Number, Rate) :-
    fired_mg(Attempt, Unit, Number), rated(Unit, weapon(Number, rof), Printed),
    Rate = #sum { Printed; -Amount, Key : rate_lost(Unit, Number, Key, Amount) }, Rate > 0,
    not one_shot(Attempt, Unit, Number).
minds_color(effect) :- could_keep(_, _, _).

%! A9.2: The coloured die is {Face}, within a rate of fire of {Rate}, so the {Kind} of {Unit} can fire again.
keeps_rate(Unit, Number) :-
    could_keep(Unit, Number, Rate), colored(effect, Face), Face <= Rate, weapon(Unit, Number, Kind), not cowered(Unit),
    not jams(Unit, Number).
%! A9.2: [absent] On a coloured {Face} the {Kind} of {Unit} loses its ROF of {Rate}.
cites(rof(Unit, Number)) :- could_keep(Unit, Number, Rate), colored(effect, Face), Face > Rate, weapon(Unit, Number, Kind).
%! A7.9: [absent] {Unit} has cowered, so its {Kind} keeps no ROF.
cites(rof(Unit, Number)) :-
    could_keep(Unit, Number, Rate), colored(effect, Face), Face <= Rate, weapon(Unit, Number, Kind), cowered(Unit).
%! say: The {Kind} of {Unit} keeps its rate of fire.
news((3, Unit, Number)) :- primary(_), not not keeps_rate(Unit, Number), weapon(Unit, Number, Kind).
%! A8.23: The {Kind} of {Unit} leaves no Residual FP. To give up its rate of fire for that, write "leaving residual".
cites(rof(Unit, Number)) :- phase(movement), keeps_rate(Unit, Number), weapon(Unit, Number, Kind).

%! The rate of fire of the {Kind} of {Unit} is not known, so it is marked as fired. State it, as in "with lmg 2-6 rof 1".
left_out(all, "A9.2") :-
    fired_mg(Attempt, Unit, Number), weapon(Unit, Number, Kind), not rated(Unit, weapon(Number, rof), _),
    not one_shot(Attempt, Unit, Number).

%! The {Kind} of {Unit} has kept its rate of fire.
arm_says("A9.2", (Attempt, (Unit, Number)), rof, allowed) :-
    arm_used(Unit, Number), machine_gun(Attempt, Unit, Number, Kind), not arm_marker(Unit, Number, _).

clause("A9.21", "A MMG or HMG that fires from woods, rubble or a building can fire again in that phase only within the same Covered Arc, or its own Location.").

% bearing(Attempt, Unit, Way): an arc that takes in the target. Every arc that fits all its shots so far is kept open.
tripod(Attempt, Unit, Number) :-
    playing, machine_gun(Attempt, Unit, Number, (mmg; hmg)), in_hex(Unit, Hex), close_country(Hex).
close_country(Hex) :- actor(_, Unit), in_hex(Unit, Hex), woods_or_building(Hex).
close_country(Hex) :- actor(_, Unit), in_hex(Unit, Hex), rubble(Hex).
bearing(Attempt, Unit, Way) :-
    tripod(Attempt, Unit, _), in_hex(Unit, Hex), target_at(Attempt, loc(There, _)), in_arc(Hex, There, Way),
    Hex != There.
bearing(Attempt, Unit, up) :-
    tripod(Attempt, Unit, _), at(Unit, loc(Hex, Floor)), target_at(Attempt, loc(Hex, Other)), Other > Floor.
bearing(Attempt, Unit, down) :-
    tripod(Attempt, Unit, _), at(Unit, loc(Hex, Floor)), target_at(Attempt, loc(Hex, Other)), Other < Floor.
laid(Unit, Number) :- detail(Unit, arc(Number, _), yes).
still_bears(Attempt, Unit, Number) :- bearing(Attempt, Unit, Way), detail(Unit, arc(Number, Way), yes).

%! The {Kind} of {Unit} has fired in another direction, and cannot turn again in this phase.
arm_says("A9.21", (Attempt, (Unit, Number)), arc, barred) :-
    laid(Unit, Number), tripod(Attempt, Unit, Number), bearing(Attempt, Unit, _),
    not still_bears(Attempt, Unit, Number),
    weapon(Unit, Number, Kind).

swings(Attempt, Unit, Number) :-
    tripod(Attempt, Unit, Number), discharged(Attempt, Unit, Number), bearing(Attempt, Unit, _).
next_says(map, detail(Unit, arc(Number, Way)), yes) :-
    swings(Attempt, Unit, Number), bearing(Attempt, Unit, Way), not laid(Unit, Number).
next_says(map, detail(Unit, arc(Number, Way)), none) :-
    swings(Attempt, Unit, Number), detail(Unit, arc(Number, Way), yes), not bearing(Attempt, Unit, Way).
held_down(Unit) :- ending((prep_fire; movement)), state(Unit, pinned).
next_says(map, detail(Unit, arc(Number, Way)), none) :-
    ending(_), detail(Unit, arc(Number, Way), _), not held_down(Unit).
quiet_detail(arc(Number, Way)) :- detail(_, arc(Number, Way), _).

clause("A9.3", "A machine gun that fires when marked is using Sustained Fire: its B# is 2 lower, and it has no further shot. A lone SMC cannot do so.").

sustained(Attempt, Unit, Number) :- fires_again(Attempt, Unit, Number), machine_gun(Attempt, Unit, Number, _).

%! {Unit} is alone, so he cannot keep up the fire of a {Kind} that is marked.
arm_says("A9.3", (Attempt, (Unit, Number)), sustained, barred) :-
    arm_marker(Unit, Number, (first; final)), machine_gun(Attempt, Unit, Number, Kind), smc(Unit),
    not helped(Attempt, Unit).
%! The {Kind} of {Unit} is using Sustained Fire, which lowers its B# by 2.
halves_says("A9.3", (Attempt, (Unit, Number)), sustained, 0) :-
    sustained(Attempt, Unit, Number), bears_on(Attempt, (Unit, Number)), weapon(Unit, Number, Kind).

clause("A9.4", "A machine gun fires beyond 16 hexes only if a leader directs it, and then treats Infantry as concealed unless it is broken, berserk or overstacked.").

far_off(Attempt, Unit, Number) :- machine_gun(Attempt, Unit, Number, _), fire_range(Attempt, Unit, Range), Range > 16.

%! The target is more than 16 hexes away, and no leader directs the {Kind} of {Unit}.
arm_says("A9.4", (Attempt, (Unit, Number)), range(leader), barred) :-
    far_off(Attempt, Unit, Number), not overseen(Attempt, Unit), weapon(Unit, Number, Kind).
%! {Target} is more than 16 hexes away, so it counts as concealed: half FP.
halves_says("A9.4", (Attempt, (Unit, Number)), concealed, 1) :-
    far_off(Attempt, Unit, Number), bears_on(Attempt, (Unit, Number)), at_unit(Attempt, Target), infantry(Target),
    known(Target), not state(Target, broken), not state(Target, berserk), not overstacked(with(Target), _).

clause("A9.7", "A weapon malfunctions on an Original DR as high as its B#, which is 12 unless it shows another. At an X# it is removed. The attack still counts.").
clause("A9.71", "If the DR reaches the B# of several weapons, Random Selection picks those that fail.").
clause("A.11", "While a weapon's B# is lowered, its printed B# is an X#.").

% breakdown((Unit, Number)): its B#, for each breakdown_roll(Unit, Number, Total).
topic(breakdown, additive).

breakdown_roll(Unit, Number, Total) :-
    resolving(Attempt), fires(Attempt, Unit, Number, _), weapon(Unit, Number, _), rolled(effect, Total).
breakdown_roll(Unit, Number, Total) :-
    primary(Attempt), means(Attempt, (scw; rifle; projector)), wields(Attempt, Unit, Number, Kind), not faust_kind(Kind),
    rolled(to_hit, Total).
breakdown_asked((Unit, Number)) :- breakdown_roll(Unit, Number, _).

printed_number(Unit, Number, Lowest) :- breakdown_roll(Unit, Number, _), rated(Unit, weapon(Number, breakdown), Lowest).
%! assume: The {Kind} of {Unit} has a B# of 12. If not, state it, as in "breakdown 11".
printed_number(Unit, Number, 12) :-
    breakdown_roll(Unit, Number, _), weapon(Unit, Number, Kind), not rated(Unit, weapon(Number, breakdown), _).
breakdown_says(map, (Unit, Number), base, Lowest) :- printed_number(Unit, Number, Lowest).
%! Sustained Fire lowers the B# by 2.
breakdown_says("A9.3", (Unit, Number), sustained, -2) :- sustained(_, Unit, Number), breakdown_roll(Unit, Number, _).
%! {Unit} is Inexperienced, which lowers the B# by 1.
breakdown_says("A19.32", (Unit, Number), inexperienced, -1) :- inexperienced(Unit), breakdown_roll(Unit, Number, _).

up_for(breakdown, (Unit, Number), (Unit, Number)) :-
    breakdown_roll(Unit, Number, Total), breakdown((Unit, Number), Lowest), Total >= Lowest.
picks(breakdown, 1) :- up_for(breakdown, _, _).

jams(Unit, Number) :- selected(breakdown, (Unit, Number)).
%! A9.71: The DR reaches the B# of more than one weapon, and at least one of them fails.
jams(Unit, Number) :- selected(breakdown, (Unit, Number)), up_for(breakdown, _, Other), Other != (Unit, Number).

%! A.11: The B# of the {Kind} was lowered, so its printed {Printed} is an X#.
ruined(Unit, Number) :-
    jams(Unit, Number), breakdown_roll(Unit, Number, Total), printed_number(Unit, Number, Printed), Total >= Printed,
    breakdown((Unit, Number), Lowest), Lowest < Printed, weapon(Unit, Number, Kind).
ruined(Unit, Number) :- jams(Unit, Number), rated(Unit, weapon(Number, repair), none).

%! The {Kind} of {Unit} malfunctions.
next_says("A9.7", detail(Unit, weapon(Number, jammed)), yes) :-
    jams(Unit, Number), weapon(Unit, Number, Kind), not ruined(Unit, Number).
%! The {Kind} of {Unit} fails for good, and is removed.
next_says("A9.7", weapon(Unit, Number), none) :- ruined(Unit, Number), weapon(Unit, Number, Kind).
%! say: The {Kind} of {Unit} malfunctions.
news((3, Unit, Number)) :- jams(Unit, Number), weapon(Unit, Number, Kind), not ruined(Unit, Number).
%! say: The {Kind} of {Unit} fails for good.
news((3, Unit, Number)) :- ruined(Unit, Number), weapon(Unit, Number, Kind).

quiet_detail(weapon(Number, jammed)) :- detail(_, weapon(Number, jammed), _).
%! event: The {Kind} of {Unit} has been out of order since {Event}.
out_of_order(Unit, Number) :-
    since(detail(Unit, weapon(Number, jammed)), Event), detail(Unit, weapon(Number, jammed), yes),
    weapon(Unit, Number, Kind).
listed(Act, markers, 1, malfunctioned) :- act(Act, unit), doer(Act, Unit), out_of_order(Unit, _), not fell(Unit, _).
