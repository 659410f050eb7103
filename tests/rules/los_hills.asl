# B10. Column E is a straight line through centre dots; G9 to H7 runs along the hexside G8-H8.

case "a hill between lower units (B10.21)"
hill 1 E3
ask los E1 to E5
expect los blocked
expect clause B10.21

case "a hill must show on both sides of a hexside (A6.1)"
hill 1 G8
ask los G9 to H7
expect los clear
hill 2 H8
ask los G9 to H7
expect los blocked

case "hills are plateaus (B10.21), and only their edge is seen from below (B10.2)"
hill 1 E3 E4 E5 E8
ask los E3 to E8
expect los clear
ask los E1 to E3
expect los clear
ask los E1 to E4
expect los blocked
expect clause B10.2
ask los E5 to E9
expect los blocked

case "woods rise from the hill (B10.1)"
hill 1 E1 E5
woods E3
ask los E1 to E5
expect los clear
hill 1 E3
ask los E1 to E5
expect los blocked

case "a crest within four hexes hides nothing; at five it hides one (B10.23)"
hill 2 E1
hill 1 E5
ask los E1 to E6
expect los clear
hill 1 E6
ask los E1 to E7
expect los blocked
expect clause B10.23
ask los E1 to E8
expect los clear
hill 3 E1
ask los E1 to E7
expect los clear

case "a drop of two levels hides the next hex (B10.23)"
hill 3 E1
hill 2 E3
ask los E1 to E4
expect los blocked
ask los E1 to E5
expect los clear
ask los E3 to E4
expect los clear
hill 4 E1
ask los E1 to E4
expect los blocked
expect interpretation steep-drop-stays-blind

case "a continuous slope counts as one level, but not for walls (B.5)"
hill 3 E1
hill 2 E2
hill 1 E3
brush E2
orchard E3
wall E2-E3
ask los E1 to E4
expect los clear
expect hindrance 2
expect clause B.5
stone rubble E2
ask los E1 to E4
expect los blocked

case "a slope that pauses is not continuous (B.5)"
hill 2 E1
hill 1 E2 E3
brush E2
ask los E1 to E4
expect los clear
expect hindrance 0
