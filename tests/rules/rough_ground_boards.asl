case "the B19.4 example"
board 12
A: german squad 4-6-7 in Z4
B: german squad 4-6-7 in Y5
C: german squad 4-6-7 in Y4
ask move A to Y5
expect cost 4
ask move B to Y6
expect cost 2
ask move B to Y4
expect cost 4
ask move C to Y5
expect cost 6

case "B23.73: the marketplace"
board 12
A: german squad 4-6-7 in R7
B: german squad 4-6-7 in Q8
ask move B to R7
expect cost 1
expect clause B23.73
ask move A to R7 level 1
expect cost 1
ask tem A from Q8
expect tem 0
ask tem R7 level 1 from Q8
expect tem 3

case "the B10.51 example: a tank between 13L5 and the stream in L6"
board 13
Up: german tank mp 14 in L6 facing L5-M6, moving
ask move Up to L5
expect cost 9
expect bog yes

case "the B10.51 example, going down"
board 13
Down: german tank mp 14 in L5 facing L6-M6, moving
ask move Down to L6
expect cost 5
smoke L6
ask move Down to L6
expect cost 6

case "the B10.51 example: down into the crag in 15X9"
board 15
A: german squad 4-6-7 in Y9
ask move A to X9
expect cost 3

case "B18.41: the graveyard's road"
board 12
Truck: german truck mp 28 in X2 facing Y2-Y3, moving
Tank: german tank mp 14 in W5 facing X4-X5, moving
ask move Truck to Y3
expect cost 1
expect clause B18.41
ask move Tank to X4
expect cost 2
expect bog no
ask tem Tank from W4
expect tem 1
