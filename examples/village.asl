# A small game on a sketch, to play on the page: the Germans attack a village that is closed by a roadblock.

year 1943
month august
turn 2
german moves first
attacker german
phase prep fire
german elr 3
russian elr 3
german san 3
russian san 4

road D5 E6 F5 G5 H4 I5 J4 K5 L4 M5
road I5 I6 I7 I8
stone building H3 I3 levels 1
wooden building J5
wooden building K4
stone building K6 L6 levels 1
woods E3 E4 F3
woods F7 G7 G8
grain J7 K8 J8
orchard L3 M3 M4
hedge H5-H6 H5-G6 H6-I6
roadblock I5-H4

Ernst: german squad 4-6-7 in F3 with mmg
Fritz: german squad 4-6-7 in F3
Lt: german leader 9-1 in F3
Hans: german squad 5-4-8 in G7 with dc
Karl: german squad 4-6-7 in F7 with lmg
Pz: german tank "PzKw IVH" in E6 facing F5-F6, ce

Ivan: russian squad 4-4-7 in H3 with lmg
Oleg: russian squad 4-4-7 in J5
Pavel: russian squad 4-4-7 in I5, pinned
Yuri: russian squad 4-4-7 in K6, broken, dm
Sgt: russian leader 8-0 in K6

ask fire Ernst, Fritz, Lt at Ivan
expect firepower 13    # 4 + 5 + 4 (A7.3)
expect drm 2           # +3 for the stone building (B23.3), and -1 for the leader (A7.531)
