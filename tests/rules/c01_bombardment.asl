# Bombardment (C1.8).

case "the C1.81 example"
A: russian squad 4-4-7 in G8
do bombardment rolling dr 3 then dr 1 then dr 3 then dr 4 then dr 5 then dr 2
expect spared 0, 1, 3, 8, 10
expect clause C1.8
expect clause C1.81
ask bombardment in G8
expect legal no

case "the figures of C1.82 and C1.821"
woods C3 C5
stone building E3 levels 2
foxhole C5
A: russian squad 4-4-7 in C3
B: russian squad 4-4-7 in C5 entrenched
C: russian squad 4-4-7 in E3
Tank: russian tank mp 14 in G3 armor 4/3
ask bombardment at A
expect drm 3
expect clause C1.82
ask bombardment at B
expect drm -1
ask bombardment at C
expect drm -1
ask bombardment at Tank
expect morale 8
expect clause C1.821
# The building fails by two, so only its ground level stands. Doubles then fail the squad's check.
do bombardment german in E3 rolling 11 then 5+5
expect clause C1.822
ask unit C
expect kind half squad
expect state broken

case "a 12 removes wire, and leaves shellholes"
wire G5
do bombardment in G5 rolling 12
expect clause C1.823
ask terrain G5
expect terrain shellholes

case "in brush, a dr decides between shellholes and a Flame"
ec moderate
brush G5
wire G5
do bombardment in G5 rolling 12 then dr 4
expect clause C1.823

case "a motorcycle takes no NMC"
Cycle: german motorcycle in G5
ask bombardment at Cycle
expect needs C1.82
