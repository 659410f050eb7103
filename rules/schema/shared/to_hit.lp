% What the rules for a Gun's To Hit DR share.

% c02_rate_of_fire.lp
% gun_roll(Attempt, Slot)           in a `do`, the DR that its ROF and B# are read from
% last_round(Attempt, Unit)         derive it to deny the shot a Multiple ROF
% intensive(Attempt, Unit)          the shot is Intensive Fire
shared(gun_roll/2; last_round/2; round_fired/2; intensive/2; taken_early/2; last_stand/2).

% c02_breakdown.lp
shared(own_repair/2).

% c03_covered_arc.lp
% new_arc(Unit, Part, Vertex)       where its hull or turret points after this act
shared(cramped/1; boxed_in/1; by_hull/2; new_arc/3; gun_laid/1).

% c03_to_hit.lp
shared(gun_range/3).

% c05_to_hit_drm.lp
% bounding_first(Attempt, Unit)     Bounding First Fire; on_the_go/2, fire without stopping; late_shot/2, in the AFPh
% ill_served(Attempt, Unit, Why)    the Gun is captured, or its crew unqualified
shared(bounding_first/2; on_the_go/2; late_shot/2; case_c/2; ill_served/3; stabilized/1).

% c06_acquisition.lp
% gains_no_acquisition(Attempt), loses_acquisition(Gun)     derive them for what forfeits it
shared(gains_no_acquisition/1; loses_acquisition/1).

% c06_time_in_sight.lp describes these.
shared(timed/4; glimpse/2; in_sight_for/2; never_lost/1).

% Read from other files.
shared(first_firing/1; in_motion_now/1; outrun/2; closed/3).
shared(in_action/4; hull_price/3; turret_price/3; turned/3).
shared(shell_kind/1; alone/1; steady/1; marked_shot/3; can_repeat/2; second_shot/3; phase_given/1; still_on_target/1).

% c06_target_drm.lp. fleeting_target(Attempt, Unit): a moving vehicular target
% a04_dash.lp. dashes_past(Attempt, Firer): the target's Dash counts against that firer
% c11_crews.lp. leaves_gun(Unit, Gun): by this act it ceases to man it
shared(fleeting_target/2; dashes_past/2; leaves_gun/2).
