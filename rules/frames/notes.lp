% Chapter H: a ruling names once each vehicle or Gun whose note could bear on it.
%
% Derive minds_note(Part, Unit) where the unit's own rules would matter. Part is `all`, or an attempt.

%! The Chapter H note of {Unit} has a rule not known here, which comes first. Check it.
left_out(Part, "H") :- rated(Unit, notes, yes), minds_note(Part, Unit), not minds_note(all, Unit) : Part != all.
