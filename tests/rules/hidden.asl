# A12.33: what reveals a hidden Fortification. Model-labelled, from the rules.
road G6 G7 G8 G9 G10

case "it may start hidden"
ask setup roadblock G8-G9 hidden
expect legal yes
expect clause A12.33

case "an enemy's LOS to its Location, or one that it blocks"
german roadblock G8-G9 hidden
A: british squad 4-5-7 in G4
Shaken: british squad 4-5-7 in G4 broken
Owner: german squad 4-6-7 in G5
ask los A to G8
expect clause A12.33
ask los A to G10
expect los blocked
expect clause A12.33
ask los A to K4
expect reveals none
ask los Shaken to G8
expect reveals none
ask los Owner to G8
expect reveals none

case "not if something nearer blocks the line"
german roadblock G8-G9 hidden
woods G5
ask los G3 to G10
expect reveals none

case "within 16 hexes in Concealment Terrain, at any range elsewhere"
woods A5
german foxhole A5 hidden
german foxhole A7 hidden
ask los Q5 to A5
expect clause A12.33
ask los S5 to A5
expect reveals none
ask los S7 to A7
expect clause A12.33

case "a move reveals what comes into view, once"
german roadblock G8-G9 hidden
woods G4
A: british squad 4-5-7 in G2
ask move A to G3
expect reveals none
do move A to G3, G4
expect clause A12.33
ask los A to G8
expect reveals none

case "a vehicle finds the roadblock that stops it"
german roadblock G8-G9 hidden
Tank: british tank mp 14 in G7 facing G8-H7
do move Tank to G8, G9
expect legal no
expect clause A12.33
ask los Tank to G8
expect reveals none
