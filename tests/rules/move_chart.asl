# The Terrain Chart's entry costs, for each class. The vehicles are in Motion, so they pay nothing to start.
Foot: german squad 4-6-7 in G8
Horse: german cavalry 4-6-7 in G8
Tank: german tank mp 15 in G8 facing G9-H8, moving
Track: german halftrack mp 16 in G8 facing G9-H8, moving, ce
Car: german armored car mp 30 in G8 facing G9-H8, moving, ce
Lorry: german truck mp 28 in G8 facing G9-H8, moving

case "B1.1: Open Ground"
ask move Foot to G9
expect cost 1
expect clause B1.1
ask move Horse to G9
expect cost 1
expect clause B1.1
ask move Tank to G9
expect cost 1
expect bog no
expect clause B1.1
ask move Track to G9
expect cost 1
expect bog no
expect clause B1.1
ask move Car to G9
expect cost 3
expect bog no
expect clause B1.1
ask move Lorry to G9
expect cost 4
expect bog no
expect clause B1.1

case "B3.4, B3.41, D2.16: a road"
road G8 G9
ask move Foot to G9
expect cost 1
expect clause B3.4
ask move Horse to G9
expect cost 1
expect clause B3.4
ask move Tank to G9
expect cost 1
expect bog no
expect clause D2.16
ask move Track to G9
expect cost 0.5
expect bog no
expect clause B3.41
ask move Car to G9
expect cost 0.5
expect bog no
expect clause B3.41
ask move Lorry to G9
expect cost 0.5
expect bog no
expect clause B3.41

case "B7.4: a runway is a road"
runway G8 G9
ask move Foot to G9
expect cost 1
expect clause B7.4
ask move Horse to G9
expect cost 1
expect clause B7.4
ask move Tank to G9
expect cost 1
expect bog no
expect clause B7.4
ask move Track to G9
expect cost 0.5
expect bog no
expect clause B7.4
ask move Car to G9
expect cost 0.5
expect bog no
expect clause B7.4
ask move Lorry to G9
expect cost 0.5
expect bog no
expect clause B7.4

case "B7.4: but not from the side"
runway G9 G10
ask move Foot to G9
expect cost 1
expect clause B1.1
ask move Horse to G9
expect cost 1
expect clause B1.1
ask move Tank to G9
expect cost 1
expect bog no
expect clause B1.1
ask move Track to G9
expect cost 1
expect bog no
expect clause B1.1
ask move Car to G9
expect cost 3
expect bog no
expect clause B1.1
ask move Lorry to G9
expect cost 4
expect bog no
expect clause B1.1

case "B9.4: a wall"
wall G8-G9
ask move Foot to G9
expect cost 2
expect clause B9.4
ask move Horse to G9
expect cost 2
expect clause B9.4
ask move Tank to G9
expect cost 2
expect bog no
expect clause B9.4
ask move Track to G9
expect legal no
expect clause B9.4
ask move Car to G9
expect legal no
expect clause B9.4
ask move Lorry to G9
expect legal no
expect clause B9.4

case "B9.4: a hedge"
hedge G8-G9
ask move Foot to G9
expect cost 2
expect clause B9.4
ask move Horse to G9
expect cost 2
expect clause B9.4
ask move Tank to G9
expect cost 2
expect bog no
expect clause B9.4
ask move Track to G9
expect cost 3
expect bog yes
expect clause B9.4
ask move Car to G9
expect cost 6
expect bog yes
expect clause B9.4
ask move Lorry to G9
expect legal no
expect clause B9.4

case "B10.4: one level up"
hill 1 G9
ask move Foot to G9
expect cost 2
expect clause B10.4
ask move Horse to G9
expect cost 2
expect clause B10.4
ask move Tank to G9
expect cost 5
expect bog no
expect clause B10.4
ask move Track to G9
expect cost 5
expect bog no
expect clause B10.4
ask move Car to G9
expect cost 7
expect bog no
expect clause B10.4
ask move Lorry to G9
expect cost 8
expect bog no
expect clause B10.4

case "B10.4: one level up by road"
hill 1 G9
road G8 G9
ask move Foot to G9
expect cost 2
expect clause B10.4
ask move Horse to G9
expect cost 2
expect clause B10.4
ask move Tank to G9
expect cost 3
expect bog no
expect clause B10.4
ask move Track to G9
expect cost 2.5
expect bog no
expect clause B10.4
ask move Car to G9
expect cost 2.5
expect bog no
expect clause B10.4
ask move Lorry to G9
expect cost 2.5
expect bog no
expect clause B10.4

case "B12.4: brush"
brush G9
ask move Foot to G9
expect cost 2
expect clause B12.4
ask move Horse to G9
expect cost 2
expect clause B12.4
ask move Tank to G9
expect cost 2
expect bog no
expect clause B12.4
ask move Track to G9
expect cost 2
expect bog no
expect clause B12.4
ask move Car to G9
expect cost 4
expect bog no
expect clause B12.4
ask move Lorry to G9
expect cost 6
expect bog no
expect clause B12.4

case "B13.4: woods"
woods G9
ask move Foot to G9
expect cost 2
expect clause B13.4
ask move Horse to G9
expect cost 4
expect clause B13.4
ask move Tank to G9
expect cost 7.5
expect bog yes
expect clause B13.42
ask move Track to G9
expect cost 16
expect bog yes
expect clause B13.41
ask move Car to G9
expect cost 30
expect bog yes
expect clause B13.41
ask move Lorry to G9
expect cost 28
expect bog yes
expect clause B13.41

case "B14.4: an orchard"
orchard G9
ask move Foot to G9
expect cost 1
expect clause B14.4
ask move Horse to G9
expect cost 1
expect clause B14.4
ask move Tank to G9
expect cost 1
expect bog no
expect clause B14.4
ask move Track to G9
expect cost 1
expect bog no
expect clause B14.4
ask move Car to G9
expect cost 3
expect bog no
expect clause B14.4
ask move Lorry to G9
expect cost 4
expect bog no
expect clause B14.4

case "B15.4: grain"
grain G9
ask move Foot to G9
expect cost 1.5
expect clause B15.4
ask move Horse to G9
expect cost 1.5
expect clause B15.4
ask move Tank to G9
expect cost 1
expect bog no
expect clause B15.4
ask move Track to G9
expect cost 1
expect bog no
expect clause B15.4
ask move Car to G9
expect cost 4
expect bog no
expect clause B15.4
ask move Lorry to G9
expect cost 5
expect bog no
expect clause B15.4

case "B23.4: a building"
wooden building G9
ask move Foot to G9
expect cost 2
expect clause B23.4
ask move Horse to G9
expect legal no
expect clause A13.3
ask move Tank to G9
expect cost 7.5
expect bog yes
expect clause B23.41
ask move Track to G9
expect legal no
expect clause B23.41
ask move Car to G9
expect legal no
expect clause B23.41
ask move Lorry to G9
expect legal no
expect clause B23.41

case "B24.4: rubble"
stone rubble G9
ask move Foot to G9
expect cost 3
expect clause B24.4
ask move Horse to G9
expect legal no
expect clause B24.4
ask move Tank to G9
expect cost 7.5
expect bog yes
expect clause B24.4
ask move Track to G9
expect legal no
expect clause B24.4
ask move Car to G9
expect legal no
expect clause B24.4
ask move Lorry to G9
expect legal no
expect clause B24.4
