% What the rules for Close Combat and prisoners share. Each file explains its own.

% a11_site.lp
shared(cc_on/0; cc_site/2; cc_present/2; cc_fighter/3; cc_facing/2; cc_boxed/1; cc_scene/1; cc_is/2; cc_then/1).
shared(cc_attacker/1; cc_defender/2; cc_party/1; cc_live/0; cc_ambusher/1; cc_ambush_in/1).

% a11_attack.lp, a11_odds.lp, a11_results.lp
shared(cc_sequential/0; cc_points/2; cc_weighs/2; cc_column/1; cc_aimed/1; cc_halved/0; cc_crowd/3; cc_led/1).
shared(cc_kill_number/1; cc_roll/2; cc_cast/1; cc_recruit/1; cc_recruit_drm/1; cc_hit/2; cc_terms/2; cc_lot/1).

% a11_vehicles.lp, a11_street_fighting.lp, a11_hand_to_hand.lp, a11_withdrawal.lp
shared(cc_at_vehicle/1; cc_by_vehicle/1; cc_street/1; cc_street_asked/1; cc_hand/0; cc_leaving/1).

% a11_ambush.lp. Derive stealth_asked(Unit) to get stealthy(Unit) and lax(Unit).
shared(stealth_asked/1; stealthy/1; lax/1; cc_plain_italian/1).

% a20_capture.lp, a20_guards.lp. guards(Guard, Prisoner) is derived wherever there is a prisoner.
% overtaxed(Guard): its prisoners are larger than it. Derive set_free(Unit) to end a captivity.
shared(cc_capturing/0; guards/2; overtaxed/1; set_free/1; unit_size_number/2).

% a11_vehicles.lp
shared(cc_small_arms/1; cc_burns/2).

% a10_rout_deed.lp: where this step of a rout takes a unit.
shared(rout_goes_to/2).
