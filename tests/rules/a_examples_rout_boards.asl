# The examples of A10.5 to A10.533, on the boards that they are printed for. The comprehensive one is in examples/.
attacker russian
phase rout

case "the A10.5 example: on past an enemy that it finds, or nowhere"
board 5
East: german squad 4-6-7 in M2
West: german squad 4-6-7 in K2
South: german squad 4-6-7 in K4
A: russian squad 4-4-7 in L2, broken, dm
ask rout A to L3
expect legal no
ask rout A to L3, M4, N3
expect legal yes
now South: german squad 4-6-7 in L4
ask rout A
expect fate surrenders

case "the A10.51 example: upstairs, where it is no longer ADJACENT"
board 3
Foe: german squad 4-6-7 in M3
A: russian squad 4-4-7 in M2, broken, dm
ask rout A to M2 level 1
expect fate none
ask rout A to M2 level 1, N1 level 1
expect legal yes
ask rout A to M2 level 1, M2 level 2, N1 level 2
expect legal yes

case "the second A10.531 example: G2, I5, and I4 under No Quarter"
board 1
West: german squad 4-6-7 in G4
South: german squad 4-6-7 in H5
Centre: german squad 4-6-8 in J4
East: german squad 4-6-7 in K4
Free: russian squad 4-4-7 in G2, broken, dm
Trapped: russian squad 4-4-7 in I5, broken, dm
Runner: russian squad 4-4-7 in I4, broken, dm
ask rout Free
expect targets has F1, G1, H2
ask rout Trapped
expect fate surrenders
german no quarter
ask rout Trapped
expect fate eliminated
ask rout Runner
expect crawls I3
expect targets has H2, J2, H0, J0
ask rout Runner to I3, H2
expect interdicted I3

case "the first A10.533 example: the nearest building holds a concealed enemy"
board 1
West: german squad 4-6-7 in G4
Lurker: german squad 4-6-8 in J4, concealed
A: russian squad 4-4-7 in I4, broken
ask rout A
expect must yes
expect targets J4
do rout A to J4
ask unit A
expect state eliminated

case "the second A10.533 example: only G4 is concealed"
board 1
Lurker: german squad 4-6-7 in G4, concealed
Centre: german squad 4-6-8 in J4
A: russian squad 4-4-7 in I4, broken
ask rout A to H3
expect fate none
ask rout A to H3, G3
expect fate none
ask rout A to H3, H2
expect fate none
ask rout A to H3, G4
expect fate eliminated
