# The publisher's answers on buildings, rubble and fire.

case "Beneath a steeple"
# Q&A on B23.32
stone building G7 levels 1
steeple in G7
ask tem G7 indirect
expect tem 4

case "A tank Breaches as it bogs"
# Q&A on B23.41
stone building G7 G6 levels 1
russian fortified building G7
Foe: russian squad 4-4-7 in G7
Tank: german tank mp 14 in G8 facing G7-H7
A: german squad 4-6-7 in G8
do move Tank to G7 rolling 5+6
expect clause Q&A on B23.9221
ask advance A to G7
expect legal yes

case "Unarmed commandos"
# Q&A on B23.424
stone building G7 levels 2
A: british squad in G7 commando, unarmed
ask scale A at G7-G8-H7
expect legal no
expect clause Q&A on B23.424

case "Round a rowhouse wall, past wire"
# Q&A on B23.71
stone building G7 G6
rowhouse wall G7-G6
wire H6 F6
A: german squad 4-6-7 in G7
ask move A to G6
expect cost 3

case "A Breach serves both ways"
# Q&A on B23.711
stone building G7 G6
russian fortified building G7
russian fortified building G6
breach G7-G6
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G6
ask advance A to G6
expect legal yes

case "A Factory's roof"
# Q&A on B23.74
rooftops
factory G7 G6 levels 2
ask terrain G7 roof
expect level 2.5

case "A hit on a Factory's roof"
# Q&A on B23.74
rooftops
factory G7 G6 levels 2
hill 3 G2
Foe: russian squad 4-4-7 in G6 roof
Gun: german gun 150 in G2 facing G3-H2
do fire Gun at Foe rolling 1+2 then 1+2 then dr 1
ask terrain G6
expect terrain stone rubble

case "No HEAT across a Factory floor"
# Q&A on B23.741
factory G7 G6 G5
A: german squad 4-6-7 in G7 with psk
Foe: russian squad 4-4-7 in G5
ask fire A at Foe using psk
expect legal no
expect clause Q&A on B23.741

case "Into a Factory beside its road"
# Q&A on B23.742
factory G7 G6
road G9 G8 G7
A: german squad 4-6-7 in H7
ask move A to G7
expect cost 1

case "Turned back at the door"
# Q&A on B23.922
stone building G7
russian fortified building G7 hidden
russian mines 6 in G8 known
russian mines 6 in G7 hidden
A: german squad 4-6-7 in G8
Foe: russian squad 4-4-7 in G7
do advance A to G7 rolling 1+1
expect legal no
# Q&A on B23.922
ask unit A
expect state good order

case "A building that rubble has parted"
# Q&A on B24.1
stone building G5 G6 G7 levels 1
stone rubble G6
russian controls all
A: german squad 4-6-7 in G5
ask control G7
expect needs B24.1

case "Rubble buries mines"
# Q&A on B24.11
wooden building G7
russian mines 6 in G7 known
Tank: german tank mp 14 in G8 facing G7-H7, armor 8/3
do move Tank to G7 rolling 1+2 then 5+6
expect clause Q&A on B24.5
ask terrain G7
expect mines none

case "A PSK brings a house down"
# Q&A on B24.11
wooden building G7
A: german squad 4-6-7 in G8 with psk
Foe: russian squad 4-4-7 in G7
do fire A at Foe using psk rolling 1+2 then 1+1 then dr 1
ask terrain G7
expect terrain wooden rubble

case "Clearance under a No Move counter"
# Q&A on B24.7
night nvr 3
road G9 G8 G7
roadblock G8-G7
A: german squad 4-6-7 in G8 no move
ask clear roadblock G8-G7 by A
expect legal yes

case "Two wrecks ablaze"
# Q&A on B25.14
burning wreck G6
burning wreck G6
ask los G8 to G4
expect hindrance 3

case "Smoke at once"
# Q&A on B25.2
Gun: german gun 88LL in K2 facing K3-L2
Tank: russian tank mp 16 in K6 facing K5-L5, armor 3/2, size average, cs 5
do fire Gun at Tank rolling 4+3 then 1+2
ask los K4 to K8
expect hindrance 2

case "Ablaze in Bypass"
# Q&A on B25.2
woods K6
Gun: german gun 88LL in K2 facing K3-L2
Tank: russian tank mp 16 in K6 bypassing K6-K5 at K5-K6-L5, armor 3/2, size average, cs 5
do fire Gun at Tank rolling 3+2 then 1+2
ask los K9 to K6
expect hindrance 2

case "Acquisition follows a unit round a rowhouse wall"
stone building G7 G6
rowhouse wall G7-G6
Gun: german gun 75 in K6 facing J5-J6
A: russian squad 4-4-7 in G7
do fire Gun at A rolling 5+6
do move A to G6
# Q&A on B23.71
ask fire Gun at A
expect clause C6.5
