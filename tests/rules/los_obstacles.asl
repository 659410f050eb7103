# A6, B13, B23 and B24. Column E is a straight line through centre dots; G9 to H7 runs along the hexside G8-H8.

case "open ground and roads are clear (B1.2, B3.2, B7.2)"
road E2 E3 E4
runway E4 E5 E6
ask los E1 to E9
expect los clear
expect range 8
expect hindrance 0
expect clause A6.1

case "into and out of woods, but not through (A6.2)"
woods E2 E3
ask los E1 to E2
expect los clear
ask los E2 to E3
expect los clear
ask los E3 to E9
expect los clear
ask los E1 to E3
expect los blocked
expect clause A6.2
expect clause B13.2

case "along a hexside, woods block only if they are joined across it (A6.1)"
woods G8
woods H8
ask los G9 to H7
expect los clear
woods G8 H8
ask los G9 to H7
expect los blocked

case "a road cuts through woods (B13.31)"
road E1 E2 E3 E4
woods E2 E3
ask los E1 to E4
expect los clear
ask los D1 to F2
expect los blocked

case "two units level with the top see over it; a lower one needs more (B10.22, B23.2)"
stone building E1 levels 2
stone building E6 levels 1
woods E3
ask los E1 level 1 to E6 level 1
expect los clear
ask los E1 level 1 to E5
expect los blocked
ask los E1 level 2 to E5
expect los clear

case "one blind hex for each full level (A6.4)"
stone building E1 levels 3
woods E3
ask los E1 level 2 to E4
expect los blocked
expect clause A6.4
stone building E3 levels 2
ask los E1 level 3 to E5
expect los blocked
ask los E6 to E1 level 3
expect los clear

case "a Location as high as the full levels is never blind (A6.4)"
stone building E1 levels 2
stone building E3 levels 1
stone building E4 levels 1
ask los E1 level 2 to E4 level 1
expect los clear
ask los E1 level 1 to E4 level 1
expect los blocked
expect clause B23.22

case "the A6.42 example: a level 1.5 obstacle at range 12 hides 3, 2 or 1"
stone building E1 levels 3
stone building E13 levels 1
ask los E1 level 2 to E16
expect los blocked
expect clause A6.41
ask los E1 level 2 to E17
expect los clear
ask los E1 level 3 to E15
expect los blocked
expect clause A6.42
ask los E1 level 3 to E16
expect los clear
hill 3 E1
ask los E1 level 3 to E14
expect los blocked
ask los E1 level 3 to E15
expect los clear

case "the A6.43 example: woods on a hill, and lower ground behind"
hill 3 E1
hill 1 E3 E4
woods E3
ask los E1 to E4
expect los blocked
ask los E1 to E5
expect los blocked
expect clause A6.43
hill 4 E1
ask los E1 to E5
expect los clear
hill 3 E1
hill 1 E5
ask los E1 to E5
expect los clear

case "inside one building (B23.25, B23.26)"
stone building E2 E3 E4 levels 2
ask los E2 level 1 to E3 level 1
expect los clear
ask los E2 level 1 to E3
expect los blocked
expect clause B23.25
ask los E2 to E4
expect los blocked
ask los E2 to E2 level 1
expect los clear
expect range 0
ask los E2 to E2 level 2
expect los blocked
expect clause B23.26
ask los E2 to E2
expect los clear

case "two buildings side by side see each other's floors"
stone building E2 levels 2
wooden building E3
ask los E2 level 2 to E3
expect los clear

case "no LOS enters a hex through its own building, even from above (B23.25)"
hill 4 E1
stone building E3 E4 levels 1
ask los E1 to E3 level 1
expect los clear
ask los E1 to E4 level 1
expect los blocked
expect clause B23.25

case "rubble is half a level, and fills its hex (B24.2, B.6)"
stone rubble G8
stone building G6 levels 1
ask los G7 to G9
expect los blocked
expect clause A6.21
expect clause B24.2
ask los G7 to G8
expect los clear
ask los G9 to H7
expect los blocked
expect clause B.6
ask los G6 level 1 to G9
expect los clear

case "rubble on an upper floor (B24.2)"
stone building G6 levels 2
stone building G8 levels 2
stone rubble G8 level 1
ask los G6 level 1 to G10
expect los blocked
expect interpretation upper-rubble-height
ask los G6 level 2 to G10
expect los clear
ask los G9 to H7
expect los blocked
