# The example under R5.3: the Blockhouse is shelled, mined and cleared.
map arnhem
british controls blockhouse

# A Critical Hit by 150mm OBA leaves stone rubble on the bridge, and none beneath it.
do fire oba 150 at blockhouse rolling 2
expect success yes
ask terrain R21 level 1
expect terrain stone rubble
ask terrain R21
expect terrain open ground

# Before the next scenario, the British may hide mines in it.
ask setup mines 6 in R21 level 1 hidden
expect legal yes
british mines 6 in R21 level 1 hidden

# Clearance is 1 easier than usual, and one success is enough.
Sappers: british squad 4-5-7 in R21 level 1
ask clear R21 level 1 by Sappers
expect need 4
do clear R21 level 1 by Sappers rolling 4
expect success yes

# The mines are now Known, and only the entry cost recalls the Blockhouse.
ask terrain R21 level 1
expect mines known
Relief: british squad 4-5-7 in R19 level 1
ask move Relief to R20 level 1, R21 level 1
expect cost 3
