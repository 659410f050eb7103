# Captured equipment (A21), and the nations' exceptions (A25).

case "a Recovered enemy LMG keeps its own figures, fails 2 sooner, and has one less ROF"
A: russian squad 4-4-7 in G7
german unpossessed lmg in G7
Foe: german squad 4-6-7 in G3
do recover A rolling dr 1
expect clause A21.1
do fire A at Foe using lmg rolling 4+6
expect firepower 3
expect clause A21.11
expect clause A9.7

case "ROF 3 becomes 2"
attacker russian
phase prep fire
A: russian squad 4-4-7 in G7 with hmg made by german
Foe: german squad 4-6-7 in G3
stone building G3
do fire A at Foe using hmg rolling 2+6
expect clause A21.12
do fire A at Foe using hmg rolling 3+5
ask fire A at Foe using hmg
expect legal no

case "whose weapon counts as captured"
year 1944
month 8
Fin: finnish squad 4-4-7 in G7 with mmg made by russian, psk
Tom: british squad 4-5-7 in G4 with bazooka 44 made by american, lmg made by french
Ff: free french squad 4-5-7 in H4 with bazooka 44 made by american
stone building G4 G7
ask fire Fin at Tom using mmg
expect clause A25.75
expect no clause A21.1
ask fire Fin at Tom using psk
expect clause A25.77
expect clause A21.12
ask fire Tom at Fin using bazooka
expect clause A25.35
ask fire Tom at Fin using lmg
expect clause A25.56
ask fire Ff at Fin using bazooka
expect legal yes
expect no clause A21.12

case "first line Finns keep a flamethrower on a 7; a captured one is lost on an 8"
Fin: finnish squad 5-4-8 in G7 with flamethrower made by russian
Foe: russian squad 4-4-7 in G6
do fire Fin at Foe using flamethrower rolling 5+3 then 3
expect clause A25.74
expect clause A21.11
expect clause A22.5

case "a captured Gun in the hands of a squad has the penalties twice, and Ethiopians double them"
Gun: russian gun 75 in G7 facing G6-H6, captured, manned by A
A: russian squad 4-4-7 in G7
Eth: allied minor ethiopian gun 75 in H7 facing H6-I7, captured
Foe: italian squad 3-4-6 in H4
ask fire Gun at Foe
expect drm 4
expect clause A21.13
ask fire Eth at Foe
expect drm 4
expect clause A25.937

case "capturing a tank"
A: russian squad 4-4-7 in G7
Pz: german tank "PzIVH" in G7 facing G6-H6, abandoned
B: russian squad 4-4-7 in K7
Pz2: german tank "PzIVH" in K7 facing K6-L6, abandoned
Guard: german half-squad 2-4-7 in K7
ask seize B at Pz2
expect legal no
do seize A at Pz
expect clause A21.2
# 1 for the vehicle, 1 for its MA, and 2 for 8 AF.
ask cvp russian
expect points 4
Hs: russian half-squad 2-3-7 in G7
do recrew Hs in Pz
expect clause A21.22
Car: british tank "Carrier A" in D9 facing D8-E9, abandoned
Tom: british half-squad 2-4-7 in D9
do recrew Tom in Car
expect no clause A21.22

case "a Temporary Crew: +4 beside the +1 for BU, and by the Q&A no repairs, even in its own side's tank"
Pz: russian tank mp 12 in G7 facing G6-H6 with gun 75L, captured, worked by half squad
Own: russian tank mp 12 in K7 facing K6-L6 with gun 75L, worked by half squad, malfunctioned
Foe: german squad 4-6-7 in H4
ask fire Pz at Foe
expect drm 5
expect clause A21.22
ask repair Own
expect legal no
expect clause A21.22

case "a half-squad in a captured tank: half the MP, and a dr to start"
attacker russian
phase movement
Pz: russian tank mp 12 in G7 facing G6-H6 with gun 75L, captured, worked by half squad
Truck: russian truck mp 28 in K7 facing K6-L6, captured
ask move Truck to K6
expect legal yes
expect clause A21.21
ask move Pz to G6, G5, G4, G3, G2, G1
expect legal no
do move Pz to G6 rolling 7 then dr 5
ask unit Pz
expect location G7
expect markers has bogged
