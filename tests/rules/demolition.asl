# Demolition Charges (A23).

case "A23.3 example: 30 FP at +3 in a stone building, and +1 more if CX"
stone building Q5
A: german squad 8-3-8 in Q4 with dc
Tired: german squad 8-3-8 in Q6 with dc, cx
Foe: russian squad 5-2-7 in Q5
ask place dc A at Foe
expect column 30
expect drm 3
expect odds 1/36
ask place dc Tired at Foe
expect drm 4

case "A23.3 example: concealment halves it to the 12 column, and it cannot go upstairs from outside"
stone building Q5 levels 1
A: german squad 8-3-8 in Q4 with dc
Foe: russian squad 5-2-7 in Q5 concealed
Up: russian squad 5-2-7 in Q5 level 1
ask place dc A at Foe
expect column 12
ask place dc A at Up
expect legal no
expect clause A23.3

case "a wall counts against a Thrown DC, and not a Placed one"
wall Q4-Q5
A: german squad 8-3-8 in Q4 with dc, without wall advantage
Foe: russian squad 4-4-7 in Q5 with wall advantage
ask place dc A at Foe
expect drm 0
expect odds 5/18
ask throw dc A at Foe
expect drm 4

case "the dud number is 12, 10 if not elite, and 9 if Inexperienced"
A: german squad 4-6-7 in Q4 with dc
Raw: german squad 4-3-6 in Q6 with dc, conscript
Elite: german squad 8-3-8 in R4 with dc
Foe: russian squad 4-4-7 in Q5
do place dc A at Foe rolling 10
expect result dud
do place dc Raw at Foe rolling 9
expect result dud
expect clause A19.32
do place dc Elite at Foe rolling 11
expect result 1MC

case "Set: the 36 column at -3, in the unit's own Location"
A: german squad 8-3-8 in Q4 with dc
ask set dc A at Q4
expect column 36
expect kill 9
ask set dc A at Q5
expect legal no
expect clause A23.7

case "never Thrown up a level, or by a pinned unit"
hill 1 Q5
A: german squad 8-3-8 in Q4 with dc
Down: german squad 8-3-8 in R5 with dc, pinned
ask throw dc A at Q5
expect legal no
expect clause A23.6
ask throw dc Down at R6
expect clause A7.81
