# The publisher's answers on Cavalry.

case "A Gallop is declared in woods, to dismount there, but never in Bypass"
attacker russian
phase movement
woods G6 M6
A: russian cavalry 4-4-7 in G6, moving, spent 10 mf
Edge: russian cavalry 4-4-7 in M6 bypassing M6-N6, moving, spent 1 mf
# Q&A on A13.36
ask gallop Edge
expect legal no
expect clause Q&A on A13.36
do gallop A
expect legal yes
ask dismount horses A
expect legal yes

case "A Critical Hit keeps the -2 against Cavalry"
Gun: german gun 37L in G2 facing G3-H2
A: russian cavalry 4-4-7 in G6
# Q&A on A13.5: 4 FP doubled, and 5 - 2 = 3 is a K/2 on the 8 column.
do fire Gun at A using he rolling 1+2 then 2+3
expect result K/2
expect clause Q&A on A13.5

case "A half-squad's horses are lost at the Kill Number"
A: russian half-squad 2-3-7 in G7
horses in G7, horses for half squad
horses in K7, horses for smc
Sgt: russian leader 8-0 in K7
Far: german squad 4-6-7 in K3
Foe: german squad 4-6-7 in G3
# Q&A on A13.511: the horse of a SMC.
do fire Far at Sgt rolling 5+6
expect left out A13.511
do mount horses A
# Q&A on A13.511: on the 4 column the Kill Number is 5.
do fire Foe at A rolling 2+3 then 3 then 3
expect clause Q&A on A13.511
ask unit A
expect kind half-squad
ask mount horses A
expect legal no
