# The rulebook's Comprehensive Rout Example (after A10.8), in our own words. It needs VASL's board 3.
# Each case keeps the units that bear on one rout. See docs/questions.md.

case "J4 goes upstairs with its leader, and nobody can Interdict it"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in J4, broken, dm
Cpl: russian leader 7-0 in J4
Sgt: german leader 8-1 in J6, pinned
Tired: german squad 4-6-7 in K6, cx
Track: german halftrack mp 16 in K3 facing K4-L3, mg 0/0/3
do rout A, Cpl to K5, L4, L4 level 1
expect cost 5
expect interdicted none
ask unit Cpl
expect location L4 level 1

case "L8 could leave only under Interdiction, so it surrenders"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in L8, broken, dm
Tank: german tank mp 13 in L8 facing K8-L7, mg 3/5
Foe: german squad 4-6-7 in M9
Sgt: german leader 8-0 in J9
do rout A
expect fate surrenders
ask unit A
expect state prisoner

case "N3 is hemmed in by three enemies, and is eliminated"
# The example has N3 see P5. On VASL's board a corner of the house in O5 lies across that line.
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in N3, broken
North: german squad 4-6-7 in O1
West: german squad 4-6-7 in K3
South: german squad 4-6-7 in P5, broken, dm
ask los N3 to P5
expect los blocked
ask rout A
expect must yes
expect fate none
# Without that corner, the example's ruling follows.
open ground O5
ask rout A
expect fate eliminated

case "Q2 is Disrupted and R6 is Encircled, so each surrenders although it has a way out"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-2-6 in Q2, broken, dm, disrupted
Near: german squad 4-6-7 in R1
B: russian squad 4-4-7 in R6, broken, dm, encircled
Far: german squad 4-6-7 in S6
ask rout A
expect fate surrenders
ask rout B
expect fate surrenders
# Under No Quarter, Q2 routs instead.
german no quarter
ask rout A to P2
expect fate none

case "O5 need not rout, and every way out closes on an enemy"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in O5, broken, dm
North: german squad 4-6-7 in R1
Track: german halftrack mp 16 in K3 facing K4-L3, mg 0/0/3
Sgt: german leader 8-1 in J6, pinned
South: german squad 4-6-7 in P5, broken, dm
ask rout A
expect must no
expect crawls none
expect fate none

case "P8 finds an enemy beside N8, and routs on to M7"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian half-squad 2-3-7 in P8 with lmg, broken, dm
Foe: german squad 4-6-7 in Q8
Lurker: german squad 4-6-7 in M9
ask rout A to O9, N8
expect legal no
ask rout A to O9, N8, N7, M7
expect cost 6

case "J6 runs for M9 under the HMG: one squad is pinned, and one Reduced"
boards 3 J-S 0-9
attacker german
phase rout
A: german squad 4-6-7 in J6, broken, dm
B: german squad 4-6-7 in J6, broken, dm
Tank: german tank mp 13 in L8 facing K8-L7, mg 3/5
Hero: russian hero 1-4-9 in M2 level 2 with hmg
Lt: russian leader 9-1 in M2 level 2
Foe: russian squad 4-4-7 in M7
Upstairs: russian squad 4-4-7 in L4 level 1, broken
Shaken: russian squad 4-4-7 in M5, broken
Hiding: russian squad 4-4-7 in O5, broken
ask rout A
expect targets L9, M9
do rout A to J7, K8, L8, M9 rolling 7
ask unit A
expect location J7
do rout B to J7, K8, L8, M9 rolling 11
ask unit B
expect location M9
expect figures 2-4-7

case "P5 need not rout, and its nearest cover is Q5 or P6"
boards 3 J-S 0-9
attacker german
phase rout
A: german squad 4-6-7 in P5, broken, dm
Hiding: russian squad 4-4-7 in O5, broken
Lurker: russian squad 4-4-7 in R5, concealed
ask rout A
expect must no
expect targets Q5, P6

case "M2 goes downstairs and leaves its HMG, and M5 has no DM to rout with"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in M2 level 2 with hmg, broken, dm
B: russian squad 4-4-7 in M5, broken
West: german squad 4-6-7 in J1, broken, dm
North: german squad 4-6-7 in O1
ask rout B
expect may no
ask rout A to M2 level 1, M2, L1
expect legal no
expect clause A10.51
do rout A to M2 level 1, M2
expect legal yes
expect clause A10.4

case "S3 goes round the rowhouse wall, and takes cover in the shellholes"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in S3, broken, dm
Near: german squad 4-6-7 in S2
Far: german squad 4-6-7 in R1
South: german squad 4-6-7 in S5, broken, dm
rowhouse wall S3-R3    # the example has this bar, and the LOS data of VASL does not
ask rout A to R3, Q3 taking cover
expect cost 5
expect interdicted none

case "R2 leaves its foxhole for R3, and can go no farther than upstairs"
boards 3 J-S 0-9
attacker russian
phase rout
foxhole R2
A: russian squad 4-4-7 in R2, broken, dm, entrenched
North: german squad 4-6-7 in R1
Near: german squad 4-6-7 in S2
Sgt: german leader 8-1 in J6, pinned
South: german squad 4-6-7 in S5, broken, dm
rowhouse wall S3-R3
ask rout A to R3
expect cost 3
expect interdicted none
ask rout A to R3, Q4
expect legal no

case "S2 shares its hex with an enemy, and goes upstairs in S3; R8 is held in Melee"
boards 3 J-S 0-9
attacker russian
phase rout
A: russian squad 4-4-7 in S2, broken, dm
Near: german squad 4-6-7 in S2
North: german squad 4-6-7 in R1
Sgt: german leader 8-1 in J6, pinned
B: russian squad 4-4-7 in R8, broken, dm, melee
Foe: german squad 4-6-7 in R8, melee
rowhouse wall S3-R3
ask rout A to S3, S3 level 1
expect fate none
ask rout A to S3, R3
expect legal no
ask rout B
expect may no

case "the Passenger in K3 need not rout, and could go only beneath its halftrack"
boards 3 J-S 0-9
attacker russian
phase rout
Track: german halftrack mp 16 in K3 facing K4-L3, mg 0/0/3
A: german half-squad 2-4-7 in K3, aboard Track, broken, dm
Hero: russian hero 1-4-9 in M2 level 2 with hmg
ask rout A
expect must no
expect may yes
do rout A to K3
expect location K3

case "S5 need not rout, unless the squad in R5 shows itself, and then it surrenders"
boards 3 J-S 0-9
attacker russian
phase rout
A: german squad 4-6-7 in S5, broken, dm
Lurker: russian squad 4-4-7 in R5, concealed
North: russian squad 4-4-7 in R3, broken, dm
South: russian squad 4-4-7 in R8, broken, dm, melee
Friend: german squad 4-6-7 in R8, melee
ask rout A
expect must no
now Lurker: russian squad 4-4-7 in R5
ask rout A
expect fate surrenders

case "J1 cannot leave without closing on L4, so it surrenders"
boards 3 J-S 0-9
attacker russian
phase rout
A: german squad 4-6-7 in J1, broken, dm
Near: russian squad 4-4-7 in K1
Upstairs: russian squad 4-4-7 in L4 level 1, broken, dm
ask rout A
expect fate surrenders
