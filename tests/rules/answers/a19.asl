# The publisher's answers on Disruption, ELR and Inexperienced Personnel.

case "A Disrupted squad caught in the open routs all the way"
orchard G6
woods G4
A: russian squad 4-2-6 in G7 broken, dm, disrupted
Foe: german squad 4-6-7 in G10
# Q&A on A19.12
ask rout A to G6, G5, G4
expect legal yes
expect clause Q&A on A19.12

case "Under No Quarter a Disrupted squad routs from its cover, but cannot Low Crawl"
german no quarter
woods G7 G4
A: russian squad 4-2-6 in G7 broken, dm, disrupted
Foe: german squad 4-6-7 in G8
# Q&A on A19.12
ask rout A
expect must yes
expect fate none
expect crawls none
expect clause Q&A on A19.12
# Q&A on A19.12
ask rout A to G6 by low crawl
expect legal no
expect clause Q&A on A19.12

case "Under No Quarter it is not lost when an enemy moves in"
attacker german
phase movement
german no quarter
A: russian squad 4-2-6 in G7 broken, dm, disrupted
Foe: german squad 4-6-7 in G8
# Q&A on A19.12
do move Foe to G7
expect clause Q&A on A19.12
ask unit A
expect state broken

case "It is no longer Disrupted once it routs to where it is Fanatic"
stone building G6
ssr 1: russian units are fanatic in G6
A: russian squad 4-2-6 in G7 broken, dm, disrupted
Foe: german squad 4-6-7 in G10
# Q&A on A19.12
do rout A to G6
expect clause Q&A on A19.12
ask unit A
expect markers lacks disrupted

case "An Assault Engineer is Replaced like any other, and is then none"
german elr 2
A: german squad 4-6-8 in G7, assault engineer
# Q&A on A19.13
do mc A rolling 11
expect clause Q&A on A19.13
ask unit A
expect figures 4-6-7

case "An Ammunition Shortage is not ruled for a Gun"
british ammunition shortage
Gun: british gun 57L in G2 facing G3-H2, apds depletion 6
Tank: german tank mp 14 in G6 facing G5-H5, armor 8/3, size average
# Q&A on A19.131: its B#.
# Q&A on A19.131: its circled B#.
# Q&A on A19.131: its Depletion Number.
ask fire Gun at Tank using apds
expect needs A19.131

case "An ELR under 5 binds underlined morale if the order of battle has no other MMC"
german elr 2
partisan elr 2
A: german squad 8-3-8 in G7
B: german squad 8-3-8 in K7
P: partisan squad 3-3-7 in O7
do mc B rolling 11
expect status depends
german ob underlined
# Q&A on A19.132
do mc A rolling 11
expect clause Q&A on A19.132
ask unit A_hs
expect figures 3-3-8
expect state broken
# Q&A on A19.132: Partisans.
do mc P rolling 11
expect clause Q&A on A19.132
ask unit P
expect kind half-squad

case "Any unbroken leader steadies a Green squad, though he takes no part"
Tank: german tank mp 14 in K5 facing K4-L4, mg 3/5
A: american squad 5-3-6 in K5 green
Sgt: american leader 8-1 in K5, berserk
B: american squad 5-3-6 in G7 green
Cpl: american leader 7-0 in G7
Foe: german squad 4-6-7 in G4
# Q&A on A19.3
ask cc A at Tank
expect kill_number 5
expect clause Q&A on A19.3
# It cowers to the 2 column, and not the 1.
do fire B at Foe rolling 3+3
expect result PTC
