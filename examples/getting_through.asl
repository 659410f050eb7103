# How do I get through this roadblock?
road Q2 Q3 Q4 Q5 Q6 Q7 Q8 Q9
british roadblock Q8-Q7

Pioneers: german squad 8-3-8 in Q7 with dc
Rifles: german squad 4-6-7 in Q7
Lt: german leader 9-1 in Q7
Howitzer: german gun 150 in Q2
Panzer: german tank mp 14 in Q6 facing Q7-R6 with gun 75L

ask ways to remove roadblock Q8-Q7

# The men set to work. They fail at first, but Labor status helps the next turn.
do clear roadblock Q8-Q7 by Pioneers, Rifles, Lt rolling 7
expect success no
ask move Panzer to Q7, Q8
expect legal no
do clear roadblock Q8-Q7 by Pioneers, Rifles, Lt rolling 7
expect success yes
ask move Panzer to Q7, Q8
expect legal yes
