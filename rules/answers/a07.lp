% The publisher's answers on fire attacks that are guarded.

%! A leader on foot may direct a halftrack's machine gun, and there is no rule here for {Leader} doing so.
not_covered(Attempt, "A7.53") :-
    unit(Unit, halftrack), shooter(Attempt, Unit), means(Attempt, small_arms), actor(Attempt, Leader), leading(Leader),
    at(Unit, Location), at(Leader, Location), not conveyed(Leader, _), not shooter(Attempt, Leader).

%! {Leader} needs a LOS of his own to direct, and it is not weighed here whether he has one from his entrenchment.
not_covered(Attempt, "A7.531") :-
    state(Leader, entrenched), leading(Leader), actor(Attempt, Leader), at(Leader, loc(Hex, 0)), shooter(Attempt, Unit),
    at(Unit, loc(Hex, 0)), not state(Unit, entrenched), borders(Hex, Side, _), side_drawn(Side, (wall; hedge)),
    fire_range(Attempt, Unit, Range), Range > 1.
