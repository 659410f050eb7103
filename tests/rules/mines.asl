# B28, F.7 and B24.74: mines. Model-labelled, from the rules.

case "B28.1: where mines may be laid"
road F7 G8 H8
dirt road M4 M5
runway P4 P5
stone rubble D4
marsh D8
stone building T4 T3 T5 S4 S5 U4 U5 levels 1
ask setup mines 6 in K4 hidden
expect legal yes
expect clause B28.1
ask setup mines 8 in M4
expect legal yes
expect clause F.7
ask setup mines 6 in G8 hidden
expect legal no
expect clause B3.5
ask setup mines 6 in G8
expect legal no
expect clause B28.1
ask setup anti-tank mines 2 in G8
expect legal yes
expect clause B28.53
ask setup anti-tank mines 2 in P4 hidden
expect legal no
expect clause B7.5
ask setup anti-tank mines 2 in D4
expect legal no
expect clause B24.5
ask setup mines 6 in D8
expect legal no
ask setup mines 6 in T4
expect legal no
ask setup mines 6 in T3
expect legal yes
ask setup mines 6 in T3 level 1
expect legal no
ask setup mines 7 in K4
expect legal no
ask setup anti-tank mines 6 in K4
expect legal no
expect clause B28.5
ask setup mines 6 in K4 during play
expect legal no
ask setup dummy mines in K4
expect legal yes
expect clause F.7B
ask setup dummy mines in D4
expect legal no

case "B6.6: no hidden mines on a bridge"
map arnhem
ask setup mines 6 in R19 level 1 hidden
expect legal no
expect clause B6.6

case "B28.4, B28.41: no cost, but an attack, which reveals them"
german mines 8 in G8 hidden
A: british squad 4-5-7 in G7
ask move A to G8, G9
expect cost 2
expect clause B28.41
ask terrain G8
expect mines hidden
do move A to G8
expect clause B28.1
ask terrain G8
expect mines known

case "B28.5: Infantry neither sets off A-T mines nor finds them"
anti-tank mines 3 in G8 hidden
A: british squad 4-5-7 in G7
Tank: british tank mp 14 in G9 facing G8-H8
do move A to G8, F8
expect attacks none
expect reveals none
ask move Tank to G8
expect clause B28.51
expect clause B28.52

case "B28.44: not across a building hexside"
stone building G7 G8
mines 6 in G8
A: british squad 4-5-7 in G7
ask move A to G8
expect attacks none
expect overridden B28.41

case "B3.4: mines end the road bonus"
dirt road G3 G4 G5 G6 G7 G8
A: british squad 4-5-7 in G3
ask moves A
expect reach G8 5
mines 6 in G5
ask moves A
expect reach G7 4
expect reach G8 none

case "F.7B: a Dummy goes when it is entered"
dummy mines in G8
A: british squad 4-5-7 in G7
do move A to G8
expect attacks none
expect clause F.7B
ask terrain G8
expect mines none

case "B24.74, B28.61: a lane costs double, and is safe"
mines 6 in G8
A: british squad 4-5-7 in G8
Hero: british hero in G8
B: british squad 4-5-7 in G7
ask clear G8 by B
expect needs B24.74
ask clear G8 by A, Hero
expect drm -2
expect clause B24.74
do clear G8 by A across G8-G7 G8-G9 rolling 3
expect success yes
ask move B to G8, G9
expect cost 3
expect attacks none
ask move B to G8 at terrain cost
expect cost 1
expect clause B28.41

case "B24.74: a 12 Reduces the squad, so it is no better with Labor status"
mines 6 in G8
A: british squad 4-5-7 in G8
do clear G8 by A across G8-G7 G8-G9 rolling 12
expect success no
ask clear G8 by A
expect drm -1

case "B24.74: six hexsides remove the mines"
mines 6 in G8
trail break G8-F7 G8-F8 G8-H7 G8-H8
A: british squad 4-5-7 in G8
do clear G8 by A across G8-G7 G8-G9 rolling 2
ask terrain G8
expect mines none

case "B28.62: an FFE's Original K thins them, and removes the weakest"
mines 8 in G8
do fire oba 100 at G8 rolling 4
ask terrain G8
expect mines known
do fire oba 100 at G8 rolling 4
ask terrain G8
expect mines none

case "B24.74: the safe entry is only for a unit next to the mines"
mines 6 in G8
A: british squad 4-5-7 in G7
Far: british squad 4-5-7 in G6
ask move A to G8
expect left out B24.74
ask clear G8 by Far
expect legal no
