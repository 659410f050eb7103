% A9.6: a machine gun's attempt To Kill. What it shares with an anti-tank rifle is here too.

clause("A9.6", "Against armor a machine gun has to hit, on the black numbers unless it is captured, and then rolls on the AP table. Against no armor it uses the IFT.").
clause("A9.61", "A machine gun can try To Kill an AFV alone, within its Normal Range, if nothing halves its firepower. A To Kill DR that equals the number Stuns.").
clause("A9.611", "A machine gun's fire on the IFT harms only those who are exposed. Its attempt To Kill attacks them too.").

handles(to_kill, firing).
word(rifle; halved).

% It is an attempt To Kill if it is declared so, or if the IFT could harm nobody aboard.
armor_target(Attempt, Unit) :- afv(Unit), with(Attempt, Kind), mg_kind(Kind), at_unit(Attempt, Unit), not incidental(Attempt).
armor_target(Attempt, Unit) :- afv(Unit), with(Attempt, Kind), mg_kind(Kind), aimed_first(Unit).
in_company(Attempt) :- armor_target(Attempt, _), with(Attempt, One), with(Attempt, Other), One < Other.
in_company(Attempt) :- armor_target(Attempt, _), wields(Attempt, One, _, _), wields(Attempt, Other, _, _), One < Other.
in_company(Attempt) :- armor_target(Attempt, _), in_manner(Attempt, spraying).
heads_out(Unit) :- armor_target(_, Unit), crew_exposed(Unit).
heads_out(Unit) :- armor_target(_, Unit), rides(_, Unit).
as_ordnance(Attempt) :- armor_target(Attempt, _), in_manner(Attempt, to_kill).
as_ordnance(Attempt) :- armor_target(Attempt, Unit), not heads_out(Unit), not in_company(Attempt).

means(Attempt, rifle) :- as_ordnance(Attempt).
alone(Attempt) :- means(Attempt, rifle).
takes_direction(Attempt) :- means(Attempt, rifle).
rifleman(Attempt, Unit, Number, Kind) :- means(Attempt, rifle), wields(Attempt, Unit, Number, Kind).
armor_gunner(Attempt, Unit, Number, Kind) :- rifleman(Attempt, Unit, Number, Kind), mg_kind(Kind).

%! This fire is on the IFT, and can harm only those who are exposed. To try for {Unit} itself, write "to kill".
permit_says("A9.611", Attempt, to_kill, allowed) :- armor_target(Attempt, Unit), not as_ordnance(Attempt), not incidental(Attempt).
%! A machine gun that tries To Kill fires alone, and at one target.
permit_says("A9.61", Attempt, group, barred) :- as_ordnance(Attempt), in_company(Attempt).
%! There is no rule here for "to kill" but with one LMG, MMG or HMG that is named, at an AFV.
not_covered(Attempt, "A9.61") :- in_manner(Attempt, to_kill), not as_ordnance(Attempt).

%! A9.61: The {Kind} has to hit, on the Vehicle Target Type.
ammunition(Attempt, mg) :- armor_gunner(Attempt, _, _, Kind).
%! A machine gun has a Basic TK# of 4.
basic_kill_says("A9.61", Attempt, 4) :- armor_gunner(Attempt, Unit, Number, _), not fifty(Unit, Number).
%! A .50-calibre machine gun has a Basic TK# of 5.
basic_kill_says("C7.31", Attempt, 5) :- armor_gunner(Attempt, Unit, Number, _), fifty(Unit, Number).
%! assume: The HMG of {Unit} has 8 FP, and so is a .50-calibre.
fifty(Unit, Number) :- armor_gunner(_, Unit, Number, hmg), rated(Unit, weapon(Number, firepower), 8).

%! The target is beyond the {Kind}'s Normal Range of {Normal}.
permit_says("A9.61", Attempt, range, barred) :-
    armor_gunner(Attempt, Unit, Number, Kind), rated(Unit, weapon(Number, range), Normal), fire_range(Attempt, Unit, Range), Range > Normal.
%! The figures of the {Kind:upper} of {Unit} are not known: give its FP and range, as in "with lmg 2-6".
not_covered(Attempt, "A9.1") :- armor_gunner(Attempt, Unit, Number, Kind), not rated(Unit, weapon(Number, range), _).
%! Beyond 16 hexes a machine gun does nothing to armor.
permit_says("A9.4", Attempt, range, barred) :- armor_gunner(Attempt, Unit, _, _), fire_range(Attempt, Unit, Range), Range > 16.

%! The machine gun would be halved, since it is pinned, so it cannot try To Kill.
permit_says("A9.61", Attempt, halved, barred) :- armor_gunner(Attempt, Unit, _, _), state(Unit, pinned).
%! The machine gun would be halved, since it is Advancing Fire, so it cannot try To Kill.
permit_says("A9.61", Attempt, halved, barred) :- armor_gunner(Attempt, Unit, _, _), late_shot(Attempt, Unit).
%! The machine gun would be halved, since it has fired already, so it cannot try To Kill.
permit_says("A9.61", Attempt, halved, barred) :- armor_gunner(Attempt, Unit, Number, _), arm_marker(Unit, Number, (first; final)).
%! The machine gun would be halved, since a leader mans it alone, so it cannot try To Kill.
permit_says("A9.61", Attempt, halved, barred) :- armor_gunner(Attempt, Unit, _, _), leading(Unit), not loader(Attempt, _).
%! The machine gun would be halved, since its target is concealed, so it cannot try To Kill.
permit_says("A9.61", Attempt, halved, barred) :- armor_gunner(Attempt, _, _, _), at_unit(Attempt, Target), not known(Target).
%! There is no rule here for this shot from aboard a vehicle, or from water or marsh.
not_covered(Attempt, "A9.61") :- rifleman(Attempt, Unit, _, _), conveyed(Unit, _).
%! There is no rule here for this shot from aboard a vehicle, or from water or marsh.
not_covered(Attempt, "A9.61") :-
    armor_gunner(Attempt, Unit, _, _), at(Unit, Location), footing(Location, (marsh; deep_stream; fordable_river)).
%! There is no rule here for a machine gun or ATR that fires as ordnance within its own hex.
not_covered(Attempt, "C5.5") :- rifleman(Attempt, Unit, _, _), fire_range(Attempt, Unit, 0).
%! A hit may strike where there is no armor, and there is no rule here for the attack on the IFT that would follow.
not_covered(Attempt, "A9.6") :- armor_gunner(Attempt, _, _, _), plate(Attempt, _, none).

% To Hit.

rifle_band(Attempt, Unit, Number, Black, Red) :-
    rifleman(Attempt, Unit, Number, _), to_hit_asked(Attempt), fire_range(Attempt, Unit, Range), Band = #max { 0; (Range - 1) / 6 },
    vehicle_chart(Band, Black, Red).
rifle_clause(Attempt, "A9.6") :- armor_gunner(Attempt, _, _, _).
rifle_clause(Attempt, "C13.2") :- rifleman(Attempt, _, _, atr).
%! The weapon reads the black numbers, whatever its nation: a Basic TH# of {Black}.
to_hit_says(Clause, Attempt, basic, Black) :-
    rifle_band(Attempt, Unit, Number, Black, _), rifle_clause(Attempt, Clause), not captured_arm(Unit, Number).
%! The weapon is captured, so it reads the red numbers: a Basic TH# of {Red}.
to_hit_says(Clause, Attempt, basic, Red) :-
    rifle_band(Attempt, Unit, Number, _, Red), rifle_clause(Attempt, Clause), captured_arm(Unit, Number).
overrides(to_hit, ("A9.6"; "C13.2"), "C3.31").
%! {Hero} is a hero: -1.
drm_says("A15.23", Attempt, hero(Hero), -1) :- attack(Attempt), means(Attempt, rifle), actor(Attempt, Hero), unit(Hero, hero).
%! {Hero} works a machine gun alone: +1.
drm_says("A15.23", Attempt, alone(Hero), 1) :- attack(Attempt), armor_gunner(Attempt, Hero, _, _), unit(Hero, hero).

%! A9.2: The coloured die is {Face}, within a rate of fire of {Rate}, so the {Kind} of {Unit} can fire again.
keeps_rate(Unit, Number) :-
    playing, armor_gunner(Attempt, Unit, Number, Kind), primary(Attempt), rated(Unit, weapon(Number, rof), Printed),
    Rate = #sum { Printed; -Amount, Key : rate_lost(Unit, Number, Key, Amount) }, colored(to_hit, Face), Face <= Rate,
    not jams(Unit, Number), not in_manner(Attempt, leaving_residual).
%! The Residual FP that this machine gun leaves is not worked out.
left_out(all, "A8.2") :- phase(movement), armor_gunner(Attempt, Unit, Number, _), primary(Attempt), not keeps_rate(Unit, Number).
%! A9.611: The hit also attacks those who are exposed in or on {Vehicle}.
cites(exposed(Vehicle)) :- armor_gunner(Attempt, _, _, _), befalls(Attempt, Vehicle, no_effect), somebody_out(Attempt, Vehicle).
