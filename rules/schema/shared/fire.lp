% What the rules for Infantry fire share. An Arm is inherent, gun, or the Number of one of a unit's weapons.

% a07_arms.lp
% fire_phase(Attempt, Phase)        the phase that it is made in; none for Prep Fire with no phase stated
% brings(Attempt, Unit, Arm)        hold one out with arm_says(Clause, (Attempt, (Unit, Arm)), Key, barred)
% ready(Attempt, Unit, Arm)         nothing holds it out
% arm_marker(Unit, Arm, Marker)     prep, first or final
shared(fire_phase/2; brings/3; ready/3; arm_marker/3; has_arm/2; arm_key/2; arm_used/2; hands/2; free_hands/2).
shared(out_of_order/2; in_manner/2; marker_word/2; arm_name/3; quiet_detail/1; unit_marker/2; mere_load/2).

% frames/attempts.lp
shared(own_fire/1).

% a07_fire.lp
shared(manned/2; wavers/2; bare/1; other_phase/0).

% a07_direction.lp
shared(director/3; overseen/2).

% a07_firepower.lp
shared(bears_on/2; normal_range/4; fire_rank/4).

% a07_markers.lp
% resolving(Attempt)                in a `do`, the attack on each Location that was aimed at
% uses_up(Unit, Arm)                derive it, in a game, to mark that arm as fired
shared(resolving/1; uses_up/2; discharged/3; cowered/1; at_the_mover/2; earlier_shots/4; keeps_rate/2; spent_all/1).

% a07_encirclement.lp, a07_ift.lp
shared(shift/3; ift_wanted/0).

% a07_results.lp
shared(checks_in_order/1; check_turn/2).

% a10_morale.lp
shared(sway/2).

% a08_defensive_fire.lp
shared(sustained/3; last_ditch/2; fires_again/3).

% a09_machine_guns.lp, a09_spraying_fire.lp, a09_fire_lanes.lp
shared(jams/2; lays_lane/3; sprayed/1; passed_by/1; breakdown_roll/3).

% questions/attempt.lp
shared(could_try/5; could_kill/5).

% a08_first_fire.lp
shared(on_arrival/4; entangled/0; left_open/1).

% a08_residual_attacks.lp
% exerts(Unit, Location)            it spends MF or MP there, in this act
shared(exerts/2; lingering/1; in_harms_way/1).

% frames/selection.lp and frames/unaimed.lp describe these.
shared(up_for/3; picks/2; selected/2).
shared(assailed/1; assailant/1; takes_cover/1; catches_moving/1; withheld_from/1; unexposed/1).

% Read from other files.
shared(hindered/1; smoke_strength/2; spends/2; relocates/1; forgone/2; exit_doubled/1).
