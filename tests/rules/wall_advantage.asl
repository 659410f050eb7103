# B9.32: Wall Advantage.
wall D4-D5

case "compulsory in the open (B9.323)"
A: british squad 4-5-7 in D4
ask wall advantage D4-D5
expect holder A
expect clause B9.323

case "voluntary in cover (B9.322)"
woods D4
A: british squad 4-5-7 in D4
ask wall advantage D4-D5
expect holder none
expect clause B9.322

case "when both must claim it, the first to come has it"
A: british squad 4-5-7 in D4
B: german squad 4-6-7 in D5
ask tem A from B
expect status depends
expect clause B9.323
ask wall advantage D4-D5
expect status depends
expect clause B9.323
ask tem A from D7
expect tem 2
expect no clause B9.323

case "when one must and the other may"
woods D4
A: british squad 4-5-7 in D4
B: german squad 4-6-7 in D5
ask tem A from B
expect tem 1
ask tem B from A
expect tem 2
expect clause B9.323

case "when both may"
woods D4
wooden building D5
A: british squad 4-5-7 in D4
B: german squad 4-6-7 in D5
ask tem A from B
expect status depends
ask tem B from A
expect tem 2

case "holding it gives up the hex's TEM (B9.31)"
stone building D4
A: british squad 4-5-7 in D4 with wall advantage
ask tem A from D7
expect tem 2
ask tem A from D1
expect tem 0
ask tem A indirect
expect tem 1

case "denied on one hexside, a unit has none, which frees the next (B9.321)"
wall D5-D6
A: british squad 4-5-7 in D4 with wall advantage
B: german squad 4-6-7 in D5
C: british squad 4-5-7 in D6
ask wall advantage D5-D6
expect holder C
ask tem B from C
expect tem 0
ask tem C from B
expect tem 2
expect clause B9.321

case "a Location as a firer lacks it"
A: british squad 4-5-7 in D4
ask tem A from D5
expect tem 2
expect clause B9.31

case "a broken unit, or a vehicle in cover, cannot claim it"
woods D5
A: british squad 4-5-7 in D4 broken
Tank: german tank mp 14 in D5
ask wall advantage D4-D5
expect holder none
expect clause B9.32

case "only the unit on the hill holds a Hillside Wall (B9.62)"
hill 1 D5
A: british squad 4-5-7 in D4
B: german squad 4-6-7 in D5
ask wall advantage D4-D5
expect holder B
ask tem B from A
expect tem 2

case "in Bypass, only over its own hexside and the two that join it"
woods D4
wall D4-D3
A: british tank mp 14 in D4 bypassing D4-E5 at D4-D5-E5
ask wall advantage D4-D5
expect holder A
ask wall advantage D4-D3
expect holder none
