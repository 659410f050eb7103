# C10.1, C10.4 and C10.5: towing.

case "where a Gun or a trailer can be towed"
hedge G5-H4
Truck: german halftrack mp 16 in G5 facing G4-H4
Gun: german gun "PaK 38" in G5, towed by Truck
Carrier: german halftrack mp 16 in K5 facing K4-L4, towing Mortar
Mortar: german mortar "8cm GrW 34" in K5
Croc: british tank mp 9 in C5 facing C4-D4, trailer
Foe: russian gun 45L in G9 facing G8-H8
Pak: german gun 50L in C2 facing C3-D2
ask move Truck to G4, G3
expect cost 5    # 1 to start, and 2 a hex
expect clause C10.1
ask move Truck to H4
expect legal no
ask move Truck to G6 in reverse
expect legal no
ask move Carrier to K4
expect cost 2
ask move Croc to C6 in reverse
expect legal no
expect clause C10.4
ask fire Pak at Croc
expect needs C10.41
ask fire Foe at Gun
expect legal no
do move Truck to G4
ask unit Gun
expect location G4

case "the C10.13 example, and the C10.23 example of hooking up"
attacker german
phase movement
Spw: german halftrack mp 15 in G5 facing G4-H4, towing number 9, passenger capacity 9
Light: german gun "LG 40" in G5, spent 2 mf
Crew: german crew 2-2-8 in G5, spent 2 mf
Heavy: german gun "LG 42" in G5
Other: german crew 2-2-8 in G5
Pak: german gun "PaK 40" in G5
ask hook up Heavy to Spw with Other
expect legal no
expect clause C10.13
ask hook up Heavy to Spw
expect legal yes
ask hook up Pak to Spw
expect legal no
do hook up Light to Spw with Crew
expect cost 8
expect clause C10.11
expect clause C10.31
ask move Spw to G4
expect legal no

case "the C10.23 example of unhooking"
attacker german
phase movement
road G5 G4
Truck: german truck mp 20 in G5 facing G4-H4, spent 4 mp, towing Gun
Gun: german gun "leFH 18" in G5
Crew: german crew 2-2-8 in G5, aboard Truck
do unhook Gun facing G6-H5
expect cost 14    # a circled M#
expect clause C10.12
ask unit Gun
expect markers has limbered
expect markers has ti
ask move Truck to G4
expect cost 1.5

case "en portee"
Truck: british truck mp 20 in G5 facing G4-H4
Gun: british gun 40L in G5, en portee Truck
Crew: british crew 2-2-8 in G5, aboard Truck
Foe: german squad 4-6-7 in G2
ask move Truck to G4
expect needs C10.5
ask unload Gun
expect needs C10.51
ask fire Foe at Truck
expect needs C10.52
ask fire Foe at Crew
expect needs C10.53
ask fire Gun at Foe
expect needs C10.54
