# B29.5: removing a roadblock. The counter is in Q8.
road Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9 Q10
roadblock Q8-Q7

case "a 105 hits on a 6 and kills on a 3: 15/36 * 3/36"
Gun: german gun 105 in Q2
ask fire Gun at roadblock Q8-Q7
expect odds 5/144
expect interpretation roadblock-is-terrain
ask fire Gun at roadblock Q8-Q7 using heat
expect legal no
ask tem roadblock Q8-Q7 from Gun
expect tem 2

case "a 120mm mortar, at half FP and +2, can never get a KIA"
Mtr: german mortar 120 in L5
ask fire Mtr at roadblock Q8-Q7
expect legal yes
expect drm 0
expect kill none
expect interpretation mortar-is-indirect

case "120mm OBA needs a 2"
ask fire oba 120 at roadblock Q8-Q7
expect odds 1/36
expect interpretation final-kia

case "a PSK next to it hits on a 7 and kills on a 2: 21/36 * 1/36"
A: german squad 4-6-7 in Q7 with psk
ask fire A at roadblock Q8-Q7 using psk
expect odds 7/432
expect interpretation scw-at-a-roadblock

case "B29.5 example: a 7 hits the squad and misses the roadblock"
Gun: german gun 150 in Q2
A: british squad 4-5-7 in Q8 moving
do fire Gun at A rolling 7 then 2
expect success yes
ask los Q6 to Q9
expect los blocked

case "B29.5 example: a 6 hits both, with one effect DR"
Gun: german gun 150 in Q2
A: british squad 4-5-7 in Q8 moving
do fire Gun at A rolling 6 then 2
ask los Q6 to Q9
expect los clear

case "Direct Fire at the hex without the counter leaves it alone"
Gun: german gun 150 in Q2
A: british squad 4-5-7 in Q7
do fire Gun at A rolling 5 then 2
ask los Q6 to Q9
expect los blocked

case "OBA on that hex does not: a 4 kills the squad at +1, and only a 3 the roadblock at +2"
A: british squad 4-5-7 in Q7
do fire oba 150 at A rolling 4
expect success yes
ask los Q6 to Q9
expect los blocked
do fire oba 150 at Q7 rolling 3
ask los Q6 to Q9
expect los clear

case "each stack that clears it has a DR of its own"
A: german squad 4-6-7 in Q7
B: german squad 4-6-7 in Q8
# Each needs a 3: 1 - (33/36)^2.
ask clear roadblock Q8-Q7 by A, B
expect odds 23/144
expect clause B29.5

case "a Gun's LOS must cross its hexside, before or after the centre dot"
Behind: german gun 105 in Q10
Beside: german gun 105 in U6
ask fire Behind at roadblock Q8-Q7
expect legal yes
ask fire Beside at roadblock Q8-Q7
expect legal no
expect clause B29.5

case "a DC must go through its hexside, or be Set with the counter"
Near: german squad 8-3-8 in Q7 with dc
Behind: german squad 8-3-8 in Q9 with dc
Holder: german squad 8-3-8 in Q8 with dc
ask place dc Near at roadblock Q8-Q7
expect legal yes
ask place dc Behind at roadblock Q8-Q7
expect legal no
expect clause B29.5
ask set dc Near at roadblock Q8-Q7
expect legal no
ask set dc Holder at roadblock Q8-Q7
expect legal yes
