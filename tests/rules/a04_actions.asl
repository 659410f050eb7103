# What Infantry does in its move besides moving: declarations, Dash, Overrun, weapons and labor.

case "A4.5, A4.61: declared in play"
attacker german
phase movement
A: german squad 4-6-7 in D2
B: german squad 4-6-7 in J2
do move A to D3, D4, D5, D6
ask assault move A
expect legal no
do double time A
expect legal yes
ask move A to D7
expect legal yes
expect clause A4.5
ask move A to D7, D8
expect legal no
do assault move B
ask move B to J3, J4
expect legal no
expect clause A4.61

case "D2.13, D2.4: a stop, and a second start"
attacker german
phase movement
T: german tank mp 6 in D4 facing D3-E4
hill 1 D1
do move T to D3
do stop T
expect cost 1
do move T to D2
expect cost 2
do stay in motion T
do next phase
expect clause D2.4

case "D2.11: a turn that is no part of a path"
attacker german
phase movement
T: german tank mp 5 in D4 facing D3-E4, turret facing E4-E5
do pivot T facing E5-D5
expect cost 3
do move T to D5
expect cost 1
ask pivot T facing D4-E5
expect legal no

case "A4.63: across the road, from cover to cover"
road C1 C2 C3 C4 C5 C6
stone building B2 D3
woods B3
A: german squad 4-6-7 in B2
ask dash A to C3, D3
expect legal yes
expect cost 3
expect clause A4.63
ask dash A to C3, B3
expect legal no
ask dash A to C3, D2
expect legal no

case "A4.63: Area Fire in the road, and no more moving beyond it"
attacker german
phase movement
road C1 C2 C3 C4 C5 C6
stone building B2 D3
A: german squad 4-6-7 in B2
Foe: russian squad 4-4-7 in C6
do dash A to C3, D3 pausing
ask fire Foe at A
expect firepower 2
expect drm -2
expect clause A4.63
ask move A to C2
expect legal no
do move A to D3
ask move A to E3
expect legal no

case "A4.63: Open Ground that an enemy cannot see is cover against that enemy"
road C1 C2 C3 C4 C5 C6
stone building B2
woods D4 E4
A: german squad 4-6-7 in B2
Foe: russian squad 4-4-7 in D6
do dash A to C3, D3
expect legal yes
expect cost 2
ask unit A
expect location D3

case "A4.15: twice the cost, after a Task Check"
attacker german
phase movement
woods D3
A: german squad 4-6-7 in D2
B: german squad 4-6-7 in D4
Sgt: russian leader 8-0 in D3
ask infantry overrun A at Sgt
expect cost 4
expect drm 1
expect need 6
expect odds 5/12
expect clause A4.15
expect left out A4.151
expect left out A4.152
do infantry overrun A at Sgt rolling 7
expect success no
ask move A to D1
expect legal no
do infantry overrun B at Sgt rolling 6
expect success yes
ask unit B
expect location D3

case "A4.4, A4.43, A4.44: a dropped weapon still weighs, and is carried only once"
attacker german
phase movement
A: german squad 4-6-7 in D2 with hmg pp 5
B: german squad 4-6-7 in D3
do move A to D3
do drop A using hmg
expect clause A4.43
ask move A to D4, D5
expect legal no
expect clause A4.4
ask recover B
expect need 5
expect odds 5/6
expect cost 1
expect clause A4.44
do recover B using hmg rolling dr 5
expect success yes
ask move B to D4
expect legal no
expect clause A4.4

case "A4.41: a MMG that was Recovered where it lay can fire, and one that was carried cannot"
attacker german
phase movement
unpossessed mmg D3
A: german squad 4-6-7 in D2
B: german squad 4-6-7 in E3 with mmg
Foe: russian squad 4-4-7 in D6
do move A to D3
do recover A rolling dr 2
do move B to E4
do next phase
do next phase
ask fire A at Foe using mmg
expect legal yes
ask fire B at Foe using mmg
expect legal no
expect clause A4.41
ask fire B at Foe
expect firepower 2

case "A4.431, A4.44: in the Rally Phase"
attacker german
phase rally
A: german squad 4-6-7 in D2 with lmg
B: german squad 4-6-7 in D2
C: german squad 4-6-7 in D2 with mmg, broken
Sgt: german leader 8-0 in D2, cx
ask transfer A to C using lmg
expect legal no
do transfer A to B using lmg
expect clause A4.431
ask drop A using lmg
expect legal no
ask recover B from C
expect legal no
ask recover Sgt from C
expect need 4
expect clause A4.51

case "A4.431: the weapon of a unit that is eliminated"
attacker german
phase prep fire
A: german squad 8-3-8 in D2
Foe: russian half-squad 2-2-7 in D3 with lmg
Other: russian squad 4-4-7 in D3, broken
do fire A at Foe rolling 1+2 then 3+4 then 3+4 then 3+4 then 3+4
expect legal yes

case "A4.43: small arms leave an unpossessed weapon where it lies"
unpossessed lmg D3
A: german squad 4-6-7 in D3
Foe: russian squad 4-4-7 in D6
do fire Foe at A rolling 6+5
ask recover A
expect legal yes
ask recover A using mmg
expect legal no

case "A4.71: a PAATC, helped by a leader who needs none"
attacker german
phase advance
A: german squad 4-6-7 in D2
B: german squad 4-6-7 in D2
Sgt: german leader 8-1 in D2
T: russian tank mp 14 in D3 facing D2-E3
do advance A, B, Sgt to D3 rolling 8 then 9
expect clause A4.71
ask unit A
expect location D3
ask unit B
expect location D2
expect markers has pinned

case "B24.76, A4.8: Clearance is declared in the MPh"
attacker german
phase movement
road G6 G7 G8 G9
roadblock G8-G9
A: german squad 4-6-7 in G8
Foe: russian squad 4-4-7 in K8
do clear roadblock G8-G9 by A
expect clause A4.8
expect clause A4.62
ask move A to G7
expect legal no
ask fire Foe at A
expect drm -2

case "B24.76: and rolled in the CCPh, once, by those who declared it"
attacker german
phase close combat
road G6 G7 G8 G9
roadblock G8-G9
A: german squad 4-6-7 in G8, ti
B: german squad 4-6-7 in G9
ask clear roadblock G8-G9 by B
expect legal no
do clear roadblock G8-G9 by A rolling 9
expect success no
ask clear roadblock G8-G9 by A
expect legal no

case "A4.3: Bypass, by the publisher's Q&A and beside wire"
stone building D4 levels 1
woods J4 N4
wire O4
Runner: german squad in D5
Lookout: russian squad in D4 level 1
A: german squad in J3
B: german squad in N3
ask move Runner to D4 bypassing D4-E5 D4-E4, D3
expect cost 2
ask move A to J4 bypassing J4-J3, K4
expect legal no
expect clause A4.3
ask move B to N4 bypassing N4-O4, O5
expect legal no
expect clause B26.44

case "A4.14: an unarmed truck keeps nobody out"
A: german squad 4-6-7 in D2
T: russian truck mp 20 in D3 facing D2-E3
ask move A to D3
expect legal yes

case "A4.61, A4.134: FFNAM for a broken Assault Mover, and for a Minimum Move"
attacker german
phase movement
hill 1 J3
woods J3
A: german squad 4-6-7 in D3, assault moving, broken, spent 1 mf
B: german squad 4-6-7 in J2, carrying 4 pp
Foe: russian squad 4-4-7 in G6
ask fire Foe at A
expect drm -2
do move B to J3
expect clause A4.134
ask fire Foe at B
expect drm 0

case "A4.63, A4.5: an old wound does not spoil a Dash, and a berserk unit cannot Double Time"
road F4 G4 H4
woods G3 G5
attacker german
phase movement
Limper: german leader 8-0 in G3, wounded
Wild: german squad 4-6-7 in C8, berserk
Watch: russian squad 4-4-7 in E5
ask double time Wild
expect legal no
do dash Limper to G4 G5 pausing
ask fire Watch at Limper
expect firepower 2
