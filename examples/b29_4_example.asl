# The example printed under B29.4, on a sketch of that corner of board 1.
# With VASL's boards at hand, put `board 1` in place of the next three lines.
road F7 G8 H8 I9
wooden building H7
woods G9
roadblock G8-H8

case "a vehicle can Bypass up to the vertex, but not through it"
Tank: german tank mp 14 in G7 facing G8-H7
ask move Tank to H7 bypassing H7-G8
expect legal yes
ask move Tank to H7 bypassing H7-G8 H7-H8
expect legal no
expect clause B29.4

case "Infantry gets through, for one more MF"
Squad: british squad 4-5-7 in G7
ask move Squad to H7 bypassing H7-G8 H7-H8, I8
expect cost 3

case "the extension covers a Bypassing squad only from its far side"
Squad: british squad 4-5-7 in H7 bypassing H7-G8
ask tem Squad from F8
expect tem 0
ask tem Squad from G9
expect tem 0
ask tem Squad from H8
expect tem 2

case "but not from a firer with Wall Advantage"
Squad: british squad 4-5-7 in H7 bypassing H7-G8
Firer: german squad 4-6-7 in H8 with wall advantage
ask tem Squad from Firer
expect tem 0

case "at the vertex, behind the extension"
Squad: british squad 4-5-7 in H7 bypassing H7-G8 at H7-G8-H8
ask tem Squad from I8
expect tem 2

case "at the same vertex, in front of it"
Squad: british squad 4-5-7 in H7 bypassing H7-H8 at H7-G8-H8
ask tem Squad from I8
expect tem 0
