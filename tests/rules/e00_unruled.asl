# The parts of Chapter E that have no rules here are refused, each with its clause.
A: german squad 4-6-7 in C3
Foe: russian squad 4-4-7 in C7

case "verbs"
ask random location
expect needs E.3
ask majority squad type A
expect needs E.4
ask aerial range A to Foe
expect needs E.5
ask aerial los A to Foe
expect needs E.6
ask interrogate Foe
expect needs E2
ask paddle A to C4
expect needs E5
ask swim A to C4
expect needs E6
ask strafe Foe
expect needs E7
ask sighting tc at Foe
expect needs E7.3
ask dogfight
expect needs E7.22
ask light aa A at the plane
expect needs E7.5
ask land glider in C5
expect needs E8
ask paradrop in C5
expect needs E9
ask replenish A
expect needs E10
ask form convoy
expect needs E11
ask form column A
expect needs E11.5
ask barrage in C7
expect needs E12.1
ask creeping barrage in C7
expect needs E12.7

case "units"
Raft: german large raft in E3
Stuka: russian dive bomber in C4
Horsa: british glider in E5
Stick: american parachute in G5
Ammo: german ammo truck in G3
Para: german paratrooper squad 5-4-8 in I3
File: german squad 4-6-7 in I5 in column
Lorry: german truck mp 28 in I7 in convoy
ask move Raft to E4
expect needs E5
ask fire A at Stuka
expect needs E7
ask move A to C4
expect needs E7
ask los E4 to E7
expect needs E8
ask mc Stick
expect needs E9
ask move Ammo to G4
expect needs E10
ask fire Para at Foe
expect needs E9
ask move File to I4
expect needs E11.5
ask move Lorry to I6
expect needs E11

case "counters"
convoy counter C3
creeping barrage M5
ask move A to C4
expect needs E11
ask los K1 to K9
expect needs E12.7

case "what is in force changes only what follows"
interrogation
air support
attacker german
phase rally
do next phase
expect left out E2
expect left out E7
