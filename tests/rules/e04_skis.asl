# E4: ski troops.

case "a Skier pays nothing for snow, and stays out of buildings"
deep snow
hill 1 C2
stone building D1
road G1 G2 G3 G4 G5 G6
plowed roads
A: finnish squad 6-4-8 in C1 on skis
B: finnish squad 6-4-8 in G1 on skis
Foot: finnish leader 8-1 in G1
ask move A to C2
expect cost 2
expect clause E4.3
ask advance A to C2
expect legal yes
expect clause E4.32
ask move A to D1
expect legal no
ask move B to G2, G3, G4, G5, G6
expect legal no
ask move B, Foot to G2
expect needs E4.3

case "the downhill bonus comes only at the crest"
ground snow
hill 1 C1 C2 C3 C4 C5 C6
A: finnish squad 6-4-8 in C1 on skis
B: finnish squad 6-4-8 in C6 on skis
ask move B to C7, C8, C9, C10, D10, E10
expect cost 6
expect clause E4.31
ask move B to C7, C8, C9, C10, D10, E10, E9
expect legal no
ask move A to C2, C3, C4, C5, C6, C7
expect needs E4.31

case "the bonus is kept from line to line"
ground snow
attacker finnish
phase movement
hill 1 C1
A: finnish squad 6-4-8 in C1 on skis
do move A to C2
ask move A to C3, C4, C5, C6, C7
expect legal yes

case "changing mode"
ground snow
attacker russian
phase movement
stone building C3
A: russian squad 4-4-7 in C1 with carried skis
do put on skis A
expect cost 2
expect clause E4.2
do take off skis A
expect clause E4.21
ask move A to C2, C3
expect legal no
do move A to C2
ask put on skis A
expect legal no

case "a Finn puts skis on for 1 MF, but not indoors or when pinned"
ground snow
stone building C3
A: finnish squad 6-4-8 in C1 with carried skis
B: finnish squad 6-4-8 in C3 with carried skis
Pinned: finnish squad 6-4-8 in C5 with carried skis, pinned
ask put on skis A
expect cost 1
ask put on skis B
expect legal no
ask put on skis Pinned
expect legal no
ask drop A
expect needs E4.21

case "a Skier's weapons, camouflage and cover"
ground snow
shellholes C10
A: russian squad 4-4-7 in C10 on skis with mmg
Near: german squad 4-6-7 in C8
Far: german squad 4-6-7 in C1
ask fire A at Near using mmg
expect legal no
expect clause E4.6
ask fire A at Near
expect firepower 4
ask fire Near at A
expect drm 0
ask fire Far at A
expect drm 1
expect clause E4.4
Runner: russian squad 4-4-7 in C10 on skis, moving
ask fire Near at Runner
expect drm -2

case "what has no rule"
ground snow
A: finnish squad 6-4-8 in C1 with ahkio
Mad: finnish squad 6-4-8 in G1 on skis, berserk
ask move A to C2
expect needs E4.8
expect needs E4.81
expect needs E4.82
expect needs E4.83
ask move Mad to G2
expect needs E4.7

case "a Skier cannot go beneath a foxhole"
ground snow
foxhole C1
A: finnish squad 6-4-8 in C1 on skis
ask go beneath A
expect legal no

case "skis with no snow"
A: finnish squad 6-4-8 in C1 on skis
ask move A to C2
expect needs E4.2

case "a Skier routs free of the snow, and takes its skis off at the door"
deep snow
stone building C6
A: finnish squad 6-4-8 in C1 on skis, broken, dm
# Four hexes at 1 MF and the building at 2. On foot that would be 8 MF.
ask rout A
expect targets C6
expect clause E4.33
do rout A to C2, C3, C4, C5, C6
expect cost 6
expect clause E4.3
expect clause E4.33

case "the downhill gain brings cover into reach of a rout"
ground snow
hill 1 C1 C2
woods C8
A: finnish squad 6-4-8 in C1 on skis, broken, dm
ask rout A to C2, C3, C4, C5, C6, C7, C8
expect legal yes
expect cost 8
expect clause E4.31
ask rout A to C2, C3, C4, C5, C6, C7
expect legal no

case "a Skier takes off its skis to Low Crawl, and a broken unit pays to put them on"
deep snow
attacker russian
phase rout
woods C4 M2
A: russian squad 4-4-7 in C1 with carried skis, broken, dm
B: russian squad 4-4-7 in M1 on skis, broken, dm
Calm: russian squad 4-4-7 in M9 on skis, broken
ask take off skis Calm
expect legal no
do put on skis A
expect cost 2
expect clause E4.33
ask rout A to C2, C3, C4
expect cost 4
do rout B to M2 by low crawl
expect clause E4.33

case "a rout on through Deep Snow after the skis have come off"
deep snow
stone rubble C2
A: finnish squad 6-4-8 in C1 on skis, broken, dm
ask rout A to C2, C3
expect cost 4.5
ask rout A to C2, C3, C4
expect needs E4.33

case "Skiers in Close Combat"
ground snow
A: finnish squad 6-4-8 in K8 on skis, melee
Foe: russian squad 4-4-7 in K8, melee
ask cc A at Foe
expect drm 2
expect clause E4.5
ask cc Foe at A
expect drm -2
ask move A to K9
expect legal yes
expect overridden A11.15

case "the gain cannot pay for the crest"
ground snow
hill 1 C1 C2 C3 C4 C5 C6 C7
A: finnish leader 8-0 in C4 on skis, broken, dm, wounded
ask rout A to C5, C6, C7, C8
expect legal no
