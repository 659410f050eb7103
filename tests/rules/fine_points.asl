# Exceptions that each turn on one phrase of a rule.

case "A1.32: Recombining is for the start of the Rally Phase"
attacker german
phase rally
A: german half-squad 2-4-7 in G8
B: german half-squad 2-4-7 in G8
Sgt: german leader 8-1 in G8
Cpl: german leader 7-0 in K2, broken
ask recombine A, B
expect legal yes
do rally Cpl rolling 5+4
ask recombine A, B
expect legal no
expect clause A1.32

case "A25.2322: a hex beyond a cliff is not ADJACENT to the one that was left"
attacker russian
phase movement
cliff O1-O2
A: russian squad 4-4-7 in O1
B: russian squad 4-4-7 in O1
C: russian squad 4-4-7 in P1
D: russian squad 4-4-7 in P1
E: russian squad 4-4-7 in Q2
F: russian squad 4-4-7 in Q2
Sgt: russian leader 8-0 in P1
Foe: german squad 4-6-7 in P7
do human wave A, B, C, D, E, F, Sgt at Foe from P6
do impulse A, B, C, D, E, F, Sgt to N1, N1, P2, P2, Q3, Q3, P2
ask impulse A, B, C, D, E, F, Sgt to O2, N2, P3, P3, Q4, Q4, P3
expect legal yes

case "A25.11, C8.2: an SS Gun has 1 more on its Depletion Number"
year 1943
Gun: german gun 50L in K2 facing K3-L2, ss
Foe: russian tank mp 14 in K6 facing K5-L5, armor 3/3, size average
ask fire Gun at Foe using apcr
expect hit_odds 5/12   # A5, and 1
expect clause A25.11
expect clause C8.2

case "C6.5: a Gun that Interdicts another target loses its Acquisition"
attacker german
phase advancing fire
woods G8
Gun: german gun 50L in G2 facing G3-H2
Far: russian squad 4-4-7 in K6
A: russian squad 4-4-7 in G5, broken, dm
do fire Gun at Far rolling 6+5
phase rout
do rout A to G6, G7, G8 rolling 1+2 then 1+2
expect clause C6.5
expect no left out C6.5

case "C6.5: another unit could have made the Interdiction"
woods G8
Gun: german gun 50L in G2 facing G3-H2, acquired once
B: german squad 4-6-7 in G1
A: russian squad 4-4-7 in G6, broken, dm
do rout A to G7, G8 rolling 1+2
expect left out C6.5

case "C11.6: a Gun that is being unhooked"
attacker german
phase movement
Truck: german truck mp 28 in G5 facing G4-H4, towing number 6, passenger capacity 21, size average
Gun: german gun 50L in G5, towed by Truck, manhandling 10, size small
Crew: german crew 2-2-8 in G5, aboard Truck
Foe: russian gun 76L in G1 facing G2-H1
do unhook Gun
ask fire Foe at Gun
expect needs C11.6
ask fire Foe at Truck
expect left out C11.6

case "D6.21: the hull turns for the BMG, and the turret turns on it for the CMG"
year 1943
Tank: german tank mp 14 in G8 facing G7-H7, mg 3/5, turret facing G9-F8
A: german squad 4-6-7 in G8, riding on Tank
Foe: russian squad 4-4-7 in K8
do fire Tank at Foe using bmg using cmg rolling 6+5 then 2+3
expect clause D6.21
expect clause D6.24

case "D3.7: a Recall for a disabled MA spares the Armor Leader of a crew that was once stunned"
attacker german
phase rally
Tank: german tank mp 13 in K2 facing K3-L2, mg 3/5, main armament cmg, cmg malfunctioned, armor leader 10-2, stun plus one
do repair Tank rolling dr 6
ask mc Tank
expect morale 10

case "D2.4: the ruling says what it has not checked"
attacker german
phase movement
T: german tank mp 6 in D4 facing D3-E4
hill 1 D2
do move T to D3
ask stay in motion T
expect legal yes
expect clause D2.4

case "C1.55: a 20mm shell is halved to less than 1 FP on the Area Target Type"
Gun: german gun 20L in K2 facing K3-L2
Tank: russian tank mp 17 in K6 facing K5-L5, armor 2/1, size average
ask fire Gun at Tank using area target type
expect needs C1.55

case "C10.11: First Fire at a crew that is hooking up"
attacker german
phase movement
Spw: german halftrack mp 15 in G5 facing G4-H4, towing number 9, passenger capacity 9
Light: german gun "LG 40" in G5
Crew: german crew 2-2-8 in G5, ti
Foe: russian squad 4-4-7 in G2
ask fire Foe at Crew
expect needs C10.11

case "D5.1: only a vehicle has a crew inside, so a Gun cannot be abandoned as one is"
attacker russian
phase movement
Gun: russian gun "45L AT PTP obr. 32" in F3 facing F4-G4
Crew: russian crew 2-2-8 in F3
do drop Gun
ask abandon Gun
expect legal no
expect clause D5.1
