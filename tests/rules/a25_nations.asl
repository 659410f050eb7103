# National traits (A25). Commissars are in a10_rally.asl, and Human Waves in a25_human_wave.asl.

case "who takes a 1PAATC"
year 1943
month 7
Tank: russian tank mp 12 in G6 facing G5-H5
Ita: italian squad 3-4-6 in G7
Eri: italian eritrean squad 3-4-7 in H6
Hun: hungarian squad 3-4-7 in F6
Rom: romanian squad 3-4-7 in G5
Pz: german tank mp 12 in M6 facing M5-N5
Gre: greek squad 4-5-7 in M7
ask advance Hun to G6
expect clause A25.81
ask advance Rom to G6
expect no clause A25.81
ask advance Eri to G6
expect no clause A25.65
ask advance Gre to M6
expect clause A25.91
do advance Ita to G6 rolling 6
expect success no
expect clause A25.65

case "broken morale"
Gre: greek squad 4-5-7 in G7, broken
Ita: italian squad 3-4-6 in G2
ask mc Gre
expect morale 7
expect clause A25.9
Ger: german squad 4-6-7 in M2
ask mc Gre
expect morale 6

case "Hungarians against Romanians: one more broken morale, and berserk in place of surrender"
romanians fight hungarians
Hun: hungarian squad 3-4-7 in G7
Rom: romanian squad 3-4-7 in G4, broken
ask mc Rom
expect morale 7
expect clause A25.8
do mc Hun rolling 2 then 7
expect clause A25.82
ask unit Hun
expect state berserk

case "steps down, and units that take none"
axis elr 1
allied elr 1
Para: german squad 5-4-8 in B2
Ber: italian squad 3-4-7 in D2
Fin: finnish leader 9-1 in F2
Ss: ss squad 4-3-6 in H2, elr 1
Rus: russian squad 4-4-7 in B8
Par: partisan squad 3-3-7 in F8
do mc Para rolling 11
expect clause A25.1
do mc Ber rolling 11
expect clause A25.62
do mc Fin rolling 11
expect clause A25.72
do mc Ss rolling 11
expect clause A25.11
do mc Par rolling 11
expect clause A25.24
expect no clause A19.13
ask unit Para
expect figures 4-4-7
ask unit Ber
expect figures 3-3-6
ask unit Fin
expect figures 9-0
ask unit Ss
expect state broken

case "steps up"
year 1940
Vg: german squad 5-3-7 in B2
Smg: romanian squad 5-3-7 in D2
Eri: italian eritrean squad 3-4-7 in F2
Rus: russian squad 4-2-6 in B8
Can: canadian squad 4-5-7 in D8
do mc Vg rolling 2 then 7
expect clause A25.13
do mc Smg rolling 2 then 4
expect clause A25.84
do mc Eri rolling 2 then 4
expect clause A25.66
do mc Rus rolling 2 then 4
expect clause A25.211
do mc Can rolling 2 then 9
expect clause A25.4
expect clause A15.3
# A Final 9 would be berserk, but for the -1 of the NKVD.
Nk: russian nkvd squad 6-2-8 in F8
do mc Nk rolling 2 then 7
expect clause A25.25
expect clause A15.3
ask unit Rus
expect figures 4-4-7
ask unit Smg
expect markers has fanatic

case "Late War SS"
late war ss
A: ss squad 6-5-8 in G7
do mc A rolling 11
expect left out A25.111

case "who does not cower"
Tom: british squad 4-5-7 in G7
Fin: finnish squad 4-4-7 in G3
do fire Tom at Fin rolling 4+4
expect clause A25.45
do fire Fin at Tom rolling 4+4
expect clause A25.7

case "Russians dig faster; the Early War Doctrine"
early war doctrine
A: russian squad 4-2-6 in G7
B: russian squad 4-4-7 in K7
Foe: german squad 4-6-7 in G7
ask entrench B
expect drm -1
expect clause A25.21
ask cc Foe at A
expect drm -1
expect clause A25.212
ask cc Foe at A capture
expect drm -1

case "under the Early War Doctrine tanks move first"
early war doctrine
attacker russian
phase movement
C: russian squad 4-4-7 in B2
T: russian tank mp 12 in M3 facing M2-N2
do move C to B3
ask move T to M2
expect legal no
expect clause A25.212

case "Partisans and regulars"
ssr 1: partisan infantry may enter woods for 1 mf
P: partisan squad 3-3-7 in G7
Sgt: russian leader 9-2 in G7
Foe: german squad 4-6-7 in G4
ask fire P, Sgt at Foe
expect drm 0
expect clause A25.24
ask move P, Sgt to G8
expect needs A25.241

case "Ethiopians"
allied elr 1
A: allied minor ethiopian squad 3-3-7 in G7
B: allied minor ethiopian squad 3-3-7 in G8
Foe: italian squad 3-4-6 in G5
ask fire A, B at Foe
expect legal no
expect clause A25.931
do mc Foe rolling 2 then 8
expect clause A25.938
expect clause A15.4
do mc A rolling 10
expect clause A25.932
ask unit A
expect figures 2-2-6

case "an Ethiopian MMG fails on an 11"
A: allied minor ethiopian squad 3-3-7 in G7 with mmg 4-11 breakdown 12
Foe: italian squad 3-4-6 in G5
do fire A at Foe rolling 6+5
expect clause A25.936
expect clause A9.7

case "Ethiopians against a tankette"
A: allied minor ethiopian squad 3-3-7 in G7
B: allied minor ethiopian squad 3-3-7 in G7, cx
Cv: italian tank mp 13 in G7 facing G6-H6, tons 4, mg 4, moving
ask cc A at Cv
expect kill_number 4
expect clause A25.934
ask tank flip A at Cv
expect legal no
do tank flip A, B at Cv rolling 4
expect drm 3
expect kill 3
expect odds 1/12
expect clause A25.935
expect clause A25.9351
ask unit Cv
expect markers has immobilized

case "To Hit colours at 7 to 12 hexes: black 7, red 6"
year 1943
Us: american gun 75 in B9 facing B8-C9
Lee: british tank "Sherman II(a)" in C9 facing C8-D8
Fr: french gun 75 in D9 facing D8-E9
Par: partisan gun 75 in E9 facing E8-F8
Foe: german squad 4-6-7 in E1
Ita: italian gun 75 in P9 facing P8-Q9
Fin: finnish gun 75 in Q9 facing Q8-R8
Bul: bulgarian gun 75 in R9 facing R8-S9
Rus: russian squad 4-4-7 in R1
ask fire Us at Foe
expect to_hit_number 6
expect clause A25.32
ask fire Lee at Foe
expect to_hit_number 6
ask fire Fr at Foe
expect to_hit_number 7
expect clause A25.52
ask fire Par at Foe
expect to_hit_number 6
expect clause A25.242
ask fire Ita at Rus
expect to_hit_number 6
expect clause A25.6
ask fire Fin at Rus
expect to_hit_number 6
expect clause A25.79
ask fire Bul at Rus
expect to_hit_number 6
expect clause A25.83

case "Draw Piles, Panzerfausts and the Romanian ATMM"
year 1944
month 5
Us: american leader 8-0 in B2 with radio battery 105, radio contact
Fin: finnish leader 9-0 in B8 with radio battery 80, radio contact
Jag: finnish squad 6-4-8 in G7 with panzerfaust
Rom: romanian squad 3-4-7 in H6 with panzerfaust
Rus: russian squad 4-4-7 in G6
stone building G6
Vet: romanian squad 4-4-7 in M7
T: russian tank mp 12 in M7 facing M6-N6, mg 2/4
ask battery access Us
expect odds 10/13
expect clause A25.33
ask battery access Fin
expect odds 8/11
expect clause A25.78
ask fire Jag at Rus using panzerfaust
expect legal no
expect clause A25.76
ask fire Rom at Rus using panzerfaust
expect legal yes
expect clause A25.85
ask cc Vet at T
expect left out A25.87

case "a Free French battery has the British Draw Pile"
Ff: free french leader 8-0 in B5 with radio battery 105, radio contact
ask battery access Ff
expect odds 4/5
expect clause A25.53
