case "Commandos Scale a building, for all their MF (B23.424)"
stone building E3 E4 F3 levels 1
A: british squad 4-5-8 in E3 commando
B: british squad 4-5-7 in E3
C: british squad 4-5-8 in E4 commando broken
D: british squad 4-5-8 in E3 level 1 commando carrying 3 pp
ask scale A at E2-E3-F2
expect legal yes
expect cost 4
expect cx yes
expect clause B11.42
ask scale B at E2-E3-F2
expect legal no
ask scale C at E4-E5-F4
expect legal no
ask scale D at E2-E3-F2
expect legal no
expect clause B11.41
ask scale A at E3-E4-F3
expect legal no
expect clause B23.424
ask scale A at E4-E5-F4
expect legal no
expect clause B11.43

case "a bridge can be Scaled, but not a single-story house"
bridge E2 E3 E4
wooden building H3
Lt: british leader 8-1 in E3 commando
A: british squad 4-5-8 in H3 commando
ask scale Lt at E2-E3-F2
expect cost 6
ask scale A at H2-H3-I3
expect legal no

case "in the open, each hexspine is 1 MP (D3.12, D2.11)"
Tank: german tank mp 14 in E3
Lorry: german truck mp 28 in E5
ask turn turret Tank
expect cost 1
expect clause D3.12
ask turn turret Tank 3 hexspines
expect cost 3
ask turn Tank 2 hexspines
expect cost 2
expect bog no
ask turn turret Lorry
expect legal no

case "inside an obstacle it is doubled, and only the hull risks a Bog"
stone rubble E3
Tank: german tank mp 6 in E3 facing E2-F2
ask turn turret Tank 2 hexspines
expect cost 4
expect bog no
ask turn Tank 2 hexspines
expect cost 4
expect bog yes
ask turn Tank 3 hexspines     # with 1 MP to start
expect legal no

case "a turret is not slowed on a road or in Bypass"
woods E3
woods H3
road E2 E3 E4
Tank: german tank mp 14 in E3 facing E2-F2
Other: german tank mp 14 in H3 bypassing H2-H3 at H2-H3-I3
ask turn turret Tank
expect cost 1
ask turn turret Other
expect cost 1
ask turn Tank 2 hexspines     # over the road, and then off it (B13.41)
expect cost 3
