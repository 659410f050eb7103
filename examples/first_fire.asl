# A squad runs up the road to a roadblock, and climbs over it. Where should the defenders fire?
woods G9
stone building H7
road E7 F7 G8 H8 I9 J9
roadblock G8-H8

Runner: british squad 4-5-7 in E7
Guard: german squad 4-6-7 in J9

# In G8 the roadblock covers the squad: +2, no FFMO, and no Residual FP.
# In H8 it is in the open, and the climb has cost it 2 MF, so it can be fired on twice.
ask first fire Guard at Runner moving to F7, G8, H8
expect legal yes
expect clause A8.14
expect clause A8.26
