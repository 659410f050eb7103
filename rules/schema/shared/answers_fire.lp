% What the publisher's answers on A7 to A9 share with the chapters.

% helps_to_man(Attempt, Hero)        he loads a machine gun that is within its Normal Range
% too_weak(Attempt, Sixteenths)      small arms that reach no column
% last_wound(Unit)                   Casualty Reduction eliminates this SMC
% leads_on_foot(Attempt, Leader)     he may direct, although a vehicle fires
% sightless(Attempt, Leader)         he has no LOS to the target
% only_spots(Unit)                   this Opportunity Firer keeps its concealment
shared(helps_to_man/2; too_weak/2; last_wound/1; leads_on_foot/2; sightless/2; only_spots/1).

% a08_defensive_fire.lp, c02_rate_of_fire.lp, frames/inherent_weapons.lp
% slips_past(Unit, Other)            Other need not fire at this unit, which enters its Location
shared(paid_for/3; mover_shot/4; waits_until/2; up_the_stairs/2; slips_past/2; joins_unmarked/3; hand_left/1).

% a08_residual_fp.lp. residue_untold(Attempt): what it leaves is not placed.
shared(leaves_some/1; on_column/2; spills/2; flinch/2; residue_untold/1).

% a09_machine_guns.lp, a09_fire_lanes.lp, a23_armor.lp, a24_smoke_los.lp, c11_crews.lp
shared(tripod/3; still_bears/3; lane_line/1; swept_up/1; charged/2; smoked_hex/2; hand_to_spare/1).
