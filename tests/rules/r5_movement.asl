# R5.21: moving on the deck of R21 once the Blockhouse has fallen.
map arnhem

case "R5.21: Infantry pays 2 MF, even after Clearance"
A: british squad 4-5-7 in R20 level 1
ask move A to R21 level 1
expect cost 1
blockhouse destroyed
ask move A to R21 level 1
expect cost 2
expect overridden B24.4
blockhouse cleared
ask move A to R21 level 1
expect cost 2

case "R5.21: Scaling is unaffected"
blockhouse destroyed
A: british squad 4-5-7 in R21 commando
ask scale A at R21-Q21-Q22
expect legal yes
expect clause R5.21

case "R5.21: a fully tracked vehicle pays 3 MP, and any other half its allotment"
blockhouse destroyed
Tank: german tank mp 14 in R22 level 1 facing R21-S22
Car: german armored car mp 33 in R20 level 1 facing R21-S21
ask move Tank to R21 level 1
expect cost 4
ask move Car to R21 level 1
expect cost 17.5
ask setup german truck mp 28 in R21 level 1
expect legal yes
expect overridden B24.4
Lorry: german truck mp 28 in R21 level 1 facing R20-S21
ask move Tank to R21 level 1
expect cost 6

case "R5.21: turns are not doubled, and there is no Bog Check"
blockhouse destroyed
Tank: german tank mp 14 in R21 level 1 facing R20-S21
Other: german tank mp 14 in R22 level 1 facing R21-S22
ask turn Tank 2 hexspines
expect cost 2
expect bog no
expect interpretation no-doubled-turns-at-the-blockhouse
ask turn turret Tank 2 hexspines
expect cost 2
expect overridden D3.12
ask move Other to R21 level 1
expect bog no

case "R5.21 gives Cavalry no cost"
blockhouse destroyed
Horse: german cavalry in R20 level 1
ask move Horse to R21 level 1
expect legal no
blockhouse cleared
ask move Horse to R21 level 1
expect cost 2
expect interpretation cavalry-at-the-blockhouse

case "R5.21 in snow: 3 MP, and 1 more for Deep Snow (E3.7331), with no Bog Check"
blockhouse destroyed
deep snow
Tank: german tank mp 14 in R20 level 1 facing R21-S21, moving
ask move Tank to R21 level 1
expect cost 4
expect bog no
