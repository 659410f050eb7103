# What keeps a Gun from a shot, or takes a DRM from it: its mount, its crew, and what it has just done.

case "C2.6: a mortar fires steeply up but not down, and a CMG neither"
hill level 3 K2
High: german mortar 81* in K2
Low: russian mortar 82* in K4
A: german squad 4-6-7 in K2
Tank: russian tank mp 13 in K3 facing K2-L2, with gun 76, mg 2/4
ask fire High at Low
expect legal no
expect clause C2.6
ask fire Tank at A using cmg
expect legal no
expect clause C2.6

case "A21.13: a lone leader can fire a mortar, and no other Gun"
Gun: german gun 75 in K2, manned by Sgt
Sgt: german leader 8-0 in K2
Mortar: german mortar 81* in M2, manned by Cpl
Cpl: german leader 7-0 in M2
A: russian squad 4-4-7 in K7
ask fire Gun at A
expect legal no
expect clause A21.13
ask fire Mortar at A
expect drm 0

case "C5.6, C6.43: a marked crew has only Intensive Fire, and a hull that turns is no longer Bore Sighted"
attacker german
phase prep fire
Gun: german gun 75 in M2
Crew: german crew 2-2-8 in M2, prep fired
Tank: german tank mp 13 in K2 facing L1-L2, with gun 75, ce, bore sighted K7
A: russian squad 4-4-7 in K7
ask fire Gun at A
expect drm 2
ask fire Tank at A pivoting
expect drm 3
expect clause C6.43

case "C6.43, C6.5: a new crew has neither Bore Sighting nor Acquisition"
Gun: german gun 75 in K2, bore sighted K7, acquired once
Old: german crew 2-2-8 in K2
New: german crew 2-2-8 in K2
A: russian squad 4-4-7 in K7
do transfer Gun to New
ask fire Gun at A
expect drm 0
expect clause C6.43

case "C6.43, C6.5, C11.3: limbering costs Bore Sighting and Acquisition, but not Emplacement"
Gun: german gun 105 in K2, quick set up no, limbered fire yes, bore sighted K7, acquired once, emplaced, size average
A: russian squad 4-4-7 in K7
do limber Gun
ask fire Gun at A
expect drm 0
ask fire A at Gun
expect drm 2

case "C10.25: a RFNM Gun cannot turn, has no FFMO, and doubles Case J"
Gun: german gun 150 in K2 facing K3-L2, mobility rfnm
A: russian squad 4-4-7 in K7, moving
Truck: russian truck mp 20 in L6, moving, seen 5 mp, size average
ask fire Gun at A
expect drm -1
ask traverse Gun facing L1-L2
expect legal no
expect clause C10.25
ask fire Gun at Truck
expect drm 4

case "C6.1: a tank that is immobilized out of Motion is still a moving target, by the publisher's Q&A"
attacker german
phase prep fire
Gun: german gun 75 in K2, rof 2
Tank: russian tank mp 13 in K7 facing K6-L6, armor 3/3, size average, moving
do fire Gun at Tank to immobilize rolling 2+1 then 2+2
ask fire Gun at Tank
expect drm 1    # and acquired

case "C5.2: a tank that only stops has entered no hex, so it pays Case B and not Case C"
attacker german
phase movement
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75, ce, moving
A: russian squad 4-4-7 in K7
do stop Tank
do next phase
do next phase
ask fire Tank at A
expect drm 2

case "C3.53, C6.3: HE is halved against a fording squad, and a moving motorcycle is never at point blank"
fordable river L2
Gun: german gun 75 in K2
A: russian squad 4-4-7 in L2
Bikes: russian motorcycle mp 28 in K3, moving
B: russian squad 4-4-7 in K3, astride Bikes
ask fire Gun at A
expect column 6
ask fire Gun at B
expect drm 1    # Case J, and mounted

case "A4.63: a Gun can turn on a Dash that ends in what is Open Ground to it"
attacker german
phase movement
road C1 C2 C3 C4 C5 C6
stone building B2
woods D4 E4
A: german squad 4-6-7 in B2
Foe: russian squad 4-4-7 in D6
Flank: russian gun 76 in E2 facing F1-F2
do dash A to C3, D3 pausing
ask fire Flank at A
expect legal yes

case "C6.17: a light mortar has one shot for each MF"
attacker russian
phase movement
A: german squad 4-6-7 in D2 with mortar
Foe: russian squad 4-4-7 in D7, moving, spent 1 mf
do fire A at Foe using mortar rolling 3+6 then 6+6
ask fire A at Foe using mortar
expect legal no
expect clause C6.17

case "C9.3: one Spotter serves two mortars only against one target"
attacker german
phase prep fire
woods D3
One: german mortar 81* in D2 facing D3-E3, spotter Eye, rof 3
Two: german mortar 81* in D2 facing D3-E3, spotter Eye, rof 3
Eye: german half-squad 2-4-7 in E3
A: russian squad 4-4-7 in E7
B: russian squad 4-4-7 in D7
do fire One at A rolling 3+6
ask fire Two at B
expect legal no
expect clause C9.3

case "the first C3.331 example: the concealed squad is the hardest to hit, and Air Bursts go on the effect DR"
gully D8 E8
woods D8
A: german squad 4-6-7 in D2 with mortar
Known: russian squad 4-4-7 in D8 crest facing D7
Hid: russian squad 4-4-7 in D8 crest facing D7, concealed
ask fire A at Hid using mortar
expect drm 2
expect column 2

case "the C9.5 example, at the tank"
brush B8
wreck B9
Mortar: british mortar 76* in B2 facing B3-C3
Tank: german tank "PzKpfw IVF2" in B20 facing B19-C20, ce
do fire Mortar at Tank rolling 1+1 then 2+4
expect to_hit_number 7
expect drm 2
ask unit Tank
expect markers has shocked
