# D7: Overrun and Reaction Fire. D9: vehicles as cover.

case "D7.1, D7.13, D7.15: the way in, and the TEM"
wall K2-K3
woods L2
stone building J1
Tank: german tank mp 14 in K2 facing K3-L2, with gun 75L, mg 3/5, armor leader 9-1
A: russian squad 4-4-7 in K3
B: russian squad 4-4-7 in L2 concealed
C: russian squad 4-4-7 in K2
Far: russian squad 4-4-7 in K5
# 1 to start, 2 to cross the wall, 4 for the attack. +2 for the wall, -1 for Open Ground and -1 for the leader
ask overrun Tank at A
expect cost 7
expect firepower 16
expect drm 0
expect clause D7.1
expect clause D7.11
expect clause D7.15
expect clause D7.16
ask overrun Tank at B
expect cost 12
expect firepower 8
expect bog yes
ask overrun Tank at C
expect legal no
expect clause D7.13
ask overrun Tank at Far
expect legal no

case "D7.11: Passengers add half their FP, tripled, and a flamethrower alone ignores TEM"
shellholes K3
Track: german halftrack mp 16 in K2 facing K3-L2, mg 0/0/3, moving
Men: german squad 4-6-7 in K2, aboard Track
Croc: german tank mp 14 in K4 facing K3-L3, mg 0/5, with flamethrower 24-1, moving
Foe: russian squad 4-4-7 in K3
Shut: russian tank mp 14 in L2 facing L3-M3
ask overrun Track at Foe with Men
expect firepower 12.5
expect drm 0
ask overrun Croc at Foe using flamethrower
expect firepower 24
expect drm -1
ask overrun Track at Shut
expect legal no
expect clause D7.12

case "D7.12: an Overrun of a truck in Motion, and of an open top that is BU"
Tank: german tank mp 14 in K2 facing K3-L2, with gun 75L, mg 3/5, moving
Truck: russian truck mp 20 in K3 facing K4-L3, moving
Track: russian halftrack mp 20 in L2 facing L3-M3, bu
ask overrun Tank at Truck   # the 16 column has a Kill Number of 9
expect drm 2
expect kill 6
ask overrun Tank at Track
expect drm 2
expect clause A7.211

case "D7.14, D7.21: the D7.22 example, on open ground, with a second Overrun"
attacker german
phase movement
Tank: german tank mp 14 in K2 facing K3-L2, with gun 37L, mg 1/1, moving
A: russian squad 6-2-8 in K3 first fired
B: russian squad 4-4-7 in K4
do overrun Tank at A rolling 5+6
expect firepower 7
ask overrun Tank at A
expect legal no
expect clause D7.14
ask overrun Tank at B
expect legal yes
do reaction fire A at Tank rolling 3+4 then 4+5
expect kill_number 4
expect drm 2
expect reduce 2
expect paatc yes
expect success no
expect clause D7.2
expect clause D7.21
expect clause D7.213
ask unit A
expect markers has final fired

case "D7.11, D7.17: an Overrun that First Fire has stopped is halved, and a 12 immobilizes a vehicle with no weapon"
Tank: german tank mp 14 in K3 facing K4-L3, with gun 75L, mg 3/5, overrun pending, immobilized
A: russian squad 4-4-7 in K3
Truck: german truck mp 24 in M2 facing M3-N2, moving
B: russian squad 4-4-7 in M3
ask overrun Tank at A
expect firepower 8
do overrun Truck at B rolling 6+6
expect firepower 1
expect clause D7.17
expect clause D8.1
ask unit Truck
expect state eliminated

case "D7.1: an Overrun that waits for Defensive First Fire"
attacker german
phase movement
Tank: german tank mp 14 in K2 facing K3-L2, mg 0/2, moving
A: russian squad 4-4-7 in K3 final fired
Gun: russian gun 45L in K3 facing K2-L2, first fired
do overrun Tank at A pausing
ask reaction fire A at Tank
expect legal no
do overrun Tank at A rolling 5+6
expect cost 0
expect firepower 5
expect left out D7.23
ask reaction fire A at Tank
expect kill_number 4
expect clause D7.212

case "D7.211: the D7.22 example's Street Fighting"
board 1
Tank: german tank mp 14 in E3 facing D3-D2, mg 3/8, moving
A: russian squad 4-4-7 in D2
Sgt: russian leader 8-1 in D2
ask reaction fire A, Sgt at Tank
expect kill_number 6
expect drm 0
expect reduce 6
expect kill 5
expect clause D7.211

case "D7.22: Non-CC Reaction Fire strikes the rear, and pays neither Case A nor Case E"
Tank: german tank mp 14 in K3 facing K4-L3, armor 6/3, size average, moving, overrunning, seen 5 mp
Gun: russian gun 45L in K3 facing K2-L2
ask reaction fire Gun at Tank
expect facing rear
expect drm 2
expect clause D7.22

case "D7.221: a unit marked with Final Fire fires at those who have Overrun it"
Track: german halftrack mp 16 in K3 facing K4-L3, mg 0/0/3, moving, overrunning
A: russian squad 4-4-7 in K3 final fired
ask reaction fire A at Track using inherent
expect firepower 6
expect clause D7.221

case "D9.31: Armored Assault"
attacker german
phase movement
Tank: german tank mp 14 in K2 facing K3-L2, mg 3/5
A: german squad 4-6-7 in K2
Foe: russian squad 4-4-7 in K7
do armored assault Tank, A
do move A to K3
ask move Tank to K3, K4
expect needs D9.31
do move Tank to K3
ask fire Foe at A
expect drm 0
expect clause D9.31

case "D9.3 to D9.54: an AFV as cover"
Tank: german tank mp 14 in K3 facing K4-L3
Pit: german tank mp 14 in M3 facing M4-N3, dug in afv
Post: german tank mp 14 in O3 facing O4-P3, armored cupola
A: german squad 4-6-7 in K3
ask tem A from K6
expect tem 1
expect clause D9.3
ask los K2 to K5
expect hindrance 1
expect clause D9.4
ask los M2 to M5
expect hindrance 0
ask fire M6 at Pit
expect needs D9.54
ask fire O6 at Post
expect needs D9.5
expect needs D9.51
expect needs D9.52
expect needs D9.53

case "D.8B, D9.31: the D.8 example's second attack, on the IFT"
wreck in K4
Foe: american squad 7-4-7 in K2 with hmg
Track: german halftrack "SPW 251/1" in K6 facing K5-L5, moving
A: german squad 4-6-8 in K6, moving, armored assault
ask fire Foe at A       # +1 Hindrance, +1 for the halftrack and -1 for FFNAM
expect column 12
expect drm 1
ask fire Foe at Track   # +1 Hindrance and +2 for being CE
expect drm 3
