# B29.2: a roadblock and its extension as obstacles. Hexside C4-C5 has B4 at its west end and D4 at its east.
# A line from C3 to D6 passes between the east end and whatever stands in D4; one from C3 to B6 does so in the west.
road C2 C3 C4 C5 C6 C7
roadblock C4-C5

case "it blocks like a wall with no gap, except into its own hexes"
ask los C3 to C6
expect los blocked
expect clause B29.1
expect clause B29.2
expect clause B9.2
ask los C2 to C5
expect los clear

case "it extends to woods, at that end only"
woods D4
ask los C3 to D6
expect los blocked
expect clause B29.2
ask los C3 to B6
expect los clear
expect no clause B29.2

case "it extends at both ends"
woods D4
wooden building B4
ask los C3 to B6
expect los blocked
ask los D6 to C3
expect los blocked

case "not into other terrain, nor once the building is rubble"
brush B4
stone building D4
stone rubble D4
ask los C3 to B6
expect los clear
expect no clause B29.2
ask los C3 to D6
expect no clause B29.2

case "it reaches the centre dot, so it blocks a road through the woods"
woods D4
road D3 D4 D5
ask los D3 to D5
expect los blocked
expect clause B29.2

case "it is only half a level high"
woods D4
stone building C3 levels 1
ask los C3 level 1 to D6
expect los clear
expect clause A6.21
expect clause B29.2

case "it does not hide its own hex"
woods D4
A: british squad 4-5-7 in D4 bypassing D4-C5 at D4-C5-D5
ask los C4 to A
expect los clear

case "a cliff on both sides makes the woods inaccessible"
woods D4
cliff C4-D4
cliff C5-D4
ask tem D4 indirect
expect no clause B29.2

case "a cliff on one side does not"
woods D4
cliff C4-D4
ask tem D4 indirect
expect clause B29.2
expect interpretation extension-on-a-slope
