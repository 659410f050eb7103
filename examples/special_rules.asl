# A scenario's special rules override the rulebook, and one another only when told to.
road F7 G8 H8 I9
roadblock G8-H8
woods D4

ssr 1: tank may cross roadblock for 4 mp
ssr 2: no bypass
ssr 3: tank may bypass woods
ssr 3 overrides ssr 2

Tank: german tank mp 14 in G8 facing H7-H8
ask move Tank to H8
expect legal yes
expect overridden B29.4

Scout: german tank mp 14 in C4 facing C5-D4
ask move Scout to D4 bypassing D4-C5
expect legal yes
expect overridden SSR2
