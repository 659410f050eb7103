# An ambush. A column runs into a roadblock, a hidden Gun kills the leading tank, and the next finds a way round.

year 1943
month july
german san 3
attacker german
phase movement

road H10 H9 H8 H7 H6 H5 H4 H3
woods G5 I6 E7
roadblock H6-H5

Gun: russian gun "57LL AT PTP obr. 43" in E7 facing F6-F7, emplaced, hidden
Crew: russian crew 2-2-8 in E7, hidden

Lead: german tank "PzKw IVH" in H9 facing H8-I9, moving, ce
Second: german tank "PzKw IVH" in H10 facing H9-I10, moving, ce

# The roadblock stops the column.
ask move Lead to H8, H7, H6, H5
expect legal no
expect clause B29.4
do move Lead to H8, H7, H6
do stop Lead

# The Gun has it from behind: AP has a TK# of 15, and 1 more against the rear, whose armor is 3.
ask ways to kill Lead
do fire Gun at Lead rolling 4+2 then 2+3
expect facing rear
expect hull_tk 13
expect result burning wreck

# The coloured die was under 5, so the Gun is only placed under a "?".
ask unit Gun
expect markers has concealed

# The next tank cannot pass either, so it goes round the wreck and the woods.
ask route Second to H3
expect turns 1
