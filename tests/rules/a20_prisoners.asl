# Capture in Close Combat, prisoners and Guards: A20.

case "A20.22: the example"
A: german squad 8-3-8 in G7
B: russian squad 4-2-6 in G7 with lmg
C: russian squad 4-2-6 in G7
D: russian squad 4-4-7 in G7
do cc A at B, C, D capture rolling 2+1
expect ratio 1-2
expect clause A20.22
expect clause A19.35
expect clause A20.24
ask unit C
expect state prisoner
ask unit D
expect state good order
expect figures 2-3-7
ask cc A at D
expect ratio 2-1
expect clause A20.52
ask cc B at A
expect legal no
expect clause A20.55

case "A20.221: a side that is wiped out has captured nobody"
attacker german
phase close combat
A: german squad 4-6-7 in G7
Foe: russian squad 4-2-6 in G7
do cc A at Foe capture rolling 2+3
ask unit Foe
expect state prisoner
do cc Foe at A rolling 2+2
expect ratio 1-1
expect clause A20.221
ask unit Foe
expect state good order

case "A20.2, A25.63: who cannot be captured, and who is easily"
A: british squad 4-5-7 in G7
Mad: italian squad 3-4-7 in G7, berserk
Foe: italian squad 3-4-6 in G7
Free: british squad 4-5-7 in G7, unarmed
ask cc A at Mad capture
expect legal no
expect clause A20.2
ask cc A at Foe capture
expect drm 0
expect clause A25.63
do cc Free at Foe rolling 2+1
expect ratio 1-4
expect clause A20.5
expect left out A20.551

case "A20.53: prisoners go with their Guard"
attacker german
phase movement
A: german half-squad 2-4-7 in G7
P: russian squad 4-4-7 in G7, guarded by A
Foe: russian squad 4-4-7 in G3
ask move P to G8
expect legal no
expect clause A20.53
do move A to G8
ask unit P
expect location G8
ask fire Foe at P
expect needs A20.54

case "A20.5: what a Guard cannot do, and prisoners who have none"
attacker german
phase movement
Cpl: german leader 7-0 in G7
P: russian squad 4-4-7 in G7, prisoner
Q: russian squad 4-4-7 in G7, prisoner
Loose: russian squad 4-4-7 in J7, prisoner
Bare: german squad 4-6-7 in C3, unarmed, moved
do next phase
expect left out A20.51
expect left out A20.552
expect left out A20.551
ask unit Loose
expect state good order

case "A20.55: escape and Massacre have no rule"
A: german squad 4-6-7 in G7, broken
P: russian squad 4-4-7 in G7, prisoner
B: russian squad 4-4-7 in J7
Q: german squad 4-6-7 in J7, prisoner
C: russian half-squad 2-3-7 in C3
R: german squad 4-6-7 in C3, prisoner
ask cc P at A
expect needs A20.55
expect needs A11.33
ask fire B at Q
expect needs A20.4
ask fire C at A
expect legal no
expect clause A20.52

case "A20.3: a unit that faces No Quarter does not surrender"
russian no quarter
Foe: russian squad 4-4-7 in G4
A: german squad 4-6-7 in G5, broken, dm
ask rout A
expect fate none
expect clause A20.3

case "A15.5, A20.3: a surrender by Heat of Battle is carried out, and can be refused at once"
A: italian squad 3-4-6 in G7
Foe: british squad 4-5-7 in G6
B: italian squad 3-4-6 in G5, broken, dm, disrupted
ask refuse A
expect legal no
do mc A rolling 2 then 7
expect clause A15.5
ask unit A
expect state prisoner
expect location G6
do refuse A
expect clause A20.3
ask unit A
expect state eliminated
ask rout B
expect fate none

case "A19.12: a Disrupted unit surrenders to one that advances in. Too late, that cannot be refused"
attacker german
phase advance
A: german squad 4-6-7 in G6
B: russian squad 4-2-6 in G7, broken, disrupted
do advance A to G7
expect clause A19.12
ask unit B
expect state prisoner
do next phase
ask refuse B
expect legal no

case "A20.5, A20.51: prisoners are transferred and abandoned"
A: german squad 4-6-7 in G7
Cpl: german leader 7-0 in G7
Lost: german squad 4-6-7 in G7, broken
P: russian squad 4-4-7 in G7, guarded by A
Q: russian squad 4-4-7 in G7, guarded by A
Lt: russian leader 8-1 in G7, guarded by A
ask transfer prisoners A to Cpl
expect legal no
expect clause A20.51
ask transfer prisoners A to Lost
expect legal no
ask kindle A
expect clause A20.52
do transfer prisoners A to Cpl with P
expect clause A20.5
ask abandon prisoners A with P
expect legal no
do abandon prisoners A
expect left out A20.4
ask cc Q at Lost
expect ratio 1-4
ask move Lt to G8
expect legal yes
ask cvp german game over
expect points 4
expect clause A20.1

case "A20.52, A20.53: prisoners rout with their Guard, and one that is outnumbered cannot Interdict"
woods G9
A: german squad 4-6-7 in G7, broken, dm
P: russian squad 4-4-7 in G7, prisoner
Foe: russian half-squad 2-3-7 in G5
Q: german squad 4-6-7 in G5, prisoner
do rout A to G8, G9
expect clause A20.53
ask unit P
expect location G9
