# A12: losing and gaining concealment, Dummies, Searching and Mopping Up. Model-labelled, from the rules.

case "A12.141: to rally another is an action, and Deploying shows both halves"
attacker german
phase rally
woods G6 H6
Foe: russian squad 4-4-7 in G2
Sgt: german leader 8-1 in G6, concealed
A: german squad 4-6-7 in G6, broken
Lt: german leader 9-1 in H6, concealed
B: german squad 4-6-7 in H6, concealed
do rally A by Sgt rolling 5+4
expect clause A12.141
ask unit Sgt
expect markers lacks concealed
do deploy B rolling 2+3
ask unit B
expect markers lacks concealed
ask unit Lt
expect markers lacks concealed

case "A12.14: Infantry that runs 17 hexes from the enemy stays concealed, but a vehicle does not (A12.2)"
woods B2 B3
Foe: german squad 4-6-7 in S2
A: russian squad 4-4-7 in B3, concealed
T: russian tank mp 14 in B2 facing C2-C3, concealed
do move T to C2
expect clause A12.2
do move A to B2
ask unit A
expect markers has concealed

case "A12.14: an advance costs concealment only in Open Ground, which a Hindrance on the way spoils"
woods G8 I8
brush I5
Foe: german squad 4-6-7 in G3
A: russian squad 4-4-7 in G8, concealed
do advance A to G7
expect clause A12.14
ask unit A
expect markers lacks concealed
Far: german squad 4-6-7 in I3
now Foe eliminated
B: russian squad 4-4-7 in I8, concealed
do advance B to I7
ask unit B
expect markers has concealed

case "A12.31, A12.32: a hidden unit"
woods G6 H6
A: russian squad 4-4-7 in G6, hidden
B: russian squad 4-4-7 in H6, hidden
do unhide A
expect clause A12.32
ask unit A
expect markers has concealed
do reveal B
expect clause A12.31
ask reveal B
expect legal no

case "A12.34: an Emplaced Gun is revealed by its coloured die"
woods G6
Gun: german gun 75L in G6 facing G5-H5, hidden
Foe: russian squad 4-4-7 in G3
do fire Gun at Foe rolling 6+5
expect clause A12.34
ask unit Gun
expect markers lacks concealed

case "A12.11: a Dummy cannot fire, denies concealment, and goes when it is seen to run"
woods G8 G4
D: russian squad 4-4-7 in G8, dummy
A: german squad 4-6-7 in G4
ask fire D at A
expect legal no
expect clause A12.11
ask conceal A
expect legal no
do move D to G7
ask unit D
expect state eliminated

case "A12.15: a mover is thrown back by a real unit, but not by a Dummy"
attacker german
phase movement
woods G6 H6
A: german squad 4-6-7 in G8, concealed
B: german squad 4-6-7 in H7
Foe: russian squad 4-4-7 in G6, concealed
D: russian squad 4-4-7 in H6, dummy
do move A to G7, G6
expect clause A12.15
ask unit Foe
expect markers lacks concealed
ask unit A
expect location G7
ask move A to G8
expect legal no
do move B to H6
expect legal yes
ask unit D
expect state eliminated

case "A12.151, A12.42: a move that ends in Bypass"
attacker german
phase movement
woods G6 K6
A: german squad 4-6-7 in G6 bypassing G6-H6, pinned, moving, spent 1 mf
T: german tank mp 14 in K6 bypassing K6-L6 facing K7-L6, spent 4 mp
Foe: russian squad 4-4-7 in G6, concealed
Other: russian squad 4-4-7 in K6, concealed
do next phase
expect clause A12.151
expect clause A12.42
ask unit Foe
expect markers lacks concealed

case "A12.41: the PAATC as a vehicle drives in is left out"
brush G6
T: german tank mp 14 in G7 facing G6-H6
Foe: russian squad 4-4-7 in G6, concealed
do move T to G6
expect left out A12.41
expect clause A12.4

case "A12.122: the example, and with Dispersed Smoke"
woods G4
Foe: german squad 4-6-7 in G2
H: russian half-squad 2-3-7 in G6
Ivan: russian hero 1-4-9 in G6
Sgt: russian leader 8-1 in G6
ask conceal H
expect need 4
expect odds 2/3
expect clause A12.122
expect clause A12.12
ask conceal Ivan
expect need 6
do conceal H rolling dr 5
expect success no
dispersed smoke G6
do conceal H
expect success yes
ask conceal H
expect legal no

case "A12.121: Case I, and only in the Close Combat Phase; a broken enemy denies nothing"
woods B2
A: russian squad 4-4-7 in B2
B: russian squad 4-4-7 in B3
Foe: german squad 4-6-7 in T2
Lost: german squad 4-6-7 in E2, broken
ask conceal A
expect need 3
expect clause A12.121
expect clause A12.1
ask conceal B
expect legal no
attacker russian
phase advance
ask conceal A
expect legal no

case "B9.55: bocage hides a unit from those beyond it, and not from others"
bocage G8-G7
A: german squad 4-6-7 in G8
Foe: american squad 6-6-6 in G4
ask conceal A
expect roll no
expect clause B9.55
Flank: american squad 6-6-6 in K8
ask conceal A
expect legal no

case "A12.152: a squad and an 8-1 roll 5, so three of six hexes are Searched"
attacker german
phase movement
woods G6 H6 G8
A: german squad 4-6-7 in G7
Sgt: german leader 8-1 in G7
Near: russian half-squad 2-3-7 in G6, concealed
Deep: russian half-squad 2-3-7 in H6, hidden
Missed: russian squad 4-4-7 in G8, concealed
do search A, Sgt in G6, H6, H7, G8 rolling dr 5 then dr 3
expect drm -2
expect cost 1
expect clause A12.152
expect clause A12.154
ask unit Near
expect markers lacks concealed
ask unit Deep
expect markers has concealed
ask unit Missed
expect markers has concealed
ask unit A
expect markers has ti
expect kind squad

case "A12.153: the example, where a dr of 3 Reduces the squad"
board 1
attacker german
phase prep fire
A: german squad 4-6-7 in F5
Lost: russian squad 4-4-7 in F6 level 1, broken
Foe: russian squad 4-4-7 in G6, hidden
Lt: russian leader 9-1 in G6, hidden
do mop up A rolling dr 3
expect clause A12.153
ask unit Foe
expect markers has concealed
ask unit A
expect kind half-squad

case "A12.14: First Fire at a concealed mover that runs through woods is not halved"
woods G8 G7
A: british squad 4-5-7 in G8, concealed
B: german squad 4-6-7 in G4
ask first fire B at A moving to G7
expect clause A12.14

case "A12.13: only the concealed part of a stack halves the fire"
A: german squad 4-6-7 in G2
Unseen: russian squad 4-4-7 in G7, concealed
Seen: russian squad 6-2-8 in G7
ask fire A at Unseen
expect column 2
expect clause A12.13

case "A12.3: setting up hidden"
woods G6
ask setup A: russian squad 4-4-7 in G6, hidden
expect needs A12.3
ask setup russian gun 76L in G6 facing G5-H5, hidden
expect legal yes
expect clause A12.34
ask setup russian squad 4-4-7 in G6, concealed
expect legal yes
expect clause A12.12
ask setup russian squad 4-4-7 in G8, concealed
expect status depends
ask setup russian squad 4-4-7 in G8, dummy
expect legal no

case "A12.1: an empty truck neither denies concealment nor takes it away"
woods G6 G7
Truck: german truck mp 28 in G3 facing G4-H3
A: russian squad 4-4-7 in G6
do conceal A
expect roll no
expect clause A12.1
do move A to G7
ask unit A
expect markers has concealed

case "A12.34: a hidden Gun stays so if only the broken see it fire, and one in the open is placed when it is seen"
woods G6 K4
Gun: german gun 75L in G6 facing G5-H5, hidden
Foe: russian squad 4-4-7 in G3, broken
do fire Gun at Foe rolling 6+5
ask unhide Gun
expect legal yes
Open: german gun 75L in K7 facing K6-L6, hidden
A: russian squad 4-4-7 in K3
do move A to K4
ask unit Open
expect markers has concealed
ask unhide Gun
expect legal yes

case "A12.153: the example, with nobody hidden"
board 1
A: german squad 4-6-7 in F5
Lost: russian squad 4-4-7 in F6 level 1, broken
do mop up A
ask unit Lost
expect state prisoner
expect location F5
ask refuse Lost
expect legal no

case "an unknown stack under a small question mark is not given away by standing in the open"
attacker russian
phase movement
Stack: russian unknown stack in C3, concealed
Truck: russian truck mp 28 in K3 facing K2-L2
A: russian squad 4-4-7 in D3
Foe: german squad 4-6-7 in C6
do move A to D4
# A12.2 is for vehicles, Cavalry and Guns.
ask unit Stack
expect markers has concealed
