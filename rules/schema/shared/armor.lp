% An attack on a To Kill table, under the file that describes each predicate.

% c03_vehicle_hits.lp. on_vehicle_type(Attempt): it uses the Vehicle Target Type. tries_to_kill(Attempt): it is resolved
% on a To Kill table; with rolls_to_hit(Attempt) its To Hit DR is a pair, and otherwise it opens at struck(Grade, Spot).
shared(on_vehicle_type/1; tries_to_kill/1; doubles_lower_die/1; blow_on/3; second_spot/4; hit_colour/2).

% c07_to_kill.lp. quarry(Attempt, Unit): the vehicle that it is aimed at. plated(Attempt, Grade, Spot): it meets armor.
shared(ammunition/2; quarry/2; plated/3).

% c07_results.lp. befalls(Attempt, Unit, Fate): in a `do`, what came of the To Kill DR.
shared(befalls/3).

% c05_immobilization.lp. at_the_tracks(Attempt): it is a Deliberate Immobilization.
shared(at_the_tracks/1).

% d03_target_facing.lp. Derive faces_asked(Attempt, Unit) to have target_facing((Attempt, hull or turret), Facing).
shared(faces_asked/2; faced_by_die/3; aspect/4; plate/3).

% d04_hull_down.lp. turret_only(Attempt): its target is hull down. from_beneath(Attempt): it tries for an Underbelly Hit.
shared(turret_only/1; behind_wall/1; from_beneath/1).
#defined doubles_lower_die/1.

% d04_crests.lp. brow_marked(Unit, Side): its HD counter covers that Crest Line hexside.
% d04_hull_down.lp. bow_covered(Attempt, Unit): the firer is hull down to its target.
shared(brow_marked/2; bow_covered/2; masked/4; seat/4).

% d04_underbelly.lp. Derive aerial_asked(Unit) to have aerial_factor(Unit, Factor).
shared(aerial_asked/1; aerial_factor/2).

% d10_wrecks.lp. Derive leaves_wreck(Unit, wreck or burning_wreck) in the act that eliminates a vehicle.
% d10_targets.lp. at_a_wreck(Attempt): its target is a wreck's counter, which counts as a vehicle.
shared(leaves_wreck/2; spare_guns/2; at_a_wreck/1).

% Read from other files.
shared(line_drm/4; stated/2; smoke_salvo/3; shelled_hex/2).
