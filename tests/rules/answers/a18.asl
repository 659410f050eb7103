# The publisher's answers on Field Promotion.

case "A second leader is created, and joins the attack. An earlier attack is not figured again"
attacker german
phase close combat
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G7
Sgt: russian leader 7-0 in G7
do cc A at Foe, Sgt rolling 5+4
# Q&A on A18.12: an earlier attack.
# Q&A on A18.12: a leader is there already.
do cc Foe, Sgt at A rolling 1+1 then dr 2
expect clause A18.2
expect left out A18.12
ask unit Foe_leader
expect figures 8-0

case "CC Reaction Fire can create a leader"
Tank: german tank mp 14 in K3 facing K4-L3, mg 3/5, moving
A: russian squad 4-4-7 in K3, fanatic
# Q&A on A18.12: the dr of 4 is at +1 for a Russian, -1 for an AFV and -1 for a morale of 8.
do reaction fire A at Tank rolling 1+1 then dr 4 then dr 6
expect clause Q&A on A18.12
ask unit A_leader
expect figures 8-0
