% ask move and ask moves: what the search is told about each edge.

% The search needs to know the step behind an edge only if it is forbidden, in doubt, on a road, or risks a Bog.
noted(Step) :- entry_barred(Step).
noted(Step) :- doubt(Step).
noted(Step) :- bog(Step).
noted(Step) :- bonus_asked(Step).

refused(Place, Pose, Next, NextPose, How) :- entry_barred(Step), takes(Step, Place, Pose, Next, NextPose, How).
risky(Place, Pose, Next, NextPose, How, Step) :- doubt(Step), not entry_barred(Step), takes(Step, Place, Pose, Next, NextPose, How).
bogs(Place, Pose, Next, NextPose, How) :- bog(Step), takes(Step, Place, Pose, Next, NextPose, How).

% suits(Number, How): an edge that ends in the leg's Place completes it.
suits(Number, go(Manner, Gear)) :- leg(Number, _, Gear, Rate), Manner = (terrain; road; all; stairs), (Rate, Manner) != (terrain, road).

% before(Number, Place): where that leg starts.
before(1, Place) :- start(Place, _), leg(1, _, _, _).
before(Number + 1, Place) :- leg(Number, Place, _, _).
