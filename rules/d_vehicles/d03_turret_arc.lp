% D1.3 and D3.12: where a vehicle's Gun points, and how it is mounted, for C5.1.

handles(turret_facing, firing).

gun_front(Unit, Front) :- armed_with_gun(_, Unit), facing(Unit, Front), not detail(Unit, turret_facing, _).
gun_front(Unit, Front) :- armed_with_gun(_, Unit), detail(Unit, turret_facing, Front).

% known_mount(Unit, Mount): its counter shows it.
turret_type(Unit, Type) :- printed(Unit, turret, Type), armed_with_gun(_, Unit), vehicle(Unit), rated(Unit, gun_mount, turret).
known_mount(Unit, fast) :- turret_type(Unit, fast).
known_mount(Unit, slow) :- turret_type(Unit, (slow; restricted_slow; one_man)).

%! There is no rule here for whether {Unit} can fire from so cramped a turret while it is CE.
not_covered(Attempt, "D1.32") :- turret_type(Unit, (restricted_slow; one_man)), state(Unit, ce), armed_with_gun(Attempt, Unit).
%! The Gun of {Unit} is not in its turret, and there is no rule here for its arc.
not_covered(Attempt, "D3.12") :-
    detail(Unit, turret_facing, _), armed_with_gun(Attempt, Unit), rated(Unit, gun_mount, (bow; rear)).
