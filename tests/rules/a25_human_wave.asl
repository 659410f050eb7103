# Human Wave (A25.23) and Cavalry Wave (A13.62).

case "the A25.234 example, with the units of its first two Impulses"
attacker russian
phase movement
hedge Q2-Q3
A: russian squad 4-4-7 in O1
B: russian squad 4-4-7 in O1
C: russian squad 4-4-7 in P1
D: russian squad 4-4-7 in P1
E: russian squad 4-4-7 in Q2
F: russian squad 4-4-7 in Q2
Sgt: russian leader 8-0 in P1
Foe: german squad 4-6-7 in O3
ask human wave A, B, C, D, E, Sgt at Foe
expect legal no
ask human wave A, B, C, D, E, F at Foe
expect legal no
ask human wave A, B, C, D, E, F, Sgt at Foe from Q2, P2
expect legal yes
ask human wave A, B, C, D, E, F, Sgt at Foe from N3
expect legal no
expect clause A25.231
do human wave A, B, C, D, E, F, Sgt at Foe from P1, P2
expect clause A25.23
ask move A to O2
expect needs A25.232
# The forward hexes are those to the south and south-west.
ask impulse A, B, C, D, E, F, Sgt to N1, N1, O2, Q2, P2, Q3, P2
expect legal no
expect clause A25.2311
do impulse A, B, C, D, E, F, Sgt to N1, N1, O2, O2, P2, Q3, P2
expect cost 2
expect clause A25.232
expect clause A25.2321
# Somebody in O2 or P2 must enter O3.
ask impulse A, B, C, D, E, F, Sgt to N2, N2, N2, N2, P3, P3, P3
expect legal no
expect clause A25.233
do impulse A, B, C, D, E, F, Sgt to N2, N2, N2, O3, O3, P3, P3
expect mf_left 5
# D and E are with the enemy, and stop. C has left O2, which is ADJACENT to O3.
ask impulse A, B, C, D, F, Sgt to O3, N3, O3, O4, O4, O4
expect legal no
expect clause A25.234
expect clause A25.2322
# C still has its Range counter, and M3 is further out.
ask impulse A, B, C, F, Sgt to O3, N3, M3, O4, O4
expect legal no
expect clause A25.2321
ask impulse A, B, C, F, Sgt to O3, M3, N3, O3, P4
expect legal yes

case "a wave cannot be pinned"
A: russian squad 4-4-7 in G7, human wave, moving
do mc A rolling 8
expect morale 8
ask unit A
expect markers lacks pinned

case "who may make one"
A: allied minor ethiopian squad 3-3-7 in F7
B: allied minor ethiopian squad 3-3-7 in F7
C: allied minor ethiopian squad 3-3-7 in G7
D: allied minor ethiopian squad 3-3-7 in G7
E: allied minor ethiopian squad 3-3-7 in H7
F: allied minor ethiopian squad 3-3-7 in H7
Ras: allied minor ethiopian leader 8-0 in G7
Tom: british squad 4-5-7 in H7
Foe: italian squad 3-4-6 in G3
ask human wave A, B, C, D, E, F, Ras at Foe
expect legal yes
expect clause A25.933
ask human wave A, B, C, D, E, Tom, Ras at Foe
expect legal no

case "a Cavalry Wave takes one squad a hex, more than three hexes from the enemy"
A: polish cavalry 4-5-7 in F7
B: polish cavalry 4-5-7 in G7
C: polish cavalry 4-5-7 in H7
Lt: polish leader 8-0 in G7
Foe: german squad 4-6-7 in G3
ask cavalry wave A, B, C, Lt at Foe
expect legal yes
expect clause A13.62
Near: german squad 4-6-7 in G4
ask cavalry wave A, B, C, Lt at Foe
expect legal no
