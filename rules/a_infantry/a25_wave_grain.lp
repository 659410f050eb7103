% The lie of a Human Wave's Hex Grain. No game rule is here. grain(Target, First, Second) leaves the target's hex in
% the direction First, and goes on by Second and First in turn. They are the same unless it is an alternate Hex Grain.

% Slanted coordinates, in which each direction is one vector.
vector(0, 0, -1; 1, 1, -1; 2, 1, 0; 3, 0, 1; 4, -1, 1; 5, -1, 0).
wanted(Hex, Target) :- grain_gap_asked(Hex, grain(Target, _, _), _).
wanted(Hex, Target) :- grain_way_asked(Target, Hex).
apart(hex(Column, Row), hex(Far, Down), Column - Far, Along) :-
    wanted(hex(Column, Row), hex(Far, Down)),
    Along = (Row - (Column + 100 - |Column| \ 2) / 2) - (Down - (Far + 100 - |Far| \ 2) / 2).

% grain_way(From, To, Direction), for each grain_way_asked(From, To) of neighbours.
grain_way(From, To, Direction) :- grain_way_asked(From, To), apart(To, From, Across, Along), vector(Direction, Across, Along).

% grain_gap(Hex, Grain, Stretch, Range), for each grain_gap_asked/3. Stretch is `before` the target, or the `whole`.
word(before; whole; forward; side).
stretch(before, -20, 0; whole, -32, 24).
point(First, Second, Stretch, Firsts * A + Seconds * C, Firsts * B + Seconds * D) :-
    grain_gap_asked(_, grain(_, First, Second), Stretch), stretch(Stretch, Low, High), Number = Low..High,
    Firsts = (Number + 101) / 2 - 50, Seconds = Number - Firsts, vector(First, A, B), vector(Second, C, D).
grain_gap(Hex, grain(Target, First, Second), Stretch, Range) :-
    grain_gap_asked(Hex, grain(Target, First, Second), Stretch), apart(Hex, Target, Across, Along),
    Range = #min { (|Across - X| + |Along - Y| + |Across - X + Along - Y|) / 2 : point(First, Second, Stretch, X, Y) }.

% wave_leads(Grain, Direction, Way): that way from any hex is `forward`, or to the `side`.
laid(grain(Target, First, Second), First, Second) :- now(wave, grain(Target, First, Second)).
wave_leads(Grain, (Direction + Turn) \ 6, forward) :- laid(Grain, Direction, Direction), Turn = (5; 0; 1).
wave_leads(Grain, (First; Second), forward) :- laid(Grain, First, Second), First != Second.
wave_leads(Grain, ((2 * First - Second + 6) \ 6; (2 * Second - First + 6) \ 6), side) :-
    laid(Grain, First, Second), First != Second.
