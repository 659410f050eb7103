# C.1 to C6: the number and the DRM of one shot.

case "C4: barrels, at 13 hexes and more"
# Infantry Target Type, black: 6 at 13 hexes. The C3.6 example: 2 at 37 hexes, +1 for L, and +2 TEM leaves a 1 to hit
Short: german gun 75* in A1
Long: german gun 75L in A1
ask fire Short at A14
expect to_hit_number 5
expect clause C4.11
expect clause C4.1
expect clause C4.5
expect clause C3.32
expect clause C3.3
expect clause C.9
expect clause C.6
wooden building A38
ask fire Long at A38
expect to_hit_number 3
expect drm 2
expect hit none
expect hit_odds 1/72
expect clause C4.12
expect clause C3.6
expect clause C6.8
expect clause C.3

case "C4.2, C2.25: a small, very long Gun, within its range and beyond it"
# 6, +1, and -2 for 40mm or less
Gun: german gun 37LL in A1, range 14
ask fire Gun at A14
expect to_hit_number 5
expect clause C4.13
expect clause C4.2
ask fire Gun at A16
expect legal no
expect clause C2.25
expect clause C3.52

case "C5.11, C2.3, C5.8: a captured Gun on a 360-degree mount, in woods, manned by a squad"
# two hexspines, doubled, +2 and +2; red 6 at seven hexes, though German
woods K9
Gun: german gun 88L in K9 facing J8-J9, turret fast, captured, manned by A
A: german squad 4-6-7 in K9
ask fire Gun at R12
expect to_hit_number 6
expect drm 8
expect clause C5.11
expect clause C5.1
expect clause C5.8
expect clause C2.3
expect clause C2.23
expect clause C3.21

case "C6.13, C6.14, C.4: a pinned Gun at a squad that runs up next to it"
# +2, -2 for range, -1 and -1, and the full 12 FP
Gun: german gun 75 in K2 facing K3-L2, pinned
A: russian squad 4-4-7 in K3, moving
B: russian squad 4-4-7 in L2, hazardous
ask fire Gun at A
expect drm -2
expect column 12
expect clause C6.13
expect clause C6.14
expect clause C5.4
expect clause C6.3
expect clause C3.2
expect clause C3.5
expect clause C3.51
expect clause C3.53
expect clause C.4
ask fire Gun at B
expect drm -2
expect clause C6.6

case "C5.35: a firer in Motion, at Infantry"
# 8 less 4: with the lower die twice only 1+1, 1+2 and 2+1 come to 4 or less. No point blank
attacker russian
phase defensive fire
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75L, ce, moving
Gyro: german tank mp 13 in M2 facing M3-L2, with gun 75L, moving, with gyrostabilizer
A: russian squad 4-4-7 in K4
ask fire Tank at A
expect drm 4
expect hit_odds 1/12
expect clause C5.35
expect clause C5.3
expect clause C5.2
ask fire Gyro at A
expect drm 5    # the C5.3 example's +3, +1 in Motion, +1 buttoned up
expect hit_odds 1/12
expect clause C5.9

case "C5.31 to C5.33: Bounding First Fire, by the time in sight"
attacker german
phase movement
Brief: german tank mp 13 in K2 facing K3-L2, with gun 75L, ce, moved, spent 6 mp, seen 3 mp
Fresh: german tank mp 13 in M2 facing M3-L2, with gun 75L, ce
A: russian squad 4-4-7 in K7
Behind: russian squad 4-4-7 in O1
ask fire Brief at A
expect drm 5
expect clause C5.31
ask fire Fresh at A
expect drm 4
expect clause C5.33
ask fire Fresh at Behind
expect legal no
expect clause C5.13

case "C5.7, C6.16: Deliberate Immobilization has Bore Sighting but no Acquisition"
# +5, +2 moving, -1 large, +1 brush
attacker russian
phase defensive fire
brush K4
Gun: german gun 50L in K2 facing K3-L2, acquired twice
Foe: russian tank mp 12 in K6 facing K5-L5, armor 11/8, size large, moved
ask fire Gun at Foe to immobilize
expect drm 7
expect clause C5.7
expect clause C5.71
expect clause C5.72
expect clause C6.1
expect clause C6.16
expect clause C6.7
expect clause C6.9
expect clause C.8

case "C3.331: the Area Target Type at a concealed squad in a building, and at a Gun"
stone building K4
Gun: german gun 75 in K2 facing K3-L2
Mtr: german mortar 81 in K2
A: russian squad 4-4-7 in K4, concealed
Left: russian gun 45L in M5 facing M6-N5, size small, abandoned
ask fire Mtr at A
expect to_hit_number 7
expect drm 2
expect clause C3.331
expect clause C.1
expect clause C3.33
expect clause C6.2
ask fire Gun at Left
expect drm 1
expect clause C3.41
expect clause C2.271

case "C2.6, C2.22: only an AA Gun fires steeply upward"
stone building K3 levels 2
Flak: german gun 37L in K2, gun type anti aircraft
Pak: german gun 37L in K2
A: russian squad 4-4-7 in K3 level 2
ask fire Flak at A
expect legal yes
expect clause C2.22
ask fire Pak at A
expect legal no
expect clause C2.6

case "C2.7: an average artillery piece does not fit in a building"
stone building K3
ask setup german gun 105 in K3, size average, gun type artillery
expect legal no
expect clause C2.7

case "C2.8, C2.21: a Gun that has moved, and one with no HE"
Gun: german gun 50L in K2, moved
Tank: british tank "Matilda II" in M2
A: italian squad 3-4-6 in M6
B: russian squad 4-4-7 in K6
ask fire Gun at B
expect legal no
expect clause C2.8
ask fire Tank at A using he
expect legal no
expect clause C2.21

case "C.5: a Gun turns for a squad in Bypass whose hex is outside its arc"
# the C.5 example's Gun
board 1
Gun: russian gun 45L in T4 facing T3-U4
A: german squad 4-6-7 in V4 bypassing V4-U4
ask fire Gun at A
expect clause C.5
expect clause C5.1

case "C6.4 to C6.44: Bore Sighting is for one Location"
Gun: german gun 75 in K2, bore sighted K20
Crew: german crew 2-2-8 in M2 with hmg, bore sighted K7
A: german squad 4-6-7 in O2 with mmg, bore sighted K7
Near: german gun 75 in I2, bore sighted K7
Foe: russian squad 4-4-7 in K7, moving
ask fire Near at Foe
expect drm -4
expect clause C6.4
ask fire Gun at K20
expect drm 0
expect clause C6.42
ask fire Crew at Foe
expect drm -4
expect clause C6.44
ask fire A at Foe
expect drm -2    # its own firepower is in the attack
expect clause C6.41

case "C2.2401: the example's Gun Duel is a tie"
board 23
attacker german
phase movement
Gun: russian gun 57LL in O5 facing O6-P5, rof 3
Car: german armored car mp 33 in N6 facing O6-N5, with gun 50L, slow turret, rof 2, armor 3/1, size average, ce, moving, moved, seen 0.5 mp
ask duel Car at Gun
expect drm 6
expect enemy_drm 6
expect fires_first lower roll
expect clause C2.2401
expect clause C5.32
ask duel Car at Gun a second time
expect drm 4
expect enemy_drm 3
expect fires_first defender

case "C2.2: a Gun with no calibre cannot be ruled on"
Gun: german gun in K2
ask fire Gun at K6
expect needs C2.2

case "C3.332 example: 76mm HE on the Area Target Type, at a tank behind a hedge"
# the 6 column; -1 for thin armor and +1 for the hedge go on the effect DR
hedge K7-K8
Gun: russian gun 76 in K2
Tank: german tank mp 14 in K8 facing K7-L7, armor 3/3, size average, with wall advantage
ask fire Gun at Tank using area target type
expect to_hit_number 7
expect drm 0
expect column 6
expect clause C3.332
