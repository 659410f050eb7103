# The publisher's answers on Defensive Fire.

case "A smoke grenade is down before any First Fire"
attacker german
phase movement
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G4
do smoke A in G7 rolling dr 1
# Q&A on A8
ask fire Foe at A
expect drm 1

case "Only the latest expenditure counts"
attacker german
phase movement
Tank: german tank mp 14 in G8 facing G7-H7, ce
A: russian squad 4-4-7 in G4
do move Tank to G7
do stop Tank
do fire A at Tank rolling 5+6
# Q&A on A8.1
ask fire A at Tank
expect legal no
expect clause Q&A on A8.14

case "Canister and WP as First Fire"
year 1944
attacker german
phase movement
Gun: american gun 37LL in G3 facing G4-H3, canister depletion 7
How: american gun 75 in F3 facing F4-G4, wp depletion 8
A: german squad 4-6-7 in G5, moving, spent 1 mf
Still: german squad 4-6-7 in G5
# Q&A on A8.1
ask fire How at A using wp
expect legal yes
# Q&A on A8.1
ask fire Gun at Still using canister
expect legal no
expect clause A8.1

case "First Fire can come before or after Bounding First Fire"
attacker german
phase movement
Tank: german tank mp 14 in G8 facing G7-H7, armor 8/3, size average, mg 3/5
Gun: russian gun 45L in G3 facing G4-H3
A: russian squad 4-4-7 in G4
do move Tank to G7
# Q&A on A8.1
ask fire Gun at Tank
expect legal yes
do fire Tank at A rolling 5+6
# Q&A on A8.1
# Q&A on A8.1
ask fire Gun at Tank
expect legal yes

case "Weapons that cannot form a group each have a shot on one MP"
year 1944
attacker russian
phase movement
A: german squad 4-6-7 in G5 with psk, with lmg
B: german squad 4-6-7 in H6 with psk
Tank: russian tank mp 16 in G7 facing G6-H6, armor 8/6, size average, ce, moving, spent 1 mp, seen 1 mp
do fire A at Tank using psk rolling 4+5
# Q&A on A8.14
ask fire A at Tank using lmg
expect legal yes
do fire B at Tank using inherent rolling 5+6
# Q&A on A8.14
ask fire B at Tank using psk
expect legal yes

case "A Snap Shot meets only what it crosses on the way to the hexside"
attacker russian
phase movement
orchard G6
hedge G6-G5
Guard: german squad 4-6-7 in G3
Flank: german squad 4-6-7 in G10 with lmg
Runner: russian squad 4-4-7 in G6
do move Runner to G7
# Q&A on A8.15
# Q&A on A8.15
ask fire Guard at Runner snap shot
expect legal yes
expect drm 2    # the hedge and the orchard
# Q&A on A8.15
ask fire Flank at Runner snap shot laying a fire lane
expect needs A8.15
smoke G7
# Q&A on A8.15
ask fire Guard at Runner snap shot
expect drm 2    # the smoke is beyond the hexside
expect clause Q&A on A8.15
ask fire Flank at Runner snap shot
expect drm 3

case "Residual FP attacks again on a return, and ignores Height Advantage"
attacker russian
phase movement
hill 1 G7 G6
residual 2 in G7
A: russian squad 4-4-7 in G8
Foe: german squad 4-6-7 in G10
# 8 -2 is a PTC; with Height Advantage it would be nothing.
# Q&A on A8.26
do move A to G7 rolling 3+5 then 2+3
expect clause A7.305
# Q&A on A8.22
do move A to G6, G7 rolling 3+5 then 5+4
ask unit A
expect markers has pinned

case "Residual FP that is left during an expenditure does not attack on the rest of it"
attacker russian
phase movement
brush G7
A: russian squad 4-4-7 in G8
Foe: german squad 4-6-7 in G4
do move A to G7
do fire Foe at A rolling 5+6
# Q&A on A8.22
do move A to H7 rolling 1+2
expect no clause A8.224

case "The range and the weapons of Subsequent First Fire"
attacker russian
phase movement
A: german squad 4-6-7 in G10 with mmg, first fired
Foe: russian squad 4-4-7 in G2, moving
# Q&A on A8.3
ask fire A at Foe using mmg
expect legal yes
# Q&A on A8.3
ask fire A at Foe
expect firepower 2.5

case "An unmarked ATR joins Subsequent First Fire"
attacker german
phase movement
A: russian squad 6-2-8 in G4 with atr fire marker unmarked, first fired
Foe: german squad 4-6-7 in G6, moving
# Q&A on A8.3
ask fire A at Foe using inherent using atr
expect firepower 4
expect clause Q&A on A8.3

case "Subsequent First Fire with a machine gun alone gives up the squad's own FP"
attacker russian
phase movement
A: german squad 4-6-7 in G4 with mmg fire marker first
Foe: russian squad 4-4-7 in G7, moving, spent 2 mf
do fire A at Foe using mmg rolling 4+5
# Q&A on A8.3
ask fire A at Foe using inherent
expect legal no

case "An enemy up the stairs prevents Subsequent First Fire and FPF next door"
attacker russian
phase movement
stone building G4 levels 1
A: german squad 4-6-7 in G4, first fired
B: german squad 4-6-7 in G4, final fired
Up: russian squad 4-4-7 in G4 level 1
Foe: russian squad 4-4-7 in G5, moving
# Q&A on A8.3
ask fire A at Foe
expect legal no
ask fire B at Foe
expect legal no
expect clause Q&A on A8.31

case "FPF"
year 1944
attacker russian
phase movement
A: german squad 4-6-7 in G7 with lmg, final fired
Foe: russian squad 4-4-7 in G8, moving
# Q&A on A8.31
ask fire A at Foe
expect firepower 7

case "A Panzerfaust after First Fire"
year 1944
attacker russian
phase movement
A: german squad 4-6-7 in G5
B: german squad 4-6-7 in H6, first fired
Tank: russian tank mp 16 in G6 facing G5-H5, armor 8/6, size average, ce, moving, spent 1 mp, seen 1 mp
do fire A at Tank rolling 5+6
# Q&A on A8.31
ask fire A at Tank using panzerfaust
expect legal yes
ask fire B at Tank using panzerfaust
expect legal yes
expect clause Q&A on A8.31

case "Those in the Location fire first at an intruder, unless Residual FP has killed it"
attacker russian
phase movement
residual 8 in C4
Lucky: german squad 4-6-7 in C4
Doomed: russian half-squad 2-3-7 in C5, berserk
Guard: german squad 4-6-7 in T4
Far: german squad 4-6-7 in W4
A: russian squad 4-4-7 in T5, berserk
do move Doomed to C4 rolling 1+2
do move A to T4
expect legal yes
# Q&A on A8.312
ask fire Far at A
expect legal no
expect clause A8.312

case "Final Fire by a squad and a MMG of which one has First Fired"
attacker russian
phase defensive fire
A: german squad 4-6-7 in G4 with mmg fire marker unmarked, first fired
B: german squad 4-6-7 in H4 with mmg fire marker first
Near: russian squad 4-4-7 in G5
Far: russian squad 4-4-7 in G8
do fire A at Far using mmg rolling 5+6
expect firepower 5
# Q&A on A8.4
ask fire A at Near using inherent
expect firepower 4
do fire B at Far using inherent rolling 5+6
expect firepower 4
ask fire B at Near using mmg
expect firepower 5

case "A Commissar who stands still raises a mover's morale"
attacker russian
phase movement
Kom: russian commissar 9-0 in C8
B: russian squad 4-4-7 in C8, moving
# Q&A on A8.1
ask mc B
expect morale 8

case "A leader goes on directing a weapon that keeps its rate of fire"
attacker russian
phase movement
A: german squad 4-6-7 in G4 with mmg
Sgt: german leader 8-1 in G4
Foe: russian squad 4-4-7 in G8, assault moving, spent 2 mf
Next: russian squad 4-4-7 in H8
do fire A, Sgt at Foe using mmg rolling 2+6 then 3
do move Next to H7
# Q&A on A8.1
ask fire A, Sgt at Next using mmg
expect drm -3

case "A Gun too has one shot at a last 1 MF"
attacker german
phase movement
woods G7
A: german squad 4-6-7 in G8
Gun: russian gun 45L in G3 facing G4-H3, rof 3
do move A to G7
do smoke A in G7 rolling dr 5
do fire Gun at A rolling 3+6
ask fire Gun at A
expect legal no
expect clause Q&A on A8.14

case "A DC Thrown at a moving AFV"
attacker russian
phase movement
A: german squad 8-3-8 in G6 with dc
Tank: russian tank mp 16 in G7 facing G8-H7, armor 18/18, moving, spent 1 mp
# Q&A on A8.1
ask throw dc A at G7
expect legal yes
expect residual fp 6
# Q&A on A8.1
do throw dc A at Tank rolling 2+1 then 5+6 then 5+6 then 3
expect residual fp 6
expect clause Q&A on A8.2

case "A Thrown DC leaves Residual FP at both ends"
attacker russian
phase movement
A: german squad 8-3-8 in G6 with dc
Foe: russian squad 4-4-7 in G7, assault moving, spent 1 mf
# Q&A on A8.2
# Q&A on A8.2
do throw dc A at Foe rolling 5+6 then 3 then 5+6 then 3
expect residual fp 6    # 12, less two columns
expect clause Q&A on A8.2

case "A crew's own First Fire marks its Gun"
attacker russian
phase movement
Gun: german gun 50L in G4 facing G5-H4, rof 3
Crew: german crew 2-2-8 in G4
Near: russian half-squad 2-3-7 in G3, assault moving, spent 1 mf
Foe: russian squad 4-4-7 in G8
# Q&A on A8.1
do fire Crew at Near rolling 5+6
expect clause Q&A on A8.1
do move Foe to G7
ask fire Gun at Foe
expect clause C5.61
expect residual fp 0    # A8.25

case "A Snap Shot beside a wreck, or across a hedge"
attacker russian
phase movement
track control
wreck G6
Guard: german squad 4-6-7 in G10
Back: german squad 4-6-7 in G3
Runner: russian squad 4-4-7 in G6
do move Runner to G7
# Q&A on A8.15
do fire Guard at Runner snap shot rolling 1+2 then 5+6
expect drm 0
# Q&A on A8.15
ask control G7
expect hex control allies

case "The B9.42 example: a Snap Shot at a hedge hexside"
attacker german
phase movement
hedge O4-P4
A: german squad 4-6-7 in P4
Beyond: russian squad 4-4-7 in Q5
Along: russian squad 4-4-7 in O5
Same: russian squad 4-4-7 in N3
do move A to O4
ask fire Beyond at A snap shot
expect drm 1
ask fire Same at A snap shot
expect drm 0

case "A Melee ends with the last of one side"
attacker german
phase prep fire
A: german squad 4-6-7 in G7, melee
Foe: russian half-squad 2-3-7 in G7, melee, broken
# Q&A on A8.31
do mc Foe rolling 6+5
expect clause Q&A on A8.31
ask unit A
expect markers lacks melee

case "FPF at a Charge"
attacker russian
phase movement
A: russian cavalry 4-4-7 in G8
Foe: german half-squad 2-4-8 in G5, final fired
do charge A at Foe
do move A to G7, G6, G5
do fire Foe at A rolling 2+5 then 3
# Q&A on A8.31
ask fire Foe at A
expect legal yes    # the hex alone costs 1 MF

case "A concealed unit need not fire at one in Bypass"
attacker german
phase movement
woods G5
A: german squad 4-6-7 in G6
Foe: russian squad 4-4-7 in G5, concealed
# Q&A on A8.312
do move A to G5 bypassing G5-H5
expect clause Q&A on A8.312
expect no left out A8.312
