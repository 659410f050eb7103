# Rally and DM (A10.6), Field Promotion (A18) and Commissars (A25.22).

case "a leader who rallies himself may rally others, and each unit has one try"
attacker russian
phase rally
woods G7
Sgt: german leader 8-1 in G7, broken
A: german squad 4-6-7 in G7, broken
ask options A
expect actions lacks rally
do rally Sgt rolling 8
expect success yes
expect clause A10.61
expect clause A10.63
ask rally A by A
expect legal no
do rally A rolling 6+6
expect drm -2
expect clause A10.71
expect clause A10.64
ask rally A
expect legal no
expect clause A10.6

case "an ADJACENT enemy means DM, with or without the marker; a Disrupted unit needs a leader"
Crew: german crew 2-2-8 in G7, broken
A: german squad 4-3-6 in K7, disrupted
Foe: russian squad 4-4-7 in G8
ask rally Crew
expect drm 5
expect clause A10.62
ask rally A
expect legal no
expect clause A19.12

case "an enemy who only passes by brings DM"
A: russian squad 4-4-7 in D4, broken
B: german squad 4-6-7 in C2
do move B to C3, C4, B4
ask unit A
expect markers has dm

case "DM stays beside an enemy, and a unit in the open may keep it"
attacker german
phase rally
woods C2 K2
A: german squad 4-6-7 in C2, broken, dm
B: german squad 4-6-7 in G2, broken, dm
Foe: russian squad 4-4-7 in C3
ask keep dm A
expect legal no
do keep dm B
do next phase
ask unit A
expect markers has dm
ask unit B
expect markers has dm

case "the A18.2 example: a Russian 4-2-6 rallies on a 2, and creates a leader at +3"
attacker russian
phase rally
A: russian squad 4-2-6 in G7, broken, dm
B: russian squad 4-4-7 in K7, broken
do rally A rolling 1+1 then dr 3
expect need 2
expect success yes
expect clause A18.11
expect clause A18.2
ask unit A_leader
expect figures 6+1
ask rally B
expect legal no

case "a Commissar adds to morale, shuts out other leaders and ignores DM; failure costs a class"
attacker german
phase rally
Com: russian commissar 9-0 in G7
Col: russian leader 10-2 in G7
A: russian squad 4-4-7 in G7, broken, dm
ask rally A by Col
expect legal no
ask next phase
expect legal no
do rally A rolling 9
expect morale 8
expect drm 0
expect clause A25.221
expect clause A25.222
ask unit A
expect figures 4-2-6

case "a broken Commissar costs even a 10-2 a LLTC"
Com: russian commissar 9-0 in G7
Col: russian leader 10-2 in G7
do mc Com rolling 10 then 11
ask unit Col
expect markers has pinned

case "a Commissar eliminates a leader who does not rally, and by the Q&A Reduces a squad with underlined morale"
Com: russian commissar 9-0 in G7
Nk: russian nkvd squad 6-2-8 in G7, broken
do rally Nk rolling 11
ask unit Nk
expect figures 3-2-8
Cpl: russian leader 7-0 in G7, broken
do rally Cpl rolling 9
ask unit Cpl
expect state eliminated
