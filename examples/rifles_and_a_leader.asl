# Two squads and a leader fire across the street at a stone house.

road F7 G8 H8
stone building G6

First: german squad 4-6-7 in G10 with lmg
Second: german squad 5-4-8 in G10
Sgt: german leader 8-1 in G10
Guards: russian squad 4-4-7 in G6

ask fire First, Second, Sgt at Guards
expect firepower 12    # 4 + 3 + 5, at Normal Range (A7.3)
expect drm 2           # +3 for the stone building (B23.3), and -1 for the leader (A7.531)
