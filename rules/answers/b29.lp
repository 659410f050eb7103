% The publisher's answer on roadblocks. It confirms three interpretations, so it is cited beside them, and speaks on no
% topic of its own: without them, the classic text's own clashes still show.

clause("Q&A on B29.5 (dc)", "A DC needs a Final KIA to remove a roadblock. The roadblock's TEM does not count if the DC is Placed or Set, and a Thrown DC can never succeed.").

%! Q&A on B29.5 (dc): A Placed DC needs a Final KIA, but the roadblock's TEM does not count against it.
figure(Attempt, target, roadblock) :- on_roadblock(Attempt, _, _), attempt(Attempt, place), drm_part(Attempt, tem, 0).
%! Q&A on B29.5 (dc): A Set DC needs a Final KIA, but the roadblock's TEM does not count against it.
figure(Attempt, target, roadblock) :- on_roadblock(Attempt, _, _), attempt(Attempt, set), counts(Attempt, final).
%! Q&A on B29.5 (dc): A Thrown DC needs a Final KIA, with the roadblock's TEM, so it can never remove one.
figure(Attempt, target, roadblock) :- on_roadblock(Attempt, _, _), attempt(Attempt, throw), counts(Attempt, final).
