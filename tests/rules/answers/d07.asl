# The publisher's answers on overrun, Bog, Armored Assault, wrecks, smoke, platoons and motorcycles.

case "Overruns that go wrong on the way in"
attacker german
phase movement
hedge C7-C8
Car: german armored car mp 20 in C8 facing C7-D7, mg 0/4, moving
A: russian squad 4-4-7 in C7
# Q&A on D7.1
do overrun Car at A rolling 12
expect success no
expect clause Q&A on D7.1

case "Fire before an Overrun"
attacker american
phase movement
year 1944
Track: american halftrack mp 20 in K2 facing K3-L2, mg 0/0/4, armor 1/0, size average, moving
A: german squad 4-6-7 in K3
do overrun Track at A pausing
# Q&A on D7.1
ask fire A at Track
expect legal yes
ask fire A at Track using panzerfaust
expect legal yes

case "Low Visibility in an Overrun"
heavy rain
Tank: german tank mp 14 in K2 facing K3-L2, mg 3/5
A: russian squad 4-4-7 in K3
B: german squad 4-6-7 in C3
C: russian squad 4-4-7 in C3
# Q&A on D7.15
ask overrun Tank at A
expect drm 0
expect clause Q&A on D7.15
# Q&A on E3.1
ask fire B at C
expect drm 1

case "After CC Reaction Fire"
attacker german
phase movement
road G2 G3 G4 G5
stone building F3
stone building H3
stone building H2
stone building F2
Track: german halftrack mp 16 in G3 facing G4-H3, mg 0/0/3, moving, spent 4 mp
A: russian squad 4-4-7 in F3 with mmg
do reaction fire A at Track rolling 2+3 then 5+6
# Q&A on D7.21
ask unit A
expect location F3
expect markers lacks cx, ti
# Q&A on D7.21
ask fire A at Track
expect legal yes

case "Reaction Fire under a Final Fire marker"
attacker russian
phase movement
Tank: russian tank mp 14 in K3 facing K4-L3, armor 6/3, size average, moving, overrunning, spent 6 mp, seen 6 mp
A: german squad 4-6-7 in K3 with psk, final fired
B: german squad 4-6-7 in K3 with dc, final fired
# Q&A on D7.221
ask throw dc B at Tank
expect legal no
# Q&A on D7.221
ask reaction fire A at Tank using psk
expect legal yes
expect clause Q&A on D7.221

case "One Bog Check in a hex"
woods G7
wire in G7
river C7 C6
Tank: german tank mp 20 in G8 facing G7-H7, ground pressure low
Lvt: american tank "LVT4" in C7 facing C8-D7, moving
# Q&A on D8.2
do move Tank to G7 rolling 2+1 then 12
expect success yes
# Q&A on D8.2
do move Lvt to C8 rolling 12
expect success no
ask unit Lvt
expect location C8

case "Mud"
mud
road F7 G7 H6
Tank: german tank mp 14 in G8 facing G7-H7, moving
# Q&A on D8.23
# Q&A on D8.21
do move Tank to G7
expect cost 2
expect bog yes
expect left out D8.23

case "A vehicle that has bogged on the move"
attacker german
phase defensive fire
Tank: german tank mp 14 in K6 facing K5-L5, armor 6/3, size average, bogged, moved
A: german squad 4-6-7 in K6
Gun: russian gun 76L in K2 facing K3-L2
# Q&A on D8.4
ask fire Gun at Tank
expect drm 2
ask tem A from K2
expect tem 0

case "Wrecks and vehicles as cover"
heavy winds
burning wreck M6
woods G7
Tank: german tank mp 14 in G7 bypassing G7-G6 at G6-G7-H6
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G3
Hulk: german tank mp 14 in C8 facing C7-D7, mg 2/4/2, cmg disabled, abandoned
B: german squad 4-6-7 in C8
Post: german tank mp 14 in O3 facing O4-P3, armored cupola
# Q&A on D9.3
ask tem M6 from M2
expect tem 1
# Q&A on D9.4
ask fire Foe at A
expect drm 1
# Q&A on D9.31
ask armored assault Tank, A
expect legal yes
# Q&A on D10.5
ask scrounge B
expect legal yes
# Q&A on D9.52
ask setup german tank mp 14 in Q3 facing Q4-R3, armored cupola, hidden
expect needs D9.52

case "Armored Assault"
attacker german
phase movement
road K2 K3
woods K4
Track: german halftrack mp 16 in K2 facing K3-L2, mg 0/0/3
A: german squad 4-6-7 in K2
Sgt: german leader 8-0 in K2, aboard Track
Foe: russian squad 4-4-7 in L2
do armored assault Track, A
do move A to K3, K4
# Q&A on D9.31
ask move Track to K3 at terrain cost
expect cost 2
# Q&A on D2.3
ask move Track to K3, K4 bypassing K4-L3
expect legal yes
# Q&A on D9.31
# Q&A on D9.31
# Q&A on D9.31
ask move Track to K3, L3
expect needs D9.31
# Q&A on D7
ask overrun Track at Foe
expect legal yes
expect left out D9.31
# Q&A on D6.5
do move Track to K3
do stop Track
ask unload Sgt
expect legal yes

case "Armored Assault with no radio, and on bicycles"
attacker russian
phase movement
road K2 K3
Tank: russian tank mp 14 in K2 facing K3-L2, radioless yes
Bikes: russian bicycle in K2
A: russian squad 4-4-7 in K2
B: russian squad 4-4-7 in K2, astride Bikes
do go alone Tank rolling 5
# Q&A on D9.31
ask armored assault Tank, A
expect legal yes
# Q&A on D9.31
ask armored assault Tank, B
expect legal yes

case "A Smoke Mortar"
smoke C6
Tank: american tank mp 13 in G8 facing G7-H7, turret facing H7-H8, with gun 75, sm 8, moved, spent 4 mp
Still: american tank mp 13 in C8 facing C7-D7, with gun 75, sm 8, ce
# Q&A on D13.32
ask smoke Tank in I8
expect drm 3
expect clause Q&A on D13.32
# Q&A on D13.35
ask smoke Still in C6
expect drm 3

case "A platoon leaves behind a tank that has Prep Fired"
attacker russian
phase prep fire
A: russian tank mp 11 in G6 facing G5-H5, radioless yes
B: russian tank mp 11 in G7 facing G6-H6, radioless yes
C: russian tank mp 11 in G8 facing H7-H8, radioless yes, mg 0/4
Foe: german squad 4-6-7 in K8
do platoon A, B, C
do fire C at Foe rolling 5+6
do next phase
# Q&A on D14.2
# Q&A on D14.2
do start A, B
expect legal yes
expect no clause D14.23
ask end impulse A
expect legal yes

case "Motorcycles and bicycles"
Bikes: german motorcycle mp 28 in G8 facing G7-H7, sidecar, machines 2
A: german half-squad 2-4-7 in G8, carrying 3 pp
B: german half-squad 2-4-7 in G8, carrying 2 pp
Pedals: german bicycle in G8
Fast: german motorcycle mp 28 in C8 facing C7-D7, moving
C: german squad 4-6-7 in C8, astride Fast
Foe: russian squad 4-4-7 in C8
# Q&A on D15.2
ask get on A with Bikes
expect legal no
# Q&A on D15.41
ask get on B with Bikes
expect cost 1
# Q&A on D15.82
ask get on B with Pedals
expect legal no
# Q&A on D15.5
ask cc Foe at C
expect status not covered
# Q&A on D15.5
ask cc Foe at Fast
expect status not covered
