# SMOKE as a Hindrance.

case "A24.2, A24.8: into, through, within and out of smoke"
smoke E3
ask los E1 to E5
expect hindrance 3
expect clause A24.2
ask los E1 to E3
expect hindrance 3
ask los E3 to E1
expect hindrance 4
expect clause A24.8
ask los E3 to E3
expect hindrance 4
ask los G1 to G5
expect hindrance 0

case "A24.2: along its hexside, and on top of terrain"
dispersed smoke F2
orchard F2
ask los E3 to G3
expect hindrance 3

case "A24.2: no more than +3 in one Location"
dispersed smoke E3
wp E3
ask los E1 to E5
expect hindrance 3

case "A24.8, B.10: blocked one way only"
dispersed smoke E1
smoke E3
ask los E1 to E5
expect los blocked
ask los E5 to E1
expect hindrance 5

case "A24.4: smoke is two levels high, and WP four"
stone building E1 levels 2
stone building E5 levels 2
smoke E3
ask los E1 level 1 to E5 level 1
expect hindrance 3
ask los E1 level 2 to E5 level 2
expect hindrance 0
ask los E1 level 2 to E5
expect hindrance 3
wp E4
ask los E1 level 2 to E5 level 2
expect hindrance 2

case "A24.4: the example, from hills"
board 2
smoke F4
ask los I5 to D4
expect hindrance 3
ask los I5 to C5
expect hindrance 3
smoke E4
ask los J4 to C5
expect hindrance 0
ask los J4 to D4
expect los blocked

case "A24.6: in mud"
mud
smoke E3
ask los E1 to E5
expect status not covered
