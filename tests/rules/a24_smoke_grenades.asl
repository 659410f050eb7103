# A24: smoke grenades, WP, and how long SMOKE lasts. Model-labelled, from the rules.

case "A24.1, A24.11: it is placed once, hinders by +2, and goes with the phase"
attacker american
phase movement
A: american squad 6-6-6 in G8
Foe: german squad 4-6-7 in G4
do smoke A in G7 rolling dr 3
expect success yes
expect odds 1/2
expect clause A24.1
ask los Foe to A
expect hindrance 2
expect clause A24.5
ask smoke A in G8
expect legal no
ask move A to H7, H6, H5
expect legal no
do next phase
expect clause A24.11
ask los Foe to A
expect hindrance 0

case "A24.1: a 6 ends the move"
attacker american
phase movement
A: american squad 6-6-6 in G8
do smoke A in G8 rolling dr 6
expect success no
ask move A to G7
expect legal no

case "A24.1: reach, marsh, wind and uphill"
hill 1 G7
marsh H7
A: american squad 6-6-6 in G8
ask smoke A in G6
expect legal no
ask smoke A in H7
expect legal no
do smoke A in G7 rolling dr 2 then dr 4
ask los G10 to G8
expect hindrance 2
mild breeze
wind direction 1
ask smoke A in G9
expect legal no
ask smoke A in F7
expect legal yes

case "A24.6: in rain, only within a building"
rain
stone building G8
A: american squad 6-6-6 in G8
ask smoke A in G8
expect legal yes
expect clause A24.6
ask smoke A in G7
expect legal no

case "A24.3, A25.34, A25.46: who has WP"
A: american squad 6-6-6 in G8
B: british squad 4-5-8 in G8
C: german squad 4-6-8 in K8
ask smoke A in G7 using wp
expect need 2
expect clause A24.3
expect clause A25.34
ask smoke C in K8 using wp
expect legal no
ask smoke B in G7 using wp
expect status depends
year 1943
ask smoke B in G7 using wp
expect legal no
expect clause A25.46

case "A24.31: TEM helps the NMC, unless the coloured die is a 6"
ec dry
stone building G7
A: american squad 6-6-6 in G8
Safe: german squad 4-6-7 in G7
Hit: german squad 4-6-7 in G7
do smoke A in G7 using wp rolling dr 2 then 4+5 then 6+1
expect clause A24.31
expect left out A24.32
ask unit Safe
expect state good order
ask unit Hit
expect state broken

case "A24.4: SMOKE thins in its owner's Prep Fire Phase"
attacker german
phase rally
german smoke G6
russian smoke K6
do next phase
expect clause A24.4
ask los G4 to G8
expect hindrance 2
ask los K4 to K8
expect hindrance 3

case "A24.61, A24.62: drift and Gusts"
attacker german
phase defensive fire
mild breeze
gusts
german wp G6
do next phase
expect clause A24.62
expect left out A24.61

case "A4.51: a squad that has become CX adds 1 to the dr. From upstairs, SMOKE cannot reach the next hex"
stone building J7 levels 1
A: german squad 5-4-8 in G7, double time
B: german squad 4-6-7 in G7, double time
C: german squad 5-4-8 in J7 level 1
ask smoke A in G7
expect need 1
expect clause A4.51
ask smoke B in G7
expect need none
ask smoke C in J8
expect legal no
