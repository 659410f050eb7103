% ask los

% blocked_by(Line, Place, Kind): what a verdict names.
blocked_by(Line, Place, Kind) :- obstacle_part(Line, (Place, Kind), barred).
blocked_by(Line, Place, Kind) :- obstacle_part(Line, (Place, Kind, _), barred).
hindered_in(Line, Hex) :- hindrance_at(Line, _, Hex, _), not outdone(Line, Hex).

% blocked_under(Line, Clause): what a batch of lines cites, having no proofs.
blocked_under(Line, Clause) :- obstacle_says(Clause, Line, Key, barred), obstacle_part(Line, Key, barred).
