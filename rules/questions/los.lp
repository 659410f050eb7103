% ask los

% blocked_by(Line, Place, Kind): what a verdict names.
blocked_by(Line, Place, Kind) :- obstacle_part(Line, (Place, Kind), barred).
blocked_by(Line, Place, Kind) :- obstacle_part(Line, (Place, Kind, _), barred).
