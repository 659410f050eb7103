# The publisher's answers on nations and on Victory Conditions.

case "SS Assault Fire in 1943"
year 1943
A: ss squad 5-4-8 in K2, moved
Foe: russian squad 4-4-7 in K4
# Q&A on A25.11: half of 5, and 1 more, rounded up
ask fire A at Foe
expect firepower 4

case "SS Assault Fire in 1944"
year 1944
A: ss squad 4-4-7 in K2, moved
B: german squad 4-4-7 in K2, moved
Raw: ss squad 4-3-6 in K2, moved
Foe: russian squad 4-4-7 in K4
# Q&A on A25.11
ask fire A at Foe
expect firepower 3
ask fire B at Foe
expect firepower 2
ask fire Raw at Foe
expect firepower 3

case "Morale"
romanians fight hungarians
A: russian squad 4-4-7 in K2
One: russian commissar 9-0 in K2
Two: russian commissar 10-0 in K2
R: romanian squad 3-4-7 in C2, broken
H: hungarian squad 3-4-7 in R2, broken
# Q&A on A25.221
ask mc A
expect morale 8
expect clause Q&A on A25.221
# Q&A on A25.8: each has 6 on its broken side
ask mc R
expect morale 7
ask mc H
expect morale 7

case "A wave's last MF"
attacker russian
phase movement
W: russian squad 4-4-7 in R7, human wave, moving, spent 8 mf
# Q&A on A25.234
do mc W rolling 8
ask unit W
expect markers lacks pinned
do next phase
do mc W rolling 8
expect morale 8
ask unit W
expect markers has pinned

case "Bersaglieri are Battle Hardened"
A: italian squad 3-4-7 in K2
# Q&A on A25.62: 2, and +3 for being Italian, is 5 to 8
do mc A rolling 1+1 then 2+2
ask unit A
expect figures 4-4-7

case "Finns repair a Russian machine gun"
A: finnish squad 6-4-8 in K2 with mmg made by russian jammed yes
# Q&A on A25.75
ask repair A mmg
expect legal yes

case "A hex is not gained under an enemy upstairs"
german controls all
stone building K3 levels 1
Up: german squad 4-6-7 in K3 level 1
A: russian squad 4-4-7 in K3
# Q&A on A26.11
ask control K3
expect hex_control axis

case "A Rowhouse is not lost by going round its wall"
german controls all
attacker german
phase movement
stone building C4 C5 C6
rowhouse wall C4-C5
A: german squad 4-6-7 in C4
Foe: russian squad 4-4-7 in C6
do move A to C5
# Q&A on A26.14
ask control C5
expect building_control axis

case "Victory Points"
A: russian squad in K2, unarmed
Gun: russian gun 76 in C2 facing C3-D2, malfunctioned
Men: russian crew 2-2-8 in C2
# Q&A on A26.211
ask vp A
expect exit_points 2
do repair Gun rolling dr 6
# Q&A on A26.212
ask cvp german
expect points 2

case "An immobilized truck"
Truck: russian truck mp 28 in K4 facing K3-L3
Foe: german squad 4-6-7 in K2
# Q&A on A26.221: the Kill Number on the 4 column is 5
do fire Foe at Truck rolling 2+3
ask cvp german
expect points 1
