# A7 to A9 in a game: what the phase and the markers allow. See also residual_fp.asl and machine_guns.asl.

case "A7.1, A7.33, A7.55: a squad fires its own FP, and then its LMG at something else"
attacker german
phase prep fire
A: german squad 4-6-7 in G4 with lmg
B: german squad 4-6-7 in G4
C: german squad 4-6-7 in H4
Foe: russian squad 4-4-7 in G7
Other: russian squad 4-4-7 in D4
do fire A at Foe using inherent rolling 5+6
expect firepower 4
expect clause A7.306
ask fire A at Other
expect firepower 3
expect clause A7.1
expect clause A7.33
ask fire B at Foe
expect legal no
expect clause A7.55
ask fire C at Foe
expect clause A7.31
ask fire C at Foe, Other
expect legal no

case "A7.24, A7.25, A7.36: the examples of Assault Fire"
attacker german
phase advancing fire
woods G7
A: german squad 5-4-8 in G6
B: german squad 5-4-8 in G6
Waits: german squad 5-4-8 in G4, opportunity fire
Far: german squad 5-4-8 in G2
Foe: russian squad 4-4-7 in G7, concealed, moving
ask fire A, B at Foe
expect firepower 8
expect drm 1
expect clause A7.21
expect clause A7.23
expect clause A7.24
expect clause A7.36
expect clause A8.13
ask fire Waits at Foe
expect firepower 2.5
expect clause A7.25
expect clause A7.2
ask fire Far at Foe
expect legal no    # Long Range has no bonus, which leaves 0.625 FP
expect clause A7.22

case "A7.25: an Opportunity Firer that is seen loses its concealment, and cannot Prep Fire"
attacker german
phase prep fire
A: german squad 4-6-7 in G4, concealed
B: german squad 4-6-7 in H4, prep fired
Foe: russian squad 4-4-7 in G7
do opportunity A
ask unit A
expect markers opportunity fire
ask options A
expect actions lacks fire, opportunity
ask opportunity B
expect legal no

case "A7.306, A7.5, A7.53: the example of a fire group, and who cannot join or direct one"
A: german squad 4-6-7 in G2 with mmg 5-12
B: german squad 4-6-7 in G2 with psk
Apart: german squad 4-6-7 in G5
Sgt: german leader 9-2 in G2
Cpl: german leader 8-1 in G2, pinned
Done: german leader 8-1 in G2, prep fired
Wild: german squad 4-6-7 in G3, berserk
Ally: italian squad 3-4-7 in G2
Foe: russian squad 4-4-7 in G9
ask fire A, B, Sgt at Foe
expect firepower 9
expect column 8
expect drm -2
expect clause A7.3
expect clause A7.531
expect clause A7.6
expect clause A9.1
ask fire A, Apart at Foe
expect legal no
expect clause A7.5
ask fire A, B at Apart using psk
expect legal no
expect clause A7.4
expect clause A7.51
ask fire A, Cpl at Foe
expect clause A7.831
ask fire A, Done at Foe
expect legal no
expect clause A7.53
ask fire A, Wild at Foe
expect legal no
expect clause A7.54
ask fire Ally, Sgt at Foe
expect drm -1
expect clause A10.7

case "A7.301, A.9: Random Selection with dice, and a tie"
A: german squad 8-3-8 in G6
One: russian squad 4-4-7 in G7
Two: russian squad 4-4-7 in G7 with lmg
Three: russian squad 4-4-7 in G7
do fire A at One rolling 1+2 then dr 1 then dr 5 then dr 5
expect result 1KIA
expect clause A.9
expect clause A7.301
expect left out A9.74
ask unit One
expect state broken
ask unit Three
expect state eliminated

case "A7.302: with no drs, a K falls on the unit that was aimed at"
A: german squad 4-6-7 in G4
One: russian squad 4-4-7 in G7
Two: russian half-squad 2-3-7 in G7
do fire A at Two rolling 1+1 then 3    # doubles: K/1 on the 2 column
expect clause A7.302
ask unit Two
expect state eliminated

case "A7.303: the best leader checks first, whoever was aimed at"
A: german squad 4-6-7 in G4
Sq: russian squad 4-4-7 in G7
Cpl: russian leader 7-0 in G7
Lt: russian leader 9-0 in G7
do fire A at Sq rolling 2+4 then 8 then 6 then 8
expect clause A7.303
ask unit Cpl
expect state good order
ask unit Sq
expect state broken

case "A7.7: opposite sides Encircle only if nothing else is fired on between"
attacker german
phase prep fire
A: german squad 4-6-7 in G2
B: german squad 4-6-7 in G8
C: german squad 4-6-7 in C2
D: german squad 4-6-7 in G3
Foe: russian squad 4-4-7 in G5
Other: russian squad 4-4-7 in C5
do fire A at Foe rolling 5+6
do fire C at Other rolling 5+6
do fire B at Foe rolling 5+6
ask unit Foe
expect markers lacks encircled
do fire D at Foe rolling 2+3 then 6    # a 1MC: 7 would only pin, but its morale is now 6
expect clause A7.7
expect clause A7.304
ask unit Foe
expect state broken
expect markers has encircled

case "A7.7: an Encircled unit fires at +1, and pays double for its first hex"
Foe: russian squad 4-4-7 in G5, encircled
A: german squad 4-6-7 in G2
ask fire Foe at A
expect drm 1
do move Foe to G6, G7
expect cost 3
ask unit Foe
expect markers lacks encircled

case "A7.71, A7.72: the example of a four-hex group, and a unit upstairs"
stone building C3 levels 1
A: german squad 4-6-7 in G4
B: german squad 4-6-7 in H4
C: german squad 4-6-7 in H5
D: german squad 4-6-7 in G6
Foe: russian squad 4-4-7 in G5
Up: russian squad 4-4-7 in C3 level 1
Down: german squad 4-6-7 in C3
ask fire A, B, C, D at Foe
expect clause A7.71
expect clause A7.52
ask fire A at Up
expect left out A7.72

case "A8.1, A8.3: who can be fired on, and by whom a second time"
attacker russian
phase movement
woods E5
Guard: german squad 4-6-7 in G4 with psk, first fired
Blind: german squad 4-6-7 in E4, first fired
Far: german squad 4-4-7 in G2, first fired
Hid: russian squad 4-4-7 in E6, moved
Runner: russian squad 4-4-7 in G7, moving, spent 2 mf
ask fire Guard at Hid
expect legal no
expect clause A8.1
expect clause A8.11
ask fire Blind at Runner    # Hid is closer, but is out of its LOS
expect firepower 2
expect clause A8.3
ask fire Far at Runner
expect legal no
ask fire Guard at Runner using psk
expect legal no

case "A8.3: a nearer Known enemy forbids Subsequent First Fire"
Guard: german squad 4-6-7 in G4, first fired
Near: russian squad 4-4-7 in E4
Runner: russian squad 4-4-7 in G7, moving
ask fire Guard at Runner
expect legal no
expect clause A8.3

case "A8.14: one shot for each MF, and Subsequent First Fire takes the LMG with it"
attacker russian
phase movement
woods G6
Guard: german squad 4-6-7 in G4 with lmg
Runner: russian squad 4-4-7 in G7
do move Runner to G6
do fire Guard at Runner rolling 4+6
ask fire Guard at Runner
expect firepower 3.5
expect clause A8.14
expect clause A9.3

case "A8.14: 1 MF allows no second shot"
attacker russian
phase movement
Guard: german squad 4-6-7 in G4
Runner: russian squad 4-4-7 in G7, moving, spent 1 mf
do fire Guard at Runner rolling 5+6
ask fire Guard at Runner
expect legal no
expect clause A8.14

case "A8.41: the example, where only the LMG has First Fired"
attacker russian
phase movement
A: german squad 4-6-7 in G4 with lmg fire marker first
Runner: russian squad 6-2-8 in G5, moving, spent 1 mf
ask fire A at Runner
expect firepower 11

case "A8.31: the example, where an 8 pins the leader and so breaks the squad"
attacker russian
phase movement
stone building G4
A: german squad 4-6-7 in G4 with lmg, final fired
Sgt: german leader 8-1 in G4, final fired
Runner: russian squad 4-4-7 in G4, moving, spent 2 mf
Second: russian squad 4-4-7 in G5, moving
ask fire A at Runner using inherent
expect legal no
ask fire A at Second
expect legal no
expect clause A8.311
expect clause A7.212
do fire A, Sgt at Runner rolling 3+5 then 4
expect firepower 10.5
expect drm 1
expect clause A8.31
expect clause A8.312
ask unit Sgt
expect markers has pinned
ask unit A
expect state broken

case "A8.4, A7.353: Final Fire"
attacker russian
phase defensive fire
Crew: german crew 2-2-8 in G4 with mmg, first fired
Done: german squad 4-6-7 in H4, final fired
Near: russian squad 4-4-7 in G5
Far: russian squad 4-4-7 in E4
ask fire Crew at Near
expect firepower 5
expect clause A8.4
expect clause A9.11
expect clause A7.351
ask fire Crew at Far
expect legal no
ask options Done
expect actions lacks fire

case "A7.9: a unit that cowers in First Fire is marked with Final Fire"
attacker russian
phase movement
Guard: german squad 8-3-8 in G4
Runner: russian squad 4-4-7 in G7, moving, spent 1 mf
do fire Guard at Runner rolling 6+6
expect clause A7.9
expect clause A8.224
expect residual fp 2    # half of the 6 column
ask unit Guard
expect markers final fired

case "A8.15: a Snap Shot in a game has no TEM, leaves no Residual FP, and is taken once"
attacker russian
phase movement
woods G6
Guard: german squad 4-6-7 in G10
Runner: russian squad 4-4-7 in G7
do move Runner to G6
do fire Guard at Runner snap shot rolling 2+3 then 8    # 5 on the 2 column is a NMC
expect firepower 2
expect drm 0
ask unit Runner
expect state broken
ask fire Guard at Runner snap shot
expect legal no
expect clause A8.15

case "A7.23: a unit that Assault Moves into woods is still concealed"
woods G6
Guard: german squad 4-6-7 in G3
Runner: russian squad 4-4-7 in G7, concealed, assault moving
ask first fire Guard at Runner moving to G6
expect clause A7.23

case "A7.212, A4.14: prisoners and abandoned vehicles tie nobody down, but an open vehicle below does"
stone building C3 C4 levels 2
Held: russian squad 4-4-7 in G4, prisoner
Hulk: russian tank mp 14 in G4, abandoned
Guard: german squad 4-6-7 in G4
B: german squad 4-6-7 in G3
Above: german squad 4-6-7 in C3 level 1
Track: russian halftrack mp 14 in C3 bypassing C3-C2
Foe: russian squad 4-4-7 in G6
ask fire Guard at Foe
expect legal yes
ask move B to G4
expect legal yes
ask fire Above at Foe
expect legal no
expect clause A7.212

case "A7.9, A9.12: Finnish Conscripts cower, and a hero helps a leader with a machine gun"
Raw: finnish squad 4-3-7 in G4
Sgt: german leader 8-0 in H2 with mmg 5-12
Hero: german hero in H2
Foe: russian squad 4-4-7 in G7
ask fire Raw at Foe
expect clause A7.9
ask fire Sgt, Hero at Foe using mmg
expect firepower 5
expect drm -1

case "A7.53, A8.26, A9.22: a leader who has fired directs nobody; smoke at the target; no Fire Lane out of marsh"
attacker russian
phase movement
marsh D6
smoke in G6
A: german squad 4-6-7 in G4, first fired
Sgt: german leader 9-1 in G4 with lmg
B: german squad 4-6-7 in I5
Wet: german squad 4-6-7 in D6 with lmg
Foe: russian squad 4-4-7 in G6, moving, spent 2 mf
ask fire B at Foe
expect residual_fp 2
ask fire Wet at Foe laying a fire lane
expect legal no
expect clause A9.22
do fire Sgt at Foe rolling 6+5
ask fire A, Sgt at Foe using inherent
expect legal no
expect clause A7.53

case "A7.5, A4.51: gullies that do not join make no fire group, and a CX leader who cannot direct adds nothing"
gully G2
gully H2
A: german squad 4-6-7 in G2
B: german squad 4-6-7 in H2
C: german squad 4-6-7 in G6
Sgt: german leader 8-0 in G6, cx, pinned
Foe: russian squad 4-4-7 in G3
ask fire A, B at Foe
expect legal no
expect clause A7.5
ask fire C, Sgt at Foe
expect drm 0

case "A8.312: Infantry has to fire at a berserker that enters, before anything else happens"
attacker russian
phase movement
Guard: german squad 4-6-7 in G4
Far: german squad 4-6-7 in J4
A: russian squad 4-4-7 in G5, berserk
B: russian squad 4-4-7 in T8
do move A to G4
expect clause A8.312
ask move B to T7
expect legal no
ask fire Far at A
expect legal no
ask next phase
expect legal no
do fire Guard at A rolling 5+6
ask move B to T7
expect legal yes

case "A7.3: by the Q&A there is no attack of less than 1 FP"
A: russian half-squad 2-3-7 in G2, pinned
Foe: german squad 4-6-7 in G7
ask fire A at Foe
expect legal no
expect clause A7.3
