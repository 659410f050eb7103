# C10.2 and C10.3: limbering a Gun, and pushing it.

case "the C10.3 example: 4 MF into a stone building, on a 5; and no Minimum Move"
stone building G4
hill 1 G6
woods G6
road G5 F5
Gun: russian gun "37mm PTP obr. 30" in G5 facing G4-H4
ask push Gun to G4
expect cost 4
expect drm 7
expect need 5
expect odds 5/18
expect clause C10.3
expect clause C10.23
ask push Gun to F5
expect drm 0    # 2 MF, and -2 for the road
ask move Gun to H5, I6, J6
expect legal no
ask move Gun to G6
expect legal no

case "who can push what"
Big: russian gun 122 in C5
Heavy: german gun "leFH 18" in C7
Fixed: german gun "sFH 18" in C9
Gun: russian gun "37mm PTP obr. 30" in G5 facing G4-H4
Crew: russian crew 2-2-8 in G5 pinned
ask move Big to C4
expect needs C10.3
ask move Heavy to C6
expect legal no
expect clause C10.2
ask limber Fixed
expect legal no
expect clause C10.26
ask move Gun to G4
expect legal no
expect clause C10.111

case "a push that equals the M# stops, and one that fails earns Labor status"
attacker russian
phase movement
Gun: russian gun 76 in G5 facing G4-H4, manhandling 7, quick set up yes, emplaced
Crew: russian crew 2-2-8 in G5
Help: russian squad 4-4-7 in G5
Other: russian gun 76 in C5 facing C4-D4, manhandling 7, quick set up yes
Second: russian crew 2-2-8 in C5
# 2 MF, and -2 for the squad.
do move Gun, Help to G4, G3 rolling 3+4
expect success no
expect clause C11.3
ask unit Crew
expect location G4
expect markers has ti
do push Other to C4 rolling 3+3
expect success no
ask unit Second
expect location C5

case "limbering takes the place of fire"
attacker german
phase prep fire
Gun: german gun "leFH 18" in C5 facing C4-D4, limbered
Crew: german crew 2-2-8 in C5
Flak: german gun 88L in D5 facing D4-E5, limbered, limbered fire yes
Rigid: german gun "17cm K 18" in C4 facing C3-D3
Foe: russian squad 4-4-7 in C2
Behind: russian squad 4-4-7 in C9
ask fire Gun at Foe
expect legal no
expect clause C10.21
ask fire Flak at Foe
expect legal yes
expect clause C10.24
ask fire Rigid at Foe
expect drm 0
expect clause C10.25
ask fire Rigid at Behind
expect legal no
do unlimber Gun facing C6-D5
expect clause C10.22
ask fire Crew at Foe
expect legal no
