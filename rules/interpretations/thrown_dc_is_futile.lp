interpretation(
    "thrown-dc-is-futile",
    "A DC can be Thrown at a roadblock in the classic edition, although it can never remove one.",
    "B29.5 allows the throw, but its DRM and the roadblock's TEM put every Final DR beyond a KIA. We leave the permission and the odds as they are written. The current edition withdraws the permission. The publisher's Q&A on B29.5 confirms that it cannot succeed."
).

acknowledges(dead, "B29.5", throw).
word(dead).

figure(Attempt, target, roadblock) :-
    on_roadblock(Attempt, _, _), attempt(Attempt, throw), edition(classic), counts(Attempt, final).
