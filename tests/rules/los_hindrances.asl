# A6.7, B12, B14, B15 and D9.4. Column E is a straight line through centre dots; G9 to H7 runs along G8-H8.

case "each hex between counts, and the end hexes do not (A6.7)"
brush E1 E2 E5
grain E3
ask los E1 to E5
expect hindrance 2
expect clause B12.2
expect clause B15.2

case "+6 blocks (B.10)"
brush E2 E3 E4 E5 E6 E7
ask los E1 to E7
expect los clear
expect hindrance 5
ask los E1 to E8
expect los blocked
expect clause B.10

case "no Hindrance from above, or between upper floors (A6.7)"
stone building E1 levels 1
stone building E5 levels 1
brush E3
ask los E1 level 1 to E5
expect hindrance 0
ask los E1 level 1 to E5 level 1
expect hindrance 0

case "along a hexside, brush must be on both sides, and counts once (A6.1, A6.7)"
brush G8
ask los G9 to H7
expect hindrance 0
grain H8
ask los G9 to H7
expect hindrance 1

case "grain stands from June to September (B15.6)"
grain E2
month june
ask los E1 to E3
expect hindrance 1
month may
ask los E1 to E3
expect hindrance 0
expect clause B15.6
month october
ask los E1 to E3
expect hindrance 0

case "an orchard includes its hexsides and vertices (B.6)"
orchard G8
ask los G9 to H7
expect hindrance 1
expect clause B14.21
orchard H8
ask los G9 to H7
expect hindrance 1

case "an orchard in season is an obstacle from above (B14.2)"
stone building E1 levels 2
orchard E3 E4
month october
ask los E1 to E6
expect hindrance 2
ask los E1 level 1 to E6
expect los blocked
expect clause B14.2
ask los E1 level 2 to E5
expect los blocked
ask los E1 level 2 to E6
expect los clear
expect hindrance 0

case "out of season it hinders instead (B14.2)"
stone building E1 levels 2
orchard E3 E4
month november
ask los E1 level 1 to E6
expect hindrance 2
ask los E1 level 2 to E5
expect hindrance 1
ask los E1 level 2 to E6
expect hindrance 0

case "a line that keeps to an orchard's road is clear (B14.6)"
stone building E1 levels 1
road E2 E3 E4
orchard E3
ask los E2 to E4
expect hindrance 0
expect clause B14.6
ask los E1 level 1 to E4
expect los clear
ask los D2 to F3
expect hindrance 1

case "a stopped AFV or a wreck hinders, once in a hex, and on top of its terrain (D9.4)"
Tank: german tank mp 14 in E3 facing E2-F2
ask los E1 to E6
expect hindrance 1
expect clause D9.4
ask los E1 to Tank
expect hindrance 0
wreck E3
brush E3
ask los E1 to E6
expect hindrance 2

case "a moving AFV, a truck and Infantry do not (D9.4, A6.6)"
Tank: german tank mp 14 in E2 facing E1-F1, moving
Lorry: german truck mp 28 in E3 facing E2-F2
A: german squad 4-6-7 in E4
ask los E1 to E6
expect hindrance 0

case "nor does a wreck that one end cannot see (D9.4)"
wreck I7
ask los G9 to J4
expect hindrance 1
woods H8
ask los G9 to J4
expect los clear
expect hindrance 0

case "an AFV in Bypass hinders only a line that touches its hexside (D9.4)"
woods G8
Tank: german tank mp 14 in G8 bypassing G8-H8 at G8-H8-H7
ask los G9 to H7
expect hindrance 1
ask los G7 to F8
expect hindrance 0
