# E1: night. The shared acceptance cases hold more.

case "the NVR, of a squad and of a buttoned up tank; and moving vehicles"
night nvr 3
A: german squad 4-6-7 in C1
Tank: german tank mp 14 in G1 facing G2-H1
Lorry: russian truck mp 28 in C6 facing C5-D5, moving
ask los A to C5
expect los blocked
expect clause E1.1
expect clause E1.101
ask los Tank to G3
expect los blocked
expect clause E1.14
# 3 x 1.5, rounded up
ask los A to Lorry
expect los clear

case "a NVR of 0"
night nvr 0
road C1 C2 C3 C4 C5 C6
A: german squad 4-6-7 in C1
Runner: german squad 4-6-7 in G1, double time
Tank: german tank mp 14 in K1 facing K2-L1
ask los A to C2
expect los blocked
expect clause E1.13
ask move A to C2, C3, C4, C5, C6
expect legal no
ask move Runner to G2
expect legal no
expect clause E1.51
ask move Tank to K2
expect legal no
expect clause E1.52

case "no NVR is stated, or too low a one for snow"
night
ask los C1 to C3
expect needs E1.1

case "snow keeps the NVR to at least 2"
night nvr 1
ground snow
ask los C1 to C3
expect needs E1.15

case "a Starshell and an IR light what is near, and blind those under them"
night nvr 2
starshell C1
ir Q5
ask los C10 to C4
expect los clear
expect clause E1.9
expect clause E1.923
ask los C10 to C5
expect los blocked
ask los C4 to C5
expect los blocked
ask los H5 to K5
expect los clear
expect clause E1.933

case "a Blaze casts shadows, and a Flame lights only its own Location"
night nvr 1
brush G5
blaze G5
woods G6
ask los A3 to G3
expect los clear
expect clause E1.94
ask los A7 to G7
expect los blocked
expect clause E1.941

case "a Flame"
night nvr 1
brush G5
flame G5
ask los G9 to G6
expect los blocked
ask los G9 to G5
expect clause E1.942

case "fire at a Gunflash is halved once"
night nvr 1
A: german squad 4-6-7 in C1
Gun: german gun 75 in G1, acquired once
Fired: russian squad 4-4-7 in C5, prep fired, concealed
Locked: russian squad 4-4-7 in E3, melee
Friend: german squad 4-6-7 in E3, melee
Lit: russian squad 4-4-7 in G5
gunflash G5
ask fire A at Fired
expect firepower 2
expect clause E1.8
expect clause E1.81
ask los A to E3
expect los clear
expect clause E1.82
# +2 as if concealed, +1 for the night, and no Acquisition
ask fire Gun at Lit
expect drm 3
expect clause E1.74
expect clause E1.7

case "no group from two Locations, no Fire Lane, and no shot at a vehicle that drives into view"
night nvr 4
A: german squad 4-6-7 in C2 with lmg
B: german squad 4-6-7 in D2
Gun: german gun 75 in G1
Foe: russian squad 4-4-7 in C5 moving
Tank: russian tank mp 14 in G5 facing G4-H4, moving
ask fire A, B at Foe
expect legal no
expect clause E1.75
ask fire A at Foe laying a fire lane
expect needs E1.71
ask fire Gun at Tank
expect needs E1.73

case "Gunflashes last through the Advancing Fire Phase, and a Starshell through Close Combat"
night nvr 1
attacker german
phase defensive fire
russian san 3
starshell C1
A: german squad 4-6-7 in C4
B: russian squad 4-4-7 in C7
do fire B at A rolling 6+5
do next phase
ask los K7 to C7
expect los clear
do next phase
ask los K7 to C7
expect los blocked
ask unit B
expect markers none

case "a Starshell burns out, and the NVR may change"
night nvr 1
attacker german
phase close combat
starshell C1
do next phase
expect left out E1.12
ask los C7 to C4
expect los blocked

case "other Gunflashes"
night nvr 3
attacker german
phase prep fire
A: german squad 4-6-7 in C4 with flamethrower
D: german squad 4-6-7 in K4 with dc
Tommy: british squad 4-5-7 in K5 with piat
B: british squad 4-5-7 in C5
do fire A at B using flamethrower rolling 5+4 then 3+2
expect clause E1.84
do fire oba 70 at B rolling 6+5
expect left out E1.87

case "an explosion's Gunflash"
night nvr 3
attacker german
phase prep fire
D: german squad 4-6-7 in K4 with dc
B: british squad 4-5-7 in K5
do throw dc D at B rolling 6+6
expect left out E1.85

case "a PIAT's"
night nvr 3
attacker british
phase prep fire
stone building K4
A: british squad 4-5-7 in K5 with piat
B: german squad 4-6-7 in K4
do fire A at B using piat rolling 5+4
expect left out E1.88

case "firing a Starshell"
# From the E1.922 example: a coloured 5 and a white 3 move it from K6 to H7.
night nvr 1
attacker russian
phase movement
Sgt: german leader 8-1 in I4
A: german squad 4-6-7 in I4
B: german squad 4-6-7 in C4
Foe: russian squad 4-4-7 in C5
ask starshell A
expect need 2
expect clause E1.91
expect clause E1.921
ask starshell Sgt in K8
expect legal no
do starshell Sgt in K6 rolling dr 4 then 5+3
expect location H7
expect clause E1.922
ask starshell A
expect legal no
expect clause E1.92
do starshell B at Foe rolling dr 2 then 4+3
expect location C7
ask illuminate A in K6
expect needs C8.7
expect needs E1.93
expect needs E1.931
expect needs E1.932

case "moving at night"
night nvr 3
attacker german
phase movement
woods C2 G2
stone building K2
mines 6 in Q2
gunflash Q8
A: german squad 4-6-7 in C1
Cloak: german squad 4-6-7 in G1 cloaked
Leader: german leader 8-1 in G1
Still: german squad 4-6-7 in K1 no move
Dug: german squad 4-6-7 in M1 entrenched
foxhole M1
D: german squad 4-6-7 in Q1 concealed
ask move A to C2
expect cost 3
expect left out E1.53
ask move Cloak to G2, G3, G4, G5, G6
expect cost 6
expect clause E1.42
expect clause E1.421
ask move Cloak, Leader to G2
expect needs E1.422
ask move Still to K2
expect legal no
expect clause E1.21
ask move Dug to M2
expect clause E1.16
do move D to Q2 rolling 6+5
expect left out E1.31
expect left out E1.83
expect left out E1.531
expect left out E1.532
expect left out E1.55
expect left out E1.551
expect left out E1.552

case "a berserk unit does not Stray"
night nvr 3
Mad: german squad 4-6-7 in G1 berserk
Foe: russian squad 4-4-7 in G3
ask move Mad to G2, G3
expect clause E1.533

case "Cloaking"
night nvr 3
russian san 3
Cloak: german squad 4-6-7 in G1 cloaked
Foe: russian squad 4-4-7 in G3
ask fire Foe at Cloak
expect firepower 2
expect clause E1.4
ask setup New: german squad 4-6-7 in K1 cloaked
expect needs E1.411
expect needs E1.2
Reserve: german squad 4-6-7 in P9 cloaked
do fire Cloak at Foe rolling 6+5
expect clause E1.43
expect left out E1.72

case "Cloaking by day"
Cloak: german squad 4-6-7 in G1 cloaked
ask move Cloak to G2
expect needs E1.41

case "DM stays until a low Rally DR"
night nvr 3
attacker german
phase rally
A: german squad 4-6-7 in C1 broken, dm
B: german squad 4-6-7 in C1 broken, dm
Sgt: german leader 8-0 in C1
do rally A by Sgt rolling 3+4
do rally B by Sgt rolling 4+4
do next phase
expect clause E1.54
ask unit A
expect markers lacks dm
ask unit B
expect markers has dm

case "a hidden Fortification is not revealed by being seen"
night nvr 3
russian foxhole C3 hidden
A: german squad 4-6-7 in C1
do move A to C2
expect reveals none

case "a unit that shows only by its Gunflash is not Known"
night nvr 1
starshell C9
A: german squad 4-6-7 in C1, first fired
Near: russian squad 4-4-7 in D3, prep fired
Mover: russian squad 4-4-7 in C6 moving
ask fire A at Mover
expect needs E1.33

case "Recovery is harder at night"
night nvr 3
A: german squad 4-6-7 in C1
unpossessed lmg C1
ask recover A
expect drm 1
expect clause E1.56

case "inside a Factory the NVR is 1"
night nvr 4
factory C3 C4 C5 D3 D4 B3 B4
ask los C3 to C5
expect los blocked
expect clause E1.17

case "what has no rule"
night nvr 1
trip flare K2
A: german squad 4-6-7 in C1 with mmg
Foe: russian squad 4-4-7 in C1
ask dismantle A using mmg
expect needs E1.89
ask conceal A
expect needs E1.3
expect needs E1.32
ask ambush A at Foe
expect needs E1.6
expect needs E1.61
expect needs E1.62
expect needs E1.63
expect needs E1.77
ask los K6 to K3
expect needs E1.95
expect needs E1.951
expect needs E1.952
expect needs E1.953

case "night adds 2 to a SAN, and a lost Sniper takes 1 of that back"
night nvr 3
attacker german
phase prep fire
russian san 3
A: german squad 4-6-7 in C1
B: german squad 4-6-7 in C1
C: german squad 4-6-7 in K1
do tc C rolling 1+2
ask sniper russian at A
expect legal no
do tc C rolling 2+3
expect clause E1.76
do sniper russian at A rolling dr 2
do sniper check B rolling 1+2
expect clause E1.76
do tc C rolling 1+3
ask sniper russian at C
expect legal yes

case "no surrender in the Heat of Battle, and the ELR of underlined morale"
night nvr 3
A: russian squad 4-4-7 in C1, first line
Foe: german squad 6-5-8 in C2, underlined morale yes
do mc A rolling 1+1 then 5+6
expect clause E1.54
do mc Foe +2 rolling 5+6
expect left out E1.22

case "night adds nothing to Height Advantage, even half a level above a roof"
night nvr 4
rooftops
stone building E2 E3 levels 1
hill 1 E5
hill 2 E6
A: german squad 4-6-7 in E3 roof
B: russian squad 4-4-7 in E6
ask fire A at B
expect drm 1
