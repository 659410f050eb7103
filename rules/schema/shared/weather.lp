% What the files of rules/e_misc share, and what they read of other files.

#defined beam/4.                % Line, End, Counter, Beam: a further line, from a counter that shines to that end

% e01_visibility.lp
shared(night_line/1; illuminated/2; flash/1; by_flash/1).
% e01_fire.lp
shared(night_san/2).
% e01_movement.lp
shared(gropes/3).
% e03_weather.lp
shared(lying_snow/1; snowy/0; raining/0; softened/1; soft_terrain/1).
% e03_movement.lp
shared(toils/1; surcharged/2; weathered/2).
% e03_visibility.lp
shared(in_fog/3; within_location/1).
% e03_labor.lp
shared(weather_ec/1).
% e03_fire.lp
shared(ill_equipped/3; thawed/1; chill/2).
% e04_skis.lp
shared(skier/1; skiing/0; off_piste/1; no_skiing/1).
% e04_ski_mode.lp
shared(ski_switch/3).
% e04_ski_rout.lp
shared(skis_over/1; ski_slope/2).
% Read from other files.
shared(smothered/1; frozen_over/0; over_ridge/3; offset/4; under_one_roof/1; risk/2;
    looks_at/3; too_far/2; blocks_as_roadblock/3; outflanked/2).
