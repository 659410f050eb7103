# B28: mine attacks that are rolled.

case "no TEM applies, and a unit that breaks goes no further"
# 6 on the 6 column is a 1MC
woods D5
mines 6 in D5
A: german squad 4-6-7 in D4
ask los D2 to D5
expect los clear
do move A to D5, D6 rolling 6 then 8
expect success no
expect clause B28.3
expect clause B28.4
ask unit A
expect state broken
expect location D5

case "they do not hinder"
mines 6 in D5
ask los D3 to D7
expect hindrance 0
expect clause B28.2

case "pinned on the way out, as in the B28.412 example"
# 8 on the 6 column is a PTC
mines 6 in D5
mines 6 in D6
A: german squad 4-6-7 in D5
do move A to D6 rolling 8 then 9
expect clause B28.412
ask unit A
expect location D5
expect markers has pinned

case "a KIA"
mines 12 in D5
A: german squad 4-6-7 in D4
do move A to D5, D6 rolling 1+1
expect success no
ask unit A
expect state eliminated

case "a concealed unit that passes its check stays so"
mines 6 in D5
A: german squad 4-6-7 in D4, concealed
do move A to D5 rolling 7 then 4
expect clause B28.411
ask unit A
expect markers has concealed

case "with no roll, the attack is left out"
mines 6 in D5
A: german squad 4-6-7 in D4
do advance A to D5
expect left out B28.41

case "A-P mines stop an AFV only on a KIA, and read the vehicle line against a truck"
mines 6 in D5
mines 6 in H5
mines 6 in L5
Tank: german tank mp 14 armor 8/3 in D6 facing D5-E6
Other: german tank mp 14 armor 8/3 in H6 facing H5-I6
Lorry: german truck mp 28 in L6 facing L5-M6
do move Tank to D5 rolling 3
expect success yes
expect clause B28.42
do move Other to H5, H4 rolling 2
expect success no
expect clause B28.43
ask unit Other
expect markers has immobilized
do move Lorry to L5 rolling 5
ask unit Lorry
expect state eliminated

case "A-T mines: an Armor Factor of 3 adds 2"
at mines 3 in D5
at mines 3 in H5
at mines 3 in L5
Tank: german tank mp 14 armor 8/3 in D6 facing D5-E6
Other: german tank mp 14 armor 8/3 in H6 facing H5-I6
Third: german tank mp 14 armor 8/3 in L6 facing L5-M6
do move Tank to D5 rolling dr 4
expect success yes
do move Other to H5 rolling dr 3 then 5
ask unit Other
expect markers has immobilized
do move Third to L5 rolling dr 1 then 4
ask unit Third
expect state eliminated

case "a trail break"
mines 6 in D5
trail break D5-D4 D5-D6
A: german squad 4-6-7 in D4
ask move A to D5
expect cost 2
expect clause B28.61

case "an FFE"
mines 6 in D5
do fire oba 100 at D5 rolling 1+2
expect clause B28.62

case "Booby Traps"
booby traps D5
A: german squad 4-6-7 in D5
do tc A rolling 12
expect left out B28.9

case "Deep Snow"
# 6 is halved to the 2 column, where 6 at +1 does nothing
deep snow
mines 6 in D5
A: german squad 4-6-7 in D4
do move A to D5 rolling 6
ask unit A
expect markers none
expect state good order

case "Known and Dummy minefields, and a rout"
dummy mines D5
mines 6 in H5
A: german squad 4-6-7 in D4
B: german squad 4-6-7 in H4, broken
ask setup mines 6 in K5
expect clause B28.45
ask move A to D5
expect clause B28.47
ask rout B to H5
expect needs B28.413

case "B23.71, B37.61: mines outside a rowhouse, and in debris on a paved road"
stone building C4 C5 levels 1
rowhouse wall C4-C5
mines 6 in C5
road G4 G5 G6
debris G5
A: german squad 4-6-7 in C4
ask move A to C5
expect clause B28.41
expect no clause B28.44
ask set up russian mines 6 in G5 hidden
expect legal yes

case "B28.61: First Fire at a squad on a trail break"
attacker russian
phase movement
mines 6 in C5
trail break C5-C4
A: russian squad 4-4-7 in C4
Foe: german squad 4-6-7 in C8
do move A to C5
# FFNAM, FFMO and the trail break
ask fire Foe at A
expect drm -3
expect clause B28.61
