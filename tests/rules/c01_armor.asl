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
ask fire oba 100 at Under
expect needs D5.311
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
