# The publisher's answers on Infantry movement.

case "A Dashing squad cannot overrun a lone leader"
attacker german
phase movement
road C1 C2 C3 C4 C5 C6
stone building B2 D3 D2
A: german squad 4-6-7 in B2
Sgt: russian leader 8-0 in D3
Foe: russian squad 4-4-7 in C6
do dash A to C3, D2 pausing
# Q&A on A4.15
ask infantry overrun A at Sgt
expect legal no
expect clause Q&A on A4.15
