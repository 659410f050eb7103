# What is open to a unit, and what is still due.
attacker german

case "an Observer is offered each step of OBA in its turn"
phase prep fire
ar points north
Obs: german leader 8-0 in C5 with radio battery 100
A: german squad 4-6-7 in C4
# C1.2: Contact comes first, and needs a radio.
ask options A
expect actions lacks radio contact
ask options Obs
expect actions has radio contact
expect actions lacks battery access, artillery request
do radio contact Obs rolling 7
# C1.21: then Access. C1.3: then the request.
ask options Obs
expect actions has battery access
expect actions lacks radio contact, artillery request
do battery access Obs drawing black
ask options Obs
expect actions has artillery request
expect actions lacks battery access, correct

case "Double Time and Assault Movement are offered with a move"
phase movement
A: german squad 4-6-7 in C4
ask options A
expect actions has double time, assault move
do move A to C5
# A4.61: only before it moves. A4.5: Double Time can come later.
ask options A
expect actions has double time
expect actions lacks assault move

case "who may rally"
phase rally
A: russian squad 4-4-7 in C4, broken
Lt: russian leader 8-0 in C4
B: russian squad 4-4-7 in G4, broken
# A10.63: B has no leader, and it is not its own Rally Phase.
ask due
expect may_rally A

case "who must rout"
phase rout
woods G8 K4
Foe: german squad 4-6-7 in G4
A: russian squad 4-4-7 in G5, broken, dm
B: russian squad 4-4-7 in K4, broken, dm
C: russian squad 4-4-7 in G8, broken
# A10.5: A is ADJACENT to an enemy. B is in woods, but under DM.
ask due
expect must_rout A
expect may_rout B

case "a vehicle that is under way is offered its stop"
phase movement
Tank: german tank mp 14 in C4 facing C5-D4
ask options Tank
expect actions has pivot
expect actions lacks stop, double time
do move Tank to C5
ask options Tank
expect actions has stop

case "an FFE is due in its own side's fire phase"
phase prep fire
german ffe 100 in H5, stage one
# C1.5
ask due
expect must_do resolve ffe
do next phase
ask due
expect must_do none
