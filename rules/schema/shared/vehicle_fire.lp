% What the rules for a vehicle's machine guns, Bounding Fire and Overrun share. A Mount is bmg, cmg or aamg.

% d01_machine_guns.lp
% mg_mount(Unit, Mount, Points)     it has that machine gun, working or not
% mount_fit(Unit, Mount, Points)    it is manned and working
% mount_fire(Attempt, Unit)         the vehicle attacks with its machine guns; mount_flame/2, with its flamethrower
shared(mg_mount/3; mg_armed/1; mount_word/1; mount_fit/3; mount_fire/2; mount_flame/2; mount_named/2; main_arm/2).
shared(built_in/2; flame_rating/3; mount_idle/2; mount_free/3).

% d03_armor_leaders.lp
shared(armor_leader/3).

% d03_bounding_fire.lp
% bounds(Unit)                      it is a vehicle in its own Movement Phase, so its fire is Bounding First Fire
shared(bounds/1).

% d03_malfunction.lp
% mount_roll(Unit, Arm, Total)      derive it to put a Mount, the gun or the flamethrower at risk
shared(mount_roll/3; mount_out/2; mount_failed/2).

% d07_overrun.lp and d07_overrun_attack.lp
% overrunner(Unit), overrun_of(Target, Location)    in the question, and in each act of its `do`
% overrun_live(Act)                 it is being asked about or begun, and is lawful
shared(overrunner/1; overrun_of/2; overrun_live/1; overrun_side/1; overrun_cost/1; overrun_arrived/0; overrun_weighs/1).

% d07_reaction_fire.lp
% reaction_shot(Attempt, Unit, Vehicle)     Non-CC Reaction Fire. cc_reaction: the attack is CC Reaction Fire
shared(reaction_shot/3; cc_reaction/0).

% a08_first_fire_at_vehicles.lp, for pyasl/questions/fire
shared(sight_of_mover/2; seen_at_first/2).

% Read from other files.
shared(street_hex/1; lined/1; frontage/3; point_blank/1; would_bear/3).
shared(wears/2; left_with/3; marking/3; reviewed/1; cc_mount_used/2).
