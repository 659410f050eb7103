case "the rowhouses of the B23.71 example"
board 20
A: russian squad 4-4-7 in I7
ask move A to H6
expect cost 3
ask los I7 to H6
expect los blocked
expect clause B23.71
