# A word bears on some jobs and not on others, and is never passed over where it could bear.
Foe: russian squad 4-4-7 in G5

case "a cellar is no ordinary Location"
A: german squad 4-6-7 in G8 in cellar
ask los A to Foe
expect status not covered
expect needs O6

case "a swimmer is in doubt"
A: german squad 4-6-7 in G8 swimming
ask move A to G7
expect needs E6

case "what a target has does not matter in the firer"
A: german squad 4-6-7 in G8 broken morale 6, with radio
ask fire A at Foe
expect column 4
ask fire A at Foe using radio
expect needs C1.2

case "dust bears on sight, and not on what a step costs"
dust
A: german squad 4-6-7 in G8
ask move A to G7
expect cost 1
ask los A to Foe
expect needs F11

case "G1.1: the Japanese fire as others do, but do not break as others do"
A: japanese squad 4-4-8 in G8
ask fire A at Foe
expect column 4
ask fire Foe at A
expect needs G1.1

case "a verb whose words cannot be read still names its clause"
ask rout Foe to wherever
expect status not covered
expect needs A10.5

case "a stated figure that does not bear on moving or on a LOS withholds neither"
T: german tank mp 14 in G8 facing G7-H7, with gun 75L, turret fast, armor 8/3, turret armor 6/4, mg 3/5, rof 1, size large
ask move T to G7
expect cost 2
ask los T to G4
expect los clear
