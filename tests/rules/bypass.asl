# A4.3: Infantry and Cavalry in Bypass. G9 touches G8, H8, H9, G10, F9 and F8, clockwise.
woods G9
A: german squad 4-6-7 in G8

case "A4.31: one or two hexsides cost 1 MF, and more cost 2"
ask move A to G9 bypassing G9-H8, H9
expect cost 2
expect clause A4.31
ask move A to G9 bypassing G9-H8 G9-H9, G10
expect cost 2
ask move A to G9 bypassing G9-H8 G9-H9 G9-G10, F9
expect cost 3
ask move A to G9 bypassing G9-H8 G9-H9 G9-G10 G9-F9, F8
expect cost 3

case "A4.3: the obstacle then costs its full price"
ask move A to G9 bypassing G9-H8, G9
expect cost 3

case "A4.31: Bypass is joined and left at its own vertices"
ask move A to G9 bypassing G9-H8, G10
expect legal no
expect clause A4.31
ask move A to G9 bypassing G9-H9, G10
expect legal no
expect clause A4.31

case "A4.31: uphill it costs 2 MF, and 4 for three hexsides"
hill 1 G9
Lt: german leader 8-1 in G8
ask move A to G9 bypassing G9-H8 G9-H9, G10
expect cost 3
ask move Lt to G9 bypassing G9-H8 G9-H9 G9-G10, F9
expect cost 5

case "A4.31: from one Bypass into the next"
wooden building G10
ask move A to G9 bypassing G9-H8 G9-H9, G10 bypassing G10-H9 G10-H10, G11
expect cost 3

case "A4.31: a wall is paid only if it is crossed"
wall G9-G10
ask move A to G9 bypassing G9-H8 G9-H9, G10
expect cost 3
ask move A to G9 bypassing G9-H8 G9-H9, H9
expect cost 2

case "A4.32: Infantry cannot stop in Bypass, but Cavalry can"
wooden building H7
Horse: german cavalry 4-6-7 in G8
ask move A to G9 bypassing G9-H8
expect legal no
expect clause A4.32
ask move Horse to H7 bypassing H7-H8
expect cost 1

case "A4.3: not where the obstacle touches the hexside, nor without one, nor in rubble"
woods G9 H8
stone rubble F7
ask move A to G9 bypassing G9-H8, H9
expect legal no
expect clause A4.3
ask move A to G7 bypassing G7-H7, H6
expect legal no
expect clause A4.3
ask move A to F7 bypassing F7-G7, F6
expect legal no
expect clause A4.3
expect no clause A4.31

case "A4.3: not past a Known enemy"
Seen: russian squad 4-4-7 in G9
ask move A to G9 bypassing G9-H8, H9
expect legal no
expect clause A4.3

case "A4.3: but past a concealed one"
Unseen: russian squad 4-4-7 in G9, concealed
ask move A to G9 bypassing G9-H8, H9
expect cost 2

case "A4.3, A24.7: smoke adds 1 MF to a Bypass, which can go on"
smoke in G9
ask move A to G9 bypassing G9-H8 G9-H9, G10
expect cost 3
