# A9.6 and C13: machine guns and light anti-tank weapons.

case "the D.8 example: a HMG tries To Kill a CE halftrack, and its 5 gives the crew a NMC"
A: american squad 7-4-7 in K2 with hmg
P: american squad 7-4-7 in K3 with mmg, pinned
Foe: german halftrack mp 16 in K6 facing K5-L5, armor 1/1, size small, open topped, ce
ask fire A at Foe using hmg
expect column 6
expect clause A9.611
ask fire P at Foe using mmg to kill
expect legal no
do fire A at Foe using hmg to kill rolling 4+2 then 3+2 then 2+3
expect hull_tk 4
expect clause A9.6
expect clause A9.61
expect clause D.8A

case "C13.2: an ATR at armor, at a truck and at men"
A: german squad 4-6-7 in K2 with atr
Sgt: german leader 8-1 in K2
Tank: russian tank mp 14 in K3 facing K2-L2, armor 2/2, size average
Truck: russian truck mp 25 in M2 facing M3-N2, size average
Foe: russian squad 4-4-7 in I2
Far: russian squad 4-4-7 in X2
Gun: russian gun 45L in G2 facing G3-H2
ask fire A, Sgt at Tank using atr
expect drm -3      # point blank and the leader
expect hull_tk 5   # 5 + 2 - 2
expect clause C13.1
expect clause C13.2
expect clause C13.21
expect clause C13.25
ask fire A at Foe using atr
expect column 1
expect clause C13.24
ask fire A at Far using atr
expect legal no
expect clause C13.22
ask fire A at Gun using atr using infantry target type
expect needs C13.23
do fire A at Truck using atr rolling 6+6
expect hull_tk 7
expect clause C13.26

case "C13.31: the PF Check"
# 8 to hit is 26/36. With a TK# of 20 all but a 12 kills: 1/2 x 26/36 x 35/36.
year 1944
month july
attacker german
phase prep fire
german panzerfausts 1
A: german squad 4-6-7 in K2
B: german half squad 2-4-7 in L2
Sgt: german leader 8-1 in K2
Foe: russian tank mp 16 in K3 facing K2-L2, armor 11/6, size average
Far: russian tank mp 16 in H2 facing H3-I3, armor 11/6, size average
ask fire A at Foe using panzerfaust
expect need 3
expect odds 455/1296
expect clause C13.3
expect clause C13.31
expect clause C13.34
expect clause C13.9
ask fire A, Sgt at Far using panzerfaust
expect legal no
expect clause C13.32
do fire B at Foe using panzerfaust rolling dr 6
expect need 2
ask unit B
expect markers has pinned
do fire A, Sgt at Foe using panzerfaust rolling dr 3 then 6+5
expect result missed
expect clause C13.35
ask fire A at Foe using panzerfaust
expect legal no

case "C13.3: the PFk, before the Panzerfaust"
year 1943
month august
A: german squad 4-6-7 in K2
Foe: russian tank mp 16 in K3 facing K2-L2, armor 11/6, size average
ask fire A at Foe using panzerfaust
expect legal no
ask fire A at Foe using pfk
expect need 2
expect hull_tk 11

case "C13.4, C13.6, C13.8: bazookas and the PIAT"
year 1945
stone building K2 levels 1
A: american squad 6-6-6 in K2 level 1 with bazooka
B: american squad 6-6-6 in K2 with bazooka 45
Sgt: american leader 8-1 in K2
Tom: british leader 8-1 in K6 with piat
Foe: german tank mp 15 in K4 facing K3-L3, armor 8/3, size average
ask fire B, Sgt at Foe using bazooka
expect drm 1
expect hull_tk 8
expect clause C13.41
expect clause C13.42
expect clause C13.43
expect clause C13.44
ask fire B at Foe using bazooka using wp
expect needs C13.46
do fire A at Foe using bazooka rolling 6+5
expect drm 0
expect clause C13.4
expect clause C13.47
expect clause C13.8
expect clause C13.81
do fire Tom at Foe using piat rolling 6+4
expect drm 0
expect hull_tk 13   # 15 + 1 - 3
expect clause C13.6
expect clause C13.62
expect clause C13.63

case "C13.48: no PSK before September 1943"
year 1942
A: german squad 4-6-7 in K2 with psk
Foe: russian tank mp 16 in K3 facing K2-L2, armor 11/6, size average
ask fire A at Foe using psk
expect legal no
expect clause C13.48

case "C13.5: the MOL-Projector, with a table made up for the test"
woods J2
ec moderate
A: russian crew 2-2-8 in K2 with mol projector to hit table 10/9/8
B: russian squad 4-4-7 in L2 with mol projector to hit table 10/9/8
Foe: german halftrack mp 16 in K4 facing K3-L3, armor 1/1, size average, open topped, bu
Truck: german truck mp 25 in K3 facing K4-L3, size average
Men: german squad 4-6-7 in J2
ask fire A at Foe using mol projector
expect hit 8
expect hull_tk 7
expect clause C13.5
expect clause C13.52
expect clause C13.53
expect clause C13.54
do fire B at Truck using mol projector rolling 5+5
expect drm 2
expect hull_tk 9
expect clause C13.51
expect clause C13.55
expect clause C13.59
do fire A at Men using mol projector rolling 1+5 then 6+5
expect column 4
expect clause C13.56
expect clause C13.57
expect clause C13.58

case "C13.7: a leader's ATMM serves his squad"
year 1944
A: german squad 4-6-7 in K2
Sgt: german leader 8-0 in K2
Foe: russian tank mp 16 in K2 facing K3-L2, mg 2/4
do atmm Sgt at Foe rolling dr 1
expect need 1
expect clause C13.7
expect clause C13.71
ask cc A, Sgt at Foe
expect drm -3
expect clause C13.72
expect clause C13.73
do cc A, Sgt at Foe rolling 6+6
expect clause C13.74

case "C13.61: a PIAT cannot fire down into the next hex"
year 1944
hill 1 K2
A: british squad 4-5-7 in K2 with piat
Foe: german tank mp 14 in K3 facing K2-L2, armor 8/3, size average
ask fire A at Foe using piat
expect legal no
expect clause C13.61

case "C7.31, C13.24, C13.31, C13.45: a 20L ATR, a Panzerfaust at a stack, and two heroes"
year 1944
month july
stone building K3
I: italian squad 3-4-6 in M3 with atr
A: german squad 4-6-7 in K2
H: german hero 1-4-9 in M2 with psk
J: german hero 1-4-9 in M2
Tank: russian tank mp 14 in M5 facing M4-N4, armor 2/2, size average
Foe: russian squad 4-4-7 in K3
Two: russian squad 4-4-7 in K3
ask fire I at Tank using atr
expect hull_tk 5   # 6 + 1 - 2
ask fire I at Foe using atr using infantry target type
expect needs C13.24
ask fire A at Foe using panzerfaust
expect left out C13.31
ask fire H, J at Tank using psk
expect legal yes

case "C13.51: in the AFPh a MOL-Projector need not fire first"
attacker russian
phase advancing fire
A: russian crew 2-2-8 in K2 with mol projector to hit table 10/9/8
B: russian squad 4-4-7 in M2
Foe: german squad 4-6-7 in K4
do fire B at Foe rolling 6+5
ask fire A at Foe using mol projector
expect legal yes
expect drm 2

case "A7.9: a squad that has cowered cannot look for a Panzerfaust"
year 1944
attacker german
phase prep fire
russian elr 3
russian san 0
A: german squad 4-6-7 in K2
B: russian squad 4-4-7 in K6
T: russian tank mp 14 in K3 facing K2-L2, armor 8/3, size average
do fire A at B rolling 6+6
ask fire A at T using panzerfaust
expect legal no
expect clause A7.9
