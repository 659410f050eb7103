# Bypass of the building in 2I9. Its hexsides with J8 and J9 are open, and the other four are in woods.
# Infantry pays 2 MF to enter H9 or J9, which are woods, or J8, which is a hill.
board 2

case "A4.31: the Open Ground hexsides cost 1 MF"
A: german squad 4-6-7 in I8
ask move A to I9 bypassing I9-J8 I9-J9, I9
expect legal no
Lt: german leader 8-1 in I8
ask move Lt to I9 bypassing I9-J8 I9-J9, I9
expect cost 5

case "A4.31: two woods hexsides cost 2 MF, and three cost 4"
Lt: german leader 8-1 in I8
ask move Lt to I9 bypassing I9-H8 I9-H9, I9
expect cost 6
expect clause A4.31
ask move Lt to I9 bypassing I9-H8 I9-H9 I9-I10, J9
expect cost 6

case "A4.31: a woods hexside and an open one cost 2 MF in either order"
Lt: german leader 8-1 in J8
ask move Lt to I9 bypassing I9-J9 I9-I10, I9
expect cost 6
Sgt: german leader 8-0 in H8
ask move Sgt to I9 bypassing I9-I8 I9-J8, J9
expect cost 4

case "A4.31: a third hexside doubles the woods' rate, wherever the woods come"
Lt: german leader 8-1 in I8
ask move Lt to I9 bypassing I9-J8 I9-J9 I9-I10, H9
expect cost 6
Sgt: german leader 8-0 in H8
ask move Sgt to I9 bypassing I9-I8 I9-J8 I9-J9, J9
expect cost 6

case "A4.31: a unit that is in the woods has paid their rate"
Lt: german leader 8-1 in I9 bypassing I9-I8 at I8-I9-J8
ask move Lt to I9 bypassing I9-J8, J9
expect cost 2

case "A4.31, A13.3: Cavalry pays its own cost for the woods"
Horse: russian cavalry 4-4-7 in H8
ask move Horse to I9 bypassing I9-I8, J8
expect cost 6

case "A4.31: Infantry on a woods hexside has the woods' TEM, and not the building's"
A: german squad 4-6-7 in I9 bypassing I9-I8
ask tem A from J8
expect tem 1
expect clause A4.31
B: german squad 4-6-7 in I9 bypassing I9-J9
ask tem B from J9
expect tem 0

case "D2.3: a vehicle passes the Open Ground hexsides at the usual cost"
Tank: german tank mp 14 in I8 facing I9-J8, moving
ask move Tank to I9 bypassing I9-J8
expect cost 2

case "D2.38: a vehicle Bypasses the building through the woods for all its MP"
Tank: german tank mp 14 in J8 facing I8-I9
ask move Tank to I9 bypassing I9-I8
expect cost 14
expect clause D2.38
expect clause D2.3
ask move Tank to I9 bypassing I9-I8, H8
expect legal no
expect clause D2.7
Late: german tank mp 14 in J8 facing I9-J9
ask move Late to I9 bypassing I9-I8
expect legal no
expect clause D2.7

case "D2.38: a vehicle there has the woods' TEM"
Tank: german tank mp 14 in I9 bypassing I9-I8 at I8-I9-J8
ask tem Tank from J8
expect tem 1
expect clause D2.38

case "moves is ruled with the hex in reach"
A: german squad 4-6-7 in J8
ask moves A
expect status ruled
