# Passengers and Riders (D6).

case "D6.4: what loading leaves of a vehicle's MP"
# the D6.4 example
attacker german
phase movement
Track: german halftrack "SPW 251/1" in G8 facing G7-H7
Half: german half-squad 2-4-7 in G8, carrying 2 pp, spent 1 mf
Laden: german squad 4-6-7 in G8, carrying 5 pp, spent 1 mf
Sgt: german leader 8-0 in G8, spent 1 mf
ask load Half in Track
expect mp left 8
expect clause D6.4
ask load Laden in Track
expect mp left 0
ask load Laden, Sgt in Track
expect mp left 4
ask load Laden, Half in Track
expect legal no
expect clause D6.1

case "D6.3, D6.5: a squad boards, is carried, and unloads"
attacker german
phase movement
Track: german halftrack mp 16 in G8 facing G7-H7, passenger capacity 15
A: german squad 4-6-7 in G8
Foe: russian squad 4-4-7 in C7
do load A in Track      # a quarter of its MP
ask move A to G7
expect legal no
do move Track to G7     # 1 to start and 1 to enter
expect clause D6.3
ask unload A
expect legal no
do stop Track           # 7 MP in all, which is 2 MF
do unload A
expect cost 4
expect mf left 1
expect clause D6.5
ask fire Foe at A       # FFNAM, and the halftrack's +1 although it has moved
expect drm 0
expect clause D9.3
ask move A to G6, G5
expect legal no
ask move A to G6
expect legal yes
ask move Track to G6
expect legal yes

case "D6.5: a quarter that is begun counts in full"
# Q&A on D6.5
Truck: russian truck mp 21 in G8 facing G7-H7, spent 6 mp
A: russian squad 4-4-7 in G8, aboard Truck
Late: russian truck mp 21 in C8 facing C7-D7, spent 16 mp
B: russian squad 4-4-7 in C8, aboard Late
Green: russian squad 4-2-6 in G8, aboard Truck, conscript
Laden: russian half-squad 2-3-7 in G8, aboard Truck, carrying 5 pp
ask unload A, Green     # the Inexperienced have 4 MF when they ride (A4.11)
expect mf left 1
expect cost 6
ask unload Laden        # Q&A on A4.42: a load does not keep a unit aboard
expect legal yes
ask unload B
expect legal no
ask recover A using lmg
expect clause D6.31

case "D6.2: who can ride"
year 1942
Tank: russian tank mp 16 in G8 facing G7-H7
A: russian squad 4-4-7 in G8
Bren: russian tank mp 16 in E8 facing E7-F7, carrier
B: russian squad 4-4-7 in E8
Pz: german tank mp 14 in C3 facing C2-D2
C: german squad 4-6-7 in C3
ask load A in Tank
expect legal yes
expect clause D6.2
ask load B in Bren as riders
expect legal no
expect clause D6.81
ask load C in Pz
expect legal no

case "D6.21: Riders Bail Out before the tank enters an orchard"
orchard G7
Tank: russian tank mp 16 in G8 facing G7-H7
A: russian squad 4-4-7 in G8 with lmg, riding on Tank
do move Tank to G7 rolling 2+3 then dr 4
expect clause D6.21
expect clause D6.24
ask unit A
expect location G8

case "D6.22, D6.63, D6.72: fire from a vehicle"
Foe: russian squad 4-4-7 in G4
Tank: german tank mp 14 in G8 facing G7-H7, mg 3/5
Rider: german squad 4-6-7 in G8 with lmg, riding on Tank
Guard: german squad 4-6-7 in G8
Truck: german truck mp 28 in E7 facing E6-F6, moving
In: german squad 4-6-7 in E7 with mmg, aboard Truck
Foot: german squad 4-6-7 in E7
Track: german halftrack mp 16 in I7 facing I6-J6, mg 0/0/3
Up: german squad 4-6-7 in I7, aboard Track
Sgt: german leader 9-1 in I7, aboard Track
Beside: german squad 4-6-7 in I7
Lt: german leader 9-2 in I7
Down: german half-squad 2-4-7 in I7, aboard Track, pinned
ask fire Rider at Foe
expect firepower 2
expect clause D6.22
ask fire In at Foe      # Mounted Fire in Motion, without the MMG
expect firepower 1
expect clause D6.72
ask fire In, Foot at Foe
expect legal no
expect clause D6.64
ask fire Up, Beside, Sgt at Foe
expect firepower 8
expect drm -1
expect clause D6.62
expect clause D6.63
expect clause D6.65
ask fire Track, Beside, Lt at Foe   # a leader on foot can direct a halftrack
expect firepower 7
expect drm -2
expect clause Q&A on A7.53
ask fire Tank, Guard at Foe
expect legal no
ask fire Down at Foe
expect legal no
ask fire Foe at Down
expect legal no
ask fire Foe at Up
expect drm 2
expect clause D6.6
ask fire Foe at Rider   # the tank is no cover for those on it
expect drm 0
expect clause D6.23
expect clause D9.1

case "D6.651, D6.66, D6.8: checks aboard"
Foe: russian squad 4-4-7 in G5
Track: german halftrack mp 16 in G8 facing G7-H7, bu
Sgt: german leader 9-1 in G8, aboard Track
Down: german half-squad 2-4-7 in G8, aboard Track, broken
Foot: german squad 4-6-7 in G8
Bren: german tank mp 16 in C8 facing C7-D7, carrier
Man: german hero 1-4-9 in C8, aboard Bren
ask mc Foot
expect drm 0
expect clause D6.651
do fire Foe at Track rolling 5+6
expect clause D6.66
ask fire Man at Foe
expect clause D6.8

case "D6.63: Passengers who use Bounding First Fire cannot unload"
attacker german
phase movement
Foe: russian squad 4-4-7 in G4
Track: german halftrack mp 16 in G8 facing G7-H7, spent 4 mp, mg 0/0/3
A: german squad 4-6-7 in G8, aboard Track
Near: russian squad 4-4-7 in H7
do fire A at Foe rolling 5+6
expect firepower 2
ask unload A
expect legal no
ask move Track to G7
expect legal yes
ask overrun Track at Near
expect legal no
expect clause D7.1
ask fire Track at Foe
expect legal no
expect clause A7.55

case "D3.3: a vehicle's Bounding First Fire costs its Passengers their Advancing Fire"
attacker german
phase advancing fire
Foe: russian squad 4-4-7 in G4
Track: german halftrack mp 16 in G8 facing G7-H7, mg 0/0/3, bounding fired
A: german squad 4-6-7 in G8, aboard Track
ask fire A at Foe
expect legal no
expect clause D3.3

case "D6.651: the loss of a Passenger leader shakes only those aboard with him"
german elr 5
Truck: german truck mp 28 in E8 facing E7-F7
Lt: german leader 9-1 in E8, aboard Truck
Men: german squad 4-6-7 in E8, aboard Truck
Foot: german squad 4-6-7 in E8
do mc Lt rolling 5+6 then 3+4
ask unit Men
expect markers has pinned

case "D9.3, D9.4: the wreck of a vehicle that was moving is no cover or Hindrance yet"
attacker german
phase movement
Truck: german truck mp 28 in G7 facing G6-H6, cs 6, moving, spent 4 mp
A: german squad 4-6-7 in G7, aboard Truck
Foe: russian squad 4-4-7 in G3
Next: russian squad 4-4-7 in G4
do fire Foe at Truck rolling 1+3 then 1+3
ask los G4 to G9
expect hindrance 0
ask fire Next at A      # Hazardous Movement, and a truck is no AFV
expect drm -2

case "D6.1, D.7: First Fire at a truck reaches its Passengers, with no FFNAM or FFMO"
attacker german
phase movement
Foe: russian squad 4-4-7 in G4
Truck: german truck mp 28 in G8 facing G7-H7, moving, spent 4 mp
A: german squad 4-6-7 in G8, aboard Truck
Jeep: german truck mp 28 in C8 facing C7-D7, mg 0/0/2
ask fire Foe at A
expect drm 0
do mc Jeep rolling 4+4
ask move Jeep to C7
expect legal no
expect clause D.7

case "D6.1: a broken Passenger need not rout"
attacker german
phase rout
Foe: russian squad 4-4-7 in G7
Truck: german truck mp 28 in G8 facing G7-H7
A: german squad 4-6-7 in G8, aboard Truck, broken
do next phase
ask unit A
expect state broken
