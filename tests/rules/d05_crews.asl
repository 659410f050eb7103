# D5: inherent crews.

case "D5.34: a stunned AFV can do nothing until the Player Turn ends"
attacker german
phase close combat
Track: german halftrack mp 16 in G8 facing G7-H7, stunned
ask options Track
expect actions lacks move, fire
do next phase
ask unit Track
expect markers stun plus one
