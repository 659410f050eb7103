% What the rules for a Gun and its crew share.

% c11_crews.lp
% mans(Unit, Gun)           the stated Infantry that possesses it
% own_crew(Gun)             none is stated, so it stands for a sound crew too. unattended(Gun): it has none at all
% crew_state(Gun, State)    a status of the Gun, or of whoever mans it
% towed(Gun, Vehicle)       it is hooked up
% light_piece(Unit)         ordnance that is a support weapon. The rest is full_gun(Unit)
shared(mans/2; own_crew/1; unattended/1; crew_state/2; towed/2; light_piece/1; full_gun/1; serves/2).
shared(reviewed/1).
