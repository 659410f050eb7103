# Wagons and sledges.

case "D12.1: 1 MF a road hex, nothing to start, and double uphill"
road G8 G7 G6
hill 1 G5
woods C7
Cart: german wagon mp 8 in G8 facing G7-H7
A: german half squad 2-4-7 in G8, aboard Cart
Dray: german wagon mp 8 in C8 facing B7-C7
Gun: russian gun 45L in K8 facing J7-J8
ask move Cart to G7, G6, G5
expect cost 4
expect clause D12.1
expect clause D12.2
ask move Dray to C7 bypassing B7-C7
expect cost 2
expect clause D.2
ask fire Gun at Dray
expect drm 0
expect clause D12.3

case "D12.4: a Gallop adds half, and risks the wagon wherever a hex costs over 1 MF"
brush G3
Cart: german wagon mp 4 in G8 facing G7-H7, gallop
do move Cart to G7, G6, G5, G4, G3 rolling dr 6
expect cost 6
expect success no
expect clause D12.4

case "D12.5: snow does not slow a sledge"
deep snow
Sled: finnish sledge mp 6 in G8 facing G7-H7
ask move Sled to G7, G6
expect cost 2
expect clause D12.5
