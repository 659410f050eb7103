# The publisher's answers on prisoners.

case "Prisoners are not abandoned in the Movement Phase, and Residual FP attacks them"
attacker german
phase movement
A: german half-squad 2-4-7 in G7
P: russian squad 4-4-7 in G7, guarded by A
Foe: russian squad 4-4-7 in G2
residual 4 in G8
# Q&A on A20
ask abandon prisoners A
expect legal no
# Q&A on A20.54
do move A to G8 rolling 6+5
expect left out A20.54

case "A broken unit in Melee does not surrender"
A: german squad 4-6-7 in G7, broken, dm, melee
Foe: russian squad 4-4-7 in G7, melee
Near: russian squad 4-4-7 in G8
# Q&A on A20.21
ask rout A
expect fate none
expect clause Q&A on A20.21

case "Interdiction anywhere on the way to cover brings a surrender"
orchard G6
woods G3
A: german squad 4-6-7 in G7, broken, dm
Foe: russian squad 4-4-7 in G8
Left: russian squad 4-4-7 in C6 with mmg
Right: russian squad 4-4-7 in K6 with mmg
# Q&A on A20.21: the whole path counts.
# Q&A on A20.21: it is the path of this rout.
ask rout A
expect fate surrenders
expect clause Q&A on A20.21

case "A side that gives No Quarter can still capture in Close Combat"
german no quarter
A: german squad 4-6-7 in G7
Foe: russian squad 4-4-7 in G7
# Q&A on A20.22
ask cc A at Foe capture
expect legal yes
expect clause Q&A on A20.22

case "A broken Guard, and its prisoners"
A: german squad 4-6-7 in G7, broken
Sgt: german leader 8-1 in G7
B: german squad 4-6-7 in G7
P: russian squad 4-4-7 in G7, guarded by A
# Q&A on A20.5
ask cc B at P capture
expect legal no
expect clause Q&A on A20.5
ask transfer prisoners A to Sgt
expect legal no
ask rally A by Sgt
expect legal yes
# Q&A on A20.5: another must take over from a Guard that they kill.
# Q&A on A20.55: with their friends.
# Q&A on A20.55: rearming.
ask cc P at A
expect needs A20.55

case "A captured SMC counts toward a Guard's limit, and is armed once he is abandoned"
A: german squad 4-6-7 in G7
Cpl: german leader 7-0 in G7
P: russian squad 4-4-7 in G7, guarded by A
Q: russian half-squad 2-3-7 in G7, guarded by A
Lt: russian leader 8-1 in G7, guarded by A, unarmed
Crew: russian crew 2-2-8 in K7, unarmed
# Q&A on A20.5: 3 + 2 + 1 is more than five times 1.
ask transfer prisoners A to Cpl
expect legal no
expect clause A20.51
# Q&A on A20.551
do abandon prisoners A with Lt
expect clause Q&A on A20.551
ask unit Lt
expect markers lacks unarmed
# Q&A on A20.5: a crew that has been a prisoner is a half-squad.
ask vp Crew
expect points 1
expect clause Q&A on A20.5
ask cvp german      # 2 and 1 for the prisoners, and 1 for the crew
expect points 4

case "An unarmed unit has no inherent weapon"
year 1944
german molotovs
A: german squad 4-6-7 in G7, unarmed
Tank: russian tank mp 12 in G6 facing G5-H5, armor 11/6, size average
# Q&A on A20.5
ask fire A at Tank using panzerfaust
expect legal no
expect clause Q&A on A20.5
ask fire A at Tank using mol
expect legal no

case "Massacre, a Melee with prisoners, and rearming are not ruled"
attacker russian
phase prep fire
A: russian squad 4-4-7 in G7
P: german squad 4-6-7 in G7, guarded by A
Q: german squad 4-6-7 in G7, guarded by A
Loose: german squad 4-6-7 in K7, prisoner
# Q&A on A20.4
ask fire A at P
expect needs A20.4
# Q&A on A20.551: its Guard has been killed by fire.
do next phase
expect left out A20.551

case "A Guard's attack on its prisoners and their friends together is not ruled"
A: german squad 4-6-7 in G7, melee
P: russian squad 4-4-7 in G7, guarded by A, melee
Foe: russian squad 4-4-7 in G7, melee
# Q&A on A20.52
ask cc A at P, Foe
expect needs A20.55
