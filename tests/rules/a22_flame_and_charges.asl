# A22 and A23: flamethrowers, MOL and DC.

case "A22.34: a flamethrower against vehicles"
A: german squad 8-3-8 in K2 with flamethrower
B: german squad 4-6-7 in K2 with flamethrower, cx
P: german squad 4-6-7 in L2 with flamethrower, pinned
Near: russian tank mp 9 in K3 facing K4-L3, turret facing K2-L2, armor 11/8
Far: russian halftrack mp 16 in I2 facing J1-J2, armor 1/1, open topped, ce
Truck: russian truck mp 25 in L1 facing L2-M2
ask fire A at Far using flamethrower
expect hull_tk 7   # 4 + 2 + 1
expect odds 7/12
expect clause A22.34
ask fire A at Truck using flamethrower
expect column 24
ask fire A, B at Near using flamethrower
expect legal no
expect clause A22.31
ask fire P at Near using flamethrower
expect clause A22.33
do fire B at Near using flamethrower rolling 3+6
expect drm 0
expect hull_tk 9
expect turret_tk 8
expect result no effect
expect clause A22.3
expect clause A22.5

case "A22.35: a flamethrower's KIA in woods"
woods K3
ec moderate
A: german squad 8-3-8 in K2 with flamethrower
Foe: russian squad 4-4-7 in K3
do fire A at Foe using flamethrower rolling 1+2 then 1+2
expect clause A22.1
expect clause A22.2
expect clause A22.35

case "the A22.62 example"
woods K2 K3
woods L1
ec moderate
russian molotovs
A: russian squad 3-3-7 in L2
W: russian squad 3-3-7 in K2
P: russian squad 3-3-7 in M2, pinned
H: russian half squad 2-3-7 in M1
Sgt: russian leader 8-1 in M1
Foe: german squad 4-6-7 in L1
Deep: german squad 4-6-7 in K3
Ht: german halftrack mp 16 in L3 facing L2-M3, armor 1/1, open topped, ce
ask fire W at Deep using mol
expect legal no
ask fire P at Foe using mol
expect clause A22.61
ask fire H, Sgt at Foe using mol
expect column 4
expect need 1
expect clause A22.62
ask kindle W using mol
expect needs A22.613
do fire A at Foe using mol rolling dr 2 then 1+6 then 2+3
expect column 8
expect drm 1
expect need 2
expect result NMC
expect clause A22.6
expect clause A22.611
expect clause A22.6111
do fire A at Ht using mol rolling dr 3 then 2+5
expect hull_tk 8
expect result burning wreck
expect clause A22.612

case "A22.6111: a coloured 6 breaks the thrower"
A: russian squad 4-4-7 in K2 with mol
Foe: german squad 4-6-7 in K3
do fire A at Foe using mol rolling dr 1 then 6+1
expect result no effect
ask fire A at Foe
expect legal no
expect clause A10.4

case "A23.3, A23.5: a DC is Placed on a tank, and goes off in the AFPh"
attacker german
phase movement
A: german squad 4-6-7 in K2 with dc
Foe: russian tank mp 9 in K3 facing K4-L3, armor 11/8
do place dc A at Foe rolling 3+3
expect drm -1
expect hull_tk 9   # 16 + 1 - 8
expect clause A23.2
expect clause A23.3
expect clause A23.5
do next phase
do next phase
do place dc A at Foe rolling 4+2 then 5+4 then 6+6
expect result wreck   # against the Aerial AF of 4 the TK# is 13
expect clause A23.4

case "A23.62, A23.63: when a DC is Thrown"
A: german squad 8-3-8 in K2 with dc, moved
B: german squad 8-3-8 in L2 with dc, first fired
Foe: russian squad 4-4-7 in K3
ask throw dc A at Foe
expect drm 3
expect clause A23.62
ask throw dc B at Foe
expect legal no
expect clause A23.63
do place dc A at Foe rolling 2+3
expect clause A23.41

case "A23.7: a DC is Set on a dr within the unit's size, and fired in a later turn"
attacker german
phase movement
A: german half squad 3-3-8 in K2 with dc
Foe: russian squad 4-4-7 in K1
do set dc A at K2 rolling dr 2
expect success yes
expect clause A23.7
expect left out A23.72
do next phase
do next phase
do next phase
do next phase
do advance A to K3
do next phase
do next phase
do next phase
do next phase
do move Foe to K2
ask set dc A at Foe
expect legal no   # one hex away
do next phase
ask throw dc A at Foe
expect legal no
do next phase
do next phase
do next phase
do next phase
do next phase
do next phase
do next phase
do move A to K4
do next phase
do next phase
do set dc A at Foe rolling 3+3 then 6+5
expect column 36
expect drm -3
expect result dud   # 12, less 1 for the enemy squad
ask fire A at K1
expect legal no

case "A22.32, A23.1, A23.61, A23.71: height, a wall, the unit's own Location, and a Set DC"
stone building K5 levels 3
wall Q4-Q5
Torch: german squad 8-3-8 in K4 with flamethrower
High: russian squad 4-4-7 in K5 level 3
A: german squad 8-3-8 in Q4 with dc
Foe: russian squad 4-4-7 in Q5 with wall advantage
ask fire Torch at High using flamethrower
expect legal no
expect clause A22.32
ask place dc A at Foe
expect drm 0
expect clause A23.1
ask throw dc A at Q4
expect legal no
expect clause A23.61
ask set dc A at Q4
expect drm -3
expect clause A23.71

case "A23.2: a half-squad's Placed DC is all its fire"
attacker german
phase movement
A: german half squad 3-3-8 in K2 with dc
Foe: russian squad 4-4-7 in K3
do place dc A at Foe
do next phase
do next phase
ask fire A at Foe
expect legal no
expect clause A7.352
do place dc A at Foe rolling 6+6
ask fire A at Foe
expect legal no

case "A22.34: at long range the exposed crew meets 12 FP"
A: german squad 8-3-8 in K2 with flamethrower
Far: russian halftrack mp 16 in K4 facing K3-L3, armor 1/1, open topped, ce
do fire A at Far using flamethrower rolling 5+4 then 6+5
expect result no effect   # 9 + 2 on the 12 column. On the 24 column the crew would fail a MC
expect no clause D5.34

case "the A22.62 example, in the thrower's own woods"
woods K2
russian molotovs
A: russian squad 3-3-7 in K2
Foe: german squad 4-6-7 in K2, moving
ask fire A at Foe using mol
expect column 12
expect drm 0
expect need 2

case "A23.2: a squad fires its own FP, and its Placed DC still goes off"
attacker german
phase movement
A: german squad 8-3-8 in K2 with dc
Foe: russian squad 4-4-7 in K3
do place dc A at Foe
do next phase
do next phase
do fire A at Foe rolling 6+5
ask place dc A at Foe
expect legal yes
expect column 30
