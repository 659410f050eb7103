% Which way one hex lies from another. No game rule is here.
%
% sector(Hex, Other, Direction, First, Second), for each bearing_asked(Hex, Other): Other is First steps away in that
% Direction and Second in the next, so it is in the arc that points at corner(Hex, Direction, _).

axial(0, 0, -1; 1, 1, -1; 2, 1, 0; 3, 0, 1; 4, -1, 1; 5, -1, 0) :- bearing_asked(_, _).

sector(hex(Column, Row), hex(Far, Down), Direction, First, Second) :-
    bearing_asked(hex(Column, Row), hex(Far, Down)), Across = Far - Column,
    Along = (Down - (Far + 100 - |Far| \ 2) / 2) - (Row - (Column + 100 - |Column| \ 2) / 2),
    axial(Direction, X, Y), axial((Direction + 1) \ 6, NextX, NextY),
    First = Across * NextY - Along * NextX, Second = X * Along - Y * Across, First >= 0, Second >= 0, First + Second > 0.
