# Gullies, streams, sunken and elevated roads and bridges. Cases on a board are the rulebook's examples.

case "A6.3: one level of height for each hex of range"
gully E3
ask los E2 to E3
expect los clear
expect clause A6.3
ask los E1 to E3
expect los blocked
expect clause A6.3
ask los E3 to E1
expect los blocked
hill 1 E1 E6
ask los E1 to E3
expect los clear
ask los E6 to E3
expect los blocked
hill 2 E6
ask los E6 to E3
expect los clear

case "A6.3: a Depression is no obstacle to units above it"
gully E3
stream E4
sunken road E5
ask los E1 to E7
expect los clear
expect hindrance 0

case "A6.3: hexes along the Depression do not count"
sunken road E3 E4 E5
ask los E2 to E5
expect los clear
ask los E1 to E5
expect los blocked
ask los E3 to E5
expect los clear

case "B19.2: two gullies side by side"
gully E3
gully E4
ask los E3 to E4
expect los blocked

case "B19.2: round a bend"
gully E3 E4 F4
ask los E4 to F4
expect los clear
ask los E3 to F4
expect los blocked

case "B19.21: woods fill a gully and rise from its rim"
gully E3 E4 E5
woods E4
ask los E3 to E5
expect los blocked
ask los E2 to E6
expect los blocked

case "B19.21: brush hinders at both levels"
gully E3 E4 E5
brush E4
ask los E3 to E5
expect hindrance 1
ask los E2 to E6
expect hindrance 1

case "B6.2: a drawn bridge over a gully"
gully E3 E4 E5
bridge D3 E4 F4 level 0
ask los E3 to E5
expect hindrance 0
ask los E2 to E6
expect hindrance 1
ask los E4 to E4 level 1
expect los blocked

case "B5.2: a drawn elevated road is a level high"
elevated road E3 E4
ask los E1 to E6
expect los blocked
ask los E1 to E3
expect los clear
ask los E1 to E4
expect los blocked

case "A6.3: along a printed gully"
board 5
ask los FF6 to EE8
expect los blocked
ask los GG7 to EE8
expect los clear

case "B19.2: printed gullies"
board 12
ask los E8 to E9
expect los blocked
ask los F8 to G8
expect los clear
ask los F8 to E9
expect los clear
ask los E9 to G8
expect los blocked

case "B19.51: a gully that comes out of a hillside"
board 24
ask los D9 to D6
expect los clear
expect clause B19.51
ask los D9 to E5
expect los clear
ask los D9 to F5
expect los clear
ask los D9 to E8
expect los blocked
ask los D9 to C8
expect los blocked

case "B20.2: from a stream"
board 13
ask los P5 to P3
expect los clear
ask los P5 to N4
expect los clear
ask los P5 to O4
expect los clear
ask los P5 to Q3
expect los clear
ask los P5 to N6
expect los clear
ask los P5 to M7
expect los clear
ask los P5 to M6
expect los blocked
ask los P5 to Q4
expect los blocked

case "B5.21, B5.22: a printed elevated road"
board 13
ask los H7 to M7
expect los clear
ask los G8 to I7
expect los clear
ask los G8 to J6
expect los blocked
ask los N4 to J4
expect los clear

case "B6.2: a printed bridge hinders, except along its road"
board 13
ask los BB4 to DD5
expect hindrance 0
ask los J4 to L7
expect hindrance 1    # the marsh in K5
expect no clause B6.2
ask los CC5 to CC5 level 1
expect los blocked
