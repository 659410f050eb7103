# The publisher's answers on SMOKE.

case "How high SMOKE hinders"
hill 1 F5 F6
smoke F6
stone building K4 levels 3
smoke K4
stone building P4 levels 2
smoke P5
gully U4 U5 U6
smoke U5
hill 1 S4 W6
woods Z5
blaze Z5
# Q&A on A24
ask los F5 to H8
expect hindrance 3
# Q&A on A24.4: a Location's SMOKE counts once
ask los K4 level 1 to K6
expect hindrance 4
ask los P4 level 2 to P6
expect hindrance 3
# Q&A on A24.4: down through the SMOKE of the firer's own hex
ask los K4 level 3 to K6
expect hindrance 3
expect clause Q&A on A24.4
ask los K4 level 2 to K10
expect hindrance 3
# Q&A on A24.4: from IN a gully it rises to level 1
ask los S4 to W6
expect hindrance 0
ask los T4 to V5
expect hindrance 3
# Q&A on A24.5
ask los Z3 to Z5
expect hindrance 3

case "SMOKE rises through the floors"
stone building K4 K5 K3 J3 J4 L3 L4 levels 1
smoke K4
# Q&A on A24.4
ask los K5 level 1 to K4 level 1
expect hindrance 3

case "A LOS that ends at a vertex of the SMOKE's hex"
stone building F5
smoke F6
T: german tank mp 14 in F5 bypassing F5-F6 at F5-F6-G6
Gun: russian gun 57L in H6 facing G6-G7
# Q&A on A24.2
ask los Gun to T
expect hindrance 0
expect clause Q&A on A24.2
ask los T to Gun
expect hindrance 0

case "Where grenades go"
falling snow
stone building J7 levels 1
A: american squad 6-6-6 in G8
B: american squad 6-6-6 in G8
Pal: american squad 6-6-6 in G7
Up: american squad 6-6-6 in J7 level 1
# Q&A on A24
ask smoke A in G9
expect legal yes
# Q&A on A24.1
ask smoke Up in J8
expect legal no
expect clause Q&A on A24.1
# Q&A on A24.1
ask smoke A, B in G9
expect needs A24.1
# Q&A on A24.31
ask smoke A in G7 using wp
expect legal yes
ask smoke A in G8 using wp
expect legal yes

case "Ordnance"
stream C5 C6 C7
road B5 C6 D6
bridge C6
stone building K6 levels 1
Mortar: american mortar 81 in E7 facing D6-D7, smoke depletion 8
Gun: american gun 75 in K2 facing K3-L2, wp depletion 9
Low: german squad 4-6-7 in K6
Up: german squad 4-6-7 in K6 level 1
# Q&A on A24.1
ask fire Mortar at C6 level 1 using smoke
expect needs C8.52
# Q&A on A24.1: aimed upstairs, it lies on the ground and causes a NMC there
# Q&A on A24.31
do fire Gun at Up using wp rolling 2+3 then 5+6
expect left out A24.31
ask unit Low
expect state broken

case "WP harms no Gun, and reveals no closed AFV"
woods K3 L2
A: american squad 6-6-6 in K2
B: american squad 6-6-6 in K2
T: german tank mp 14 in K3 facing K2-L2, concealed
Gun: german gun 75 in L2 facing L1-M2
Men: german crew 2-2-8 in L2
# Q&A on A24.31
do smoke A in K3 using wp rolling dr 1
expect clause Q&A on A24.31
ask unit T
expect markers has concealed
# Q&A on A24.31
do smoke B in L2 using wp rolling dr 1 then 6+1
ask unit Gun
expect location L2

case "No SMOKE on a paved road in Mud"
mud
road G7 G8 G9
A: american squad 6-6-6 in G8
# Q&A on A24.11
ask smoke A in G7
expect legal no

case "No WP in rain"
rain
A: american squad 6-6-6 in G8
Foe: german squad 4-6-7 in G7
# Q&A on A24.31
ask smoke A in G7 using wp
expect legal no

case "WP in Fog"
fog level 0 density 1
A: american squad 6-6-6 in G8
Foe: german squad 4-6-7 in G7
do smoke A in G7 using wp rolling dr 1 then 4+5
ask unit Foe
expect state broken

case "Entering a WP FFE"
attacker german
phase movement
american ffe 81 in G5, stage two, mission wp
A: german squad 4-6-7 in G7
# Q&A on A24.31
do move A to G6
expect left out A24.31

case "Deep Snow"
deep snow
stone building G7 G6
A: american squad 6-6-6 in G7
Out: american squad 6-6-6 in G8
# Q&A on A24.6
ask smoke A in G6
expect legal yes
ask smoke Out in G7
expect legal no
do smoke A in G7 rolling dr 1
ask los G10 to A
expect hindrance 2

case "Drift"
attacker german
phase defensive fire
mild breeze
hill 2 F7
german smoke F7
# Q&A on A24.4
# Q&A on A24.61
do next phase
expect left out A24.61
