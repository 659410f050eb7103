% What the rules for moving a Gun share.

% c10_pushing.lp. handled(Gun, Verb): its crew has to be fit for that verb
shared(pushed/1; pushing/0; handled/2; movable/2).

% c10_limbering.lp
shared(has_fired/1).

% c10_towing.lp. hitched(Gun, Vehicle): it is hooked up, or about to be. stowed(Gun): a mortar that is carried inside
shared(no_reversing/0; hitched/2; stowed/1; stows/1; too_heavy/4).

% c10_hooking_up.lp. ammunition_load(Vehicle, Points): what its Gun takes of its room for Passengers
shared(ammunition_load/2).

% Read from other files.
shared(stride/7; stands_in/5; conspicuous/1; phrased/2; sized_up/1; on_street/3).
