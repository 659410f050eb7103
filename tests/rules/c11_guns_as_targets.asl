# C11: a Gun and its crew, under fire.

case "who mans a Gun"
attacker german
phase prep fire
One: german gun 75L in D2 facing D3-E3
Two: german gun 75L in D2 facing D3-E3
First: german crew 2-2-8 in D2, pinned, cx
Second: german crew 2-2-8 in D2, broken
Left: german gun 75L in C2 facing C3-D2, abandoned
Foe: russian squad 4-4-7 in D6
ask fire Two at Foe
expect legal no
expect clause A10.4
ask fire Left at Foe
expect legal no
do fire One at Foe rolling 5+6
expect drm 3
ask fire First at Foe
expect legal no    # A7.352

case "the second C11.2 example, with the C11.5 example's Near Miss and Direct Hit"
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75L, ce
Gun: russian gun "45L AT PTP obr. 32" in K8 facing K7-L7
Crew: russian crew 2-2-8 in K8
Dug: russian gun "45L AT PTP obr. 32" in K8 facing K7-L7, emplaced
Other: russian crew 2-2-8 in K8
ask fire Tank at Crew using he
expect hit 7
expect kill 2
expect clause C11.4
expect clause C11.5
ask fire Tank at Dug using he
expect hit 5
expect clause C11.1
expect clause C11.2
ask fire Tank at Gun using ap
expect column 2
expect kill 2    # a K/1
expect clause C11.52
ask fire Tank at Gun using heat
expect column 8
expect clause C11.51
# A K/3 picks the first Gun. The other's 3MC becomes a 2MC, which a 6 just passes.
do fire Tank at Gun using he rolling 3+2 then 1+2 then dr 6 then dr 1 then 2+4
expect result K/3
ask unit Crew
expect state eliminated
ask unit Gun
expect markers has abandoned
ask unit Other
expect state good order
expect markers has pinned

case "a Critical Hit destroys Gun and crew on any DR"
Tank: german tank mp 13 in K2 facing K3-L2, with gun 75L, ce
Gun: russian gun 122 in K8, size large
do fire Tank at Gun using he rolling 1+2 then 5+6
ask unit Gun
expect state eliminated

case "small arms destroy a Gun only at random"
Gun: russian gun 45L in K4 facing K5-L4, with gunshield
Crew: russian crew 2-2-8 in K4
A: german squad 8-3-8 in K3
ask fire A at Gun
expect drm 0
expect clause C11.6
# A 3 on the 16 column is a 1KIA, and so is the dr.
do fire A at Gun rolling 1+2 then dr 3
expect clause A9.74
ask unit Gun
expect state eliminated

case "where Emplacement and the gunshield do not count"
paved road B2 B3 B4 B5
Paved: russian gun 45L in B4 facing B5-C5, emplaced
Gun: russian gun 45L in E4 facing E3-F3, emplaced, with gunshield, manned by Squad
Squad: russian squad 4-4-7 in E4
Shield: russian gun 45L in G4 facing G3-H3, with gunshield
Crew: russian crew 2-2-8 in G4
Rcl: german gun "LG 40" in K8, emplaced
A: german squad 4-6-7 in G3 with flamethrower
B: german squad 4-6-7 in J2
C: german squad 4-6-7 in E2
ask tem Paved from C
expect tem 0
ask tem Squad from C
expect tem 0
ask tem Crew from A
expect tem 2
ask tem Crew from B
expect tem 2    # the row that bounds the arc
ask tem Crew from C
expect tem 0
ask fire A at Crew using flamethrower
expect drm 0
ask tem Rcl from Squad
expect tem 0
expect clause C11.3

case "a Gun changes hands, and its crew checks for it"
Gun: german gun 75L in D2 facing D3-E3, abandoned
Squad: german squad 4-6-7 in D2
Foe: russian squad 4-4-7 in D6
do recover Squad from Gun rolling dr 2
expect success yes
ask fire Gun at Foe
expect drm 2    # C5.8
ask mc Gun
expect morale 7
