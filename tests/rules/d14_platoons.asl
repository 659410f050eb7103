# Radioless AFV and Platoon Movement.

case "D14.31: a platoon moves by Impulses, as in the D14.22 example"
hill 1 H6
attacker russian
phase movement
A: russian tank mp 11 in G8 facing G7-H7, radioless yes, moving
B: russian tank mp 12 in H7 facing H6-I7, moving
Far: russian tank mp 12 in K7 facing K6-L6, moving
Men: russian squad 4-4-7 in G8
Foe: german squad 4-6-7 in G4
ask platoon A, Far
expect legal no
expect clause D14.21
do platoon A, B
expect clause D14.2
expect clause D14.24
ask move A to G7, G6
expect legal no
expect clause D14.31
ask move A, Men to G7
expect needs D14.33
expect needs D14.331
expect needs D14.333
ask armored assault A, Men
expect needs D14.333
ask exit A
expect needs D14.212
ask human wave A, Men at Foe from G6
expect needs D14.332
do move B to H6
expect clause D14.3
ask fire Foe at B
expect legal no
expect clause D14.32
do move A to G7
do end impulse A
expect cost 5
ask delay B 7
expect legal no
ask esb B
expect legal no
now B is eliminated
do end impulse A
expect clause D14.22

case "D14.23: a radioless AFV that fails its Task Check stays where it is"
attacker russian
phase movement
A: russian tank mp 11 in G8 facing G7-H7, radioless yes
do go alone A rolling 9
expect need 8
expect success no
expect clause D14.1
ask move A to G7
expect legal no
expect clause D14.23

case "D14.211: a Motion attempt adds 1 for each AFV of the platoon"
attacker german
phase movement
A: russian tank mp 11 in G8 facing G7-H7, radioless yes
B: russian tank mp 11 in H7 facing H6-I7, radioless yes
Foe: german squad 4-6-7 in G4, moving, spent 3 mf
ask motion attempt A 3 at Foe
expect need 2
do platoon A, B
ask motion attempt A 3 at Foe
expect need 1
expect clause D14.211
