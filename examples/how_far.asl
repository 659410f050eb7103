# How far can a platoon get? With its leader and Double Time, along the road: 4 + 2 + 2 + 1 MF.
dirt road D1 D2 D3 D4 D5 D6 D7 D8 D9 D10
woods C3 C4 C5
grain E3 E4 F3 F4
hill 1 B6 B7 C7

Lt: american leader 8-1 in D1 double time
First: american squad 6-6-6 in D1 double time
ask moves Lt, First
expect reach D10 9
expect clause B3.4
ask advance First to D2
expect legal yes
