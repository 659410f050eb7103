# The examples of A4 to A9 that are printed on a board. Those of A10 are in a_examples_rout_boards.asl.

case "the A4.132 example: into woods at the road rate"
board 5
attacker german
phase movement
A: german squad 4-6-7 in H3
do move A to I4
expect cost 1
ask fire G2 at A
expect drm -2
ask fire J3 at A
expect drm -2
ask fire K3 at A
expect drm -2
ask fire L2 at A
expect drm -2
ask fire I5 at A    # through the woods: +1, and -1 for FFNAM
expect drm 0
ask fire J4 at A
expect drm 0
ask fire H4 at A    # to the point where the road enters
expect drm -2
ask fire I3 at A
expect drm -2

case "the A4.132 example: by Assault Movement, and at the cost of the woods"
board 5
attacker german
phase movement
A: german squad 4-6-7 in H3, assault moving
B: german squad 4-6-7 in H3
do move A to I4
ask fire G2 at A
expect drm -1
do move B to I4 at terrain cost
expect cost 2
ask fire G2 at B
expect drm 0

case "the A4.132 example: into a building at the road rate"
board 5
attacker german
phase movement
A: german squad 4-6-7 in I10
do move A to I9
ask fire H9 at A
expect drm -2
ask fire J9 at A
expect drm -2
ask fire I8 at A    # +2 for the house, and -1 for FFNAM
expect drm 1

case "the second A4.134 example: up into marsh, for twice all its MF"
board 13
Green: german squad 4-3-6 in J5
Sgt: german leader 8-1 in J5
ask move Green to K5
expect cost 6
expect clause A4.134
ask move Sgt to K5
expect cost 12

case "the first A4.63 example: a Dash is one only to those who see it go from cover to cover"
board 4
attacker german
phase movement
A: german squad 4-6-7 in CC8
Far: russian squad 4-4-7 in Y9
Near: russian squad 6-2-8 in CC6, hidden
do dash A to BB7, AA7 pausing
ask fire Far at A
expect firepower 2
ask fire Near at A
expect firepower 6

case "the A5.132 example: a tank and two cars in woods"
board 1
Gun: russian gun 76L in Z9 facing AA9-Z8
Tank: german tank mp 13 in EE4 facing DD4-EE5, armor 8/3, size average
Car: german truck mp 37 in EE4 facing DD4-EE5
Other: german truck mp 37 in EE4 facing DD4-EE5
ask fire Gun at Tank
expect to hit number 8
expect hit 7

case "the A7.7 example: opposite hexspines"
board 3
attacker german
phase prep fire
A: german squad 4-6-7 in U2
B: german squad 4-6-7 in S5
Foe: russian squad 4-4-7 in T3
do fire A at Foe rolling 5+6
do fire B at Foe rolling 5+6
ask unit Foe
expect markers has encircled

case "the A8.15 example: Snap Shots between buildings"
board 1
attacker german
phase movement
A: german squad 4-6-7 in I7
Near: russian squad 5-2-7 in H5
Far: russian squad 4-4-7 in K2 with mmg
do move A to H7
ask fire Near at A snap shot
expect firepower 2.5
expect drm 0
do move A to G7
ask fire Far at A using inherent snap shot
expect firepower 1
expect drm 0
wall H7-H6 G7-H6
ask fire Far at A using inherent snap shot
expect drm 2

case "the A8.15 example: a Snap Shot at a Dash"
board 1
attacker german
phase movement
A: german squad 4-6-7 in H7
Far: russian squad 4-4-7 in K2 with mmg
do dash A to G7, G6 pausing
ask fire Far at A using mmg snap shot
expect firepower 1

case "the A8.15 example: a Snap Shot at a hill"
board 1
attacker german
phase movement
hill 1 G7 H7 I7
A: german squad 4-6-7 in I7
Near: russian squad 5-2-7 in H5
do move A to H7
ask fire Near at A snap shot
expect drm 1

case "the first A8.26 example: the target's woods leave Residual FP whole, and grain on the way does not"
board 3
attacker russian
phase movement
A: russian squad 4-4-7 in T7, moving
West: german squad 4-6-7 in R6
South: german squad 4-6-7 in T9
ask fire West at A
expect residual fp 2
ask fire South at A
expect residual fp 1

case "the second A8.26 example: a hedge lessens Residual FP once, when it is placed"
board 3
attacker russian
phase movement
foxhole Z2
Guard: german squad 4-6-7 in X1
Lt: german leader 9-2 in X1
First: russian squad 4-4-7 in Z2, moving, spent 1 mf
Second: russian squad 5-2-7 in Z3
do fire Guard, Lt at First rolling 1+2 then 6+6
expect drm -2
expect residual fp 1
do move Second to Z2 rolling 3+5    # 1 FP at -2
expect clause A8.2
ask unit Second
expect markers moved

case "the A8.41 example: berserkers charge a squad, its LMG and its leader"
board 1
attacker russian
phase movement
Guard: german squad 4-6-7 in X2 with lmg
Sgt: german leader 8-1 in X2
A: russian squad 6-2-8 in W2, berserk, moving, spent 1 mf
B: russian squad 4-4-7 in W3, berserk
Cpl: russian leader 7-0 in W3, berserk
do fire Guard, Sgt at A rolling 4+2 then 2+4    # a K/3, and the half-squad passes
ask unit A
expect figures 3-2-8
do move A to X2
expect cost 2
do fire Guard, Sgt at A rolling 3+4 then 2+4
expect firepower 10.5
expect drm 1
expect residual fp 4
do move B, Cpl to X2 rolling 3+5
do fire Guard, Sgt at B rolling 3+4 then 2+4 then 2+4    # FPF: the 7 is a 6 for the squad
expect firepower 10.5
expect drm 1
expect clause A8.31
ask unit Guard
expect markers final fired

case "the A8.41 example: a crew that held its fire joins in, and the leader cannot direct the new group"
board 1
attacker russian
phase movement
Guard: german squad 4-6-7 in X2
Crew: german crew 2-2-8 in X2 with lmg
Sgt: german leader 8-1 in X2
A: russian half-squad 3-2-8 in W2, berserk, moving, spent 1 mf
do fire Guard, Sgt at A rolling 5+6
do move A to X2
ask fire Guard, Crew, Sgt at A
expect legal no
expect clause A7.53
do fire Guard, Crew at A rolling 5+6
expect firepower 15
expect drm 2
ask fire Crew at A using inherent
expect firepower 3
ask fire Crew at A using lmg
expect firepower 4.5

case "the A8.41 example: the berserkers' Advancing Fire"
board 1
attacker russian
phase advancing fire
Guard: german squad 4-6-7 in X2
A: russian half-squad 3-2-8 in X2, berserk, moved
B: russian squad 4-4-7 in X2, berserk, moved
ask fire A, B at Guard
expect firepower 10.5
expect drm 3

case "the A9.2 example: one shot for each MF"
board 1
attacker german
phase movement
Gunners: russian half-squad 2-3-7 in J5 with mmg
A: german squad 4-6-7 in H7
Sgt: german leader 8-0 in H7
do move A, Sgt to H6
do fire Gunners at A rolling 1+6 then 3+4 then 1+3    # a 1MC, which pins the leader
expect drm -2
ask fire Gunners at Sgt
expect legal no
expect clause A8.14
do move A to H5
do fire Gunners at A rolling 1+3 then 4+5    # a NMC, which breaks it
expect drm 2
do fire Gunners at A rolling 5+6
expect drm 2
ask fire Gunners at A
expect legal no
expect clause A8.14

case "the A9.222 example: the MMG's Fire Lane"
board 3
attacker russian
phase movement
Guard: german squad 4-6-7 in X3 with mmg
Sgt: german leader 8-1 in X3
A: russian squad 4-4-7 in AA5, assault moving, spent 1 mf
ask fire Guard, Sgt at A, BB5 laying a fire lane
expect column 8
expect drm 0
expect residual fp 1

case "the A9.5 example: a squad and its LMG spray two hexes"
board 1
A: german squad 5-4-8 in G4 with lmg
ask fire A at H3, I4 spraying
expect firepower 8
expect drm 2
ask fire A at I4, H3 spraying
expect firepower 4
expect drm 0
