# Printed examples of Chapters A, C and D, on sketches. Those that name a board are in printed_examples_boards.asl.

case "the comprehensive Close Combat example in F4: Street Fighting from the Wire, with a magnetic mine"
year 1944
attacker german
phase advance
road E4 F4 G5
stone building F3
stone building F5
wire F4
Tank: russian tank mp 17 in F4 facing G4-G5, mg 2/4
A: german squad 4-6-7 in F3
Sgt: german leader 9-2 in F3
do advance A, Sgt to F4 rolling 8
expect success yes
do next phase
ask atmm Sgt at Tank
expect need 1    # 3, less his +2
do atmm A at Tank rolling dr 3
expect success yes
do cc A, Sgt at Tank rolling 4+5
expect kill_number 6
expect drm -5
expect success yes
ask withdraw A, Sgt to F3
expect legal no

case "the comprehensive Close Combat example in H3: two squads, a hero, and a tank in Bypass"
year 1945
attacker german
phase advance
stone building H3
Tank: german tank mp 15 in H3 bypassing H3-I4 at H3-H4-I4, with gun 75LL, mg 3/5, sn 7
Big: russian squad 6-2-8 in H3
Rifles: russian squad 4-4-7 in H3
A: german squad 5-4-8 in H2
Hero: german hero in H2
do advance A, Hero to H3
do next phase
do ambush A at Big rolling dr 3 then dr 3
expect drm 2
expect enemy_drm 0
expect success no
do cc Big at A, Hero rolling 4+4
expect ratio 1-1
expect drm 0
do cc A, Hero at Big rolling 1+1 then dr 4
expect ratio 1-1
expect drm -1
do withdraw A, Hero, A_leader to H2
expect legal yes
do cc Rifles at Tank rolling 2+4
expect kill_number 5
expect drm -1
ask unit Tank
expect markers has immobilized
ask cc Tank at Rifles using sn
expect status not covered
expect needs A11.622
do cc Tank at Rifles using cmg rolling 6+6
expect ratio 1-1
expect drm 1
expect left out A11.622
ask unit Tank
expect markers has cmg malfunctioned
ask withdraw Rifles to H4
expect legal yes

case "the A20.55 example: the prisoners' attacks have no rule"
Half: german half-squad 2-4-7 in G7
Crew: german crew 2-2-8 in G7, broken
P: russian squad 4-4-7 in G7, prisoner, guarded by Crew
Q: russian squad 4-4-7 in G7, prisoner, guarded by Crew
R: russian squad 4-4-7 in G7, prisoner, guarded by Crew
ask cc P, Q at Crew
expect needs A20.55
ask cc P, Q at Crew, Half
expect needs A20.55
ask cc Crew at P, Q
expect legal no

case "the A20.55 example: nor has a prisoner's withdrawal from the Melee, or the attack on the prisoners"
attacker russian
phase close combat
Half: german half-squad 2-4-7 in G7, melee
Crew: german crew 2-2-8 in G7, broken, melee
P: russian squad 4-4-7 in G7, prisoner, guarded by Crew, melee
Q: russian squad 4-4-7 in G7, prisoner, guarded by Crew, melee
R: russian squad 4-4-7 in G7, prisoner, guarded by Crew, melee
ask withdraw R to G8
expect status not covered
expect needs A20.55
ask cc P, Q at Crew, Half
expect needs A20.55
ask cc Half at P, Q, R
expect status not covered
expect needs A20.55

case "the second C3.331 example: grain hinders the shot at the ground floor alone"
attacker german
phase prep fire
wooden building K8 levels 1
grain K4
A: german squad 4-6-7 in K2 with mortar
Low: russian squad 4-4-7 in K8
High: russian squad 4-4-7 in K8 level 1
Track: german halftrack "SPW 251/1" in K8 bypassing K8-K9 at K8-K9-L8
ask fire A at Low using mortar
expect drm 1
expect column 2
ask fire A at High using mortar
expect drm 0
expect column 2
do fire A at Low using mortar rolling 2+3 then 5+6
expect left out C3.33    # the halftrack, which the example has attacked too

case "the second D2.3 example: two vehicles cannot Bypass along one hexside"
woods J10
wooden building I10
First: german tank mp 14 in J10 bypassing I10-J10 at I10-J9-J10
Second: german tank mp 14 in J9 facing I10-J10, moving
ask move Second to I10 bypassing I10-J10
expect legal no
expect clause D2.31
