# Ordnance and OBA (C1 to C13).

case "C3.32 example: a 57LL at six hexes hits on an 8, and uses the 6 column"
Gun: russian gun 57LL in Q2
Foe: german squad 4-6-7 in Q8
ask fire Gun at Foe
expect hit 8
expect column 6

case "C3.6 example: TH# 3 at 37 hexes, with +2, takes an Improbable Hit: 1/36 * 1/2"
wooden building A40
Gun: german gun 75L in A3
Foe: russian squad 4-4-7 in A40
ask fire Gun at Foe
expect to_hit_number 3
expect hit none
expect hit_odds 1/72
expect clause C3.6

case "C3.7 example: at +1 only a 2 is critical, and at 0 a 3 is too"
wooden building Q5
Tank: german tank mp 14 in Q3 facing Q4-R3 with gun 75, ce
Again: german gun 75 in Q7 acquired once
Foe: russian squad 4-4-7 in Q5
do fire Tank at Foe rolling 3 then 9
expect drm 1
expect result NMC
do fire Tank at Foe rolling 2 then 9
expect result 3MC    # 24 FP, at -2
do fire Again at Foe rolling 3 then 9
expect drm 0
expect result 3MC

case "C3.71 example: a 50mm mortar's Critical Hit in woods is 12 FP at -2"
woods Q8
Mtr: german mortar 50 in Q2 facing Q1-R1
Foe: russian squad 4-4-7 in Q8 moving
do fire Mtr at Foe rolling 2 then 9
expect drm -1    # FFNAM; a light mortar has no arc (C9.2)
expect column 2
expect result 1MC

case "C.7 example: a 150mm OBA Critical Hit is the 36 column at -3"
Foe: russian squad 4-4-7 in Q8
do fire oba 150 at Foe rolling 2
expect result 7KIA
expect clause C.7

case "only OBA has a heavy payload (C.7)"
Gun: german gun 380 in Q2
ask fire oba 300 at Q8
expect drm -2
ask fire Gun at Q8
expect kill 6

case "C4.5 example, with HE: a 40LL at 25 hexes is +2, -2, -1 and by C4.3 -2, on a Basic TH# of 4"
Gun: german gun 40LL in A1
ask fire Gun at A26
expect to_hit_number 1
expect clause C4.3

case "red numbers, and a nation whose colour is not known"
Red: russian gun 76 in Q1
Other: greek gun 75 in P1
Foe: german squad 4-6-7 in Q9
ask fire Red at Foe
expect hit 6
ask fire Other at Foe
expect status depends

case "turning costs +3 and then +1, and a pinned Gun cannot turn"
Gun: german gun 75 in Q5 facing Q4-R4
Down: german gun 75 in P5 facing P4-Q5 pinned
Foe: russian squad 4-4-7 in Q10
ask fire Gun at Foe
expect drm 4
expect clause C5.1
ask fire Down at Foe
expect legal no
expect clause A7.81

case "in its own hex a Gun has neither FFMO, FFNAM nor Bore Sighting (C5.5)"
Gun: german gun 75 in Q5 bore sighted
Foe: russian squad 4-4-7 in Q5 moving
ask fire Gun at Foe
expect drm 2

case "a runway's TEM goes on the To Hit DR"
runway Q7 Q8 Q9
Gun: german gun 75 in Q2
ask fire Gun at Q8
expect drm -1
expect interpretation runway-on-the-to-hit-dr

case "C13.33 example: a Panzerfaust at two hexes has a TH# of 6"
year 1945
wooden building Q5
A: german squad 4-6-7 in Q3 with panzerfaust
Foe: russian squad 4-4-7 in Q5
ask fire A at Foe using panzerfaust
expect to_hit_number 6
expect clause C13.33
do fire A at Foe using panzerfaust rolling 4 then 12
expect result dud
do fire A at Foe using panzerfaust rolling 12
expect result missed
expect clause C13.36

case "who can fire a bazooka, and at what"
wooden building Q5
Lt: american leader 9-1 in Q4 with bazooka 44
Sgt: american leader 8-1 in Q4
A: american squad 6-6-6 in Q6 with bazooka 44
Foe: german squad 4-6-7 in Q5
Bare: german squad 4-6-7 in Q8
ask fire Lt at Foe using bazooka
expect legal no
expect clause C13.45
ask fire Lt, Sgt at Foe using bazooka
expect drm 2
ask fire A at Bare using bazooka
expect legal no
expect clause C8.31
