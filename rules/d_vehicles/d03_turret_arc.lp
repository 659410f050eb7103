% D1.3 and D3.12: where a vehicle's Gun points, and how it is mounted, for C5.1.

handles((turret_facing; turret; slow_turret; no_turret), firing).

% gun_laid(Unit): the question needs its Gun's arc.
gun_laid(Unit) :- armed_with_gun(_, Unit).

in_turret(Unit) :- gun_laid(Unit), vehicle(Unit), rated(Unit, turret, Type), Type != none, not rated(Unit, gun_mount, bow).

gun_front(Unit, Front) :- in_turret(Unit), detail(Unit, turret_facing, Front).
gun_front(Unit, Front) :- gun_laid(Unit), facing(Unit, Front), not detail(Unit, turret_facing, _).
gun_front(Unit, Front) :- gun_laid(Unit), facing(Unit, Front), not in_turret(Unit).

% known_mount(Unit, Mount): fast, slow or fixed.
mount_of(fast, fast; (slow; restricted_slow; one_man), slow).
unstated_mount(Unit) :-
    gun_laid(Unit), not printed(Unit, turret, _), not detail(Unit, turret, _), not state(Unit, slow_turret),
    not state(Unit, no_turret).
known_mount(Unit, Mount) :- in_turret(Unit), rated(Unit, turret, Type), mount_of(Type, Mount), not unstated_mount(Unit).
%! assume: {Unit} has a fast turret. If not, write "slow turret" or "no turret".
known_mount(Unit, fast) :- in_turret(Unit), unstated_mount(Unit).
known_mount(Unit, fixed) :- gun_laid(Unit), vehicle(Unit), not in_turret(Unit).
known_mount(Unit, Mount) :- gun_laid(Unit), manned_weapon(Unit), rated(Unit, turret, Type), mount_of(Type, Mount).
known_mount(Unit, fixed) :- gun_laid(Unit), manned_weapon(Unit), rated(Unit, turret, none), not unstated_mount(Unit).
%! assume: {Unit} is not on a 360-degree mount. If it is, write "turret fast".
known_mount(Unit, fixed) :- manned_weapon(Unit), unstated_mount(Unit).
%! C2.3: {Unit} is on a 360-degree mount, which turns as a turret does.
known_mount(Unit, fast) :- known_mount(Unit, fast), manned_weapon(Unit).

%! The Gun of {Unit} points to the rear, and there is no rule here for its arc.
not_covered(Attempt, "D3.12") :- armed_with_gun(Attempt, Unit), rated(Unit, gun_mount, rear), facing(Unit, _).
