# The example printed under B29.5: a Gun six hexes from a roadblock, with a squad running behind it.
road Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9
roadblock Q8-Q7

Gun: german gun 75 in Q2
Squad: british squad 4-5-7 in Q8 moving

ask fire Gun at Squad
expect drm 1
expect hit 7

ask fire Gun at roadblock Q8-Q7
expect drm 2
expect hit 6
expect clause B29.5
