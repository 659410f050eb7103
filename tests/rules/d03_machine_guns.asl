# D1.8, D3.3 to D3.7: a vehicle's machine guns and flamethrower.

case "D1.8, D3.5: each machine gun has its own range, and the AAMG needs an exposed crew"
Tank: american tank mp 13 in K1 facing K2-L1, with gun 75, mg 2/4/4
Open: american tank mp 13 in I1 facing I2-J1, mg 2/4/4, ce
Foe: german squad 4-6-7 in K10
ask fire Tank at Foe using machine guns
expect firepower 5
expect clause D1.81
expect clause D1.82
expect clause D1.83
expect clause D3.5
ask fire Tank at Foe using aamg
expect legal no
ask fire Open at Foe
expect firepower 7
expect clause D3.11
ask fire Open at K4, K5 spraying
expect legal no
expect clause A9.5
ask fire Foe at K9 using cmg
expect legal no
expect clause D1.8

case "D3.51, D3.52: the D3.51 example, with the hull turned"
attacker german
phase prep fire
Tank: german tank mp 13 in X5 facing X6-Y6, turret facing W6-X6, with gun 75L, mg 3/5/2, ce
Far: russian squad 6-2-8 in Z3
Near: russian squad 4-4-7 in Z5
Back: russian squad 5-2-7 in V5
ask fire Tank at Back using aamg
expect drm 0
ask fire Tank at Far using bmg
expect drm 4
ask fire Tank at Far using bmg using cmg
expect drm 5
expect clause D3.52
ask fire Tank at Near using machine guns
expect firepower 7
expect drm 2
do fire Tank at Far using bmg rolling 5+6
ask fire Tank at Far using bmg
expect legal no
ask fire Tank at Near using cmg
expect drm 4
expect clause D3.51

case "D3.51: the D3.51 example, in which the Gun pays for the turn that the CMG made"
attacker german
phase prep fire
Tank: german tank mp 13 in X5 facing X6-Y6, turret facing W6-X6, with gun 75L, mg 3/5/2, ce
Near: russian squad 4-4-7 in Z5
do fire Tank at Near using cmg rolling 5+6
ask fire Tank at Near       # +2 for the turn, and -1 for the range
expect drm 1

case "D3.3: Bounding First Fire is halved, again if not stopped, and bars fire from another hex or in the AFPh"
attacker german
phase movement
Tank: german tank mp 13 in K2 facing K3-L2, mg 4/8, moving, spent 2 mp
Foe: russian squad 4-4-7 in K6
Side: russian squad 4-4-7 in G2
ask fire Tank at Side using cmg
expect legal no
do fire Tank at Foe using cmg rolling 5+6
expect firepower 2
expect clause D3.3
expect clause D3.31
expect clause D2.42
ask unit Tank
expect markers has bounding fired
ask fire Tank at Foe using bmg
expect legal no
expect clause A7.55
ask fire Tank at K5 using bmg
expect legal yes
do move Tank to K3
ask fire Tank at Foe using bmg
expect legal no
expect clause D3.51

case "D3.32: a MA machine gun that keeps its rate of fire has one shot in the AFPh, and nothing else has"
attacker german
phase movement
Tank: german tank mp 13 in K2 facing K3-L2, mg 2/6, main armament cmg, rof 2, armor leader 9-1
Foe: russian squad 4-4-7 in K6
do fire Tank at Foe using cmg rolling 2+6
expect firepower 3
expect drm -1
expect clause D3.44
expect clause D3.41
ask expose Tank
expect legal no
expect clause D5.33
do next phase
do next phase
ask fire Tank at Foe
expect firepower 3
expect clause D3.32
expect clause D3.53

case "D3.4, D3.45: who can modify a vehicle's fire"
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75L, mg 3/5, ce, inexperienced
Sgt: german leader 9-2 in K2
Foe: russian squad 4-4-7 in K6
ask fire Tank, Sgt at Foe using cmg
expect drm 0
expect clause D3.4
ask fire Tank at Foe
expect drm 1
expect clause D3.45

case "D1.81: a fixed BMG adds 1 against a moving unit"
Tank: russian tank mp 13 in K2 facing K3-L2, mg 2/4, fixed bmg
Foe: german squad 4-6-7 in K6 moving
ask fire Tank at Foe
expect drm -1

case "D3.6: a flamethrower has its own figures, and is halved in Motion but not for Bounding First Fire"
attacker british
phase movement
woods K5
Croc: british tank mp 8 in K2 facing K3-L2, with flamethrower 36-2 breakdown 11, flamethrower mount bow, moving
Foe: german squad 4-6-7 in K5
Far: german squad 4-6-7 in L5
ask fire Croc at Far using flamethrower
expect legal no
do fire Croc at Foe using flamethrower rolling 5+6
expect firepower 9
expect drm 0
expect clause D3.6
ask fire Croc at Foe using flamethrower
expect legal no
expect clause A7.35

case "D3.7: an Original 12 malfunctions one of the machine guns"
Tank: german tank mp 13 in K2 facing K3-L2, mg 3/5
Foe: russian squad 4-4-7 in K6
do fire Tank at Foe rolling 6+6 then dr 2 then dr 5
expect clause D3.7
ask unit Tank
expect markers cmg malfunctioned
ask fire Tank at Foe
expect firepower 3

case "D3.7, D3.42: repair, and the morale of an Armor Leader"
attacker german
phase rally
Tank: german tank mp 13 in K2 facing K3-L2, mg 3/5/2, main armament cmg, cmg malfunctioned, aamg malfunctioned, armor leader 10-2
ask mc Tank
expect morale 10
expect clause D3.42
ask repair Tank aamg
expect legal no
do repair Tank rolling dr 6
expect need 1
ask unit Tank
expect markers aamg malfunctioned, cmg disabled, recalled

case "D3.71: the D3.71 example"
Tank: russian tank mp 13 in K2 facing K3-L2, with gun 122L, breakdown 11, circled breakdown
Foe: german squad 4-6-7 in K6
do fire Tank at Foe rolling 5+6
expect clause D3.71
do fire Tank at Foe rolling 4+6
ask unit Tank
expect markers has low ammo, malfunctioned

case "D3.54: a machine gun that is not the MA cannot try To Kill"
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75L, mg 3/5
Foe: russian tank mp 12 in K4 facing K3-L3, armor 1/1
ask fire Tank at Foe using cmg
expect odds 0
expect clause D3.54

case "D3.43: an Armor Leader stays behind"
attacker german
phase movement
Tank: german tank mp 13 in K2 facing K3-L2, mg 3/5, armor leader 9-1
do abandon Tank
expect clause D3.43
