"""Private: the hex lattice, sketches, VASL boards, and what a line crosses. Measures only."""
