# Inherent crews (D5), Collateral Attacks (D.8) and the IFT against vehicles (A7.307 to A7.309).

case "D5.1: a crew's morale goes by its nation and its armor, and no Infantry leader helps it"
Tank: german tank mp 14 in G8 facing G7-H7, ce, stun plus one
Sgt: german leader 9-2 in G8
Jeep: american truck mp 37 in C3 facing C2-D2, mg 0/0/4
ask mc Tank
expect morale 8
expect drm 1
expect clause D5.1
expect clause D5.34
ask tc Jeep
expect morale 6

case "A7.307, D5.31: small arms reach only a crew that is CE"
stone building G6
A: russian squad 4-4-7 in G4 with lmg
Shut: german tank mp 14 in I5 facing I4-J4
Track: german halftrack mp 16 in E5 facing E4-F4
Housed: german tank mp 14 in G6 facing G5-H5, ce
Bren: british tank "Carrier A" in C8 facing C7-D7, stunned
Foe: german squad 4-6-7 in C5
ask fire A at Shut
expect odds 0
expect clause A7.307
expect clause D5.2
ask fire A at Track
expect drm 2
expect clause D5.3
expect clause D5.31
expect clause D.8B
ask fire A at Housed
expect drm 3
ask fire Foe at Bren
expect drm 2
expect clause D6.84
ask fire A at Track, F5 using lmg spraying
expect clause A9.51

case "D5.34, D5.342: a failed check Stuns, and a second Stun Recalls"
attacker russian
phase close combat
Tank: german tank mp 14 in G8 facing G7-H7, ce
Old: german tank mp 14 in C8 facing C7-D7, ce, stun plus one
do mc Tank rolling 4+5
ask unit Tank
expect markers stunned
do mc Old rolling 3+5
expect clause D5.342
do next phase
ask unit Tank
expect markers stun plus one

case "D5.341, A7.82: a K Recalls a CE crew, and a Pin buttons it up"
A: russian squad 6-2-8 in G7
B: russian squad 6-2-8 in C7
Tank: german tank mp 14 in G8 facing G7-H7, ce
Other: german tank mp 14 in C8 facing C7-D7, ce
Sgt: russian leader 9-2 in G7
do fire A, Sgt at Tank rolling 1+2      # 3 on the 12 column is a K/3
expect clause D5.341
ask unit Tank
expect markers stunned, recalled
do fire B at Other rolling 3+5 then 4+5  # 10 is a PTC
expect clause A7.82
ask fire B at Other
expect clause D5.2

case "A7.211, D5.311: fire from within the hex, and from above"
# the A7.212 example
stone building G5 levels 2
stone building C5 levels 2
Up: russian squad 4-4-7 in C5 level 2
Track: german halftrack mp 16 in C6 facing C7-D6, bu
In: german half-squad 2-4-7 in C6, aboard Track
Near: russian squad 4-4-7 in G8
Shut: german halftrack mp 16 in G8 facing G7-H7, bu
ask fire Near at Shut
expect column 12
expect drm 2
expect clause A7.211
ask fire Up at Track    # the 8 column, with a Kill Number of 7
expect drm 0
expect kill 6
expect clause D5.311
ask fire Up at In
expect drm 1
expect clause D6.61
ask fire In at Up
expect legal yes

case "A7.308: a truck that is immobilized, its Passenger, and a squad in the shellholes"
# the A7.308 example
shellholes K5
A: russian squad 4-4-7 in K2 with mmg
Sgt: russian leader 8-0 in K2
Truck: german truck mp 28 in K5 facing K4-L4, cs 6
Half: german half-squad 2-4-7 in K5, aboard Truck
Squad: german squad 4-6-7 in K5
german elr 4
do fire A, Sgt at Truck rolling 3+4 then 3+4 then 2+4  # 7 fails a 1MC, and 6 passes a NMC
expect clause A7.308
expect clause D6.7
ask unit Half
expect state broken
ask unit Squad
expect markers none
do fire A, Sgt at Truck rolling 2+4 then 1+4 then 1+4  # the Passenger survives at +1, and takes no check
expect clause D6.9
expect clause D9.2
ask unit Half
expect location K5

case "A7.308: a Passenger burns with its truck"
A: russian squad 4-4-7 in K4
Truck: german truck mp 28 in K5 facing K4-L4, cs 6
Half: german half-squad 2-4-7 in K5, aboard Truck
do fire A at Truck rolling 1+2
ask unit Half
expect state eliminated

case "A7.309: an Original 2 may destroy a truck whatever the DRM"
wall K4-K5
A: russian half-squad 2-3-7 in K2
Sgt: russian leader 6+1 in K2
Truck: german truck mp 28 in K5 facing K4-L4
ask fire A, Sgt at Truck    # 2 + 3 is over the Kill Number of 4, so only a dr of 1 or 2 will do
expect odds 1/108
expect clause A7.309

case "D5.5, D5.8: a crew that fails its Task Check leaves its immobilized vehicle"
attacker russian
phase prep fire
A: russian squad 4-4-7 in K2
Jeep: german truck mp 28 in K5 facing K4-L4, mg 0/0/2, first fired
do fire A at Jeep rolling 2+3 then 1+3 then 3+5    # the crew passes a NMC, and fails its TC on 8
expect clause D.8
expect clause D5.5
expect clause D5.8
ask unit Jeep
expect markers has abandoned, immobilized
ask fire A at Jeep_crew
expect legal no

case "D.8A: the To Kill DR attacks a CE crew and a Rider"
Gun: russian gun 76L in K2 facing K3-L2
Tank: german tank mp 14 in K6 facing K5-L5, armor 18/8, size average, ce
Man: german half-squad 2-4-7 in K6, riding on Tank
Truck: german truck mp 28 in M6 facing M5-N5, size average
In: german half-squad 2-4-7 in M6, aboard Truck
ask fire Gun at Man
expect legal no
expect clause D5.32
do fire Gun at Tank using he rolling 4+2 then 4+5 then 3+4 then 2+3    # 9 on the 12 column: a NMC, and nothing at +2
expect clause D.8A
expect clause A7.821    # the Rider passes with a 7, is pinned, and Bails Out
expect clause D6.24
do fire Gun at Truck using ap rolling 4+2 then 5+6
expect clause D6.71

case "D5.5: a hit that could have killed an immobilized tank calls for a Task Check"
Gun: russian gun 76L in K2 facing K3-L2
Tank: german tank mp 14 in K6 facing K5-L5, armor 6/6, size average, immobilized
do fire Gun at Tank rolling 4+2 then 5+6 then 5+4
ask unit Tank
expect markers has abandoned

case "D5.33: going CE and BU"
attacker german
phase movement
Tank: german tank mp 14 in G8 facing G7-H7
Fired: german tank mp 14 in C8 facing C7-D7, prep fired
do expose Tank
expect clause D5.33
ask button up Tank
expect legal no
ask expose Fired
expect legal no

case "D5.4: abandoning a vehicle, and entering one"
attacker german
phase movement
Track: german halftrack mp 16 in G8 facing G7-H7
Bren: german tank mp 16 in I8 facing I7-J7, carrier
Empty: german tank mp 14 in C8 facing C7-D7, abandoned
Men: german crew 1-2-7 in C8
Foot: german squad 4-6-7 in C8
Spare: german tank mp 14 in E2 facing E3-F2, abandoned
Sgt: german leader 8-0 in E2
Foe: russian squad 4-4-7 in G5
Late: german crew 1-2-7 in G8
do abandon Track
expect clause D5.4
expect clause D5.41
expect left out D6.631
ask fire Foe at Track_crew     # FFNAM, and +1 for the halftrack
expect drm 0
ask recrew Late in Track
expect legal no
ask recrew Foot in Empty
expect needs A21.22
do recrew Men in Empty
expect clause D5.42
expect left out D5.43
ask unit Empty
expect markers none
do abandon Bren destroying it
expect clause D5.411
expect left out D6.82
expect left out D6.83
ask recrew Sgt in Spare
expect needs D5.343

case "D5.34: a Sniper's 2 Stuns a CE crew"
Tank: german tank mp 14 in G8 facing G7-H7, ce
do sniper russian at Tank rolling dr 2
ask unit Tank
expect markers stunned
