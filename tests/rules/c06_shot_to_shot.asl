# C2 to C6: what one shot leaves for the next.

case "C6.15: time in sight runs from the last hex that was out of the LOS"
attacker german
phase movement
woods J5 J6
Gun: russian gun 45L in E5 facing F4-F5, rof 3
Tank: german tank mp 14 in K6 facing K5-L5, armor 3/3, size average
do move Tank to K5
ask fire Gun at Tank
expect drm 4
expect clause C6.12
expect clause C6.15

case "C6.17: shots are limited by the MP spent, and can be spread over them"
# the C6.17 example, on a sketch: 5 MP up a hill, into the Gun's LOS
attacker german
phase movement
hill level 1 K5
woods J5 J6
Gun: russian gun 45L in E5 facing F4-F5, rof 3
Tank: german tank mp 14 in K6 facing K5-L5, armor 3/3, size average, moving
do move Tank to K5
do fire Gun at Tank without waiting rolling 3+6
expect drm 5    # J2, and Height Advantage
ask fire Gun at Tank without waiting
expect drm 3    # J1, acquired
expect clause C6.11
expect clause C6.17
expect clause C6.53
expect clause C2.24
do fire Gun at Tank rolling 3+6
expect drm 2    # at 3.5 MP
do fire Gun at Tank rolling 3+6 then 6+6
expect drm 1
ask fire Gun at Tank
expect legal no

case "C6.51: Acquisition follows a squad, and stays where it was last seen"
woods J8
Gun: german gun 75 in J2
A: russian squad 4-4-7 in K7
B: russian squad 4-4-7 in L7
do fire Gun at A rolling 11
do move A to J7
ask fire Gun at A
expect drm -1
expect clause C6.5
do move A to J8, J9
do move B to K8, J8
ask fire Gun at B
expect drm 0    # woods, and acquired
expect clause C6.51

case "C6.58 example: Area Acquisition grows, and passes to the Infantry Target Type"
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75LL, ce
A: russian squad 4-4-7 in K7
B: russian squad 4-4-7 in M7
do fire Tank at A using area target type rolling 11
do fire Tank at A using area target type rolling 11
expect drm -1
expect clause C6.521
ask fire Tank at A
expect drm -2
expect clause C6.52
ask fire Tank at B
expect drm 0

case "C6.57: a concealed squad is acquired by a shot that reveals it"
# 5 hits, and 8 on the 12 column is a 1MC, which it passes
Gun: german gun 75 in K2
A: russian squad 4-4-7 in K7, concealed
B: russian squad 4-4-7 in K7
do fire Gun at A rolling 3+2 then 6+4 then 1+2 then 1+2
expect clause C3.4
expect clause C6.57
ask fire Gun at A
expect drm -1

case "C6.55, C6.43: a tank that moves loses Bore Sighting, and keeps Acquisition only if Stabilized"
year 1944
attacker american
phase movement
Gyro: american tank mp 13 in K2 facing K3-L2, with gun 75, ce, with gyrostabilizer, bore sighted M8, rof 1
Plain: american tank mp 13 in M2 facing M3-L2, with gun 75, ce, acquired twice
A: german squad 4-6-7 in K8
ask fire Plain at A
expect drm 4
expect clause C6.55
do fire Gyro at A rolling 1+6
do move Gyro to K3
expect clause C6.43
ask fire Gyro at A
expect drm 3    # B, C, in Motion, and acquired

case "C2.5, C5.11, C5.6: a Gun turns in woods, loses its ROF, and breaks under Intensive Fire"
attacker german
phase prep fire
woods K2
Gun: german gun 50L in K2 facing L1-L2, rof 3
A: russian squad 4-4-7 in K7
B: russian squad 4-4-7 in O2
do fire Gun at A rolling 3+6
expect drm 6
expect clause C2.5
expect clause C5.12
ask fire Gun at B
expect legal no
do fire Gun at A rolling 4+6
expect drm 1
expect clause C5.6
expect clause C5.61
expect clause C5.62
expect clause C2.28
ask unit Gun
expect markers has intensive fired

case "C2.28: a Gun is repaired on a 1, and lost on a 6"
Gun: german gun 50L in K2, malfunctioned
ask repair Gun
expect need 1
do repair Gun rolling dr 6
ask unit Gun
expect state eliminated

case "C2.241, C5.63: after First Fire a Gun has one shot, at the next hex"
attacker russian
phase defensive fire
Gun: german gun 75 in K2, first fired
Big: german gun 150 in J2, first fired, intensive fire no
A: russian squad 4-4-7 in K3
B: russian squad 4-4-7 in K5
ask fire Gun at A
expect drm 0
expect clause C2.241
ask fire Gun at B
expect legal no
ask fire Big at A
expect legal no
expect clause C5.63

case "C2.29: IFE doubles next door, pays Case A, and lowers the ROF"
attacker german
phase prep fire
Flak: german gun 20L in K2 facing L1-L2, turret fast, ife 4, rof 3, acquired once
A: russian squad 4-4-7 in K3
stone building K3
do fire Flak at A using ife rolling 3+6
expect column 8
expect drm 4
expect hit none
expect clause C2.29
expect clause C.2
expect clause C6.54
ask fire Flak at A
expect drm 3    # Intensive Fire, point blank and the building, with no Acquisition

case "C3.22: a Gun turns at the end of Prep Fire, and then pays only Case B"
attacker german
phase prep fire
Gun: german gun 75 in K2 facing L1-L2
A: russian squad 4-4-7 in K7
do traverse Gun facing K3-L2
expect clause C3.22
ask fire Gun at A
expect legal no
do next phase
do next phase
do next phase
ask fire Gun at A
expect drm 2

case "C5.64: a shot at an Overrun hits only under the crew's morale"
# 10, less 2 in the hex, 2 moving and 2 for Intensive Fire
attacker russian
phase movement
Gun: german gun 75L in K5 facing K4-L4, first fired, intensive fired
Crew: german crew 2-2-8 in K5
Tank: russian tank mp 16 in K5 facing K6-L5, armor 11/6, size very large, moving, moved, seen 9 mp
ask fire Gun at Tank preventing overrun
expect drm 4
expect clause C5.64
expect clause C5.5
do fire Gun at Tank preventing overrun rolling 4+5
ask unit Crew
expect state broken

case "C5.641, C5.51: an unmarked Gun turns to cover the hexside that a tank came in by"
attacker russian
phase movement
Gun: german gun 75L in K5 facing K4-L4
Crew: german crew 2-2-8 in K5
Tank: russian tank mp 16 in L5 facing K5-K6, armor 11/6, size very large, moving
do move Tank to K5
ask fire Gun at Tank preventing overrun
expect drm 5    # +3, +2 in the hex, +2 moving, -2 size
expect clause C5.641
expect clause C5.51

case "C5.34: a bazooka in the Advancing Fire Phase"
attacker american
phase advancing fire
A: american squad 6-6-6 in K2 with bazooka 44
Foe: german squad 4-6-7 in K3
wooden building K3
ask fire A at Foe using bazooka 44
expect drm 4
expect clause C5.34
