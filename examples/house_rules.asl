# House rules live in a file of their own, and can depend on the map.
rules "house_rules.lp"
hill 1 D2 D3 D4
orchard D4

ask tem D4 from D2
expect tem 1
expect clause HR1
