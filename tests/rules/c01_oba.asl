# Offboard Artillery (C1): Contact, Access, and placing rounds.

case "Radio Contact"
month june
year 1943
Obs: german leader 8-0 in C3 with radio battery 100
Ivan: russian leader 8-0 in M3 with radio battery 80 battery type battalion mortar, radio contact
Lt: british leader 8-0 in M5 with field phone module 2
Capt: american leader 8-0 in M7 with radio module 3
Down: german leader 8-0 in C7 broken, with radio module 2
ask radio contact Obs
expect odds 13/18
expect clause C1.1
expect clause C1.2
ask radio contact Ivan
expect need 9
expect clause C1.22
ask radio contact Lt
expect odds 35/36
expect clause C1.23
ask radio contact Capt
expect needs C1.2
ask radio contact Down
expect legal no
expect clause C1.61
ask battery access Obs
expect legal no
ask battery access Ivan
expect odds 5/7
do radio contact Obs rolling 12
expect success no
ask radio contact Obs
expect legal no

case "the second red chit"
Obs: german leader 8-0 in C3 with radio battery 100 supply scarce, radio contact
do battery access Obs drawing red
expect success no
expect odds 2/3
expect clause C1.211
do battery access Obs drawing red
expect odds 8/11
ask battery access Obs
expect legal no
expect clause C1.21

case "a Fire Mission from start to finish"
ar points north
attacker german
phase prep fire
Obs: german leader 8-0 in C5 with radio battery 100
A: russian squad 4-4-7 in H5
B: russian squad 4-4-7 in I5
do radio contact Obs rolling 8
expect success yes
expect clause C1.6
ask artillery request Obs in H5
expect legal no
do battery access Obs drawing black
expect odds 8/11
do artillery request Obs in H5 rolling dr 3 then 4+2
expect odds 1/3
expect extra draw no
expect location H7
expect clause C1.3
expect clause C1.31
ask convert Obs
expect legal no
expect clause C1.322
do next phase
ask move Obs to D5
expect legal no

case "Correcting, Converting and resolving"
ar points north
Obs: german leader 8-0 in C5 with radio battery 100, radio contact
A: russian squad 4-4-7 in H5
B: russian squad 4-4-7 in I5 concealed
german sr in H8
ask correct Obs to H8
expect legal no
ask correct Obs to P8 for effect
expect drm 1
expect need 1
expect greatest error 3
do correct Obs to H5 for effect rolling dr 5 then 1+6
expect location H4
expect result ffe
expect clause C1.331
expect clause C1.332
expect clause C1.333
expect clause C1.4
expect clause C1.7
do resolve ffe rolling 12 then 3 then 2
expect targets H5, I5
expect firepower 20
expect clause C1.32
expect clause C1.5
expect clause C1.52
expect clause C1.53
expect clause C1.56
ask unit B
expect state eliminated
ask correct Obs to H8
expect legal no
ask artillery request Obs in H8
expect legal no
expect clause C1.33
ask leave ffe Obs
expect legal yes
expect clause C1.334
do cancel ffe Obs
expect clause C1.337
expect clause C1.35
ask artillery request Obs in H8
expect legal no

case "the C1.4 example: Dispersed Smoke makes Accuracy impossible"
Obs: german leader 8-0 in H1 with radio battery 100, radio contact
dispersed smoke H3
german sr in H9
ask correct Obs to H5
expect need 0
expect greatest error 2
expect clause C1.62
ask artillery request Obs in H5
expect clause C1.336

case "what the Observer cannot see"
woods H4 M4
Obs: german leader 8-0 in H1 with radio battery 100, radio contact
A: russian squad 4-4-7 in M4 concealed
B: russian squad 4-4-7 in C1 concealed
german sr in H9
ask artillery request Obs in H5
expect legal no
ask artillery request Obs in M4
expect extra draw yes
ask artillery request Obs in C1
expect extra draw no
expect clause C1.6
# From level 2 of H9 the woods hide only H3 and H2, but its Base Level is out of sight.
ask convert Obs
expect legal no
ask leave sr Obs
expect legal yes
do correct Obs to M4 drawing red
expect success no
ask cancel sr Obs
expect legal no

case "a round off the map"
ar points north
Obs: russian leader 8-0 in C3 with radio battery 120, radio contact, battery access
do artillery request Obs in H2 rolling dr 2 then 1+5
expect clause C1.321
ask correct Obs to H3
expect need 0
expect greatest error 6
expect clause C1.335

case "the directions are never guessed"
Obs: russian leader 8-0 in C3 with radio battery 120, radio contact, battery access
do artillery request Obs in H5 rolling dr 2 then 1+1
expect status depends

case "an FFE:C"
Obs: german leader 8-0 in C5 with radio battery 100, radio contact
german ffe 100 in H5, stage c
ask resolve ffe
expect legal no
do battery access Obs drawing black
expect clause C1.34
ask correct Obs to M5
expect legal yes
expect clause C1.341
ask convert Obs for harassing fire
expect legal yes
expect clause C1.342
ask artillery request Obs in C8
expect clause C1.343
ask convert Obs for a barrage
expect needs E12.1

case "an Offboard Observer, Pre-Registered Fire and rockets"
ar points south
woods H3
german offboard observer in H1, at level 3, battery 150, battery access, pre registered H8
Obs: german leader 8-0 in C5 with radio battery 150 module 2 battery type rockets, radio contact, battery access
Sgt: german leader 8-0 in C8 with radio battery 80 module 3, radio contact, battery access
ask artillery request german in H7
expect need 1
expect clause C1.63
ask artillery request in H8 for smoke
expect need 4
expect greatest error 3
expect clause C1.73
expect clause C1.731
expect clause C1.732
ask artillery request Sgt in H8 for effect
expect legal no
expect clause C1.733
do artillery request Obs in M5 rolling 1+2
expect location M7
expect result ffe
expect clause C1.9
ask correct Obs to M6
expect legal no

case "Harassing Fire"
german ffe 100 in H5, mission harassing
A: russian squad 4-4-7 in H7
Own: german squad 4-6-7 in H3
ask mc Own
expect morale 6
expect clause C1.54
ask los H1 to H9
expect hindrance 0
# 20 FP becomes 6, on which a 9 does nothing and a 3 is a K/2.
do resolve ffe in H5 rolling 9 then 3
expect firepower 6
expect clause C1.72
ask unit A
expect kind half squad

case "SMOKE"
marsh H4
german ffe 100 in H5, mission smoke
do resolve ffe
expect clause C1.71
ask los F5 to J5
expect los blocked
ask los H2 to H4
expect hindrance 0

case "entering an FFE, and seeing through one"
german ffe 70 in H5, stage c
A: russian squad 4-4-7 in H2
Friend: russian squad 4-4-7 in H4
ask los H1 to H9
expect hindrance 1
expect clause C1.57
# On the 12 column a 5, at -2 for FFMO and FFNAM, is a K/3.
do move A to H3, H4 rolling 5
expect clause C1.51
ask unit A
expect kind half squad
ask unit Friend
expect kind squad

case "without Contact an FFE:C goes, and routing through one draws its fire"
attacker russian
phase rout
woods H2
german ffe 70 in H5, stage c
A: russian squad 4-4-7 in H5 broken dm
Foe: german squad 4-6-7 in H7
do rout A to H4, H3, H2 rolling 12
expect clause C1.51
phase rally
do next phase
expect clause C1.22
ask los H3 to H8
expect hindrance 0

case "an empty hex is shelled only if a DR is given for it"
wire G5
woods I5
german ffe 100 in H5
do resolve ffe rolling 3
expect targets G5, I5
expect clause B26.52
expect left out C1.5

case "only a Concentration removes wire or mines"
wire G5
mines 6 G6
german ffe 200 in H5, mission harassing
# 36 FP becomes 12. Nothing stands in these hexes, so the Original 2 does nothing.
do resolve ffe rolling 2 then 2
expect status ruled
expect no clause B28.62
expect no clause B26.52
ask terrain G6
expect mines known
