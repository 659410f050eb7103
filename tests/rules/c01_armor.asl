# An FFE against vehicles (C1.55). 100mm has 20 FP, whose K row is 4.

case "the odds"
woods K3
Light: russian tank mp 14 in C3 armor 4/3
Heavy: russian tank mp 14 in E3 armor 11/8
Open: russian tank mp 14 in G3 armor 4/3 open topped
Plain: russian tank mp 14 in I3
Under: russian tank mp 14 in K3 armor 8/4 open topped
Tube: german mortar 81* in C9 facing C8-D8
# A KIA on a Final 3, which is an Original 4.
ask fire oba 100 at Light
expect drm -1
expect odds 1/6
expect clause C1.55
# Only an Original 2.
ask fire oba 100 at Heavy
expect drm 1
expect odds 1/36
ask fire oba 100 at Open
expect drm -2
expect odds 5/18
ask fire oba 100 at Plain
expect needs D1.6
# Under Air Bursts an open top is unarmored, with a Kill Number of 10 and no DRM at all.
ask fire oba 100 at Under
expect drm 0
expect odds 5/6
expect clause D5.311
# An 11 passes the vehicle by, and is a PTC for its crew at +1.
do fire oba 100 at Under rolling 6+5 then 2+2
expect result no effect
expect clause D.8
ask fire Tube at Light
expect clause C1.55

case "a turret hit Shocks, and a Final 2 burns"
Medium: russian tank mp 14 in H4 armor 8/4
Light: russian tank mp 14 in H6 armor 4/3
german ffe 100 in H5
do resolve ffe rolling 2+3 then 1+2
ask unit Medium
expect markers shocked
ask unit Light
expect state eliminated

case "a hull hit immobilizes a tank that drives in"
Medium: russian tank mp 14 in H3 armor 8/4 facing H4-I4
german ffe 100 in H5, stage c
do move Medium to H4 rolling 3+2 then 4
expect clause C1.51
expect clause C1.55
expect clause D5.5

case "an exposed crew takes the same DR at +2"
Medium: russian tank mp 14 in H4 armor 8/4 ce
do fire oba 100 at Medium rolling 4+3 then 6+5
expect clause D.8
ask unit Medium
expect markers stunned

case "the C3.332 example"
wall K6-K7
Gun: russian gun 76 in K2 facing K3-L2
Tank: german tank mp 13 in K7 facing K6-L6, armor 4/3, size average
# Nine turret hits kill on an Original 3, and a Critical Hit, with 24 FP, on a 5.
ask fire Gun at Tank using area target type
expect odds 37/1296
expect clause C3.332
expect clause D4.2
do fire Gun at Tank using area target type rolling 4+2
expect result missed
do fire Gun at Tank using area target type rolling 2+4 then 3+1
ask unit Tank
expect markers shocked

case "the C3.332 example, with a truck"
wall K6-K7
Gun: russian gun 76 in K2 facing K3-L2
Truck: german truck mp 28 in K7 facing K6-L6, size average
# The nine destroy it on a 5, and the Critical Hit on a 10.
ask fire Gun at Truck using area target type
expect odds 41/432

case "the C3.332 example, with a hedge: the To Hit DR says where a Gun strikes"
hedge K6-K7
Gun: russian gun 76 in K2 facing K3-L2
Tank: german tank mp 13 in K7 facing K6-L6, armor 4/3, size average
do fire Gun at Tank using area target type rolling 4+2 then 1+2 then 2+2
expect clause C3.9
ask unit Tank
expect markers immobilized

case "D5.7: a red Crew Survival number, in Close Combat and under shells"
Tank: russian tank mp 14 in H4 facing H3-I4, armor 8/4, mg 2/4, red crew survival yes
Foe: german squad 4-6-7 in H4
Other: russian tank mp 14 in C4 armor 8/4, red crew survival yes
ask cc Foe at Tank
expect burn 3
do fire oba 100 at Other rolling 2+1
expect result burning wreck
expect interpretation red-crew-survival-burns-under-any-attack
