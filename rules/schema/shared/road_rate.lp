% Read by the interpretation road-rate-behind-a-roadblock.

shared(road_behind_block/3).
