rule(1, "A hilltop orchard is terraced, and gives +1 TEM.").
tem(1, orchard, 1, Hex) :- level(Hex, Level), Level > 0.

rule(2, "Trucks keep out of woods.").
may_not(2, truck, enter, woods, everywhere).
