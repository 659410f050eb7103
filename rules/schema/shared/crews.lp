% What the rules for inherent crews, Passengers and Riders share.

% d05_crews.lp
% inherent_crew(Vehicle)        it is armed, and its crew is in it
% crew_exposed(Vehicle)         an AFV that is CE, stated or not. open_top(Vehicle): an OT AFV. carrier(Vehicle)
% crew_out_of_action(Vehicle)   stunned, shocked, broken or abandoned
% topic crew_drm(Vehicle)       the DRM on its crew's MC or TC, for each tested(Vehicle). Its morale is on `nerve`
shared(inherent_crew/1; crew_exposed/1; open_top/1; carrier/1; crew_out_of_action/1; crew_grade/4).

% d05_stun.lp, whose acts are stun(Vehicle) and recall(Vehicle)
% stun_penalty(Vehicle)         it adds 1 to its attacks, checks and Crew Survival DR
shared(stun_penalty/1).

% d05_abandoning.lp, whose acts are immobilize(Vehicle), immobilize(Vehicle, no_check) and immobilization_check(Vehicle)
% crew_climbs_out(Vehicle, How) derive it in any act to place its crew beneath it. How is forced, freely or rout
shared(crew_climbs_out/2).

% d06_aboard.lp
% aboard(Unit, Vehicle): a Passenger. rides(Unit, Vehicle): a Rider. conveyed(Unit, Vehicle): either
% sets_down(Unit)               derive it in any act to put one of them on foot
shared(aboard/2; rides/2; conveyed/2; sets_down/1; passenger_exposed/1; troop_carrier/1; mf_gone/2).
shared(out_of_earshot/2).

% d06_loading.lp, d06_mounted_fire.lp
shared(waits_for_party/1; fires_as_vehicle/1; left_to_passengers/2; quarters_to_round/1; quarters_rounded/2).

% d03_bounding_fire.lp, d03_armor_leaders.lp
% has_bounded(Unit)             it has used Bounding First Fire. crewed_with(Unit, Vehicle): it is that vehicle, or on it
% cannot_direct(Attempt, Leader) a vehicle's part in the attack keeps him from directing it
% weapons_perish(Unit)          derive it in the act that eliminates a unit, which then leaves no weapon behind
shared(has_bounded/1; crewed_with/2; cannot_direct/2; weapons_perish/1).

% a07_vehicle_line.lp
% ift_at_vehicle(Attempt, Vehicle)  an attack on the IFT that has rules for a vehicle
% on_vehicle_line(Attempt, Vehicle) it is read on the vehicle line. Another weapon may derive both
shared(ift_at_vehicle/2; on_vehicle_line/2; hits_no_men/1; line_roll/5; stays_until_attacked/1; checked_after_collateral/1).

% d05_collateral.lp
% collateral_column(Attempt, Index) the IFT column of the Collateral Attack that follows its To Kill DR
shared(looked_into/3; crew_vulnerable/2; collateral_column/2).

% Read from other files.
shared(kills/2; graded/4; harm/2; gunner/2; bounds/1).
