% What the files on wagons, motorcycles, bicycles, amphibians and Aerosans share.

% d12_light_vehicles.lp
% light_driver(Unit, Clause)    the mover is of a class that has rules only for the terrain in priced_going/1
% spill_risk(Step, Where)       it calls for a Wreck Check, before or after the step. spilt(Unit): one has failed
% never_bogs, starts_free(Unit), leaves_no_wreck(Unit)
shared(light_driver/2; priced_going/1; spill_risk/2; spilt/1; never_bogs/0; starts_free/1; leaves_no_wreck/1).

% d15_motorcycles.lp, d15_mounting.lp
shared(motorcyclist/2; cyclist/2; mounted_on/2; unseats/1).

% d16_amphibians.lp, d11_schuerzen.lp
shared(waterborne/1; skirted/2).

% Read from other files.
shared(aloof/1; pin_proof/1; off_the_road/2; on_street/3; among_graves/2; pond_crossing/2; harmless/1; by_rails/2).
shared(chart_cost/3; plowed_way/1; wet_bed/1; abrupt_step/1; skirts_ban/2; water_hex/2; noted/1; prey/1; treads/3).
shared(throw/4; fate/4; aspect/4; quarry/2; blow_on/3; at_the_tracks/1; bulk/2; rise/2; lying_snow/1).
