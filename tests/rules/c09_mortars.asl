# C9: mortars and Spotters.

case "the C9.5 example, at a squad"
brush B8
Mortar: british mortar 76* in B2 facing B3-C3
Foe: german squad 4-6-7 in B20
ask fire Mortar at Foe
expect to_hit_number 7
expect drm 1
expect column 6
expect clause C9.1
expect clause C9.5

case "a light mortar is a support weapon"
attacker german
phase prep fire
woods D8
A: german squad 4-6-7 in D2 with mortar
Sgt: german leader 8-1 in D2
Near: russian squad 4-4-7 in D3
Foe: russian squad 4-4-7 in D8
ask fire A at Near using mortar
expect legal no
expect clause C9.4
# A miss, with a coloured die within its ROF of 3.
do fire A, Sgt at Foe using mortar rolling 3+6
expect drm -1
expect column 2    # half of 6
expect clause C9.2
ask fire A at Foe using mortar
expect legal yes
expect drm -1    # acquired

case "the C9.31 example: Spotted Fire"
attacker german
phase prep fire
woods D3
brush E5
Mortar: german mortar "8cm GrW 34" in D2 facing D3-E3, spotter Eye
Eye: german half-squad 2-4-7 in E3
Sgt: german leader 8-1 in E3
Foe: russian squad 4-4-7 in E7
# The Spotter's leader is no help. A coloured 3 is over the ROF of 2 that is left.
do fire Mortar at Foe rolling 3+6
expect drm 3
expect clause C9.3
expect clause C9.31
ask unit Mortar
expect markers has prep fired
ask fire Eye at Foe
expect legal no
