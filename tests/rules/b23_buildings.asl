# Lumberyards, Factories, Fortified Buildings, Breaches and cellars.

case "B23.211: a lumberyard"
lumberyard D5
Tank: german tank mp 14 in C5 facing D4-D5, moving
A: german squad 4-6-7 in D4
Mortar: german mortar 81 in D5
Foe: russian squad 4-4-7 in D10
ask move Tank to D5
expect legal no
expect clause B23.211
ask move Tank to D5 bypassing D5-D4
expect cost 2
ask move A to D5
expect cost 2
ask fire Mortar at Foe
expect legal yes
expect overridden B23.423

case "B23.721: ground floor to ground floor of a split-level house"
stone building C4 C5 levels 1
hill 1 C5
Low: german squad 4-6-7 in C4
High: german squad 4-6-7 in C5
# 2 x 1 to go round, and 2 to go in
ask move Low to C5
expect cost 4
expect clause B23.721
ask move High to C4
expect cost 3
ask move High to C4 level 1
expect cost 2
ask los C5 level 1 to C4 level 1
expect los blocked
expect clause B23.722
# level 2 is above the lower hex's roof at 1.5, which hides one hex
ask los C5 level 1 to C2
expect los clear
ask los C5 level 1 to C3
expect los blocked
ask los C5 to C2
expect los blocked
expect clause B23.25

case "B23.741 and B23.742: the Factory of the printed example"
factory B6 B7 C6 C7 C8 C9 D6 D7 D8 D9 E7
A: german squad 4-6-7 in D6
B: russian squad 5-2-7 in D9
C: russian squad 5-2-7 in B7
ask fire A at B
expect drm 3
expect clause B23.741
ask tem B from D12
expect tem 3
ask move C to B8, C9, D9
expect cost 4
expect clause B23.742
ask los C4 to C11
expect los blocked
expect clause B23.74
ask terrain C7
expect terrain factory
ask set up russian squad in B7 level 1
expect legal no

case "B23.742: vehicles in a Factory"
factory C4 C5 C6
stairwell in C4
Truck: german truck mp 28 in C3 facing C4-D3, moving
Tank: german tank mp 14 in C5 facing C6-D5, moving
A: german squad 4-6-7 in B3
ask move Truck to C4
expect cost 4
ask move Truck to C4, C5
expect legal no
ask move A to C4
expect cost 1
# a quarter of 14, rounded up
ask move Tank to C6
expect cost 4
# half of 14 for the wall, and 1 for the Open Ground
ask move Tank to D5
expect cost 8
# 9, +1 for its ground pressure and +1 for the Factory; and there is no cellar
do move Tank to C6 rolling 6+3
expect success yes

case "B23.743: from a Factory's rubble"
factory C4 C5 C6 C7
stone rubble C4
A: german squad 4-6-7 in C4
B: russian squad 4-4-7 in C6
ask fire A at B
expect drm 2
expect clause B23.743
ask move A to C5
expect cost 1

case "B23.87: the roof of a Factory"
rooftops
factory C4 C5 levels 2
stairwell in C4
A: german squad 4-6-7 in C4
B: german squad 4-6-7 in C5
ask move A to C4 roof
expect cost 3
expect clause B23.87
expect left out B23.88
ask move B to C5 roof
expect legal no
ask tem A from C4 roof
expect tem 1
expect clause B23.88

case "B23.91: where a building can be Fortified"
stone building C5 levels 1
ask set up russian fortified building C5
expect legal yes
expect clause B23.91
ask set up russian fortified building C5 level 1
expect legal no
expect clause B23.912
ask set up russian fortified building C5 during play
expect legal no
expect clause B23.911
ask set up russian fortified building C7
expect legal no

case "B23.922: two half-squads hold a Fortified Location, except at a Breach"
wooden building C5
russian fortified building C5
breach C5-C6
A: german squad 4-6-7 in C4
B: german squad 4-6-7 in C6
One: russian half squad 2-3-7 in C5
Two: russian half squad 2-3-7 in C5
ask tem One from C2
expect tem 3
expect clause B23.921
ask advance A to C5
expect legal no
expect clause B23.922
ask advance B to C5
expect legal yes
expect clause B23.9221

case "B23.93: Guns on a Fortified floor"
stone building C5 levels 1
russian fortified building C5
russian fortified building C5 level 1
ask set up russian gun 45L in C5 level 1
expect legal yes
expect clause B23.93
ask set up russian gun 85L in C5 level 1
expect legal no
expect clause B23.423

case "B23.711: a Breach joins one level of two rowhouses"
stone building C4 C5 levels 1
rowhouse wall C4-C5
breach C4-C5 level 1
Up: german squad 4-6-7 in C4 level 1
Down: german squad 4-6-7 in C4
ask move Up to C5 level 1
expect cost 2
expect clause B23.711
ask los C4 level 1 to C5 level 1
expect los clear
ask move Down to C5
expect cost 3
expect clause B23.71
ask los C4 to C5
expect los blocked

case "B23.41: a coloured 2 brings down a wooden house, and spares who is in it"
wooden building C5
Tank: german tank mp 14 in C4 facing C5-D4, moving
A: german squad 4-6-7 in C5
do move Tank to C5 rolling 2+1
expect clause B23.41
ask terrain C5
expect terrain wooden rubble
ask unit A
expect state good order

case "B23.41: a coloured 6 is the cellar, and the Breach stays"
stone building C5
russian fortified building C5
Tank: german tank mp 14 in C4 facing C5-D4, moving
do move Tank to C5 rolling 6+1
expect clause B23.9221
expect left out D5.6
ask unit Tank
expect state eliminated

case "B24.121: a tank brings down two stories, which fall on the next house"
wooden building C5 levels 1
stone building C6 levels 1
Tank: german tank mp 14 in C4 facing C5-D4, moving
A: russian squad 4-4-7 in C6 level 1
# the Bog Check; another under the rubble, 11 + 1; falling rubble, 6 + 1, toward C6; and none falls from there
do move Tank to C5 rolling 1+2 then 11 then dr 6 then dr 4 then dr 5
expect clause B24.12
expect clause B24.121
ask terrain C6
expect terrain wooden rubble
ask unit A
expect state eliminated
ask unit Tank
expect markers has bogged

case "B23.711: a DC against a rowhouse wall"
stone building C4 C5 levels 1
rowhouse wall C4-C5
A: german squad 8-3-8 in C4 with dc
# a NMC on the 30 column is a Final 13, and the wall's TEM is +3
ask breach wall A across C4-C5
expect need 10
do breach wall A across C4-C5 rolling 10
ask move A to C5
expect cost 2

case "B23.9221: a KIA by HE makes a Breach"
wooden building C5
russian fortified building C5
A: german squad 8-3-8 in C4 with dc
B: russian squad 4-4-7 in C5
# 2 + 3 is a 1KIA on the 30 column, and the dr of 6 leaves the building standing
do place dc A at B rolling 2 then dr 6
expect clause B23.9221

case "B23.32: an Interior Building Hex"
stone building C5 C4 C6 B4 B5 D4 D5 levels 1
A: german squad 4-6-7 in C5
ask fire oba 100 at A
expect legal no
expect clause B23.32

case "B23.2 and B23.3: heights and TEM"
wooden building C5
stone building F5 levels 2
stone building J5 levels 3
A: german squad 4-6-7 in F5
B: german squad 4-6-7 in C5 bypassing C5-C6
ask los C3 to C7
expect clause B23.21
ask los F3 to F7
expect clause B23.23
ask los J3 to J7
expect clause B23.24
ask tem A from F8
expect tem 3
expect clause B23.3
ask tem B from C8
expect tem 0
expect clause B23.31

case "B23.8: what a roof is not"
rooftops
stone building C5 C6 levels 1
stone building F5 levels 2
stone rubble F5 level 2
A: german squad 4-6-7 in C5 roof, broken
Sgt: german leader 8-0 in C5 roof
ask rally A by Sgt
expect drm 0
expect clause B23.83
ask conceal Sgt
expect needs B23.82
ask set up german squad in F5 roof
expect legal no
expect clause B23.86

case "B23.712: the taller rowhouse does not see into the lower"
stone building C4 C5 levels 1
hill 1 C4
rowhouse wall C4-C5
ask los C4 level 1 to C5 level 1
expect los blocked
expect clause B23.712

case "B23.84: level 2 still sees over a roof at a level and a half"
rooftops
stone building C5 C6 levels 1
hill 2 C2 C9
ask los C2 to C9
expect los clear
expect clause B23.84

case "B23.73: the marketplace"
marketplace C5
road C4 C5 C6
ask set up roadblock C5-C6
expect legal yes
expect clause B23.733

case "B24.7: one squad needs a 3"
road C4 C5
roadblock C4-C5
A: german squad 4-6-7 in C4
ask clear roadblock C4-C5 by A
expect need 3
expect clause B24.7

case "B23.741: Residual FP inside a Factory"
factory C4 C5
residual 4 in C5
A: german squad 4-6-7 in C4
# 7, +1 for the Factory and -1 for moving, is a PTC on the 4 column. With +3 it would have no effect
do move A to C5 rolling 7 then 10
ask unit A
expect markers has pinned

case "B23.93, B23.423, B9.32: Guns and Fortified Locations"
stone building G4
russian fortified building G4
stone building K5 levels 1
russian fortified building K5
russian fortified building K5 level 1
wall K4-K5
wooden building C5
Gun: russian gun "37mm PTP obr. 30" in G5 facing G4-H4
Held: russian gun 45L in K5 facing K4-L4
ask move Gun to G4
expect legal no
expect clause B23.93
ask claim wall advantage Held
expect legal no
expect clause B9.32
ask set up german gun "8.8cm FlaK 18 o. 36" in C5
expect legal no
expect clause B23.423
ask set up german gun "2cm FlaK 30" in K5 level 1
expect legal no

case "B23.424, B11.41: Scaling beside a Blaze, or wounded"
stone building E3 E4 F3 levels 1
blaze E3 level 1
A: british squad 4-5-8 in E3 commando
Lt: british leader 8-0 in E3 commando, wounded
ask scale A at E2-E3-F2
expect needs B23.424
ask scale Lt at E2-E3-F2
expect legal no

case "B23.741, B26.45: no HEAT at a squad across a Factory's floor, and no Breach from on the wire"
factory C4 C5
stone building G5
russian fortified building G5
wire G4
A: german squad 4-6-7 in C4 with psk
B: russian squad 4-4-7 in C5
Sapper: german squad 8-3-8 in G4 with dc, on wire
ask fire A at B using psk
expect legal no
expect clause B23.741
ask breach wall Sapper across G4-G5
expect legal no
expect clause B26.45

case "B23.211: a lumberyard is a house for an Ambush and a Charge, and none for Control"
german controls all
lumberyard D5
woods F5
road F1 F2 F3 F4 F5
A: german squad 4-6-7 in D5
B: russian squad 4-4-7 in D5
C: german squad 4-6-7 in F5
Horse: russian cavalry 4-4-7 in F1
ask ambush A at B
expect possible yes
ask charge Horse at A
expect legal no
ask control A
expect clause B23.211
# The Terrain Chart's note C, even on a road
ask charge Horse at C
expect legal no
expect clause B13.4
