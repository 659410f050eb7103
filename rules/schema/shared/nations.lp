% What the rules for national traits, Cavalry, captured equipment and Control share.

% a25_traits.lp. Derive paatc_asked(Unit) to get tank_shy(Unit): its nation makes its PAATC a 1PAATC.
% shown_no_quarter(Unit), for each resolve_asked(Unit): its enemy's nation gives No Quarter.
shared(paatc_asked/1; tank_shy/1; shown_no_quarter/1; axis_minor_nation/1; dated_from/2; dated_before/2; date_asked/2).

% a25_quality.lp. Each gives the next grade down or up, where a nation has its own: figures, none or fanatic.
shared(national_lower/2; national_higher/2; early_russian/1; estranged/2).

% a25_human_wave.lp, a25_wave_grain.lp. A Grain is grain(Target, First, Second): a hex, and two directions in turn.
shared(in_wave/1; grain_gap_asked/3; grain_gap/4; grain_way/3; grain_way_asked/2; wave_leads/3).

% a13_horses.lp, a13_charge.lp. on_foot_as(Unit, Kind): what Cavalry is without its horses.
shared(on_foot_as/2; horse_winded/1; upon_the_enemy/1).

% a21_captured.lp. An Arm is the Number of a weapon, or gun.
% captured_arm(Unit, Number): a support weapon has the penalties of captured use.
% rate_lost(Unit, Arm, Key, Amount): what comes off its rate of fire.
shared(captured_arm/2; rate_lost/4; foreign_made/3).

% a26_control.lp. A Place is a Location, a Hex, or structure(Hex) for the building in it.
shared(control_kept/0; control_site/1; gains_control/2; in_structure/2; lent_control/2; control_on_record/2).
% measure(fallen, all) gives every unit that has left the map, with fell/2.

% Read from other files.
shared(stacked/2; capacity/2; premises/1; resists/0; colour/2; national_pile/3; ammunition_supply/1; foreign_gun/2).
shared(rescaled/1; temporary_crew/1; carrier_hands/1).
