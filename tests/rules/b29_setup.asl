# B29.1: where and when a roadblock can be set up.
road C3 C4 C5 C6
runway K3 K4 K5

case "on a road or a runway"
ask setup roadblock C4-C5
expect legal yes
expect clause B29.1
ask setup roadblock K5-K4
expect legal yes

case "only across the road"
ask setup roadblock C4-D4
expect legal no
expect clause B29.1

case "only before play"
ask setup roadblock C4-C5 during play
expect legal no
expect clause B29.1

case "not upstairs, and not in a building hex, though it may point at one"
stone building C4 levels 1
ask setup roadblock C4-C5 level 1
expect legal no
expect clause B29.1
ask setup roadblock C4-C5
expect legal no
expect clause B23.5
ask setup roadblock C5-C4
expect legal yes

case "no vehicle can straddle it in Bypass"
woods C4
roadblock C5-C4
ask setup german tank mp 14 in C4 bypassing C4-C5 at C4-C5-D4
expect legal no
expect clause B29.4

case "on a bridge's deck, but not on the ground beneath it"
bridge Q3 Q4 Q5
ask setup roadblock Q4-Q5 level 1
expect legal yes
ask setup roadblock Q4-Q5
expect legal no
