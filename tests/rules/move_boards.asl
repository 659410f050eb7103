# The rulebook's movement examples, on the boards that they are printed for.

case "A4.134: the example"
board 3
A: russian squad 4-4-7 in W3, cx, carrying 5 pp
ask move A to W4
expect cost 4
expect clause A4.134

case "B10.51: the example"
board 15
A: german squad 4-6-7 in R3
B: german squad 4-6-7 in R4
ask move A to R4
expect cost 4
ask move B to R3
expect cost 2

case "B3.4: the example"
board 3
A: german squad 4-6-7 in I9
B: german squad 4-6-7 in J10
ask move A to I10
expect cost 2
ask move B to I10
expect cost 4

case "B16.43: driving up to a marsh risks a Bog"
board 13
open ground DD3 EE4 FF3
hill 0 DD3 EE4 FF3
Tank: german tank mp 14 in EE4 facing DD3-DD4
A: german squad 4-6-7 in EE4
ask move Tank to DD3
expect bog yes
ask move Tank to FF3
expect legal yes
ask move A to DD3
expect cost 1

case "A4.3: gully-woods cannot be Bypassed"
board 12
A: german squad 4-6-7 in G7
ask move A to G8 bypassing G8-H7, H8
expect legal no
expect clause A4.3
