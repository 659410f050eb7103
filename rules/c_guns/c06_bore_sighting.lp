% C6.4: Bore Sighting. "bore sighted K9" names the hex. Without one, it is wherever the weapon fires first.

handles(bore_sighted, firing).

clause("C6.4", "A Gun takes off 2 against a Location that it has Bore Sighted. It cannot also claim Acquisition.").
clause("C6.41", "Only the Scenario Defender Bore Sights, and only with Guns, mortars, MMG and HMG.").
clause("C6.42", "A Bore Sighted Location is outside the weapon's hex, within its Normal Range and 16 hexes, and at ground level in a building.").
clause("C6.43", "Bore Sighting helps only the crew that did it. It is lost for good if the weapon leaves its Location or entrenchment, is limbered or hooked up, or its vehicle turns its hull.").
clause("C6.44", "A machine gun or IFE takes 2 off against its Bore Sighted Location; against Infantry, only in Defensive First Fire. All of a fire group must have sighted it, and none may Spray or take a Snap Shot.").

sighting(Attempt, Unit) :- state(Unit, bore_sighted), attack(Attempt), attempt(Attempt, fire), shooter(Attempt, Unit).
pointed(Attempt, Unit) :- sighting(Attempt, Unit), not detail(Unit, bore_sighted, _).
pointed(Attempt, Unit) :- sighting(Attempt, Unit), detail(Unit, bore_sighted, Hex), aim(Attempt, Piece), piece_at(Piece, loc(Hex, _)).

unsightable(Attempt, Unit) :- pointed(Attempt, Unit), fire_range(Attempt, Unit, 0).
unsightable(Attempt, Unit) :- pointed(Attempt, Unit), fire_range(Attempt, Unit, Range), Range > 16.
unsightable(Attempt, Unit) :- pointed(Attempt, Unit), target_at(Attempt, loc(Hex, Floor)), building(Hex), Floor != 0.
unsightable(Attempt, Unit) :-
    pointed(Attempt, Unit), tripod_fire(Attempt, Unit, Arm), normal_range(Attempt, Unit, Arm, Normal),
    fire_range(Attempt, Unit, Range), Range > Normal.
bored_at_bypass(Attempt, Unit, Location) :- bypassing(Target, _), at_unit(Attempt, Target), pointed(Attempt, Unit), at(Target, Location).
new_hands(Attempt, Unit) :- pointed(Attempt, Unit), detail(Unit, sighted_by, First), mans(Other, Unit), Other != First.
swung_off(Attempt, Unit) :- pointed(Attempt, Unit), by_hull(Attempt, Unit).
bored(Attempt, Unit) :-
    pointed(Attempt, Unit), not unsightable(Attempt, Unit), not new_hands(Attempt, Unit), not swung_off(Attempt, Unit),
    not centre_unseen(Attempt, Unit).

%! {Unit} was Bore Sighted by another crew, which does not help this one.
drm_says("C6.43", Attempt, bore_sighted, 0) :- new_hands(Attempt, Unit).
%! {Unit} turns its hull for this shot, which loses its Bore Sighting.
drm_says("C6.43", Attempt, bore_sighted, 0) :- swung_off(Attempt, Unit).

%! {Unit} has Bore Sighted the target's Location: -2.
drm_says("C6.4", Attempt, acquired, -2) :- bored(Attempt, Unit), armed_with_gun(Attempt, Unit), rolls_to_hit(Attempt).
overrides(drm, "C6.4", ("C6.5"; "C6.55"; "C5.71")).

%! {Unit} has Bore Sighted {Hex}, and the target is elsewhere.
drm_says("C6.4", Attempt, bore_sighted, 0) :- sighting(Attempt, Unit), detail(Unit, bore_sighted, Hex), not pointed(Attempt, Unit).
%! {Unit} cannot have Bore Sighted this Location, which is in its own hex, upstairs or too far.
drm_says("C6.42", Attempt, bore_sighted, 0) :- unsightable(Attempt, Unit).

% On the IFT.

tripod_fire(Attempt, Unit, Number) :- sighting(Attempt, Unit), fires(Attempt, Unit, Number, _), weapon(Unit, Number, (mmg; hmg)).
tripod_fire(Attempt, Unit, gun) :- sighting(Attempt, Unit), fires(Attempt, Unit, gun, _).
tripod_fire(Attempt, Unit, Arm) :- sighting(Attempt, Unit), fires(Attempt, Unit, Arm, _), rated(Unit, main_armament, Arm).

ift_sighting(Attempt) :- bored(Attempt, Unit), fires(Attempt, Unit, _, _).
loose_arm(Attempt, Unit, Arm) :- ift_sighting(Attempt), fires(Attempt, Unit, Arm, _), not tripod_fire(Attempt, Unit, Arm).
spoilt(Attempt) :- loose_arm(Attempt, _, _).
spoilt(Attempt) :- ift_sighting(Attempt), fires(Attempt, Unit, _, _), not bored(Attempt, Unit).
spoilt(Attempt) :- ift_sighting(Attempt), in_manner(Attempt, (spraying; snap_shot)).
spoilt(Attempt) :- ift_sighting(Attempt), snap(Attempt).
spoilt(Attempt) :- ift_sighting(Attempt), at_unit(Attempt, Target), infantry(Target), not first_firing(Attempt).

%! The target is in a Bore Sighted Location: -2.
drm_says("C6.44", Attempt, acquired, -2) :- ift_sighting(Attempt), not spoilt(Attempt).
%! Bore Sighting gives this attack nothing: it takes sighted weapons alone, no Spraying Fire or Snap Shot, and against Infantry, First Fire.
drm_says("C6.44", Attempt, acquired, 0) :- spoilt(Attempt).
%! The {Name} of {Unit} cannot be Bore Sighted.
drm_says("C6.41", Attempt, bore_sighted, 0) :- loose_arm(Attempt, Unit, Arm), arm_name(Unit, Arm, Name).

% Keeping it.

next_says(map, detail(Unit, bore_sighted), Hex) :-
    bored(Attempt, Unit), primary(Attempt), drm_part(Attempt, acquired, -2), aim(Attempt, Piece), piece_at(Piece, loc(Hex, _)),
    not detail(Unit, bore_sighted, _).

displaced(Unit) :- state(Unit, bore_sighted), underway, next(at(Unit), Next), not at(Unit, Next).
displaced(Unit) :- state(Unit, bore_sighted), underway, vehicle(Unit), next(facing(Unit), Next), not facing(Unit, Next).
displaced(Unit) :- state(Unit, bore_sighted), underway, next(state(Unit, Word), _), Word = (crest; entrenched).
displaced(Gun) :- state(Gun, bore_sighted), underway, mans(Unit, Gun), next(state(Unit, Word), _), Word = (crest; entrenched).
displaced(Gun) :- state(Gun, bore_sighted), underway, next((state(Gun, limbered); detail(Gun, towed_by)), _).
due(0, unsight(Unit)) :- displaced(Unit).
word(unsight; note_sighter; sighted_by).

due(0, note_sighter(Gun, Unit)) :- state(Gun, bore_sighted), leaves_gun(Unit, Gun), not detail(Gun, sighted_by, _).
next_says(map, detail(Gun, sighted_by), Unit) :- doing(note_sighter, Gun, Unit), manned_weapon(Gun), not detail(Gun, sighted_by, _).
quiet_detail(sighted_by) :- state(_, bore_sighted).

%! {Unit} has shifted, and loses its Bore Sighting.
next_says("C6.43", (state(Unit, bore_sighted); detail(Unit, bore_sighted)), none) :- doing(unsight, Unit), unit(Unit, _).
