% D.8 and D5.31: what an attack on a vehicle does to its crew, Passengers and Riders.

clause("D.8", "An attack that leaves a vehicle standing also attacks its Vulnerable crew, Passengers and Riders, with the same DR. If they are stunned or shocked, only the Riders suffer.").
clause("D.8A", "After a To Kill DR that attack has the round's full FP, no DRM but for being CE, and no other target. Deliberate Immobilization makes none.").
clause("D.8B", "After fire at the whole Location it is modified as any attack on Personnel is.").
clause("D5.31", "Those who are CE have +2, which does not add to a positive TEM.").
clause("A7.211", "Those aboard a vehicle, unless BU under a closed top, can be attacked at triple FP from its Location or above it in the hex. In an open top they have +2 even if BU.").
clause("D5.32", "Ordnance cannot aim at a CE crew, nor at Passengers or Riders.").
word(collateral; crew_exposed).

% shot_up(Attempt, Vehicle): it, or somebody on it, is the target.
shot_up(Attempt, Vehicle) :- vehicle(Vehicle), at_unit(Attempt, Vehicle).
shot_up(Attempt, Vehicle) :- conveyed(Unit, Vehicle), at_unit(Attempt, Unit).

% looked_into(Attempt, Vehicle, Excess): every firer's height above it is more than the range, by this at least.
looked_into(Attempt, Vehicle, Excess) :-
    open_top(Vehicle), shot_up(Attempt, Vehicle), fire_rise(Attempt, _, _), not from_above(Attempt), Excess > 0,
    Excess = #min { -Rise - Range : fire_rise(Attempt, Unit, Rise), fire_range(Attempt, Unit, Range) }.
air_burst_on(Attempt, Vehicle) :- open_top(Vehicle), shot_up(Attempt, Vehicle), blow(Attempt, Shot), tem_part(Shot, air_burst, -1).
in_its_hex(Attempt, Vehicle) :- shot_up(Attempt, Vehicle), fire_range(Attempt, _, 0), 0 = Range : fire_range(Attempt, _, Range).

%! D5.311: The firer looks down into {Vehicle}, so those in it are Vulnerable even if BU.
laid_open(Attempt, Vehicle) :- looked_into(Attempt, Vehicle, _).
%! D5.311: Shells burst in the trees over {Vehicle}, so those in it are Vulnerable even if BU.
laid_open(Attempt, Vehicle) :- air_burst_on(Attempt, Vehicle).
%! A7.211: The firer is in the hex of {Vehicle}, so those in it are Vulnerable even if BU.
laid_open(Attempt, Vehicle) :- open_top(Vehicle), in_its_hex(Attempt, Vehicle), means(Attempt, small_arms).
%! A7.211: {Vehicle} is Overrun from within its hex, so those in it are Vulnerable even if BU.
laid_open(Attempt, Vehicle) :- attempt(Attempt, run_over), open_top(Vehicle), shot_up(Attempt, Vehicle).
%! D6.7: {Vehicle} is unarmored, so all who are in it are Vulnerable.
laid_open(Attempt, Vehicle) :- shot_up(Attempt, Vehicle), not afv(Vehicle).

% No Collateral Attack reaches those who are stunned or shocked, except in a Carrier.
heads_in(Vehicle) :- state(Vehicle, (stunned; shocked)), afv(Vehicle), not carrier(Vehicle).
crew_vulnerable(Attempt, Vehicle) :- laid_open(Attempt, Vehicle), inherent_crew(Vehicle), not heads_in(Vehicle).
crew_vulnerable(Attempt, Vehicle) :- shot_up(Attempt, Vehicle), crew_exposed(Vehicle), inherent_crew(Vehicle).
%! D6.23: {Unit} is a Rider, and so is always Vulnerable, with no CE DRM.
vulnerable(Attempt, Unit) :- rides(Unit, _), at_unit(Attempt, Unit).
vulnerable(Attempt, Unit) :- aboard(Unit, Vehicle), at_unit(Attempt, Unit), laid_open(Attempt, Vehicle), not heads_in(Vehicle).
%! D6.6: {Unit} is not behind the armor of its halftrack.
vulnerable(Attempt, Unit) :- passenger_exposed(Unit), at_unit(Attempt, Unit).

cites(vulnerable(Unit)) :- underway, vulnerable(Attempt, Unit), attack(Attempt).

% The General Collateral Attack is the attack itself, on each of them.

%! The crew of {Vehicle} is Vulnerable, and is attacked with the same DR.
permit_says("D.8B", Attempt, crew, allowed) :- ift_at_vehicle(Attempt, Vehicle), crew_vulnerable(Attempt, Vehicle).
%! {Vehicle} is BU, so its crew is not Vulnerable.
permit_says("D5.2", Attempt, crew, allowed) :-
    ift_at_vehicle(Attempt, Vehicle), inherent_crew(Vehicle), not crew_vulnerable(Attempt, Vehicle).
clause("D9.1", "Only an AFV's crew, and Passengers under an open top, can be BU or CE. Riders are always Vulnerable.").
%! {Unit} rides outside, where it cannot button up.
permit_says("D9.1", Attempt, conveyed, allowed) :- rides(Unit, _), at_unit(Attempt, Unit).
%! {Unit} is Vulnerable, and is attacked as Personnel are.
permit_says("D.8B", Attempt, conveyed, allowed) :- vulnerable(Attempt, Unit).
%! {Unit} is BU in {Vehicle}, and cannot be attacked apart from it.
permit_says("D6.61", Attempt, aim, barred) :- aboard(Unit, Vehicle), at_unit(Attempt, Unit), not vulnerable(Attempt, Unit).
%! Ordnance cannot aim at {Unit}, only at {Vehicle}.
permit_says("D5.32", Attempt, target, barred) :-
    conveyed(Unit, Vehicle), at_unit(Attempt, Unit), rolls_to_hit(Attempt), not area_type(Attempt), not incidental(Attempt).
%! assume: The odds are those of the attack on {Unit}. The same DR may first destroy {Vehicle}.
figure(Attempt, conveyed, yes) :-
    aboard(Unit, Vehicle), at_unit(Attempt, Unit), attack(Attempt), not afv(Vehicle), not underway, not to_be_rolled.

%! There is no rule here for what this attack does to {Unit}, on {Vehicle}.
not_covered(Attempt, "D.8") :-
    conveyed(Unit, Vehicle), at_unit(Attempt, Unit), means(Attempt, (scw; gun)), not area_type(Attempt).
%! There is no rule here for what a Set DC does to {Unit}, on {Vehicle}.
not_covered(Attempt, "D.8") :- conveyed(Unit, Vehicle), at_unit(Attempt, Unit), attempt(Attempt, set).
%! {Vehicle} has no armor on some side, and there is no rule here for whether this fire strikes it there.
not_covered(Attempt, "D5.311") :-
    rated(Vehicle, unarmored_side, _), shot_up(Attempt, Vehicle), not tries_to_kill(Attempt), not means(Attempt, gun),
    not from_above(Attempt), not rides(Unit, Vehicle) : at_unit(Attempt, Unit).
minds_note(Attempt, Vehicle) :- behind_armor(Attempt, Vehicle, _).

% The CE DRM is one more protection, of which only the best counts.
behind_armor(Attempt, Vehicle, Shot) :-
    ift_at_vehicle(Attempt, Vehicle), afv(Vehicle), crew_vulnerable(Attempt, Vehicle), not on_vehicle_line(Attempt, Vehicle),
    blow(Attempt, Shot).
behind_armor(Attempt, Vehicle, Shot) :- aboard(Unit, Vehicle), afv(Vehicle), at_unit(Attempt, Unit), blow(Attempt, Shot).
%! Those in {Vehicle} have +2 for its armor, unless they have a better TEM.
cover_says("D5.31", Shot, crew_exposed, 2) :- behind_armor(Attempt, Vehicle, Shot), not looked_into(Attempt, Vehicle, _).
%! The firer's height exceeds the range by {Excess}, so those in {Vehicle} have only {Drm:+} for its armor.
cover_says("D6.61", Shot, crew_exposed, Drm) :-
    behind_armor(Attempt, Vehicle, Shot), looked_into(Attempt, Vehicle, Excess), Drm = #max { 0; 2 - Excess }.

%! {Unit} is on {Vehicle}, and so has none of the cover that only Infantry on foot can take.
cover_says("D.8B", Shot, Key, none) :- conveyed(Unit, Vehicle), shot(Shot, Unit), afoot_only(Unit, Key).
afoot_only(Unit, hull(Piece)) :- conveyed(Unit, _), beside_hull(Unit, Piece).
afoot_only(Unit, shellholes) :- conveyed(Unit, _), in_hex(Unit, Hex), terrain(Hex, shellholes).
overrides(cover, "D.8B", ("D9.3"; "D9.31"; "B2.3"; "E4.3")).
%! {Vehicle} is on the road in {Hex}, and the LOS does not cross the woods.
cover_says("B13.31", Line, in_hex, 0) :-
    conveyed(Unit, Vehicle), down_the_road(Line, Unit, Hex), terrain(Hex, woods), not building(Hex).

%! A7.211: {Unit} fires down on {Vehicle} from within its hex: triple FP.
overhead_fire(Attempt, Unit) :-
    shot_up(Attempt, Vehicle), gunner(Attempt, Unit), fire_range(Attempt, Unit, 0), fire_rise(Attempt, Unit, Rise), Rise < 0.
boost_says("A7.211", (Attempt, Unit), 3) :- overhead_fire(Attempt, Unit).
overrides(boost, "A7.211", "A7.21").

harm(Unit, stun) :- ift_at_vehicle(Attempt, Unit), not hits_no_men(Attempt).

% The crew of a vehicle that is on the vehicle line has its own row, with what is left of the CE DRM.
crew_shield(Attempt, 0) :- on_vehicle_line(Attempt, Unit), not afv(Unit).
crew_shield(Attempt, More) :-
    on_vehicle_line(Attempt, Unit), looked_into(Attempt, Unit, Excess), target_tem(Attempt, Tem),
    Best = #max { 0; Tem }, More = #max { 0; 2 - Excess - Best }.
% Under Air Bursts the +2 is +1, and the vehicle's own DR has had neither.
crew_shield(Attempt, 1) :- on_vehicle_line(Attempt, Unit), air_burst_on(Attempt, Unit).
% A Critical Hit is the vehicle's alone (C3.74).
crew_row(Unit, Index, (|Sum| - |Sum - 15| + 15) / 2) :-
    underway, on_vehicle_line(Attempt, Unit), crew_vulnerable(Attempt, Unit), not passed_by(Attempt), crew_shield(Attempt, More),
    threw(Attempt, Stage, Roll), graded(Attempt, Stage, Roll, _), line_roll(Attempt, ordinary, Roll, Final, Index),
    Sum = Final + More.
%! The same DR attacks the crew of {Unit}: {Result:ift}.
next_says("D.8", during(result(Unit)), Result) :- crew_row(Unit, Index, Row), ift(Index, Row, Result).
next_says(map, during(unprotected(Unit)), yes) :- crew_row(Unit, _, _).

clause("D6.66", "A broken Passenger is put under DM by a hit on its halftrack, or by fire that could have given a CE target a Morale Check.").

cowering_aboard(Unit, Attempt) :- underway, aboard(Unit, Vehicle), state(Unit, broken), at_unit(Attempt, Vehicle), attack(Attempt).
% The DRM of an attack on a BU vehicle lacks the CE DRM.
ce_owed(Attempt, More) :- cowering_aboard(_, Attempt), target_tem(Attempt, Tem), More = #max { 0; 2 - Tem }.
could_shake(Attempt) :-
    ce_owed(Attempt, More), reading(Attempt, ordinary, dr(Total, Doubles), Final, _), Total <= 3, column(Attempt, ordinary, Index),
    shift(Attempt, dr(Total, Doubles), Columns), Row = #max { 0; Final + More }, ift(Index - Columns, Row, (mc(_); k(_); kia(_))).
could_shake(Attempt) :- cowering_aboard(_, Attempt), reached(Attempt, Stage), marks(Attempt, Stage, hit).
%! The attack on its vehicle puts {Unit}, which is broken, under DM.
next_says("D6.66", state(Unit, dm), yes) :- cowering_aboard(Unit, Attempt), not not could_shake(Attempt), not state(Unit, dm).

% The Specific Collateral Attack is the act collateral(Vehicle, Index, Total, Cover). Cover is ce, or the DRM of men
% whom the hit found unprotected. A weapon that is not listed here derives its own collateral_column(Attempt, Index).

left_standing(Attempt, Vehicle, Fate) :-
    befalls(Attempt, Vehicle, Fate), Fate = (shock; possible_shock; immobilization; stun; no_effect), not at_the_tracks(Attempt),
    manned_or_laden(Vehicle).
manned_or_laden(Vehicle) :- befalls(_, Vehicle, _), inherent_crew(Vehicle).
manned_or_laden(Vehicle) :- conveyed(_, Vehicle).

round_of(Attempt, Type, Calibre) :-
    left_standing(Attempt, _, _), armed_with_gun(Attempt, Unit), gun(Unit, Calibre, _), ammunition(Attempt, Type).
shell_column(Attempt, Index) :-
    round_of(Attempt, _, Calibre), Index = #max { 1; Each : ift_column(Each, _, Least), Least <= Calibre }.
collateral_column(Attempt, Index) :- round_of(Attempt, he, _), shell_column(Attempt, Index).
collateral_column(Attempt, Index - 1) :- round_of(Attempt, heat, _), shell_column(Attempt, Index).
collateral_column(Attempt, 2) :- round_of(Attempt, ap, Calibre), Calibre >= 37.
collateral_column(Attempt, 1) :- round_of(Attempt, ap, Calibre), Calibre < 37.
collateral_column(Attempt, Index) :-
    left_standing(Attempt, _, _), wields(Attempt, Unit, Number, Kind), mg_kind(Kind), rated(Unit, weapon(Number, firepower), Points),
    Index = #max { 0; Each : ift_column(Each, Least, _), Least <= Points }.

bare_hit(Attempt) :- left_standing(Attempt, _, _), reached(Attempt, struck(_, Spot)), plate(Attempt, Spot, none).
found(Attempt, 0) :- bare_hit(Attempt), not looked_into(Attempt, _, _).
found(Attempt, Drm) :-
    left_standing(Attempt, Vehicle, _), looked_into(Attempt, Vehicle, Excess), Drm = #max { 0; 2 - Excess }.
found(Attempt, ce) :- left_standing(Attempt, Vehicle, _), not looked_into(Attempt, Vehicle, _), not bare_hit(Attempt).

follow_up(Vehicle, Fate, collateral(Vehicle, Index, Total, Cover)) :-
    left_standing(Attempt, Vehicle, Fate), collateral_column(Attempt, Index), rolled(to_kill, Total), found(Attempt, Cover),
    not hard_to_say(Attempt).
stays_until_attacked(Vehicle) :- follow_up(Vehicle, immobilization, _), crew_vulnerable(_, Vehicle).
due((2, (-2, Vehicle)), Act) :- follow_up(Vehicle, immobilization, Act), checked_after_collateral(Vehicle).
due((2, (-2, Vehicle)), Act) :- follow_up(Vehicle, immobilization, Act), not stays_until_attacked(Vehicle).
due((3, -2), Act) :- follow_up(_, Fate, Act), Fate != immobilization.

hard_to_say(Attempt) :- left_standing(Attempt, _, _), reached(Attempt, struck((critical; twice), _)).
hard_to_say(Attempt) :- left_standing(Attempt, _, _), not collateral_column(Attempt, _).
somebody_out(Attempt, Vehicle) :- quarry(Attempt, Vehicle), crew_vulnerable(Attempt, Vehicle).
somebody_out(Attempt, Vehicle) :- quarry(Attempt, Vehicle), rides(_, Vehicle).
somebody_out(Attempt, Vehicle) :- quarry(Attempt, Vehicle), aboard(_, Vehicle), laid_open(Attempt, Vehicle).
somebody_out(Attempt, Vehicle) :- quarry(Attempt, Vehicle), aboard(Unit, Vehicle), passenger_exposed(Unit).
somebody_out(Attempt, Vehicle) :- quarry(Attempt, Vehicle), bare_hit(Attempt).
%! The Collateral Attack of this hit on those who are Vulnerable in or on {Vehicle} is not made.
left_out(all, "D.8A") :- hard_to_say(Attempt), somebody_out(Attempt, Vehicle).
%! D.8A: A hit that leaves {Vehicle} standing also attacks those who are Vulnerable in or on it, which is not in the odds.
figure(Attempt, conveyed, yes) :- somebody_out(Attempt, Vehicle), not at_the_tracks(Attempt), not underway, not to_be_rolled.

ift_wanted :- doing(collateral, _, _, _, _).
splashed(Unit, 0) :- doing(collateral, Vehicle, _, _, _), rides(Unit, Vehicle).
splashed(Vehicle, 2) :- doing(collateral, Vehicle, _, _, ce), crew_exposed(Vehicle), inherent_crew(Vehicle).
splashed(Unit, 2) :- doing(collateral, Vehicle, _, _, ce), aboard(Unit, Vehicle), passenger_exposed(Unit).
splashed(Vehicle, Drm) :- doing(collateral, Vehicle, _, _, Drm), Drm = 0..1, inherent_crew(Vehicle), not heads_in(Vehicle).
splashed(Unit, Drm) :- doing(collateral, Vehicle, _, _, Drm), Drm = 0..1, aboard(Unit, Vehicle), not heads_in(Vehicle).
next_says(map, during(unprotected(Vehicle)), yes) :- doing(collateral, Vehicle, _, _, Drm), Drm != ce.

%! D.8A: The Collateral Attack on {Unit} is {Total} at {Drm:+} on the {Points} column: {Result:ift}.
splash(Unit, Result) :-
    splashed(Unit, Drm), doing(collateral, _, Index, Total, _), ift_column(Index, Points, _), ift(Index, Total + Drm, Result).
next_says(map, during(result(Unit)), Result) :- splash(Unit, Result).
news((0, Unit)) :- splash(Unit, _).
due(1, suffer(Hex, Vehicle)) :- doing(collateral, Vehicle, _, _, _), in_hex(Vehicle, Hex), not not splash(_, _).

clause("D6.71", "Ordnance attacks a truck on the unarmored line of its To Kill table, and then Collaterally those in it.").

%! D6.71: {Vehicle} is unarmored, so all who are in it suffer the Collateral Attack.
cites(laden(Vehicle)) :- doing(collateral, Vehicle, _, _, _), vehicle(Vehicle), not afv(Vehicle).

% D5.5: a second hit on a vehicle that cannot move.
%! D5.5: {Vehicle} cannot move, and a To Kill DR of 5 would have destroyed or Shocked it.
due((3, 2), immobilization_check(Vehicle)) :-
    befalls(Attempt, Vehicle, (possible_shock; immobilization; no_effect; dud)), state(Vehicle, (immobilized; bogged)),
    rolls_to_hit(Attempt), not from_above(Attempt),
    reached(Attempt, struck(Grade, Spot)), (Grade, Counted) = (ordinary, ordinary; twice, ordinary; critical, critical),
    not not leads(Attempt, struck(Counted, Spot), dr(5, no), Fate), Fate = (burning_wreck; wreck; shock).
