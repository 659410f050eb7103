# What `do` leaves behind.
A: german squad 4-6-7 in Q2
Foe: russian squad 4-4-7 in Q5

case "a failed Morale Check breaks"
do fire A at Foe rolling 5 then 7
expect result 1MC
ask fire Foe at A
expect clause A10.4

case "one that only just passes pins (A7.8)"
do fire A at Foe rolling 5 then 6
ask fire Foe at A
expect column 2

case "so does a failed PTC"
do fire A at Foe rolling 7 then 8
ask fire Foe at A
expect column 2

case "but not one that only just passes"
do fire A at Foe rolling 7 then 7
ask fire Foe at A
expect column 4

case "an illegal action changes nothing"
Far: german squad 8-3-8 in Q9 with dc
do place dc Far at Foe rolling 2
expect legal no
expect success no
ask fire Foe at A
expect column 4
ask place dc Far at Q8
expect legal yes

case "a DC is used up, and a Thrown one attacks its thrower with a DR of its own"
Near: german squad 8-3-8 in Q4 with dc
do throw dc Near at Foe rolling 3 then 5 then 9
expect result 1KIA
ask fire Near at Q6
expect clause A10.4

case "a dud needs no second DR"
Near: german squad 8-3-8 in Q4 with dc
do throw dc Near at Foe rolling 12
ask throw dc Near at Foe
expect legal no
expect clause A7.35

case "a flamethrower runs out on a 10"
Near: german squad 8-3-8 in Q4 with flamethrower
do fire Near at Foe using flamethrower rolling 9
do fire Near at Foe using flamethrower rolling 6+4
expect legal yes
ask fire Near at Foe using flamethrower
expect legal no

case "an Improbable Hit: a 2, a dr, and the effect DR"
stone building A40
Gun: german gun 75L in A3
Far: russian squad 4-4-7 in A40
do fire Gun at Far rolling 2 then dr 4
expect result missed
do fire Gun at Far rolling 2 then dr 3 then 5
expect result 2MC
do fire Gun at Far rolling 2 then dr 1 then 5
expect result 3KIA    # 24 FP, at -3

case "a Gun malfunctions on a 12"
Gun: german gun 75 in Q1
do fire Gun at Foe rolling 12
ask fire Gun at Foe
expect legal no

case "after an action with no sure result, that hex is not ruled on"
Gun: german gun 75 in K2
Tank: russian tank mp 16 in K6 facing K5-L5
do fire Gun at Tank rolling 5 then 5
expect status not covered
ask moves Tank
expect status not covered
ask fire A at Foe
expect status ruled
