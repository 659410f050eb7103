# The commonest question: a tank can cross a wall, so why not a roadblock?
road F7 G8 H8 I9
roadblock G8-H8

Tank: german tank mp 14 in G8 facing H7-H8
ask move Tank to H8
expect legal no
expect clause B29.4
expect overridden B9.4
