# Vehicular smoke dispensers.

case "D13.3: each dispenser, and the crew's grenades"
Pz: german tank mp 14 in G8 facing G7-H7, sd 7
Pot: american tank mp 14 in C8 facing C7-D7, sp 5
Late: german tank mp 14 in K8 facing K7-L7, sn 9, ce
Shot: german tank mp 14 in O8 facing O7-P7, sd 7, prep fired
ask smoke Pz in G8
expect need 6
expect cost 1
expect odds 5/12
expect clause D13.1
expect clause D13.2
expect clause D13.3
expect clause D13.31
ask smoke Pot in C8
expect legal no
expect clause D13.33
ask smoke Late in K8
expect legal no
expect clause D13.34
ask smoke Late in K8 using smoke grenades
expect need 2
expect odds 1/3
expect clause D13.35
ask smoke Shot in O8
expect legal no

case "D13.32: by the Q&A, a Smoke Mortar adds 2 once it has moved, and 1 if buttoned up"
grain G7
month 7
Tank: american tank mp 13 in G8 facing G7-H7, with gun 75, sm 8, moved, spent 4 mp
ask smoke Tank in G5
expect drm 4
expect need 4
expect clause D13.32
ask smoke Tank in G10
expect drm 5
ask smoke Tank in G4
expect legal no

case "D13.2: in the enemy's Movement Phase it is free, and does not end his move"
attacker russian
phase movement
Pz: german tank mp 14 in G8 facing G7-H7, sd 7, ce
A: russian squad 4-4-7 in G4, moving, spent 1 mf
do smoke Pz in G8 rolling 7
expect success yes
expect cost 0
ask move A to G5
expect legal yes
ask los A to Pz
expect hindrance 2
