# The publisher's answers on Chapter B's ground rules, and on B2 to B8.

case "Slopes"
hill 2 C2 C3
hill 1 C4
stone building C2 levels 1
brush C4
hill 2 K2
hill 1 K3
cliff K3-K4
# Q&A on B.5
ask los C2 level 1 to C5
expect no clause B.5
# Q&A on B.5
ask los K2 to K4
expect los blocked

case "An FFE counts toward the +6"
smoke K3
dispersed smoke K4
german ffe 100 in K7, stage two
# Q&A on B.10
ask los K1 to K10
expect los blocked
expect clause B.10

case "So does the night"
night nvr 6
smoke K3
dispersed smoke K4
# Q&A on B.10
ask los K1 to K6
expect los blocked
expect clause B.10

case "Shellholes in a runway"
runway K2 K3 K4
shellholes K3
# Q&A on B2
ask setup german gun 75 in K3 facing K2-L2, emplaced
expect legal no
expect clause Q&A on B2

case "The FFE that makes shellholes"
orchard K3
foxhole K3
Foe: russian squad 4-4-7 in K3, entrenched
# Q&A on B2.1: +4 for the foxhole
do fire oba 150 at Foe rolling 1+2 then 2+3
expect drm 4
# Q&A on B2.1
ask terrain K3
expect terrain shellholes

case "A paved road through shellholes, in Mud"
mud
shellholes K3
road K2 K3 K4
T: german tank mp 14 in K2 facing K3-L2, ce, moving
# Q&A on B2.1
ask move T to K3
expect cost 0.5
expect no left out D8.23

case "Out of a foxhole, into shellholes"
attacker german
phase movement
shellholes K3
foxhole K3
A: german squad 4-6-7 in K3, entrenched
Foe: russian squad 4-4-7 in K6
do come out A
expect clause Q&A on B2.4
# Q&A on B2.4: +1, and -1 for FFNAM
ask fire Foe at A
expect drm 0

case "Sunken and Elevated Roads in the Pacific"
pto
sunken road K2 K3 K4
# Q&A on B4
ask terrain K3
expect needs G.1

case "A bridge over a gully"
gully G6 G7 G8
road E6 F6 G7 H7 I8
bridge G7
wreck H7
T: german tank mp 14 in G7 level 1 facing H7-H6, ce, moving
# Q&A on B3.42
ask move T to H7 at terrain cost
expect legal no
expect clause Q&A on B3.42
# Q&A on B6.1
ask setup roadblock in G7 level 1 facing F6
expect legal yes
# Q&A on B6.2
ask los G7 to F6
expect los clear

case "Residual FP on a bridge"
attacker german
phase movement
gully G6 G7 G8
road E6 F6 G7 H7 I8
bridge G7
residual 4 in G7 level 1
A: german squad 4-6-7 in F6
# Q&A on B6.3: at -2 a 9 is a PTC, which the 11 fails
do move A to G7 level 1 rolling 4+5 then 5+6
ask unit A
expect markers has pinned

case "A ford has no road"
stream G6 G7 G8
road E6 F6 G7 H7 I8
ford G7
A: german squad 4-6-7 in F6
# Q&A on B6: the cost of a gully
ask move A to G7
expect cost 2
expect clause Q&A on B20.8

case "Bridges and ice that have no rule"
one lane bridges
ground snow
gully G6 G7 G8
road E6 F6 G7 H7 I8
bridge G7
wreck G7 level 1
river K3 K4
pontoon bridge R3
T: german tank mp 14 in F6 facing G7-G6
U: german tank mp 14 in K2 facing K3-L2
A: german squad 4-6-7 in R2
# Q&A on B6.41
ask move A to R3
expect needs B6.41
# Q&A on B6.42
ask move U to K3
expect needs B21.6
# Q&A on B6.42
ask setup german tank mp 14 in K4 facing K3-L3
expect left out B21.6
# Q&A on B6.431
ask move T to G7 level 1
expect status not covered

case "Runways"
runway K2 K3 K4 K5
wreck K5
Ht: german halftrack mp 16 in K2 facing K1-L1, armor 1/1, ce
In: german squad 4-6-7 in K2 aboard Ht
T: german tank mp 14 in K3 facing K2-L2
On: german squad 4-6-7 in K3 riding on T
A: german squad 4-6-7 in K5
Foe: russian squad 4-4-7 in M3
# Q&A on B7
ask fire Foe at In
expect drm 2
expect clause Q&A on B7
ask fire Foe at Ht
expect drm 2
ask fire Foe at On
expect drm -1
# Q&A on B7.3
ask tem A from M5
expect tem 0

case "A runway at night"
night nvr 3
runway K2 K3 K4
A: german squad 4-6-7 in K2
# Q&A on B7
ask move A to K3
expect left out E1.53

case "Into the sewers"
attacker german
phase movement
sewers
manhole in C4
manhole in C6
A: german squad 4-6-7 in C4 carrying 4 pp
Cpl: german leader 7-0 in C4
Major: german leader 10-2 in C4
# Q&A on B8.4: the Major is not in the stack, and does not help
# Q&A on B8.4: the Corporal lends his IPC
do sewer move A, Cpl to C6 rolling 4
expect need 3
expect success no
expect clause Q&A on B8.4
ask move A to C3
expect legal yes
ask move Cpl to C3
expect legal no

case "Discovered in a sewer"
attacker german
phase movement
sewers
manhole in C4
A: german squad 4-6-7 in C4 in sewer, concealed, discovered, moving
Foe: russian squad 4-4-7 in C4
# Q&A on B8.42
ask fire Foe at A
expect legal no
expect clause Q&A on B8.42

case "Discovery lasts for the Player Turn"
attacker german
phase close combat
sewers
manhole in C4
A: german squad 4-6-7 in C4 in sewer, concealed, discovered
Foe: russian squad 4-4-7 in C4
do next phase
do next phase
# Q&A on B8.2
ask fire Foe at A
expect legal no

case "Tunnels"
woods C4
stone building C7
mines 6 in C4
russian tunnel in C4 exit C7
A: russian squad 4-4-7 in C4
B: russian squad 4-4-7 in C7
# Q&A on B8.6: out of the mines
do tunnel move A to C7
expect no clause B28.41
# Q&A on B8.61
do tunnel move B to C4
expect legal yes
# Q&A on B8.6: into the mines
do advance B to C4 rolling 1+2
expect no clause B28.41
expect no left out B28.41
ask unit B
expect state good order
stone rubble C7
# Q&A on B8.6: into rubble
ask advance A to C7
expect legal yes
