% A4.3 forbids Bypass along a hexside that a Water Obstacle covers, and is silent on one that it covers in part.

interpretation("partly-wet-hexside", "A hexside that water lies on anywhere cannot be Bypassed.", "Bypass runs the whole length of a hexside, and A4.31 settles a doubt about room against it. The publisher's Q&A on A4.3 confirms it.").

%! Water lies on part of hexside {Side}, so it cannot be Bypassed.
entry_says("A4.3", Step, water, barred) :- partly_wet(Step, Side).
