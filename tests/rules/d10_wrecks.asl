# Wrecks: fire at them, cover, pushing and scrounging.

case "D10.1: a wreck keeps its facing, armor and machine guns"
# against the side, 17 - 3: 32 ordinary hits burn it on 7 or less, and the Critical Hit on anything but a dud
Gun: russian gun 85L in K2 facing K3-L2
Flank: russian gun 85L in O4 facing N4-O5
Foe: german tank mp 13 in K6 facing J5-K5, armor 8/3, size average, mg 3/5
do fire Gun at Foe rolling 4+3 then 2+3
expect clause D10.1
ask fire Flank at wreck K6
expect facing side
expect odds 707/1296
do fire Flank at wreck K6 rolling 4+3 then 3+4
expect result burning wreck
ask los K4 to K8
expect hindrance 2

case "D10.1: a wreck of nothing in particular"
wreck K6
Gun: russian gun 85L in K2 facing K3-L2
ask fire Gun at wreck K6
expect needs D10.1

case "D10.2, D10.3: Infantry pays nothing for a wreck, and has its cover unless it burns"
wreck K6
burning wreck M6
A: german squad 4-6-7 in K7
B: german squad 4-6-7 in M6
ask move A to K6
expect cost 1
expect clause D10.2
ask tem K6 from K2
expect tem 1
expect clause D10.3
ask tem B from M2
expect tem 0

case "D10.3: in Heavy Winds a burning wreck is cover"
heavy winds
burning wreck M6
ask tem M6 from M2
expect tem 1

case "D10.41, D10.42: a Blaze removes a wreck, and so does a heavy enough tank, as the phase ends"
attacker german
phase movement
woods C3
blaze C3
wreck C3
wreck K6 weight 30
wreck M6 weight 30
wreck O6
Tank: german tank mp 14 in K6 facing K5-L5, weight 27
Light: german tank mp 14 in M6 facing M5-N5, weight 26
Any: german tank mp 14 in O6 facing O5-P5
ask push wreck Light
expect legal no
ask push wreck Any
expect status depends
do push wreck Tank
expect cost 7
expect clause D10.42
do next phase
expect clause D10.41
expect clause D10.42

case "D10.5: a dr of 2 takes both the BMG and the AAMG, once"
attacker german
phase rally
wreck K6 mg 2/4/2
A: german squad 4-6-7 in K6
B: german squad 4-6-7 in K6
Sgt: german leader 8-0 in K6
ask scrounge Sgt
expect legal no
do scrounge A rolling dr 2
expect odds 1/2
expect success yes
expect clause D10.5
expect clause D10.51
expect clause D10.52
ask unit A
expect markers has ti
ask scrounge B
expect legal no

case "D10.51: a coaxial machine gun cannot be scrounged"
Tank: german tank mp 14 in K6 facing K5-L5, mg 0/5, abandoned
A: german squad 4-6-7 in K6
do scrounge A rolling dr 1
expect success no

case "D10.1: fire at a squad leaves the wreck beside it as it was"
wreck K6
A: british squad 4-5-7 in K6
B: german squad 4-6-7 in K4
do fire B at A rolling 6+5
ask los K4 to K8
expect hindrance 1
