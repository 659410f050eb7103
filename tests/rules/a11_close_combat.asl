# Close Combat between Infantry, Ambush, Melee and withdrawal: A11.1 to A11.41, A18.12 and B30.6.

case "A11.141: the second example, and what may be singled out"
A: german squad 5-4-8 in G7 with lmg
B: german squad 4-4-7 in G7
Maj: german leader 9-2 in G7
Sgt: german leader 8-1 in G7
Cpl: german leader 7-0 in G7
C: russian squad 6-2-8 in G7
D: russian squad 6-2-8 in G7
Far: russian squad 4-4-7 in G8
ask cc A, B, Maj, Sgt, Cpl at G7
expect ratio 1-1
expect drm -2
expect kill 6
expect odds 15/36
expect clause A11.1
expect clause A11.11
expect clause A11.13
expect clause A11.14
expect clause A11.141
ask cc C, D at A, Maj, Cpl
expect ratio 3-2
ask cc C at Maj
expect legal no
expect clause A11.14
ask cc A at Far
expect legal no
ask cc A at C hand to hand
expect legal no

case "A11.11: each defender has its own DRM, and a CX attacker's is for the whole attack"
A: russian squad 4-4-7 in G7, cx
B: german squad 4-6-7 in G7, cx
C: german squad 4-6-7 in G7
ask cc A at B, C
expect drm 1
expect kill 2
expect reduce 4
do cc A at B, C rolling 2+2
expect success yes
ask unit B
expect kind half-squad
ask unit C
expect kind squad

case "A11.12: simultaneous losses do not weaken an attack, and nobody attacks or is attacked twice"
attacker german
phase close combat
A: german squad 4-6-7 in G7
B: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G7 with lmg
Other: russian squad 4-4-7 in G7
ask options B
expect actions has cc
do cc A at Foe rolling 1+3 then dr 5
expect clause A11.13
ask unit Foe
expect state eliminated
ask cc A at Other
expect legal no
expect clause A11.12
do cc Foe at A rolling 2+3
expect ratio 1-1
ask cc Other at A
expect legal no
do next phase
expect clause A11.15
ask unit A
expect state melee
expect figures 2-4-7

case "A11.4: the comprehensive example in G5, where the Ambusher withdraws onto a hidden crew"
attacker german
phase close combat
A: german half-squad 2-4-7 in G5, concealed
Foe: russian squad 4-4-7 in G5, concealed
Crew: russian crew 2-2-8 in G4, hidden
do ambush A at Foe rolling dr 2 then dr 5
expect drm -2
expect enemy_drm -2
expect odds 1/6
expect success yes
expect clause A11.4
ask cc A at Foe
expect ratio 1-2
expect drm -1
expect clause A11.32
do withdraw A to G4
expect clause A11.41
expect clause A11.21
ask unit A
expect state eliminated
ask unit Crew
expect markers lacks concealed

case "A11.3: an Ambusher's results stand at once"
attacker german
phase close combat
woods G7
A: german squad 4-6-7 in G7, ambushing, concealed
Foe: russian squad 4-4-7 in G7
B: german squad 4-6-7 in J7, ambushing, concealed
Other: russian squad 4-4-7 in J7
Tank: russian tank mp 14 in J7 facing J6-K7, mg 2/4
do cc A at Foe rolling 2+3
ask unit A
expect markers has concealed
ask cc Foe at A
expect legal no
expect clause A11.3
do cc B at Other rolling 3+3
expect clause A11.34
expect clause A11.19
ask cc Other at B
expect ratio 1-2
expect drm 1

case "A11.17, A11.18: Stealthy and Lax"
woods G7 J7
A: australian squad 4-5-7 in G7
Foe: italian squad 3-4-6 in G7
B: gurkha squad 4-5-8 in J7
Raw: german squad 4-3-6 in J7
Hero: german hero 1-4-9 in J7
ask ambush A at Foe
expect drm -1
expect enemy_drm 1
expect odds 15/36
expect enemy_odds 1/36
expect clause A11.17
expect clause A11.18
expect clause A25.44
expect clause A25.64
ask ambush B at Raw
expect enemy_drm 0
expect clause A19.36
ask cc B at Raw, Hero hand to hand
expect ratio 1-2
expect kill_number 6
expect drm -1
expect clause A25.43

case "A11.2: the comprehensive example in K4"
attacker german
phase close combat
A: german squad 4-6-7 in K4, melee
Sgt: german leader 8-1 in K4, melee
B: russian squad 4-4-7 in K4, melee
C: russian squad 5-2-7 in K4, melee
do withdraw Sgt to K3
expect legal yes
ask cc B, C at Sgt
expect ratio 8-1
expect drm -1
expect clause A11.2
do cc A at B rolling 6+6
expect clause A11.22
do withdraw B to K5
expect legal yes
do cc C at A, Sgt rolling 3+3 then dr 5
expect ratio 1-1
expect reduce 6
ask unit Sgt
expect state eliminated
ask unit B
expect location K5
expect state good order

case "A11.16: a broken unit withdraws from Melee, or is lost"
attacker german
phase close combat
A: german squad 4-6-7 in G7, melee
Foe: russian squad 4-4-7 in G7, broken, melee
B: german squad 4-6-7 in J7, melee
Lost: russian squad 4-4-7 in J7, broken, melee
Wall: german squad 4-6-7 in G6
ask cc A at Foe
expect drm -4
expect clause A11.16
ask withdraw Foe to G6
expect legal no
ask withdraw Foe to G9
expect legal no
do withdraw Foe to G8
do cc B at Lost rolling 4+5
do next phase
ask unit Foe
expect location G8
ask unit A
expect state good order
ask unit Lost
expect state eliminated
ask unit B
expect state good order

case "A11.21: a withdrawal is an advance, with no more than the IPC"
hill level 1 G6
woods G6
A: german squad 4-6-7 in G7, melee
B: german squad 4-6-7 in G7 with hmg, melee
Foe: russian squad 4-4-7 in G7, melee, pinned
ask withdraw A to G6
expect cx yes
ask withdraw B to G8
expect legal no
ask withdraw Foe to G8
expect legal no

case "A18.12: the example under A18.2, whose new leader turns a Reduction into a kill"
A: german squad 4-3-6 in G7, cx
B: russian squad 5-2-7 in G7
C: russian squad 4-4-7 in G7
do cc A at B, C rolling 1+1 then dr 4
expect ratio 1-4
expect clause A18.12
ask unit C
expect state eliminated

case "B30.6: a pillbox's occupants are fought from outside, and are not held in Melee"
attacker german
phase close combat
pillbox 1+5+7 in G7 facing G6-H6
pillbox 1+5+7 in J7 facing J6-K7
Foe: russian squad 4-4-7 in pillbox G7, concealed
A: german squad 4-6-7 in G7
Inside: russian squad 4-4-7 in pillbox J7
Outside: russian squad 4-4-7 in J7
B: german squad 4-6-7 in J7
ask ambush A at Foe
expect enemy_drm 0
ask cc B at Inside
expect legal no
expect clause B30.6
do cc A at Foe rolling 4+5
expect ratio 1-1
expect clause B30.6
do next phase
ask unit A
expect state good order

case "R5.1: the Blockhouse is a pillbox for Close Combat too"
map arnhem
Foe: german squad 4-6-7 in blockhouse
A: british squad 6-4-8 in R21 level 1
Below: british squad 6-4-8 in R21
ask cc A at Foe
expect ratio 3-2
expect clause B30.6
ask cc Below at Foe
expect legal no

case "what has no rule in Close Combat"
Horse: russian cavalry 4-4-7 in G7
A: german squad 4-6-7 in G7
Rider: russian squad 4-4-7 in J7, riders
B: german squad 4-6-7 in J7
ask cc A at Horse
expect needs A11.71
ask cc B at Rider
expect needs A11.611

case "A11.15: a unit in Melee can do nothing else"
A: american squad 6-6-6 in G7 with dc, melee
B: german squad 4-6-7 in G7, melee
C: german squad 4-6-7 in G6
ask place dc A at G6
expect legal no
expect clause A11.15

case "A11.19, A11.15: the hidden and Dummies as the phase begins, and one who is revealed beside a Melee"
attacker german
phase advance
woods G7 J7
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G7
Shy: russian squad 4-4-7 in G7, hidden
B: german squad 4-6-7 in J7
D: russian squad 4-4-7 in J7, dummy
do next phase
expect clause A11.19
ask unit D
expect state eliminated
do next phase
ask unit Shy
expect state good order
expect markers has concealed
do reveal Shy
ask unit Shy
expect state melee

case "A12.14, A20.53: an Ambusher withdraws into Open Ground, with its prisoners"
woods G7
A: german squad 4-6-7 in G7, concealed, ambushing
P: russian half-squad 2-3-7 in G7, prisoner
Foe: russian squad 4-4-7 in G7
do withdraw A to G8
ask unit A
expect markers lacks concealed
ask unit P
expect location G8

case "the A11.12 example, and the comprehensive example in G3 and J2"
woods G3 J2
A: german squad 4-6-7 in G7
B: german squad 4-6-7 in G7
C: german squad 4-6-7 in G7
X: russian squad 4-4-7 in G7
Y: russian squad 4-4-7 in G7
ask cc A, B, C at X
expect ratio 3-1
ask cc A at X, Y
expect ratio 1-2
D: german squad 4-6-7 in G3
Raw: russian squad 4-2-6 in G3
ask cc D at Raw capture
expect ratio 1-1
expect drm -1
expect reduce 6
E: german half-squad 3-3-8 in J2, concealed, ambushing
Lost: russian half-squad 2-2-7 in J2, broken
ask cc E at Lost
expect ratio 3-2
expect drm -3
