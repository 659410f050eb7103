% What the publisher's answers on A1 to A6 share with the chapters.

% digs_in_place(Location)            the advance is only into or out of an entrenchment there
% shares_the_load(Unit)              a SMC carries its one PP too many as they withdraw
shared(digs_in_place/1; shares_the_load/1).

% lent_a_hand(Unit)                  a SMC that moves with it adds his IPC
% hauled_out(Attempt, Unit, Number)  that weapon has moved, and so cannot join the attack
% unarmed_in(Step, Vehicle)          the step enters the Location of a harmless enemy vehicle
% dash_in_vain(Location)             the Dash would end in what is Open Ground to every enemy
shared(lent_a_hand/1; hauled_out/3; unarmed_in/2; dash_in_vain/1).

% borrows_ipc(Unit, Halves)          a SMC helps with its load, without which it would have only so many MF
% can_lend(Unit)                     a moving SMC with a hand free
% on_the_road_bonus(Unit)            every step so far, and this one, has earned it
% gun_at_the_door(Step, Gun)         the step enters a Fortified Location where the enemy has this Gun
% partly_wet(Step, Side)             it would Bypass along a hexside that has water on part of it
% later_dummy(Unit)                  another Dummy stands for it in a Sniper's Random Selection
% stops_short(Line, Hex)             the line ends at a vertex of this hex, and meets it nowhere else
shared(stops_short/2; later_dummy/1; partly_wet/2; borrows_ipc/2; can_lend/1; on_the_road_bonus/1; gun_at_the_door/2).
