% What a ruling's layout reads.

% summand(Attempt, Sum, Key, Value)         a term of to_hit, of the Final TK# of (Grade, Spot), or of the target's shelter
% chart_read(Attempt, Type, Colour, Range)  where on the To Hit table its Basic TH# is
% absence(Attempt, Figure)                  under `[absent]`, why a rule does not change its drm, firepower or cowers
% short_by(Plan, Halves)                    under `[absent]`, the bonuses that a move lacks if it is so far short
% roll_meant(Slot)                          its reasons are what that roll of a `do` meant
% deed_done(Text, Sort)                     how a verdict says that the action is done
shared(summand/4; chart_read/4; absence/2; short_by/2; roll_meant/1; deed_done/2).
