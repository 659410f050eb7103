# Two squads meet across a garden wall. Who has Wall Advantage, and what is it worth?
stone building M5 levels 1
wall M5-N5 M6-N5

case "the defender holds the wall, and so gives up the building"
Defender: german squad 4-6-7 in M5 with wall advantage
Attacker: russian squad 4-4-7 in N5
ask wall advantage M5-N5
expect holder Defender
ask tem Defender from Attacker
expect tem 2
ask tem Attacker from Defender
expect tem 0
ask tem Defender from M3
expect tem 0

case "both in the open, and nobody has said who came first"
Defender: german squad 4-6-7 in M6
Attacker: russian squad 4-4-7 in N5
ask tem Attacker from Defender
expect status depends

case "a tank behind the wall"
Panzer: german tank mp 13 in M6 facing N5-N6
Gun: russian gun 45L in Q4
ask hull down Panzer from Gun
expect hull_down yes
