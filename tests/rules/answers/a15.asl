# The publisher's answers on Heat of Battle, heroes and berserk units.

case "A leader who goes berserk still helps against the attack that did it"
Sgt: german leader 8-1 in G7
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G3
# Q&A on A15.1: a NMC. His 2, Heat of Battle, the squad's 7 at -1, and its Berserk TC.
do fire Foe at A rolling 4+2 then 2 then 10 then 7 then 11
expect clause Q&A on A15.1
ask unit A
expect state good order
expect markers lacks pinned

case "Bicyclists take Heat of Battle"
Bikes: german bicycle in G8
A: german squad 4-6-7 in G8, astride Bikes
# Q&A on A15.1
do mc A rolling 2 then 7
expect clause A15.3

case "A hero with a machine gun, and with a captured Gun"
H: german hero 1-4-9 in G9 with mmg
Gunner: german hero 1-4-9 in K9
Gun: german gun 45L in K9 facing K8-L8, captured, manned by Gunner
Foe: russian squad 4-4-7 in G3
Far: russian squad 4-4-7 in K5
# Q&A on A15.23
ask fire H at Foe using mmg
expect firepower 5
expect drm 0
# Q&A on A15.23
ask fire Gun at Far using he
expect drm 4
expect clause Q&A on A15.23

case "The leader whom a berserk unit creates is not berserk, and neither helps it nor slips away"
attacker german
phase close combat
A: german squad 4-6-7 in G7, berserk
B: russian squad 4-4-7 in G7
C: russian half-squad 2-3-7 in G7
do cc A at C rolling 1+1 then dr 1
# Q&A on A15.4
expect clause Q&A on A15.4
ask withdraw A_leader to G8
expect legal no
ask unit A_leader
expect state good order

case "Crest Infantry fires at half strength on a berserker who comes in over its Crest"
attacker russian
phase movement
gully E4 E5 E6
A: russian squad 4-4-7 in F5, berserk
Foe: german half-squad 2-3-7 in E5 crest facing F5
do move A to E5
# Q&A on A15.4
ask fire Foe at A
expect firepower 3

case "A berserk unit is not harmed by dropping its MOL"
A: russian squad 4-4-7 in K2 with mol, berserk
Foe: german squad 4-6-7 in K3
# Q&A on A15.42
do fire A at Foe using mol rolling dr 1 then 6+1
expect clause Q&A on A15.42
ask unit A
expect state berserk
expect kind squad

case "It calms down where its charge ended, if another has killed its enemy"
attacker russian
phase movement
A: russian squad 4-4-7 in G7, berserk
Foe: german half-squad 2-4-7 in G6, broken
Hurt: russian leader 8-0 in K7 with lmg, berserk, wounded
# Q&A on A15.431: a wounded man can carry nothing.
ask move Hurt to J6
expect needs A15.431
now Hurt eliminated
do move A to G6
now Foe eliminated
# Q&A on A15.431
do next phase
expect clause A15.46
ask unit A
expect state good order

case "It charges the last place where it saw the enemy"
woods I4
A: russian squad 4-4-7 in G7
Foe: german squad 4-6-7 in G3
do mc A rolling 2 then 8
do move Foe to H2, I3, J2
ask los A to Foe
expect los blocked
# Q&A on A15.431: it saw Foe last in I3.
ask move A to H6, H5, H4, H3, I3
expect legal yes
expect clause Q&A on A15.431
# Q&A on A15.431: an enemy in view comes first, although farther off.
Far: german squad 4-6-7 in G14
ask move A to H6
expect legal no

case "A Guard that goes berserk charges with its prisoners, and kills them in its next fire phase"
attacker russian
phase movement
A: russian squad 4-4-7 in G8, berserk
P: german squad 4-6-7 in G8, guarded by A
Foe: german squad 4-6-7 in G1
do move A to G7
ask unit P
expect location G7
do next phase
# Q&A on A15.431
do next phase
expect clause A20.4
ask unit P
expect state eliminated
ask unit A
expect state good order

case "One that goes berserk after its Prep Fire neither fires again nor charges"
attacker german
phase prep fire
year 1944
A: german squad 4-6-7 in G7, berserk, prep fired
Tank: russian tank mp 12 in G6 facing G5-H5, armor 11/6, size average
ask fire A at Tank using panzerfaust
expect legal no
expect clause A15.432
do next phase
# Q&A on A15.432
ask move A to G6
expect legal no
expect clause Q&A on A15.432

case "Berserk Infantry leaves its Armored Assault"
attacker german
phase movement
Tank: german tank mp 14 in K2 facing K3-L2, mg 3/5
A: german squad 4-6-7 in K2
Mad: german squad 4-6-7 in K2, berserk
Foe: russian squad 4-4-7 in K7
# Q&A on A15.431
ask armored assault Tank, Mad
expect legal no
expect clause Q&A on A15.431
now Mad eliminated
do armored assault Tank, A
do mc A rolling 2 then 10
ask unit A
expect state berserk
expect markers lacks armored assault

case "Only its own attack calms a berserk unit"
attacker german
phase close combat
A: german squad 4-6-7 in G7, berserk
B: german squad 4-6-7 in G7
C: russian half-squad 2-3-7 in G7
D: russian half-squad 2-3-7 in G7
do cc B at D rolling 2+3
do cc A at C rolling 2+3
# Q&A on A15.46
do next phase
expect clause Q&A on A15.46
ask unit A
expect state berserk

case "Nor does a tank that it kills with a MOL"
attacker russian
phase advancing fire
A: russian squad 4-4-7 in G7 with mol, berserk
Tank: german tank mp 14 in G7 facing G6-H6, armor 3/3, size average
# Q&A on A15.46
do fire A at Tank using mol rolling dr 1 then 2+1
expect success yes
expect clause Q&A on A15.46
ask unit A
expect state berserk
