# B24.11 to B24.121 and B24.71: making rubble, and clearing it. Model-labelled, from the rules.

case "the B24.71 example"
stone rubble G8
A: german squad 4-6-7 in G8
Lt: german leader 9-1 in G8
Dozer: german bulldozer mp 10 in G8
ask clear G8 by A, Lt, Dozer
expect drm -7
expect need 9
expect clause B24.71

case "only fallen rubble, and from within it"
stone building D4
stone rubble D4 G8
A: german squad 4-6-7 in D4
B: german squad 4-6-7 in G7
ask clear D4 by A
expect legal no
expect clause B24.71
ask clear G8 by B
expect legal no
ask clear G7 by B
expect legal no

case "a trail break restores the old cost, and leaves LOS and TEM"
brush G8
stone rubble G8
A: german squad 4-6-7 in G8
B: german squad 4-6-7 in G7
C: german squad 4-6-7 in H8
do clear G8 by A across G8-G7 G8-G9 rolling 3
expect success yes
ask move B to G8
expect cost 2
expect clause B24.71
ask move C to G8
expect cost 3
ask los G6 to G10
expect los blocked
ask tem G8 from G5
expect tem 3

case "it restores the road, and its bonus (B3.43)"
road G5 G6 G7 G8 G9 G10
stone rubble G8
trail break G8-G7 G8-G9
A: german squad 4-6-7 in G5
Lorry: german truck mp 28 in G7 facing G8-H7
ask moves A
expect reach G10 5
ask move Lorry to G8, G9
expect cost 2
expect bog no

case "a tank pays for the ground under it, with no Bog Check"
stone rubble G8
trail break G8-G7 G8-G9
Tank: german tank mp 14 in G7 facing G8-H7
ask move Tank to G8
expect cost 2
expect bog no

case "six hexsides remove the rubble"
orchard G8
wooden rubble G8
trail break G8-F7 G8-F8 G8-H7 G8-H8
A: german squad 4-6-7 in G8
do clear G8 by A across G8-G7 G8-G9 rolling 3
ask terrain G8
expect terrain orchard

case "the B24.11 example: a 3KIA rubbles stone on a dr of 2"
stone building G8
do fire oba 150 at G8 rolling 3
expect clause B24.11
do fire oba 150 at G8 rolling 3 then dr 3
ask terrain G8
expect terrain stone building
do fire oba 150 at G8 rolling 3 then dr 2
ask terrain G8
expect terrain stone rubble

case "under 70mm it cannot"
wooden building G8
do fire oba 60 at G8 rolling 2 then dr 1
expect no clause B24.11

case "the B24.12 example: two levels fall on a 5, and take a roadblock with them"
stone building J8 levels 3
road K8 K9 K10
roadblock K9-K10
do fire oba 150 at J8 level 2 rolling 3 then dr 1 then dr 4 then dr 5 then dr 3
expect clause B24.121
ask terrain J8 level 2
expect terrain stone rubble
ask terrain J8 level 1
expect terrain stone building
ask terrain K9
expect terrain stone rubble
A: german squad 4-6-7 in K9
ask move A to K10
expect cost 1

case "the whole hex collapses on a Final 6"
wooden building J8 levels 2
do fire oba 150 at J8 level 1 rolling 3 then dr 3 then dr 5 then dr 4
expect no clause B24.121
ask terrain J8
expect terrain wooden rubble

case "no attack removes rubble, so only Clearance is a way to"
stone rubble K9
Z: german squad 8-3-8 in K9 with dc
Y: german squad 8-3-8 in K8 with dc
ask ways to remove K9
expect status ruled
