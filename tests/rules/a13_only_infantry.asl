# What only Infantry can be.

case "A15.4: berserk Cavalry"
Horse: russian cavalry 4-4-7 in G1, berserk
ask move Horse to G2
expect status not covered
expect needs A15.4

case "E1.41: Cloaked Cavalry"
Horse: russian cavalry 4-4-7 in G1, cloaked
ask move Horse to G2
expect status not covered
expect needs E1.41
