% What the rules for a Gun and its crew share.

% c11_crews.lp
% mans(Unit, Gun)           the stated Infantry that possesses it
% own_crew(Gun)             none is stated, so it stands for a sound crew too. unattended(Gun): it has none at all
% crew_state(Gun, State)    a status of the Gun, or of whoever mans it
% towed(Gun, Vehicle)       it is hooked up
% light_piece(Unit)         ordnance that is a support weapon. The rest is full_gun(Unit)
shared(mans/2; own_crew/1; unattended/1; crew_state/2; towed/2; light_piece/1; full_gun/1; serves/2).
shared(reviewed/1).

% c11_cover.lp, c11_hits.lp
% with_gun(Unit, Gun)       it is that Gun, or mans it
% at_gun(Attempt, Gun)      the attack is on that Gun. Its at_unit/2 is the unit that mans it, if one is stated
% reread(Attempt)           c11_hits.lp gives its reading/5
shared(with_gun/2; at_gun/2; reread/1; shield/3; shells/1; set_apart/1; eased/1; uprooted/1).

% frames/bearings.lp
shared(bearing_asked/2; sector/5).

% Read from other files.
shared(beside_hull/2; unmasked/1; victim/2; drawn_out/1; graded/4; kills/2).

% c09_mortars.lp, c12_recoilless_rifles.lp. two_hands(Gun): two SMC work it. well_served(Gun): they have no penalty
shared(two_hands/1; well_served/1).
shared(has_the_range/2; shoots/2; ranges_in/2; bored/2; flares/2; smoulders/2; fireproofing/2; climate/2).
