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
