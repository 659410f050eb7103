# Climbing a cliff.

case "B11.434: the printed example, on a cliff of two levels"
hill 2 S5
cliff S5-T5
A: german squad 4-6-7 in T5
ask climb A to S5
expect need 9
expect odds 5/6
expect clause B11.41
expect clause B11.43
do climb A to S5 rolling 10
expect success no
ask move A to T6
expect legal no
expect clause B11.4
ask advance A to T5
expect legal yes
do climb A to S5 rolling 9
ask advance A to S5
expect legal no
ask los T8 to A
expect needs B11.42
do climb A to S5 rolling 4
do advance A to S5
expect clause B11.432
expect clause B11.434
ask unit A
expect location S5
expect markers has cx

case "B11.41: weather, loads and a fall"
rain
hill 1 S5
cliff S5-T5
A: german squad 4-6-7 in S5
Raider: british squad 6-4-8 in T5 commando
Laden: british squad 4-5-7 in T5 carrying 3 pp
ask climb Raider to S5
expect need 10
expect clause B11.433
ask climb Laden to S5
expect legal no
do climb Raider to S5 rolling 12
ask unit Raider
expect state eliminated

case "B11.431 and B11.42: on the cliff"
attacker german
phase prep fire
hill 2 S5
cliff S5-T5
A: german squad 4-6-7 in T5 climbing S5-T5, climb height 1
Foe: russian squad 4-4-7 in T7
ask fire A at Foe
expect legal no
expect clause B11.431
do mc A rolling 10
expect clause B11.42
ask unit A
expect state eliminated

case "B11.2 and B11.3: a cliff is no obstacle along its edge, and no cover"
hill 1 D4
cliff D4-D5
A: german squad 4-6-7 in D4
ask los C5 to E5
expect los clear
expect clause B11.2
# Height Advantage alone
ask tem A from D7
expect tem 1
expect clause B11.3

case "B11.43: each level of the cliff has its own stacking limit"
hill 2 S5
cliff S5-T5
A: german squad 4-6-7 in T5 climbing S5-T5, climb height 1
B: german squad 4-6-7 in T5 climbing S5-T5, climb height 1
C: german squad 4-6-7 in T5 climbing S5-T5, climb height 1
Below: german squad 4-6-7 in T5
Next: german squad 4-6-7 in T6
Foe: russian squad 4-4-7 in T8
ask move Next to T5
expect cost 1
ask fire Below at Foe
expect drm 0
ask climb Below to S5
expect needs B11.43
ask climb A to S5
expect need 9
