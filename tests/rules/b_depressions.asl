# Gullies, streams, fords, Crest status and bridges over them (B6, B19 to B21, B33).

case "B19.4: a gully's row of the Terrain Chart"
gully D4 D5 D6
woods D6
Horse: german cavalry in C5
Car: german armored car mp 30 in C5 facing D4-D5, moving
Carrier: german halftrack mp 16 in C7 facing C6-D6, moving
Lorry: german truck mp 28 in D4 facing D5-E5, moving
ask move Horse to D5
expect cost 2
ask move Car to D5
expect cost 7
expect clause B19.4
# all its MP for the woods, and 3 more
ask move Carrier to D6
expect clause D2.15
ask move Lorry to D5
expect cost 10
expect bog no
ask los C5 to D5
expect clause B19.2

case "B19.5: a gully that opens onto a road below its hill"
board 58
A: german squad 4-6-7 in X2
ask move A to Y2
expect cost 1

case "B19.5: a sketch does not show where a gully opens out"
hill 1 D4 D5
gully D4 D5
ask move D5 to D6
expect needs B19.5

case "B20.4: depths, and fords"
dry stream D2 D3
stream H2 H3
deep stream L2 L3
ford H3 L3
Tank: german tank mp 14 in H3 facing I3-I4, moving
A: german squad 4-6-7 in K2
ask move C2 to D2
expect cost 2
expect clause B20.41
ask move G2 to H2, I2
expect legal no
ask move H2 to I2
expect cost 2
expect clause B20.45
ask move G2 to H2
expect cost 3
expect clause B20.4
expect clause B20.42
ask move G4 to H3
expect cost 2
expect clause B20.81
ask move K4 to L3
expect cost 3
ask move Tank to I4
expect bog no
expect clause B20.82
ask setup Dug: german squad 4-6-7 in H2, entrenched
expect legal no
expect clause B20.5
ask tem H2 from G2
expect tem 0
expect clause B20.3
ask los G2 to H2
expect clause B20.2
do move A to L2
expect cost 4
expect clause B20.43
ask unit A
expect markers has cx

case "B20.44 and B20.7: a flooded stream, and a frigid river"
falling snow
flooded stream D4
fordable river H4
ask move D3 to D4
expect needs B20.44
ask move H3 to H4
expect needs B20.7

case "B20.6: fire from a stream"
stream D4 D5 D6
A: german squad 4-6-7 in D5 with lmg
B: russian squad 4-4-7 in C5
# 7 FP, doubled at point blank and halved
ask fire A at B
expect firepower 7
expect clause B20.6

case "B20.9: Crest status, as in the examples"
sunken road R3 S4 T3 U4 V4
A: german squad 4-6-7 in T3 crest facing T2 with mmg
Far: russian squad 5-4-8 in R3 crest facing R4
B: german squad 4-6-7 in T3
Front: russian squad 4-4-7 in T1
ask los A to Far
expect los clear
expect clause B20.91
ask los B to Far
expect los blocked
ask tem Far from S5
expect tem 2
expect clause B20.92
# an adjacent firer sees INTO the hex
ask tem A from T2
expect tem 0
ask fire A at Front
expect firepower 4
expect clause B20.95
ask fire A at T6
expect firepower 2
expect clause B20.94
ask move A to S4
expect cost 3
expect clause B20.93
ask advance A to T4
expect cx yes
ask advance A to U4
expect cx no
ask setup New: german squad 4-6-7 in T3 crest facing T2 with mmg
expect legal yes
expect clause B20.98

case "B20.91: taking Crest status, and leaving it"
gully D4 D5 D6
A: german squad 4-6-7 in C5
Horse: german cavalry in C5
ask move D4 to D5 crest
expect legal no
expect clause B20.9
ask move Horse to D5 crest
expect legal no
ask move A to D5 crest, C6
expect cost 3
do move A to D5 crest
ask tem A from A4
expect tem 2
do move A to C6
ask los A to G8
expect los clear

case "B20.96 and B20.97: a broken unit, and mines, at a Crest"
gully D4 D5 D6
mines 6 D6
A: german squad 4-6-7 in D4 crest facing C4, broken
ask tem A from A3
expect left out B20.96
ask move C6 to D6 crest
expect needs B20.97

case "B21.41: fording"
fordable river D3 D4 D5 D6 D7
A: german squad 4-6-7 in D5 with lmg
Broken: german squad 4-6-7 in D7, broken
B: russian squad 4-4-7 in E5
Tank: german tank mp 14 in C4 facing D3-D4, moving
ask move A to C5
expect cost 2
ask move Tank to D4
expect legal no
expect clause B21.41
ask fire B at A
expect drm -2
# 4 FP, doubled at point blank and halved
ask fire A at B
expect firepower 4
expect clause B21.42
ask los C7 to Broken
expect clause B21.2
expect left out B21.43

case "B21.6: ice"
ground snow
river D4
ask move D3 to D4
expect needs B21.6

case "B33: woods, brush and an orchard beside a stream"
woods D5
brush D6
orchard D7
stream D3 D4 D5 D6 D7 D8
Lorry: german truck mp 28 in D4 facing D5-E5, moving
Tank: german tank mp 14 in C6 facing D5-D6, moving
Horse: german cavalry in E6
ask move Lorry to D5, D6
expect cost 20
expect bog no
expect clause B33.11
ask move Tank to D6
expect cost 5
ask move Tank to D5
expect cost 10
ask move Horse to D5
expect cost 5
ask move E7 to D7
expect cost 4
ask move E5 to D5 crest
expect cost 3
expect clause B33.12
ask tem D5 from D3
expect tem 0
expect clause B33.13
ask tem D5 from E5
expect tem 1

case "B33.1: nothing grows IN the stream"
woods D5
brush D6
orchard D7
stream D3 D4 D5 D6 D7 D8
ask los D3 to D8
expect los clear
expect hindrance 0
expect clause B33.1

case "B6: a bridge counter"
gully D4 D5 D6
road C5 D5 E6 F6
woods E6
bridge D5
A: german squad 4-6-7 in D5 on bridge
Lorry: german truck mp 28 in C5 facing D4-D5, moving
ask tem A from B4
expect tem 0
expect clause B6.3
ask tem A from B6
expect tem 1
expect clause B6.31
ask move Lorry to D5 level 1, E6, F6
expect cost 1.5
expect bog no
ask move Lorry to D5 level 1 at terrain cost
expect legal no
expect clause B6.4

case "B6.33: OBA brings a stone bridge down"
gully D4 D5 D6
road C5 D5 E6
bridge D5
A: german squad 4-6-7 in D5 on bridge
# 2 + 4 is a 1KIA on the 36 column
do fire oba 200 at A rolling 2
expect clause B6.33
expect clause B6.1
expect clause B6.331
ask move C5 to D5
expect cost 5

case "B6.41 and B6.44: other kinds of bridge, and one with no road"
pontoon bridge D4
foot bridge H4
gully L3 L4 L5
bridge L4
ask move D3 to D4
expect needs B6.41
ask move H3 to H4
expect needs B6.44
ask move K4 to L4 level 1
expect status not covered
ask fire oba 100 at D4
expect needs B6.332

case "B20.91 and B20.93: up to the Crest and down again, within the hex"
phase movement
attacker german
gully D4 D5 D6
A: german squad 4-6-7 in D5
ask take crest A across D5-D4
expect legal no
do take crest A across D5-C5
expect cost 2
ask take crest A across D5-E6
expect legal no
expect clause B20.93
ask tem A from A4
expect tem 2
do leave crest A
expect cost 2
ask move A to D4
expect legal no

case "B20.8: a ford needs a stream"
ford D5
ask move D4 to D5
expect needs B20.8

case "B21.13: the pond on the hexside that the rule names"
board 24
ask move L9 to M9
expect legal no
expect clause B21.13

case "B19.21: woods on both sides of a gully fill it"
woods D5
gully D3 D4 D5 D6 D7
ask los D3 to D7
expect los blocked
expect clause B19.21

case "B6.32, B21.5: Indirect Fire at a bridge, and no Fortification in the water"
fordable river D4 D5 D6
road C5 D5 E6
bridge D5
ask tem D5 level 1 indirect
expect tem 1
expect clause B6.32
ask tem D4 from D3
expect tem 0
expect clause B21.3
ask los C5 to D5 level 1
expect los clear
ask setup Dug: german squad 4-6-7 in D6, entrenched
expect legal no
expect clause B21.5

case "B29.4: a roadblock on a bridge counter is on its deck"
gully D4 D5 D6
road B4 C5 D5 E6
bridge D5
roadblock D5-C5
Lorry: german truck mp 28 in C5 facing D4-D5
ask move Lorry to D5 level 1
expect legal no
expect clause B29.4

case "B33.1: a vehicle IN a stream turns clear of the woods"
woods D5
stream D4 D5 D6
Tank: german tank mp 14 in D5 facing D6-E6, moving
ask turn Tank 1 hexspines
expect cost 1
expect bog no

case "B19.4 and B20.92: shots at a unit that comes to a gully"
gully D4 D5 D6
A: russian squad 4-4-7 in C5
B: german squad 4-6-7 in A4
Perched: russian squad 4-4-7 in D4 crest facing C4
ask first fire B at A moving to D5
expect status ruled
ask fire B at D4
expect needs B20.92
do fire B at Perched rolling 2+3 then 12
expect drm 2

case "B20.91: the questions that offer no Crest say so"
woods D6
gully D4 D5 D6
# 3 MF to E5 leave enough for a Crest, and too little to go down
A: german squad 4-6-7 in H4
B: german squad 4-6-7 in C6
ask moves A
expect left out B20.91
ask advance B to D6
expect cx yes
expect left out B20.91

case "B6.33, B6.42, B6.431 and B6.5: a wooden, One-Lane bridge"
ssr 1: bridges are wooden
one lane bridges
ec moderate
gully D4 D5 D6
road C5 D5 E6
bridge D5
A: german squad 4-6-7 in D5 on bridge
Sgt: german leader 8-0 in D5 on bridge
Lorry: german truck mp 28 in C5 facing D4-D5, moving
ask move A to E6
expect cost 1
ask move Lorry to D5 level 1
expect needs B6.42
expect needs B6.431
ask kindle A by Sgt
expect needs B6.5
# 3 + 3 is a 1KIA on the 36 column, where a stone bridge's 7 is not
do fire oba 200 at A rolling 3
expect clause B6.331

case "B4.43, B6.45, B21.121 and B21.21: what a scenario may say of its lanes and rivers"
sunken lanes
heavy current
sunken road D3 D4 D5
fordable river H4
flooded river L4
underwater bridge P4
river T4
Lorry: german truck mp 28 in D3 facing D4-E4, moving
ask move Lorry to D4
expect needs B4.43
ask move H3 to H4
expect needs B21.121
ask move L3 to L4
expect needs B21.21
ask move P3 to P4
expect needs B6.45
ask move T3 to T4
expect legal no
expect clause B21.122
