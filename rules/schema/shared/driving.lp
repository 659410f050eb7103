% What the files on driving a vehicle share.

% d02_expenditures.lp
shared(crew_unfit/2; held_fast/2; mp_in_all/2; mp_unspent/2; outlay_here/4; works_in_place/1).

% d02_breakdowns.lp, d02_motion_attempts.lp
shared(unreliable/1; stirring/2).

% d13_smoke_dispensers.lp, d14_platoons.lp
shared(own_smoke/1; in_platoon/2; keeps_step/1).

% d03_turning.lp
shared(grinds/2).

% Read from other files.
shared(rolls_under/2; dr_within/2; leg_due/6; wired/1; bog_hex/2; sticks/1; commonwealth/1).
shared(ap_table/3; own_listing/5; he_table/3; range_table/2).
