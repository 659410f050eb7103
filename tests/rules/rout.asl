# Rout, Interdiction and surrender: A10.5 to A10.533, A10.711 and A20.21.

case "A10.51: a rout makes for the nearest cover, and each other way has its clause"
attacker german
phase rout
woods G8 H8
stone building J7
Foe: russian squad 4-4-7 in G2
A: german squad 4-6-7 in G5, broken, dm
ask rout A
expect must yes
expect targets G8    # 4 MF, and H8 and J7 are 5
expect interdicted has G6
expect crawls has G6
expect crawls lacks G4
expect clause A10.5
expect clause A10.51
expect clause A10.531
ask rout A to G4
expect legal no
expect clause A10.51
ask rout A to G6, G7    # short of the woods
expect legal no
ask rout A to G6, G7, G8, G9    # out of them again
expect legal no
ask rout A to G6, G7, G8, H8
expect cost 6
expect interdicted G6    # G7 is beyond a range of 4
expect clause A10.53
expect clause A10.532
ask rout A to G6 by low crawl
expect cost 6
expect interdicted none
expect clause A10.52
ask rout A to G6, G7 by low crawl
expect legal no

case "A10.711: a leader helps the check, and is lost if it fails; A10.4: the HMG stays behind"
attacker german
phase rout
woods G8
Foe: russian squad 4-4-7 in G2
A: german squad 4-6-7 in G5 with hmg, broken, dm
Sgt: german leader 7-0 in G5
do rout A, Sgt to G6, G7, G8 rolling 5+4 then 2+3
expect clause A10.711
expect clause A10.4
ask unit Sgt
expect state eliminated
ask unit A
expect kind half-squad
expect location G8
ask rout A
expect may no
expect clause A10.53

case "A10.531: shellholes are Open Ground unless their cover is paid for"
shellholes G6
woods G8
Foe: russian squad 4-4-7 in G2
A: german squad 4-6-7 in G5, broken, dm
ask rout A to G6, G7, G8
expect interdicted G6
ask rout A to G6, G7, G8 taking cover
expect cost 5
expect interdicted none

case "A10.533: a concealed enemy is ignored, and throws the rout back"
attacker german
phase rout
woods G7
Lurker: russian squad 4-4-7 in G7, concealed
A: german squad 4-6-7 in G6, broken, dm
do rout A to G7
expect clause A10.533
ask unit A
expect state eliminated
ask unit Lurker
expect markers lacks concealed

case "A20.21: a unit that can leave only under Interdiction surrenders as the phase ends; A10.5: one in the open is lost"
attacker german
phase rout
Foe: russian squad 4-4-7 in G4
A: german squad 4-6-7 in G5, broken, dm
B: german squad 4-6-7 in G1, broken, dm
ask rout A to G6 by low crawl
expect legal no
expect clause A20.21
do next phase
ask unit A
expect state prisoner
expect location G4
ask unit B
expect state eliminated

case "A20.21: under No Quarter it Low Crawls instead"
russian no quarter
Foe: russian squad 4-4-7 in G4
A: german squad 4-6-7 in G5, broken, dm
ask rout A to G6 by low crawl
expect legal yes
expect fate none

case "A10.62: a unit that starts the Rout Phase in the open is under DM, and is offered a rout"
attacker german
phase advancing fire
woods G3
Foe: russian squad 4-4-7 in G2
A: german squad 4-6-7 in G6, broken
B: german squad 4-6-7 in K2, broken
do next phase
ask unit B
expect markers has dm
ask options A    # the woods hide it
expect actions lacks rout
ask options B
expect actions has rout

case "A10.532: a tank's machine guns Interdict only in their Covered Arc"
woods G8
Tank: russian tank mp 16 in G3 facing G2-H2, mg 2/4
A: german squad 4-6-7 in G5, broken, dm
ask rout A to G6, G7, G8
expect interdicted none
now Tank: russian tank mp 16 in G3 facing G4-H3, mg 2/4
ask rout A to G6, G7, G8
expect interdicted G6, G7

case "A10.532: a tank whose machine guns are not stated leaves it open"
Tank: russian tank mp 16 in G3 facing G4-H3
A: german squad 4-6-7 in G5, broken
ask rout A
expect needs A10.532

case "B30.5: a unit in a pillbox never has to rout"
russian pillbox 1+3+5 in G8 facing G7-H7
A: russian squad 4-4-7 in G8 inside, broken, dm
Foe: german squad 4-6-7 in G7
# Q&A on A10.5
ask rout A
expect must no
expect clause B30.5

case "E1.54: at night a rout is one Low Crawl, to any terrain"
night nvr 4
woods G8
Foe: russian squad 4-4-7 in G4
A: german squad 4-6-7 in G5, broken, dm
ask rout A to G6
expect legal yes
expect clause E1.54
ask rout A to G6, G7, G8
expect legal no

case "A19.12: a Disrupted unit cannot Low Crawl"
woods G8
Foe: russian squad 4-4-7 in G2
A: german squad 4-3-6 in G5, broken, dm, disrupted
ask rout A to G6 by low crawl
expect legal no
expect clause A19.12

case "A10.532: a squad in a marsh has its firepower halved, so it forces a rout but cannot Interdict"
marsh G2
woods G7
Foe: russian squad 4-4-7 in G2
A: german squad 4-6-7 in G5, broken, dm
ask rout A
expect must yes
expect interdicted none

case "A10.5: a wounded hero's range is 3"
Foe: russian hero in G1, wounded
A: german squad 4-6-7 in G5, broken
ask rout A
expect must no

case "A17.2: a leader who is wounded by Interdiction has only 3 MF"
attacker german
phase rout
woods G8
Foe: russian squad 4-4-7 in G2
A: german leader 8-0 in G5, broken, dm
do rout A to G6, G7, G8 rolling 5+5 then dr 1
expect clause A17.2
ask unit A
expect location G7    # the woods would make it 4 MF

case "A10.533, E1.54: at night a unit that is thrown back survives"
night nvr 4
attacker german
phase rout
Lurker: russian squad 4-4-7 in G7, concealed
A: german squad 4-6-7 in G6, broken, dm
do rout A to G7
expect clause E1.54
ask unit A
expect location G6

case "A20.21: a Gun's crew takes a surrender"
Foe: russian gun 45L in G4 facing G5-H4
A: german squad 4-3-6 in G5, broken, dm, disrupted
ask rout A
expect fate surrenders

case "B27.54: a trench on the way is not covered"
woods G7
trench in G6
A: german squad 4-6-7 in G5, broken, dm
ask rout A
expect needs B27.54

case "A10.532: nor is Interdiction from on wire"
woods G7
wire in G2
Foe: russian squad 4-4-7 in G2, on wire
A: german squad 4-6-7 in G5, broken, dm
ask rout A to G6, G7
expect needs B26.31

case "A10.41, A20.21: once the DEFENDER routs, the ATTACKER is too late to break or to rout"
attacker german
phase rout
woods R2 S2
woods M1 M2 M3 M4 M5 M6
Foe: russian squad 4-4-7 in G4
A: german squad 4-6-7 in G5, broken, dm
B: german squad 4-6-7 in H4
Far: russian squad 4-4-7 in R2, broken, dm
do rout Far to S2 by low crawl
ask break B
expect legal no
ask unit A
expect state prisoner

case "A3.6: a unit of the ATTACKER's that cannot stay does not bar the DEFENDER's way"
attacker german
phase rout
Foe: russian squad 4-4-7 in J6
A: german squad 4-6-7 in G5, broken, dm
B: russian squad 4-4-7 in E6, broken, dm
ask rout B
expect needs A3.6

case "D6.1, D5.311: Passengers and crews rout only beneath their vehicle"
attacker german
phase rout
Foe: russian squad 4-4-7 in G7
Track: german halftrack mp 16 in G8 facing G7-H7, mg 0/0/3, broken
A: german squad 4-6-7 in G8, aboard Track, broken
Truck: german truck mp 28 in C8 facing C7-D7, moving
B: german squad 4-6-7 in C8, aboard Truck, broken, dm
ask rout B
expect must no
expect may no
expect clause D6.1
ask rout A
expect must yes
expect fate surrenders
ask rout A to G9
expect legal no
expect clause D5.311
do rout Track
ask unit Track_crew
expect state prisoner
do next phase
expect left out D5.311
