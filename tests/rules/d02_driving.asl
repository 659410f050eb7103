# Starting, Delay, Excessive Speed, Mechanical Reliability, Motion attempts and Bog Removal.

case "D2.5: a quarter more MP, at a DRM for each and for the maker"
Pz: german tank mp 14 in G8 facing G7-H7
Cz: german tank "PzKw 38(t)E" in C8 facing C7-D7
Van: german truck mp 28 in K8 facing K7-L7
ask esb Pz 3
expect drm 5
expect need 6
expect odds 5/12
expect clause D2.5
ask esb Pz 4
expect legal no
ask esb Cz 2
expect drm 2
ask esb Van 1
expect legal no

case "D2.5, D2.17, D2.18: MP gained, delayed and overspent"
attacker american
phase movement
Tank: american tank mp 12 in G8 facing G7-H7, spent 10 mp
ask delay Tank 3
expect legal no
expect clause D2.17
do esb Tank 3 rolling 8
expect success yes
do move Tank to G7
ask delay Tank
expect legal no
ask overspend Tank 3
expect legal yes
expect clause D2.18
ask esb Tank 1
expect legal no

case "D2.5: a Final 12 immobilizes, and D8.5: the turret still turns"
Tank: russian tank mp 12 in G8 facing G7-H7
do esb Tank 3 rolling 8
expect success no
expect clause D8.1
ask turn turret Tank 2 hexspines
expect legal yes
expect clause D8.5

case "D2.51: red MP break down on a 12 as they start"
attacker russian
phase movement
Tank: russian tank mp 12 in G8 facing G7-H7, red mp yes
do move Tank to G7 rolling 12
expect success no
expect clause D2.51
ask unit Tank
expect location G8
expect markers has immobilized

case "D2.52: an Axis truck in the desert, before October 1941"
north africa
year 1941
month 9
attacker italian
phase movement
Van: italian truck mp 20 in G8 facing G7-H7
do start Van rolling 12
expect success no
expect clause D2.52
ask unit Van    # D8.1: it is empty, so it is now a wreck
expect state eliminated

case "D2.401: a Motion attempt needs a dr no higher than what was spent in view"
woods C5
attacker german
phase movement
Car: russian armored car mp 20 in G8 facing G7-H7
Blind: russian tank mp 12 in A6 facing A5-B5
Stuck: russian tank mp 12 in J8 facing J7-K8, mired
Bike: russian motorcycle mp 28 in E8 facing E7-F7
Pz: german tank mp 14 in G3 facing G4-H3, moving, spent 6 mp
ask motion attempt Bike 3 at Pz
expect legal no
ask motion attempt Blind 3 at Pz
expect legal no
ask motion attempt Stuck 3 at Pz
expect legal no
expect clause D.7
do motion attempt Car 3 at Pz facing G9-H8 rolling dr 3
expect need 3
expect odds 1/2
expect success yes
expect clause D2.401

case "D.3, D2.6, D2.22, D2.34: Prep Fire, an enemy's hex, reversing, and stopping in Bypass"
woods C9
Fired: german tank mp 14 in K8 facing K7-L7, prep fired
Van: german truck mp 28 in G8 facing G7-H7, moving
Foe: russian tank mp 12 in G8 facing G7-H7
Tank: german tank "PzKw IVH" in C8 facing C7-D7
ask move Fired to K7
expect clause D.3
ask stop Van
expect legal no
expect clause D2.6
ask move Tank to C9 bypassing C9-B8 in reverse
expect cost 9
expect clause D2.22
expect clause D2.34

case "D8.3: the dice multiply into the MP that it starts with"
woods G8
attacker german
phase movement
Van: german truck mp 28 in G8 facing G7-H7, bogged
do unbog Van rolling 3+4
expect need 4
expect odds 2/3
expect success yes
expect cost 24
expect clause D8.3
ask move Van to G7
expect legal yes
expect cost 4

case "D8.31: mired adds 1, and a helper takes it off"
Tank: german tank mp 14 in G8 facing G7-H7, bogged
Tug: german tank mp 14 in G8 facing G7-H7, ce
do unbog Tank rolling 5+1
expect success no
ask unbog Tank by Tug
expect need 4
expect clause D8.31
do unbog Tank rolling 5+1
expect clause D8.1

case "D8.21: by the Q&A, a stone building adds 4 even to a Minimum Move"
stone building G9
Tank: german tank mp 14 in G8 facing G7-H7, ground pressure low
do move Tank to G9 in reverse rolling 8
expect success no
expect clause D1.4

case "D2.24: a vehicle that is under way in reverse pays nothing to go on that way"
attacker german
phase movement
Tank: german tank mp 14 in G8 facing G7-H7
do start Tank backwards
ask move Tank to G9 in reverse
expect cost 4
expect clause D2.24

case "D8.21, D8.32: towing adds 1 to the Bog DR, and the Gun can still be unhooked"
# +1 for ground pressure, +2 for the wire and +1 for towing
wire in G4
Tug: german tank mp 14 in G5 facing G4-H4, towing Gun
Gun: german gun "PaK 38" in G5
Crew: german crew 2-2-8 in G5, aboard Tug
do move Tug to G4 rolling 8
expect success no
ask unhook Gun
expect legal yes
expect clause D8.32

case "D2.7: woods that take all its MP still allow for towing"
woods G4 C4
Van: german truck mp 20 in G5 facing G4-H4, towing
Tug: german tank mp 14 in C5 facing C4-D4, towing
ask move Van to G4
expect legal yes
expect clause D2.7
ask move Tug to C4
expect cost 9

case "D2.6: a DR of 5 must be able to destroy or Shock, with a round that does not deplete"
Pz: german tank mp 14 in C8 facing C7-D7, with gun 37L, apcr depletion 5, moving
Mid: russian tank mp 14 in C8 facing C7-D7, armor 11/6
Pz2a: german tank mp 14 in G8 facing G7-H7, with gun 37L, apcr depletion 5, moving
Big: russian tank mp 9 in G8 facing G7-H7, armor 11/8
Mg: german tank "PzKw IB" in K8 facing K7-L7, moving
Third: russian tank mp 14 in K8 facing K7-L7, armor 4/3
Vague: german tank mp 14 in O8 facing O7-P7, moving, recalled
Fourth: russian tank mp 14 in O8 facing O7-P7, armor 4/3
ask stop Pz           # 9, +1 for range and +1 for the rear, less 6: a 5 Shocks it on the turret
expect legal yes
expect clause D2.6
ask stop Pz2a         # less 8, the TK# is 3
expect legal no
ask esb Pz2a 1
expect legal no
ask stop Mg
expect legal no
ask stop Vague
expect needs D2.6

case "D2.4: a Gun in Motion cannot Prep Fire"
attacker german
phase prep fire
Tank: german tank "PzKw IVH" in C8 facing C7-D7, moving
Foe: russian squad 4-4-7 in C4
ask fire Tank at Foe
expect legal no
expect clause D2.4

case "D2.24: backing into woods is a Minimum Move, and ends in Motion; D8.21: a Bog ends the move"
woods G9
wire in C7
attacker german
phase movement
Tank: german tank mp 14 in G8 facing G7-H7
Two: german tank mp 14 in C8 facing C7-D7, moving
Gone: german tank mp 14 in K8 facing K7-L7, recalled
Ht: russian halftrack mp 16 in O8 facing O7-P7, sd 7
A: russian squad 4-6-7 in O8, aboard Ht, first fired
ask esb Gone 1        # D5.341
expect legal no
ask smoke Ht in O8    # D13.2: its Passenger has fired
expect legal no
do move Tank to G9 in reverse rolling 4
expect clause D2.15
ask stop Tank
expect legal no
do move Two to C7 rolling 12
ask turn turret Two 1 hexspines
expect legal no

case "D2.31: a wreck in Bypass closes its hexside"
woods G7
Gun: russian gun 76L in J7 facing I7-I8
Van: german truck mp 20 in G7 bypassing G7-H7 at G7-H6-H7, size average
Tank: german tank mp 14 in G8 facing G7-H7, moving
do fire Gun at Van rolling 3+4 then 3+4
ask move Tank to G7 bypassing G7-H7
expect legal no
expect clause D2.31

case "the D8.2 example: no DRM to leave the stream, and then +4 to climb into the woods"
shallow stream G8 F8 H8
woods G7
Pz: german tank mp 14 in G8 facing G7-H7, ground pressure low
do move Pz to G7 rolling 11 then 8
expect success no
ask unit Pz
expect location G7

case "D8.2: a turn inside woods takes a Bog Check, with no DRM for entering them"
woods G8
attacker german
phase movement
Tank: german tank mp 14 in G8 facing G7-H7, ground pressure high
ask pivot Tank facing H7-H8
expect cost 3
expect drm 2
do pivot Tank facing H7-H8 rolling 9
do pivot Tank facing H8-G9 rolling 10
expect success no
expect clause D8.21
ask unit Tank
expect markers has bogged
