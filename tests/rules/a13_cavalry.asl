# Cavalry (A13).

case "the first A13.31 example, with a half-squad"
attacker russian
phase movement
A: russian half-squad 2-3-7 in G8
horses in G7
do move A to G7
do mount horses A
expect mf_left 6
expect clause A13.1
expect clause A13.31
expect clause A13.32
do gallop A
do move A to G6, G5, G4, G3
ask dismount horses A
expect legal yes
expect mf_left 0
now A: russian cavalry 4-4-7 in G7, gallop, moving, spent 15 mf
# The second example.
ask dismount horses A
expect legal yes
B: russian cavalry 4-4-7 in K7, gallop, moving, spent 16 mf
ask dismount horses B
expect legal no
do dismount horses A
ask unit A
expect kind squad
expect markers lacks cx

case "stacking, speed and load"
woods G6
A: russian cavalry 4-4-7 in G7
B: russian cavalry 4-4-7 in G8
C: russian cavalry 4-4-7 in G8
D: russian cavalry 4-4-7 in G8
Mule: russian cavalry 4-4-7 in K7, carrying 4 pp
Foe: german squad 4-6-7 in H7
ask move A to G8
expect cost 2
expect clause A13.2
expect clause A13.34
ask move Mule to K6
expect clause A13.33
ask move A to H7
expect clause A13.35
ask advance A to G6
expect clause A13.7
ask fire Foe at A
expect drm -2
expect clause A13.5
expect left out A13.511
ask fire A at Foe
expect firepower 4
expect clause A13.4
ask deploy A
expect needs A13.32

case "where there is no Gallop; Cavalry can pass a weapon"
crag G6
graveyard H6
marsh F6
woods M6
A: russian cavalry 4-4-7 in G7, gallop
Wet: russian cavalry 4-4-7 in F6 with lmg
B: russian squad 4-4-7 in F6
Edge: russian cavalry 4-4-7 in M6 bypassing M6-N6, moving, spent 1 mf
ask move A to G6
expect legal no
expect clause A13.36
ask move A to H6
expect legal no
ask move A to F6
expect legal no
ask gallop Wet
expect legal no
ask gallop Edge
expect legal no
ask transfer Wet to B
expect legal yes
expect clause A13.33

case "the A13.6 example, without its leader"
attacker russian
phase movement
A: russian cavalry 4-4-7 in N6
Foe: german squad 4-6-7 in K5
do charge A at Foe
expect clause A13.6
do move A to M6
do fire Foe at A rolling 4+3 then 5
expect result 1MC
do move A to L5
expect clause A13.36
do fire Foe at A rolling 3+2 then 3 then 6
expect result 2MC
expect clause A13.511
expect clause D6.24
ask unit A_hs
expect kind half-squad
expect figures 2-3-7
do move A to K5
expect cost 4
do fire Foe at A rolling 6+4
expect firepower 6
expect clause A13.351
ask unit Foe
expect state broken
do fire A at Foe rolling 6+5
expect firepower 6
expect drm 0
ask fire A at Foe
expect legal no
do next phase
expect clause A13.61

case "a Charge starts three hexes out; Cavalry that breaks is on foot, and is never pinned"
A: russian cavalry 4-4-7 in G7
Foe: german squad 4-6-7 in G5
House: german squad 4-6-7 in G2
stone building G2
ask charge A at Foe
expect legal no
ask charge A at House
expect legal no
do mc A rolling 2
expect clause A13.52
do mc A rolling 9 then 5
expect clause A13.51
ask unit A
expect kind squad
expect state broken
