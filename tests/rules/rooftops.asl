# B23.8: a roof is half a level above the top floor.
rooftops
stone building E2 levels 1

case "its level"
ask terrain E2 roof
expect terrain roof
expect level 1.5

case "it is above a half-level obstacle on the top floor's level (A6.21)"
hill 1 E4 E6
stone rubble E4
ask los E2 level 1 to E6
expect los blocked
ask los E2 roof to E6
expect los clear
expect clause B23.8
ask los E6 to E2 roof
expect los clear

case "and above a wall or a Hindrance there"
hill 1 E4 E5 E7
brush E5
ask los E2 level 1 to E7
expect hindrance 1
wall E4-E5
ask los E2 roof to E7
expect los clear
expect hindrance 0

case "it sees over woods, with one blind hex (A6.4)"
woods E4
ask los E2 level 1 to E6
expect los blocked
ask los E2 roof to E5
expect los blocked
expect clause A6.4
ask los E2 roof to E6
expect los clear

case "a building as high blocks a LOS downward, but not to another roof (B23.2)"
stone building E4 levels 1
stone building E8 levels 1
ask los E2 roof to E8 level 1
expect los blocked
ask los E2 roof to E8 roof
expect los clear
hill 1 E4
woods E4
ask los E2 roof to E8 roof
expect los blocked

case "a level 1 hill is a crest below it, and a level 2 hill is above it"
hill 1 E4
ask los E2 level 1 to E6
expect los blocked
ask los E2 roof to E6
expect los clear
hill 2 E4
ask los E2 roof to E6
expect los blocked
expect clause B10.21

case "its half level takes no blind hex away"
stone building E2 levels 2
woods E7
ask los E2 roof to E9
expect los blocked
expect interpretation roof-counts-whole-levels
ask los E2 roof to E10
expect los clear

case "in its own building it sees the floor below and the other roofs"
stone building E2 E3 levels 1
ask los E2 roof to E2 level 1
expect los clear
ask los E2 roof to E2
expect los blocked
ask los E2 roof to E3 level 1
expect los blocked
ask los E2 roof to E3 roof
expect los clear

case "no building TEM, but Height Advantage (B23.81)"
stone building E6 levels 2
ask tem E2 roof from E6 level 1
expect tem 1
expect clause B10.31
ask tem E2 roof from E6 level 2
expect tem 0
expect clause B23.81
ask tem E2 roof indirect
expect tem 0

case "it is Open Ground from above: FFMO and FFNAM"
stone building E6 levels 2
A: british squad 4-5-7 in E2 roof moving
B: german squad 4-6-7 in E6 level 2
C: german squad 4-6-7 in E6
ask fire B at A
expect drm -2
ask fire C at A
expect drm 0

case "from the ground it is more than one level up, so there is no Point Blank Fire (A7.21)"
A: british squad 4-5-7 in E2 roof
B: german squad 4-6-7 in E3
ask fire B at A
expect column 4
ask fire A at B
expect column 8

case "1 MF by the stairs, 2 MF from roof to roof"
stone building E2 E3 levels 1
stone building F2 levels 1
A: british squad 4-5-7 in E2 level 1
ask move A to E2 roof, E3 roof, E3 level 1
expect cost 4
ask move A to E2 roof, F2 roof
expect legal no
expect clause B23.8
ask move A to E3 roof
expect legal no
ask moves A
expect reach E3 roof 3
ask advance A to E2 roof
expect legal yes

case "a split-level building (the B23.8 example)"
stone building E2 E3 levels 2
hill 1 E3
A: british squad 4-5-7 in E2 roof
ask move A to E3 level 2
expect cost 2
ask move A to E3 roof
expect legal no

case "who may set up there"
ask setup mortar 81 in E2 roof
expect legal yes
ask setup mortar 120 in E2 roof
expect legal no
expect clause B23.85
wooden building H2
ask setup squad in H2 roof
expect legal no
expect clause B23.8
