% What the files of rules/d_vehicles share, under the one that mainly derives and describes each predicate.

% d02_vehicle_movement.lp
shared(berth/2; drive/5; edge/6; faces/2; gear/1; haul/8; hemmed_in/1; how/3; in_the_way/2; multiplier/2; parked/2;
    parked_in/1; poised/3; refused/5; start_cost/2; swing/4; takes/6; turning_place/1; vehicle_pose/5; way_in/3;
    woods_road/1).

% d02_vehicular_bypass.lp
shared(ample_room/1; counter_edge/1; lane_manner/3; pinched/2).

% d08_bog.lp
shared(bog_cause/4; rush_chart/2).

% d09_wrecks_los.lp
shared(hull/2; hull_on/3; just_stopped/1; just_wrecked/1).

% d09_getting_off.lp
% getting_off(Unit, Piece)      it came off that AFV, or out of that AFV's wreck, in this phase
shared(getting_off/2; got_off_earlier/2).
