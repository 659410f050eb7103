# TEM where the artwork of a real board decides it.
board 3

case "a wall below the crest covers the lower hex (B9.35)"
ask tem U4 indirect
expect clause B9.35

case "a roadblock there stands on the hill (B29.4)"
road U4 V4
roadblock U4-V4
ask tem V4 indirect
expect tem 1
expect interpretation roadblock-in-a-wall
