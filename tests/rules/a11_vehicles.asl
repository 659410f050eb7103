# Close Combat against vehicles and by them: A11.5 to A11.8.

case "A11.622: the example, without its Nahverteidigungswaffe"
attacker russian
phase close combat
Tank: german tank mp 13 in G7 facing G6-H6, mg 3/5, armor 8/3, sn 7
A: russian squad 4-4-7 in G7
B: russian squad 4-4-7 in G7
C: russian squad 4-4-7 in G7
Sgt: russian leader 8-1 in G7
do cc A, Sgt at Tank rolling 3+4
expect kill 6
expect reduce 7
expect burn 4
expect clause A11.31
expect clause A11.5
expect clause A11.6
expect clause A11.612
expect left out A11.622
ask cc B at Tank
expect kill 5
expect clause A11.61
ask cc Tank at B
expect ratio 1-1
expect clause A11.62
ask cc Tank at A, B, C, Sgt
expect ratio 1-4
do cc C at Tank rolling 6+6
expect clause A11.621
do next phase
expect clause A11.7
ask unit C
expect state melee
expect kind half-squad
ask unit Tank
expect markers lacks melee

case "A11.501: an Unlikely Kill"
Tank: german tank mp 13 in G7 facing G6-H6, mg 3/5, in motion
Escort: german squad 4-6-7 in G7
A: russian squad 4-2-6 in G7
ask cc A at Tank
expect kill_number 4
expect drm 4
expect kill none
expect odds 1/108
expect clause A11.51
expect clause A11.501
expect clause A19.34
ask cc Tank at A
expect ratio 1-2
do cc A at Tank rolling 1+1 then dr 6 then dr 2
ask unit Tank
expect state eliminated

case "A11.51: a truck is unarmored and unarmed"
Truck: german truck mp 28 in G7 facing G6-H6
A: russian half-squad 2-3-7 in G7
Tank: german tank mp 13 in J7 facing J6-K7
B: russian squad 4-4-7 in J7
ask cc A at Truck
expect drm -4
expect kill 6
ask cc A at Truck capture
expect needs A11.52
ask cc B at Tank
expect status depends

case "A11.8: the comprehensive example in I5, and the way back"
attacker german
phase advance
road G6 G7 G8
stone building F7
stone building H7
Tank: russian tank mp 16 in G7 facing G6-H6, mg 2/4, ce
A: german squad 5-4-8 in H7, fanatic
do advance A to G7
do next phase
do cc A at Tank rolling 4+5
expect drm -2
expect clause A11.8
ask cc Tank at A
expect ratio 1-2
expect drm 1
ask withdraw A to G8
expect legal no
do withdraw A to H7
expect legal yes

case "the comprehensive example in L5: a squad that keeps its concealment halves the tank's attack"
Tank: german tank mp 13 in L5 facing L4-M5, mg 3/5
A: russian squad 4-4-7 in L5, concealed
ask cc A at Tank
expect kill_number 5
expect drm 0
ask cc Tank at A
expect ratio 1-2
