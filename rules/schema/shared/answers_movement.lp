% What the publisher's answers on A1 to A6 share with the chapters.

% digs_in_place(Location)            the advance is only into or out of an entrenchment there
% shares_the_load(Unit)              a SMC carries its one PP too many as they withdraw
shared(digs_in_place/1; shares_the_load/1).

% lent_a_hand(Unit)                  a SMC that moves with it adds his IPC
% hauled_out(Attempt, Unit, Number)  that weapon has moved, and so cannot join the attack
% unarmed_in(Step, Vehicle)          the step enters the Location of a harmless enemy vehicle
% dash_in_vain(Location)             the Dash would end in what is Open Ground to every enemy
shared(lent_a_hand/1; hauled_out/3; unarmed_in/2; dash_in_vain/1).
