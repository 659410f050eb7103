# DD tanks, amphibians and Aerosans.

case "D16.2: an amphibious MP uses a third of an LVT's land MP"
river G7 G6 C7 K7 O7
Lvt: american tank "LVT4" in G8 facing G7-H7, moving
Dry: american tank "M4 DD" in C8 facing C7-D7
Dd: american tank "M4 DD" in K8 facing K7-L7, screens erect, ce, moving
Bus: american tank "LVT4" in O8 facing O7-P7
A: american half squad 3-4-6 in O8, riding on Bus
ask move Lvt to G7, G6
expect cost 8
expect clause D16.2
expect clause D16.21
ask move Dry to C7
expect legal no
expect clause D16.1
ask move Dd to L7
expect cost 2
expect clause D16.12
ask lower screens Dd
expect legal yes
expect clause D16.11
ask move Bus to O7
expect legal no
expect clause D16.7

case "D16.22: its drift is left to the player"
river G7 G6 G5
moderate current
attacker american
phase rout
Lvt: american tank "LVT4" in G6 facing F5-G5, moving
do next phase
expect left out D16.22

case "D16.3 to D16.6: fire at an amphibian"
river G7 G6 G5 H7
Lvt: american tank "LVT4" in G6 facing F5-G5, moving, seen 4 mp
Dd: american tank "M4 DD" in H7 facing H6-I7, screens erect, ce, moving
Gun: german gun 75L in G2 facing G3-H2
ask move Lvt to F5
expect bog yes
expect clause D16.23
ask los G5 to G7
expect hindrance 0
expect clause D16.6
ask fire Gun at Dd
expect needs D16.4
do fire Gun at Lvt rolling 1+3 then 3+4
expect drm 4
expect hull down yes
expect clause D16.3
expect clause D16.5

case "the D17.25 example: in Deep Snow an Aerosan pays 1 MP a hex, and turns one hexspine"
deep snow
woods C7
road C8 C7 C6
hedge G8-H7
railroad K7 L6
Sled: russian aerosan mp 32 in G8 facing G7-H7, size small
Road: russian aerosan mp 32 in C8 facing C7-D7
Rail: russian aerosan mp 32 in K8 facing K7-L7
Tow: russian aerosan mp 32 in O8 facing O7-P7, towing
Foe: finnish squad 5-4-8 in G8
Far: finnish gun 75L in Z12 facing Y12-Y13
ask move Sled to G7, G6
expect cost 3
expect bog no
expect clause D17.1
expect clause D17.2
expect clause D17.24
ask move Sled to H7
expect legal no
expect clause D17.21
ask move Road to C7
expect cost 3
expect clause D17.22
ask pivot Sled facing H8-G9
expect legal no
expect clause D17.25
ask move Rail to K7
expect needs D17.23
ask move Tow to O7
expect needs D17.26
ask cc Foe at Sled
expect clause D17.5
ask fire Far at Sled
expect clause D17.4

case "D17.27, D17.3: what an Aerosan has no rules for"
ground snow
night nvr 3
Sled: russian aerosan mp 32 in G8 facing G7-H7
A: russian half squad 2-2-7 in G8
ask move Sled to G7
expect left out D17.27
ask load A in Sled
expect needs D17.3
