# C12: recoilless rifles.

case "an American RCL"
year 1945
stone building H2
Rcl: american gun 75 in D2 facing D1-E2, gun type recoilless, acquired once, manned by Squad
Squad: american squad 6-6-6 in D2
Pair: american gun 57 in F2, gun type recoilless, moved, manned by One
One: american leader 8-1 in F2
Two: american leader 7-0 in F2
Inside: american gun 75 in H2, gun type recoilless
Foe: german squad 4-6-7 in F6
Tank: german tank mp 13 in D6 facing D5-E6, armor 3/2, size average, moving, seen 4 mp
ask fire Rcl at Tank using he
expect drm 4    # unqualified, and a moving target; no turn, and no Acquisition
expect clause C12.1
expect clause C12.2
expect clause C12.24
ask fire Pair at Foe
expect drm 2
expect clause C12.21
expect clause C12.22
ask fire Inside at Foe
expect legal no
expect clause C12.23

case "the backblast"
attacker german
phase prep fire
ec moderate
grain D3
month july
Rcl: german gun "LG 40" in D4 facing D5-E5
Crew: german crew 2-2-8 in D4
Behind: german squad 4-6-7 in D3, prep fired
Aside: german squad 4-6-7 in E4
Foe: russian squad 4-4-7 in D9
# A coloured 5 is a PTC, which a 9 fails.
do fire Rcl at Foe rolling 5+6 then 4+5
expect clause C12.3
expect clause C12.31
expect clause C12.4
ask unit Behind
expect markers has ti
expect markers has pinned
ask unit Aside
expect markers none
