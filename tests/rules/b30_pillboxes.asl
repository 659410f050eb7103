# B30: an ordinary pillbox, whose Covered Arc opens toward M5 and N5.
pillbox 1+3+5 in M6 facing M5-N5

case "B30.1: where one can stand"
woods C3
stone building C5
ask setup pillbox 1+3+5 in C3 facing C2-D2
expect legal yes
ask setup pillbox 1+3+5 in C5 facing C4-D4
expect legal no
expect clause B30.1
ask setup pillbox 1+3+5 in M6 facing M5-L5
expect legal no

case "B30.111: who fits"
ask setup german tank mp 14 in M6 inside
expect legal no
A: german half-squad 2-4-7 in M6 inside
ask setup german half-squad 2-4-7 in M6 inside
expect legal yes
ask setup german squad 4-6-7 in M6 inside
expect legal no
expect clause B30.111

case "B30.2: it sees only within its arc, and hides nothing"
A: german squad 4-6-7 in M6 inside
ask los A to M2
expect los clear
ask los A to L5
expect los blocked
ask los M8 to M4
expect los clear
expect hindrance 0

case "B30.112, B30.113 and B30.3: its TEM, and no other"
woods M6
A: german squad 4-6-7 in M6 inside
Front: british squad 4-5-7 in M5 with flamethrower
Rear: british squad 4-5-7 in M7 with flamethrower
ask tem A from M3
expect tem 3
ask tem A indirect
expect tem 5
ask tem A from Front using flamethrower
expect tem 0
ask tem A from Rear using flamethrower
expect tem 5
ask fire Rear at A
expect legal no
expect clause B30.113

case "B30.35: AP with a Basic TK# over twice the TEM meets none"
A: german squad 4-6-7 in M6 inside
Front: british gun 37L in M2
Rear: british gun 37L in M10
ask tem A from Front using ap
expect tem 0
ask tem A from Rear using ap
expect tem 5

case "B30.4: in and out through its own hex"
A: german squad 4-6-7 in M7
ask move A to M6, pillbox M6
expect cost 2
expect clause B30.4
ask move A to pillbox M6
expect legal no
B: german squad 4-6-7 in M6 inside
ask move B to M6, M5
expect cost 2

case "B30.44: not while the enemy is inside"
A: german squad 4-6-7 in M7
B: british half-squad 2-4-7 in M6 inside
ask move A to M6
expect legal yes
ask move A to M6, pillbox M6
expect legal no
expect clause B30.44

case "B30.92: a Critical Hit of 70mm from above eliminates it"
A: german squad 4-6-7 in M6 inside
ask fire oba 60 at pillbox M6
expect kill none
do fire oba 80 at pillbox M6 rolling 2
expect success yes
ask setup pillbox 1+3+5 in M6 facing M5-L5
expect legal yes

case "B30.92: a DC needs a KIA as high as the TEM, less 2 if Placed"
Front: british squad 4-5-7 in M5 with dc
Rear: british squad 4-5-7 in M7 with dc
# On the 30 column an Original 2 is a 4KIA, and a 5 is a 1KIA.
ask place dc Front at pillbox M6
expect kill 5
ask place dc Rear at pillbox M6
expect kill 3
ask throw dc Front at pillbox M6
expect kill 3

case "B30.92: Clearance does not remove it, and a bulldozer has rules of its own"
A: british squad 4-5-7 in M6
Dozer: british bulldozer mp 8 in M5
ask clear pillbox M6 by A
expect legal no
expect clause B30.92
ask clear pillbox M6 by Dozer
expect status not covered

case "B30.2: into its own hex it fires only at those crossing a hexside of its arc"
A: german squad 4-6-7 in M6 inside
Still: british squad 4-5-7 in M6
Runner: british squad 4-5-7 in M6 moving
ask fire A at Still
expect legal no
expect clause B30.2
ask fire A at Runner
expect status depends

case "A23.6: a DC is Thrown down at a pillbox"
stone building M5 levels 1
A: british squad 4-5-7 in M5 level 1 with dc
ask throw dc A at pillbox M6
expect legal yes
expect drm 5

case "A23.6: a DC is not Thrown up at a pillbox"
hill 1 M6
A: british squad 4-5-7 in M5 with dc
ask throw dc A at pillbox M6
expect legal no
expect clause A23.6

case "B30.3: a wall on its own level adds nothing"
wall M5-M6
A: german squad 4-6-7 in M6 inside
ask tem A from M2
expect tem 3
expect no clause B9.35

case "B30.8: a bunker has no rules here"
trench M7
A: german squad 4-6-7 in M6 inside
ask move A to M7
expect status not covered
ask advance A to M7
expect status not covered

case "B30.92: mines are cleared from its hex with no harm to those inside"
mines 6 in M6 known
A: german squad 4-6-7 in M6 inside
B: german squad 4-6-7 in M6
do clear M6 by B across M6-M5 M6-M7 rolling 2
ask los A to M2
expect los clear

case "C3.74: shells aimed at those outside leave it standing"
A: german squad 4-6-7 in M6 inside
B: german squad 4-6-7 in M6
do fire oba 100 at B rolling 11
ask tem A from M2
expect tem 3

case "B30.2: First Fire reaches its own hex across a hexside of its arc"
A: german squad 4-6-7 in M6 inside
Front: british squad 4-5-7 in M5
Rear: british squad 4-5-7 in M7
ask first fire A at Front moving to M6
expect clause A7.21
expect clause A8.31
ask first fire A at Rear moving to M6
expect no clause A7.21

case "B30.31: one who Throws a DC out of it has the NCA TEM"
A: german squad 4-6-7 in M6 inside with dc
B: british squad 4-5-7 in M6
ask throw dc A at B
expect legal yes
expect clause B30.113
