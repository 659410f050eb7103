# What a vehicle's counter and status do to a shot.

case "D1.7, D2.41, D8.4: the five sizes, Motion, and a vehicle that bogged on the move"
attacker german
phase defensive fire
Gun: russian gun 76L in K2 facing K3-L2
A: german truck mp 28 in K6, size very large
B: german truck mp 28 in K7, size large
C: german truck mp 28 in K8, size average
D: german truck mp 28 in L7, size small, moving
E: german truck mp 28 in M7, size very small, bogged, moved
ask fire Gun at A
expect drm -2
expect clause D1.7
expect clause D1.71
ask fire Gun at B
expect drm -1
expect clause D1.72
ask fire Gun at C
expect drm 0
expect clause D1.73
ask fire Gun at D
expect drm 3
expect clause D1.74
expect clause D2.41
ask fire Gun at E
expect drm 4
expect clause D1.75
expect clause D8.4

case "D1.321, D1.322, D.6, D2.35, D2.36, D.1: cramped turrets, those aboard, Bypass and notes"
woods C4
A: russian tank mp 20 in K2 facing K3-L2, with gun 45L, turret restricted slow, ce
B: french tank mp 10 in J2 facing J3-K3, with gun 37, turret one man, ce
Su: russian tank mp 14 in C4 bypassing C4-D4 at C4-C5-D4, with gun 76L, turret none
Men: russian squad 4-4-7 in C4
Tks: polish tank "TKS" in P8 facing P7-Q8
Ht: german halftrack mp 16 in K6 facing K5-L5, moving
Foe: german squad 4-6-7 in K6, aboard Ht
Far: german squad 4-6-7 in D6
Mg: russian squad 4-4-7 in K4
ask fire A at Far
expect legal no
expect clause D1.321
ask fire B at Far
expect clause D1.322
ask fire Mg at Foe
expect drm 2
expect clause D.6
ask fire Su at Far
expect needs D2.35
expect needs D2.321
ask load Men in Su
expect needs D2.36
ask move Tks to P7
expect left out D.1

case "D8.11, D8.22: a hit that would have killed on a 5 shakes a crew that cannot move"
Gun: russian gun 76L in K2 facing K3-L2
Pz: german tank mp 14 in K6 facing K5-L5, armor 6/3, size average, bogged, immobilized
do fire Gun at Pz rolling 4+3 then 6+5 then 5
expect clause D8.11
expect clause D8.22

case "D1.6, D2.32: armor must be known, and Bypass has its own Target Facing"
woods C4
Gun: russian gun 76L in F4 facing E4-E5
Pz: german tank mp 14 in C4 bypassing C4-D4 at C4-C5-D4, armor 6/3, size average
Other: german tank mp 14 in D6 facing D7-E7, size average
ask fire Gun at Other
expect needs D1.6
ask fire Gun at Pz
expect clause D2.32
expect clause D1.61
expect clause D1.62

case "the D1.63 and D1.64 examples: a superior and an inferior turret; D1.34: a Secondary Armament"
Gun: russian gun 76L in K2 facing K3-L2
Stu: german tank "StuPz IV" in K6 facing K5-L5
Pak: german gun 50L in C2 facing C3-D2
Light: russian tank "T-50" in C6 facing C5-D5
Two: italian tank "M11/39" in C8 facing C7-D7
ask fire Gun at Stu
expect hull tk 2      # 13 - 11
expect turret tk -1   # 13 - 14
ask fire Pak at Light
expect hull tk 7      # 13 - 6
expect turret tk 9    # 13 - 4
ask fire Two at Light
expect left out D1.34
