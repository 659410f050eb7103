# Clearance (B24.7, B24.76 and B24.8).
road Q6 Q7 Q8 Q9
roadblock Q8-Q7

case "B24.71 example: a squad, a bulldozer and a 9-1 are -7, and need a 9"
A: british squad 4-5-7 in Q7
Dozer: british bulldozer mp 8 in Q7 facing Q8-R7
Lt: british leader 9-1 in Q7
ask clear roadblock Q8-Q7 by A, Dozer, Lt
expect drm -7
expect need 9
expect odds 5/6
expect interpretation first-mmc-beside-a-dozer

case "a half-squad needs a 2, and beside a squad adds -1"
Half: german half-squad 2-4-7 in Q7
A: german squad 4-6-7 in Q7
ask clear roadblock Q8-Q7 by Half
expect odds 1/36
ask clear roadblock Q8-Q7 by Half, A
expect drm -2

case "a Gun's crew can clear, and a tank cannot"
Gun: german gun 75 in Q7
Tank: german tank mp 14 in Q8 facing Q7-R7
ask clear roadblock Q8-Q7 by Gun
expect need 2
ask clear roadblock Q8-Q7 by Tank
expect legal no

case "CX, and a unit that has moved"
Half: german half-squad 2-4-7 in Q7 cx
A: german squad 4-6-7 in Q8 moving
ask clear roadblock Q8-Q7 by Half
expect need none
expect odds 0
ask clear roadblock Q8-Q7 by A
expect legal no
expect clause B24.76

case "Labor status grows to -2, and a newcomer shares it"
A: german squad 4-6-7 in Q7
B: german squad 4-6-7 in Q7
do clear roadblock Q8-Q7 by A rolling 12
do clear roadblock Q8-Q7 by A rolling 12
expect drm -2
do clear roadblock Q8-Q7 by A rolling 12
expect drm -3
ask clear roadblock Q8-Q7 by A, B
expect drm -5
expect clause B24.8

case "two stacks roll in turn"
A: german squad 4-6-7 in Q7
B: german squad 4-6-7 in Q8
do clear roadblock Q8-Q7 by A, B rolling 4 then 4
expect success no
ask clear roadblock Q8-Q7 by A, B
expect odds 11/36    # 1 - (5/6)^2
do clear roadblock Q8-Q7 by A, B rolling 5 then 4
expect success yes
