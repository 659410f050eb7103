# The examples of A.1 to A19 that need no board, and are not with the other tests of their rule.

case "the A.9 example: a tie in Random Selection makes a K/1 fall on two units"
Foe: russian half-squad 2-3-7 in G4
Sgt: german leader 8-0 in G7
Crew: german crew 2-2-8 in G7
Half: german half-squad 2-4-7 in G7
A: german squad 4-6-7 in G7
Lt: russian leader 8-1 in G4
do fire Foe, Lt at Sgt rolling 1+2 then dr 3 then dr 1 then dr 2 then dr 3 then dr 1 then 4 then 4 then 4 then 4
expect clause A.9
ask unit Sgt
expect markers has wounded
ask unit A
expect figures 2-4-7
ask unit Half
expect state good order

case "the A.11 example: Sustained Fire jams a German LMG on a 10"
attacker russian
phase defensive fire
A: german squad 4-6-7 in G4 with lmg, first fired
Foe: russian squad 4-4-7 in G5
do fire A at Foe rolling 4+6
ask unit A
expect markers has malfunctioned

case "the A.15 example: First Fire leaves a squad its Final Fire next door, and a tank its Gun"
attacker russian
phase movement
A: german squad 4-6-7 in G4, first fired
Tank: german tank "PzKw IVH" in K2 facing K3-L2
Near: russian squad 4-4-7 in G5
Far: russian squad 4-4-7 in K6, moving, spent 1 mf
do fire Tank at Far using cmg rolling 5+6
do next phase
ask fire A at Near
expect firepower 4
ask fire A at Far
expect legal no
ask fire Tank at Far using he
expect legal yes

case "the A2.8 example: a leader in a foxhole helps a half-squad outside it, but cannot Recombine it"
foxhole G7
Sgt: german leader 8-1 in G7, entrenched
Dug: german half-squad 2-4-7 in G7, entrenched
Out: german half-squad 2-4-7 in G7
Shaken: german half-squad 2-4-7 in G7, broken
ask recombine Dug, Out
expect legal no
ask mc Out
expect drm -1
ask rally Shaken by Sgt
expect drm -1

case "the A3.1 example: a squad that rallies cannot Deploy, even under another leader"
attacker german
phase rally
A: german squad 4-6-7 in G7, broken
Sgt: german leader 8-1 in G7
Lt: german leader 9-1 in G7
do rally A by Sgt rolling 2+3
ask deploy A by Lt
expect legal no
expect clause A3.1

case "the A4.43 example: a squad that fires both its weapons has no firepower of its own"
attacker german
phase prep fire
A: german squad 5-4-8 in G4 with lmg, with psk
wooden building G6
Hiding: russian squad 4-4-7 in G6
Foe: russian squad 4-4-7 in J4
do fire A at Hiding using psk rolling 4+5
do fire A at Foe using lmg rolling 5+6
ask fire A at D4 using inherent
expect legal no
expect clause A7.351

case "the second A4.52 example: a half-squad with 5 PP, alone and with a leader"
A: german half-squad 2-4-7 in G1, carrying 5 pp
Sgt: german leader 8-1 in G1
ask move A to G2, G3
expect legal yes
ask move A to G2, G3, G4
expect legal no
ask move A, Sgt to G2, G3, G4, G5, G6
expect legal yes
ask move A, Sgt to G2, G3, G4, G5, G6, G7
expect legal no

case "the A4.61 examples: the DRM against four movers"
woods C5
hedge K4-K5
Crew: german crew 2-2-8 in C5, moving
Sgt: german leader 8-1 in G5, assault moving
Slow: german half-squad 2-4-7 in K5, assault moving
Fast: german half-squad 2-4-7 in K5, moving
ask fire C2 at Crew
expect drm 0
ask fire G2 at Sgt
expect drm -1
ask fire K2 at Slow
expect drm 1
ask fire K2 at Fast
expect drm 0

case "the A4.61 examples: uphill into woods is Assault Movement only with a leader"
attacker german
phase movement
hill 1 G5
woods G5
A: german squad 4-6-7 in G6, assault moving
Sgt: german leader 8-0 in G6, assault moving
ask move A to G5
expect legal no
expect clause A4.61
do move A, Sgt to G5
ask fire G2 at A
expect drm 1

case "the A4.61 examples: a crew that leaves its tank"
attacker german
phase movement
Tank: german tank "PzKw IVH" in G5 facing G4-H4
do abandon Tank
ask fire G2 at Tank_crew
expect drm 0

case "the second A4.63 example: when its leader breaks, a Dashing squad can Double Time to go on"
attacker german
phase movement
road E6 F6 G7 H7
wooden building G8
hill 1 G6
wooden building G6
A: german squad 4-6-7 in G8
Sgt: german leader 8-0 in G8
german elr 3
do dash A, Sgt to G7, G6 pausing
do mc Sgt rolling 4+6 then 2+3
ask move A to G6
expect legal no
do double time A
ask move A to G6
expect legal yes

case "the A4.8 example: TI counts once in an attack, and against only those who are TI"
A: german squad 4-6-7 in G7, ti
B: german squad 4-6-7 in G7, ti
C: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G7
ask cc A, B at Foe
expect drm 1
ask cc Foe at A, B
expect drm -1
do cc Foe at A, B, C rolling 1+2    # at 1-4 the Kill Number is 3
ask unit A
expect state eliminated
ask unit C
expect figures 2-4-7

case "the A6.2 example: woods hide level 1 from the ground, but not level 2"
woods G3
hill 1 G6
hill 2 G7
ask los G1 to G6
expect los blocked
ask los G1 to G7
expect los clear

case "the A7.372 example, as far as it uses the standard IFT: 105mm OBA against marsh"
marsh G7
A: russian squad 4-4-7 in G7
ask fire oba 105 at A
expect column 8

case "the A8.1 example: entering a hex and Recovering a weapon are two expenditures"
attacker german
phase movement
unpossessed lmg in G5
A: german squad 4-6-7 in G6
do move A to G5
expect cost 1
ask recover A using lmg
expect cost 1
do mc A rolling 3+4    # which pins it
ask recover A using lmg
expect legal no

case "the third A8.26 example: a 60mm mortar's Residual FP in the open, in woods and behind a hedge"
attacker german
phase movement
woods H8
hedge F7-F8 F8-G8
Mortar: american mortar 60 in G2 facing G3-H2
Open: german squad 4-6-7 in G7, moving
Wooded: german squad 4-6-7 in H8, moving
Hedged: german squad 4-6-7 in F8, moving
ask fire Mortar at Open
expect column 4
expect residual fp 2
ask fire Mortar at Wooded
expect residual fp 4
ask fire Mortar at Hedged
expect residual fp 2

case "the fourth A8.26 example: 4 FP across a wall leaves nothing"
attacker russian
phase movement
wall G4-G5
Guard: german squad 4-6-7 in G2
A: russian squad 4-4-7 in G5, moving
ask fire Guard at A
expect residual fp 0

case "the A18.2 example: a German 4-3-6 at 1-4 has a drm of -2, so a 3 creates an 8-1"
A: german squad 4-3-6 in G7
B: russian squad 5-2-7 in G7
C: russian squad 4-4-7 in G7
do cc A at B, C rolling 1+1 then dr 3
ask unit A_leader
expect figures 8-1
