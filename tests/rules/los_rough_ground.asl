# Marsh, crags, graveyards, shellholes, the lumberyard and the marketplace.

case "B16.2, B17.2, B18.2, B2.2: Hindrances between units on one level"
marsh E2
crag E3
graveyard E4
shellholes E5
ask los E1 to E6
expect hindrance 3
expect clause B16.2
expect clause B17.2
expect clause B18.2
ask los E2 to E3
expect hindrance 0
hill 1 E1
ask los E1 to E6
expect hindrance 0

case "B17.1: a crag includes its hexsides, and marsh only its artwork"
crag F2
marsh F6
ask los E3 to G3
expect hindrance 1
ask los E7 to G7
expect hindrance 0

case "B18.1: so does a graveyard, unless the hexside is walled"
graveyard F2
ask los E3 to G3
expect hindrance 1
wall F2-F3
ask los E3 to G3
expect hindrance 0

case "B23.211: a lumberyard blocks like a house"
lumberyard E3
ask los E1 to E5
expect los blocked

case "B23.732: under the marketplace, but not through its upper floor"
board 12
ask los S8 to O6
expect los clear
expect clause B23.732
ask los S8 to O6 level 1
expect los blocked
ask los S8 to O6 level 2
expect los blocked
ask los S8 to R7 level 1
expect los clear
ask los R7 to R7 level 1
expect los clear
ask los R6 to R7 level 1
expect los blocked
