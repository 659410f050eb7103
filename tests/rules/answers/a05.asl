# The publisher's answers on stacking and on LOS.

case "A squad that mans a Gun counts once"
G: german gun 75L in D2 facing D1-E2, manned by A
A: german squad 4-6-7 in D2
B: german squad 4-6-7 in D2
# Q&A on A5.5
ask setup german squad 4-6-7 in D2
expect legal yes

case "A crew and a Gun do not hold a Fortified Building"
attacker german
phase advance
stone building D3
fortified D3
G: russian gun 45L in D3 facing D2-E3
C: russian crew 2-2-8 in D3
A: german squad 4-6-7 in D2
# Q&A on A5.5
ask advance A to D3
expect legal yes

case "No attack of less than 1 FP"
A: german half-squad 1-2-6 in D2
Foe: russian squad 4-4-7 in D6
# Q&A on A6.1
ask fire A at Foe
expect legal no

case "A firer needs its own LOS"
attacker german
phase movement
woods D4
A: german squad 4-6-7 in D2, moving, spent 1 mf
Foe: russian squad 4-4-7 in D6 with mmg
Other: russian squad 4-4-7 in G2
G: russian gun 76L in D7 facing D6-E7
# Q&A on A6.11
ask fire Foe at A
expect legal no
# Q&A on A6.11
ask fire Foe at A laying a fire lane
expect legal no

case "Nor can a Gun aim at the vertex of an empty hex"
woods D4
G: russian gun 76L in D7 facing D6-E7
# Q&A on A6.1
ask fire G at D2 using area target type
expect legal no
