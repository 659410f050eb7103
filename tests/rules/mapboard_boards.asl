# A2, on real boards.

case "the A2.4 example: woods and a building in one hex cost both"
board 2
A: german squad 4-6-7 in I8
ask move A to I9
expect cost 4
expect clause A2.4

case "a butted half hex is in a set-up area only with both its boards"
boards 4 1
ssr 1: germans set up on board 4
ask setup german squad 4-6-7 in 4GG3
expect legal no
expect clause A2.3

case "an overlay's stream joins the next"
board 4
overlay ST1 on Q6-R6
stream L3 K3
A: german squad 4-6-7 in L3
ask move A to M4
expect cost 3
expect clause A2.76

case "A2.76: streams that end face to face on two boards are one"
boards 4 / 2
stream 4K10 4K9
stream 2K1 2K2
A: german squad 4-6-7 in 4K10
ask move A to 2K1
expect cost 3
expect clause A2.76
