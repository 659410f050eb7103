# The example under R5.2: the rubble of the Blockhouse is a half-level obstacle on the bridge.
map arnhem
blockhouse destroyed

# From the roof, the line passes over it.
ask los Q20 roof to R22 level 1
expect los clear

# From the floor below, it does not.
ask los Q20 level 1 to R22 level 1
expect los blocked
