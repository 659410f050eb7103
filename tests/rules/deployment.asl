# A1.3: Deploying and Recombining.

case "a squad Deploys on a Task Check that its leader modifies"
attacker german
phase rally
A: german squad 4-6-7 in G8
B: german squad 4-6-7 in G8
Sgt: german leader 8-1 in G8
do deploy A by Sgt rolling 8
expect need 8
expect clause A1.31
expect success yes
expect clause A1.3
ask unit A
expect figures 2-4-7
# The leader gets one try, and no other kind of action.
ask deploy B
expect legal no
expect clause A1.31

case "a failed try is the only one"
attacker german
phase rally
A: german squad 4-6-7 in G8
Sgt: german leader 8-1 in G8
Lt: german leader 9-1 in G8
Down: german squad 4-6-7 in G8, broken
do deploy A by Sgt rolling 9
expect success no
ask deploy A by Lt
expect legal no
ask rally Down by Sgt
expect legal no
expect clause A3.1

case "by the Q&A a hidden squad is put on the map to Deploy; in an enemy's sight neither half stays concealed"
woods G8 K8 K7
A: german squad 4-6-7 in G8, concealed
Sgt: german leader 8-1 in G8, concealed
B: german squad 4-6-7 in K8, hidden
Lt: german leader 8-1 in K8, hidden
Foe: russian squad 4-4-7 in G5
woods J7 J6 I7 I6 J5
do deploy A rolling 5
ask unit A_hs
expect markers lacks concealed
do deploy B rolling 5
ask unit B_hs
expect markers has concealed

case "only in its own Rally Phase, though half-squads Recombine in either"
attacker russian
phase rally
A: german squad 4-6-7 in G8
B: german half-squad 2-4-7 in G8
C: german half-squad 2-4-7 in G8
Sgt: german leader 8-1 in G8
ask deploy A
expect legal no
ask recombine B, C
expect legal yes

case "nations"
R: russian squad 4-4-7 in G8
Rl: russian leader 8-1 in G8
I: italian squad 3-4-6 in K8
E: italian squad 4-4-7 in K8
Il: italian leader 8-0 in K8
F: finnish squad 6-4-8 in M8
T: allied minor squad 3-3-7 in O8, ethiopian
Tl: allied minor leader 8-0 in O8, ethiopian
ask deploy R
expect legal no
expect clause A25.2
ask deploy I
expect legal no
expect clause A25.61
ask deploy E
expect need 7
ask deploy F
expect need 7
expect clause A25.71
ask deploy T
expect legal no
expect clause A25.931

case "two half-squads Recombine, with their weapons, and are Fanatic only if both were"
A: german half-squad 2-4-7 in G8, fanatic
B: german half-squad 2-4-7 in G8 with lmg
C: german half-squad 2-4-8 in G8
Sgt: german leader 8-1 in G8
Foe: russian squad 4-4-7 in G5
D: ss half-squad 2-4-8 in G8
ask recombine C, D
expect needs A1.32
ask recombine A, C
expect legal no
expect clause A1.32
do recombine A, B
ask unit A
expect figures 4-6-7
ask mc A
expect morale 7
ask fire A at Foe
expect firepower 7

case "Recombining takes a leader"
A: german half-squad 2-4-7 in G8
B: german half-squad 2-4-7 in G8
ask recombine A, B
expect legal no
expect clause A1.32

case "others have rules of their own"
A: chinese squad 4-4-7 in G8
Sgt: chinese leader 8-1 in G8
ask deploy A
expect status not covered

case "a Fanatic leader's morale stops at 10"
Col: german leader 10-2 in G8, fanatic
ask tc Col
expect morale 10
expect clause A.18

case "A1.31, A1.32: a leader of another nation"
A: american squad 6-6-6 in G3
B: american half-squad 3-4-6 in G3
C: american half-squad 3-4-6 in G3
Sgt: british leader 8-0 in G3
ask deploy A
expect needs A1.31
ask recombine B, C
expect needs A1.32
