# Motorcycles and bicycles.

case "D15.1: the Motorcycle column, with no traffic and no Bog"
road G8 G7 G6
wreck G7
marsh H4
woods C8
lumberyard K8
Bikes: german motorcycle mp 28 in G8 facing G7-H7
A: german squad 4-6-7 in G8, astride Bikes
Sgt: german leader 8-0 in G8, astride Bikes, wounded
Foe: russian squad 4-4-7 in G6
Lone: german motorcycle mp 28 in C8 facing C7-D7, machines 1
Lt: german leader 8-0 in C8, astride Lone
Tank: german tank mp 14 in C9 facing C8-D8
Idle: german motorcycle mp 28 in D8, machines 2
ask move Bikes to G7, G6, G5
expect cost 5
expect bog no
expect clause D15.1
expect clause D15.42
expect clause D15.43
expect clause D15.47
expect clause D15.56
ask move Lone to C7
expect cost 4
expect clause D15.45
ask move Tank to D8
expect cost 2
expect clause D15.3
ask move Idle to D7
expect legal no
expect clause D15.4
ask setup british motorcycle mp 14 in K8
expect legal yes
expect overridden B23.211

case "D15.2, D15.7, D15.44: who and what can get on"
Bikes: german motorcycle mp 28 in G8 facing G7-H7, machines 3
A: german squad 4-6-7 in G8 with lmg
Sgt: german leader 8-0 in G8
Loot: russian motorcycle mp 28 in G8 facing G7-H7
ask get on A with Bikes
expect legal no
expect clause D15.2
ask get on Sgt with Bikes
expect needs D15.44
ask get on Sgt with Loot
expect needs D15.7

case "the D15.41 example: a leader walks 1 MF, mounts, rides 11 road hexes, and cannot get off"
road G14 G13 G12 G11 G10 G9 G8 G7 G6 G5 G4 G3
attacker german
phase movement
Sgt: german leader 8-0 in G14, moving, spent 1 mf
Bike: german motorcycle mp 28 in G14 facing G13-H13
do get on Sgt with Bike
expect clause D15.41
ask move Bike to G13, G12, G11, G10, G9, G8, G7, G6, G5, G4, G3
expect cost 6.5
do delay Bike 8
ask get off Sgt
expect legal no

case "D15.46: a 6 in shellholes throws the Riders, in the hex that they were leaving"
shellholes G7
Bikes: german motorcycle mp 28 in G8 facing G7-H7
A: german squad 4-6-7 in G8, astride Bikes
do move Bikes to G7 rolling dr 6
expect cost 6
expect clause D15.46
ask unit A
expect state broken
expect location G8

case "the D15.55 example: Riders in Motion are hit on a 7, and a Reduced squad that breaks Bails Out"
Gun: russian gun 75 in G2 facing G3-H2
Bikes: german motorcycle mp 28 in G8 facing G7-H7, moving, machines 3
A: german squad 4-6-7 in G8, astride Bikes
Foe: russian squad 4-4-7 in G7
ask fire Gun at A
expect drm 1
expect hit 7
expect clause D15.5
ask fire A at Foe
expect legal no
expect clause D15.6
do mc A rolling 12 then 3
expect clause D15.52
expect clause D15.53
expect clause D15.54

case "D15.51, D15.55: the machine is lost with its Rider, whose loss calls for no check"
Bike: german motorcycle mp 28 in G8 facing G7-H7
Sgt: german leader 9-1 in G8, astride Bike
Foe: russian squad 6-2-8 in G7
do fire Foe at Sgt rolling 1+2
expect clause D15.51
expect clause D15.55

case "D15.81: bicycles halve a road's cost, and go nowhere else"
road G8 G7 G6 G5 G4
shellholes G5
Bikes: german bicycle in G8
A: german squad 4-6-7 in G8, astride Bikes
B: german squad 4-6-7 in G8 with lmg
Foe: russian squad 4-4-7 in G4
ask move A to G7, G6, G5
expect cost 2
expect clause D15.81
expect clause D15.84
ask move A to H7
expect legal no
ask move A to G7, G6, G5, G4
expect clause D15.83
ask get on B with Bikes
expect clause D15.82
ask fire Foe at A
expect drm -1
expect clause D15.85
do move A to G7
expect clause D15.8

case "D15.6: one man in a sidecar cannot use a SW"
Bike: german motorcycle mp 28 in G8 facing G7-H7, sidecar, machines 1
Sgt: german leader 8-0 in G8 with lmg, astride Bike
Foe: russian squad 4-4-7 in G6
ask fire Sgt at Foe
expect legal no
expect clause D15.6
