% A weapon with no counter, which a dr has to find before the attack: the Panzerfaust and the MOL.
%
% Derive looks_for(Attempt, Unit, Weapon), check_clause(Attempt, Clause), and the stages that follow the dr:
% found_leads(Attempt, Stage) and lacking_leads(Attempt, Stage). It is then the Arm sought(Weapon, Number) of that unit.

% finding(Attempt): the drm.
topic(finding, additive).
word(weapon_check; no_shot; check_need; size; cx; date; stock).

% first_hand(Attempt, Unit): the first that is named, but that a leader comes last.
hand_rank(Attempt, Unit, (Leads, Position)) :-
    with(Attempt, (panzerfaust; pfk; mol)), named_at(Attempt, Unit, Position), Leads = #count { 1 : leading(Unit) }.
first_hand(Attempt, Unit) :- hand_rank(Attempt, Unit, Rank), Rank <= Other : hand_rank(Attempt, _, Other).

sought_as(Attempt, Unit, sought(Weapon, Before + 1)) :-
    looks_for(Attempt, Unit, Weapon), Before = #count { Each : detail(Unit, used(sought(Weapon, Each)), yes) }.
at_hand(Attempt, Unit, Weapon, Arm, Weapon) :- sought_as(Attempt, Unit, Arm), looks_for(Attempt, Unit, Weapon).
has_arm(Unit, Arm) :- sought_as(_, Unit, Arm).
arm_name(Unit, sought(Weapon, Number), Weapon) :- sought_as(_, Unit, sought(Weapon, Number)).
% What the unit has used is on record, and its free hands decide.
own_marker(Unit, Arm, unmarked) :- sought_as(_, Unit, Arm), detail(Unit, used(_), yes), not state(Unit, final_fired).
%! assume: {Unit} has First Fired only its own firepower.
own_marker(Unit, Arm, unmarked) :- sought_as(_, Unit, Arm), hand_left(Unit), not detail(Unit, used(_), yes).

checked_first(Attempt) :- looks_for(Attempt, _, _).
finding_asked(Attempt) :- checked_first(Attempt), attack(Attempt).
seeker(Attempt, Unit, Clause) :- looks_for(Attempt, Unit, _), check_clause(Attempt, Clause).
first_target(Attempt, Piece) :- checked_first(Attempt), aim(Attempt, Piece), not incidental(Attempt).
first_target(Attempt, Piece) :- checked_first(Attempt), aimed_first(Piece).
at_armor(Attempt) :- first_target(Attempt, Piece), afv(Piece).

%! {Unit} is a half-squad or crew: +1 on its dr.
finding_says(Clause, Attempt, size, 1) :- seeker(Attempt, Unit, Clause), unit(Unit, (half_squad; crew)).
%! {Unit} is a SMC: +2 on its dr.
finding_says(Clause, Attempt, size, 2) :- seeker(Attempt, Unit, Clause), smc(Unit).
%! {Unit} is CX: +1 on its dr.
finding_says(Clause, Attempt, cx, 1) :- seeker(Attempt, Unit, Clause), state(Unit, (cx; double_time)).
%! The target is no AFV: +1 on the dr.
finding_says(Clause, Attempt, target, 1) :- seeker(Attempt, _, Clause), not at_armor(Attempt).

found_on(Attempt, Need) :- finding(Attempt, Drm), Need = #max { 0; 3 - Drm }.
figure(Attempt, (need; check_need), Need) :- found_on(Attempt, Need), Need > 0.
figure(Attempt, need, none; Attempt, check_need, 0) :- found_on(Attempt, 0).

opens(Attempt, weapon_check) :- finding_asked(Attempt).
calls(Attempt, weapon_check, weapon_check, one) :- finding_asked(Attempt).
leads(Attempt, weapon_check, die(Face), Stage) :- found_on(Attempt, Need), found_leads(Attempt, Stage), Face = 1..6, Face <= Need.
leads(Attempt, weapon_check, die(Face), Stage) :- found_on(Attempt, Need), lacking_leads(Attempt, Stage), Face = 1..6, Face > Need.
marks(Attempt, no_shot, fate(8, missed)) :- finding_asked(Attempt), tries_to_kill(Attempt).
marks(Attempt, no_shot, result(missed)) :- finding_asked(Attempt), not tries_to_kill(Attempt), at_unit(Attempt, Unit), personnel(Unit).

% A unit that cowers has used up these too, for as long as it is marked.
next_says(map, cowered(Unit), yes) :- cowered(Unit), nation(Unit, german).
next_says(map, cowered(Unit), none) :- ending((defensive_fire; advancing_fire)), now(cowered(Unit), yes).
%! {Unit} has cowered, so it is marked as if it had fired all its weapons.
permit_says("A7.9", Attempt, cowering, barred) :- looks_for(Attempt, Unit, _), now(cowered(Unit), yes).
