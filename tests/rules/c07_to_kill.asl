# The To Kill tables, and what comes of a hit. In `rolling 4+3` the coloured die is first.

case "C7.24: the first example, from the rear at 25 hexes"
Gun: german gun 50L in K2 facing K3-L2
Foe: russian tank mp 9 in K27 facing K28-L27, armor 11/8, size average
ask fire Gun at Foe
expect to_hit_number 5
expect hull_tk 4
expect clause C3.31
expect clause C3.7
expect clause C3.72
expect clause C3.9
expect clause C7.1
expect clause C7.11
expect clause C7.2
expect clause C7.21
expect clause C7.23
expect clause C7.24
expect clause C7.31
expect clause C7.35
expect clause D3.2

case "C7.32 to C7.341: each round has its table"
# APCR 14 + 1 - 6, HEAT 13 - 6, and HE 7 - 6 as in the C7.34 example
year 1943
Gun: russian gun 76L in K2 facing K3-L2, heat depletion 6
Foe: german tank mp 13 in K6 facing K5-L5, armor 6/3, size average
ask fire Gun at Foe using apcr
expect hull_tk 9
expect clause C7.32
ask fire Gun at Foe using heat
expect hull_tk 7
expect clause C7.33
expect clause C7.332
ask fire Gun at Foe using he
expect hull_tk 1
expect clause C7.34
expect clause C7.341
ask fire Gun at Foe using infantry target type
expect legal no

case "C7.32: the 40LL always fires APCR; C7.3: a Gun that is on no table"
Pak: german gun 40LL in K2 facing K3-L2
Odd: german gun 60L in J2 facing J3-K3
Foe: russian tank mp 13 in K4 facing K3-L3, armor 6/3, size average
ask fire Pak at Foe
expect hull_tk 10
ask fire Odd at Foe
expect needs C7.3

case "C7.311: against a truck only the calibre and the round count"
year 1943
Gun: german gun 75L in K2 facing K3-L2, heat depletion 6
Truck: russian truck mp 25 in K3 facing K4-L3, size average
ask fire Gun at Truck
expect hull_tk 9
expect clause C7.311
expect clause C3.71
ask fire Gun at Truck using apcr
expect hull_tk 9
expect clause C7.321
ask fire Gun at Truck using heat
expect hull_tk 11
expect clause C7.331
do fire Gun at Truck using he rolling 4+3 then 6+6
expect hull_tk 12
expect result dud
expect clause C7.342

case "C7.11: the open back of a Marder's superstructure counts as unarmored"
Gun: russian gun 45L in K2 facing K3-L2
Foe: german tank "Marder II" in K6 facing K7-L6
ask fire Gun at Foe
expect turret_tk 8

case "armor that is not stated"
Gun: russian gun 45L in K2 facing K3-L2
Foe: german tank mp 13 in K6 facing K7-L6
ask fire Gun at Foe
expect needs D1.6

case "D3.2: from within the hex, a coloured 2 strikes the rear, and a 5 the front"
# the rear: 10 + 1 + 1 - 3 = 9; the front: 10 + 1 - 8 = 3
Tank: russian tank mp 13 in K6 facing K5-L5, with gun 45L, ce, armor 3/3, size average, rof 2
Foe: german tank mp 13 in K6 facing K5-L5, armor 8/3, size average
do fire Tank at Foe rolling 5+1 then 3+4
expect result no effect
expect clause C7.7
do fire Tank at Foe rolling 2+1 then 3+4
expect result wreck
expect left out D5.6

case "D2.32: the 2.321 example's rear"
board 23
Car: german armored car mp 33 in BB3 bypassing BB3-CC4 at BB3-BB4-CC4, armor 3/1, size average
Gun: russian gun 45L in CC3 facing BB3-CC4
ask fire Gun at Car
expect facing rear
expect clause D2.32

case "C3.8: the first To Kill DR places the second hit, and the firer takes the better"
# hull 9 - 8, turret 9 - 3; 4+5 fails and is a turret hit, where 6 is the number
Gun: german gun 37L in K2 facing K3-L2
Foe: russian tank mp 12 in K6 facing K5-L5, armor 8/3, size average, turret armor 3/3, ce
do fire Gun at Foe rolling 3+3 then 4+5 then 3+3
expect result shock
expect clause C3.8
expect clause C7.4
expect clause C7.41
expect clause C7.42
ask unit Foe
expect markers has shocked
ask move Foe to K5
expect legal no

case "C7.343: HE that fails by one immobilizes; C3.31: the squad beside the tank is not touched"
Gun: german gun 105 in K2 facing K3-L2
Foe: russian tank mp 14 in K6 facing K5-L5, armor 4/3, size average
A: russian squad 4-4-7 in K6
do fire Gun at Foe using he rolling 4+3 then 3+4 then 2+3
expect result immobilization
expect clause C7.343
expect clause C7.5
ask unit A
expect state good order

case "C7.41: a crew that passes its Task Check is not Shocked"
Gun: german gun 75L in K2 facing K3-L2
Foe: russian tank mp 16 in K6 facing K5-L5, armor 11/6, size average
do fire Gun at Foe rolling 4+3 then 3+4 then 4+4
expect result possible shock
ask unit Foe
expect markers lacks shocked

case "C7.42: Shock, then an Unconfirmed Kill, then a wreck"
attacker german
phase rally
Foe: russian tank mp 16 in K6 facing K5-L5, armor 11/6, size average, shocked
Old: russian tank mp 16 in K8 facing K7-L7, armor 11/6, size average, uk, cs 6
Fit: russian tank mp 16 in K10 facing K9-L9, armor 11/6, size average, uk
do next phase rolling dr 3 then dr 4 then dr 3
ask unit Foe
expect markers has unconfirmed kill
ask unit Old
expect state eliminated
ask unit Fit
expect markers lacks shocked, unconfirmed kill

case "C7.42: the roll by itself"
Foe: russian tank mp 16 in K6 facing K5-L5, shocked
ask recuperate Foe
expect odds 1/3
do recuperate Foe rolling dr 2
expect success yes

case "D5.7: a red number burns on 5 against 9"
Gun: russian gun 85L in K2 facing K3-L2
Foe: german tank mp 13 in K6 facing K5-L5, armor 8/3, size average, red cs yes, cs 5
do fire Gun at Foe rolling 4+3 then 2+3
expect result burning wreck
expect clause C7.6
expect clause D5.7

case "D5.6: the crew gets out on its number, but a Shocked one adds 1"
Gun: russian gun 85L in K2 facing K3-L2
Foe: german tank mp 13 in K6 facing K5-L5, armor 8/3, size average, cs 5
Dazed: german tank mp 13 in L5 facing K5-L4, armor 8/3, size average, cs 5, shocked
Other: russian gun 85L in L2 facing K3-L3
do fire Other at Dazed rolling 4+3 then 2+3 then 2+3
expect clause D5.6
do fire Gun at Foe rolling 4+3 then 2+3 then 2+3
ask unit Foe_crew
expect figures 1-2-7
ask fire Gun at Foe_crew
expect legal yes

case "C5.71: Deliberate Immobilization"
# +5, so 5 or less on the hull: 1+1, 2+1, 3+1, 2+2, 4+1 and 3+2
Gun: german gun 37L in K2 facing K3-L2
Near: russian tank mp 9 in K6 facing K5-L5, armor 11/8, size average
Thick: russian tank mp 9 in L5 facing K5-L4, armor 18/11, size average
Far: russian tank mp 9 in M8 facing M7-L7, armor 11/8, size average
ask fire Gun at Thick to immobilize
expect legal no
expect clause C5.71
ask fire Gun at Far to immobilize
expect legal no
do fire Gun at Near to immobilize rolling 2+2 then 2+3
expect odds 1/6
expect result immobilization
expect clause C5.72

case "C3.71: by the publisher's Q&A a Critical Hit ignores the floors overhead"
# doubled, 12 FP; the building's +2 is reversed, so 6 - 2 = 4 is a 3MC, where 6 - 1 would be a 2MC
wooden building K8 levels 1
M: german mortar 50 in K2
A: russian squad 4-4-7 in K8
do fire M at A rolling 1+1 then 2+4
expect result 3MC

case "C3.73: a Critical Hit does no more to a roadblock"
road K5 K6
roadblock K5-K6
Gun: german gun 105 in K2 facing K3-L2
ask fire Gun at roadblock K5-K6
expect clause C3.73

case "C8.3, C8.12: rounds that the date rules out"
year 1941
Gun: german gun 75L in K2 facing K3-L2
Foe: russian tank mp 9 in K6 facing K5-L5, armor 11/8, size average
ask fire Gun at Foe using apcr
expect legal no
expect clause C8.12
ask fire Gun at Foe using heat
expect legal no
expect clause C8.3

case "C7.344, C7.346: flame and charges"
stone building K5 levels 1
A: german squad 8-3-8 in K5 level 1 with flamethrower, dc
Foe: russian tank mp 9 in K6 facing K5-L5, armor 11/8, size average
ask fire A at Foe using flamethrower
expect hull_tk 8
expect clause C7.344
ask throw dc A at Foe
expect drm 2    # +2 Thrown, +1 front, -1 from above
expect clause C7.346
expect clause C7.22

case "C3.74: a Critical Hit that is aimed at one squad is an ordinary hit on the other"
# 75mm: 24 FP on 7 is a 3MC, and 12 FP a 1MC
Gun: german gun 75 in K2 facing K3-L2
A: russian squad 4-4-7 in K5
B: russian squad 4-4-7 in K5
do fire Gun at A rolling 1+1 then 3+4 then 2+2 then 3+3
expect result 3MC
expect clause C3.74

case "C3.75: Harassing Fire's Critical Hit doubles the full FP"
german ffe 100 in H5, mission harassing
A: russian squad 4-4-7 in H7
do resolve ffe rolling 1+1
expect clause C3.75
ask unit A
expect state eliminated

case "C3.76: WP from a battery"
german ffe 100 in H5, mission wp
A: russian squad 4-4-7 in H5
do resolve ffe
expect left out C3.76

case "C7.345: a mortar has no To Kill number"
M: german mortar 81 in K2
Foe: russian tank mp 9 in K8 facing K7-L7, armor 3/3, size average
ask fire M at Foe using vehicle target type
expect legal no
expect clause C7.345

case "with no phase, a line may stop at the To Hit DR"
Gun: german gun 75L in K2 facing K3-L2
Truck: british truck mp 16 in K6 facing K5-L5, size average
do fire Gun at Truck rolling 4+3
expect result hit
expect left out C7.1

case "C7.31: a Lend-Lease 76L is not the Russian one, and each has a note in Chapter H"
year 1945
Sherman: russian M4/76(a) in K2 facing K3-L2
Foe: german tank mp 13 in K6 facing K5-L5, armor 6/3, size average
Tiger: german PzKpfw VIE in C2 facing C3-D2
Seized: german tank mp 16 in F2 facing F3-G3, with gun 76L, maker russian
T34: russian T-34 M41 in F6 facing F5-G6
ask fire Sherman at Foe
expect hull_tk 11
expect left out H
ask fire Seized at T34
expect needs C7.31
ask fire oba 100 at Tiger
expect left out H

case "C3.8: by the publisher's Q&A a 37L's HEAT scores no Multiple Hits"
year 1943
Gun: german gun 37L in K2 facing K3-L2, heat depletion 6
Foe: russian tank mp 13 in K4 facing K3-L3, armor 18/8, size average
do fire Gun at Foe using heat rolling 2+2 then 5+6
expect result no effect
expect clause C3.8

case "D5.311: from above, an open top is unarmored"
year 1944
stone building K3 levels 2
A: russian squad 4-4-7 in K3 level 2 with atr
Foe: german halftrack mp 16 in K4 facing K3-L3, armor 1/1, size average
ask fire A at Foe using atr
expect hull_tk 7
expect clause D5.311

case "D5.7: flame burns on the number if the Crew Survival number is red"
Tank: russian tank mp 16 in G7 facing G8-H7, armor 11/6, red crew survival yes
A: german squad 8-3-8 in G8 with flamethrower
do fire A at Tank using flamethrower rolling 4+4
expect result burning wreck
expect clause D5.7
