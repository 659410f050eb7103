# Control (A26.1) and Victory Points (A26.2).

case "the first A26.16 example, in a building of two hexes"
stone building V2 V3 levels 1
german controls all
attacker russian
phase movement
R: russian squad 4-4-7 in W2, double time
do move R to V2, V2 level 1, V3 level 1
ask control V2
expect location_control allies
expect hex_control allies
expect building_control allies
expect clause A26.1
ask control V3 level 1
expect location_control allies
expect hex_control axis
expect clause A26.11
expect clause A26.14
now R: russian squad 4-4-7 in V2 level 1, broken
G: german squad 5-4-8 in V2, concealed
ask control V2
expect location_control axis
expect hex_control allies
expect building_control allies
expect clause A26.15
now R eliminated
ask control V2
expect hex_control axis
expect building_control axis
expect clause A26.13

case "the A26.12 example: a tank holds a bridge, but not its hex, and only while it stays"
gully G6 G7 G8
bridge G7
russian controls all
Pz: german tank "PzIIIG" in G7 level 1 facing H6-H7
Open: german tank "PzIIIG" in K7 facing L6-L7
ask control Pz
expect location_control axis
expect hex_control allies
expect clause A26.12
ask control Open
expect hex_control axis
A: german squad 4-6-7 in G7 level 1
ask control A
expect hex_control axis
expect clause A26.131

case "a pillbox's hex, a set-up area, and an empty hex"
pillbox 1+3+5 in G7 facing G6-H6
A: german squad 4-6-7 in G7
ask control B2
expect status not covered
do setup area russian in G7, B2
ask control G7
expect location_control axis
expect hex_control allies
ask control B3
expect hex_control nobody
now A: german squad 4-6-7 in pillbox G7
ask control A
expect hex_control axis
expect clause A26.132

case "Fire"
wooden building G7 G8
woods K7 K8 M2
german controls all
german flame in G7, kindled
german flame in K7, kindled
russian flame in K8, kindled
ask control G8
expect hex_control axis
expect building_control allies
expect clause A26.16
ask control K7
expect hex_control axis
expect clause A26.161
expect clause A26.162

case "the A26.162 example: Kindled Blazes forfeit their Locations, hexes and building"
stone building E4 F3 G3 G4 levels 2
german controls all
german blaze in F3, kindled
german blaze in G3, kindled
german blaze in G3 level 1, kindled
german blaze in G4 level 1, kindled
ask control G4 level 1
expect location_control allies
expect hex_control allies
expect building_control allies
expect clause A26.16
A: german squad 4-6-7 in E4
ask control E4
expect location_control axis
expect hex_control axis
expect building_control allies
# The example gives these to the Russians too, since nobody can enter them.
ask control E4 level 1
expect needs A26.161

case "the A26.162 example: with the Blazes an accident, a hex that can be entered is gained as usual"
stone building E4 F3 G3 G4 levels 2
german controls all
blaze in F3
blaze in G3
blaze in G3 level 1
blaze in G4 level 1
A: russian squad 4-4-7 in G4
ask control G4
expect hex_control allies
# The example settles this by the eight hexes around the Blazes.
ask control F3
expect needs A26.161

case "the A26.212 example"
T70: russian tank "T-70" in B2 facing B1-C2
KV: russian tank "KV-1E" in D2 facing D1-E2
T37: russian tank "T-37" in F2 facing F1-G2
IS3: russian tank "IS-3" in H2 facing H1-I2
Truck: russian truck mp 28 in J2 facing J1-K2
Iag: russian truck "IAG-10-AA" in L2 facing L1-M2
Ace: russian tank "T-70" in N2 facing N1-O2, armor leader 9-2
ask vp Iag
expect points 4
ask vp Ace
expect points 9
ask vp T70
expect points 6
expect clause A26.212
expect clause A26.213
ask vp KV
expect points 7
ask vp T37
expect points 5
ask vp IS3
expect points 10
ask vp Truck
expect points 1

case "the A26.222 example: a captured KV-1E with no working MA"
KV: german tank mp 9 in D2 facing D1-E2 with gun 76, armor 11/11, captured, malfunctioned, worked by half squad
ask cvp german
expect points 4
expect clause A26.222
ask cvp german game over
expect points 8
now KV eliminated
ask cvp russian
expect points 1
ask cvp german game over
expect points 4

case "losses"
russian elr 2
A: russian squad 4-4-7 in G7, broken
B: russian half-squad 2-3-7 in J7, broken
Sgt: russian leader 9-2 in M7
do mc A rolling 10
do mc B rolling 10
ask cvp german
expect points 2
expect clause A26.22
expect clause A26.221
ask vp A, Sgt
expect points 4
expect exit_points 3
expect clause A26.21
expect clause A26.211
expect clause A26.23
