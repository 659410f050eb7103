# Overstacking, and how the costs of a step add up.

case "A5.5: a Gun and its crew are one squad"
G: german gun 75L in D3 facing D2-E3
C: german crew 2-2-8 in D3
B: german squad 4-6-7 in D3
A: german squad 4-6-7 in D2
ask move A to D3
expect cost 1

case "A5.12, A5.132: two vehicles overstack a Location"
T: german tank mp 14 in D3 facing D2-E3
U: german tank mp 14 in D3 facing D2-E3
A: german squad 4-6-7 in D3
Foe: russian squad 4-4-7 in D6
ask fire A at Foe
expect drm 1
expect clause A5.12

case "A5.3: those who ride do not count"
T: german truck mp 20 in D3 facing D2-E3, passengers
B: german squad 4-6-7 in D3
C: german squad 4-6-7 in D3
D: german squad 4-6-7 in D3
A: german squad 4-6-7 in D2
ask move A to D3
expect needs A5.3

case "A5.1, A5.2, A5.4, A5.5: three squads and one vehicle"
T: german tank mp 14 in D3 facing D2-E3
B: german squad 4-6-7 in D3
C: german squad 4-6-7 in D3
A: german squad 4-6-7 in D2
ask move A to D3
expect cost 1
expect clause A5.4
ask setup german truck mp 20 in D3
expect legal no
expect clause A5.2
D: german squad 4-6-7 in D3
ask setup german half-squad 2-4-7 in D3
expect legal no
expect clause A5.1
expect clause A5.5

case "A5.13, A5.131: the mover pays for the crowd that it joins"
A: german squad 4-6-7 in D3, moving
B: german squad 4-6-7 in D3
C: german squad 4-6-7 in D3
D: german squad 4-6-7 in D3
Foe: russian squad 4-4-7 in D6
ask fire Foe at A
expect drm -3
expect clause A5.13
expect clause A5.131

case "A5.132: a shot at one of two vehicles"
T: german truck mp 20 in D3 facing D2-E3, size average
U: german truck mp 20 in D3 facing D2-E3
Gun: russian gun 45L in D6 facing D5-E6
ask fire Gun at T
expect left out A5.132

case "A5.6: a full pillbox"
pillbox 1+3+5 in M6 facing M5-L5
A: german squad 4-6-7 in M6 inside
B: german squad 4-6-7 in M6
ask move B to pillbox
expect legal no
expect clause A5.6

case "A4.13 to A4.133: a hexside, a climb and a road"
hill 1 D4
woods D3 D4
wall D2-D3
A: german leader 8-0 in D2, double time
ask move A to D3, D4
expect cost 7
expect clause A4.13
expect clause A4.131
expect clause A4.133

case "A4.132: the road rate, in place of the woods"
road G6 G7 G8 G9
woods G8
roadblock G7-G8
A: german squad 4-6-7 in G7
ask move A to G8
expect clause A4.132

case "A5.12: a tank's shot and a Thrown DC suffer for their side's overstacked Infantry"
A: german squad 4-6-7 in G3 with dc
B: german squad 4-6-7 in G3
C: german squad 4-6-7 in G3
D: german squad 4-6-7 in G3
Tank: german tank mp 14 in G3 with gun 75
Foe: russian squad 4-4-7 in G4
ask fire Tank at Foe
expect clause A5.12
ask throw dc A at Foe
expect drm 3
