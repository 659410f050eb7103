# R5.1 and R5.3, while the Blockhouse stands.
map arnhem

case "R5.1: it is a pillbox on the deck of R21"
ask terrain blockhouse
expect terrain blockhouse
expect level 1
expect clause R5.1
ask terrain R21 level 1
expect terrain bridge

case "R5.1: it holds two squads, with their leaders"
british controls blockhouse
A: british squad 4-5-7 in blockhouse
ask setup british squad 4-5-7 in blockhouse
expect legal yes
B: british squad 4-5-7 in blockhouse
ask setup british leader 9-1 in blockhouse
expect legal yes
ask setup british crew 2-2-8 in blockhouse
expect legal no
expect clause B30.111
C: british squad 4-5-7 in R21 level 1
ask move C to blockhouse
expect legal no
expect clause B30.111

case "R5.1: it has a 360-degree Covered Arc"
A: british squad 4-5-7 in blockhouse
North: german squad 4-6-7 in R18 level 1
South: german squad 4-6-7 in R23 level 1
ask los A to North
expect los clear
expect clause R5.1
expect overridden B30.1
ask fire South at A
expect legal yes
expect drm 5

case "R5.1: it looks down through three hexsides only"
A: british squad 4-5-7 in blockhouse
ask los A to Q21
expect los clear
expect clause R5.1
ask los A to Q22
expect los clear
ask los A to S22
expect los blocked
expect clause R5.1
ask los S21 to A
expect los blocked
# Between two of the three hexsides.
ask los A to P21
expect los clear

case "R5.1: a line through the vertex at the edge of its view is not settled"
A: british squad 4-5-7 in blockhouse
ask los A to Q23
expect status not covered

case "R5.1: it sees into its own hex"
A: british squad 4-5-7 in blockhouse
B: german squad 4-6-7 in R21 level 1
C: german squad 4-6-7 in R21
ask los A to B
expect los clear
expect clause R5.1
ask fire A at B
expect legal yes
expect interpretation blockhouse-fires-on-its-deck
ask los A to C
expect los blocked
expect interpretation blockhouse-sees-only-the-deck

case "R5.1: it is a Setup Area for the side in Control"
german controls blockhouse
ask setup german squad 4-6-7 in blockhouse
expect legal yes
expect clause R5.1
ask setup british squad 4-5-7 in blockhouse
expect legal no
expect clause R5.1

case "R5.1: with Control not stated, the answer depends on it"
ask setup german squad 4-6-7 in blockhouse
expect status depends

case "R5.1: HIP must be purchased"
british controls blockhouse
ask setup british squad 4-5-7 in blockhouse hidden
expect legal no
expect overridden B30.7
ask setup british squad 4-5-7 in blockhouse hidden by purchase
expect legal yes

case "R5.3: the CA TEM against Direct Fire, but for flame and AP"
A: british squad 4-5-7 in blockhouse
Flame: german squad 8-3-8 in R22 level 1 with flamethrower
Gun: german gun 75L in R15 level 1
ask tem A from R23 level 1
expect tem 5
expect clause R5.3
ask tem A from Flame using flamethrower
expect tem 0
ask tem A from Gun using ap
expect tem 0
expect clause B30.35

case "R5.3: the NCA TEM against Indirect Fire"
A: british squad 4-5-7 in blockhouse
ask tem A indirect
expect tem 7
expect clause R5.3

case "B30.92: it cannot be cleared while it stands"
A: german squad 4-6-7 in R21 level 1
ask clear blockhouse by A
expect legal no
expect clause B30.92

case "B30.31: one who Throws a DC out of it has the NCA TEM"
A: british squad 4-5-7 in blockhouse with dc
B: german squad 4-6-7 in R21 level 1
ask throw dc A at B
expect clause B30.31
expect no clause R5.3

case "B30.6: an enemy anywhere in the hex, even beneath the bridge, keeps the garrison in"
A: british squad 4-5-7 in blockhouse
B: german squad 4-6-7 in R21
ask move A to R21 level 1
expect legal no
expect clause B30.6
ask advance A to R21 level 1
expect legal yes
ask advance A to R20 level 1
expect legal no
expect clause A4.7
