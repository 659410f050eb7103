interpretation(
    "mixed-bypass-pays-for-woods",
    "A Bypass along both woods hexsides and others costs what one wholly through the woods would.",
    "A4.31 prices two Open Ground hexsides and two woods hexsides, but not one of each. One price covers both hexsides, so it is the dearer."
).

% The rate is raised from the open ground's to the woods', with any doubling for a climb or a third hexside.
%! A4.31: The Bypass goes on into the woods, and now costs their rate: {More:halves} MF more.
stride(Step, Place, skirt(Start, Sides, Paid), Next, skirt(End, woods(After), Rate), go(terrain, forward), More) :-
    through_woods(Step), onward(Step, Place, skirt(Start, Sides, Paid), Next, End), Next = bypass(Hex, _),
    cot((loc(Hex, 0), bypass), Open), cot((loc(Hex, 0), woods), Woods), Paid = (Open; 2 * Open), Rate = Paid * Woods / Open,
    (Sides, After, Before, Now) = (1, 2, 1, 1; 2, 3, 1, 2; 3, 3, 2, 2), More = Now * Rate - Before * Paid.

%! A4.31: The Bypass goes on out of the woods, still at their rate.
goes_on(Step) :- walking, woods_side(Hex, Last), Step = step(along(Hex, Last, _), _, _), bypasses(Step, Hex, Side), not woods_side(Hex, Side).
