# Hull down, and Underbelly Hits.

case "D4.21, B29.3: hull down behind a roadblock"
# 14 turret hits kill 15 times in 36, and the Critical Hit 35 times
road K7 K8
roadblock K7-K8
Gun: german gun 75L in K2 facing K3-L2
Foe: russian tank mp 16 in K8 facing K7-L7, armor 11/6, turret armor 10/6, size average
ask fire Gun at Foe
expect hull_down yes
expect drm 0
expect hit_odds 5/12
expect odds 245/1296
expect clause D4.2
expect clause D4.21
ask fire Gun at Foe to immobilize
expect legal no
do fire Gun at Foe rolling 4+3
expect result missed

case "D4.2: hull down or the TEM of the woods, as the target chooses; D4.1"
wall K7-K8
woods K8 L5
Gun: german gun 75L in K2 facing K3-L2
Foe: russian tank mp 16 in K8 facing K7-L7, armor 11/6, size average
Other: russian tank mp 16 in L5 facing K5-L4, armor 11/6, size average
ask fire Gun at Foe
expect status depends
ask fire Gun at Other
expect drm 1
expect clause D4.1

case "D4.22: a Russian tank that is buttoned up needs a 1, even at setup"
hill 1 K8 K9
Foe: russian tank mp 16 in K8 facing K7-L7
ask maneuver Foe across K8-K7 at setup
expect drm 2
expect need 1
expect clause D4.22
ask maneuver Foe across K8-K9
expect legal no
ask maneuver Foe across K8-K7, K8-L8
expect legal no

case "D4.221: a dr of 2 gives two hexsides, until the tank starts"
hill 1 K8
Tank: german tank mp 14 in K8 facing K7-L7, armor 8/3, size average, ce, mg 3/5
Gun: russian gun 45L in K4 facing K5-L4
Flank: russian gun 45L in H6 facing I7-I6
A: russian squad 4-4-7 in K6
do maneuver Tank across K8-K7, K8-L7, K8-J7 rolling dr 2
expect success yes
ask fire Gun at Tank
expect hull_down yes
expect drm 0
expect clause D4.221
ask fire Flank at Tank
expect hull_down no
expect drm 1
ask fire Tank at A using bmg
expect legal no
expect clause D4.223
do move Tank to L7
ask unit Tank
expect location L7
ask hull down Tank from Gun
expect hull_down no

case "D4.22: the example's move, which the attempt ends"
attacker german
phase movement
hill 1 K8
Tank: german tank mp 14 in K9 facing K8-L8, ce
ask maneuver Tank across K9-K8
expect legal no
do move Tank to K8
do maneuver Tank across K8-K7 rolling dr 4
expect cost 3
expect success no
ask move Tank to K7
expect legal no

case "D4.222: not behind a Double-Crest"
hill 2 K8
Tank: german tank mp 14 in K8 facing K7-L7
ask maneuver Tank across K8-K7
expect legal no
expect clause D4.222

case "D4.223: nor does the bow machine gun fire over a wall"
wall K7-K8
Tank: german tank mp 14 in K8 facing K7-L7, mg 3/5
A: russian squad 4-4-7 in K5
ask fire Tank at A
expect firepower 5

case "D4.3: the underbelly of a tank that crosses a wall"
# the C7.12 example: a worst Armor Factor of 3 is an Aerial 2. Hull 13 - 6, belly 13 - 2
attacker russian
phase movement
wall K7-K8
Foe: russian tank mp 16 in K8 facing K7-L7, armor 6/3, size average
Gun: german gun 50L in K3 facing K4-L3
Aside: german gun 50L in G7 facing H6-H7
Far: german gun 50L in O3 facing N3-O4
do move Foe to K7
ask fire Aside at Foe underbelly
expect legal no
ask fire Gun at Foe underbelly
expect hull_tk 7
expect belly_tk 11
expect hull_down no
expect clause D4.3
expect clause D4.31
expect clause D4.32
expect clause C7.12
do fire Gun at Foe underbelly rolling 1+4 then 5+6
expect result shock

case "D4.33, D4.34: not if it has bogged; and Breaching is not checked"
attacker russian
phase movement
bocage K7-K8
Foe: russian tank mp 16 in K8 facing K7-L7, armor 6/3, size average, ground pressure low
Stuck: russian tank mp 16 in J5 facing J4-K5, armor 6/3, size average, bogged, moving
Gun: german gun 50L in K3 facing K4-L3
ask fire Gun at Stuck underbelly
expect legal no
expect clause D4.33
do move Foe to K7 rolling 2+3
ask fire Gun at Foe underbelly
expect left out D4.34
