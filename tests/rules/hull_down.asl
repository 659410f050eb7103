# B9.36 and D4.2: hull down.
Tank: british tank mp 14 in D4
Gun: german gun 75L in D7

case "behind a wall, in place of its TEM, and only against ordnance"
wall D4-D5
ask hull down Tank from Gun
expect hull_down yes
expect clause D4.21
expect no clause B1.3
ask tem Tank from Gun
expect tem 0
expect hull_down yes
ask tem Tank from D6
expect tem 2
expect hull_down no
ask tem Tank from D6 using psk
expect hull_down yes
ask hull down Tank from D1
expect hull_down no

case "not behind a hedge"
hedge D4-D5
ask hull down Tank from Gun
expect hull_down no
expect clause B9.36
ask tem Tank from Gun
expect tem 1

case "not against a mortar, nor for Infantry"
wall D4-D5
Mortar: german mortar 81 in D8
ask hull down Tank from Mortar
expect hull_down no
ask hull down D4 from Gun
expect hull_down no
expect clause D4.2

case "not against a firer with Wall Advantage"
wall D4-D5
Foe: german tank mp 14 in D5 with wall advantage
ask hull down Tank from Foe
expect hull_down no
expect clause B9.31
ask hull down Foe from Tank
expect hull_down yes

case "until the firer's height takes all the TEM away (B9.33)"
wall D4-D5
stone building D5 levels 3
ask hull down Tank from D5 level 2
expect hull_down yes
ask hull down Tank from D5 level 3
expect hull_down no
expect clause B9.33

case "moving at a wall's gap, or at a roadblock"
road F3 F4 F5 F6
wall F4-F5
roadblock F4-F3
Mover: british tank mp 14 in F4 moving
ask hull down Mover from F6
expect hull_down no
ask hull down Mover from F2
expect hull_down yes

case "behind a roadblock's extension"
road K4 K5
roadblock K4-K5
stone building L4
Skirter: british tank mp 14 in L4 bypassing L4-K4 at L4-K4-K5
ask hull down Skirter from L5
expect hull_down yes
ask hull down Skirter from K3
expect hull_down no
