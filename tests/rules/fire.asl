# Infantry fire (A7, A9, A15.2, A22). Odds are worked by hand from the IFT.

case "A7.306 example: two squads at long range, a MMG and a 9-2 make 9 FP, and an 8 is a 1MC"
A: german squad 4-6-7 in Q2 with mmg
B: german squad 4-6-7 in Q2
Lt: german leader 9-2 in Q2
Foe: russian squad 4-4-7 in Q9
do fire A, B, Lt at Foe rolling 8
expect column 8
expect drm -2
expect result 1MC
expect clause A7.22

case "A7.371 example: 4 FP cowers to the 2 column, or the 1 column if Inexperienced"
A: german squad 4-6-7 in Q2
Raw: german squad 4-3-6 in Q3 conscript
Foe: russian squad 4-4-7 in Q6
do fire A at Foe rolling 4+2
expect result NMC
do fire A at Foe rolling 3+3
expect result PTC
expect clause A7.9
do fire Raw at Foe rolling 2+2
expect result NMC

case "4 FP on morale 7: 8 rolls give a +1 check, 2 a +2 and 4 a NMC, so (8 * 21 + 2 * 26 + 4 * 15) / 1296"
A: german squad 4-6-7 in Q2
Foe: russian squad 4-4-7 in Q6
ask fire A at Foe
expect break_odds 35/162
expect odds 0
expect kill none

case "A7.83 example: -2 against a squad that runs in the open, and nothing once it is pinned"
A: german squad 4-6-7 in Q2
Runner: russian squad 4-4-7 in Q5 moving
Down: russian squad 4-4-7 in R4 moving, pinned
ask fire A at Runner
expect drm -2
expect odds 1/12    # a 3, or a 2 that cowers to a 2KIA
ask fire A at Down
expect drm 0
expect clause A7.83

case "A8.15 example: five FP and +2 against Assault Movement into a wooden building"
wooden building Q5
A: russian squad 5-2-7 in Q3
Foe: german squad 4-6-7 in Q5 assault moving
ask fire A at Foe
expect column 4
expect drm 2

case "A8.23 example: a squad and a MMG make 9 FP"
A: german squad 4-6-7 in Q2 with mmg
Foe: russian squad 4-4-7 in Q6 moving
ask fire A at Foe
expect column 8
expect drm -2

case "point blank doubles, and concealment and a pin each halve"
A: german squad 4-6-7 in Q4
Down: german squad 4-6-7 in Q6 pinned
Foe: russian squad 4-4-7 in Q5 concealed
ask fire A at Foe
expect column 4
expect clause A7.21
expect clause A7.23
ask fire Down at Foe
expect column 2

case "who cannot fire"
Far: russian squad 5-2-7 in Q10
Fled: russian squad 4-4-7 in Q4 broken
Jam: russian squad 4-4-7 in R4 with mmg, malfunctioned
Foe: german squad 4-6-7 in Q2
ask fire Far at Foe
expect legal no
expect clause A7.22
ask fire Fled at Foe
expect clause A10.4
ask fire Jam at Foe
expect column 4
ask fire Jam at Foe using mmg
expect legal no

case "a hero's -1, which a machine gun's +1 cancels (A15.23)"
Hero: german hero 1-4-9 in Q2
Gunner: german hero 1-4-9 in P2 with lmg
Lt: german leader 9-1 in R2 with mmg
Foe: russian squad 4-4-7 in Q5
ask fire Hero at Foe
expect drm -1
ask fire Gunner at Foe
expect column 2
expect drm 0
ask fire Lt at Foe
expect column 2
expect drm 0
expect clause A9.12

case "a flamethrower ignores TEM and leadership, but not FFNAM, and a leader stops it cowering"
stone building Q5
A: german squad 8-3-8 in Q4 with flamethrower
Lt: german leader 9-2 in Q4
Foe: russian squad 4-4-7 in Q5 moving
ask fire A at Foe using flamethrower
expect drm -1
expect column 24
expect odds 5/18
ask fire A, Lt at Foe using flamethrower
expect drm -1
expect clause A22.2
expect no clause A7.9

case "a flamethrower's carrier is attacked at -1, on the effect DR (A22.4)"
A: russian squad 4-4-7 in Q2
Gun: russian gun 76 in Q1
Foe: german squad 8-3-8 in Q5 with flamethrower
ask fire A at Foe
expect drm -1
expect clause A22.4
ask fire Gun at Foe
expect drm 0
expect kill 3

case "there is no To Kill"
Gun: german gun 75L in Q2
Tank: russian tank mp 16 in Q6 facing Q5-R5
ask fire Gun at Tank
expect status not covered
